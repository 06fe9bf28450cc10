import * as tf from '@tensorflow/tfjs';
import { add, unbroadcast } from './elementwise';
import { kernels } from './kernels/active';
import { op } from './op';
import { featuresOf, pickRows } from './rows';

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

/** `x kernel`, whose gradient reaches the given rows of `x` alone. */
function partlyFixed(x: tf.Tensor, kernel: tf.Tensor, rows: Int32Array): tf.Tensor {
  return op(
    [x, kernel],
    (save) => {
      save?.([x, kernel]);
      return matMul(x, kernel);
    },
    (dy, [left, right]) => [
      () => {
        const products = matMul(pickRows(dy, rows), right, false, true);
        return kernels().segmentSum(unbroadcast(products, [rows.length, featuresOf(x)]), rows, x.shape[0]);
      },
      () => matMul(left, dy, true),
    ],
  );
}

/**
 * `x kernel + bias`, with `x` `[row, in]` and `kernel` `[in, out]`. A caller who knows that only some rows of `x`
 * depend on what is trained names them as `varying`, and the others get no gradient.
 */
export function dense(x: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor, varying?: Int32Array): tf.Tensor {
  const product = varying ? partlyFixed(x, kernel, varying) : matMul(x, kernel);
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
