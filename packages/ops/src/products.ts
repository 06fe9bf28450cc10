import * as tf from '@tensorflow/tfjs';
import { add, unbroadcast } from './elementwise';
import { kernels } from './kernels/active';
import { op } from './op';

/** `a b` for matrices or stacks of matrices, either of them transposed. A matrix `a` may meet a stack `b`. */
export function matMul(a: tf.Tensor, b: tf.Tensor, transposeA = false, transposeB = false): tf.Tensor {
  return op(
    [a, b],
    (save) => {
      save?.([a, b]);
      return kernels().matMul(a, b, transposeA, transposeB);
    },
    (dy, [left, right]) => [
      () => {
        const da = transposeA ? matMul(right, dy, transposeB, true) : matMul(dy, right, false, !transposeB);
        return left.rank < right.rank ? unbroadcast(da, left.shape) : da;
      },
      () => {
        if (!transposeB) return matMul(left, dy, !transposeA, false);
        return left.rank < right.rank ? transpose(matMul(left, dy, !transposeA)) : matMul(dy, left, true, transposeA);
      },
    ],
  );
}

/** Swaps the last two axes of a matrix, or of a stack of matrices. */
export function transpose(x: tf.Tensor): tf.Tensor {
  return op(
    [x],
    () => kernels().transpose(x),
    (dy) => [() => transpose(dy)],
  );
}

/** `x kernel + bias`, with `x` `[row, in]` and `kernel` `[in, out]`. */
export function dense(x: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const product = matMul(x, kernel);
  const result = add(product, bias);
  tf.dispose(product);
  return result;
}

/** The sum along one axis, which stays with size 1. */
export function sum(x: tf.Tensor, axis: number): tf.Tensor {
  return op(
    [x],
    () => kernels().sum(x, axis),
    (dy) => [() => kernels().broadcast(dy, x.shape)],
  );
}
