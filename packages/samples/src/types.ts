import type { Code, Day, NewsItem } from '@openbell/market';

export type Label = 'down' | 'preserve' | 'up';
export type Split = 'train' | 'validation' | 'test';

/** One stock on one morning. */
export interface Sample {
  readonly day: Day;
  readonly code: Code;
  /** How many distinct stories of its own the stock has in the window. */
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
