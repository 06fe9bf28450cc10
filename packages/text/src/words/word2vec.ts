import { setImmediate } from 'node:timers/promises';
import { createRandom } from '@openbell/ops/random';
import { InputError, LIMITS } from './limits';
import { createSkipGram } from './skip-gram';
import type { WordVectors } from './vectors';
import { vocabulary } from './vocabulary';

export interface Word2vecOptions {
  /** Default 100. */
  readonly dim?: number;
  /** Words seen less often get no vector. Default 5. */
  readonly minCount?: number;
  /** The most words on each side that count as context. Default 5. */
  readonly window?: number;
  /** The weight of the negative samples against each pair. Default 5. */
  readonly negative?: number;
  /** The fewest negatives that are drawn for a word, and shared by all its pairs. Default 5. */
  readonly draws?: number;
  /** Words that make up more than this share of the text are thinned out; 0 keeps all. Default 0.001. */
  readonly sample?: number;
  /** Default 5. */
  readonly epochs?: number;
  /** It falls from this to zero. Default 0.06. */
  readonly learningRate?: number;
  /** Default 1. */
  readonly seed?: number;
  readonly signal?: AbortSignal;
  /** Hears what share of the training is done. */
  onProgress?(done: number): void;
}

/** Sentences as positions in `words`, each followed by `END`. */
interface Corpus {
  readonly words: string[];
  readonly counts: number[];
  readonly ids: Int32Array;
}

const END = -1;
/** How many numbers of word vectors are trained between two turns of the event loop. */
const SLICE = 5_000_000;

/**
 * Trains skip-gram word vectors with negative sampling (Mikolov et al. 2013). The same sentences and seed give the
 * same vectors. The words come commonest first.
 */
export async function trainWord2vec(
  sentences: Iterable<readonly string[]>,
  options: Word2vecOptions = {},
): Promise<WordVectors> {
  const { dim = 100, minCount = 5, window = 5, negative = 5, sample = 0.001 } = options;
  const { draws = 5, epochs = 5, learningRate = 0.06, seed = 1 } = options;
  for (const [name, value] of Object.entries({ dim, window, draws, epochs })) {
    if (Number.isInteger(value) && value >= 1 && value <= LIMITS.dim) continue;
    throw new InputError(`${name}: expected a whole number from 1 to ${LIMITS.dim}, got ${value}.`);
  }
  const { words, counts, ids } = encode(sentences, minCount);
  if (words.length === 0) {
    throw new InputError(`No word occurs ${minCount} times or more. Give more text, or a lower minCount.`);
  }

  const random = createRandom(seed);
  const model = createSkipGram(counts, { dim, window, negative, draws }, random);
  const keep = keepChances(counts, sample);
  const sentence: number[] = [];
  let nextPause = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let at = 0; at < ids.length; at++) {
      sentence.length = 0;
      for (; ids[at] !== END; at++) if (keep[ids[at]] >= 1 || random() < keep[ids[at]]) sentence.push(ids[at]);
      const seen = epoch * ids.length + at;
      const done = seen / (epochs * ids.length);
      model.train(sentence, learningRate * Math.max(1 - done, 0.004));
      if (seen < nextPause) continue;
      nextPause = seen + SLICE / dim;
      options.onProgress?.(done);
      await setImmediate();
      options.signal?.throwIfAborted();
    }
  }
  options.onProgress?.(1);
  return { words, dim, vectors: model.vectors() };
}

/** Reads the sentences once, and leaves out the rare words. */
function encode(sentences: Iterable<readonly string[]>, minCount: number): Corpus {
  const firstSeen = new Map<string, number>();
  const times: number[] = [];
  let ids = new Int32Array(1024);
  let length = 0;
  for (const sentence of sentences) {
    if (length + sentence.length >= ids.length) {
      const grown = new Int32Array(2 * (length + sentence.length));
      grown.set(ids);
      ids = grown;
    }
    for (const word of sentence) {
      let id = firstSeen.get(word);
      if (id === undefined) firstSeen.set(word, (id = times.push(0) - 1));
      times[id]++;
      ids[length++] = id;
    }
    ids[length++] = END;
  }

  const counts = new Map([...firstSeen].map(([word, id]) => [word, times[id]]));
  const words = vocabulary(counts, minCount);
  const positions = new Map(words.map((word, position) => [word, position]));
  const renamed = [...firstSeen.keys()].map((word) => positions.get(word));
  let kept = 0;
  for (let at = 0; at < length; at++) {
    const id = ids[at] === END ? END : renamed[ids[at]];
    if (id !== undefined) ids[kept++] = id;
  }
  return { words, counts: words.map((word) => counts.get(word) as number), ids: ids.subarray(0, kept) };
}

/** The chance that an occurrence of each word is trained on, as in the original word2vec. */
function keepChances(counts: readonly number[], sample: number): Float64Array {
  const threshold = sample * counts.reduce((sum, count) => sum + count, 0);
  return Float64Array.from(counts, (count) => (sample > 0 ? Math.sqrt(threshold / count) + threshold / count : 1));
}
