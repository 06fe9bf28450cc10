import { InputError, type Prices, quantile } from '@openbell/market';
import { byDay } from '../days';
import { Account, type Rules } from './account';
import { dailyExcess, performance } from './performance';
import { type Stock, stockOf } from './stock';
import type { Backtest, BacktestOptions, Performance, Portfolio, Score } from './types';

/** A day of trading, as a position in `Prices.days`, with its candidates, best first. */
interface Morning {
  readonly t: number;
  readonly ranked: readonly Stock[];
}

const PAPER_SIZES = [20, 40, 60, 80];
const SMALL_SIZES = [1, 2, 5, 10];
/** Where the search for the break-even cost starts, and where it gives up. */
const [TYPICAL_COST, HIGHEST_COST] = [0.001, 0.5];

/**
 * At each open, holds the stocks with the highest scores in equal weights until the next open. It trades on every
 * day from the first score to the last, and gives `undefined` if none of those days has a next open.
 */
export function backtest(
  scores: readonly Score[],
  prices: Prices,
  options: BacktestOptions = {},
): Backtest | undefined {
  const { top, cost = 0.003, haircut = 0.3, belongs = () => true } = options;
  checkOptions(top, cost, haircut);
  const stocks = [...prices.series].map(([code, series]) => stockOf(code, series));
  const mornings = rankMornings(scores, prices, stocks);
  if (mornings.length === 0) return undefined;

  const free = { top: Infinity, cost: 0, haircut };
  const universe = mornings.map(({ t }) => ({ t, ranked: stocks.filter(({ code }) => belongs(code, prices.days[t])) }));
  const benchmark = simulate(universe, prices, free).result;
  const candidates = quantile(new Float64Array(mornings.map(({ ranked }) => ranked.length)).sort(), 0.5);
  const { sizes, skipped } = chooseSizes(top, candidates);

  const portfolio = (size: number): Portfolio => {
    const { result, account } = simulate(mornings, prices, { top: size, cost, haircut, record: true });
    const lead = (paid: number): number => {
      const { totalReturn } = simulate(mornings, prices, { top: size, cost: paid, haircut }).result;
      return Math.log1p(totalReturn) - Math.log1p(benchmark.totalReturn);
    };
    const { blocked, incidents, holdings, trades } = account;
    const excess = dailyExcess(result.equity, benchmark.equity);
    return { top: size, ...result, excess, breakEvenCost: breakEven(lead), blocked, incidents, holdings, trades };
  };
  return {
    days: prices.days.slice(mornings[0].t, mornings[0].t + mornings.length + 1),
    cost,
    haircut,
    candidates,
    skipped,
    portfolios: sizes.map(portfolio),
    benchmark,
    scored: simulate(mornings, prices, free).result,
  };
}

function checkOptions(top: readonly number[] | undefined, cost: number, haircut: number): void {
  if (top?.some((size) => !Number.isInteger(size) || size < 1)) {
    throw new InputError(`The backtest's top is ${top.join(', ')}. Give whole numbers of stocks, such as 20, 40.`);
  }
  if (!(cost >= 0 && cost < 1)) {
    throw new InputError(`The backtest's cost is ${cost}. Give a share from 0 to below 1: 0.003 is 0.3%.`);
  }
  if (!(haircut >= 0 && haircut <= 1)) {
    throw new InputError(`The backtest's haircut is ${haircut}. Give a share from 0 to 1: 0.3 is 30%.`);
  }
}

function rankMornings(scores: readonly Score[], { days }: Prices, stocks: readonly Stock[]): Morning[] {
  const byCode = new Map(stocks.map((stock) => [stock.code, stock]));
  const scored = byDay(scores);
  const first = days.findIndex((day) => scored.has(day));
  const last = days.slice(0, -1).findLastIndex((day) => scored.has(day));
  return days.slice(first, last + 1).map((day, offset) => ({
    t: first + offset,
    ranked: (scored.get(day) ?? [])
      .sort((a, b) => b.score - a.score || (a.code < b.code ? -1 : 1))
      .map(({ code }) => byCode.get(code))
      .filter((stock) => stock !== undefined),
  }));
}

/** A portfolio of more than half the candidates is mostly the market, so such sizes give way to smaller ones. */
function chooseSizes(asked: readonly number[] | undefined, candidates: number): { sizes: number[]; skipped: number[] } {
  const fits = (size: number): boolean => size <= candidates / 2;
  const wanted = [...new Set(asked ?? PAPER_SIZES)].sort((a, b) => a - b);
  const kept = wanted.filter(fits);
  return {
    sizes: asked && kept.length > 0 ? kept : [...SMALL_SIZES.filter(fits), ...kept].slice(-PAPER_SIZES.length),
    skipped: wanted.filter((size) => !fits(size)),
  };
}

function simulate(
  mornings: readonly Morning[],
  prices: Prices,
  rules: Rules,
): { result: Performance; account: Account } {
  const account = new Account(prices.days, rules);
  const equity = [1];
  const turnover = mornings.map(({ t, ranked }, day) => {
    const before = account.traded;
    account.trade(t, ranked);
    account.advance(t + 1);
    equity.push(account.equity);
    return (account.traded - before) / 2 / equity[day];
  });
  return { result: performance(equity, turnover), account };
}

/** The cost at which `lead` is zero. The lead in log growth falls in nearly a straight line, so secants find it fast. */
function breakEven(lead: (cost: number) => number): number {
  let previous = { cost: 0, lead: lead(0) };
  if (previous.lead <= 0) return 0;
  let cost = TYPICAL_COST;
  for (let step = 0; step < 20 && Math.abs(cost - previous.cost) > 1e-8; step++) {
    const current = { cost, lead: lead(cost) };
    cost = Math.min(HIGHEST_COST, cost - (current.lead * (cost - previous.cost)) / (current.lead - previous.lead));
    previous = current;
  }
  return cost;
}
