import type { Series } from './types';

/** A price of one day. */
export type Bell = 'open' | 'close';

/**
 * The return from a price of day `t − 1` to a price of day `t`, where `t` is a position in `Prices.days`.
 * It is NaN when the stock did not trade on either day, or the step is taken for a split: no gap is bridged.
 */
export function stepReturn(series: Series, t: number, from: Bell, to: Bell): number {
  return series.jump[t] ? NaN : series[to][t] / series[from][t - 1] - 1;
}
