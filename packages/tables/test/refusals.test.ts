import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@openbell/tables';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { read } from './helpers';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const HEADER = 'time,text\n';
const long = (length) => 'x'.repeat(length);
const rows = Array.from({ length: 9000 }, (_, k) => `2021-01-04,${k ** 3}\n`).join('');

/** A gzip file of many members, each a megabyte of blank rows. */
const bomb = () => Buffer.concat([gzipSync(HEADER), ...Array(257).fill(gzipSync(`${' '.repeat(2 ** 20)}\n`))]);

/** A zip file whose directory says that its one entry unpacks to 512 MB. */
function swollenZip() {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(2 ** 20) }));
  zip.writeUInt32LE(2 ** 29, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

it.each([
  ['a row past the limit', () => `${HEADER}2021-01-04,${long(LIMITS.row + 300_000)}`, /line 2: a row is longer/],
  ['a JSON line past it', () => `{"time":1,"text":"${long(LIMITS.row + 300_000)}"}`, /line 1: a row is longer/],
  ['a JSON record past it', () => `[{"time":1,"text":"${long(LIMITS.row + 300_000)}"}]`, /a row is longer/],
  ['a gzip bomb', bomb, /unpacks to more than 256 MB/],
  ['a zip bomb', swollenZip, /unpacks to more than 256 MB/],
  ['cut gzip', () => gzipSync(HEADER + rows).subarray(0, -200), /damaged or cut short/],
  ['cut JSON', () => '[{"time":"2021-01-04","text":"a"},{"time":', /not valid JSON, or is cut short/],
  ['JSON Lines cut in its first record', () => '{"time":"2021-01-04","te', /no JSON record/],
  ['cut Parquet', () => fixture('snappy.parquet').subarray(0, -20), /damaged or cut short/],
  ['cut xlsx', () => fixture('book.xlsx').subarray(0, -200), /save it again as xlsx/],
  ['a zip archive', () => zipSync({ 'a.csv': Buffer.from(HEADER) }), /unpack it/],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel workbook/],
  ['a Git LFS pointer', () => 'version https://git-lfs.github.com/spec/v1\n', /git lfs pull/],
  ['JSON by columns', () => '{"time":{"0":1},"text":{"0":"a"}}', /orient="records"/],
])('refuses %s', async (_, content, message) => {
  await expect(read(content())).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

it('reads a field of millions of characters', async () => {
  const { records } = await read(`${HEADER}2021-01-04,"${long(3e6)}\n${long(3e6)}"\n`);
  expect(records[0].text('text')).toHaveLength(6e6 + 1);
});

it('either reads a damaged file or refuses it as input', async () => {
  const json = '[{"time":"2021-01-04","text":"平安"}]';
  const files = [fixture('snappy.parquet'), fixture('book.xlsx'), gzipSync(HEADER), json, `${HEADER}1/2/2021,"a"`];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async (file, at, byte) => {
      const damaged = Buffer.from(file);
      damaged[at % damaged.length] = byte;
      await read(damaged).catch((error) => expect(error.name, error.stack).toBe('InputError'));
    }),
    { numRuns: 300 },
  );
});
