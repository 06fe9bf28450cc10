import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { InputError, type NewsItem } from '@openbell/market';
import { countWords, loadVectors, trainWord2vec, type Word2vecOptions, type WordVectors } from '@openbell/text/words';
import type { Snapshot } from '../model';
import type { Lexicon } from '../types';
import { type Block, sentencesOf, type Tokens, weeklyBlocks } from './block';
import { Cache, keyOf } from './cache';
import { createLexicon, type ReadingOptions } from './reading';
import { standardise } from './standardise';

export interface LexiconOptions extends ReadingOptions {
  /** A GloVe or word2vec file. Without it, vectors are trained on the training news, by the settings below. */
  readonly vectors?: string;
  /** Default 100. */
  readonly dim?: number;
  /** Default 5, or 1 for a corpus so small that 5 would leave out most of it. */
  readonly minCount?: number;
  /** Default 5; up to 30 for a small corpus, and down to 1 for a very large one. */
  readonly epochs?: number;
  /** Default 1. */
  readonly seed?: number;
  /** Default `WORD2VEC_METHOD`, the latest. */
  readonly method?: number;
  readonly signal?: AbortSignal;
  /** Hears what share of a stage is done. It hears nothing when the cache has the lexicon. */
  onProgress?(stage: 'tokens' | 'vectors', done: number): void;
}

/**
 * The settings of word2vec, by version. A checkpoint fits only the vectors that it was trained on, so a stopped run goes
 * on with its own version. Add one whenever the same news and options would give other vectors.
 */
const METHODS: Record<number, Word2vecOptions> = { 1: { learningRate: 0.025, draws: 3 }, 2: {} };
export const WORD2VEC_METHOD = 2;

/**
 * The words of the training period's news with their vectors: those that the file has, or else trained on that news.
 * No later news has a say in either.
 */
export async function buildLexicon(training: readonly NewsItem[], options: LexiconOptions = {}): Promise<Lexicon> {
  const { vectors: file, dim, minCount, epochs, seed, method = WORD2VEC_METHOD } = options;
  const cache = new Cache(options);
  const blocks = weeklyBlocks(training, cache);
  const vectors = await cache.memoAsync(
    async () => {
      const source = file ? await contentOf(file) : JSON.stringify({ dim, minCount, epochs, seed });
      return keyOf([`lexicon ${method}`, source, ...blocks.map((block) => block.key())]);
    },
    () => findVectors(blocks, { ...options, method }),
  );
  return createLexicon(vectors, options);
}

/** All that `restoreLexicon` needs. */
export function saveLexicon({ words, dim, vectors }: Lexicon): Snapshot {
  return { meta: { words, dim }, arrays: { vectors } };
}

/** The lexicon that was saved, with no need of its vector file or its news. */
export function restoreLexicon({ meta, arrays: { vectors } }: Snapshot, options: ReadingOptions = {}): Lexicon {
  const { words, dim = 0 } = (meta ?? {}) as Partial<WordVectors>;
  if (!Array.isArray(words) || vectors?.length !== words.length * dim) {
    throw new InputError('The saved words do not match their vectors, so the run is damaged. Copy or train it again.');
  }
  return createLexicon({ words, dim, vectors }, options);
}

/** The default minimum count for a corpus. */
export function minCountFor(counts: ReadonlyMap<string, number>): number {
  return runningWords(counts, 5) >= runningWords(counts, 1) / 2 ? 5 : 1;
}

/** How many words of the text occur at least `minCount` times. */
function runningWords(counts: ReadonlyMap<string, number>, minCount: number): number {
  return [...counts.values()].reduce((sum, count) => (count >= minCount ? sum + count : sum), 0);
}

/** Five passes, but enough for two million words in all, and no more than thirty million. */
function epochsFor(words: number): number {
  const wanted = Math.min(30e6, Math.max(2e6, 5 * words));
  return Math.min(30, Math.max(1, Math.round(wanted / words)));
}

async function findVectors(
  blocks: readonly Block[],
  options: LexiconOptions & { method: number },
): Promise<WordVectors> {
  const { vectors: file, dim, seed, signal, onProgress } = options;
  const tokens: Tokens[] = [];
  for (const block of blocks) {
    tokens.push(block.tokens());
    onProgress?.('tokens', tokens.length / blocks.length);
    await setImmediate();
    signal?.throwIfAborted();
  }
  const counts = countWords(sentencesOf(tokens));
  if (counts.size === 0) {
    throw new InputError('data.news: the training period has no words. Make sure that the headline column is read.');
  }
  if (file) {
    const found = await loadVectors(file, { wanted: new Set(counts.keys()) });
    if (found.words.length > 0) return found;
    throw new InputError(
      `${file} has none of the ${counts.size} words of the training news, such as "${[...counts.keys()][0]}". ` +
        'Give vectors in the language of the news, or leave data.vectors out to train them here.',
    );
  }
  const { minCount = minCountFor(counts), epochs = epochsFor(runningWords(counts, minCount)) } = options;
  const settings = { dim, minCount, epochs, seed, signal, onProgress: (done: number) => onProgress?.('vectors', done) };
  return standardise(await trainWord2vec(sentencesOf(tokens), { ...METHODS[options.method], ...settings }), counts);
}

/** A digest of the file. One that cannot be read matches no entry, and the loader then says what is wrong. */
async function contentOf(path: string): Promise<string> {
  const hash = createHash('sha256').setEncoding('hex');
  return pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash).then(
    () => hash.read() as string,
    () => 'unreadable',
  );
}
