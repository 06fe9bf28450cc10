import * as tf from '@tensorflow/tfjs';
import {
  attend,
  type Attended,
  dense,
  type LayerOptions,
  type Segments,
  sigmoid,
  tidyRecord,
  type Unpadded,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import { PoolingLayer } from './pooling-layer';

type Weight = 'kernel' | 'bias';

export interface NewsAttentionOptions extends LayerOptions {
  /** The paper's `sigmoid`, the default, caps the ratio of two weights at e. `linear` has no cap. */
  readonly score?: 'sigmoid' | 'linear';
}

/**
 * News-level attention (Hu et al. 2018), over the news `n_i` of one day:
 *
 *     u_i = σ(n_i kernel + bias)      α = softmax(u)      d = Σ α_i n_i
 *
 * `news` is `[item, feature]`, `days` says whose each item is, and `d` is `[day, feature]`.
 * The paper does not say what a day without news gives: here it is `d = 0`.
 */
export function newsAttention(weights: Weights<Weight>, news: tf.Tensor, days: Segments, score = 'sigmoid'): Attended {
  return tidyRecord(() => {
    const linear = dense(news, weights.kernel, weights.bias);
    return attend(score === 'sigmoid' ? sigmoid(linear) : linear, news, days);
  });
}

/** {@link newsAttention} as a layer: `[batch, day, item, feature]`, and a mask if any, to `[batch, day, feature]`. */
export class NewsAttention extends PoolingLayer<NewsAttentionOptions, Weight> {
  static readonly className = 'OpenbellNewsAttention';

  constructor(options: NewsAttentionOptions = {}) {
    super(options);
    this.check(
      [undefined, 'sigmoid', 'linear'].includes(options.score),
      '`score` to be sigmoid or linear',
      options.score,
    );
  }

  forward(news: tf.Tensor, days: Segments): Attended {
    return newsAttention(this.params, news, days, this.options.score);
  }

  protected declare([news]: tf.Shape[]): Record<Weight, WeightSpec> {
    return { kernel: { shape: [this.features(news), 1] }, bias: { shape: [1] } };
  }

  protected pool({ values, segments }: Unpadded): Attended {
    return this.forward(values, segments);
  }
}
tf.serialization.registerClass(NewsAttention);
