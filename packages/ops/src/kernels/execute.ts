import type { Tensor } from '@tensorflow/tfjs';
import { type Attribute, type Binding, INT32, type Output } from '../binding';

/** The part of tfjs-node's backend that runs any TensorFlow op. */
export interface NodeBackend {
  readonly binding: Binding<number>;
  getInputTensorIds(tensors: Tensor[]): number[];
  createOutputTensor(output: Output<number>): Tensor;
}

/** Whole numbers that live on the host, and go to TensorFlow for one call. */
export class Integers {
  constructor(
    readonly values: Int32Array,
    readonly shape: readonly number[] = [values.length],
  ) {}
}

/** A tensor, an integer scalar, or an array of integers. */
export type Input = Tensor | number | Integers;
export type Execute = (
  name: string,
  attributes: readonly Attribute[],
  inputs: readonly Input[],
  outputs?: number,
) => Tensor[];

/** Runs TensorFlow ops directly: a few microseconds a call, with no tfjs tensor made for an axis or an index. */
export function executor(backend: NodeBackend): Execute {
  const { binding } = backend;
  const axes = [0, 1, 2].map((axis) => binding.createTensor([], INT32, Int32Array.of(axis)));

  return (name, attributes, inputs, outputs = 1) => {
    const temporary: number[] = [];
    const upload = (shape: readonly number[], values: Int32Array): number => {
      const id = binding.createTensor(shape, INT32, values);
      temporary.push(id);
      return id;
    };
    const ids = inputs.map((input) => {
      if (typeof input === 'number') return axes[input] ?? upload([], Int32Array.of(input));
      return input instanceof Integers ? upload(input.shape, input.values) : backend.getInputTensorIds([input])[0];
    });
    try {
      return binding.executeOp(name, attributes, ids, outputs).map((output) => backend.createOutputTensor(output));
    } finally {
      for (const id of temporary) binding.deleteTensor(id);
    }
  };
}
