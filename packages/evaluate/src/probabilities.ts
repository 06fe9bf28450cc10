import { mean, quantile, sum } from '@openbell/market';

/** A probability for each class, and the class that happened. */
export interface Forecast {
  readonly label: number;
  readonly probabilities: readonly number[];
}

/** Keeps the log loss finite when a model is sure and wrong. */
const SMALLEST_PROBABILITY = 1e-15;

/** The area under the ROC curve. Beyond two classes, the mean of each class that happened against the rest. */
export function auc(forecasts: readonly Forecast[]): number {
  const classes = forecasts[0]?.probabilities.length ?? 0;
  if (classes === 2) return classAuc(forecasts, 1);
  return mean(Array.from({ length: classes }, (_, k) => classAuc(forecasts, k)).filter(Number.isFinite));
}

/** The chance that a sample of the class has a higher probability for it than another sample; a tie counts half. */
function classAuc(forecasts: readonly Forecast[], k: number): number {
  const inside = sortedProbabilities(
    forecasts.filter(({ label }) => label === k),
    k,
  );
  const outside = sortedProbabilities(
    forecasts.filter(({ label }) => label !== k),
    k,
  );
  let [below, notAbove, wins] = [0, 0, 0];
  for (const probability of inside) {
    while (below < outside.length && outside[below] < probability) below++;
    while (notAbove < outside.length && outside[notAbove] <= probability) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return wins / (inside.length * outside.length);
}

function sortedProbabilities(forecasts: readonly Forecast[], k: number): Float64Array {
  return new Float64Array(forecasts.map(({ probabilities }) => probabilities[k])).sort();
}

/** The mean squared error of the probabilities: of one class when there are two, else summed over the classes. */
export function brier(forecasts: readonly Forecast[]): number {
  return mean(
    forecasts.map(({ label, probabilities }) => {
      const error = sum(probabilities.map((probability, k) => (probability - Number(k === label)) ** 2));
      return probabilities.length === 2 ? error / 2 : error;
    }),
  );
}

/** The mean cross-entropy, in nats. */
export function logLoss(forecasts: readonly Forecast[]): number {
  return mean(
    forecasts.map(({ label, probabilities }) => -Math.log(Math.max(probabilities[label], SMALLEST_PROBABILITY))),
  );
}

export interface Calibration {
  /** The mean probability given to the class, and how often it then happened. */
  readonly bins: readonly { readonly predicted: number; readonly observed: number; readonly samples: number }[];
  /** The mean distance between the two, over samples. */
  readonly error: number;
}

/** How well the probabilities of class `k` came true, in bins that hold about as many samples each. */
export function calibration(forecasts: readonly Forecast[], k: number, count = 10): Calibration {
  const sorted = sortedProbabilities(forecasts, k);
  const tops = Array.from({ length: count }, (_, bin) => quantile(sorted, (bin + 1) / count));
  const totals = tops.map(() => ({ predicted: 0, observed: 0, samples: 0 }));
  for (const { label, probabilities } of forecasts) {
    const total = totals[tops.findIndex((top) => probabilities[k] <= top)];
    total.predicted += probabilities[k];
    total.observed += Number(label === k);
    total.samples++;
  }
  return {
    bins: totals
      .filter(({ samples }) => samples > 0)
      .map(({ predicted, observed, samples }) => ({
        predicted: predicted / samples,
        observed: observed / samples,
        samples,
      })),
    error: sum(totals.map(({ predicted, observed }) => Math.abs(predicted - observed))) / forecasts.length,
  };
}
