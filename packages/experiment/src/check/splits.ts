import type { Day } from '@openbell/market';
import type { Period, Split } from '@openbell/samples';
import type { Samples } from '../data/load';

/** One split's stocks and days with news. */
export interface SplitSummary {
  readonly split: Split;
  readonly from: Day;
  readonly to: Day;
  readonly days: number;
  readonly withNews: number;
  /** How many of those have a label. */
  readonly labelled: number;
  /** Those by class. */
  readonly classes: Readonly<Record<string, number>>;
}

export function summariseSplits({ data, periods, rows, task }: Samples): SplitSummary[] {
  return (Object.entries(periods) as [Split, Period][]).map(([split, { from, to }]) => {
    const counts = task.classes.map(() => 0);
    let withNews = 0;
    for (const row of rows) {
      if (row.split !== split || row.sample.news === 0) continue;
      withNews++;
      if (row.label !== undefined) counts[row.label]++;
    }
    return {
      split,
      from,
      to,
      days: data.prices.days.filter((day) => from <= day && day <= to).length,
      withNews,
      labelled: counts.reduce((sum, count) => sum + count),
      classes: Object.fromEntries(task.classes.map((label, k) => [label, counts[k]])),
    };
  });
}
