import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { china } from '@openbell/data-china';
import { simulate } from '@openbell/data-simulated';
import { buildLexicon, restoreLexicon, saveLexicon, wordCoverage } from '@openbell/samples';
import { describe, expect, it, vi } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { item } from './markets';

const vectorFile = (text = 'profit 1 0\nrises 0 2\nsharply 5 4\nmerger 9 9\n') =>
  join(scratch({ glove: text }), 'glove');
const training = [item('03-01 10:00', 'A', 'Profit rises at Zed', { body: 'sharply' })];
const later = item('04-01 10:00', 'A', 'Merger, merger');
const { news } = simulate(china.exchange, { days: 40 }).data;
const read = (lexicon, items) => items.map((one) => [...lexicon.tokens(one), ...lexicon.vector(one)]).join(' ');

describe('a lexicon', () => {
  it('knows the words of the training news that the file has, and no later ones', async () => {
    const lexicon = await buildLexicon(training, { vectors: vectorFile(), news: [...training, later] });
    expect(lexicon.words).toEqual(['profit', 'rises', 'sharply']);
    expect([...lexicon.tokens(training[0])]).toEqual([0, 1]);
    expect([...lexicon.vector(training[0])]).toEqual([2, 2]);
    expect([...lexicon.tokens(later), ...lexicon.vector(later)]).toEqual([0, 0]);
    expect([...lexicon.vector(item('05-01 10:00', 'A', 'profit rises profit sharply rises'))]).toEqual(
      [1.4, 1.6].map(Math.fround),
    );
  });

  it('reads the same after it is saved, whether or not it was told of the news', async () => {
    const lexicon = await buildLexicon(news, { dim: 8, news });
    const { meta, arrays } = saveLexicon(lexicon);
    expect(read(restoreLexicon({ meta: JSON.parse(JSON.stringify(meta)), arrays }), news)).toBe(read(lexicon, news));
    expect(() => restoreLexicon({ meta, arrays: { vectors: arrays.vectors.slice(1) } })).toThrow('damaged');
  });

  it('gives trained news vectors that are centred, well scaled and unlike each other', async () => {
    const lexicon = await buildLexicon(news, { dim: 32 });
    const vectors = news.map((one) => lexicon.vector(one));
    const mean = vectors[0].map((_, k) => vectors.reduce((sum, vector) => sum + vector[k], 0) / vectors.length);
    const length = vectors.reduce((sum, vector) => sum + Math.hypot(...vector), 0) / vectors.length;
    expect(Math.hypot(...mean) / length).toBeLessThan(0.2);
    expect(length / Math.sqrt(32)).toBeGreaterThan(0.3);
    expect(length / Math.sqrt(32)).toBeLessThan(1);
  });

  it('can be trained on one item', async () => {
    const { words, vectors } = await buildLexicon(training, { dim: 4 });
    expect(words).toHaveLength(4);
    expect(vectors.every(Number.isFinite)).toBe(true);
  });

  it('refuses vectors of another language, a missing file and news without words', async () => {
    await expect(buildLexicon(news, { vectors: vectorFile() })).rejects.toThrow('in the language of the news');
    await expect(buildLexicon(news, { vectors: join(scratch(), 'none'), cache: scratch() })).rejects.toThrow(
      'no such file',
    );
    await expect(buildLexicon([item('03-01 10:00', 'A', '…')])).rejects.toThrow('has no words');
  });
});

describe('the cache', () => {
  const files = (cache) => readdirSync(cache).map((name) => join(cache, name));
  async function run(options, items = news) {
    const onProgress = vi.fn();
    const result = read(await buildLexicon(items, { dim: 8, epochs: 1, news: items, onProgress, ...options }), items);
    return { result, trained: onProgress.mock.calls.length > 0 };
  }

  it('spares a second run all work, and changes no result', async () => {
    const cache = join(scratch(), 'new');
    const { result } = await run({});
    expect(await run({ cache })).toEqual({ result, trained: true });
    const inodes = () => files(cache).map((file) => statSync(file).ino);
    const written = inodes();
    expect(await run({ cache })).toEqual({ result, trained: false });
    expect(inodes()).toEqual(written);
  });

  it('follows the text, the settings and the content of the vector file', async () => {
    const cache = scratch();
    await run({ cache });
    const edited = news.with(5, { ...news[5], body: '利润' });
    expect(await run({ cache }, edited)).toEqual(await run({}, edited));
    for (const change of [{ seed: 2 }, { dim: 4 }, { minCount: 30 }, { epochs: 2 }]) {
      expect(await run({ cache, ...change })).toEqual(await run(change));
    }
    const vectors = vectorFile();
    await run({ cache, vectors }, training);
    writeFileSync(vectors, readFileSync(vectors, 'utf8').replace('1 0', '7 0'));
    expect((await run({ cache, vectors }, training)).result).toBe('0,1,4,2');
  });

  it('rebuilds damaged entries, and does without a folder that cannot be made', async () => {
    const cache = scratch();
    const first = await run({ cache });
    for (const file of files(cache)) {
      const bytes = readFileSync(file);
      bytes[bytes.length - 20] ^= 0x40;
      writeFileSync(file, bytes);
    }
    expect(await run({ cache })).toEqual(first);
    files(cache).forEach((file, k) => truncateSync(file, k));
    expect(await run({ cache })).toEqual(first);
    expect(await run({ cache: join(vectorFile(), 'cache') })).toEqual(first);
  });

  it('keeps to its size while runs share it, and removes nothing but its own entries', async () => {
    const cache = scratch({ 'notes.txt': 'mine' });
    const options = { cache, cacheBytes: 20_000 };
    const results = await Promise.all([run(options), run(options)]);
    expect(results).toEqual(Array(2).fill(await run({})));
    const size = files(cache).reduce((sum, file) => sum + statSync(file).size, 0);
    expect(size).toBeGreaterThan(5000);
    expect(size).toBeLessThanOrEqual(20_004);
    expect(readFileSync(join(cache, 'notes.txt'), 'utf8')).toBe('mine');
  });
});

describe('wordCoverage', () => {
  it('counts the words that a run would skip', async () => {
    expect(await wordCoverage(training, [...training, later], { vectors: vectorFile() })).toEqual({
      items: 2,
      read: 2,
      words: 6,
      unknown: 3,
      unreadable: 1,
      commonest: [
        { word: 'merger', count: 2 },
        { word: 'zed', count: 1 },
      ],
    });
  });

  it('reads a sample of a large corpus', async () => {
    const long = Array.from({ length: 1000 }, () => ({ ...later, body: 'x'.repeat(9000) }));
    expect(await wordCoverage(long, long)).toMatchObject({ items: 1000, read: 500, unknown: 0 });
  });
});
