import type { Tensor, Variable } from '@tensorflow/tfjs';
import type { AdamOptions, Random } from '@openbell/ops';
import type { PaceRecord, SelfPacedOptions } from './pace';

/** State that can be stored: JSON, and named arrays of numbers. */
export interface Checkpoint {
  readonly meta: unknown;
  readonly arrays: Readonly<Record<string, Float32Array>>;
}

export interface CheckpointStore {
  load(): Promise<Checkpoint | undefined>;
  save(checkpoint: Checkpoint): Promise<void>;
}

export interface Validation {
  readonly loss: number;
  readonly accuracy?: number;
}

/** What is trained, and on what. */
export interface Problem<Example> {
  /** What to train, by name or as a list such as `model.trainableWeights`. */
  readonly weights: Readonly<Record<string, Variable>> | readonly (Variable | { read(): Tensor })[];
  readonly examples: readonly Example[];
  /** One loss for each example of a batch, `[example]`. `random` is for dropout. */
  losses(batch: Example[], random: Random): Tensor;
  /** An example's class, from 0, for a pace by class. */
  classOf?(example: Example): number;
  /** One epoch's batches. The default shuffles the examples and cuts them into batches of `batch`. */
  batches?(examples: readonly Example[], random: Random): Example[][];
  /** Called after each epoch. With it, training ends on the weights of the best epoch. */
  validate?(): Validation | Promise<Validation>;
}

export interface EpochRecord {
  /** From 1. */
  readonly epoch: number;
  /** The mean of the losses as they were trained on, each times its self-paced weight. */
  readonly loss: number;
  readonly validationLoss?: number;
  readonly validationAccuracy?: number;
  readonly pace?: PaceRecord;
}

export interface TrainOptions extends AdamOptions {
  readonly epochs: number;
  /** Default 32. */
  readonly batch?: number;
  /** Default 1. */
  readonly seed?: number;
  /** The factor on the learning rate after each epoch. Default 1. */
  readonly decay?: number;
  /** The best epoch has the lowest validation `loss`, the default, or the highest `accuracy`. */
  readonly select?: 'loss' | 'accuracy';
  /** Stop after this many epochs without a better one. Default 0, which never stops early. */
  readonly patience?: number;
  /** `false` trains plainly. The default is self-paced learning with its defaults. */
  readonly spl?: SelfPacedOptions | false;
  /** Training goes on from the checkpoint that this holds, and saves one after each epoch. */
  readonly checkpoints?: CheckpointStore;
  /** Once it aborts, training saves a checkpoint and throws the signal's reason. */
  readonly signal?: AbortSignal;
  onStep?(progress: { epoch: number; epochs: number; step: number; steps: number }): void;
  onEpoch?(record: EpochRecord): void;
}

export interface TrainResult {
  readonly history: readonly EpochRecord[];
  /** The epoch whose weights the model has now. */
  readonly bestEpoch: number;
  /** How many epochs the checkpoint had finished, when training went on from one. */
  readonly resumedFrom?: number;
}
