import { type Backtest, dailyExcess, mean, type Performance, performance, type Portfolio } from '@openbell/evaluate';
import type { Strategy, Trading } from '@openbell/report';
import { FILES } from './files';
import type { StoredRun } from './report-files';
import { figuresOf } from './trading';

const MOST_LISTED = 20;
const INCIDENTS = { split: 'Suspected splits while held, which earned nothing', delisting: 'Delisted while held' };

function notesOn({ cost, haircut, candidates, skipped, portfolios }: Backtest): string[] {
  const percent = (share: number): string => `${Number((100 * share).toFixed(4))}%`;
  const notes = [
    `Each side of a trade pays ${percent(cost)}; the two benchmarks trade for free. A stock that is suspended or ` +
      `opens at its limit cannot be bought or sold through it, and a delisted one loses ${percent(haircut)}.`,
  ];
  if (skipped.length > 0) {
    notes.push(`Top ${skipped.join(', ')} left out: more than half of the ${candidates} stocks scored on a usual day.`);
  }
  for (const [kind, title] of Object.entries(INCIDENTS)) {
    const incidents = portfolios.flatMap(({ incidents }) => incidents).filter((incident) => incident.kind === kind);
    const listed = [...new Set(incidents.map(({ code, day }) => `${code} on ${day}`))];
    const more = listed.length > MOST_LISTED ? `, and ${listed.length - MOST_LISTED} more in ${FILES.metrics}` : '';
    if (listed.length > 0) notes.push(`${title}: ${listed.slice(0, MOST_LISTED).join(', ')}${more}.`);
  }
  return notes;
}

export function tradingView(result: Backtest): Trading {
  const strategy = (name: string, of: Performance): Strategy => ({ name, ...figuresOf(of), equity: of.equity });
  const held = (portfolio: Portfolio): Strategy => {
    const { top, excess, breakEvenCost } = portfolio;
    return { ...strategy(`top ${top}`, portfolio), excess, breakEvenCost };
  };
  return {
    days: result.days,
    strategies: [
      ...result.portfolios.map(held),
      { ...strategy('the universe', result.benchmark), isBenchmark: true },
      { ...strategy('all scored', result.scored), isBenchmark: true },
    ],
    notes: notesOn(result),
  };
}

/** The main model at every portfolio size and the others at one, each with its capital split over seeds. */
export function compareTrading(
  models: ReadonlyMap<string, readonly StoredRun[]>,
  main: StoredRun,
): Trading | undefined {
  const { trading } = main.report;
  if (!trading) return undefined;
  const benchmarks = trading.strategies.filter(({ isBenchmark }) => isBenchmark);
  const sizes = trading.strategies.filter(({ isBenchmark }) => !isBenchmark).map(({ name }) => name);
  const shared = sizes.find((size) => size === 'top 40') ?? sizes[sizes.length - 1];

  const overSeeds = (model: string, runs: readonly StoredRun[], size: string): Strategy[] => {
    const seeds = runs.flatMap(({ report }) => report.trading?.strategies.find(({ name }) => name === size) ?? []);
    if (seeds.length === 0) return [];
    const equity = trading.days.map((_, t) => mean(seeds.map((seed) => seed.equity[t])));
    const turnovers = seeds.map(({ turnover }) => turnover);
    const result = performance(equity, turnovers);
    const breakEvenCost = mean(seeds.map((seed) => seed.breakEvenCost ?? NaN));
    const excess = dailyExcess(equity, benchmarks[0].equity);
    return [{ name: `${model}, ${size}`, hidden: size !== shared, ...result, excess, breakEvenCost }];
  };
  const strategies = [...models].flatMap(([model, runs]) => {
    if (runs.includes(main)) return sizes.flatMap((size) => overSeeds(model, runs, size));
    // The majority baseline gives every stock the same score, so it has no ranking to trade.
    return model === 'majority' ? [] : overSeeds(model, runs, shared);
  });
  const notes = ['Each model’s capital is split evenly among its seeds.', ...trading.notes];
  return { days: trading.days, strategies: [...strategies, ...benchmarks], notes };
}
