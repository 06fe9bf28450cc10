import type * as tf from '@tensorflow/tfjs';
import { Adam, createRandom, type Random, shuffled, weightedMean } from '@openbell/ops';
import { Schedule } from './pace';
import { fromCheckpoint, nothingObserved, type Progress, startOfTraining, toCheckpoint } from './progress';
import type { EpochRecord, Problem, TrainOptions, TrainResult } from './types';
import { readWeights, type Variables, writeWeights } from './weights';

/** Steps are synchronous, so the loop pauses this often for signals, timers and a page's drawing. */
const PAUSE_EVERY_MS = 100;

/** The loss or a gradient stopped being a number. No checkpoint is saved after that. */
export class DivergedError extends Error {
  override readonly name = 'DivergedError';

  constructor(epoch: number, step: number) {
    super(
      `The loss or its gradient is NaN or infinite in epoch ${epoch}, step ${step}. Lower the learning rate, or clip the gradients.`,
    );
  }
}

function byName(weights: Problem<unknown>['weights']): Variables {
  if (!Array.isArray(weights)) return weights as Variables;
  return Object.fromEntries(weights.map((weight, i) => [i, 'read' in weight ? weight.read() : weight]));
}

function shuffledBatches<Example>(examples: readonly Example[], size: number, random: Random): Example[][] {
  const order = shuffled(examples, random);
  return Array.from({ length: Math.ceil(order.length / size) }, (_, i) => order.slice(i * size, (i + 1) * size));
}

function isBetter(record: EpochRecord, best: EpochRecord | undefined, select: TrainOptions['select']): boolean {
  if (best?.validationLoss === undefined) return true;
  const gain = select === 'accuracy' ? (record.validationAccuracy ?? 0) - (best.validationAccuracy ?? 0) : 0;
  return gain === 0 ? (record.validationLoss as number) < best.validationLoss : gain > 0;
}

class Trainer<Example> {
  readonly optimizer: Adam;
  private readonly variables: Variables;
  private readonly schedule?: Schedule;
  private progress: Progress = startOfTraining();

  constructor(
    private readonly problem: Problem<Example>,
    private readonly options: TrainOptions,
  ) {
    this.variables = byName(problem.weights);
    this.schedule = options.spl === false ? undefined : new Schedule(options.spl ?? {}, options.epochs);
    this.optimizer = new Adam(this.variables, options);
  }

  async run(): Promise<TrainResult> {
    const { checkpoints, epochs, patience } = this.options;
    const checkpoint = await checkpoints?.load();
    if (checkpoint) this.progress = fromCheckpoint(checkpoint, this.variables, this.optimizer);
    const { history } = this.progress;
    const resumedFrom = checkpoint && history.length;

    while (history.length < epochs && !(patience && history.length - this.progress.bestEpoch >= patience)) {
      await this.trainEpoch(history.length + 1);
      await this.endEpoch(history.length + 1);
    }
    if (history.length > this.progress.bestEpoch) writeWeights(this.variables, this.progress.bestWeights);
    return { history, bestEpoch: this.progress.bestEpoch, resumedFrom };
  }

  private async trainEpoch(epoch: number): Promise<void> {
    const { problem, progress } = this;
    const { seed = 1, batch = 32, learningRate = 0.001, decay = 1, epochs, signal, onStep } = this.options;
    const random = createRandom(seed, epoch);
    const batches = problem.batches?.(problem.examples, random) ?? shuffledBatches(problem.examples, batch, random);
    if (batches.length === 0) throw new Error('Expected examples to train on, but got none.');
    this.optimizer.learningRate = learningRate * decay ** (epoch - 1);

    for (let pausedAt = Date.now(); progress.step < batches.length;) {
      if (signal?.aborted) await this.save().then(() => signal.throwIfAborted());
      const examples = batches[progress.step++];
      const loss = this.optimizer.minimize(() => this.weightedLoss(examples, createRandom(seed, epoch, progress.step)));
      if (Number.isNaN(loss)) throw new DivergedError(epoch, progress.step);
      onStep?.({ epoch, epochs, step: progress.step, steps: batches.length });
      if (Date.now() - pausedAt < PAUSE_EVERY_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = Date.now();
    }
  }

  /** For the weights as they are, `v` has a closed form. It comes from this very pass, and carries no gradient. */
  private weightedLoss(examples: Example[], random: Random): tf.Scalar {
    const { observed, history } = this.progress;
    const losses = this.problem.losses(examples, random);
    if (losses.size !== examples.length) {
      throw new Error(
        `Expected one loss for each of ${examples.length} examples, but got the shape [${losses.shape}].`,
      );
    }
    const values = losses.dataSync<'float32'>();
    const classes = examples.map((example) => this.problem.classOf?.(example) ?? 0);
    const paced = values.every(Number.isFinite) ? this.schedule?.weigh(values, classes, observed, history) : undefined;
    const weights = paced?.weights ?? values.map(() => 1);
    for (const [i, label] of classes.entries()) {
      observed.losses.push(values[i]);
      observed.classes.push(label);
      observed.weights.push(weights[i]);
      if (paced) observed.lambdas.push(paced.lambdas[i]);
    }
    return weightedMean(losses, weights);
  }

  private async endEpoch(epoch: number): Promise<void> {
    const { progress, schedule } = this;
    const { observed, history } = progress;
    const { losses, weights } = observed;
    const pace = schedule?.record(observed);
    const validation = await this.problem.validate?.();
    if (validation && !Number.isFinite(validation.loss)) throw new DivergedError(epoch, progress.step);
    const record: EpochRecord = {
      epoch,
      loss: losses.reduce((sum, loss, i) => sum + weights[i] * loss, 0) / losses.length,
      ...(validation && { validationLoss: validation.loss, validationAccuracy: validation.accuracy }),
      ...(pace && { pace }),
    };
    if (isBetter(record, history[progress.bestEpoch - 1], this.options.select)) {
      progress.bestEpoch = epoch;
      if (validation) progress.bestWeights = readWeights(this.variables);
    }
    history.push(record);
    Object.assign(progress, { step: 0, observed: nothingObserved() });
    await this.save();
    this.options.onEpoch?.(record);
  }

  private async save(): Promise<void> {
    await this.options.checkpoints?.save(toCheckpoint(this.progress, this.variables, this.optimizer));
  }
}

/**
 * Self-paced learning (Kumar et al. 2010) with Adam: minimises `Σ v_i ℓ_i(w) + f(v; λ)` over the weights `w` and the
 * sample weights `v ∈ [0, 1]ⁿ` in turn, while λ grows so that harder samples come in.
 */
export async function train<Example>(problem: Problem<Example>, options: TrainOptions): Promise<TrainResult> {
  for (const [key, value] of Object.entries({ epochs: options.epochs, batch: options.batch ?? 1 })) {
    if (!Number.isInteger(value) || value < 1)
      throw new Error(`Expected \`${key}\` to be a positive whole number, but got ${value}.`);
  }
  const trainer = new Trainer(problem, options);
  try {
    return await trainer.run();
  } finally {
    trainer.optimizer.dispose();
  }
}
