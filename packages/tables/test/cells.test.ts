import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseStamp } from '../src/cells/dates';
import { parseNumber } from '../src/cells/numbers';
import { read, shown } from './helpers';

it.each(
  Object.entries({
    '2021-04-03': [
      ...['2021-04-03', '2021/4/3', '2021.04.03', '20210403', '20210403.0', '2021年4月3日', '2021/04/03(土)', '44289'],
      ...['3-Apr-21', '03APR2021', '3rd April 2021', 'Sat, April 3, 2021', '２０２１／４／３', '2021年04月03日 星期六'],
    ],
    '2021-04-03T21:05:00': [
      ...[
        '2021-04-03T21:05',
        '2021-04-03  21:05:00.000',
        '2021/4/3 9:05 PM',
        '2021/4/3 下午 9:05:00',
        '20210403210500',
      ],
      ...['2021年4月3日21時05分', 'Apr 3, 2021 at 9:05\u202fpm', '44289.878472222', 'April 3, 2021, 9:05 p.m.'],
      ...['2021年04月03日 星期六 21:05', '20210403 21:05:00', '2021-04-03_21:05'],
    ],
    '2021-04-03T21:05:00 0': [
      ...['2021-04-03T21:05:00Z', '2021-04-03 21:05:00 UTC', 'Sat Apr 03 21:05:00 +0000 2021', '20210403T210500Z'],
      ...['Sat, 03 Apr 2021 21:05:00 GMT', '1617483900', '1617483900000', '1617483900000000000'],
    ],
    '2021-04-03T21:05:00 9': [
      ...['2021-04-03 21:05:00+09', '2021-04-03 21:05 JST', '2021-04-03T21:05+09:00[Asia/Tokyo]'],
      ...['Sat Apr 03 2021 21:05:00 GMT+0900 (Japan Standard Time)', '2021-04-03 21:05:00 +0900 JST'],
    ],
    '2021-04-03T00:30:00': ['2021-04-03 12:30 AM'],
  }).flatMap(([expected, texts]) => texts.map((text) => [text, expected])),
)('reads %s as %s', (text, expected) => {
  expect(shown(parseStamp(text, 'DMY'))).toBe(expected);
});

it.each([
  '',
  '14 HOURS AGO',
  '2021-02-30',
  '2021-13-01',
  '2021-04-03 25:00',
  '2021-04-03 09:00 CST',
  '2021',
  '04-03 09:00',
])('takes "%s" for no date', (text) => expect(parseStamp(text, 'DMY')).toBeUndefined());

it.each([
  ['09:30', '09:30:00'],
  ['9:30:05 PM', '21:30:05'],
  ['093005', '09:30:05'],
  ['93005', '09:30:05'],
  ['0.395833333', '09:30:00'],
  ['2021-04-03 09:30', '09:30:00'],
])('joins a date and the time %s', async (clock, expected) => {
  const { records } = await read(`time,text,clock\n2021-04-03,x,${clock}`);
  expect(shown(records[0].stamp('time', 'clock'))).toBe(`2021-04-03T${expected}`);
});

it('reads back any time as Intl writes it for Britain, the US, Germany, Japan and China', () => {
  const locales = { 'en-GB': 'DMY', 'en-US': 'MDY', 'de-DE': 'DMY', 'ja-JP': 'YMD', 'zh-CN': 'YMD' };
  const seconds = fc.integer({ min: 1e8, max: 2e9 });
  fc.assert(
    fc.property(seconds, fc.constantFrom(...Object.entries(locales)), (second, [locale, order]) => {
      const text = new Date(second * 1000).toLocaleString(locale, { timeZone: 'UTC' });
      expect(parseStamp(text, order)?.wall, text).toBe(second * 1000);
    }),
    { numRuns: 300 },
  );
});

it('reads back any amount as Intl writes it', () => {
  const locales = { 'en-US': '.', 'de-DE': ',', 'fr-FR': ',', 'de-CH': '.', 'ja-JP': '.' };
  const cents = fc.integer({ min: -1e9, max: 1e9 });
  fc.assert(
    fc.property(cents, fc.constantFrom(...Object.entries(locales)), (amount, [locale, decimal]) => {
      expect(parseNumber((amount / 100).toLocaleString(locale), decimal)).toBe(amount / 100);
    }),
    { numRuns: 300 },
  );
});

it.each(['', '1,2,3', '0x10', 'Infinity', '12%', '1.2.3', '12,34'])('takes "%s" for no number', (text) => {
  expect(parseNumber(text, '.')).toBeNaN();
});
