export { InputError } from '@openbell/market';
export { buildDataset, labelled, requireLabels } from './dataset';
export { buildLexicon, type LexiconOptions, restoreLexicon, saveLexicon, WORD2VEC_METHOD } from './lexicon/build';
export { Cache, keyOf } from './lexicon/cache';
export { type WordCoverage, wordCoverage } from './lexicon/coverage';
export type { ReadingOptions } from './lexicon/reading';
export type { EpochRecord, Explanation, Model, RunContext, Snapshot, Training } from './model';
export { INDEX, isIndex, openToClose } from './moves';
export { type OvernightFitted, type OvernightOptions, type OvernightTask, overnightTask } from './overnight';
export { coveredDays, resolvePeriods } from './periods';
export { stocknetTask } from './stocknet';
export { type TrendFitted, type TrendOptions, type TrendTask, trendTask } from './trend';
export type {
  Corpus,
  Dataset,
  Fitted,
  Label,
  Labelled,
  Lexicon,
  Night,
  OvernightSample,
  Period,
  Periods,
  Row,
  Sample,
  Split,
  SplitOptions,
  StockGraph,
  Task,
  TrendSample,
} from './types';
export { inUniverse } from './stocks';
