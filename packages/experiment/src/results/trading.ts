import { join } from 'node:path';
import { type Backtest, backtest, type Performance } from '@openbell/evaluate';
import { type MarketData, writeCsv } from '@openbell/market';
import { inUniverse } from '@openbell/samples';
import { withNews } from './cards';
import { FILES } from './files';
import { type Row, type RunFacts, scoreOf } from './rows';
import type { TradingMetrics } from './types';

/** Only the trend task predicts a return that is still to be had. Labels play no part in what is traded. */
export function simulateTrading(
  test: readonly Row[],
  facts: RunFacts,
  { prices, universe }: MarketData,
): Backtest | undefined {
  if (facts.task !== 'trend') return undefined;
  const scores = withNews(test).map((row) => ({ day: row.day, code: row.code, score: scoreOf(row) }));
  return backtest(scores, prices, { ...facts.trading, belongs: (code, day) => inUniverse(universe, code, day) });
}

export async function writeTrades(folder: string, { portfolios }: Backtest): Promise<void> {
  await writeCsv(
    join(folder, FILES.holdings),
    ['top', 'date', 'code', 'weight', 'value'],
    portfolios.flatMap(({ top, holdings }) =>
      holdings.map(({ day, code, weight, value }) => [top, day, code, weight, value]),
    ),
  );
  await writeCsv(
    join(folder, FILES.trades),
    ['top', 'date', 'code', 'side', 'price', 'value', 'cost'],
    portfolios.flatMap(({ top, trades }) =>
      trades.map(({ day, code, side, price, value, cost }) => [top, day, code, side, price, value, cost]),
    ),
  );
}

export function figuresOf({
  totalReturn,
  annualReturn,
  sharpe,
  drawdown,
  turnover,
}: Performance): Omit<Performance, 'equity'> {
  return { totalReturn, annualReturn, sharpe, drawdown, turnover };
}

export function tradingMetrics({
  days,
  cost,
  haircut,
  candidates,
  skipped,
  portfolios,
  benchmark,
  scored,
}: Backtest): TradingMetrics {
  return {
    days: days.length - 1,
    ...{ cost, haircut, candidates, skipped },
    portfolios: portfolios.map((portfolio) => {
      const { top, excess, breakEvenCost, blocked, incidents } = portfolio;
      return { top, ...figuresOf(portfolio), excess, breakEvenCost, blocked, incidents };
    }),
    benchmark: figuresOf(benchmark),
    scored: figuresOf(scored),
  };
}
