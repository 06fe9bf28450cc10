import type { FinishedSweep, RunResults } from './types';

/** Joins the folds' test predictions, and writes them with one evaluation, one backtest and one report. */
export async function writeSweep(folder: string, sweep: FinishedSweep): Promise<RunResults> {
  throw new Error(`Not written yet: ${folder} ${sweep.tried}`);
}
