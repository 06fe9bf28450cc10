export type { EpochRecord, Explanation, Model, RunContext, Snapshot, Training } from './model';
export type {
  Corpus,
  Label,
  Labelled,
  Lexicon,
  Night,
  OvernightSample,
  Sample,
  Split,
  StockGraph,
  TrendSample,
} from './types';
