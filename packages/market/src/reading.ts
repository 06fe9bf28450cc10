import { stripVTControlCharacters } from 'node:util';
import { describePlace, InputError, type Ledger, type ReadOptions, type Stamp, stemOf } from '@openbell/tables';
import { addDays, DAY_MS, dayOfNumber } from './days';
import type { Market } from './formats';
import type { Sources } from './sources';
import type { Day } from './types';
import { dayOf } from './zones';

/** What the readers of one market's files share. */
export interface Reading {
  readonly market: Market;
  readonly options: ReadOptions;
  readonly bounds: Bounds;
}

export type Bounds = Pick<Sources, 'from' | 'to'>;

export const OUT_OF_BOUNDS = 'outside the dates asked for';

export function isWithin({ from, to }: Bounds, day: Day): boolean {
  return !(from && day < from) && !(to && day > to);
}

/** The day that a file is named for, if its name is nothing but a date. */
export function dayInName(file: string): Day | undefined {
  return /^((?:19|20)\d\d)-?([01]\d)-?([0-3]\d)$/.exec(stemOf(file))?.slice(1).join('-');
}

/** Whether a file is named for a day outside the bounds. One day is spared, as its date may be of another zone. */
export function isFileOutside({ from, to }: Bounds, file: string): boolean {
  const day = dayInName(file);
  return day !== undefined && !isWithin({ from: from && addDays(from, -1), to: to && addDays(to, 1) }, day);
}

export const isMidnight = (stamp: Stamp): boolean => stamp.wall % DAY_MS === 0;

const writtenDay = (stamp: Stamp): Day => dayOfNumber(Math.floor(stamp.wall / DAY_MS));

/** The exchange's date for a row: as written, unless it is a time of day with an offset. */
export function localDay(stamp: Stamp, timezone: string): Day {
  return stamp.offset === undefined || isMidnight(stamp)
    ? writtenDay(stamp)
    : dayOf(stamp.wall - stamp.offset, timezone);
}

/** Refuses a source of which nothing is left, and says where its rows went. */
export function requireRows(ledger: Ledger): void {
  const { source, files, read, kept, dropped } = ledger.account();
  if (kept > 0) return;
  if (read === 0) {
    throw new InputError(
      `data.${source} has no rows in its ${files} file${files === 1 ? '' : 's'}: the table is empty. Check the path, or export it again.`,
    );
  }
  const reasons = dropped.map(
    ({ reason, count, example }) => `\n  ${count}: ${reason} (${describePlace(example)}: ${example.text})`,
  );
  throw new InputError(`data.${source}: none of its ${read} rows can be used.${reasons.join('')}`);
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Text on one line, with nothing in it that a terminal would obey. */
export function oneLine(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ')
    .trim()
    .normalize('NFC');
}
