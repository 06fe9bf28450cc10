import * as tf from '@tensorflow/tfjs';
import { crossEntropy, featuresOf } from '@openbell/ops';
import type { EpochRecord, Explanation, Labelled, Model, Sample, Training } from '@openbell/samples';
import { type Problem, readWeights, train, type TrainOptions, writeWeights } from '@openbell/spl-trainer';
import { bestSharpness, judge, type Logits, logProbabilities } from './calibration';
import type { Network, Scorer } from './network';

/** The positions of each day's samples, oldest day first. */
function byDay(samples: readonly Sample[]): number[][] {
  const days = new Map<string, number[]>();
  for (const [i, { day }] of samples.entries()) (days.get(day) ?? days.set(day, []).get(day))?.push(i);
  return [...days].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, positions]) => positions);
}

/** One day at a time: a kernel's rounding depends on the size of its batch, which later days must not change. */
function logitsOf<S extends Sample>(network: Network<S>, samples: readonly S[]): Logits {
  const scorer: Scorer<S> = network.scorer?.() ?? { logits: (day) => network.logits(day) };
  let [values, classes] = [new Float32Array(), 1];
  try {
    for (const positions of byDay(samples)) {
      const logits = tf.tidy(() => scorer.logits(positions.map((i) => samples[i])));
      const rows = logits.dataSync();
      classes = featuresOf(logits);
      logits.dispose();
      if (values.length === 0) values = new Float32Array(samples.length * classes);
      for (const [row, i] of positions.entries())
        values.set(rows.subarray(row * classes, (row + 1) * classes), i * classes);
    }
    return { values, classes };
  } finally {
    scorer.dispose?.();
  }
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

/**
 * Makes a `Model` of a network: it trains with the self-paced trainer, and keeps the best validation epoch.
 * Self-paced learning leaves out the samples that a model gets wrong, which makes it far too sure of itself. So its
 * logits are scaled down on validation, both to judge an epoch and to predict.
 */
export function networkModel<S extends Sample>(network: Network<S>, options: TrainOptions): Model<S> {
  const counted = (examples: readonly Labelled<S>[]): Labelled<S>[] =>
    examples.filter(({ sample }) => network.counts?.(sample) ?? true);
  const explain = network.explain?.bind(network);
  let sharpness = 1;
  const probabilitiesOf = (logits: Logits): Float32Array =>
    new Float32Array(logProbabilities(logits, sharpness).map(Math.exp));

  return {
    async fit(training, validation, run) {
      const judged = counted(validation);
      const [samples, labels] = [judged.map(({ sample }) => sample), judged.map(({ label }) => label)];
      const selfPaced = options.spl !== false;
      const problem: Problem<Labelled<S>> = {
        weights: network.weights,
        examples: network.batches ? training : counted(training),
        batches: network.batches?.bind(network),
        losses: lossesOf(network),
        classOf: ({ label }) => label,
        validate() {
          const logits = logitsOf(network, samples);
          return judge(logits, labels, selfPaced ? bestSharpness(logits, labels) : 1);
        },
      };
      // With `validate`, every record has its validation figures.
      const result = await train(problem, {
        ...options,
        ...run,
        onEpoch: (record) => run.onEpoch?.(record as EpochRecord),
      });
      if (selfPaced) sharpness = bestSharpness(logitsOf(network, samples), labels);
      return result as Training;
    },
    predict: async (samples) => probabilitiesOf(logitsOf(network, samples)),
    explain:
      explain &&
      ((samples) => {
        const result: Explanation[] = [];
        for (const positions of byDay(samples)) {
          for (const [row, { logits, ...explanation }] of explain(positions.map((i) => samples[i])).entries()) {
            const probabilities = logits && probabilitiesOf({ values: logits, classes: logits.length });
            result[positions[row]] = { ...explanation, probabilities };
          }
        }
        return result;
      }),
    save: () => ({ meta: { sharpness }, arrays: readWeights(network.weights) }),
    load({ meta, arrays }) {
      ({ sharpness } = meta as { sharpness: number });
      writeWeights(network.weights, arrays);
    },
    dispose: () => network.dispose(),
  };
}
