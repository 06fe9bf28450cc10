import { join } from 'node:path';
import { resolveConfig } from '@openbell/experiment';
import { app } from '@openbell/han';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { bestOf } from '../src/choose';
import { foldSplits } from '../src/folds';
import { planTrials } from '../src/plan';

const folder = scratch({ 'n.csv': '', 'p.csv': '', 'a.txt': 'a', 'b/a.txt': 'b' });
const trials = (sweep) => {
  const config = resolveConfig(
    app,
    { data: { market: 'us', news: 'n.csv', prices: 'p.csv' }, sweep },
    { name: 'c', folder },
  );
  return planTrials(app, config, config.sweep, folder);
};
const settings = async (sweep) => (await trials(sweep)).map((trial) => trial.settings);

describe('a grid', () => {
  test('gives each combination once, however its keys and values are spelt', async () => {
    const expected = [8, 16].flatMap((size) =>
      [0.1, 0.01].map((rate) => ({ 'model.hidden': size, 'train.learningRate': rate })),
    );
    expect(await settings({ grid: { 'model.hidden': [8, 16], 'train.learningRate': [0.1, 0.01] } })).toEqual(expected);
    expect(await settings({ grid: { model: { hidden: '8, 16, 8' }, 'train.learning_rate': ['0.1', '1e-2'] } })).toEqual(
      expected,
    );
    expect(await settings({})).toEqual([{}]);
  });

  test('takes paths from the config’s folder, and tells files of one name apart', async () => {
    const paths = ['a.txt', 'b/a.txt'];
    const found = await trials({ grid: { 'data.vectors': paths } });
    expect(found.map(({ config }) => config.data.vectors)).toEqual(paths.map((path) => join(folder, path)));
  });

  test.each([
    [{ 'model.hiden': [8] }, /unknown key model\.hiden\. Did you mean model\.hidden\?/],
    [{ hidden: [8] }, /Did you mean model\.hidden\?/],
    [{ 'model.hidden': [8, 0] }, /^sweep\.grid: model\.hidden is 0, but must be/],
    [{ 'model.hidden': [] }, /has no value/],
    [{ 'train.seed': [1, 2] }, /Set sweep\.seeds/],
    [{ 'split.test': ['2021-01-04'] }, /changes what is scored/],
    [{ 'labels.thresholds': ['terciles'] }, /changes what is scored/],
    [{ 'model.dropout': { from: 0, to: 0.5 } }, /has a range\. Set sweep\.random/],
    [{ 'model.dropout': { from: 0, to: 0.5, log: true } }, /is no range/],
    [{ 'model.dropout': { from: 0.5 } }, /is no range/],
    [
      Object.fromEntries(['hidden', 'mlp', 'attention'].map((key) => [`model.${key}`, [...Array(99).keys()]])),
      /970299/,
    ],
  ])('refuses bad entry %#', (grid, message) => expect(trials({ grid })).rejects.toThrow(message));
});

describe('a random search', () => {
  const grid = { 'model.hidden': { from: 2, to: 4 }, 'train.learningRate': { from: 1e-5, to: 0.1, log: true } };

  test('draws distinct settings from all over the ranges, and a larger one begins with a smaller', async () => {
    const drawn = await settings({ grid, random: 200 });
    expect(drawn).toHaveLength(200);
    expect(new Set(drawn.map((setting) => setting['model.hidden']))).toEqual(new Set([2, 3, 4]));
    const rates = drawn.map((setting) => Math.log10(setting['train.learningRate']));
    expect(rates.every((rate) => rate >= -5 && rate <= -1)).toBe(true);
    expect(Math.abs(rates.filter((rate) => rate < -3).length - 100)).toBeLessThan(25);
    expect(await settings({ grid, random: 5 })).toEqual(drawn.slice(0, 5));
  });

  test('of more settings than there are tries each once', async () => {
    expect(await settings({ grid: { 'model.hidden': [8, 16] }, random: 9 })).toHaveLength(2);
    expect(await settings({ grid: { 'model.hidden': { from: 1, to: 3 } }, random: 9 })).toHaveLength(3);
  });
});

test('folds cover the test period once, each after its own validation and training', () => {
  const size = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(
      size,
      size,
      size,
      size,
      fc.constantFrom('expanding', 'rolling'),
      (train, validation, test, wanted, window) => {
        const days = Array.from({ length: 1 + train + validation + test }, (_, k) => String(1000 + k));
        const period = (first, length) => ({ from: days[first], to: days[first + length - 1] });
        const periods = {
          train: period(1, train),
          validation: period(1 + train, validation),
          test: period(1 + train + validation, test),
        };
        const cut = () => foldSplits(days, periods, { folds: wanted, window });
        if (wanted > test) return void expect(cut).toThrow(/test period has/);
        const splits = cut();
        expect(splits.flatMap((split) => days.filter((day) => day >= split.test && day <= split.end))).toEqual(
          days.slice(-test),
        );
        expect(splits).toHaveLength(wanted);
        for (const split of splits) {
          expect([split.test - split.validation, split.end >= split.test]).toEqual([validation, true]);
          expect(Number(split.start)).toBe(window === 'rolling' ? split.validation - train : 1001);
        }
      },
    ),
  );
});

test('the best is the highest figure, or the lowest loss, and never one without a figure', () => {
  const candidates = [NaN, 0.5, 0.7, 0.7, 0.6].map((figure) => ({ figure }));
  expect(['accuracy', 'logLoss'].map((select) => candidates.indexOf(bestOf(candidates, select)))).toEqual([2, 1]);
});
