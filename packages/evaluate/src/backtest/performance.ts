import { mean, standardDeviation } from '@openbell/market';
import { dailyMean, type Estimate } from '../bootstrap';
import type { Performance } from './types';

const DAYS_A_YEAR = 252;

function dailyReturns(equity: readonly number[]): number[] {
  return equity.slice(1).map((worth, t) => worth / equity[t] - 1);
}

/** The figures of an equity curve that starts at 1. `turnover` has one share for each day of trading. */
export function performance(equity: readonly number[], turnover: readonly number[]): Performance {
  const returns = dailyReturns(equity);
  const growth = equity[returns.length];
  let [peak, drawdown] = [1, 0];
  for (const worth of equity) {
    peak = Math.max(peak, worth);
    drawdown = Math.max(drawdown, 1 - worth / peak);
  }
  return {
    totalReturn: growth - 1,
    annualReturn: growth ** (DAYS_A_YEAR / returns.length) - 1,
    sharpe: (mean(returns) / standardDeviation(returns)) * Math.sqrt(DAYS_A_YEAR),
    drawdown,
    turnover: mean(turnover),
    equity,
  };
}

/** The mean daily return of an equity curve less a benchmark's. */
export function dailyExcess(equity: readonly number[], benchmark: readonly number[]): Estimate {
  const market = dailyReturns(benchmark);
  return dailyMean(dailyReturns(equity).map((move, t) => move - market[t]));
}
