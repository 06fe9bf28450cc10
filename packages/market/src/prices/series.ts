import type { Code, Day, Exchange, Series } from '../types';

/** One stock's prices on one day, as a file gives them. What it does not give is NaN or left out. */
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

/** The last day with a trade. */
interface Traded {
  readonly t: number;
  readonly quote: Quote;
  /** What its prices were multiplied by. */
  readonly factor: number;
}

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
  let last: Traded | undefined;
  let limitedFrom = 0;
  let step = 1;

  for (const [t, day] of days.entries()) {
    const quote = quotes[t];
    step *= quote?.step || 1;
    if (!quote || !(quote.close > 0 && quote.close < Infinity)) continue;
    const factor = last ? nextFactor(last, quote, step) : quote.factor || 1;
    if (quote.open > 0) series.open[t] = quote.open * factor;
    series.close[t] = quote.close * factor;

    if (last) {
      const limit = t < limitedFrom ? undefined : exchange.limit(code, day);
      const base = (last.quote.close * last.factor) / factor;
      const tick = (exchange.tick ?? 0) / base;
      const toOpen = quote.open > 0 ? quote.open / base - 1 : 0;
      const toClose = quote.close / base - 1;
      const move = Math.abs(toOpen) > Math.abs(toClose) ? toOpen : toClose;
      if (Math.abs(move) > largestMove(limit, t - last.t, tick)) {
        series.jump[t] = 1;
        splits.push({ code, day, move });
      } else if (limit !== undefined) {
        const own = (quote.special ? exchange.specialLimit?.(code, day) : undefined) ?? limit;
        if (toOpen && Math.abs(toOpen) >= own - tick / 2 - ROUNDING / 10) series.openLimit[t] = Math.sign(toOpen);
      }
    } else if (t > 0) {
      // A stock that starts after the others is taken for a new listing.
      limitedFrom = t + (exchange.unlimitedDays?.(code, day) ?? 0);
    }
    last = { t, quote, factor };
    step = 1;
  }
  return { series, splits };
}

/** The last factor, carried over any split or dividend that the quotes show. */
function nextFactor(last: Traded, quote: Quote, step: number): number {
  if (quote.factor && last.quote.factor) return quote.factor * (last.factor / last.quote.factor);
  if (quote.previousClose && quote.previousClose > 0) return last.factor * (last.quote.close / quote.previousClose);
  return last.factor / step;
}

/** Over a gap the limit compounds, since the stock may have traded on days that the file lacks. */
function largestMove(limit: number | undefined, days: number, tick: number): number {
  if (limit === undefined) return UNKNOWN_LIMIT;
  return Math.min(UNKNOWN_LIMIT, (1 + limit) ** days - 1 + 1.5 * tick + ROUNDING);
}
