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
