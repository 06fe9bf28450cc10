import * as tf from '@tensorflow/tfjs';
import { gather, segmentMean, segmentsOf, type WeightSpec } from '@openbell/ops';
import { type Headlines, WordLayer, type WordOptions } from './word-layer';

/**
 * HAN's news vector (Hu et al. 2018): `n = (1 / L) Σ words[token_i]` over a headline's `L` words, or zeros for none.
 * `words` is `[word, feature]`, and the result `[headline, feature]`.
 */
export function meanEncoder(words: tf.Tensor, { tokens, lengths }: Headlines): tf.Tensor {
  return tf.tidy(() => segmentMean(gather(words, tokens), segmentsOf(lengths)).pooled);
}

/** {@link meanEncoder} as a layer: `[batch, ..., token]` to `[batch, ..., dim]`. */
export class MeanEncoder extends WordLayer<WordOptions, never> {
  static readonly className = 'OpenbellMeanEncoder';

  forward(headlines: Headlines): tf.Tensor {
    return meanEncoder(this.params.words, headlines);
  }

  protected declare(): Record<'words', WeightSpec> {
    return { words: this.table };
  }

  protected padded(inputs: tf.Tensor[]): tf.Tensor {
    const headlines = this.unpadTokens(inputs);
    return headlines.fold(this.forward(headlines));
  }

  protected resultShape([tokens]: tf.Shape[]): tf.Shape {
    return tokens.with(-1, this.options.dim);
  }
}
tf.serialization.registerClass(MeanEncoder);
