import type * as tf from '@tensorflow/tfjs';
import { featuresOf, gather, reshape } from './rows';
import { type Segments, segmentsOf } from './segments';

/** The ragged view of a padded tensor `[...outer, item, feature]`. */
export interface Unpadded {
  /** The items that the mask keeps, `[row, feature]`. */
  readonly values: tf.Tensor;
  /** One segment for each position in the outer axes. */
  readonly segments: Segments;
  readonly lengths: Int32Array;
  /** Each row's position along the item axis. */
  readonly positions: Int32Array;
  /** From a result for each segment, `[segment, feature]`, to `[...outer, feature]`. */
  fold(bySegment: tf.Tensor): tf.Tensor;
  /** From a result for each row, `[row, feature]`, to `[...outer, item, feature]` with zeros for padding. */
  pad(byRow: tf.Tensor): tf.Tensor;
}

/** Drops the padding. `mask` is `[...outer, item]`, with 0 for padding; without one, every item counts. */
export function unpad(padded: tf.Tensor, mask?: tf.Tensor): Unpadded {
  const slots = padded.shape.slice(0, -1);
  if (mask && mask.shape.join() !== slots.join()) {
    throw new Error(
      `Expected a mask of shape [${slots}] for values of shape [${padded.shape}], but got [${mask.shape}].`,
    );
  }
  const [outer, items] = [slots.slice(0, -1), slots[slots.length - 1]];
  const lengths = new Int32Array(outer.reduce((product, size) => product * size, 1));
  const flags = mask?.dataSync();
  const rowOfSlot = new Int32Array(lengths.length * items).fill(-1);
  const kept: number[] = [];
  for (let slot = 0; slot < rowOfSlot.length; slot++) {
    if (flags && !flags[slot]) continue;
    rowOfSlot[slot] = kept.push(slot) - 1;
    lengths[Math.floor(slot / items)]++;
  }
  const all = reshape(padded, [rowOfSlot.length, featuresOf(padded)]);
  return {
    values: kept.length === rowOfSlot.length ? all : gather(all, Int32Array.from(kept)),
    segments: segmentsOf(lengths),
    lengths,
    positions: Int32Array.from(kept, (slot) => slot % items),
    fold: (bySegment) => reshape(bySegment, [...outer, featuresOf(bySegment)]),
    pad: (byRow) => gather(byRow, rowOfSlot, slots),
  };
}
