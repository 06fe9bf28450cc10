import type { Exchange } from './types';

/** An exchange, and the files that its users have. */
export interface Market {
  readonly exchange: Exchange;
  /** The legacy encoding that a file may be in, besides UTF-8 and UTF-16. */
  readonly encoding?: string;
  /** The path of its table of topic keywords. */
  readonly lexicon?: string;
}
