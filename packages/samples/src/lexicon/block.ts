import type { NewsItem } from '@openbell/market';
import { tokenize, tokenizerVersion } from '@openbell/text/words';
import { type Cache, keyOf } from './cache';

const WEEK = 7 * 86_400_000;

/** The words of some items. Item `i` has its headline from `bounds[2i]`, and its body from `bounds[2i + 1]`. */
export interface Tokens {
  readonly words: readonly string[];
  /** Positions in `words`. */
  readonly ids: Int32Array;
  readonly bounds: Int32Array;
}

/** Items that are tokenized and cached together. */
export class Block {
  private contentKey?: string;

  constructor(
    readonly items: readonly NewsItem[],
    readonly cache: Cache,
  ) {}

  /** It stands for the items' text and the tokenizer. */
  key(): string {
    const texts = (): string[] => this.items.flatMap(({ headline, body = '' }) => [headline, body]);
    return (this.contentKey ??= keyOf(['tokens', tokenizerVersion(), ...texts()]));
  }

  /** The caller keeps what it needs: all the tokens of a large market would not be worth their memory. */
  tokens(): Tokens {
    return this.cache.memo(
      () => this.key(),
      () => tokenizeItems(this.items),
    );
  }
}

/** A block for each week of the news, so that a longer file or another split finds most of its blocks cached. */
export function weeklyBlocks(news: readonly NewsItem[], cache: Cache): Block[] {
  const weeks = new Map<number, NewsItem[]>();
  for (const item of news) {
    if (item.deleted) continue;
    const week = Math.floor(item.time / WEEK);
    if (!weeks.get(week)?.push(item)) weeks.set(week, [item]);
  }
  return [...weeks.values()].map((items) => new Block(items, cache));
}

/** Each item's words, of its headline and then its body. */
export function* sentencesOf(blocks: readonly Tokens[]): Generator<string[]> {
  for (const { words, ids, bounds } of blocks) {
    for (let at = 0; at + 2 < bounds.length; at += 2) {
      const sentence: string[] = [];
      for (let k = bounds[at]; k < bounds[at + 2]; k++) sentence.push(words[ids[k]]);
      yield sentence;
    }
  }
}

function tokenizeItems(items: readonly NewsItem[]): Tokens {
  const positions = new Map<string, number>();
  const ids: number[] = [];
  const bounds = [0];
  for (const { headline, body } of items) {
    for (const text of [headline, body]) {
      for (const word of text ? tokenize(text) : []) {
        let id = positions.get(word);
        if (id === undefined) positions.set(word, (id = positions.size));
        ids.push(id);
      }
      bounds.push(ids.length);
    }
  }
  return { words: [...positions.keys()], ids: new Int32Array(ids), bounds: new Int32Array(bounds) };
}
