import { sum } from '@openbell/market';

/** Counts of samples, `[actual, predicted]` row by row. */
export type Confusion = readonly number[];

/** For each class: how often it was called rightly, how often it happened, and how often it was called. */
export function margins(confusion: Confusion): { right: number[]; actual: number[]; predicted: number[] } {
  const classes = Math.sqrt(confusion.length);
  const [right, actual, predicted] = [0, 1, 2].map(() => new Array<number>(classes).fill(0));
  confusion.forEach((count, cell) => {
    const [row, column] = [Math.floor(cell / classes), cell % classes];
    actual[row] += count;
    predicted[column] += count;
    if (row === column) right[row] = count;
  });
  return { right, actual, predicted };
}

/** The share of samples called rightly. */
export function accuracy(confusion: Confusion): number {
  return sum(margins(confusion).right) / sum(confusion);
}

/** Matthews' correlation, in Gorodkin's form for any number of classes. A constant call has 0. */
export function mcc(confusion: Confusion): number {
  const { right, actual, predicted } = margins(confusion);
  const total = sum(actual);
  const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]));
  const spread = (counts: number[]): number => sum(counts) ** 2 - dot(counts, counts);
  const scale = Math.sqrt(spread(actual) * spread(predicted));
  return scale > 0 ? (sum(right) * total - dot(actual, predicted)) / scale : 0;
}

/** The mean F1 of the classes that happened or were called. */
export function macroF1(confusion: Confusion): number {
  const { right, actual, predicted } = margins(confusion);
  const scores = right.map((count, k) => (2 * count) / (actual[k] + predicted[k])).filter(Number.isFinite);
  return sum(scores) / scores.length;
}
