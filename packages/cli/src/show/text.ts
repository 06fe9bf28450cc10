import { isAbsolute, relative } from 'node:path';

const defined = (value: number | null | undefined): value is number => Number.isFinite(value);

export const count = (value: number): string => value.toLocaleString('en-US');

export const percent = (share: number | null | undefined, digits = 1): string =>
  defined(share) ? `${(100 * share).toFixed(digits)}%` : '-';

export const fixed = (value: number | null | undefined, digits = 3): string =>
  defined(value) ? value.toFixed(digits) : '-';

export const range = (interval: readonly number[]): string => interval.map((end) => percent(end)).join(' to ');

/** `45s`, `3m 20s` or `2h 05m`. */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${twoDigits(seconds)}s` : `${Math.floor(minutes / 60)}h ${twoDigits(minutes)}m`;
}

/** A path from the working folder if it lies inside it, and otherwise as it is. */
export function shortPath(path: string): string {
  const inside = relative(process.cwd(), path);
  return !inside || inside.startsWith('..') || isAbsolute(inside) ? path : inside;
}

export const place = ({ file, line }: { file: string; line?: number }): string =>
  shortPath(file) + (line === undefined ? '' : `, line ${line}`);

/** Lines with aligned columns: those in `left` to the left, and the others, being figures, to the right. */
export function table(rows: readonly (readonly string[])[], left: readonly number[] = [0]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    left.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
