import type { Comparison } from '@openbell/experiment';
import { count, fixed, percent, range, table } from './text';

export function showComparison({ verdict, split, baseline, rows, folder, report }: Comparison): string[] {
  const points = (share: number): string => `${share >= 0 ? '+' : ''}${fixed(100 * share, 1)}`;
  const header = [split, 'seeds', 'samples', 'accuracy', 'spread', '95% interval', 'MCC', `points over ${baseline}`];
  const lines = rows.map((row) => [
    row.averaged ? `${row.model}, seeds averaged` : row.model,
    ...[count(row.seeds), count(row.samples), percent(row.accuracy), percent(row.spread), range(row.interval)],
    fixed(row.mcc),
    `${points(row.overBaseline.value)} (${row.overBaseline.interval.map(points).join(' to ')})`,
  ]);
  return [verdict, ...table([header, ...lines]), `Runs: ${folder}`, `Report: ${report}`];
}
