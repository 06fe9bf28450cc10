import type { Sweep } from '@openbell/sweep';
import { count, fixed, table } from './text';
import { showMetrics } from './training';

export function showSweep({ metrics, tried, folds, folder, report }: Sweep): string[] {
  const rows = folds.map(({ split, settings, validation }, k) => [
    String(k + 1),
    split.test === 'none' ? 'none' : `${split.test} to ${split.end}`,
    fixed(validation, 4),
    Object.entries(settings)
      .map(([key, value]) => `${key}=${String(value)}`)
      .join(' '),
  ]);
  return [
    ...showMetrics(metrics),
    `${count(tried)} ${tried === 1 ? 'setting was' : 'settings were'} tried. Each fold chose on its own validation.`,
    ...table([['fold', 'test days', 'validation', 'chose'], ...rows], [1, 3]),
    `Latest chosen run: ${folds.at(-1)?.runs[0]}`,
    `Runs: ${folder}`,
    `Report: ${report}`,
  ];
}
