import type { Sample } from '@openbell/samples';
import type { FinishedRun, RunResults } from './types';

/**
 * Evaluates a run and writes predictions.csv, the backtest's files, report.html and, last of all, metrics.json.
 * A run inside a comparison or a sweep passes `report: false`; `rewriteReport` can write its page later.
 */
export async function writeResults<S extends Sample>(
  folder: string,
  run: FinishedRun<S>,
  { report = true }: { report?: boolean } = {},
): Promise<RunResults> {
  throw new Error(`Not written yet: ${folder} ${run.model} ${report}`);
}
