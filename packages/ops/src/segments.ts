import * as tf from '@tensorflow/tfjs';
import { add } from './elementwise';
import { kernels } from './kernels/active';
import { op } from './op';
import { sum } from './products';
import { gather } from './rows';

/** Ragged data: row `i` of a matrix belongs to segment `ids[i]`, one of `count`. A segment may be empty. */
export interface Segments {
  readonly ids: Int32Array;
  readonly count: number;
}

/** Consecutive segments of the given lengths. */
export function segmentsOf(lengths: ArrayLike<number>): Segments {
  let rows = 0;
  for (let segment = 0; segment < lengths.length; segment++) rows += lengths[segment];
  const ids = new Int32Array(rows);
  for (let segment = 0, start = 0; segment < lengths.length; start += lengths[segment++]) {
    ids.fill(segment, start, start + lengths[segment]);
  }
  return { ids, count: lengths.length };
}

/** The sum of each segment's rows: `[row, feature]` to `[segment, feature]`. An empty segment gives zeros. */
export function segmentSum(x: tf.Tensor, { ids, count }: Segments): tf.Tensor {
  return op(
    [x],
    () => kernels().segmentSum(x, ids, count),
    (dy) => [() => gather(dy, ids)],
  );
}

/** `segmentSum` for segments that take in every row, which is a plain sum when there is one segment. */
export function totalBySegment(x: tf.Tensor, segments: Segments): tf.Tensor {
  return segments.count === 1 ? sum(x, 0) : segmentSum(x, segments);
}

/** Adds to each row of `x` its segment's row of `bySegment`. */
export function addBySegment(x: tf.Tensor, bySegment: tf.Tensor, { ids, count }: Segments): tf.Tensor {
  return count === 1 ? add(x, bySegment) : tf.tidy(() => add(x, gather(bySegment, ids)));
}
