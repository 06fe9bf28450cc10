import { type Day, sum } from '@openbell/market';
import { bootstrap, type BootstrapOptions, type Estimate } from './bootstrap';
import { accuracy, type Confusion, margins, mcc } from './confusion';
import { byDay } from './days';

/** A model's calls, as one confusion matrix a day, oldest first. Every interval on calls is made from this. */
export type Scorecard = ReadonlyMap<Day, Confusion>;

/** Counts the calls on labelled rows. `call` gives the class that was predicted for a row. */
export function scorecard<Row extends { readonly day: Day; readonly label: number }>(
  rows: readonly Row[],
  classes: number,
  call: (row: Row) => number,
): Scorecard {
  const card = new Map<Day, Confusion>();
  for (const [day, group] of byDay(rows)) {
    const confusion = new Array<number>(classes * classes).fill(0);
    for (const row of group) confusion[row.label * classes + call(row)]++;
    card.set(day, confusion);
  }
  return card;
}

function add(confusions: readonly Confusion[]): number[] {
  return (confusions[0] ?? []).map((_, cell) => sum(confusions.map((confusion) => confusion[cell])));
}

/** The confusion matrix of all the days. */
export function total(card: Scorecard): Confusion {
  return add([...card.values()]);
}

function allDays(cards: readonly Scorecard[]): Day[] {
  return [...new Set(cards.flatMap((card) => [...card.keys()]))].sort();
}

/** Several runs' calls on the same samples, counted together. Its accuracy is the mean of theirs. */
export function pool(cards: readonly Scorecard[]): Scorecard {
  const on = (day: Day): Confusion[] => cards.map((card) => card.get(day)).filter((found) => found !== undefined);
  return new Map(allDays(cards).map((day) => [day, add(on(day))]));
}

/** What always calling class `k` would have scored on the same samples. */
export function alwaysCalling(card: Scorecard, k: number): Scorecard {
  const constant = (confusion: Confusion): Confusion => {
    const { actual } = margins(confusion);
    return actual.flatMap((count) => actual.map((_, called) => (called === k ? count : 0)));
  };
  return new Map([...card].map(([day, confusion]) => [day, constant(confusion)]));
}

export function estimateAccuracy(card: Scorecard, options?: BootstrapOptions): Estimate {
  return bootstrap([...card.values()], accuracy, { range: [0, 1], ...options });
}

export function estimateMcc(card: Scorecard, options?: BootstrapOptions): Estimate {
  return bootstrap([...card.values()], mcc, { range: [-1, 1], ...options });
}

/** The accuracy of `a` less that of `b`. Both see the same resampled days, so the luck that they share cancels. */
export function accuracyDifference(a: Scorecard, b: Scorecard, options?: BootstrapOptions): Estimate {
  const counts = (confusion: Confusion = []): number[] => [sum(margins(confusion).right), sum(confusion)];
  return bootstrap(
    allDays([a, b]).map((day) => [...counts(a.get(day)), ...counts(b.get(day))]),
    ([rightA, samplesA, rightB, samplesB]) => rightA / samplesA - rightB / samplesB,
    { range: [-1, 1], ...options },
  );
}
