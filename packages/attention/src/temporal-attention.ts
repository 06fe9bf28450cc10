import * as tf from '@tensorflow/tfjs';
import {
  attend,
  type Attended,
  dense,
  gather,
  type LayerOptions,
  mul,
  type Segments,
  sigmoid,
  sum,
  tidyRecord,
  type Unpadded,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import { PoolingLayer } from './pooling-layer';

type Weight = 'kernel' | 'bias' | 'theta';

export interface TemporalAttentionOptions extends LayerOptions {
  /** The size of `o_i` and `θ_i`. */
  readonly units: number;
  /** How many positions there are. The default is the length of the input's day axis. */
  readonly days?: number;
}

/**
 * Temporal attention (Hu et al. 2018), over the states `h_i` of a window's days:
 *
 *     o_i = σ(h_i kernel + bias)      β = softmax_i(θ_i · o_i)      V = Σ β_i h_i
 *
 * `states` is `[day, feature]`, `windows` says whose each day is and `positions` where it stands, and `V` is
 * `[window, feature]`. The paper leaves the shape of `θ_i` open: here it is one vector for each position.
 */
export function temporalAttention(
  weights: Weights<Weight>,
  states: tf.Tensor,
  windows: Segments,
  positions: Int32Array,
): Attended {
  return tidyRecord(() => {
    const latent = sigmoid(dense(states, weights.kernel, weights.bias));
    return attend(sum(mul(latent, gather(weights.theta, positions)), 1), states, windows);
  });
}

/** {@link temporalAttention} as a layer: `[batch, day, feature]`, and a mask if any, to `[batch, feature]`. */
export class TemporalAttention extends PoolingLayer<TemporalAttentionOptions, Weight> {
  static readonly className = 'OpenbellTemporalAttention';

  constructor(options: TemporalAttentionOptions) {
    super(options, ['units']);
  }

  forward(states: tf.Tensor, windows: Segments, positions: Int32Array): Attended {
    return temporalAttention(this.params, states, windows, positions);
  }

  protected declare([states]: tf.Shape[]): Record<Weight, WeightSpec> {
    const { units, days = states.at(-2) } = this.options;
    this.check(Number.isInteger(days), 'the option `days`, or an input whose day axis has a known length', states);
    return {
      kernel: { shape: [this.features(states), units] },
      bias: { shape: [units] },
      theta: { shape: [days as number, units], range: 1 / Math.sqrt(units) },
    };
  }

  protected pool({ values, segments, positions }: Unpadded): Attended {
    const days = this.params.theta.shape[0];
    const last = positions.reduce((highest, position) => Math.max(highest, position), 0);
    this.check(last < days, `at most ${days} days`, last + 1);
    return this.forward(values, segments, positions);
  }
}
tf.serialization.registerClass(TemporalAttention);
