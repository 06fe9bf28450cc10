import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Splitter } from './splitter';

/** `null`, `undefined` and NaN are written as an empty cell. */
export type Cell = string | number | boolean | null | undefined;

const BOM = '\uFEFF';
const CHUNK = 1 << 16;
/** Text that a spreadsheet would run, or such text that already has apostrophes in front. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;
const NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;

function encode(cell: Cell): string {
  if (cell === null || cell === undefined || Number.isNaN(cell)) return '';
  if (typeof cell !== 'string') return String(cell);
  const text = FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const decode = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** One line of CSV, with its line end. Text that a spreadsheet would take for a formula gets an apostrophe. */
export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(encode).join(',')}\n`;
}

/**
 * Streams rows to a CSV file, which appears only when it is complete. A file with any text beyond ASCII starts with
 * a byte order mark, which spreadsheets need to show it; any other starts with its plain header.
 */
export async function writeCsv(
  path: string,
  header: readonly string[],
  rows: Iterable<readonly Cell[]>,
): Promise<void> {
  let ascii = true;
  function* chunks(): Generator<string> {
    let chunk = csvLine(header);
    for (const row of rows) {
      chunk += csvLine(row);
      if (chunk.length < CHUNK) continue;
      yield inspected(chunk);
      chunk = '';
    }
    yield inspected(chunk);
  }
  function inspected(chunk: string): string {
    ascii &&= Buffer.byteLength(chunk) === chunk.length;
    return chunk;
  }

  const plain = `${path}.${process.pid}.part`;
  const marked = `${plain}.bom`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(chunks, createWriteStream(plain, { flush: true }));
    if (!ascii) await pipeline(withBom(plain), createWriteStream(marked, { flush: true }));
    await rename(ascii ? plain : marked, path);
  } finally {
    await Promise.all([plain, marked].map((part) => rm(part, { force: true })));
  }
}

async function* withBom(path: string): AsyncGenerator<string | Buffer> {
  yield BOM;
  yield* createReadStream(path);
}

/** The rows of a file that `writeCsv` wrote, as text by column name. For a user's files, see `readTables`. */
export async function readCsv(path: string): Promise<Record<string, string>[]> {
  const text = new TextDecoder().decode(await readFile(path)).replace(/\n$/, '');
  const [header, ...rows] = new Splitter(path, ',').push(text, true).map(({ cells }) => cells.map(decode));
  return rows.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column] ?? ''])));
}
