import * as tf from '@tensorflow/tfjs';
import { kernels } from './kernels/active';
import { op } from './op';

/** The size of the last axis. */
export const featuresOf = (x: { readonly shape: readonly number[] }): number => x.shape[x.shape.length - 1];

/** `x` in another shape, which is spelt out: no size may be −1. */
export function reshape(x: tf.Tensor, shape: readonly number[]): tf.Tensor {
  return op(
    [x],
    () => kernels().reshape(x, shape),
    (dy) => [() => reshape(dy, x.shape)],
  );
}

/** Joins tensors along an axis, which counts from the end when negative. */
export function concat(parts: readonly tf.Tensor[], axis: number): tf.Tensor {
  const along = axis < 0 ? axis + parts[0].rank : axis;
  return op(
    parts,
    () => kernels().concat(parts, along),
    (dy) =>
      split(
        dy,
        parts.map((part) => part.shape[along]),
        along,
      ).map((piece) => () => piece),
  );
}

/** Cuts a tensor along an axis into so many equal parts, or into parts of the given sizes. */
export function split(x: tf.Tensor, parts: number | readonly number[], axis: number): tf.Tensor[] {
  const along = axis < 0 ? axis + x.rank : axis;
  return op(
    [x],
    () => kernels().split(x, parts, along),
    (pieces) => [() => concat([pieces].flat(), along)],
  );
}

/**
 * Row `rows[i]` of the matrix `x` for each `i`, or zeros where `rows[i]` is −1.
 * The result is `[...shape, feature]`.
 */
export function gather(x: tf.Tensor, rows: Int32Array, shape: readonly number[] = [rows.length]): tf.Tensor {
  const [count, features] = [x.shape[0], featuresOf(x)];
  return op(
    [x],
    () =>
      rows.includes(-1)
        ? tf.tidy(() =>
            gather(
              concat([x, tf.zeros([1, features])], 0),
              rows.map((row) => (row < 0 ? count : row)),
              shape,
            ),
          )
        : kernels().gather(x, rows, shape),
    (dy) => [() => kernels().segmentSum(dy.rank === 2 ? dy : reshape(dy, [rows.length, features]), rows, count)],
  );
}

/** The matrix `x`, with row `i` of `updates` added to its row `rows[i]`. */
export function addToRows(x: tf.Tensor, rows: Int32Array, updates: tf.Tensor): tf.Tensor {
  return op(
    [x, updates],
    () => kernels().addToRows(x, rows, updates),
    (dy) => [() => tf.clone(dy), () => gather(dy, rows)],
  );
}

/** `gather` on the rows of a matrix, or of each matrix in a stack. */
export function pickRows(x: tf.Tensor, rows: Int32Array): tf.Tensor {
  if (x.rank === 2) return gather(x, rows);
  const [matrices, count, features] = x.shape as number[];
  const all = new Int32Array(matrices * rows.length);
  for (let i = 0; i < all.length; i++) all[i] = Math.floor(i / rows.length) * count + rows[i % rows.length];
  return tf.tidy(() => gather(reshape(x, [matrices * count, features]), all, [matrices, rows.length]));
}

/** A matrix of the given rows, each of `features` numbers. */
export function stackRows(rows: readonly Float32Array[], features: number): tf.Tensor {
  return kernels().filled([rows.length, features], (cells) => {
    for (let i = 0; i < rows.length; i++) cells.set(rows[i], i * features);
  });
}
