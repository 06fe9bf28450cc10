import { expect, it } from 'vitest';
import { resolveConfig } from '@openbell/experiment';
import { app } from '../src/app';

const data = { market: 'china', news: 'news.csv', prices: 'prices.csv' };
const withPace = (spl) => resolveConfig(app, { data, train: { spl } }, { name: 'config', folder: '.' });

it.each([{ end: 0.7 }, { warmup: 0 }, { growth: 0.5 }])(
  'takes the pace %o for bad input, before any training',
  (spl) => {
    expect(() => withPace(spl)).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringContaining('train.spl') }),
    );
  },
);

it('takes a pace that stays level', () => {
  expect(withPace({ start: 0.7, end: 0.7 }).train.spl).toMatchObject({ start: 0.7, end: 0.7, warmup: 2 });
});
