import type { Code, Day, Exchange, Prices, Series } from '../types';
import { buildSeries, type Quote } from './series';

/** One stock's prices on one day. */
export interface Bar extends Quote {
  readonly code: Code;
  readonly day: Day;
  /** A bar with no volume is a filler, not a trade. */
  readonly volume?: number;
}

/**
 * `Prices` from bars in any order, under the rules that files are read by.
 * The trading days are those of the bars, unless `days` gives them, as for an index.
 */
export function buildPrices(exchange: Exchange, bars: Iterable<Bar>, days?: readonly Day[]): Prices {
  const byCode = new Map<Code, Map<Day, Bar>>();
  const seen = new Set<Day>();
  for (const bar of bars) {
    const own = byCode.get(bar.code) ?? new Map<Day, Bar>();
    byCode.set(bar.code, own);
    seen.add(bar.day);
    if (bar.volume !== 0) own.set(bar.day, bar);
  }
  const calendar = days ?? [...seen].sort();
  const series = new Map<Code, Series>();
  for (const code of [...byCode.keys()].sort()) {
    const quotes = calendar.map((day) => byCode.get(code)?.get(day));
    series.set(code, buildSeries(exchange, code, calendar, quotes).series);
  }
  return { days: calendar, series };
}
