import * as tf from '@tensorflow/tfjs';
import { kernels } from './kernels/active';

/** Keeps tensors for the backward pass. It is `undefined` when no gradient is being recorded. */
export type Save = ((tensors: tf.Tensor[]) => void) | undefined;

/** What `tf.customGrad` calls. Unlike it, this takes several outputs and computes only the gradients in use. */
interface Tape {
  isTapeOn(): boolean;
  runKernelFunc(call: {
    inputs: object;
    forwardFunc(backend: unknown, save: Save): unknown;
    backwardsFunc: unknown;
  }): unknown;
}

/**
 * Runs `forward` as one differentiable op of `inputs`. `backward` gets the gradient of the output (or of each) and
 * what was saved, and returns for each input a function that computes its gradient.
 */
export function op<Output extends tf.Tensor | tf.Tensor[]>(
  inputs: readonly tf.Tensor[],
  forward: (save: Save) => Output,
  backward: (dy: Output, saved: tf.Tensor[]) => (() => tf.Tensor)[],
): Output {
  const tape = tf.engine() as unknown as Tape;
  if (!tape.isTapeOn()) return forward(undefined);
  const result = tape.runKernelFunc({
    inputs: { ...inputs },
    forwardFunc: (_, save) => forward(save),
    backwardsFunc: backward,
  });
  // The tape keeps that very list, and would lose a gradient if the caller changed it.
  return (Array.isArray(result) ? [...result] : result) as Output;
}

/**
 * The native backend gathers ops into graphs, and reuses a graph when the same ops come again. This ends one, so that
 * a loop whose length changes from batch to batch is made of a few graphs that do come again. It changes no result.
 */
export const endGraph = (): void => kernels().endGraph();
