import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@openbell/market';

export const FILES = {
  predictions: 'predictions.csv',
  index: 'index-predictions.csv',
  contextOnly: 'context-only-predictions.csv',
  holdings: 'holdings.csv',
  trades: 'trades.csv',
  metrics: 'metrics.json',
  comparison: 'comparison.json',
  stored: 'report.json',
  report: 'report.html',
} as const;

export function damaged(place: string): InputError {
  return new InputError(`${place} is damaged: it is not as the run wrote it. Restore it from a copy, or train again.`);
}

/** The path of a file that finished work has. */
export function finishedFile(folder: string, name: string): string {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  throw new InputError(
    `${folder} has no ${name}. Give the folder of a run, a comparison or a sweep that has finished.`,
  );
}
