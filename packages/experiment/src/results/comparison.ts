import type { ComparedRun, ComparisonResults } from './types';

/**
 * Writes comparison.json and report.html from finished run folders, with the models in the order of `runs`.
 * The verdict is on `main`, which defaults to the model that did best on validation.
 */
export async function writeComparison(
  folder: string,
  runs: readonly ComparedRun[],
  { main }: { main?: string } = {},
): Promise<ComparisonResults> {
  throw new Error(`Not written yet: ${folder} ${runs.length} ${main}`);
}
