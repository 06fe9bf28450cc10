import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadVectors } from '@openbell/text/words';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasRealData, realData, scratch } from '../../../../tools/testing/files';

const load = (content, options) => loadVectors(join(scratch({ vectors: content }), 'vectors'), options);
const rows = ({ words, dim, vectors }) => words.map((word, k) => [word, [...vectors.subarray(k * dim, (k + 1) * dim)]]);

const header = (entries) => `${entries.length} ${entries[0][1].length}\n`;
const lines = (entries, end) => entries.map(([word, vector]) => `${word} ${vector.join(' ')}${end}`).join('');
const binary = (entries, end = '') =>
  Buffer.concat([
    Buffer.from(header(entries)),
    ...entries.flatMap(([word, vector]) =>
      [`${word} `, new Float32Array(vector).buffer, end].map((part) => Buffer.from(part)),
    ),
  ]);
const WRITERS = {
  glove: (entries) => lines(entries, '\n'),
  'glove from Windows': (entries) => `\uFEFF${lines(entries, '\r\n\r\n')}`.trimEnd(),
  vec: (entries) => header(entries) + lines(entries, ' \n'),
  binary,
  'binary with newlines': (entries) => binary(entries, '\n'),
};
const many = Array.from({ length: 30_000 }, (_, k) => [`词${k}`, Array.from({ length: 20 }, (_, d) => (k - d) / 8)]);

describe('loadVectors', () => {
  it.each(Object.keys(WRITERS))('reads back any vectors as %s, gzipped or not', async (format) => {
    const number = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const entry = fc.tuple(fc.stringMatching(/^[a-zé利1.,-]{1,5}$/), fc.array(number, { minLength: 3, maxLength: 3 }));
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(entry, { minLength: 1, selector: ([word]) => word }),
        fc.boolean(),
        async (entries, zip) => {
          const content = WRITERS[format](entries);
          expect(rows(await load(zip ? gzipSync(content) : content))).toEqual(entries);
        },
      ),
    );
  });

  it.each(['glove', 'binary with newlines'])('reads %s across chunks', async (format) => {
    const { words, vectors } = await load(WRITERS[format](many));
    expect(words.join()).toBe(many.map(([word]) => word).join());
    expect(vectors.every((value, k) => value === many[Math.floor(k / 20)][1][k % 20])).toBe(true);
  });

  it('takes the last fields when a word has spaces, and skips a blank word and a repeat', async () => {
    expect(rows(await load('. . . 1 2\nat 5 3e0 +4\n 5 6\n. . . 7 8\n'))).toEqual([
      ['. . .', [1, 2]],
      ['at 5', [3, 4]],
    ]);
  });

  it('keeps the wanted words, in their own spelling if the file has it', async () => {
    const wanted = new Set(['apple', 'sony', 'at', 'absent']);
    const found = await load('Apple 1 1\nSony 2 2\nSONY 3 3\napple 4 4\npear 5 5\nat home 6 6\n', { wanted });
    expect(rows(found)).toEqual([
      ['apple', [4, 4]],
      ['sony', [2, 2]],
    ]);
  });

  it.each(
    [
      ['', /expected word vectors/],
      ['word,1,2\n', /expected word vectors/],
      ['a 1 2\n\nb 1\nc 1 2\n', /line 3: expected a word and 2 numbers/],
      ['a 1 2\nb 0.1 0.2 0.3\n', /line 2/],
      ['2 2\na 1 nan\nb 1 2\n', /line 2/],
      ['a 1 2\nb 1 1e99\n', /line 2/],
      ['999999999999 2\na 1 2\n', /cut short.*promises 999999999999/],
      ['1 99999999\na 1 2\n', /99999999 numbers/],
      [binary(many).subarray(0, -3), /cut short. It has 29999 whole words/],
      [binary([['a', [1, NaN]]]), /not a number/],
      [gzipSync(lines(many, '\n')).subarray(0, -100), /gzip file is cut short/],
      [gzipSync(`a 1 2\n${' '.repeat(2 ** 22)}`), /more than 1048576 bytes/],
      [gzipSync(`a 1 2\n${`${' '.repeat(999)}\n`.repeat(70_000)}`), /unpacks to more than/],
      [Buffer.from([0xba, 0x16, 0x4f, 0x2f, 12, 0, 0, 0]), /fastText model.*\.vec/],
      ['BZh91AY&SY', /bzip2/],
      ['PK\x03\x04', /zip archive/],
    ].map(([content, message]) => ({ content, message })),
  )('refuses with $message', async ({ content, message }) => {
    await expect(load(content)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  });

  it('refuses a cut last line even when its word is not wanted, a missing file and a folder', async () => {
    await expect(load('a 1 2\nb 1', { wanted: new Set('a') })).rejects.toThrow('line 2');
    await expect(loadVectors(join(scratch(), 'none'))).rejects.toThrow('no such file');
    await expect(loadVectors(scratch())).rejects.toThrow('is a folder');
  });
});

describe.skipIf(!hasRealData('formats'))('real vector files', () => {
  it.each([
    ['vectors-glove/test_glove.txt', 76, 50, 'the', 0.418],
    ['vectors-word2vec-text/crime-and-punishment.vec', 291, 5, 'и', -0.11189],
    ['vectors-word2vec-text/pang_lee_polarity_fasttext.vec', 46, 100, '.', -0.0073677],
    ['vectors-word2vec-binary/poincare_vectors.bin', 1182, 10, 'mammal.n.01', -0.022055],
  ])('reads %s', async (file, count, size, word, first) => {
    const { words, dim, vectors } = await loadVectors(realData(`formats/${file}`));
    expect([words.length, dim]).toEqual([count, size]);
    expect(vectors[words.indexOf(word) * dim]).toBeCloseTo(first, 6);
  });

  it('refuses a fastText model', async () => {
    const model = realData('formats/vectors-fasttext-bin/crime-and-punishment.bin');
    await expect(loadVectors(model)).rejects.toThrow('fastText model');
  });
});
