import { InputError } from '../errors';

/** The order of day, month and year in a date such as 03/04/2021. */
export type DateOrder = 'DMY' | 'MDY' | 'YMD';

/** A date or time as it is written. */
export interface Stamp {
  /** What the calendar and clock show, in milliseconds as if that were UTC. */
  readonly wall: number;
  /** False for a date alone. */
  readonly timed: boolean;
  /** Milliseconds ahead of UTC, where the text says. */
  readonly offset?: number;
}

export const DATE_ORDERS: readonly DateOrder[] = ['DMY', 'MDY', 'YMD'];
/** A date that cannot be read without knowing its order. */
export const SHORT_DATE = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d\d)(?!\d)(.*)$/;

const DAY = 86_400_000;
const HOUR = 3_600_000;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** Abbreviations with one meaning in financial news. CST is both China's and Chicago's. */
const ZONES: Record<string, number> = {
  ...{ Z: 0, UTC: 0, GMT: 0, CET: 1, CEST: 2, HKT: 8, SGT: 8, JST: 9, KST: 9 },
  ...{ EST: -5, EDT: -4, PST: -8, PDT: -7 },
};
/** Day 0 of a spreadsheet's serial numbers. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

const YEAR_FIRST = /^(\d{4})[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})(?!\d)日?(?: ?\(.\)| ?(?:星期|周).)?(.*)$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:\.0|(?:[T ]?(\d\d)(\d\d)(\d\d)?)?(\D.*)?)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const DAY_MONTH_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[-. ]*([a-z]{3})[a-z]*[-., ]*(\d{4}|\d\d)(?![\d:])(.*)$/i;
const MONTH_NAME_DAY = /^([a-z]{3})[a-z]*[-. ]+(\d{1,2})(?:st|nd|rd|th)?[-, ]+(\d{4})(.*)$/i;
const YEAR_LAST = /^([a-z]{3}) +(\d{1,2})( .*) (\d{4})$/i;
const CLOCK =
  /^(?:[T_]|,? +(?:at )?)?(上午|下午|午前|午後)? ?(\d{1,2})[:时時](\d{1,2})分?(?::?(\d\d)秒?(?:[.,](\d+))?)? ?([AP]\.?M\.?)? ?(.*)$/i;
const OFFSET = /^(?:UTC|GMT)?([+-])(\d{1,2}):?(\d\d)?(?:\[.*\]| \(.*\)| [A-Z]{3,4})?$/;

/** The order that a pattern such as `DD/MM/YYYY` or `%m/%d/%y` gives. */
export function dateOrderOf(pattern: string): DateOrder {
  const letters = [...new Set(pattern.toUpperCase().match(/[DMY]/g))].join('');
  const order = DATE_ORDERS.find((known) => known === letters);
  if (order) return order;
  throw new InputError(`data.dateFormat is "${pattern}". Write DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD.`);
}

function offsetOf(zone: string): number {
  const match = OFFSET.exec(zone);
  if (!match) return ZONES[zone.toUpperCase()] * HOUR;
  const hours = Number(match[2]) + Number(match[3] ?? 0) / 60;
  return hours > 14 ? NaN : (match[1] === '-' ? -hours : hours) * HOUR;
}

/** The day that starts at `midnight`, at the time in `text`, such as `9:30 PM` or `T21:30:00+09:00`. */
function withClock(midnight: number, text: string): Stamp | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, before, hours, minutes, seconds = '0', fraction = '0', after, zone] = match;
  const half = before ?? after;
  const hour = half ? (Number(hours) % 12) + (/^(p|下|午後)/i.test(half) ? 12 : 0) : Number(hours);
  const clock = hour * HOUR + Number(minutes) * 60_000 + Number(seconds) * 1000;
  const offset = zone ? offsetOf(zone) : undefined;
  if (clock > DAY || Number(minutes) > 59 || Number(seconds) > 60 || Number.isNaN(offset)) return undefined;
  return { wall: midnight + clock + Number(fraction.slice(0, 3).padEnd(3, '0')), timed: true, offset };
}

