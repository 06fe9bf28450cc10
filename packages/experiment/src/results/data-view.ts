import { basename } from 'node:path';
import { describePlace, type MarketAccount, type MarketData, type Tally } from '@openbell/market';
import { type DataAccount, type GraphView, graphView } from '@openbell/report';
import type { StockGraph } from '@openbell/samples';

const MOST_SPLITS = 20;

/** The account of the data. Files go by their names alone, since a report is made to be passed on. */
export function accountView({ sources, dateOnly, splits }: MarketAccount): DataAccount {
  const tallies = (list: readonly Tally[]): DataAccount['sources'][number]['dropped'] =>
    list.map(({ reason, count, example: { file, line, text } }) => ({
      reason,
      count,
      example: describePlace({ file: basename(file), line }) + (text && `: ${text}`),
    }));
  const examples = splits
    .slice(0, MOST_SPLITS)
    .map(({ code, day, move }) => `${code} on ${day} (${(100 * move).toFixed(0)}%)`);
  const notes = [
    dateOnly > 0 && `News with a date alone, counted as published at the end of that day: ${dateOnly} items.`,
    splits.length > 0 &&
      `Jumps taken for unadjusted splits, which give no return and no label (${splits.length}): ` +
        `${examples.join(', ')}${splits.length > MOST_SPLITS ? ', …' : '.'}`,
  ];
  return {
    sources: sources.map(({ source, read, kept, dropped, notes }) => {
      return { source, read, kept, dropped: tallies(dropped), notes: tallies(notes) };
    }),
    notes: notes.filter((note) => note !== false),
  };
}

export function stockGraphView({ codes, relations }: StockGraph, { universe }: MarketData): GraphView {
  const labels = codes.map((code) => `${code} ${universe?.get(code)?.name ?? ''}`.trim());
  return graphView(labels, relations);
}
