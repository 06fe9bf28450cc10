export type { PaceRecord, SelfPacedOptions } from './pace';
export { hard, linear, mixture, type Scheme } from './schemes';
export { DivergedError, train } from './train';
export type { Checkpoint, CheckpointStore, EpochRecord, Problem, TrainOptions, TrainResult, Validation } from './types';
export { readWeights, writeWeights } from './weights';
