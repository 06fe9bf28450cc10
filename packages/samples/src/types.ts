import type { Code, Day, Exchange, Instant, MarketData, NewsItem } from '@openbell/market';

export type Label = 'down' | 'preserve' | 'up';
export type Split = 'train' | 'validation' | 'test';

/** One stock on one morning. */
export interface Sample {
  readonly day: Day;
  readonly code: Code;
  /** How many stories of its own the stock has in the window. A story counts once in a night or in a day's corpus. */
  readonly news: number;
  /** One number for each context series, shared by the samples of a day. */
  readonly context: Float32Array;
}

export interface Labelled<S extends Sample> {
  readonly sample: S;
  /** A position in the task's classes. */
  readonly label: number;
}

/** The stories of one stock on one day, oldest first. */
export type Corpus = readonly NewsItem[];

/** A sample of HAN's task. Its window is `corpora[start]` to `corpora[start + days − 1]`, oldest first. */
export interface TrendSample extends Sample {
  /** Shared by the stock's samples, as is each corpus, so a model may cache by identity. */
  readonly corpora: readonly Corpus[];
  readonly start: number;
}

/** One morning's market. */
export interface Night {
  readonly day: Day;
  /** That morning's stocks, in order. Nights with the same stocks share the array. */
  readonly codes: readonly Code[];
  /** The latest headlines of each stock that has any, by its position in `codes`. */
  readonly headlines: ReadonlyMap<number, Corpus>;
}

/** A sample of LSTM-RGCN's task. */
export interface OvernightSample extends Sample {
  readonly night: Night;
  /** The stock's position in `night.codes`. The index comes after the stocks, at `night.codes.length`. */
  readonly node: number;
}

/** The stocks seen in training, and how they moved together. */
export interface StockGraph {
  readonly codes: readonly Code[];
  /** For the positive and then the negative relation, each undirected edge once, as positions in `codes`. */
  readonly relations: readonly (readonly (readonly [number, number])[])[];
}

/** The words that a run knows, and news as a model reads it. */
export interface Lexicon {
  readonly words: readonly string[];
  readonly dim: number;
  /** `[word, feature]`, row by row. */
  readonly vectors: Float32Array;
  /** The known words of an item's headline, as positions in `words`. It may be empty. */
  tokens(item: NewsItem): Int32Array;
  /** The mean vector of the known words of an item's headline and body, or zeros. Do not write to it. */
  vector(item: NewsItem): Float32Array;
}

/** Trading days from the first to the last, both included. */
export interface Period {
  readonly from: Day;
  readonly to: Day;
}

/** Where the splits begin. What is left out follows from shares of 70/15/15. */
export interface SplitOptions {
  /** The first day of training. */
  readonly start?: Day;
  /** The first day of validation. */
  readonly validation?: Day;
  /** The first day of test, or `none` to keep no days back. */
  readonly test?: Day | 'none';
  /** The last day of all. */
  readonly end?: Day;
}

export interface Periods {
  readonly train: Period;
  readonly validation: Period;
  readonly test?: Period;
}

/** What every task learns from the training period. It is plain JSON, to be saved with the run. */
export interface Fitted {
  /** The stocks seen in training. */
  readonly codes: readonly Code[];
  /** The σ of each context series. */
  readonly contextSigma: readonly number[];
}

/** What to predict, from what, and by when. */
export interface Task<S extends Sample, F extends Fitted> {
  readonly classes: readonly Label[];
  /** How many sessions before a day `samples` reads. Files cut to that many give the same samples. */
  readonly history: number;
  /** How many sessions after a sample's day the last price of its move lies. */
  readonly horizon: number;
  /** The split that the task's protocol prescribes. */
  readonly split?: SplitOptions;
  /** A sample of `day` sees only news published strictly before this moment. */
  cutoff(exchange: Exchange, day: Day): Instant;
  /** Learns from the mornings from `from` on. `training` ends with the training period. */
  fit(training: MarketData, from: Day): F;
  /**
   * The samples of `day`, or of every session from `day` to `lastDay`, by day and then by code.
   * They rest on earlier prices alone, so a single day needs no price yet.
   */
  samples(known: MarketData, fitted: F, day: Day, lastDay?: Day): S[];
  /** The return that the sample is to call, or NaN where the prices give none. */
  move(sample: S, data: MarketData): number;
  /** The class of a move, as a position in `classes`. */
  label(sample: S, move: number, fitted: F): number | undefined;
}

/** A sample and what came of it. */
export interface Row<S extends Sample> {
  readonly sample: S;
  readonly split: Split;
  /** NaN where the prices give none, or it would take a price from a later split. */
  readonly move: number;
  /** A position in the task's classes. */
  readonly label: number | undefined;
}

/** A market as one task sees it. */
export interface Dataset<S extends Sample, F extends Fitted> {
  readonly periods: Periods;
  readonly fitted: F;
  /** All samples, with or without a label, by day and then by code. */
  readonly rows: readonly Row<S>[];
  /** The only news that a lexicon may be built from. */
  readonly trainingNews: readonly NewsItem[];
}
