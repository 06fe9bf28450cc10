import type { Tensor } from '@tensorflow/tfjs';

/** An attribute of a TensorFlow op, as tfjs-node's binding takes it. */
export interface Attribute {
  readonly name: string;
  readonly type: number;
  readonly value: unknown;
}

interface Output {
  readonly id: number;
}

/** The part of tfjs-node's backend that runs any TensorFlow op. */
export interface NodeBackend {
  readonly binding: {
    createTensor(shape: readonly number[], dtype: number, values: Int32Array | Float32Array): number;
    deleteTensor(id: number): void;
    executeOp(name: string, attributes: readonly Attribute[], inputs: number[], outputs: number): Output[];
    /** There when `@openbell/backend` has made the binding gather ops into graphs. */
    endGraph?(): void;
  };
  getInputTensorIds(tensors: Tensor[]): number[];
  createOutputTensor(output: Output): Tensor;
}

// TF_DataType and TF_AttrType of TensorFlow's C API.
export const FLOAT = 1;
export const INT32 = 3;
const ATTRIBUTE_TYPES = { string: 0, int: 1, bool: 3, type: 4, shape: 5 };

export function attribute(type: keyof typeof ATTRIBUTE_TYPES, name: string, value: unknown): Attribute {
  return { name, type: ATTRIBUTE_TYPES[type], value };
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
