import * as tf from '@tensorflow/tfjs';
import { lossesOf } from '@openbell/experiment/network';
import { Adam, createRandom, probabilities, weightedMean } from '@openbell/ops';
import type { Workload } from './workloads';

export type Step = (batch: Workload['batches'][number]) => void;

/** A training step and an inference, as a run makes them: from samples to the update, or to probabilities. */
export function stepsOf({ network, train }: Pick<Workload, 'network' | 'train'>): Record<'train' | 'infer', Step> {
  const [optimizer, losses, random] = [new Adam(network.weights, train), lossesOf(network), createRandom(1)];
  return {
    train: ({ labelled }) =>
      optimizer.minimize(() => weightedMean(losses(labelled, random), new Float32Array(labelled.length).fill(1))),
    infer: ({ all }) => tf.tidy(() => probabilities(network.logits(all))),
  };
}
