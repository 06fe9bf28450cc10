import { barChart } from '../charts';
import { count, percent } from '../format';
import { type Content, html, languageOf } from '../html';
import { notes, panel, type Section, table } from '../layout';
import type { DataAccount, QuietSpells } from '../types';

export function quietSection({ coverage, bins }: QuietSpells): Section {
  return {
    title: 'Spells without news',
    lead: `A stock has new stories on ${percent(coverage)} of its trading days. These are the gaps between them.`,
    body:
      bins.some(({ spells }) => spells > 0) &&
      barChart('Spells by length', {
        axis: 'Trading days in a row without news',
        x: bins.map(({ days }) => days),
        name: 'spells',
        values: bins.map(({ spells }) => spells),
      }),
  };
}

function tallies(caption: string, { sources }: DataAccount, kind: 'dropped' | 'notes'): Content {
  const rows = sources.flatMap((account) => account[kind].map((tally) => ({ source: account.source, ...tally })));
  return (
    rows.length > 0 &&
    panel(
      caption,
      table(rows, [
        { title: 'Source', kind: 'name', cell: ({ source }) => source },
        {
          title: 'Reason, and an example',
          kind: 'text',
          cell: ({ reason, example }) => html`${reason}<small lang="${languageOf(example)}">${example}</small>`,
        },
        { title: 'Count', cell: (row) => count(row.count) },
      ]),
    )
  );
}

export function dataSection(account: DataAccount): Section {
  return {
    title: 'Data',
    lead: 'Every row that was read was either kept or dropped for a reason.',
    body: [
      account.sources.length > 0 &&
        table(account.sources, [
          { title: 'Source', kind: 'name', cell: ({ source }) => source },
          { title: 'Rows read', cell: ({ read }) => count(read) },
          { title: 'Kept', cell: ({ kept }) => count(kept) },
          { title: 'Dropped', cell: ({ read, kept }) => count(read - kept) },
        ]),
      tallies('What was dropped', account, 'dropped'),
      tallies('Worth knowing', account, 'notes'),
      notes(account.notes),
    ],
  };
}
