import type { Code, Day, MarketData, Series } from '@openbell/market';
import type { Morning } from './calendar';

/** A stock that has not traded for this many sessions is taken to be off the market. */
export const RECENT_SESSIONS = 20;

/** That morning's stocks: those in the universe that traded lately. No price from that day on has a say. */
export function stocksOn({ prices, universe }: MarketData, { day, t }: Morning): Code[] {
  const codes: Code[] = [];
  prices.series.forEach((series, code) => {
    if (tradedLately(series, t) && inUniverse(universe, code, day)) codes.push(code);
  });
  return codes;
}

/** The stocks of any of the mornings, in the order of the prices. */
export function stocksSeen(data: MarketData, mornings: readonly Morning[]): Code[] {
  const seen = new Set<Code>();
  for (const morning of mornings) for (const code of stocksOn(data, morning)) seen.add(code);
  return [...data.prices.series.keys()].filter((code) => seen.has(code));
}

function tradedLately({ close }: Series, t: number): boolean {
  for (let past = t - 1; past >= Math.max(0, t - RECENT_SESSIONS); past--) {
    if (!Number.isNaN(close[past])) return true;
  }
  return false;
}

/** Whether a stock is in the universe on a day. Without a universe, every stock is. */
export function inUniverse(universe: MarketData['universe'], code: Code, day: Day): boolean {
  if (!universe) return true;
  return universe.get(code)?.spells.some(({ from = day, to = day }) => from <= day && day <= to) ?? false;
}
