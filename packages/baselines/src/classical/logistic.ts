import type { Model, Sample, Snapshot } from '@openbell/samples';
import { contextFeatures, type Parts } from './features';
import {
  type BaselineOptions,
  bestOn,
  crossEntropy,
  type FeatureOptions,
  type Learner,
  learnerModel,
  softmax,
  type Table,
} from './learner';
import { minimise, type Objective } from './minimise';
import { type Moments, moments, widthOf } from './moments';

/** L2 penalties on the weights of standardised features, beside the mean loss. Each fit starts from the last. */
const PENALTIES = [10, 1, 0.1, 0.01, 0.001, 0.0001];

/** `weights` is `[class, feature]`, with each class's bias after its last feature. */
function classify(weights: Float64Array, row: Parts, out: Float64Array): void {
  for (let label = 0, at = 0; label < out.length; label++) {
    let score = 0;
    for (const part of row) for (let k = 0; k < part.length; k++) score += weights[at++] * part[k];
    out[label] = score + weights[at++];
  }
  softmax(out);
}

/** Weights on standardised features, as weights on the features themselves. So no row need be copied. */
function unstandardise(weights: Float64Array, { mean, variance }: Moments): Float64Array {
  const raw = weights.slice();
  for (let first = 0; first < raw.length; first += mean.length + 1) {
    mean.forEach((centre, k) => {
      raw[first + k] = variance[k] > 0 ? weights[first + k] / Math.sqrt(variance[k]) : 0;
      raw[first + mean.length] -= raw[first + k] * centre;
    });
  }
  return raw;
}

/** The summed cross-entropy. Its gradient is added to `gradient`. */
function totalLoss({ rows, labels, classes }: Table, weights: Float64Array, gradient: Float64Array): number {
  const out = new Float64Array(classes);
  let loss = 0;
  for (let n = 0; n < rows.length; n++) {
    classify(weights, rows[n], out);
    loss += crossEntropy(out[labels[n]]);
    out[labels[n]] -= 1;
    for (let label = 0, at = 0; label < classes; label++) {
      const error = out[label];
      for (const part of rows[n]) for (let k = 0; k < part.length; k++) gradient[at++] += error * part[k];
      gradient[at++] += error;
    }
  }
  return loss;
}

function penalisedLoss(train: Table, scale: Moments, penalty: number): Objective {
  const { mean, variance } = scale;
  const count = train.rows.length;
  return (weights, gradient) => {
    let loss = totalLoss(train, unstandardise(weights, scale), gradient.fill(0)) / count;
    for (let first = 0; first < weights.length; first += mean.length + 1) {
      const bias = (gradient[first + mean.length] /= count);
      mean.forEach((centre, k) => {
        const slope = variance[k] > 0 ? (gradient[first + k] / count - centre * bias) / Math.sqrt(variance[k]) : 0;
        gradient[first + k] = slope + penalty * weights[first + k];
        loss += (penalty / 2) * weights[first + k] ** 2;
      });
    }
    return loss;
  };
}

const regression: Learner = {
  async fit(train, validation, pause) {
    const width = widthOf(train.rows[0]);
    const scale = moments(train.rows, width);
    let weights: Float64Array = new Float64Array(train.classes * (width + 1));
    const candidates: Snapshot[] = [];
    for (const [step, penalty] of PENALTIES.entries()) {
      weights = await minimise(penalisedLoss(train, scale, penalty), weights, () => pause(step + 1, PENALTIES.length));
      candidates.push({ meta: { penalty }, arrays: { weights: Float32Array.from(unstandardise(weights, scale)) } });
      // The weaker penalties are the slow ones, and are not tried once validation has turned down two in a row.
      if (candidates.indexOf(bestOn(validation, regression, candidates)) <= step - 2) break;
    }
    return bestOn(validation, regression, candidates);
  },

  predictor({ arrays }) {
    const weights = Float64Array.from(arrays.weights);
    return (row, out) => classify(weights, row, out);
  },
};

/** Multinomial logistic regression. Validation chooses its L2 penalty. */
export function logistic<S extends Sample>(options: FeatureOptions<S>): Model<S> {
  return learnerModel(regression, options);
}

/** Logistic regression on the context numbers alone: what can be had without reading the news. */
export function contextOnly<S extends Sample>({ classes }: BaselineOptions): Model<S> {
  return logistic<S>({ classes, features: contextFeatures });
}
