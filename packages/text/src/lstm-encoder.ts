import * as tf from '@tensorflow/tfjs';
import { gather, Numbering, type Weights, type WeightSpec } from '@openbell/ops';
import { lstmCell, recurrence, type RecurrentWeight, recurrentWeights } from '@openbell/recurrent';
import { type Headlines, WordLayer, type WordOptions } from './word-layer';

type Weight = RecurrentWeight | 'words';

export interface LstmEncoderOptions extends WordOptions {
  readonly units: number;
  /** Default false, as in LSTM-RGCN. */
  readonly bidirectional?: boolean;
}

/**
 * LSTM-RGCN's headline encoder (Li et al. 2020): `h_w = LSTM(words[token_w], h_(w−1))`, from a zero state for each
 * headline. The result is every word's state, `[token, directions · units]`.
 */
export function lstmEncoder(weights: Weights<Weight>, { tokens, lengths }: Headlines): tf.Tensor {
  // With one row for each distinct word, a headline that several stocks share is read once.
  const distinct = new Numbering<number>();
  const rows = tokens.map((token) => distinct.of(token));
  const words = new Int32Array(distinct.values);
  return tf.tidy(() => recurrence(lstmCell, weights, gather(weights.words, words), { lengths, rows }));
}

/** {@link lstmEncoder} as a layer: `[batch, ..., token]` to `[batch, ..., token, directions · units]`. */
export class LstmEncoder extends WordLayer<LstmEncoderOptions, RecurrentWeight> {
  static readonly className = 'OpenbellLstmEncoder';

  constructor(options: LstmEncoderOptions) {
    super(options, ['units']);
  }

  forward(headlines: Headlines): tf.Tensor {
    return lstmEncoder(this.params, headlines);
  }

  protected declare(): Record<Weight, WeightSpec> {
    const { dim, units, bidirectional } = this.options;
    return { words: this.table, ...recurrentWeights(lstmCell, dim, units, bidirectional) };
  }

  protected padded(inputs: tf.Tensor[]): tf.Tensor {
    const headlines = this.unpadTokens(inputs);
    return headlines.pad(this.forward(headlines));
  }

  protected resultShape([tokens]: tf.Shape[]): tf.Shape {
    return [...tokens, this.options.units * (this.options.bidirectional ? 2 : 1)];
  }
}
tf.serialization.registerClass(LstmEncoder);
