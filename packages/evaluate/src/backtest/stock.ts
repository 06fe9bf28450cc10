import type { Code, Series } from '@openbell/market';

export interface Stock {
  readonly code: Code;
  readonly series: Series;
  /** The first day, as a position in `Prices.days`, on which it is gone for good; `Infinity` if it never is. */
  readonly delisted: number;
}

/** Prices that stop fewer days than this before the files end are a suspension, or a file fetched earlier. */
const DELISTED_AFTER = 5;

export function stockOf(code: Code, series: Series): Stock {
  const end = series.close.findLastIndex((close) => close > 0) + 1;
  return { code, series, delisted: series.close.length - end >= DELISTED_AFTER ? end : Infinity };
}

export const canBuy = ({ series }: Stock, t: number): boolean => series.open[t] > 0 && series.openLimit[t] !== 1;
export const canSell = ({ series }: Stock, t: number): boolean => series.open[t] > 0 && series.openLimit[t] !== -1;
