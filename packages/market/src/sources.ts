import type { Paths, SourceAccount } from '@openbell/tables';
import type { Market } from './formats';
import type { SuspectedSplit } from './prices/series';
import type { Day } from './types';

/** What `data.columns` can map. Case, spaces and underscores do not matter, so `adj close` is `adjClose`. */
export const COLUMN_ROLES = [
  ...['time', 'clock', 'codes', 'headline', 'body', 'story', 'language'],
  ...['date', 'code', 'open', 'close', 'high', 'low', 'volume', 'adjClose', 'factor', 'preClose'],
  ...['name', 'aliases', 'from', 'to'],
] as const;

/** Prices from another market. */
export interface ContextSource {
  readonly prices: Paths;
  readonly market: Market;
}

/** Where the data is, and what its files leave open: the config's `data` section, with its paths resolved. */
export interface Sources {
  readonly news: Paths;
  readonly prices: Paths;
  readonly universe?: Paths;
  readonly index?: Paths;
  /** Each stock or index in these files is one series. */
  readonly context?: readonly ContextSource[];
  readonly correlation?: string;
  /** Keeps news that has a keyword of these topics; `paper` is all in the lexicon. To leave one out, list the rest. */
  readonly topics?: 'paper' | readonly string[];
  /** A table of `topic, keyword` in place of the market's own. */
  readonly lexicon?: string;
  /** For news times that name no zone. */
  readonly timezone?: string;
  /** From a role in `COLUMN_ROLES` to the column that has it, or to several names where files differ. */
  readonly columns?: Readonly<Record<string, string | readonly string[]>>;
  /** The order of a date such as 03/04/2021: `DD/MM/YYYY`, `MM/DD/YYYY` or `YY/MM/DD`. */
  readonly dateFormat?: string;
  readonly encoding?: string;
  /** The language to keep where rows state theirs. Reuters formats keep `en` unless told otherwise. */
  readonly language?: string;
  /** Days on which the exchanges are shut, beyond those that they know. */
  readonly holidays?: readonly Day[];
  /** The first and last day of news and prices to keep. Files named for a day outside them are not opened. */
  readonly from?: Day;
  readonly to?: Day;
  /** A later first day for the news alone. */
  readonly newsFrom?: Day;
}

/** What became of every row, and what the data itself cannot show. */
export interface MarketAccount {
  /** `news` and `prices`, then those of `universe`, `index`, `context` and `correlation` that were given. */
  readonly sources: readonly SourceAccount[];
  /** How many of the news items had a date alone, and so stand at the end of their day. */
  readonly dateOnly: number;
  readonly splits: readonly SuspectedSplit[];
}
