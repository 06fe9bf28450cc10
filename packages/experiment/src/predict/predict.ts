import { addDays, InputError, type MarketData, OUT_OF_BOUNDS, type Paths, withHolidays } from '@openbell/market';
import type { Explanation, Label, Sample } from '@openbell/samples';
import type { DataConfig } from '../config/data';
import { resolveConfig } from '../config/resolve';
import { tidyPath } from '../config/tidy';
import { readData } from '../data/load';
import { MARKETS } from '../data/sources';
import { differences } from '../folder/record';
import { parseDate, requireContext, requireOpen, requireSessions, sessionsBefore } from './calendar';
import type { Forecast, StockForecast } from './forecast';
import type { LoadedRun } from './load';
import { newsWarnings, periodWarnings, stockWarnings } from './warnings';

export interface PredictOptions {
  /** The day of the open. The files need no price for it. */
  readonly date: string;
  /** By default, each of these is the run's. */
  readonly news?: Paths;
  readonly prices?: Paths;
  /** The prices of each of the run's context entries, in order. */
  readonly context?: readonly Paths[];
  /** Overrides of how the files are read, each written `data.key=value`. */
  readonly set?: readonly string[];
}

/** The keys that say where files are and how they are spelt. Any other would change what the model was trained on. */
const CHANGEABLE = /^data\.(news|prices|universe|context|lexicon|timezone|dateFormat|encoding|holidays|columns)\b/;

/** Calendar days of history beyond what the task asks for, in case the calendar lacks a holiday. */
const SPARE_DAYS = 14;
/** Calendar days of news before the window, since an update takes its headline and stocks from an earlier version. */
const STORY_DAYS = 7;
/** How many headlines and neighbours a row names. */
const REASONS = 3;

/** Ranks the stocks for one open, from the files as they are that morning. */
export async function predict(run: LoadedRun, options: PredictOptions): Promise<Forecast> {
  const date = parseDate(options.date);
  const section = dataSection(run, options);
  const simulated = section.simulated ?? false;
  const task = run.app.task(run.config);
  const exchange = withHolidays(MARKETS[section.market].exchange, section.holidays ?? []);
  const history = sessionsBefore(exchange, date, task.history);
  const window = history.slice(0, task.days ?? 1);

  const from = addDays(history[history.length - 1], -SPARE_DAYS);
  const newsFrom = addDays(window[window.length - 1], -STORY_DAYS);
  const { data, account } = await readData(section, {}, { from, newsFrom, to: date });
  requireOpen(data, date, simulated);
  requireSessions(data, date, window.length);
  for (const series of data.context) {
    requireContext(series, exchange.session(window[0]).close, task.cutoff(exchange, date));
  }

  const predictions = await rank(run, task.samples(data, run.fitted, date), task.classes, data);
  const codes = predictions.map(({ code }) => code);
  const unseen = predictions.filter(({ seen }) => !seen).map(({ code }) => code);
  const warnings = [
    ...newsWarnings(data, window),
    ...periodWarnings(run.periods, date),
    ...stockWarnings(data, date, codes, unseen),
  ];
  const dropped = account.sources.flatMap(({ source, dropped: tallies }) =>
    tallies.filter(({ reason }) => reason !== OUT_OF_BOUNDS).map((tally) => ({ source, ...tally })),
  );
  return { date, model: run.config.model.name, simulated, classes: task.classes, predictions, warnings, dropped };
}

/** The run's `data` section with this morning's files, and without those that only training reads. */
function dataSection({ app, config }: LoadedRun, { news, prices, context, set }: PredictOptions): DataConfig {
  const changed = resolveConfig(app, config, { name: 'the run', folder: '.' }, { set });
  const fixed = differences(config, changed).find(({ key }) => !CHANGEABLE.test(key));
  if (fixed)
    throw new InputError(`--set ${fixed.key}: the model was trained with ${fixed.before}. Train again to change it.`);

  const { data } = changed;
  if (context && context.length !== (data.context?.length ?? 0)) {
    throw new InputError(
      `--context: the run has ${data.context?.length ?? 0} in data.context, and ${context.length} are given. ` +
        'Give one for each, in the same order.',
    );
  }
  const absolute = (paths: Paths): string[] => [paths].flat().map((path) => tidyPath(path, '.'));
  return {
    ...data,
    news: absolute(news ?? data.news),
    prices: absolute(prices ?? data.prices),
    context: data.context?.map((entry, k) => ({ ...entry, prices: absolute(context?.[k] ?? entry.prices) })),
    holidays: [...(config.data.holidays ?? []), ...(data.holidays ?? [])],
    index: undefined,
    correlation: undefined,
    vectors: undefined,
  };
}

async function rank(
  { model, fitted }: LoadedRun,
  samples: readonly Sample[],
  classes: readonly Label[],
  { universe }: MarketData,
): Promise<StockForecast[]> {
  if (samples.length === 0) return [];
  const explanations = model.explain?.(samples);
  const given = explanations?.flatMap(({ probabilities = [] }) => [...probabilities]);
  const probabilities = given?.length ? given : await model.predict(samples);
  const trainedOn = new Set(fitted.codes);
  const rows = samples.map(({ code, news }, k) => {
    const chance = (label: Label): number => probabilities[k * classes.length + classes.indexOf(label)];
    return {
      code,
      name: universe?.get(code)?.name,
      score: chance('up') - chance('down'),
      ...Object.fromEntries(classes.map((label) => [`p_${label}`, chance(label)])),
      news,
      seen: trainedOn.has(code),
      ...reasons(explanations?.[k]),
    };
  });
  return rows.sort((a, b) => b.score - a.score).map((row, k) => ({ rank: k + 1, ...row }));
}

function reasons(
  { news, neighbours = [] }: Explanation = { news: [] },
): Pick<StockForecast, 'headlines' | 'neighbours'> {
  const heaviest = news.toSorted((a, b) => b.weight - a.weight).slice(0, REASONS);
  return {
    headlines: heaviest.map(({ item, weight }) => ({
      time: new Date(item.time).toISOString(),
      headline: item.headline,
      weight,
    })),
    neighbours: neighbours.slice(0, REASONS),
  };
}
