import * as tf from '@tensorflow/tfjs';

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
  return tape.runKernelFunc({
    inputs: { ...inputs },
    forwardFunc: (_, save) => forward(save),
    backwardsFunc: backward,
  }) as Output;
}
