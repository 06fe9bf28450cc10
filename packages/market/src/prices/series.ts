import type { Code, Day, Exchange, Series } from '../types';

/** One stock's prices on one day, as a file gives them. A missing price is NaN. */
export interface Quote {
  readonly open: number;
  readonly close: number;
  /** What turns this day's prices into adjusted ones. */
  readonly factor?: number;
  /** The last close as the exchange restated it for this day's splits and dividends. */
  readonly previousClose?: number;
  /** What this day's split multiplies earlier prices by: 0.5 for two shares from one. */
  readonly step?: number;
  /** The stock is under special treatment (ST). */
  readonly special?: boolean;
}

/** A step that is taken for an unadjusted split, and so gives no return. */
export interface SuspectedSplit {
  readonly code: Code;
  readonly day: Day;
  /** From the last traded close. */
  readonly move: number;
}

/** The largest believable step where the exchange sets no limit. */
const UNKNOWN_LIMIT = 0.4;
/** Room for the rounding in a vendor's adjusted prices, whose tick is no longer the exchange's. */
const ROUNDING = 0.001;

/** Whether a quote has the prices of a day with trades. */
export const isTraded = (quote: Quote | undefined): quote is Quote =>
  quote !== undefined && quote.close > 0 && Number.isFinite(quote.close);

/**
 * Adjusts one stock's quotes, which are aligned with `days`, and marks jumps and limit opens.
 * It goes forward in time, so that what it says of a day depends on no later price.
 */
export function buildSeries(
  exchange: Exchange,
  code: Code,
  days: readonly Day[],
  quotes: readonly (Quote | undefined)[],
): { series: Series; splits: SuspectedSplit[] } {
  const series = {
    open: new Float64Array(days.length).fill(NaN),
    close: new Float64Array(days.length).fill(NaN),
    jump: new Uint8Array(days.length),
    openLimit: new Int8Array(days.length),
  };
  const splits: SuspectedSplit[] = [];
  let last: { t: number; close: number } | undefined;
  let limitedFrom = 0;
  let factor = 1;

  days.forEach((day, t) => {
    const quote = quotes[t];
    if (!isTraded(quote)) {
      factor /= quote?.step ?? 1;
      return;
    }
    factor = nextFactor(factor, quote, last?.t === t - 1 ? quotes[t - 1]?.close : undefined, last?.close);
    if (quote.open > 0) series.open[t] = quote.open * factor;
    series.close[t] = quote.close * factor;

    // A stock that starts after the other stocks is taken for a new listing.
    if (!last && t > 0) limitedFrom = t + (exchange.unlimitedDays?.(code, day) ?? 0);
    if (last) {
      const limit = t < limitedFrom ? undefined : exchange.limit(code, day);
      const base = last.close / factor;
      const tick = (exchange.tick ?? 0) / base;
      const [toOpen, toClose] = [quote.open / base - 1, quote.close / base - 1];
      const move = Math.abs(toOpen) > Math.abs(toClose) && quote.open > 0 ? toOpen : toClose;
      // Over a gap the limit is no guide: the file may lack days, and a resumption can be free of it.
      const bound = limit === undefined || last.t < t - 1 ? UNKNOWN_LIMIT : limit + 1.5 * tick + ROUNDING;
      if (Math.abs(move) > bound) {
        series.jump[t] = 1;
        splits.push({ code, day, move });
      } else if (limit !== undefined && quote.open > 0) {
        const own = (quote.special ? exchange.specialLimit?.(code, day) : undefined) ?? limit;
        if (Math.abs(toOpen) >= own - tick / 2 - ROUNDING / 10) series.openLimit[t] = Math.sign(toOpen);
      }
    }
    last = { t, close: series.close[t] };
  });
  return { series, splits };
}

/** The day's own factor if it has one, else the last one carried over any split or dividend that the quote shows. */
function nextFactor(factor: number, quote: Quote, yesterday?: number, lastAdjusted?: number): number {
  if (quote.factor) return quote.factor;
  if (quote.previousClose && yesterday && lastAdjusted) return lastAdjusted / quote.previousClose;
  return factor / (quote.step ?? 1);
}
