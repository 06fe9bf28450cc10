import * as tf from '@tensorflow/tfjs';
import { kernels } from './kernels/active';
import { op } from './op';

/** The gradient of a broadcast operand: `dy` summed over the axes along which it was repeated. */
export function unbroadcast(dy: tf.Tensor, shape: readonly number[]): tf.Tensor {
  const leading = dy.rank - shape.length;
  let sum = dy;
  for (const [axis, size] of dy.shape.entries()) {
    if (size !== (shape[axis - leading] ?? 1)) sum = kernels().sum(sum, axis);
  }
  if (leading > 0) return kernels().reshape(sum, shape);
  // The tape disposes each gradient that it is handed, so it never gets `dy` itself.
  return sum === dy ? tf.clone(dy) : sum;
}

/** `a + b`, where `b` may be broadcast to the shape of `a`. */
export function add(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return op(
    [a, b],
    () => kernels().binary('add', a, b),
    (dy) => [() => tf.clone(dy), () => unbroadcast(dy, b.shape)],
  );
}

/** The sum of tensors of one shape. */
export function addAll(terms: readonly tf.Tensor[]): tf.Tensor {
  return tf.tidy(() => (terms.length > 1 ? terms.reduce((total, term) => add(total, term)) : tf.clone(terms[0])));
}

/** `a − b`, where `b` may be broadcast to the shape of `a`. */
export function sub(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return op(
    [a, b],
    () => kernels().binary('sub', a, b),
    (dy) => [() => tf.clone(dy), () => tf.neg(unbroadcast(dy, b.shape))],
  );
}

/** `a ⊙ b`, where `b` may be broadcast to the shape of `a`. */
export function mul(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return op(
    [a, b],
    (save) => {
      save?.([a, b]);
      return kernels().binary('mul', a, b);
    },
    (dy, [left, right]) => [() => mul(dy, right), () => unbroadcast(mul(dy, left), right.shape)],
  );
}

/** `a / b`, where `b` may be broadcast to the shape of `a`. */
export function div(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return op(
    [a, b],
    (save) => {
      const y = kernels().binary('div', a, b);
      save?.([y, b]);
      return y;
    },
    (dy, [y, divisor]) => {
      const da = div(dy, divisor);
      return [() => tf.clone(da), () => tf.neg(unbroadcast(mul(da, y), divisor.shape))];
    },
  );
}

function activation(name: 'sigmoid' | 'tanh' | 'exp' | 'relu', x: tf.Tensor): tf.Tensor {
  return op(
    [x],
    (save) => {
      const y = kernels().unary(name, x);
      save?.([y]);
      return y;
    },
    (dy, [y]) => [() => kernels().unaryGrad(name, y, dy)],
  );
}

export const sigmoid = (x: tf.Tensor): tf.Tensor => activation('sigmoid', x);
export const tanh = (x: tf.Tensor): tf.Tensor => activation('tanh', x);
export const exp = (x: tf.Tensor): tf.Tensor => activation('exp', x);
export const relu = (x: tf.Tensor): tf.Tensor => activation('relu', x);

/** For a backward pass written by hand: `dy ⊙ y ⊙ (1 − y)`, where `y` is the sigmoid's output. */
export const sigmoidGrad = (y: tf.Tensor, dy: tf.Tensor): tf.Tensor => kernels().unaryGrad('sigmoid', y, dy);
/** For a backward pass written by hand: `dy ⊙ (1 − y²)`, where `y` is the tanh's output. */
export const tanhGrad = (y: tf.Tensor, dy: tf.Tensor): tf.Tensor => kernels().unaryGrad('tanh', y, dy);
