import { count, percent } from '../format';
import { html } from '../html';
import { notes, type Section, table } from '../layout';
import type { Search } from '../types';

export function searchSection({ tried, folds, failed }: Search): Section {
  return {
    title: 'Settings',
    lead: html`${count(tried)} ${tried === 1 ? 'setting was' : 'settings were'} tried. Each fold chose on its own
    validation period alone. The best of many validation figures is too hopeful: go by the test figures.`,
    body: [
      table(folds, [
        { title: 'Fold', kind: 'name', cell: ({ from, to }) => `${from} to ${to}` },
        { title: 'Chose', kind: 'text', cell: ({ settings }) => html`<code>${settings}</code>` },
        { title: 'Validation', cell: ({ validationAccuracy }) => percent(validationAccuracy) },
        { title: 'Test', cell: ({ accuracy }) => percent(accuracy) },
        { title: 'Test samples', cell: ({ samples }) => count(samples) },
      ]),
      notes(failed.map(({ job, error }) => `The job ${job} failed, and could not be chosen: ${error}`)),
    ],
  };
}
