import { createRandom } from '@openbell/ops/random';
import { trainWord2vec } from '@openbell/text/words';
import { expect, it } from 'vitest';

const random = createRandom(7);
const below = (count) => Math.floor(random() * count);
/** Each sentence draws on one of eight topics, whose letter starts its words. */
const sentences = Array.from({ length: 3000 }, () => {
  const topic = 'abcdefgh'[below(8)];
  return Array.from({ length: 6 }, () => topic + below(20));
});

it('puts every word nearest to one of its topic', async () => {
  const { words, dim, vectors } = await trainWord2vec(sentences, { dim: 17 });
  const rows = words.map((_, k) => [...vectors.subarray(k * dim, (k + 1) * dim)]);
  const cosine = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0) / Math.hypot(...a) / Math.hypot(...b);
  const nearest = rows.map((row) => {
    const cosines = rows.map((other) => (other === row ? -1 : cosine(row, other)));
    return words[cosines.indexOf(Math.max(...cosines))][0];
  });
  expect(words).toHaveLength(160);
  expect(nearest).toEqual(words.map((word) => word[0]));
});

it('gives the same vectors for a seed, and others for the next', async () => {
  const train = (seed) => trainWord2vec(sentences.values(), { dim: 8, epochs: 1, seed });
  expect(await train(1)).toEqual(await train(1));
  expect((await train(2)).vectors).not.toEqual((await train(1)).vectors);
});

it('stays finite on a corpus of two words', async () => {
  const { vectors } = await trainWord2vec([Array.from({ length: 20_000 }, (_, k) => 'ab'[k % 2])], { sample: 0 });
  expect(vectors.every((value) => Math.abs(value) < 10)).toBe(true);
});

it.each([{ negative: 25 }, { window: 30 }, { learningRate: 0.3 }])('does not diverge with %o', async (options) => {
  const long = Array.from({ length: 300 }, (_, k) => sentences.slice(10 * k, 10 * k + 10).flat());
  const { vectors } = await trainWord2vec(long, { dim: 16, epochs: 1, sample: 0, ...options });
  expect(Math.max(...vectors.map(Math.abs))).toBeLessThan(10);
});

it('leaves out rare words, and refuses when none is left', async () => {
  expect((await trainWord2vec([['a', 'b'], [], ['a']], { minCount: 2 })).words).toEqual(['a']);
  await expect(trainWord2vec([['a', 'b']])).rejects.toThrow('No word occurs 5 times');
  await expect(trainWord2vec(sentences, { dim: 0 })).rejects.toThrow('dim: expected a whole number');
});

it('stops when its signal aborts', async () => {
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error('stopped'));
  await expect(trainWord2vec(sentences, { signal: stop.signal, onProgress })).rejects.toThrow('stopped');
});
