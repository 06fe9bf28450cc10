import type { Tensor, Variable } from '@tensorflow/tfjs';

export interface AdamStep {
  readonly learningRate: number;
  readonly beta1: number;
  readonly beta2: number;
  readonly epsilon: number;
  /** How many updates the variable has had, this one included. */
  readonly count: number;
}

/** Adam's two moments for one variable. */
export interface AdamMoments {
  update(variable: Variable, gradient: Tensor, step: AdamStep): void;
  read(): [first: Float32Array, second: Float32Array];
  dispose(): void;
}

/** What each backend does in its own way. These have no gradients, and leave no tensor behind but their result. */
export interface Kernels {
  /** A tensor of zeros, but for what `write` sets. That must not keep the array, or call an op. */
  filled(shape: number[], write: (cells: Float32Array) => void): Tensor;
  /** Matrices, or stacks of them. A matrix `a` may meet a stack `b`. */
  matMul(a: Tensor, b: Tensor, transposeA: boolean, transposeB: boolean): Tensor;
  /** Swaps the last two axes. */
  transpose(x: Tensor): Tensor;
  /** `b` may be broadcast: a row, or a column. */
  binary(name: 'add' | 'sub' | 'mul' | 'div', a: Tensor, b: Tensor): Tensor;
  unary(name: 'sigmoid' | 'tanh' | 'exp' | 'relu', x: Tensor): Tensor;
  /** The gradient at the input of an activation, from its output `y`. */
  unaryGrad(name: 'sigmoid' | 'tanh' | 'exp' | 'relu', y: Tensor, dy: Tensor): Tensor;
  /** Keeps the axis, with size 1. */
  sum(x: Tensor, axis: number): Tensor;
  /** Half the sum of the squares in all the parts. */
  halfSquaredNorm(parts: readonly Tensor[]): Tensor;
  reshape(x: Tensor, shape: readonly number[]): Tensor;
  broadcast(x: Tensor, shape: readonly number[]): Tensor;
  concat(parts: readonly Tensor[], axis: number): Tensor;
  /** Into equal parts, or parts of the given sizes. */
  split(x: Tensor, parts: number | readonly number[], axis: number): Tensor[];
  /** Rows of a matrix. The result has `shape`, and then the feature axis. */
  gather(x: Tensor, rows: Int32Array, shape: readonly number[]): Tensor;
  /** Adds each row of a matrix to row `ids[i]` of `count` rows of zeros. A negative id adds to none. */
  segmentSum(x: Tensor, ids: Int32Array, count: number): Tensor;
  /** `segmentSum(gather(x, rows), ids, count)`, for ids in order. */
  gatherSum(x: Tensor, rows: Int32Array, ids: Int32Array, count: number): Tensor;
  addToRows(x: Tensor, rows: Int32Array, updates: Tensor): Tensor;
  /** Takes the two tensors as its starting moments, and leaves them to the caller to dispose. */
  adam(first: Tensor, second: Tensor): AdamMoments;
  endGraph(): void;
}
