import { mean, standardDeviation, sum } from '@openbell/market';

/** Each value's rank, from 1. Equal values share the mean of their ranks. */
export function ranks(values: readonly number[]): number[] {
  const order = values.map((_, i) => i).sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(values.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    do end++;
    while (end < order.length && values[order[end]] === values[order[first]]);
    for (let i = first; i < end; i++) result[order[i]] = (first + end + 1) / 2;
  }
  return result;
}

/** Pearson's correlation. NaN when either side is constant. */
export function correlation(x: readonly number[], y: readonly number[]): number {
  const scale = standardDeviation(x) * standardDeviation(y);
  if (!(scale > 0)) return NaN;
  const [centreX, centreY] = [mean(x), mean(y)];
  return sum(x.map((value, i) => (value - centreX) * (y[i] - centreY))) / (x.length - 1) / scale;
}

/** The position of the largest value; of equal ones, the first. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}
