import type { NewsItem } from '@openbell/market';
import { countWords, loadVectors, vocabulary } from '@openbell/text/words';
import { sentencesOf, weeklyBlocks } from './block';
import { type LexiconOptions, minCountFor } from './build';
import { Cache } from './cache';

/** How much of the news a run would be able to read. */
export interface WordCoverage {
  /** The items in the news. */
  readonly items: number;
  /** How many were read. If fewer than `items`, they were spread evenly and the rest of this is an estimate. */
  readonly read: number;
  /** Their words, repeats included and stop words left out. */
  readonly words: number;
  /** How many of those have no vector: the file lacks them, or the training news has them too seldom or never. */
  readonly unknown: number;
  /** The items with no known word at all. */
  readonly unreadable: number;
  /** The commonest words without a vector. */
  readonly commonest: readonly { readonly word: string; readonly count: number }[];
}

/** About this much text is tokenized: a few seconds' worth of Chinese. */
const CHARACTERS = 5_000_000;
const EXAMPLES = 20;

/** The words of `news` that a lexicon built from `training`, a part of it, would skip. It trains nothing. */
export async function wordCoverage(
  training: readonly NewsItem[],
  news: readonly NewsItem[],
  { vectors, minCount }: Pick<LexiconOptions, 'vectors' | 'minCount'> = {},
): Promise<WordCoverage> {
  const items = news.filter((item) => !item.deleted);
  const characters = items.reduce((sum, { headline, body = '' }) => sum + headline.length + body.length, 0);
  const stride = Math.max(1, Math.ceil(characters / CHARACTERS));
  const read = items.filter((_, k) => k % stride === 0);
  const sampled = new Set(read);
  const inTraining = new Set(training.filter((item) => sampled.has(item)));
  const sentences = (early: boolean): string[][] => {
    const part = read.filter((item) => inTraining.has(item) === early);
    return [...sentencesOf(weeklyBlocks(part, new Cache()).map((block) => block.tokens()))];
  };
  const early = sentences(true);
  const all = [...early, ...sentences(false)];

  const counts = countWords(early);
  const known = new Set(
    vectors
      ? (await loadVectors(vectors, { wanted: new Set(counts.keys()) })).words
      : vocabulary(counts, (minCount ?? minCountFor(counts)) / stride),
  );
  const skipped = all.map((sentence) => sentence.filter((word) => !known.has(word)));
  const unknown = countWords(skipped);
  const total = (lists: string[][]): number => lists.reduce((sum, list) => sum + list.length, 0);
  return {
    items: items.length,
    read: read.length,
    words: total(all),
    unknown: total(skipped),
    unreadable: all.filter((sentence, k) => sentence.length === skipped[k].length).length,
    commonest: vocabulary(unknown)
      .slice(0, EXAMPLES)
      .map((word) => ({ word, count: unknown.get(word) as number })),
  };
}
