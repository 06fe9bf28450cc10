import * as tf from '@tensorflow/tfjs';
import { kernels } from './kernels/active';

/** Keeps tensors for the backward pass. It is `undefined` when no gradient is being recorded. */
export type Save = ((tensors: tf.Tensor[]) => void) | undefined;

/** The parts of tfjs's engine that `tf.customGrad` is made of. That takes one output, and computes every gradient. */
interface Engine {
  readonly state: { kernelDepth: number };
  readonly backend: tf.KernelBackend;
  isTapeOn(): boolean;
  makeTensorFromTensorInfo(info: tf.TensorInfo): tf.Tensor;
  addTapeNode(name: string, inputs: object, outputs: tf.Tensor[], backward: unknown, saved: tf.Tensor[]): void;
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
  const engine = tf.engine() as unknown as Engine;
  if (!engine.isTapeOn()) return forward(undefined);
  let saved: tf.Tensor[] = [];
  const copy = (x: tf.Tensor): tf.Tensor => {
    engine.backend.incRef(x.dataId);
    return tf.keep(engine.makeTensorFromTensorInfo(x));
  };
  // The tape leaves out what happens inside a kernel.
  engine.state.kernelDepth++;
  try {
    const result = forward((tensors) => (saved = tensors.map(copy)));
    const gradient: typeof backward = (dy, kept) => {
      // An outer tape would take what a backward pass computes by hand for constants.
      if (engine.isTapeOn()) throw new Error("openbell's ops have no second derivatives.");
      return backward(dy, kept);
    };
    engine.addTapeNode('', { ...inputs }, Array.isArray(result) ? [...result] : [result], gradient, saved);
    return result;
  } finally {
    engine.state.kernelDepth--;
  }
}

/**
 * The native backend gathers ops into graphs, and reuses a graph when the same ops come again. This ends one, so that
 * a loop whose length changes from batch to batch is made of a few graphs that do come again. It changes no result.
 */
export const endGraph = (): void => kernels().endGraph();
