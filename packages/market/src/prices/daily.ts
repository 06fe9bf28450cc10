import { describePlace, InputError, type Ledger } from '@openbell/tables';
import { dayOfNumber } from '../days';
import type { PriceRow } from './store';

export const describeRow = (row: PriceRow): string => `${dayOfNumber(row.day)}: open ${row.open}, close ${row.close}`;

const FIELDS = ['open', 'close', 'factor', 'previousClose', 'step'] as const;

/** A missing value first, so that the last of equal rows is the fullest. */
function compare(a: PriceRow, b: PriceRow): number {
  if (a.day !== b.day || a.clock !== b.clock) return a.day - b.day || a.clock - b.clock;
  return (
    FIELDS.map((field) => (a[field] || 0) - (b[field] || 0)).find(Boolean) ?? Number(a.special) - Number(b.special)
  );
}

/** Up to the digits that a spreadsheet keeps. A value that one of them lacks is no disagreement. */
const agree = (a: PriceRow, b: PriceRow): boolean =>
  FIELDS.every((field) => !(Math.abs(a[field] / b[field] - 1) > 1e-6));

/** One row for each day, whatever order they came in. A later stamp replaces an earlier; rows that disagree all go. */
export function oneEachDay(rows: PriceRow[], ledger: Ledger): PriceRow[] {
  rows.sort(compare);
  const chosen: PriceRow[] = [];
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (rows[end]?.day === rows[start].day) end++;
    const row = end === start + 1 ? rows[start] : choose(rows.slice(start, end), ledger);
    if (row) chosen.push(row);
  }
  return chosen;
}

function choose(rows: readonly PriceRow[], ledger: Ledger): PriceRow | undefined {
  const last = rows[rows.length - 1];
  if (new Set(rows.map((row) => row.clock)).size > 2 && !rows.every((row) => agree(row, last))) {
    throw new InputError(
      `${describePlace(last)}: ${dayOfNumber(last.day)} has prices at several times of day. Export daily prices.`,
    );
  }
  if (rows.some((row) => row.clock === last.clock && !agree(row, last))) {
    for (const row of rows) ledger.drop('rows of one stock and day disagree', row, describeRow(row));
    return undefined;
  }
  for (const row of rows.slice(0, -1)) {
    const reason = agree(row, last) ? 'a duplicate of another row' : 'replaced by a row from later in the day';
    ledger.drop(reason, row, describeRow(row));
  }
  return last;
}
