export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The sample standard deviation, with n − 1 below the line. NaN for fewer than two values. */
export function standardDeviation(values: readonly number[]): number {
  if (values.length < 2) return NaN;
  // Measured from the first value, equal values give exactly 0.
  const offsets = values.map((value) => value - values[0]);
  const centre = mean(offsets);
  return Math.sqrt(sum(offsets.map((offset) => (offset - centre) ** 2)) / (values.length - 1));
}

/** The quantile of sorted values, between neighbours in a straight line. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const position = share * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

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
