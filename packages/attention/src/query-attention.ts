import * as tf from '@tensorflow/tfjs';
import {
  addBySegment,
  type Attended,
  featuresOf,
  matMul,
  reshape,
  type Segments,
  tidyRecord,
  unpad,
  WeightedLayer,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import {
  attentivePooling,
  type AttentivePoolingOptions,
  type PoolingWeight,
  poolingWeights,
} from './attentive-pooling';

type Weight = PoolingWeight | 'query';

/**
 * Attention with a query (Li et al. 2020, equation 2), in which a stock `x_s` reads the words `h_w` of its headlines:
 *
 *     a = softmax_w(tanh(h_w key + x_s query + bias) score)      text_s = Σ a_w h_w
 *
 * `values` is `[row, feature]`, `queries` is `[segment, query feature]`, and the result `[segment, feature]`.
 * The paper's score is linear, so its query would cancel in the softmax: the tanh departs from it.
 */
export function queryAttention(
  weights: Weights<Weight>,
  values: tf.Tensor,
  queries: tf.Tensor,
  segments: Segments,
): Attended {
  return tidyRecord(() => {
    const keys = addBySegment(matMul(values, weights.key), matMul(queries, weights.query), segments);
    return attentivePooling(weights, values, segments, keys);
  });
}

/**
 * {@link queryAttention} as a layer. It takes `[values, query]` or `[values, query, mask]`, of shapes
 * `[batch, item, feature]`, `[batch, query feature]` and `[batch, item]`, and gives `[batch, feature]`.
 */
export class QueryAttention extends WeightedLayer<AttentivePoolingOptions, Weight> {
  static readonly className = 'OpenbellQueryAttention';

  constructor(options: AttentivePoolingOptions = {}) {
    super(options, options.units === undefined ? [] : ['units']);
  }

  forward(values: tf.Tensor, queries: tf.Tensor, segments: Segments): Attended {
    return queryAttention(this.params, values, queries, segments);
  }

  protected declare(shapes: tf.Shape[]): Record<Weight, WeightSpec> {
    this.check(shapes.length > 1, 'the inputs [values, query]', shapes);
    const [features, queryFeatures] = shapes.slice(0, 2).map((shape) => this.features(shape));
    const units = this.options.units ?? features;
    return { ...poolingWeights(features, units), query: { shape: [queryFeatures, units] } };
  }

  protected padded([padded, query, mask]: tf.Tensor[]): tf.Tensor {
    const { values, segments, fold } = unpad(padded, mask);
    return fold(this.forward(values, reshape(query, [segments.count, featuresOf(query)]), segments).pooled);
  }

  protected resultShape([values]: tf.Shape[]): tf.Shape {
    return values.toSpliced(-2, 1);
  }
}
tf.serialization.registerClass(QueryAttention);
