/** A figure with its 95% interval. Here and below, shares are fractions, and a figure that is not defined is NaN. */
export interface Estimate {
  readonly value: number;
  readonly interval: readonly [number, number];
}

/** One row of the table of models. */
export interface ModelRow {
  readonly name: string;
  /** Shown beside the name: `5 seeds`. */
  readonly note?: string;
  /** `main` is what the verdict is about. */
  readonly role?: 'main' | 'baseline' | 'average';
  readonly samples: number;
  readonly accuracy: Estimate;
  /** The standard deviation of the accuracy over seeds. */
  readonly spread?: number;
  /** Paired differences in accuracy. */
  readonly overBaseline?: Estimate;
  readonly overMain?: Estimate;
  readonly mcc?: number;
  readonly macroF1?: number;
  readonly auc?: number;
  readonly brier?: number;
}

/** A model's accuracy on samples outside the main figure, such as stocks without news. */
export interface GroupRow {
  readonly group: string;
  readonly model: string;
  readonly samples: number;
  readonly accuracy: Estimate;
  readonly majority: number;
  readonly contextOnly?: number;
}

export interface Epoch {
  readonly epoch: number;
  readonly loss: number;
  readonly validationLoss: number;
  readonly validationAccuracy: number;
  /** Self-paced learning: λ by class, the share of samples in use, and each class's share of those. */
  readonly pace?: { readonly lambda: readonly number[]; readonly share: number; readonly mix: readonly number[] };
}

/** In a report on many runs, a part may show just one. */
export interface OfOneRun {
  /** Which one: `han, seed 1`. */
  readonly run?: string;
}

export interface Learning extends OfOneRun {
  readonly history: readonly Epoch[];
  readonly bestEpoch?: number;
}

/** How well the scores ordered each day's stocks by one kind of return. */
export interface RankingRow {
  readonly name: string;
  readonly days: number;
  readonly ic: Estimate;
  readonly rankIc: Estimate;
  readonly icir: number;
  /** Lowest scores first: the mean return less the day's mean. */
  readonly quantiles: readonly { readonly excess: number }[];
}

export interface Diagnostics extends OfOneRun {
  /** `[actual][predicted]`. */
  readonly confusion: readonly (readonly number[])[];
  /** Of the probability of the last class. */
  readonly calibration: {
    readonly bins: readonly { readonly predicted: number; readonly observed: number }[];
    readonly error: number;
  };
  readonly rankings: readonly RankingRow[];
}

export interface Strategy {
  readonly name: string;
  readonly isBenchmark?: boolean;
  /** Its line starts switched off, to keep the chart readable. */
  readonly hidden?: boolean;
  /** The worth on each day, from 1. */
  readonly equity: readonly number[];
  readonly annualReturn: number;
  readonly sharpe: number;
  readonly drawdown: number;
  readonly turnover: number;
  /** The mean daily return less the universe's. */
  readonly excess?: Estimate;
  readonly breakEvenCost?: number;
}

export interface Trading {
  readonly days: readonly string[];
  readonly strategies: readonly Strategy[];
  /** Sentences on the rules and on what had to be assumed. */
  readonly notes: readonly string[];
}

export interface AttendedNews {
  readonly day: string;
  readonly code: string;
  readonly headline: string;
  /** Its share of the attention among `items` stories. */
  readonly weight: number;
  readonly items: number;
}

export interface ShadedHeadline {
  readonly day: string;
  readonly code: string;
  /** The headline in pieces. A piece that the model did not read has no weight. */
  readonly pieces: readonly { readonly text: string; readonly weight?: number }[];
  readonly predicted: string;
  readonly probability: number;
  readonly actual?: string;
}

export interface Attention extends OfOneRun {
  /** How many samples these come from. */
  readonly samples: number;
  /** The mean attention on each day, lag 1 first. */
  readonly lags: readonly number[];
  readonly most: readonly AttendedNews[];
  readonly least: readonly AttendedNews[];
  readonly shaded: readonly ShadedHeadline[];
}

/** The part of a graph that is drawn. `graphView` makes one. */
export interface GraphView {
  readonly nodes: readonly {
    readonly label: string;
    readonly degree: number;
    readonly x: number;
    readonly y: number;
  }[];
  readonly edges: readonly { readonly source: number; readonly target: number; readonly negative: boolean }[];
  /** Counts for the whole graph. */
  readonly whole: {
    readonly stocks: number;
    readonly connected: number;
    readonly positive: number;
    readonly negative: number;
  };
}

export interface QuietSpells {
  /** The share of stocks' trading days that have news. */
  readonly coverage: number;
  /** How many spells lasted that many trading days. */
  readonly bins: readonly { readonly days: string; readonly spells: number }[];
}

export interface Tally {
  readonly reason: string;
  readonly count: number;
  readonly example: string;
}

export interface DataAccount {
  readonly sources: readonly {
    readonly source: string;
    readonly read: number;
    readonly kept: number;
    readonly dropped: readonly Tally[];
    readonly notes: readonly Tally[];
  }[];
  /** Sentences on anything else that was left out or assumed. */
  readonly notes: readonly string[];
}

export interface Search {
  /** How many settings each fold chose from. */
  readonly tried: number;
  readonly folds: readonly {
    readonly from: string;
    readonly to: string;
    readonly settings: string;
    readonly validationAccuracy: number;
    readonly samples: number;
    readonly accuracy: number;
  }[];
  readonly failed: readonly { readonly job: string; readonly error: string }[];
}

/** All that a report shows. Every text in it is shown as text. A part that is left out has no section. */
export interface ReportData {
  readonly title: string;
  /** The sentence that the page begins with. */
  readonly verdict: string;
  readonly outcome?: 'better' | 'no-better' | 'worse' | 'undecided';
  readonly simulated?: boolean;
  /** Short facts for under the verdict, by name. */
  readonly facts?: Readonly<Record<string, string>>;
  readonly classes: readonly string[];
  readonly models: readonly ModelRow[];
  readonly search?: Search;
  readonly groups?: readonly GroupRow[];
  readonly learning?: Learning;
  readonly trading?: Trading;
  readonly diagnostics?: Diagnostics;
  readonly attention?: Attention;
  readonly graph?: GraphView;
  readonly quiet?: QuietSpells;
  readonly data?: DataAccount;
}
