import * as tf from '@tensorflow/tfjs';
import {
  add,
  dense,
  featuresOf,
  gather,
  type LayerOptions,
  matMul,
  mul,
  reshape,
  split,
  unpad,
  WeightedLayer,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';

type Weight = 'kernel' | 'bias' | 'outKernel' | 'outBias';

export interface SelfAttentionOptions extends LayerOptions {
  /** It must divide the number of features. */
  readonly heads: number;
}

const EXCLUDED = -1e9;

/** How rows `[token, head]` map to slots `[sequence, head, position]`, padded to the longest sequence. */
function layout(
  lengths: readonly number[],
  heads: number,
): { shape: number[]; rows: Int32Array; slots: Int32Array; mask: Float32Array } {
  const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
  const shape = [lengths.length * heads, longest];
  const rows = new Int32Array(shape[0] * longest);
  const mask = new Float32Array(rows.length).fill(EXCLUDED);
  const slots: number[] = [];
  for (const [sequence, length] of lengths.entries()) {
    for (let position = 0; position < length; position++) {
      for (let head = 0; head < heads; head++) {
        const slot = (sequence * heads + head) * longest + position;
        rows[slot] = slots.push(slot) - 1;
        mask[slot] = 0;
      }
    }
  }
  return { shape, rows, slots: Int32Array.from(slots), mask };
}

/**
 * Multi-head self-attention (Vaswani et al. 2017), within each sequence and for each head of size `k`:
 *
 *     Q, K, V = x kernel + bias      head = softmax(Q Kᵀ / √k) V      y = [head_1 ; … ; head_n] outKernel + outBias
 *
 * `x` and the result are `[token, feature]`: sequences of the given lengths, laid end to end.
 */
export function selfAttention(
  weights: Weights<Weight>,
  x: tf.Tensor,
  lengths: ArrayLike<number>,
  heads: number,
): tf.Tensor {
  // Even with no token, the result must depend on a weight: `fit` refuses a loss that depends on none.
  if (x.size === 0) return dense(x, weights.outKernel, weights.outBias);
  return tf.tidy(() => {
    const size = featuresOf(x) / heads;
    const { shape, rows, slots, mask } = layout(Array.from(lengths), heads);
    const [q, k, v] = split(dense(x, weights.kernel, weights.bias), 3, 1).map((part) =>
      gather(reshape(part, [slots.length, size]), rows, shape),
    );
    const scores = add(
      mul(matMul(q, k, false, true), tf.scalar(size ** -0.5)),
      tf.tensor(mask, [shape[0], 1, shape[1]]),
    );
    const mixed = reshape(matMul(tf.softmax(scores), v), [rows.length, size]);
    return dense(reshape(gather(mixed, slots), x.shape), weights.outKernel, weights.outBias);
  });
}

/** {@link selfAttention} as a layer: `[batch, token, feature]`, and a mask if any, to the same shape. */
export class SelfAttention extends WeightedLayer<SelfAttentionOptions, Weight> {
  static readonly className = 'OpenbellSelfAttention';
  override supportsMasking = true;

  constructor(options: SelfAttentionOptions) {
    super(options, ['heads']);
  }

  forward(x: tf.Tensor, lengths: ArrayLike<number>): tf.Tensor {
    return selfAttention(this.params, x, lengths, this.options.heads);
  }

  protected declare([x]: tf.Shape[]): Record<Weight, WeightSpec> {
    const size = this.features(x);
    this.check(size % this.options.heads === 0, `\`heads\` to divide the ${size} features`, this.options.heads);
    return {
      kernel: { shape: [size, 3 * size] },
      bias: { shape: [3 * size] },
      outKernel: { shape: [size, size] },
      outBias: { shape: [size] },
    };
  }

  protected padded([x, mask]: tf.Tensor[]): tf.Tensor {
    const { values, lengths, pad } = unpad(x, mask);
    return pad(this.forward(values, lengths));
  }

  protected resultShape([x]: tf.Shape[]): tf.Shape {
    return x;
  }
}
tf.serialization.registerClass(SelfAttention);
