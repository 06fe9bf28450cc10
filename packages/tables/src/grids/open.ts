import { Bytes, decoderFor, encodingOf, type EncodingOptions, textOf } from '../bytes';
import { InputError } from '../errors';
import { delimitedGrid } from './delimited';
import type { Grid, HeaderRules } from './grid';
import { jsonGrid, looksLikeJson } from './json';
import { parquetGrid } from './parquet';
import { unstack } from './stacked';
import { xlsxGrids } from './xlsx';

/** Files that people take for tables: where their signature is, what it is, and what to do. */
const NOT_TABLES = [
  [0, '\xd0\xcf\x11\xe0', 'an old Excel workbook, or one with a password. Save it as xlsx or CSV'],
  [0, 'BZh9', 'a bzip2 file. Unpack it first'],
  [257, 'ustar', 'a tar archive. Unpack it with `tar -xf`, and name the folders in it'],
  [0, 'version https://git-lfs', 'a Git LFS pointer. Fetch the file with `git lfs pull`'],
] as const;

/** The tables in a file, whose kind is told by its content and not by its name. */
export async function openGrids(file: string, options: HeaderRules & EncodingOptions): Promise<Grid[]> {
  const bytes = new Bytes(file);
  const has = (signature: string, at = 0): boolean =>
    bytes.start.toString('latin1', at, at + signature.length) === signature;
  if (has('PAR1')) return [await parquetGrid(bytes)];
  if (has('PK\x03\x04')) return xlsxGrids(bytes, options);
  const refusal = NOT_TABLES.find(([at, signature]) => has(signature, at));
  if (refusal) throw new InputError(`${file} is ${refusal[2]}.`);

  const encoding = encodingOf(bytes.start, options);
  const first = decoderFor(encoding, false).decode(bytes.start, { stream: true });
  // Excel for the Mac ends its lines with a carriage return alone.
  const lines = (chunk: string): string => (first.includes('\n') ? chunk : chunk.replaceAll('\r', '\n'));
  const start = lines(first);
  async function* text(): AsyncGenerator<string> {
    for await (const chunk of textOf(bytes, encoding)) yield lines(chunk);
  }
  const grid = looksLikeJson(start)
    ? await jsonGrid(file, start, text, options)
    : await unstack(delimitedGrid(file, start, text, options));
  return [{ ...grid, encoding }];
}
