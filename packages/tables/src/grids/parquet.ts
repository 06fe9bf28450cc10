import type { AsyncBuffer, SchemaElement } from 'hyparquet';
import type { Bytes } from '../bytes';
import { unreadable } from '../files';
import { cellText, type Grid } from './grid';

const FIX = 'It is damaged or cut short, or uses a feature of Parquet that is not supported: export it as CSV.';

/** A date as text that says what its column says: a timestamp that is not in UTC names no zone. */
function dateText(date: Date, { logical_type: logical, converted_type: converted }: SchemaElement): string {
  if (Number.isNaN(date.getTime())) return '';
  const text = date.toISOString();
  if (converted === 'DATE' || logical?.type === 'DATE') return text.slice(0, 10);
  const inUtc = logical?.type === 'TIMESTAMP' ? logical.isAdjustedToUTC : converted !== undefined;
  return inUtc ? text : text.slice(0, -1);
}

/** A Parquet file, one row group at a time. */
export async function parquetGrid(bytes: Bytes): Promise<Grid> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } = await import('hyparquet');
  const { compressors } = await import('hyparquet-compressors');
  const refuse = (error: unknown): never => {
    throw unreadable(bytes.file, error, FIX);
  };
  const file: AsyncBuffer = bytes.packed
    ? new Uint8Array(await bytes.whole()).buffer
    : await asyncBufferFromFile(bytes.file);
  const metadata = await parquetMetadataAsync(file).catch(refuse);
  const columns = parquetSchema(metadata).children.map(({ element }) => element);
  return {
    title: [],
    // pandas keeps an index with no name under this one.
    header: columns.map(({ name }) => name.replace('__index_level_0__', '')),
    async *batches() {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch(refuse);
        yield records.map((record, at) => ({
          line: rowStart + at + 1,
          cells: columns.map((column) => {
            const value: unknown = record[column.name];
            return value instanceof Date ? dateText(value, column) : cellText(value);
          }),
        }));
        rowStart = rowEnd;
      }
    },
  };
}
