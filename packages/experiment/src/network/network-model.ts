import * as tf from '@tensorflow/tfjs';
import { byDay } from '@openbell/evaluate';
import { crossEntropy, featuresOf, logSoftmax } from '@openbell/ops';
import type { EpochRecord, Explanation, Labelled, Model, Sample, Training } from '@openbell/samples';
import {
  type Problem,
  readWeights,
  train,
  type TrainOptions,
  type Validation,
  writeWeights,
} from '@openbell/spl-trainer';
import { bestSharpness, judge, type Logits } from './calibration';
import type { Network, Scorer } from './network';

/** The positions of each day's samples, oldest day first. */
function positionsByDay(samples: readonly Sample[]): number[][] {
  const days = byDay(samples.map(({ day }, position) => ({ day, position })));
  return Array.from(days.values(), (rows) => rows.map(({ position }) => position));
}

/** One day at a time: a kernel's rounding depends on the size of its batch, which later days must not change. */
function logitsOf<S extends Sample>(network: Network<S>, samples: readonly S[]): Logits {
  const scorer: Scorer<S> = network.scorer?.() ?? { logits: (day) => network.logits(day) };
  let [values, classes] = [new Float32Array(), 1];
  try {
    for (const positions of positionsByDay(samples)) {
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
  const probabilitiesOf = ({ values, classes }: Logits): Float32Array =>
    new Float32Array(logSoftmax(values, classes, sharpness).map(Math.exp));

  return {
    async fit(training, validation, run) {
      const judged = counted(validation);
      const [samples, labels] = [judged.map(({ sample }) => sample), judged.map(({ label }) => label)];
      const validate = (): Validation => {
        const logits = logitsOf(network, samples);
        if (options.spl !== false) sharpness = bestSharpness(logits, labels);
        return judge(logits, labels, sharpness);
      };
      const sharpnessByEpoch = new Map<number, number>();
      const problem: Problem<Labelled<S>> = {
        weights: network.weights,
        examples: network.batches ? training : counted(training),
        batches: network.batches?.bind(network),
        losses: lossesOf(network),
        classOf: ({ label }) => label,
        validate,
      };
      // With `validate`, every record has its validation figures.
      const result = await train(problem, {
        ...options,
        ...run,
        onEpoch(record) {
          sharpnessByEpoch.set(record.epoch, sharpness);
          run.onEpoch?.(record as EpochRecord);
        },
      });
      // The best epoch may be from before a resume.
      const known = sharpnessByEpoch.get(result.bestEpoch);
      if (known) sharpness = known;
      else if (options.spl !== false) validate();
      return result as Training;
    },
    predict: async (samples) => probabilitiesOf(logitsOf(network, samples)),
    explain:
      explain &&
      ((samples) => {
        const result: Explanation[] = [];
        for (const positions of positionsByDay(samples)) {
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
