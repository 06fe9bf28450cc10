export { writeComparison } from './comparison';
export { rewriteReport } from './files';
export { writeResults } from './run';
export { writeSweep } from './sweep';
export type {
  ComparedRun,
  ComparisonResults,
  ComparisonRow,
  FinishedRun,
  FinishedSweep,
  Fold,
  GroupMetrics,
  Metrics,
  Outcome,
  Predicted,
  RunResults,
  SplitMetrics,
  TaskKind,
  TradingMetrics,
  TradingOptions,
} from './types';
