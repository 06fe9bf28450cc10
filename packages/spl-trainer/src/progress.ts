import type { Adam } from '@openbell/ops';
import type { Observed } from './pace';
import type { Checkpoint, EpochRecord } from './types';
import { type Arrays, readWeights, type Variables, writeWeights } from './weights';

/** Where training stands. Each random stream follows from the seed, the epoch and the step, so this holds them too. */
export interface Progress {
  /** The finished epochs. */
  history: EpochRecord[];
  /** The finished steps of the next epoch, and what those steps saw. */
  step: number;
  observed: Observed;
  bestEpoch: number;
  bestWeights: Arrays;
}

export const nothingObserved = (): Observed => ({ losses: [], classes: [], weights: [], lambdas: [] });

export const startOfTraining = (): Progress => ({
  history: [],
  step: 0,
  observed: nothingObserved(),
  bestEpoch: 0,
  bestWeights: {},
});

export function toCheckpoint(
  { observed, bestWeights, ...meta }: Progress,
  variables: Variables,
  optimizer: Adam,
): Checkpoint {
  const groups = {
    weights: readWeights(variables),
    best: bestWeights,
    adam: optimizer.getState(),
    observed: Object.fromEntries(Object.entries(observed).map(([key, values]) => [key, Float32Array.from(values)])),
  };
  const entries = Object.entries(groups).flatMap(([group, arrays]) =>
    Object.entries(arrays).map(([name, x]) => [`${group}/${name}`, x]),
  );
  return { meta: structuredClone(meta), arrays: Object.fromEntries(entries) };
}

/** Sets the variables and the optimizer to what they were, and returns the rest. */
export function fromCheckpoint({ meta, arrays }: Checkpoint, variables: Variables, optimizer: Adam): Progress {
  const group = (prefix: string): Arrays =>
    Object.fromEntries(
      Object.entries(arrays).flatMap(([name, x]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), x]] : [])),
    );
  writeWeights(variables, group('weights/'));
  optimizer.setState(group('adam/'));
  return {
    ...structuredClone(meta as Progress),
    bestWeights: group('best/'),
    observed: Object.fromEntries(Object.entries(group('observed/')).map(([key, x]) => [key, [...x]])) as Observed,
  };
}
