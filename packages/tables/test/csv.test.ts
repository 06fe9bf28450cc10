import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvLine, readCsv, writeCsv } from '@openbell/tables';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { Splitter } from '../src/splitter';

const folder = scratch();
const path = join(folder, 'out.csv');
const awkward = fc.string({ unit: fc.constantFrom(...`=+-@＝'",;\t\r\n a1平`), maxLength: 8 });
const rows = fc.array(fc.tuple(awkward, awkward), { maxLength: 8 });

it.each(['=1+1', '+SUM(A1)', '-2+3', '@A1', '\t=1', '\r=1', ' =1', '＝1+1', "=cmd|' /C calc'!A0"])(
  'keeps %j as text',
  (text) => {
    expect(csvLine([text])).toMatch(/^"?'/);
  },
);

it('quotes text that would start a new cell where the separator is a semicolon or a tab', () => {
  expect(csvLine(['a;=1', 'b\t=1'])).toBe('"a;=1","b\t=1"\n');
});

it('leaves numbers as numbers, and writes nothing for what is missing', () => {
  expect(csvLine([-0.5, '-1e-7', NaN, undefined, null, true])).toBe('-0.5,-1e-7,,,,true\n');
});

it('starts with a byte order mark only if some text needs one, however late', async () => {
  const plain = Array(20_000).fill(['plain']);
  await writeCsv(path, ['text'], plain);
  expect(readFileSync(path, 'utf8').slice(0, 5)).toBe('text\n');
  await writeCsv(path, ['text'], [...plain, ['平安']]);
  expect(readFileSync(path, 'utf8')).toBe(`\uFEFFtext\n${'plain\n'.repeat(20_000)}平安\n`);
});

it('leaves the old file, and no other, when writing fails', async () => {
  await writeCsv(path, ['text'], [['old']]);
  function* failing() {
    yield ['new'];
    throw new Error('stopped');
  }
  await expect(writeCsv(path, ['text'], failing())).rejects.toThrow('stopped');
  expect(await readCsv(path)).toEqual([{ text: 'old' }]);
  expect(readdirSync(folder)).toEqual(['out.csv']);
});

it('reads back any text, of which no cell starts as a formula', async () => {
  await fc.assert(
    fc.asyncProperty(rows, async (written) => {
      await writeCsv(path, ['a', 'b'], written);
      expect(await readCsv(path)).toEqual(written.map(([a, b]) => ({ a, b })));
      const cells = new Splitter(path, ',').push(written.map(csvLine).join(''), true).flatMap((row) => row.cells);
      expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

it('splits any text into the same rows, wherever its chunks end', () => {
  fc.assert(
    fc.property(fc.array(awkward, { maxLength: 8 }), (chunks) => {
      const splitter = new Splitter('file', ',');
      const pieces = [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.push('', true)];
      expect(pieces).toEqual(new Splitter('file', ',').push(chunks.join(''), true));
    }),
    { numRuns: 1000 },
  );
});
