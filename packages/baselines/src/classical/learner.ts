import type { Labelled, Model, RunContext, Sample, Snapshot } from '@openbell/samples';
import type { Features, Parts } from './features';

export interface BaselineOptions {
  /** How many classes the task has. */
  readonly classes: number;
  /** Default 1. */
  readonly seed?: number;
}

export interface FeatureOptions<S extends Sample> extends BaselineOptions {
  readonly features: Features<S>;
}

/** Labelled features. */
export interface Table {
  readonly rows: readonly Parts[];
  readonly labels: readonly number[];
  readonly classes: number;
}

/** Writes the probability of each class into `out`. */
export type Predictor = (row: Parts, out: Float64Array) => void;

/** Says how far a fit has come, and lets the run show that or stop. */
export type Pause = (step: number, steps: number) => Promise<void>;

/** A way to learn from a table. All that it learns is in a snapshot, so a loaded model is the trained one. */
export interface Learner {
  fit(train: Table, validation: Table, pause: Pause): Snapshot | Promise<Snapshot>;
  predictor(fitted: Snapshot): Predictor;
}

/** A learner as a `Model`. It learns from the samples that have news, and predicts any. */
export function learnerModel<S extends Sample>(learner: Learner, { classes, features }: FeatureOptions<S>): Model<S> {
  let fitted: Snapshot | undefined;
  function state(): Snapshot {
    if (!fitted) throw new Error('The model has not been fitted or loaded.');
    return fitted;
  }
  async function tableOf(examples: readonly Labelled<S>[]): Promise<Table> {
    const withNews = examples.filter(({ sample }) => sample.news > 0);
    const rows = await features(withNews.map(({ sample }) => sample));
    return { rows, labels: withNews.map(({ label }) => label), classes };
  }
  return {
    async fit(train, validation, run) {
      const table = await tableOf(train);
      if (table.rows.length === 0) throw new RangeError('train: expected at least one sample with news, got none');
      fitted = await learner.fit(table, await tableOf(validation), pauseFor(run));
      return { history: [] };
    },
    async predict(samples) {
      const predict = learner.predictor(state());
      const probabilities = new Float32Array(samples.length * classes);
      const out = new Float64Array(classes);
      (await features(samples)).forEach((row, k) => {
        predict(row, out);
        probabilities.set(out, k * classes);
      });
      return probabilities;
    },
    save: state,
    load(snapshot) {
      fitted = snapshot;
    },
  };
}

function pauseFor({ onStep, signal }: RunContext): Pause {
  return async (step, steps) => {
    onStep?.({ epoch: 1, epochs: 1, step, steps });
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  };
}

/** The candidate with the least cross-entropy on validation; the first among equals. */
export function bestOn(validation: Table, learner: Learner, candidates: readonly Snapshot[]): Snapshot {
  const out = new Float64Array(validation.classes);
  const losses = candidates.map((candidate) => {
    const predict = learner.predictor(candidate);
    return validation.rows.reduce((loss, row, k) => {
      predict(row, out);
      return loss + crossEntropy(out[validation.labels[k]]);
    }, 0);
  });
  return candidates[losses.indexOf(Math.min(...losses))];
}

/** The loss for giving the true class this probability. */
export function crossEntropy(probability: number): number {
  return -Math.log(Math.max(probability, 1e-15));
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): void {
  let top = -Infinity;
  for (const score of scores) top = Math.max(top, score);
  let total = 0;
  for (let k = 0; k < scores.length; k++) total += scores[k] = Math.exp(scores[k] - top);
  for (let k = 0; k < scores.length; k++) scores[k] /= total;
}
