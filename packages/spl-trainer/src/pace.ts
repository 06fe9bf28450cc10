import { type Scheme, SCHEMES } from './schemes';

export interface SelfPacedOptions {
  /** Default `linear`. */
  readonly scheme?: keyof typeof SCHEMES | Scheme;
  /** How many epochs train on everything first, at least 1. Default 2. */
  readonly warmup?: number;
  /** λ is this quantile of the last epoch's losses in the first self-paced epoch (default 0.7)... */
  readonly start?: number;
  /** ...and this one in the last (default 0.95). */
  readonly end?: number;
  /** One λ for each class, so that a model that favours one class does not train on it alone. Default true. */
  readonly perClass?: boolean;
  /** In place of a growing quantile, multiply λ by this each epoch. */
  readonly growth?: number;
}

/** What the pace let in during one epoch. */
export interface PaceRecord {
  /** λ by class, or one for all. */
  readonly lambda: readonly number[];
  /** The share of the samples that had any weight. */
  readonly share: number;
  /** The share of each class among those. */
  readonly mix: readonly number[];
}

/** Each sample's loss and class, in the order that one epoch met them. */
export interface Observed {
  readonly losses: number[];
  readonly classes: number[];
}

/** One epoch's λ, and a constant factor that keeps the mean weight near 1: each by class, or one for all. */
export interface Pace {
  readonly lambda: readonly number[];
  readonly scale: readonly number[];
}

const quantile = (sorted: Float32Array, share: number): number =>
  sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.MAX_VALUE;

/** When λ is set, and to what. */
export class Schedule {
  private readonly scheme: Scheme;
  private readonly options: Required<Omit<SelfPacedOptions, 'scheme' | 'growth'>> & { growth?: number };

  constructor(
    { scheme = 'linear', warmup = 2, start = 0.7, end = 0.95, perClass = true, growth }: SelfPacedOptions,
    private readonly epochs: number,
  ) {
    this.scheme = typeof scheme === 'function' ? scheme : SCHEMES[scheme];
    this.options = { warmup, start, end, perClass, growth };
    const check = (holds: boolean, expected: string, got: unknown): void => {
      if (!holds) throw new Error(`Self-paced learning expected ${expected}, but got ${got}.`);
    };
    check(Boolean(this.scheme), `\`scheme\` to be a function or one of ${Object.keys(SCHEMES).join(', ')}`, scheme);
    check(Number.isInteger(warmup) && warmup >= 1, '`warmup` to be at least one epoch', warmup);
    check(start > 0 && start <= end && end <= 1, '0 < `start` ≤ `end` ≤ 1', `${start} and ${end}`);
    check(growth === undefined || growth >= 1, '`growth` to be at least 1', growth);
  }

  /** The pace of `epoch` (from 1), given what the one before it saw. There is none during the warm-up. */
  paceOf(epoch: number, { losses, classes }: Observed, previous?: Pace): Pace | undefined {
    const { warmup, start, end, growth } = this.options;
    if (epoch <= warmup) return undefined;
    const groups: number[][] = [];
    for (const [i, loss] of losses.entries()) (groups[this.groupOf(classes[i])] ??= []).push(loss);
    const sorted = Array.from(groups, (group = []) => Float32Array.from(group).sort());

    const share = start + ((end - start) * (epoch - warmup - 1)) / Math.max(1, this.epochs - warmup - 1);
    const lambda = sorted.map((group, i) =>
      growth && previous?.lambda[i] ? Math.min(previous.lambda[i] * growth, Number.MAX_VALUE) : quantile(group, share),
    );
    // Losses that lie close together, as they do near chance, give linear weights near 0. The scale undoes that, and
    // keeps each class's share of the loss. As a constant of the epoch, it does not change which samples count.
    const scale = sorted.map((group, i) => {
      const total = group.reduce((sum, loss) => sum + this.weightOf(loss, lambda[i]), 0);
      return total > 0 ? group.length / total : 1;
    });
    return { lambda, scale };
  }

  /** The factor on one sample's loss. A class that the last epoch did not meet counts in full. */
  weight({ lambda, scale }: Pace, loss: number, label: number): number {
    const group = this.groupOf(label);
    return group < lambda.length ? this.weightOf(loss, lambda[group]) * scale[group] : 1;
  }

  record(pace: Pace, { losses, classes }: Observed): PaceRecord {
    const used: number[] = [];
    for (const [i, label] of classes.entries())
      used[label] = (used[label] ?? 0) + Number(this.weight(pace, losses[i], label) > 0);
    const total = used.reduce((sum, count) => sum + count, 0);
    return {
      lambda: pace.lambda,
      share: total / losses.length,
      mix: Array.from(used, (count = 0) => count / (total || 1)),
    };
  }

  private groupOf(label: number): number {
    return this.options.perClass ? label : 0;
  }

  private weightOf(loss: number, lambda: number): number {
    const weight = this.scheme(loss, lambda);
    if (weight >= 0 && weight <= 1) return weight;
    throw new Error(`Expected the scheme to give a weight in [0, 1], but got ${weight} for a loss of ${loss}.`);
  }
}
