import { argmax, byDay, mean } from '@openbell/evaluate';
import { dayOf, type NewsItem } from '@openbell/market';
import type { AttendedNews, Attention, ShadedHeadline } from '@openbell/report';
import { type Explanation, isIndex, type Sample } from '@openbell/samples';
import type { FinishedRun, Predicted } from './types';

const [MOST_DAYS, MOST_SAMPLES] = [40, 2000];
const LISTED = 8;
const LONGEST_HEADLINE = 300;

/** A sample with its prediction and what that rested on. */
interface Explained extends Explanation {
  readonly sample: Sample;
  readonly label?: number;
  readonly probabilities: Float32Array;
}

/** At most `count` items, evenly spaced. */
function spaced<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

/** The first of a list, each story once. */
function firstDistinct<T extends { readonly item: NewsItem }>(entries: readonly T[], count: number): T[] {
  const chosen = new Map<string, T>();
  for (const entry of entries) {
    if (chosen.size < count && !chosen.has(entry.item.headline)) chosen.set(entry.item.headline, entry);
  }
  return [...chosen.values()];
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_HEADLINE ? `${characters.slice(0, LONGEST_HEADLINE).join('')}…` : text;
}

/** What the model weighed, on samples from across a split that are chosen without a look at their outcome. */
export function attentionOf<S extends Sample>(
  run: FinishedRun<S>,
  { rows, probabilities }: Predicted<S>,
): Attention | undefined {
  if (!run.explain) return undefined;
  const candidates = rows.flatMap(({ sample }, row) =>
    sample.news > 0 && !isIndex(sample) ? { day: sample.day, row } : [],
  );
  const chosen = spaced(spaced([...byDay(candidates).values()], MOST_DAYS).flat(), MOST_SAMPLES);
  if (chosen.length === 0) return undefined;

  const classes = run.classes.length;
  const explained = run.explain(chosen.map(({ row }) => rows[row].sample)).map((explanation, i) => {
    const { row } = chosen[i];
    return { ...explanation, ...rows[row], probabilities: probabilities.subarray(row * classes, (row + 1) * classes) };
  });
  const lags = (explained[0].lags ?? []).map((_, lag) => mean(explained.map(({ lags = [] }) => lags[lag])));
  const { most, least } = extremes(explained, run.data.exchange.timezone);
  const shaded = shadedHeadlines(explained, run);
  return lags.length + most.length + shaded.length > 0
    ? { samples: chosen.length, lags, most, least, shaded }
    : undefined;
}

/** A story is measured against an equal share among its rivals, so one that stood alone is no evidence. */
function extremes(explained: readonly Explained[], zone: string): Pick<Attention, 'most' | 'least'> {
  const entries = explained
    .flatMap(({ sample: { code }, news }) =>
      news.map(({ item, weight, inDay }) => {
        const items = inDay?.items ?? news.length;
        const share = inDay?.weight ?? weight;
        return { item, code, items, weight: share, lift: share * items - 1 };
      }),
    )
    .filter(({ lift }) => Math.abs(lift) > 1e-4)
    .sort((a, b) => b.lift - a.lift);
  const list = (side: typeof entries): AttendedNews[] =>
    firstDistinct(side, LISTED).map(({ item, code, weight, items }) => {
      return { day: dayOf(item.time, zone), code, headline: shortened(item.headline), weight, items };
    });
  return {
    most: list(entries.filter(({ lift }) => lift > 0)),
    least: list(entries.filter(({ lift }) => lift < 0).reverse()),
  };
}

/** For the surest calls of each class, the headline that weighed most. */
function shadedHeadlines<S extends Sample>(
  explained: readonly Explained[],
  { lexicon, classes }: FinishedRun<S>,
): ShadedHeadline[] {
  if (!lexicon) return [];
  const entries = explained.flatMap(({ sample, label = -1, probabilities, news }) => {
    const { item, words } = news[argmax(news.map(({ weight }) => weight))] ?? {};
    const called = argmax(probabilities);
    return words?.length ? { sample, label, item, words, called, probability: probabilities[called] } : [];
  });
  entries.sort((a, b) => b.probability - a.probability);
  const surest = classes.flatMap((_, k) => {
    const calls = entries.filter(({ called }) => called === k);
    return firstDistinct(calls, Math.ceil(LISTED / classes.length));
  });
  return surest.map(({ sample: { day, code }, label, item, words, called, probability }) => {
    const tokens = lexicon.tokens(item);
    const read = words.map((weight, i) => ({ text: lexicon.words[tokens[i]], weight }));
    return {
      day,
      code,
      pieces: shade(item.headline, read),
      predicted: classes[called],
      probability,
      actual: classes[label],
    };
  });
}

/** Finds the words that were read in the headline. Where the tokenizer has respelled one, it gives the words alone. */
export function shade(headline: string, words: readonly { text: string; weight: number }[]): ShadedHeadline['pieces'] {
  const pieces: { text: string; weight?: number }[] = [];
  let rest = headline.normalize('NFKC');
  for (const { text, weight } of words) {
    const found = wholeWord(text).exec(rest);
    if (!found) return words.flatMap((word) => [word, { text: ' ' }]).slice(0, -1);
    pieces.push({ text: shortened(rest.slice(0, found.index)) }, { text: found[0], weight });
    rest = rest.slice(found.index + found[0].length);
  }
  return [...pieces, { text: shortened(rest) }].filter(({ text }) => text !== '');
}

function wholeWord(word: string): RegExp {
  const [before, after] = [/^[a-z]/i.test(word) ? '(?<![a-z])' : '', /[a-z]$/i.test(word) ? '(?![a-z])' : ''];
  return new RegExp(before + word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after, 'i');
}
