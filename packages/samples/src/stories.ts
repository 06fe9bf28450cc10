import type { Code, Instant, NewsItem } from '@openbell/market';
import { countBefore } from './calendar';
import type { Corpus } from './types';

/** The news from `from` until just before `to`. */
export function newsBetween(news: readonly NewsItem[], from: Instant, to: Instant): NewsItem[] {
  const before = (moment: Instant): number => countBefore(news, (item) => item.time < moment);
  return news.slice(before(from), before(to));
}

/** Each stock's stories from `from` until just before `to`: the latest version of each, unless it was withdrawn. */
export function storiesBetween(news: readonly NewsItem[], from: Instant, to: Instant): Map<Code, Corpus> {
  const withdrawn = new Set<string>();
  const toldTo = new Map<string, Code[]>();
  const newestFirst = new Map<Code, NewsItem[]>();
  for (const item of newsBetween(news, from, to).reverse()) {
    if (item.deleted) withdrawn.add(item.story);
    if (withdrawn.has(item.story)) continue;
    const told = listAt(toldTo, item.story);
    for (const code of item.codes) {
      if (told.includes(code)) continue;
      told.push(code);
      listAt(newestFirst, code).push(item);
    }
  }
  const corpora = new Map<Code, Corpus>();
  newestFirst.forEach((items, code) => corpora.set(code, items.toReversed()));
  return corpora;
}

function listAt<T>(lists: Map<string, T[]>, key: string): T[] {
  let list = lists.get(key);
  if (!list) lists.set(key, (list = []));
  return list;
}
