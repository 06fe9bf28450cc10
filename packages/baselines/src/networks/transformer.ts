import * as tf from '@tensorflow/tfjs';
import { SelfAttention } from '@openbell/attention';
import {
  add,
  div,
  dropout,
  Embedding,
  featuresOf,
  gather,
  Linear,
  mul,
  type Random,
  relu,
  sub,
  sum,
} from '@openbell/ops';
import { HeadlineNetwork, type HeadlineOptions, type Texts, totalOf } from './headline-network';

const LAYERS = 6;
const HEADS = [6, 4, 3, 2, 1];

/** Layer normalisation. It needs no gain or bias, since a linear layer follows each use. */
function normalize(x: tf.Tensor): tf.Tensor {
  const mean = (values: tf.Tensor): tf.Tensor => mul(sum(values, 1), tf.scalar(1 / featuresOf(x)));
  const centred = sub(x, mean(x));
  return div(centred, tf.sqrt(add(mean(mul(centred, centred)), tf.scalar(1e-5))));
}

/**
 * A Transformer encoder (Vaswani et al. 2017) of six layers over a CLS token and all the words of a stock's headlines.
 * Positions are learned, and begin again with each headline. It normalises before each sublayer, and so trains
 * without a warm-up.
 */
export class TransformerNetwork extends HeadlineNetwork {
  private readonly embed: Linear;
  private readonly positions: Embedding;
  private readonly blocks: { attention: SelfAttention; expand: Linear; contract: Linear }[];

  constructor(options: HeadlineOptions) {
    super(options);
    const { hidden, lexicon, maxTokens } = options;
    const heads = HEADS.find((count) => hidden % count === 0) ?? 1;
    this.embed = this.add('embed', Linear, { units: hidden }, lexicon.dim);
    this.positions = this.add('positions', Embedding, { count: maxTokens + 1, units: hidden });
    this.blocks = Array.from({ length: LAYERS }, (_, i) => ({
      attention: this.add(`attention${i}`, SelfAttention, { heads }, hidden),
      expand: this.add(`expand${i}`, Linear, { units: 2 * hidden }, hidden),
      contract: this.add(`contract${i}`, Linear, { units: hidden }, 2 * hidden),
    }));
  }

  protected encode({ words, lengths }: Texts, random?: Random): tf.Tensor {
    // The CLS token has no word, and position 0.
    const positions = Int32Array.from(
      lengths.flatMap((headlines) => [0, ...headlines.flatMap((length) => Array.from({ length }, (_, i) => i + 1))]),
    );
    let word = 0;
    const rows = positions.map((position) => (position === 0 ? -1 : word++));
    const sizes = lengths.map((headlines) => totalOf(headlines) + 1);

    let x = dropout(
      add(gather(this.embed.forward(words), rows), this.positions.forward(positions)),
      this.options.dropout,
      random,
    );
    for (const { attention, expand, contract } of this.blocks) {
      x = add(x, attention.forward(normalize(x), sizes));
      x = add(x, contract.forward(relu(expand.forward(normalize(x)))));
    }
    return normalize(
      gather(
        x,
        Int32Array.from(positions.keys()).filter((token) => positions[token] === 0),
      ),
    );
  }
}
