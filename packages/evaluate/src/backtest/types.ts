import type { Code, Day } from '@openbell/market';
import type { Estimate } from '../bootstrap';

/** A stock's score on one morning. Give every stock that had one, whether or not it later had a return. */
export interface Score {
  readonly day: Day;
  readonly code: Code;
  readonly score: number;
}

export interface BacktestOptions {
  /** The portfolio sizes. By default 20, 40, 60 and 80, or smaller ones on a small universe. */
  readonly top?: readonly number[];
  /** What each side of a trade pays, as a share of the value traded. 0.003 by default. */
  readonly cost?: number;
  /** The share of its last price that a delisted holding loses. 0.3 by default. */
  readonly haircut?: number;
  /** Whether a stock belongs to the benchmark on a day. By default every stock with prices does. */
  readonly belongs?: (code: Code, day: Day) => boolean;
}

/** A position just after a morning's trades. Values are in units of the starting capital. */
export interface Holding {
  readonly day: Day;
  readonly code: Code;
  readonly value: number;
  readonly weight: number;
}

export interface Trade {
  readonly day: Day;
  readonly code: Code;
  readonly side: 'buy' | 'sell' | 'delisted';
  /** The adjusted price. */
  readonly price: number;
  readonly value: number;
  readonly cost: number;
}

/** Something that the simulation had to assume about a stock that it held. */
export interface Incident {
  readonly day: Day;
  readonly code: Code;
  readonly kind: 'split' | 'delisting';
}

export interface Performance {
  readonly totalReturn: number;
  /** Compounded over 252 trading days. */
  readonly annualReturn: number;
  /** The mean daily return over its standard deviation, times √252, with no risk-free rate. */
  readonly sharpe: number;
  /** The deepest fall from a peak, as a positive share. */
  readonly drawdown: number;
  /** The share of the portfolio replaced on a mean day: half of what is bought and sold. */
  readonly turnover: number;
  /** The worth at each of the backtest's `days`, before that morning's trades, from 1. */
  readonly equity: readonly number[];
}

export interface Portfolio extends Performance {
  readonly top: number;
  /** The mean daily return less the benchmark's. */
  readonly excess: Estimate;
  /** The cost a side at which it ends level with the benchmark; 0 if it is not ahead even when trading is free. */
  readonly breakEvenCost: number;
  /** How often a suspension or a price limit stopped it from entering or leaving a stock. */
  readonly blocked: { readonly buys: number; readonly sells: number };
  readonly incidents: readonly Incident[];
  readonly holdings: readonly Holding[];
  readonly trades: readonly Trade[];
}

export interface Backtest {
  /** The opens at which it trades, and the one after, at which it is last valued. */
  readonly days: readonly Day[];
  readonly cost: number;
  readonly haircut: number;
  /** The median number of scored stocks on a day. */
  readonly candidates: number;
  /** The sizes that were left out for being above half of that. */
  readonly skipped: readonly number[];
  readonly portfolios: readonly Portfolio[];
  /** The whole universe in equal weights, under the same rules but free of costs. */
  readonly benchmark: Performance;
  /** The same for all scored stocks. */
  readonly scored: Performance;
}
