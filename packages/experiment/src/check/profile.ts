import { type Code, type Day, endOfDay, dayOf, hourOf, type MarketData } from '@openbell/market';
import type { StockGraph } from '@openbell/samples';
import type { Samples } from '../data/load';

/** When in the day the news appears. A wrong time zone shows as a peak in the night. */
export interface NewsHours {
  readonly timezone: string;
  /** Items in each hour of the exchange's clock, from midnight. */
  readonly counts: readonly number[];
  /** Items with a date alone, which are in no hour. */
  readonly dateOnly: number;
  /** The exchange's hours on the last day of the data, as `HH:MM`. */
  readonly open: string;
  readonly close: string;
}

export interface StockCoverage {
  readonly code: Code;
  readonly name?: string;
  readonly news: number;
  /** Labelled samples with news. */
  readonly labelled: number;
  /** Days with a closing price, and the first and last of them. */
  readonly days: number;
  readonly first?: Day;
  readonly last?: Day;
}

export interface GraphSummary {
  readonly stocks: number;
  /** The edges of each relation. */
  readonly positive: number;
  readonly negative: number;
  readonly isolated: number;
  readonly degree: { readonly mean: number; readonly median: number; readonly max: number };
}

export function newsHours({ exchange, news, prices }: MarketData): NewsHours {
  const { timezone } = exchange;
  const counts = new Array<number>(24).fill(0);
  let dateOnly = 0;
  for (const { time } of news) {
    if (time === endOfDay(dayOf(time, timezone), timezone)) dateOnly++;
    else counts[hourOf(time, timezone)]++;
  }
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: timezone, timeStyle: 'short' });
  const { open, close } = exchange.session(prices.days[prices.days.length - 1]);
  return { timezone, counts, dateOnly, open: clock.format(open), close: clock.format(close) };
}

const countIn = (counts: Map<Code, number>, code: Code): unknown => counts.set(code, (counts.get(code) ?? 0) + 1);

/** Every stock of the universe, or else of the prices, with the most news first. */
export function stockCoverage({ data: { news, prices, universe }, rows }: Samples): StockCoverage[] {
  const items = new Map<Code, number>();
  const labelled = new Map<Code, number>();
  for (const { codes } of news) for (const code of codes) countIn(items, code);
  for (const { sample, label } of rows) if (sample.news > 0 && label !== undefined) countIn(labelled, sample.code);
  const coverage = [...(universe ?? prices.series).keys()].map((code) => {
    const traded = prices.days.filter((_, t) => (prices.series.get(code)?.close[t] ?? 0) > 0);
    const counts = { news: items.get(code) ?? 0, labelled: labelled.get(code) ?? 0, days: traded.length };
    return { code, name: universe?.get(code)?.name, ...counts, first: traded[0], last: traded.at(-1) };
  });
  return coverage.sort((a, b) => b.news - a.news);
}

export function summariseGraph({ codes, relations }: StockGraph): GraphSummary {
  const degrees = new Uint32Array(codes.length);
  for (const edges of relations) for (const edge of edges) for (const node of edge) degrees[node]++;
  degrees.sort();
  const [positive, negative] = relations.map((edges) => edges.length);
  return {
    stocks: codes.length,
    positive,
    negative,
    isolated: degrees.filter((degree) => degree === 0).length,
    degree: {
      mean: (2 * (positive + negative)) / codes.length,
      median: degrees[codes.length >> 1],
      max: degrees[codes.length - 1],
    },
  };
}
