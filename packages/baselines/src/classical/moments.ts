import type { Parts } from './features';
import type { Table } from './learner';

export interface Moments {
  readonly mean: Float64Array;
  readonly variance: Float64Array;
}

/** How many features a row has. */
export function widthOf(row: Parts): number {
  return row.reduce((width, part) => width + part.length, 0);
}

/** The mean and variance of each feature. */
export function moments(rows: readonly Parts[], width: number): Moments {
  const mean = new Float64Array(width);
  const variance = new Float64Array(width);
  for (const row of rows) {
    let feature = 0;
    for (const part of row) {
      for (let k = 0; k < part.length; k++, feature++) {
        mean[feature] += part[k];
        variance[feature] += part[k] * part[k];
      }
    }
  }
  const count = Math.max(1, rows.length);
  for (let feature = 0; feature < width; feature++) {
    const square = variance[feature] / count;
    mean[feature] /= count;
    const spread = square - mean[feature] ** 2;
    // A constant feature leaves only rounding error.
    variance[feature] = spread > 1e-10 * square ? spread : 0;
  }
  return { mean, variance };
}

/** Each class's share of the labels. */
export function classShares({ labels, classes }: Table): Float64Array {
  const counts = new Float64Array(classes);
  for (const label of labels) counts[label]++;
  return counts.map((count) => count / labels.length);
}
