import type { Code, NewsItem } from '@openbell/market';
import type { Labelled, Sample } from './types';

/** State that can be stored: JSON, and named arrays of numbers. */
export interface Snapshot {
  readonly meta: unknown;
  readonly arrays: Readonly<Record<string, Float32Array>>;
}

/** What one epoch of training did. */
export interface EpochRecord {
  /** From 1. */
  readonly epoch: number;
  readonly loss: number;
  readonly validationLoss: number;
  readonly validationAccuracy: number;
  /** With self-paced learning, after the warm-up: λ by class, the share of samples in use, and their class mix. */
  readonly pace?: { readonly lambda: readonly number[]; readonly share: number; readonly mix: readonly number[] };
}

/** What a run lends a model while it trains. */
export interface RunContext {
  readonly checkpoints: { load(): Promise<Snapshot | undefined>; save(snapshot: Snapshot): Promise<void> };
  /** Once it aborts, the model saves a checkpoint and throws the signal's reason. */
  readonly signal?: AbortSignal;
  onStep?(progress: { epoch: number; epochs: number; step: number; steps: number }): void;
  onEpoch?(record: EpochRecord): void;
}

export interface Training {
  /** Empty for a model that is fitted in one go. */
  readonly history: readonly EpochRecord[];
  /** The epoch whose weights were kept. */
  readonly bestEpoch?: number;
  /** How many epochs the checkpoint had finished, when training went on from one. */
  readonly resumedFrom?: number;
}

/** What a prediction rested on. */
export interface Explanation {
  /** The prediction itself, where explaining it has worked that out too. */
  readonly probabilities?: Float32Array;
  readonly news: readonly {
    readonly item: NewsItem;
    /** The item's share of the sample's attention. */
    readonly weight: number;
    /** HAN: its attention within its day (α), how many items that day has, and the day's lag, from 1. */
    readonly inDay?: { readonly weight: number; readonly items: number; readonly lag: number };
    /** LSTM-RGCN: the attention on each of `Lexicon.tokens(item)` that the model read. */
    readonly words?: readonly number[];
  }[];
  /** HAN: the attention on each day (β), lag 1 first. */
  readonly lags?: readonly number[];
  /** LSTM-RGCN: the neighbours with news that night, by the weight of their edge, heaviest first. */
  readonly neighbours?: readonly {
    readonly code: Code;
    readonly weight: number;
    readonly relation: 'positive' | 'negative';
  }[];
}

/** A network or a forest. */
export interface Model<S extends Sample> {
  fit(train: readonly Labelled<S>[], validation: readonly Labelled<S>[], run: RunContext): Promise<Training>;
  /** Probabilities, `[sample, class]` row by row. A sample's row does not depend on the samples of later days. */
  predict(samples: readonly S[]): Promise<Float32Array>;
  explain?(samples: readonly S[]): Explanation[];
  save(): Snapshot;
  load(snapshot: Snapshot): void;
  dispose?(): void;
}
