import * as tf from '@tensorflow/tfjs';
import {
  add,
  attend,
  type Attended,
  type LayerOptions,
  matMul,
  type Segments,
  tanh,
  tidyRecord,
  type Unpadded,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import { PoolingLayer } from './pooling-layer';

export type PoolingWeight = 'key' | 'bias' | 'score';

export interface AttentivePoolingOptions extends LayerOptions {
  /** The size of the keys. The default is the size of the values. */
  readonly units?: number;
}

export function poolingWeights(features: number, units = features): Record<PoolingWeight, WeightSpec> {
  return { key: { shape: [features, units] }, bias: { shape: [units] }, score: { shape: [units, 1] } };
}

/**
 * Attentive pooling (Yang et al. 2016), over the rows `h_i` of each segment:
 *
 *     a = softmax_i(tanh(h_i key + bias) score)      pool = Σ a_i h_i
 *
 * `values` is `[row, feature]`, and the result `[segment, feature]`. A caller that has `h key` already, or adds to
 * it, passes it as `keys`.
 */
export function attentivePooling(
  weights: Weights<PoolingWeight>,
  values: tf.Tensor,
  segments: Segments,
  keys?: tf.Tensor,
): Attended {
  return tidyRecord(() => {
    const hidden = tanh(add(keys ?? matMul(values, weights.key), weights.bias));
    return attend(matMul(hidden, weights.score), values, segments);
  });
}

/** {@link attentivePooling} as a layer: `[batch, item, feature]`, and a mask if any, to `[batch, feature]`. */
export class AttentivePooling extends PoolingLayer<AttentivePoolingOptions, PoolingWeight> {
  static readonly className = 'OpenbellAttentivePooling';

  constructor(options: AttentivePoolingOptions = {}) {
    super(options, options.units === undefined ? [] : ['units']);
  }

  forward(values: tf.Tensor, segments: Segments): Attended {
    return attentivePooling(this.params, values, segments);
  }

  protected declare([values]: tf.Shape[]): Record<PoolingWeight, WeightSpec> {
    return poolingWeights(this.features(values), this.options.units);
  }

  protected pool({ values, segments }: Unpadded): Attended {
    return this.forward(values, segments);
  }
}
tf.serialization.registerClass(AttentivePooling);
