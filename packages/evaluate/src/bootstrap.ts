import { quantile } from '@openbell/market';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly interval: readonly [number, number];
}

export interface BootstrapOptions {
  /** 2,000 by default. */
  readonly resamples?: number;
  /** Days in a block. By default the cube root of the number of days. */
  readonly block?: number;
  readonly seed?: number;
  /** The values that the figure can take. With too few days to resample, the interval is all of them. */
  readonly range?: readonly [number, number];
}

/** The normal distribution's 97.5% point. */
const Z = 1.959963984540054;

/**
 * Estimates a figure by the circular block bootstrap (Politis and Romano, 1992). Whole days are resampled, since
 * stocks move together, and in runs, since one day resembles the next. The time taken goes by days, not samples.
 *
 * Percentile intervals are too narrow when there are few blocks, so this one is stretched as Student's t
 * stretches a normal interval.
 *
 * @param daily For each day, oldest first, the sums that the figure is made of.
 * @param statistic The figure, from those sums added over days.
 */
export function bootstrap(
  daily: readonly (readonly number[])[],
  statistic: (sums: readonly number[]) => number,
  options: BootstrapOptions = {},
): Estimate {
  const days = daily.length;
  const { resamples = 2000, block = Math.round(Math.cbrt(days)), seed = 1, range = [-Infinity, Infinity] } = options;
  if (days === 0) return { value: NaN, interval: range };

  // Running totals over two laps make any block, even one that wraps around, one subtraction.
  const totals = [daily[0].map(() => 0)];
  for (let t = 0; t < 2 * days; t++) totals.push(totals[t].map((total, i) => total + daily[t % days][i]));
  const value = statistic(totals[days]);
  const blocks = days / block;
  if (blocks < 3) return { value, interval: range };

  const random = mersenne(seed);
  const draws = Array.from({ length: resamples }, () => {
    const sums = [...totals[0]];
    for (let left = days; left > 0; left -= block) {
      const start = uniformInt(random, 0, days - 1);
      const [from, to] = [totals[start], totals[start + Math.min(block, left)]];
      for (let i = 0; i < sums.length; i++) sums[i] += to[i] - from[i];
    }
    return statistic(sums);
  });

  const sorted = new Float64Array(draws.filter(Number.isFinite)).sort();
  const stretch = (studentPoint(blocks - 1) / Z) * Math.sqrt(blocks / (blocks - 1));
  const end = (share: number): number => value + stretch * (quantile(sorted, share) - value);
  return { value, interval: [Math.max(range[0], end(0.025)), Math.min(range[1], end(0.975))] };
}

/** The mean of one number a day, with its interval. */
export function dailyMean(values: readonly number[], options?: BootstrapOptions): Estimate {
  return bootstrap(
    values.map((value) => [value]),
    ([total]) => total / values.length,
    options,
  );
}

/** Student's 97.5% point, by the series of Abramowitz and Stegun 26.7.5: within 1% from two degrees of freedom. */
export function studentPoint(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return terms.reduce((total, term, power) => total + term / freedom ** power, 0);
}