/** A date at the time in a column of its own, which may also be `HHMMSS` or a spreadsheet's fraction of a day. */
export function joinClock(date: Stamp, text: string): Stamp | undefined {
  const midnight = date.wall - (date.wall % DAY);
  const joined = /^0[.,]\d+$/.test(text)
    ? { wall: midnight + inSeconds(Number(text.replace(',', '.'))), timed: true }
    : withClock(midnight, text.replace(/^(\d\d?)(\d\d)(\d\d)$/, '$1:$2:$3'));
  // A date with a time of its own is whole already, and its day may be of another zone than the clock's.
  return joined && date.wall > midnight ? date : joined;
}

/** Days as milliseconds, to the nearest second. */
const inSeconds = (days: number): number => Math.round((days * DAY) / 1000) * 1000;

function build(yearText: string, monthText: string, dayText: string, rest: string): Stamp | undefined {
  const year = Number(yearText) + (yearText.length > 2 ? 0 : yearText < '70' ? 2000 : 1900);
  const month = Number(monthText) || MONTHS.indexOf(monthText.toLowerCase()) + 1;
  const day = Number(dayText);
  const wall = Date.UTC(year, month - 1, day);
  if (month < 1 || month > 12 || day < 1 || year < 1900 || (day > 28 && wall >= Date.UTC(year, month)))
    return undefined;
  return rest ? withClock(wall, rest) : { wall, timed: false };
}

/** A spreadsheet's serial number, or seconds to nanoseconds since 1970. */
function fromNumber(value: number): Stamp | undefined {
  if (value >= 20_000 && value < 70_000) {
    return { wall: SERIAL_EPOCH + inSeconds(value), timed: !Number.isInteger(value) };
  }
  const wall = [value * 1e3, value, value / 1e3, value / 1e6].find((time) => time >= 3e11 && time < 4e12);
  return wall === undefined ? undefined : { wall: Math.round(wall), timed: true, offset: 0 };
}

function shortDate([, a, b, c, rest]: RegExpExecArray, order: DateOrder): Stamp | undefined {
  if (order === 'YMD') return a.length === 2 && c.length === 2 ? build(a, b, c, rest) : undefined;
  return order === 'DMY' ? build(c, b, a, rest) : build(c, a, b, rest);
}

function parse(text: string, order: DateOrder): Stamp | undefined {
  let match;
  if ((match = YEAR_FIRST.exec(text))) return build(match[1], match[2], match[3], match[4]);
  if ((match = SHORT_DATE.exec(text))) return shortDate(match, order);
  if ((match = COMPACT.exec(text))) {
    const clock = match[4] ? `${match[4]}:${match[5]}:${match[6] ?? '00'}` : '';
    return build(match[1], match[2], match[3], clock + (match[7] ?? ''));
  }
  if (/^\d+([.,]\d+)?$/.test(text)) return fromNumber(Number(text.replace(',', '.')));
  const named = text.replace(WEEKDAY, '');
  if ((match = DAY_MONTH_NAME.exec(named))) return build(match[3], match[2], match[1], match[4]);
  if ((match = MONTH_NAME_DAY.exec(named))) return build(match[3], match[1], match[2], match[4]);
  if ((match = YEAR_LAST.exec(named))) return build(match[4], match[1], match[2], match[3]);
  return undefined;
}

/** Reads a date, with or without a time and a zone. It never asks the machine's own zone or locale. */
export function parseStamp(text: string, order: DateOrder): Stamp | undefined {
  return parse(text, order) ?? parseTyped(text, order);
}

/** Full-width digits and odd spaces are put right, except in a date whose order its column has had no say in. */
function parseTyped(text: string, order: DateOrder): Stamp | undefined {
  const plain = text.normalize('NFKC').replace(/\s+/g, ' ');
  return SHORT_DATE.test(plain) && !SHORT_DATE.test(text) ? undefined : parse(plain, order);
}

/** A date that stands alone, as `YYYY-MM-DD`. `undefined` if it is no date, has a time, or has several readings. */
export function parseDay(text: string): string | undefined {
  const walls = new Set(DATE_ORDERS.flatMap((order) => parseStamp(text, order)?.wall ?? []));
  const [wall] = walls;
  return walls.size === 1 && wall % DAY === 0 && !/^\d{5}$/.test(text)
    ? new Date(wall).toJSON().slice(0, 10)
    : undefined;
}
