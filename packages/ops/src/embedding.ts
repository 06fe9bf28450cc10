import * as tf from '@tensorflow/tfjs';
import { type LayerOptions, WeightedLayer, type WeightSpec } from './layer';
import { gather } from './rows';

export interface EmbeddingOptions extends LayerOptions {
  /** How many ids there are. */
  readonly count: number;
  readonly units: number;
}

/** A learned vector for each id, and zeros for the id −1: `[batch, ...]` to `[batch, ..., units]`. */
export class Embedding extends WeightedLayer<EmbeddingOptions, 'table'> {
  static readonly className = 'OpenbellEmbedding';

  constructor(options: EmbeddingOptions) {
    super(options, ['count', 'units']);
  }

  forward(ids: Int32Array, shape?: readonly number[]): tf.Tensor {
    const stray = ids.find((id) => id < -1 || id >= this.options.count);
    this.check(stray === undefined, `ids from −1 to ${this.options.count - 1}`, stray);
    return gather(this.params.table, ids, shape);
  }

  protected declare(): Record<'table', WeightSpec> {
    return { table: { shape: [this.options.count, this.options.units], range: 0.05 } };
  }

  protected padded([ids]: tf.Tensor[]): tf.Tensor {
    return this.forward(Int32Array.from(ids.dataSync()), ids.shape);
  }

  protected resultShape([ids]: tf.Shape[]): tf.Shape {
    return [...ids, this.options.units];
  }
}
tf.serialization.registerClass(Embedding);
