import { InputError } from './errors';
import { LIMITS } from './limits';

/** The cells of one record, and the line on which it starts. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** A line of JSON Lines that is no record. Its text is the first cell. */
  readonly broken?: boolean;
}

export function rowTooLong(file: string, line: number): InputError {
  return new InputError(
    `${file}, line ${line}: a row is longer than the limit of ${LIMITS.row} characters. ` +
      'Look for a quote that is never closed, or shorten the field.',
  );
}

const STRAY = -1;
const UNFINISHED = -2;

/**
 * Cuts delimited text into rows, a chunk at a time.
 *
 * Quoting is that of RFC 4180, except that a quote which does not enclose its whole field is plain text: news files
 * are often unquoted, and hold headlines that begin with a quotation. csv-parse and Papa Parse both run such a
 * headline, if its quote is never closed, into the rows below it, which are then lost without a word.
 */
export class Splitter {
  private text = '';
  private at = 0;
  private line = 1;
  private last = false;

  constructor(
    private readonly file: string,
    private readonly delimiter: string,
  ) {}

  /** The rows that `chunk` completes. `last` says that no more text follows. */
  push(chunk: string, last = false): Row[] {
    const text = (this.text = this.text.slice(this.at) + chunk + (last ? '\n' : ''));
    this.at = 0;
    this.last = last;
    const rows: Row[] = [];
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', this.at)) {
      const line = text.slice(this.at, end);
      const row = line.includes('"') ? this.quotedRow() : this.take(line.split(this.delimiter), end, 0);
      if (!row) break;
      rows.push(row);
    }
    if (text.length - this.at > LIMITS.row) throw rowTooLong(this.file, this.line);
    return rows;
  }

  private take(cells: string[], end: number, breaks: number): Row {
    const row = { line: this.line, cells };
    this.line += breaks + 1;
    this.at = end + 1;
    return row;
  }

  /** The next row, or `undefined` if it runs past the text so far. */
  private quotedRow(): Row | undefined {
    const { text } = this;
    const cells: string[] = [];
    let breaks = 0;
    for (let start = this.at; ;) {
      const open = this.skipSpaces(start);
      const close = text[open] === '"' ? this.closingQuote(open) : STRAY;
      if (close === UNFINISHED) return undefined;
      const end = this.fieldEnd(close === STRAY ? start : close + 1);
      if (end === text.length) return undefined;
      if (close === STRAY) {
        cells.push(text.slice(start, end));
      } else {
        const cell = text.slice(open + 1, close).replaceAll('""', '"');
        for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) breaks++;
        cells.push(cell);
      }
      if (text[end] === '\n') return this.take(cells, end, breaks);
      start = end + 1;
    }
  }

  private closingQuote(open: number): number {
    const { text } = this;
    let quote = text.indexOf('"', open + 1);
    while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
    if (quote < 0) return this.last ? STRAY : UNFINISHED;
    const next = text[this.skipSpaces(quote + 1)];
    if (next === undefined) return UNFINISHED;
    return next === this.delimiter || next === '\n' ? quote : STRAY;
  }

  private skipSpaces(from: number): number {
    let at = from;
    while (this.text[at] === ' ' || this.text[at] === '\r') at++;
    return at;
  }

  private fieldEnd(from: number): number {
    const { text } = this;
    const delimiter = this.delimiter.charCodeAt(0);
    let at = from;
    while (at < text.length && text.charCodeAt(at) !== delimiter && text.charCodeAt(at) !== 10) at++;
    return at;
  }
}
