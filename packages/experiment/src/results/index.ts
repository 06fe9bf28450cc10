export { writeComparison } from './comparison';
export { rewriteReport } from './rewrite';
export { writeResults } from './run';
export { writeSweep } from './sweep';
export type {
  ComparedRun,
  ComparisonResults,
  ComparisonRow,
  FinishedRun,
  FinishedSweep,
  Fold,
  Metrics,
  Outcome,
  Predicted,
  RunResults,
  SplitMetrics,
  TaskKind,
  TradingOptions,
} from './types';
