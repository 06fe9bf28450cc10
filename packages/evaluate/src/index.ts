export { mean, standardDeviation } from '@openbell/market';
export { backtest } from './backtest';
export { dailyExcess, performance } from './backtest/performance';
export type {
  Backtest,
  BacktestOptions,
  Holding,
  Incident,
  Performance,
  Portfolio,
  Score,
  Trade,
} from './backtest/types';
export { bootstrap, type BootstrapOptions, dailyMean, type Estimate } from './bootstrap';
export { accuracy, type Confusion, macroF1, mcc } from './confusion';
export { byDay } from './days';
export { auc, brier, type Calibration, calibration, type Forecast, logLoss } from './probabilities';
export { type Ranking, ranking, type ScoredMove } from './ranking';
export {
  accuracyDifference,
  alwaysCalling,
  estimateAccuracy,
  estimateMcc,
  pool,
  type Scorecard,
  scorecard,
  total,
} from './scorecard';
export { argmax } from './statistics';
export { type Baseline, describeDifference, judge, MIN_DAYS, type Verdict } from './verdict';
