import { type Scheme, SCHEMES } from './schemes';

export interface SelfPacedOptions {
  /** Default `linear`. */
  readonly scheme?: keyof typeof SCHEMES | Scheme;
  /** How many epochs train on everything first, at least 1. Default 2. */
  readonly warmup?: number;
  /** λ is this quantile of the latest losses in the first self-paced epoch (default 0.7)... */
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
  /** The mean λ by class, or one for all. */
  readonly lambda: readonly number[];
  /** The share of the samples that had any weight. */
  readonly share: number;
  /** The share of each class among those. */
  readonly mix: readonly number[];
}

/** Each sample's loss, class, weight and λ, in the order that one epoch met them. */
export type Observed = Record<'losses' | 'classes' | 'weights' | 'lambdas', number[]>;

/** A batch with fewer losses of a class than this borrows the latest earlier ones, from no further back than that. */
const POOL = 32;
const LOOK_BACK = 4096;
/** A growing λ stays a finite float32. */
const LARGEST = 1e38;

/**
 * When λ is set, and to what. It follows the losses batch by batch. Near chance they lie so close together that a λ
 * from the epoch before would soon shut out a whole class, and the model would run off to the other.
 */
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

  /**
   * The factor on each loss of a batch, and its λ; nothing during the warm-up. `history` holds the finished epochs.
   * The weights are scaled to a mean of 1 in each class, so the pace changes which samples count and not the step size.
   */
  weigh(
    losses: Float32Array,
    classes: readonly number[],
    observed: Observed,
    history: readonly { pace?: PaceRecord }[],
  ): { weights: Float32Array; lambdas: Float32Array } | undefined {
    const { warmup, start, end, growth } = this.options;
    if (history.length < warmup) return undefined;
    const share = start + ((end - start) * (history.length - warmup)) / Math.max(1, this.epochs - warmup - 1);
    const groups = classes.map((label) => this.groupOf(label));
    const [weights, lambdas] = [new Float32Array(losses.length), new Float32Array(losses.length)];
    for (const group of new Set(groups)) {
      const pool = this.poolOf(
        group,
        losses.filter((_, i) => groups[i] === group),
        observed,
      );
      const previous = history.at(-1)?.pace?.lambda[group];
      const lambda =
        growth && previous
          ? Math.min(previous * growth, LARGEST)
          : pool[Math.min(pool.length - 1, Math.floor(share * pool.length))];
      const total = pool.reduce((sum, loss) => sum + this.weightOf(loss, lambda), 0);
      for (const [i, loss] of losses.entries()) {
        if (groups[i] !== group) continue;
        // Where the pace tells no sample of a class from another, they all count.
        weights[i] = total > 0 ? (this.weightOf(loss, lambda) * pool.length) / total : 1;
        lambdas[i] = lambda;
      }
    }
    return { weights, lambdas };
  }

  /** What an epoch let in, unless it was one of the warm-up. */
  record({ classes, weights, lambdas }: Observed): PaceRecord | undefined {
    if (lambdas.length === 0) return undefined;
    const used: number[] = [];
    const groups: { total: number; count: number }[] = [];
    for (const [i, label] of classes.entries()) {
      used[label] = (used[label] ?? 0) + Number(weights[i] > 0);
      const group = (groups[this.groupOf(label)] ??= { total: 0, count: 0 });
      group.total += lambdas[i];
      group.count++;
    }
    const inUse = used.reduce((sum, count) => sum + count, 0);
    return {
      lambda: Array.from(groups, (group) => (group ? group.total / group.count : 0)),
      share: inUse / classes.length,
      mix: Array.from(used, (count = 0) => count / inUse),
    };
  }

  /** The losses from which a group's λ is taken, in rising order. */
  private poolOf(group: number, own: Float32Array, { losses, classes }: Observed): Float32Array {
    const pool = [...own];
    for (let i = losses.length - 1; i >= Math.max(0, losses.length - LOOK_BACK) && pool.length < POOL; i--) {
      if (this.groupOf(classes[i]) === group) pool.push(losses[i]);
    }
    return Float32Array.from(pool).sort();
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
