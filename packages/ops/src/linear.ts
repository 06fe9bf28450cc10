import * as tf from '@tensorflow/tfjs';
import { type LayerOptions, WeightedLayer, type WeightSpec } from './layer';
import { dense, matMul } from './products';
import { featuresOf, reshape } from './rows';

export interface LinearOptions extends LayerOptions {
  readonly units: number;
  /** Default true. */
  readonly useBias?: boolean;
}

/** `x kernel + bias` on the last axis: `tf.layers.dense` on this package's kernels, with a seeded start. */
export class Linear extends WeightedLayer<LinearOptions, 'kernel' | 'bias'> {
  static readonly className = 'OpenbellLinear';
  override supportsMasking = true;

  constructor(options: LinearOptions) {
    super(options, ['units']);
  }

  /** `[row, feature]` to `[row, units]`. */
  forward(x: tf.Tensor): tf.Tensor {
    const { kernel, bias } = this.params;
    return bias ? dense(x, kernel, bias) : matMul(x, kernel);
  }

  protected declare([shape]: tf.Shape[]): Partial<Record<'kernel' | 'bias', WeightSpec>> {
    const { units, useBias = true } = this.options;
    return { kernel: { shape: [this.features(shape), units] }, ...(useBias && { bias: { shape: [units] } }) };
  }

  protected padded([x]: tf.Tensor[]): tf.Tensor {
    return reshape(
      this.forward(reshape(x, [x.size / featuresOf(x), featuresOf(x)])),
      x.shape.with(-1, this.options.units),
    );
  }

  protected resultShape([shape]: tf.Shape[]): tf.Shape {
    return shape.with(-1, this.options.units);
  }
}
tf.serialization.registerClass(Linear);
