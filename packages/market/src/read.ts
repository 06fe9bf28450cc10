import type { Market } from './formats';
import type { MarketAccount, Sources } from './sources';
import type { MarketData } from './types';

/** Reads a market's files, and accounts for every row. */
export async function readMarket(
  market: Market,
  sources: Sources,
): Promise<{ data: MarketData; account: MarketAccount }> {
  throw new Error(`Reading ${String(sources.news)} for ${market.exchange.name} is not written yet.`);
}
