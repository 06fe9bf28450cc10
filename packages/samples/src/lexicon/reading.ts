import type { NewsItem } from '@openbell/market';
import type { WordVectors } from '@openbell/text/words';
import type { Lexicon } from '../types';
import { Block, weeklyBlocks } from './block';
import { Cache, type CacheOptions, keyOf } from './cache';

export interface ReadingOptions extends CacheOptions {
  /**
   * All the news that the run will read, of any split, so that its tokens and vectors can be cached.
   * It has no say in the words or their vectors.
   */
  readonly news?: readonly NewsItem[];
}

/** A block as one lexicon reads it. Each part is worked out when it is first asked for. */
interface Page {
  readonly block: Block;
  headlines?: Int32Array[];
  /** `[item, feature]`, row by row. */
  means?: Float32Array;
}

interface Place {
  readonly page: Page;
  readonly row: number;
}

/** A lexicon of these words, which remembers what it has read. */
export function createLexicon({ words, dim, vectors }: WordVectors, options: ReadingOptions): Lexicon {
  const positions = new Map(words.map((word, position) => [word, position]));
  const listed = new Map<NewsItem, Place>();
  const loose = new WeakMap<NewsItem, Place>();
  for (const block of weeklyBlocks(options.news ?? [], new Cache(options))) {
    const page = { block };
    block.items.forEach((item, row) => listed.set(item, { page, row }));
  }
  let vectorsKey: string | undefined;

  function placeOf(item: NewsItem): Place {
    let place = listed.get(item) ?? loose.get(item);
    if (!place) loose.set(item, (place = { page: { block: new Block([item], new Cache()) }, row: 0 }));
    return place;
  }

  /** The known words of each item, over its first one or both of headline and body. */
  function knownWords(block: Block, parts: 1 | 2): Int32Array[] {
    const { words: own, ids, bounds } = block.tokens();
    const known = own.map((word) => positions.get(word) ?? -1);
    return block.items.map((_, row) => {
      const found: number[] = [];
      for (let k = bounds[2 * row]; k < bounds[2 * row + parts]; k++) if (known[ids[k]] >= 0) found.push(known[ids[k]]);
      return new Int32Array(found);
    });
  }

  function meansOf(block: Block): Float32Array {
    return block.cache.memo(
      () => keyOf(['means', (vectorsKey ??= keyOf([...words, vectors])), block.key()]),
      () => meanVectors(knownWords(block, 2), vectors, dim),
    );
  }

  return {
    words,
    dim,
    vectors,
    tokens(item) {
      const { page, row } = placeOf(item);
      return (page.headlines ??= knownWords(page.block, 1))[row];
    },
    vector(item) {
      const { page, row } = placeOf(item);
      return (page.means ??= meansOf(page.block)).subarray(row * dim, (row + 1) * dim);
    },
  };
}

function meanVectors(items: readonly Int32Array[], vectors: Float32Array, dim: number): Float32Array {
  const means = new Float32Array(items.length * dim);
  const sum = new Float64Array(dim);
  items.forEach((ids, row) => {
    if (ids.length === 0) return;
    sum.fill(0);
    let at = 0;
    // Four words a pass takes half the time of one.
    for (; at + 3 < ids.length; at += 4) {
      const a = ids[at] * dim;
      const b = ids[at + 1] * dim;
      const c = ids[at + 2] * dim;
      const d = ids[at + 3] * dim;
      for (let k = 0; k < dim; k++) sum[k] += vectors[a + k] + vectors[b + k] + vectors[c + k] + vectors[d + k];
    }
    for (; at < ids.length; at++) for (let k = 0; k < dim; k++) sum[k] += vectors[ids[at] * dim + k];
    for (let k = 0; k < dim; k++) means[row * dim + k] = sum[k] / ids.length;
  });
  return means;
}
