import type { Row } from '../splitter';

/** The cells of one file or sheet, as text. */
export interface Grid {
  /** The sheet's name, in a workbook of several. */
  readonly sheet?: string;
  /** The lines above the header. */
  readonly title: readonly Row[];
  /** Empty for an empty file. In JSON it grows as records bring new keys. */
  readonly header: readonly string[];
  /** Of delimited text. */
  readonly delimiter?: string;
  readonly encoding?: string;
  /** The rows below the header, from the first again on each call. */
  batches(): AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
}

/** How the caller knows its tables. */
export interface HeaderRules {
  isHeader(cells: readonly string[]): boolean;
  /** The header that a file may leave out, if these cells are a row of such a file. */
  impliedHeader?(cells: readonly string[]): readonly string[] | undefined;
}

/** Where a table starts: `line` is the last line that is not data. */
export interface Heading {
  readonly title: readonly Row[];
  readonly header: readonly string[];
  readonly line: number;
}

/** How many rows may stand above a header. */
export const HEADING_ROWS = 50;

export const filledCells = (row: Row): number => row.cells.filter((cell) => cell.trim()).length;

function headingAt(rows: readonly Row[], at: number, header: readonly string[], line: number): Heading {
  return { title: rows.slice(0, at).filter(filledCells), header: header.map((name) => name.trim()), line };
}

/** The first row that the caller takes for a header. */
export function statedHeading(rows: readonly Row[], rules: HeaderRules): Heading | undefined {
  const at = rows.findIndex((row) => rules.isHeader(row.cells));
  return at < 0 ? undefined : headingAt(rows, at, rows[at].cells, rows[at].line);
}

/** The start of a table that has no header line. */
export function impliedHeading(rows: readonly Row[], rules: HeaderRules): Heading | undefined {
  for (const [at, row] of rows.entries()) {
    const header = rules.impliedHeader?.(row.cells);
    if (header) return headingAt(rows, at, header, row.line - 1);
  }
  return undefined;
}

/** The row that looks most like a header, for the message that says it is unknown. */
export function likelyHeading(rows: readonly Row[]): Heading {
  const widths = rows.map(filledCells);
  const widest = Math.max(1, ...widths);
  const at = widths.findIndex((width) => width > widest / 2);
  return at < 0 ? { title: [], header: [], line: 0 } : headingAt(rows, at, rows[at].cells, rows[at].line);
}

/** A value of JSON, Parquet or xlsx as text. A list becomes its items with spaces between. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(cellText).join(' ');
  return typeof value === 'object' ? '' : String(value);
}
