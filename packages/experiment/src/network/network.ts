import type { Tensor, Variable } from '@tensorflow/tfjs';
import type { Random } from '@openbell/ops';
import type { Explanation, Labelled, Sample } from '@openbell/samples';

/** Scores day after day while the weights stay as they are, so it may reuse what days have in common. */
export interface Scorer<S extends Sample> {
  /** `[sample, class]` for samples of one day. */
  logits(samples: readonly S[]): Tensor;
  dispose?(): void;
}

/** An explanation, with the sample's logits where they came of the same pass. */
export type Explained = Explanation & { readonly logits?: Float32Array<ArrayBuffer> };

/** A tfjs model together with the way that samples become its inputs. */
export interface Network<S extends Sample> {
  readonly weights: Readonly<Record<string, Variable>>;
  /** `[sample, class]`. `random` is given in training only. */
  logits(samples: readonly S[], random?: Random): Tensor;
  /** The default calls `logits`. */
  scorer?(): Scorer<S>;
  /** Whether a sample counts in choosing the epoch and, unless `batches` decides, in training. By default all do. */
  counts?(sample: S): boolean;
  /** One epoch's batches. The default shuffles the samples. */
  batches?(examples: readonly Labelled<S>[], random: Random): Labelled<S>[][];
  /** For samples of one day. */
  explain?(samples: readonly S[]): Explained[];
  dispose(): void;
}
