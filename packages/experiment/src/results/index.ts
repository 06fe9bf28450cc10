export { writeComparison } from './comparison';
export { rewriteReport } from './report-files';
export { writeResults } from './run';
export { writeSweep } from './sweep';
export type { ComparedRun, ComparisonResults, Fold, Metrics, Predicted, RunResults, TaskKind } from './types';
