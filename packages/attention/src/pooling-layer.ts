import type * as tf from '@tensorflow/tfjs';
import { type Attended, type LayerOptions, unpad, type Unpadded, WeightedLayer } from '@openbell/ops';

/**
 * A layer that pools items by attention. In `tf.model` it takes `values` `[batch, ..., item, feature]`, or
 * `[values, mask]` with a mask `[batch, ..., item]`, and gives `[batch, ..., feature]`: zeros where no item counts.
 */
export abstract class PoolingLayer<Options extends LayerOptions, Name extends string> extends WeightedLayer<
  Options,
  Name
> {
  protected abstract pool(items: Unpadded): Attended;

  protected padded([values, mask]: tf.Tensor[]): tf.Tensor {
    const items = unpad(values, mask);
    return items.fold(this.pool(items).pooled);
  }

  protected resultShape([values]: tf.Shape[]): tf.Shape {
    return values.toSpliced(-2, 1);
  }
}
