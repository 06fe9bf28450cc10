import { createRandom } from '@openbell/ops/random';
import type { Model, Sample } from '@openbell/samples';
import { type BaselineOptions, type Learner, learnerModel } from './learner';
import { classShares } from './moments';

const shares: Learner = {
  fit: (train) => ({ meta: {}, arrays: { shares: Float32Array.from(classShares(train)) } }),
  predictor:
    ({ arrays }) =>
    (_, out) =>
      out.set(arrays.shares),
};

/** Always training's commonest class among the stocks with news. Its probabilities are the classes' shares. */
export function majority<S extends Sample>({ classes }: BaselineOptions): Model<S> {
  return learnerModel<S>(shares, { classes, features: (samples) => samples.map(() => []) });
}

/** Any class with equal chance. A sample's draw follows from the seed, its day and its code alone. */
export function random<S extends Sample>({ classes, seed = 1 }: BaselineOptions): Model<S> {
  return {
    fit: async () => ({ history: [] }),
    async predict(samples) {
      const probabilities = new Float32Array(samples.length * classes);
      samples.forEach(({ day, code }, row) => {
        const draw = createRandom(seed, ...Array.from(day + code, (letter) => letter.charCodeAt(0)));
        const weights = Array.from({ length: classes }, () => 1 - draw());
        const total = weights.reduce((sum, weight) => sum + weight);
        weights.forEach((weight, label) => (probabilities[row * classes + label] = weight / total));
      });
      return probabilities;
    },
    save: () => ({ meta: { seed }, arrays: {} }),
    load({ meta }) {
      ({ seed } = meta as { seed: number });
    },
  };
}
