import { type Day, InputError, type MarketData, type Series } from '@openbell/market';
import { positionOf } from './calendar';
import { closesBefore } from './context';
import { resolvePeriods } from './periods';
import { newsBetween } from './stories';
import type { Dataset, Fitted, Labelled, Period, Row, Sample, Split, SplitOptions, Task } from './types';

/** Splits a market by date, fits the task on the training period, and gives every sample with what came of it. */
export function buildDataset<S extends Sample, F extends Fitted>(
  task: Task<S, F>,
  data: MarketData,
  split: SplitOptions = {},
): Dataset<S, F> {
  const periods = resolvePeriods(task, data, split);
  const { train, validation, test } = periods;
  const training = trainingData(task, data, train);
  const fitted = task.fit(training, train.from);

  // The last day of a split whose move takes no price from the next split.
  const settled = ({ to }: Period): Day => data.prices.days[positionOf(data.prices, to) - task.horizon];
  const lastTrained = settled(train);
  const lastValidated = test ? settled(validation) : validation.to;

  const rows: Row<S>[] = [];
  const add = (sample: S, split: Split, move = task.move(sample, data)): void => {
    rows.push({ sample, split, move, label: task.label(sample, move, fitted) });
  };
  for (const sample of task.samples(data, fitted, train.from, (test ?? validation).to)) {
    if (sample.day > validation.to) add(sample, 'test');
    else if (sample.day > train.to) add(sample, 'validation', sample.day > lastValidated ? NaN : undefined);
    else if (sample.day <= lastTrained) add(sample, 'train');
  }
  return { periods, fitted, rows, trainingNews: training.news };
}

/** The labelled samples of one split. */
export function labelled<S extends Sample>(rows: readonly Row<S>[], split: Split): (Row<S> & Labelled<S>)[] {
  return rows.filter((row): row is Row<S> & Labelled<S> => row.split === split && row.label !== undefined);
}

/** Refuses a dataset in which a split has no labelled stock with news. */
export function requireLabels({ periods, rows }: Dataset<Sample, Fitted>): void {
  for (const [split, { from, to }] of Object.entries(periods) as [Split, Period][]) {
    const withNews = (row: Row<Sample>): boolean => row.split === split && row.sample.news > 0;
    if (rows.some((row) => withNews(row) && row.label !== undefined)) continue;
    const cause = rows.some(withNews)
      ? 'the stocks with news have no prices on those days, or moved too little. Give more days, or move the split dates.'
      : 'no stock with prices has news before an open. Make sure that the codes in the news match those of the ' +
        'prices and that the time zone is right, or move the split dates.';
    throw new InputError(`No labelled sample in the ${split} split, from ${from} to ${to}: ${cause}`);
  }
}

/** The training period and the history that its first morning reads. Nothing later can reach `fit`. */
function trainingData(task: Task<Sample, Fitted>, data: MarketData, { from, to }: Period): MarketData {
  const { exchange, prices, index, context } = data;
  const first = positionOf(prices, from) - task.history;
  const end = positionOf(prices, to) + 1;
  const lastCutoff = task.cutoff(exchange, to);
  return {
    ...data,
    news: newsBetween(data.news, first < 0 ? -Infinity : task.cutoff(exchange, prices.days[first]), lastCutoff),
    prices: {
      days: prices.days.slice(0, end),
      series: new Map([...prices.series].map(([code, series]) => [code, head(series, end)])),
    },
    index: index && head(index, end),
    context: context.map((other) => {
      const closes = closesBefore(other, lastCutoff);
      return { ...other, days: other.days.slice(0, closes), series: head(other.series, closes) };
    }),
  };
}

function head({ open, close, jump, openLimit }: Series, days: number): Series {
  return {
    open: open.subarray(0, days),
    close: close.subarray(0, days),
    jump: jump.subarray(0, days),
    openLimit: openLimit.subarray(0, days),
  };
}
