import type { Day } from '@openbell/market';

/** The rows of each day, oldest day first. */
export function byDay<Row extends { readonly day: Day }>(rows: readonly Row[]): Map<Day, Row[]> {
  const groups = new Map<Day, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.day);
    if (group) group.push(row);
    else groups.set(row.day, [row]);
  }
  return new Map([...groups].sort(([a], [b]) => (a < b ? -1 : 1)));
}
