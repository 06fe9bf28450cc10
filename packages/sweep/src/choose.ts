import { join } from 'node:path';
import { type Job, readMetrics, type SweepConfig, writeCsv } from '@openbell/experiment';
import type { SweepJob, Trial } from './plan';

/** A setting whose every seed has finished in one fold. */
export interface Candidate {
  readonly fold: number;
  readonly trial: Trial;
  readonly runs: readonly string[];
  /** The mean over its seeds of the validation figure that `sweep.select` names. */
  readonly figure: number;
}

/** The settings that can be chosen, in the order of the jobs. No test figure is looked at. */
export async function listCandidates(
  finished: readonly (SweepJob & Job)[],
  { seeds, select }: SweepConfig,
): Promise<Candidate[]> {
  const groups = new Map<string, Candidate>();
  for (const { fold, trial, folder } of finished) {
    const key = `${fold} ${trial.name}`;
    const { runs = [], figure = 0 } = groups.get(key) ?? {};
    const { validation } = await readMetrics(folder);
    groups.set(key, { fold, trial, runs: [...runs, folder], figure: figure + validation[select] / seeds });
  }
  return [...groups.values()].filter(({ runs }) => runs.length === seeds);
}

/** The best of one fold's candidates. Of equals the first wins, and one without a figure loses to any other. */
export function bestOf(candidates: readonly Candidate[], select: SweepConfig['select']): Candidate | undefined {
  const merit = ({ figure }: Candidate): number =>
    Number.isNaN(figure) ? -Infinity : select === 'logLoss' ? -figure : figure;
  return candidates.reduce<Candidate | undefined>(
    (best, next) => (best && merit(best) >= merit(next) ? best : next),
    undefined,
  );
}

/** search.csv: what each fold had to choose from. */
export function writeSearch(
  folder: string,
  candidates: readonly Candidate[],
  chosen: readonly Candidate[],
  select: SweepConfig['select'],
): Promise<void> {
  const keys = Object.keys(candidates[0].trial.settings);
  const rows = candidates.map((candidate) => {
    const { fold, trial, figure } = candidate;
    const values = keys.map((key) => trial.settings[key] as string | number | boolean);
    return [fold + 1, ...values, figure, chosen.includes(candidate), `fold-${fold + 1}/${trial.name}`];
  });
  return writeCsv(join(folder, 'search.csv'), ['fold', ...keys, `validation_${select}`, 'chosen', 'folder'], rows);
}
