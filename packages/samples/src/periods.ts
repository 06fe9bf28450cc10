import { type Day, InputError, type MarketData } from '@openbell/market';
import { countBefore } from './calendar';
import type { Fitted, Period, Periods, Sample, Split, SplitOptions, Task } from './types';

type Timing = Pick<Task<Sample, Fitted>, 'cutoff' | 'split'>;

const SHARE = { train: 0.7, validation: 0.15, test: 0.15 };

/**
 * The mornings that the news, the prices and every context series all cover: from the first after all have begun,
 * to the first after one has ended.
 */
export function coveredDays({ cutoff }: Timing, { exchange, news, prices, context }: MarketData): Day[] {
  if (news.length === 0) throw new InputError('data.news: no news is left to learn from. Look at what was dropped.');
  const firstAfter = (moment: number): number => countBefore(prices.days, (day) => cutoff(exchange, day) <= moment);
  let first = Math.max(1, firstAfter(news[0].time));
  let last = firstAfter(news[news.length - 1].time);
  const spans = [`the news runs ${span(news, ({ time }) => isoDay(time))}`, `the prices ${span(prices.days, String)}`];
  for (const { name, days, exchange: other } of context) {
    const begins = other.session(days[0]).close;
    first = Math.max(first, countBefore(prices.days, (day) => exchange.session(day).close <= begins) + 1);
    last = Math.min(last, firstAfter(other.session(days[days.length - 1]).close));
    spans.push(`${name} ${span(days, String)}`);
  }
  const covered = prices.days.slice(first, last + 1);
  if (covered.length > 0) return covered;
  throw new InputError(`The files share no trading day: ${spans.join(', ')}. Give files that cover the same dates.`);
}

/** The days of each split. Dates that `options` and the task leave open follow from shares of 70/15/15. */
export function resolvePeriods(task: Timing, data: MarketData, options: SplitOptions = {}): Periods {
  const { start = task.split?.start, end = task.split?.end } = options;
  const { validation = task.split?.validation, test = task.split?.test } = options;
  const covered = coveredDays(task, data);
  const days = covered.filter((day) => day >= (start ?? day) && day <= (end ?? day));
  const [validationAt, testAt] = boundaries(days, validation, test);

  function period(split: Split, from: number, to: number): Period {
    if (from < to) return { from: days[from], to: days[to - 1] };
    const given = Object.entries({ start, validation, test, end }).filter(([, day]) => day);
    throw new InputError(
      `split: the ${split} split is empty. The files together cover ${covered.length} trading days, ` +
        `${span(covered, String)}${given.map(([key, day]) => `, split.${key} is ${day}`).join('')}. ` +
        (given.length > 0
          ? 'Give dates inside that span, in the order start, validation, test, end.'
          : 'Give more data.'),
    );
  }
  return {
    train: period('train', 0, validationAt),
    validation: period('validation', validationAt, testAt),
    ...(test !== 'none' && { test: period('test', testAt, days.length) }),
  };
}

/** The positions in `days` at which validation and test begin. */
function boundaries(days: readonly Day[], validation?: Day, test?: Day): [number, number] {
  const at = (first: Day): number => countBefore(days, (day) => day < first);
  const part = (count: number, share: number): number => Math.max(1, Math.round(count * share));
  let testAt = days.length;
  if (test === undefined) {
    testAt -= validation ? part(days.length - at(validation), 0.5) : part(days.length, SHARE.test);
  } else if (test !== 'none') {
    testAt = at(test);
  }
  const share = test === 'none' ? SHARE.validation : SHARE.validation / (SHARE.train + SHARE.validation);
  return [validation ? at(validation) : testAt - part(testAt, share), testAt];
}

function isoDay(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

function span<T>(sorted: readonly T[], show: (value: T) => string): string {
  return `from ${show(sorted[0])} to ${show(sorted[sorted.length - 1])}`;
}
