import type {
  Backtest,
  BacktestOptions,
  Calibration,
  Estimate,
  Performance,
  Portfolio,
  Ranking,
  Verdict,
} from '@openbell/evaluate';
import type { Day, MarketAccount, MarketData } from '@openbell/market';
import type { Explanation, Label, Labelled, Lexicon, Sample, StockGraph, Training } from '@openbell/samples';

/** `trend` is HAN's task, `stocknet` the same under that protocol, and `overnight` LSTM-RGCN's. */
export type TaskKind = 'trend' | 'stocknet' | 'overnight';

/** A sample, and what the market then did. */
export interface Outcome<S extends Sample> {
  readonly sample: S;
  /** The move that the label is cut from. NaN or absent where the prices give none. */
  readonly move?: number;
  /** A position in the task's classes. */
  readonly label?: number;
}

/** The predictions for one split. */
export interface Predicted<S extends Sample> {
  /** Every sample, labelled or not, oldest day first. The index's own samples belong here too. */
  readonly rows: readonly Outcome<S>[];
  /** `[row, class]`, as `Model.predict` gives them. */
  readonly probabilities: Float32Array;
  /** When context is on: the context-only baseline's probabilities for the same rows. */
  readonly contextOnly?: Float32Array;
}

/** The settings of the trading simulation. */
export type TradingOptions = Omit<BacktestOptions, 'belongs'>;

/** All that a run knows once its model has predicted. */
export interface FinishedRun<S extends Sample> {
  /** `han` or `lstm-rgcn`. */
  readonly app: string;
  readonly model: string;
  readonly seed: number;
  /** tfjs's name for it. */
  readonly backend: string;
  readonly task: TaskKind;
  readonly classes: readonly Label[];
  readonly simulated: boolean;
  readonly data: MarketData;
  readonly account: MarketAccount;
  /** The training labels, which give the majority baseline. Quiet stocks and the index may be among them. */
  readonly train: readonly Labelled<S>[];
  readonly validation: Predicted<S>;
  /** Absent under `test: none`. */
  readonly test?: Predicted<S>;
  readonly training: Training;
  readonly graph?: StockGraph;
  readonly lexicon?: Lexicon;
  /** `Model.explain`. It is called on a few thousand samples at most. */
  readonly explain?: (samples: readonly S[]) => Explanation[];
  readonly trading?: TradingOptions;
  /** Further top-level entries for metrics.json, such as the periods. */
  readonly extra?: Readonly<Record<string, unknown>>;
}

/** How some labelled samples were called. */
export interface GroupMetrics {
  readonly samples: number;
  readonly days: number;
  readonly accuracy: number;
  /** The 95% interval of the accuracy. */
  readonly interval: readonly [number, number];
  readonly mcc: number;
  /** The accuracy of training's commonest class on the same samples. */
  readonly majority: number;
  /** The accuracy of the context-only baseline on the same samples. */
  readonly contextOnly?: number;
}

/** The figures of one split in metrics.json. Those of `GroupMetrics` count labelled stocks that have news. */
export interface SplitMetrics extends GroupMetrics {
  readonly mccInterval: readonly [number, number];
  readonly macroF1: number;
  readonly auc: number;
  readonly brier: number;
  readonly logLoss: number;
  /** `[actual][predicted]`. */
  readonly confusion: readonly (readonly number[])[];
  /** Of the probability of up. */
  readonly calibration: Calibration;
  /** Accuracy less that of the simple baseline, and less that of the split's own commonest class. */
  readonly overBaseline: Estimate;
  readonly overConstant: Estimate;
  /** The scores against the move that the labels are cut from. */
  readonly ranking: Ranking;
  /** From here on, the overnight task only. The scores against the return that could be traded. */
  readonly openToClose?: Ranking;
  /** Stocks with news and any move but zero, called by its sign. */
  readonly allMoves?: GroupMetrics;
  /** Labelled stocks without news: all, those with a neighbour in the graph, and those without. */
  readonly associative?: Readonly<Record<'all' | 'connected' | 'isolated', GroupMetrics>>;
  readonly index?: GroupMetrics;
}

/** The backtest's figures, without its curves, holdings and trades. */
export interface TradingMetrics extends Pick<Backtest, 'cost' | 'haircut' | 'candidates' | 'skipped'> {
  readonly days: number;
  readonly portfolios: readonly Omit<Portfolio, 'equity' | 'holdings' | 'trades'>[];
  readonly benchmark: Omit<Performance, 'equity'>;
  readonly scored: Omit<Performance, 'equity'>;
}

/** metrics.json. A figure that the data does not define is NaN here and `null` in the file. */
export interface Metrics {
  readonly app: string;
  readonly model: string;
  readonly seed: number;
  readonly backend: string;
  readonly simulated: boolean;
  readonly bestEpoch?: number;
  readonly resumedFrom?: number;
  readonly verdict: string;
  readonly outcome: Verdict['outcome'];
  /** The simple baseline that did better on validation. */
  readonly baseline: string;
  readonly validation: SplitMetrics;
  readonly test?: SplitMetrics;
  readonly backtest?: TradingMetrics;
}

export interface RunResults {
  readonly metrics: Metrics;
  /** One plain sentence. */
  readonly verdict: string;
  /** The path of report.html, if it was written. */
  readonly report?: string;
}

/** A finished run of a comparison. */
export interface ComparedRun {
  readonly model: string;
  readonly seed: number;
  readonly folder: string;
}

/** One row of comparison.json: a model's seeds, or the average of their predictions. */
export interface ComparisonRow {
  readonly model: string;
  readonly seeds: number;
  /** The row scores the seeds' averaged prediction. */
  readonly averaged: boolean;
  readonly samples: number;
  /** The mean over seeds. */
  readonly accuracy: number;
  /** The standard deviation over seeds; NaN for one. */
  readonly spread: number;
  readonly interval: readonly [number, number];
  readonly mcc: number;
  readonly mccSpread: number;
  readonly macroF1: number;
  readonly auc: number;
  readonly brier: number;
  readonly ic: number;
  readonly rankIc: number;
  /** The mean over seeds of the validation accuracy. */
  readonly validationAccuracy: number;
  /** Accuracy less the simple baseline's, and less the main model's, on the same days. */
  readonly overBaseline: Estimate;
  readonly overMain: Estimate;
  /** The overnight task's further figures, by group, as means over seeds. */
  readonly groups?: Readonly<Record<string, GroupMetrics>>;
}

export interface ComparisonResults {
  /** `test`, unless the runs have none. */
  readonly split: 'validation' | 'test';
  /** `majority` or `context-only`. */
  readonly baseline: string;
  /** The model that the verdict is about. */
  readonly main: string;
  readonly simulated: boolean;
  readonly rows: readonly ComparisonRow[];
  readonly verdict: string;
  readonly outcome: Verdict['outcome'];
  readonly report: string;
}

/** One walk-forward fold of a sweep, after it has chosen its settings on its own validation. */
export interface Fold {
  /** The run folders of the chosen settings, one for each seed. Their predictions are averaged. */
  readonly runs: readonly string[];
  /** The chosen settings, by key path. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The last day of its test period to use. By default all up to the next fold's first. */
  readonly until?: Day;
}

/** A finished sweep. Without walk-forward folds it has one fold. */
export interface FinishedSweep {
  /** Oldest first. */
  readonly folds: readonly Fold[];
  /** How many settings each fold chose from. */
  readonly tried: number;
  readonly data: MarketData;
  /** The jobs that never finished. */
  readonly failed?: readonly { readonly job: string; readonly error: string }[];
}
