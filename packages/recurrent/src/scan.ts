import * as tf from '@tensorflow/tfjs';
import { concat, endGraph, featuresOf, gather, op, reshape, split } from '@openbell/ops';
import type { Cell } from './cell';
import { pack, type Sequences } from './packing';
import { pass } from './pass';

const matrix = (x: tf.Tensor): tf.Tensor => (x.rank === 2 ? x : reshape(x, [x.size / featuresOf(x), featuresOf(x)]));

/** `x`, with the ops before it and those after it in separate graphs, forwards and backwards. */
function apart(x: tf.Tensor): tf.Tensor {
  const across = (y: tf.Tensor): tf.Tensor => (endGraph(), tf.clone(y));
  return op(
    [x],
    () => across(x),
    (dy) => [() => across(dy)],
  );
}

/**
 * Runs a cell over sequences from a zero state. Each direction is one op with its backward pass written out.
 *
 * `projected` is `x W + b`, `[row, gates · units]`, and `recurrent` is `[units, gates · units]`; the result is each
 * item's `h`, `[item, units]`. For both directions each has a leading axis of 2, and the result is
 * `[item, 2 · units]`, forward first.
 */
export function scan(cell: Cell, projected: tf.Tensor, recurrent: tf.Tensor, sequences: Sequences): tf.Tensor {
  const directions = recurrent.rank === 2 ? 1 : recurrent.shape[0];
  const units = featuresOf(recurrent) / cell.gates;
  const { moments, states } = pack(sequences, directions, projected.shape[projected.rank - 2]);
  const ragged = Array.from(sequences.lengths).some((length) => length !== moments[0].length);
  const byDirection = (x: tf.Tensor): tf.Tensor[] => (directions === 1 ? [matrix(x)] : split(matrix(x), directions, 0));
  return tf.tidy(() => {
    // Even with no item, the result must depend on a weight: `fit` refuses a loss that depends on none.
    if (states.length === 0) return reshape(gather(matrix(projected), states), [0, directions * units]);
    const [tables, kernels] = [projected, recurrent].map(byDirection);
    const outputs = moments.flatMap((steps, i) => pass(cell, tables[i], steps, kernels[i], ragged));
    const joined = concat(outputs, 0);
    const byItem = gather(ragged ? apart(joined) : joined, states);
    return directions === 1 ? byItem : reshape(byItem, [states.length / directions, directions * units]);
  });
}
