import type { Model, Sample, Snapshot } from '@openbell/samples';
import { bestOn, type FeatureOptions, type Learner, learnerModel, softmax } from './learner';
import { classShares, moments, widthOf } from './moments';

/** Shares of a feature's overall variance to add to its variance in each class. */
const SMOOTHING = [1e-6, 0.01, 0.1, 1, 3, 10, 30, 100];

const gaussian: Learner = {
  fit(train, validation) {
    const width = widthOf(train.rows[0]);
    const overall = moments(train.rows, width).variance;
    const shares = Float32Array.from(classShares(train));
    const byClass = Array.from(shares, (_, label) =>
      moments(
        train.rows.filter((_, k) => train.labels[k] === label),
        width,
      ),
    );
    const means = Float32Array.from(byClass.flatMap(({ mean }) => [...mean]));
    function smoothed(smoothing: number): Snapshot {
      // A constant feature says nothing, and gets no weight.
      const precisions = byClass.flatMap(({ variance }) =>
        Array.from(variance, (own, k) => (overall[k] > 0 ? 1 / (own + smoothing * overall[k]) : 0)),
      );
      return { meta: { smoothing }, arrays: { shares, means, precisions: Float32Array.from(precisions) } };
    }
    return bestOn(validation, gaussian, SMOOTHING.map(smoothed));
  },

  predictor({ arrays: { shares, means, precisions } }) {
    const width = means.length / shares.length;
    const offsets = Array.from(shares, (share, label) =>
      precisions
        .subarray(label * width, (label + 1) * width)
        .reduce((sum, precision) => (precision > 0 ? sum + Math.log(precision) / 2 : sum), Math.log(share)),
    );
    return (row, out) => {
      for (let label = 0, at = 0; label < out.length; label++) {
        let distance = 0;
        for (const part of row) {
          for (let k = 0; k < part.length; k++, at++) distance += (part[k] - means[at]) ** 2 * precisions[at];
        }
        out[label] = offsets[label] - distance / 2;
      }
      softmax(out);
    };
  },
};

/** Gaussian naive Bayes. Validation chooses how much its variances are smoothed. */
export function naiveBayes<S extends Sample>(options: FeatureOptions<S>): Model<S> {
  return learnerModel(gaussian, options);
}
