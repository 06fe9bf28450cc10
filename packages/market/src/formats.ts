import type { Layout } from '@openbell/tables';
import type { Exchange } from './types';

/**
 * A kind of news table. Its roles are `time`, `clock` (a time of day apart from the date), `codes`, `name`,
 * `headline`, `body`, `addition` (one update's text), `story`, `language`, `status` and `product`.
 */
export interface NewsFormat extends Layout {
  /** The zone of its times, where the format fixes it. */
  readonly zone?: string;
  /** The zone of its times unless `data.timezone` gives another. */
  readonly assumedZone?: string;
  /** The language that is kept unless `data.language` gives another. */
  readonly language?: string;
  /**
   * What says which stocks a row is about. By default its codes do, and its text where it has none.
   * `tags`: the codes alone. `query`: the codes if they name a stock, else the text. `folder`, `file`: that one's name.
   */
  readonly subject?: 'tags' | 'query' | 'folder' | 'file';
  /** Whether midnight stands for a time that is not known. By default it does if a file has no other time. */
  readonly midnightIsDate?: boolean;
  /** Matches the `status` of a deletion. */
  readonly deletion?: RegExp;
  /** Matches the `status` of a row whose `addition` goes after the last version's body, and not in its place. */
  readonly appending?: RegExp;
  /** Matches the `product` of a test message. */
  readonly test?: RegExp;
  /** By role, what to take out of a cell before it is used. */
  readonly strip?: Readonly<Record<string, RegExp>>;
}

/**
 * A kind of price table. Its roles are `date`, `code`, `name`, `open`, `close`, `high`, `low`, `volume`, `adjClose`,
 * `factor` (cumulative), `step` (one day's split), `preClose`, `trading` (0 when suspended) and `special` (1 for ST).
 * A table with `factor` and no `close` adjusts the prices in other files.
 */
export interface PriceFormat extends Layout {
  /** What the text above the header says: the groups `code`, `name`, and `subtracted` if it is adjusted that way. */
  readonly title?: RegExp;
}

/** An exchange, and the files that its users have. Its formats are tried in order, before the plain ones. */
export interface Market {
  readonly exchange: Exchange;
  readonly news?: readonly NewsFormat[];
  readonly prices?: readonly PriceFormat[];
  /** Their roles are `code`, `name`, `aliases`, `from`, `to`, and `asOf` for a list of one day's members. */
  readonly universes?: readonly Layout[];
  /** The encodings that a file may be in besides UTF-8 and UTF-16, by chardet's names. */
  readonly encodings?: readonly string[];
  /** Finds codes in news text. It is global, and its whole match goes to `Exchange.code`. */
  readonly codesInText?: RegExp;
  /** Matches what a wire puts before a headline, such as `UPDATE 2-`. */
  readonly prefixes?: RegExp;
  /** The path of its table of topic keywords. */
  readonly lexicon?: string;
}
