import { countWords, tokenize, vocabulary } from '@openbell/text/words';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it.each([
  ["Toyota's profit is UP 3.5% in the U.S.", 'toyota profit up 3.5 u.s.'],
  ['AT&T won’t cut; sales down, not below 1,200', 'at&t not cut sales down not below 1,200'],
  ['Nestlé—ＴＯＰＩＸ', 'nestlé topix'],
  ['平安银行的利润不会下跌。', '平安 银行 利润 不会 下跌'],
  ['ＴＣＬ集团，上涨', 'tcl 集团 上涨'],
  ['トヨタ、利益', 'トヨタ 利益'],
  [' … ', ''],
])('splits %s', (text, words) => expect(tokenize(text).join(' ')).toBe(words));

it('keeps words of direction and denial', () => {
  const words = 'up down not no never over under above below more less off out against 不 没 未 无 上 下 涨 跌 多 少';
  for (const word of words.split(' ')) expect(tokenize(word)).toEqual([word]);
});

it('gives no empty word and none with a space, for any text', () => {
  const text = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('利润', ' ', 'の', 'a.b.', '\ud800')));
  fc.assert(
    fc.property(text, (parts) => tokenize(parts.join('')).every((word) => /^\S+$/.test(word))),
    { numRuns: 500 },
  );
});

it('orders a vocabulary by count and then by spelling', () => {
  const counts = countWords([
    ['b', 'c', 'a'],
    ['c', 'b', 'a', 'c', 'd'],
  ]);
  expect(vocabulary(counts, 2)).toEqual(['c', 'a', 'b']);
});
