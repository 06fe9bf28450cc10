import * as tf from '@tensorflow/tfjs';
import { crossEntropy, probabilities } from '@openbell/ops';
import type { EpochRecord, Explanation, Labelled, Model, Sample, Training } from '@openbell/samples';
import {
  type Problem,
  readWeights,
  train,
  type TrainOptions,
  type Validation,
  writeWeights,
} from '@openbell/spl-trainer';
import type { Network, Scorer } from './network';

/** Keeps a wrong answer that was given with certainty from making a mean loss infinite. */
const LEAST_PROBABILITY = 1e-12;

/** The positions of each day's samples, oldest day first. */
function byDay(samples: readonly Sample[]): number[][] {
  const days = new Map<string, number[]>();
  for (const [i, { day }] of samples.entries()) (days.get(day) ?? days.set(day, []).get(day))?.push(i);
  return [...days].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, positions]) => positions);
}

/** One day at a time: a kernel's rounding depends on the size of its batch, which later days must not change. */
function predict<S extends Sample>(network: Network<S>, samples: readonly S[]): Float32Array {
  const scorer: Scorer<S> = network.scorer?.() ?? { logits: (day) => network.logits(day) };
  let result = new Float32Array();
  try {
    for (const positions of byDay(samples)) {
      const rows = tf.tidy(() => probabilities(scorer.logits(positions.map((i) => samples[i]))));
      const classes = rows.length / positions.length;
      if (result.length === 0) result = new Float32Array(samples.length * classes);
      for (const [row, i] of positions.entries())
        result.set(rows.subarray(row * classes, (row + 1) * classes), i * classes);
    }
    return result;
  } finally {
    scorer.dispose?.();
  }
}

function validate<S extends Sample>(network: Network<S>, examples: readonly Labelled<S>[]): Validation {
  const predicted = predict(
    network,
    examples.map(({ sample }) => sample),
  );
  const classes = predicted.length / examples.length;
  let [loss, right] = [0, 0];
  for (const [i, { label }] of examples.entries()) {
    const row = predicted.subarray(i * classes, (i + 1) * classes);
    loss -= Math.log(Math.max(row[label], LEAST_PROBABILITY));
    right += Number(row.indexOf(Math.max(...row)) === label);
  }
  return { loss: loss / examples.length, accuracy: right / examples.length };
}

/** Each example's cross-entropy: what a training step minimises. */
export function lossesOf<S extends Sample>(network: Network<S>): Problem<Labelled<S>>['losses'] {
  return (batch, random) =>
    crossEntropy(
      network.logits(
        batch.map(({ sample }) => sample),
        random,
      ),
      batch.map(({ label }) => label),
    );
}

/** Makes a `Model` of a network: it trains with the self-paced trainer, and keeps the best validation epoch. */
export function networkModel<S extends Sample>(network: Network<S>, options: TrainOptions): Model<S> {
  const counted = (examples: readonly Labelled<S>[]): Labelled<S>[] =>
    examples.filter(({ sample }) => network.counts?.(sample) ?? true);
  const explain = network.explain?.bind(network);

  return {
    async fit(training, validation, run) {
      const judged = counted(validation);
      const problem: Problem<Labelled<S>> = {
        weights: network.weights,
        examples: network.batches ? training : counted(training),
        batches: network.batches?.bind(network),
        losses: lossesOf(network),
        classOf: ({ label }) => label,
        validate: () => validate(network, judged),
      };
      // With `validate`, every record has its validation figures.
      return (await train(problem, {
        ...options,
        ...run,
        onEpoch: (record) => run.onEpoch?.(record as EpochRecord),
      })) as Training;
    },
    predict: async (samples) => predict(network, samples),
    explain:
      explain &&
      ((samples) => {
        const result: Explanation[] = [];
        for (const positions of byDay(samples)) {
          for (const [row, explanation] of explain(positions.map((i) => samples[i])).entries())
            result[positions[row]] = explanation;
        }
        return result;
      }),
    save: () => ({ meta: null, arrays: readWeights(network.weights) }),
    load: ({ arrays }) => writeWeights(network.weights, arrays),
    dispose: () => network.dispose(),
  };
}
