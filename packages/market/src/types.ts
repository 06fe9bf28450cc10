/** A calendar date in the exchange's zone, written `YYYY-MM-DD`, so that dates sort as text. */
export type Day = string;
/** Milliseconds since 1970-01-01T00:00:00Z. */
export type Instant = number;
/** A stock's code in its one spelling: `7203.T`, `600000.SH`, `AAPL`. */
export type Code = string;

/** The rules of one market. */
export interface Exchange {
  readonly name: string;
  /** An IANA zone. */
  readonly timezone: string;
  /** Trading hours in a day, which turn a daily σ into an hourly one. */
  readonly hours: number;
  /** `open` is the moment the opening price is fixed: 09:25 in China. */
  session(day: Day): { open: Instant; close: Instant };
  /** The one spelling of a code, or `undefined` for text that is no stock of this market. */
  code(raw: string): Code | undefined;
  /** The daily price limit as a fraction, where one is known. */
  limit(code: Code, day: Day): number | undefined;
  /** How many of a new listing's first trading days are free of that limit. */
  unlimitedDays?(code: Code, listed: Day): number;
  /** The limit of a stock under special treatment (ST), where it differs. */
  specialLimit?(code: Code, day: Day): number | undefined;
  /** The smallest step in price, to which a limit price is rounded. */
  readonly tick?: number;
  /** Without it, every weekday is taken for a trading day. */
  readonly holidays?: Holidays;
}

/** The weekdays on which an exchange is shut. The list is complete from `first` to `last`. */
export interface Holidays {
  readonly first: Day;
  readonly last: Day;
  has(day: Day): boolean;
}

/** One version of one story, dated when that version appeared. */
export interface NewsItem {
  /** News with a date alone has the last millisecond of that day. */
  readonly time: Instant;
  readonly codes: readonly Code[];
  readonly headline: string;
  readonly body?: string;
  /** Shared by the alerts, updates, repeats and reposts of one story. */
  readonly story: string;
  /** From `time` on, the story is withdrawn. */
  readonly deleted?: boolean;
}

/** One stock's adjusted prices, aligned with `Prices.days`. */
export interface Series {
  /** NaN on a day that the stock did not trade. */
  readonly open: Float64Array;
  readonly close: Float64Array;
  /** 1 where the step from the last traded close to this day is taken for an unadjusted split. */
  readonly jump: Uint8Array;
  /** 1 where the stock opened at its upper limit, −1 at its lower limit. */
  readonly openLimit: Int8Array;
}

export interface Prices {
  /** The trading days, oldest first. */
  readonly days: readonly Day[];
  /** In the order of the codes. */
  readonly series: ReadonlyMap<Code, Series>;
}

/** A stock of the universe. */
export interface Member {
  readonly name?: string;
  /** The spells in which it belongs, ends included. An end left out is open. */
  readonly spells: readonly { from?: Day; to?: Day }[];
}

/** Closes from another market, on that market's own days. */
export interface ContextSeries {
  readonly name: string;
  readonly exchange: Exchange;
  readonly days: readonly Day[];
  readonly series: Series;
}

/** A correlation matrix that the user brought, row by row. */
export interface CorrelationMatrix {
  readonly codes: readonly Code[];
  readonly values: Float64Array;
}

/** All that the files say about one market. */
export interface MarketData {
  readonly exchange: Exchange;
  /** Oldest first, in an order that does not depend on the order of rows or files. */
  readonly news: readonly NewsItem[];
  /** The first and last time in the news files, before any topic or universe filter. Without it, go by `news`. */
  readonly newsSpan?: { readonly first: Instant; readonly last: Instant };
  readonly prices: Prices;
  /** Without it, every stock with prices belongs. */
  readonly universe?: ReadonlyMap<Code, Member>;
  /** Aligned with `prices.days`. */
  readonly index?: Series;
  readonly context: readonly ContextSeries[];
  readonly correlation?: CorrelationMatrix;
}
