import type { Tensor } from '@tensorflow/tfjs';
import { concat, stackRows } from '@openbell/ops';
import type { Sample } from '@openbell/samples';

/** Joins each sample's numbers from other markets to its row of `x`. */
export function withContext(x: Tensor, samples: readonly Sample[]): Tensor {
  const { length } = samples[0].context;
  return length === 0
    ? x
    : concat(
        [
          x,
          stackRows(
            samples.map(({ context }) => context),
            length,
          ),
        ],
        1,
      );
}
