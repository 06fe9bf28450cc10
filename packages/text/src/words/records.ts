import { InputError } from './limits';
import type { VectorTable } from './vectors';

export const NEWLINE = 0x0a;
export const SPACE = 0x20;
const [PLUS, MINUS, POINT, ZERO, NINE, LOWER_E, UPPER_E] = [...'+-.09eE'].map((sign) => sign.charCodeAt(0));
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Reads the words and vectors of one format into a table. */
export interface RecordReader {
  /** How many it has read. */
  readonly records: number;
  /** Reads the whole records at the start of `bytes`, and says how many bytes they took. */
  read(bytes: Buffer, last: boolean): number;
}

/** Lines of `word v1 … vd`. */
export class TextReader implements RecordReader {
  records = 0;

  constructor(
    private readonly path: string,
    private readonly table: VectorTable,
    private line: number,
  ) {}

  read(bytes: Buffer, last: boolean): number {
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) this.readLine(bytes, start, end, false);
    if (!last) return start;
    // A file that was cut short shows it in its last line, so that one is read even if its word is not wanted.
    this.readLine(bytes, start, bytes.length, true);
    return bytes.length;
  }

  private readLine(bytes: Buffer, start: number, end: number, always: boolean): void {
    const { table } = this;
    this.line++;
    while (end > start && bytes[end - 1] <= SPACE) end--;
    if (end === start) return;
    this.records++;
    let space = start;
    while (space < end && bytes[space] !== SPACE) space++;
    let word = bytes.toString('utf8', start, space);
    if (!always && !table.wants(word)) return;
    if (!parseNumbers(bytes, space, end, table.row)) {
      // A word may hold spaces, as `. . .` does: its vector is the last fields.
      space = lastFields(bytes, start, end, table.dim);
      word = bytes.toString('utf8', start, space);
      if (/ -?\d+\.\d+(e\S+)?$/i.test(word) || !parseNumbers(bytes, space, end, table.row)) {
        throw new InputError(
          `${this.path}, line ${this.line}: expected a word and ${table.dim} numbers with spaces between. ` +
            'The file is damaged or cut short: mend that line, or download the file again.',
        );
      }
    }
    table.keep(word);
  }
}

/** Where the last `count` fields of a line begin: at the space before them. */
function lastFields(bytes: Buffer, start: number, end: number, count: number): number {
  let at = end;
  while (at > start && count > 0) if (bytes[--at] === SPACE && bytes[at - 1] !== SPACE) count--;
  return at;
}

/**
 * Fills `row` from the numbers in `bytes`, each after a space, and says whether there were just that many.
 * It works on the bytes, since making a string of each number would take most of the time.
 */
export function parseNumbers(bytes: Buffer, at: number, end: number, row: Float32Array): boolean {
  for (let feature = 0; feature < row.length; feature++) {
    if (at >= end || bytes[at] !== SPACE) return false;
    while (bytes[at] === SPACE) at++;
    const start = at;
    const sign = bytes[at] === MINUS ? -1 : 1;
    if (sign < 0 || bytes[at] === PLUS) at++;
    let digits = 0;
    let whole = 0;
    let point = -1;
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= NINE) {
        whole = whole * 10 + (byte - ZERO);
        digits++;
      } else if (byte === POINT && point < 0) point = digits;
      else break;
    }
    if (digits === 0) return false;
    if (bytes[at] === LOWER_E || bytes[at] === UPPER_E || digits >= POWERS_OF_TEN.length) {
      while (at < end && bytes[at] !== SPACE) at++;
      row[feature] = Number(bytes.toString('latin1', start, at));
    } else {
      row[feature] = (sign * whole) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
    }
    if (!Number.isFinite(row[feature])) return false;
  }
  return at === end;
}

/** Records of a word, a space and `d` little-endian floats, with or without a newline between them. */
export class BinaryReader implements RecordReader {
  records = 0;

  constructor(
    private readonly path: string,
    private readonly table: VectorTable,
  ) {}

  read(bytes: Buffer): number {
    const { table } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let start = 0; ; this.records++) {
      while (bytes[start] === NEWLINE) start++;
      const space = bytes.indexOf(SPACE, start);
      const end = space + 1 + 4 * table.dim;
      if (space < 0 || end > bytes.length) return start;
      const word = bytes.toString('utf8', start, space);
      if (table.wants(word)) this.readVector(view, space + 1, word);
      start = end;
    }
  }

  private readVector(view: DataView, at: number, word: string): void {
    const { row } = this.table;
    let sum = 0;
    for (let feature = 0; feature < row.length; feature++)
      sum += row[feature] = view.getFloat32(at + 4 * feature, true);
    if (!Number.isFinite(sum)) {
      throw new InputError(
        `${this.path}: the vector of word ${this.records + 1} holds something that is not a number. ` +
          'The file is damaged: download or write it again.',
      );
    }
    this.table.keep(word);
  }
}
