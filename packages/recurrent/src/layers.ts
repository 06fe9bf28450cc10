import * as tf from '@tensorflow/tfjs';
import { dense, type LayerOptions, unpad, WeightedLayer, type WeightSpec } from '@openbell/ops';
import type { Cell } from './cell';
import { gruCell } from './gru-cell';
import { lstmCell } from './lstm-cell';
import type { Sequences } from './packing';
import { recurrence, type RecurrentWeight, recurrentWeights } from './recurrence';
import { scan } from './scan';

export interface RecurrentOptions extends LayerOptions {
  readonly units: number;
  /** Also run from the last item to the first, and join the two states of each item. Default false. */
  readonly bidirectional?: boolean;
}

/**
 * A cell run over sequences from a zero state.
 *
 * In `tf.model` it takes `values` `[batch, item, feature]`, or `[values, mask]` with a mask `[batch, item]`, and gives
 * `[batch, item, directions · units]`. Items that the mask leaves out are skipped, and get zeros.
 */
export abstract class Recurrent extends WeightedLayer<RecurrentOptions, RecurrentWeight> {
  abstract readonly cell: Cell;
  override supportsMasking = true;

  constructor(options: RecurrentOptions) {
    super(options, ['units']);
  }

  /** The size of each item's state. */
  get width(): number {
    return this.options.units * (this.options.bidirectional ? 2 : 1);
  }

  /** The ragged form: `inputs` `[row, feature]` to `[item, directions · units]`. */
  forward(inputs: tf.Tensor, sequences: Sequences): tf.Tensor {
    return recurrence(this.cell, this.params, inputs, sequences);
  }

  /**
   * The first half of `forward`, `x W + b`, which a caller may keep for inputs that come again.
   * `varying` is as in `dense`.
   */
  project(inputs: tf.Tensor, varying?: Int32Array): tf.Tensor {
    return dense(inputs, this.params.kernel, this.params.bias, varying);
  }

  /** The second half of `forward`. */
  run(projected: tf.Tensor, sequences: Sequences): tf.Tensor {
    return scan(this.cell, projected, this.params.recurrent, sequences);
  }

  protected declare([values]: tf.Shape[]): Record<RecurrentWeight, WeightSpec> {
    return recurrentWeights(this.cell, this.features(values), this.options.units, this.options.bidirectional);
  }

  protected padded([padded, mask]: tf.Tensor[]): tf.Tensor {
    const { values, lengths, pad } = unpad(padded, mask);
    return pad(this.forward(values, { lengths }));
  }

  protected resultShape([values]: tf.Shape[]): tf.Shape {
    return values.with(-1, this.width);
  }
}

/** {@link gruCell} as a {@link Recurrent} layer. */
export class Gru extends Recurrent {
  static readonly className = 'OpenbellGru';
  readonly cell = gruCell;
}
tf.serialization.registerClass(Gru);

/** {@link lstmCell} as a {@link Recurrent} layer. */
export class Lstm extends Recurrent {
  static readonly className = 'OpenbellLstm';
  readonly cell = lstmCell;
}
tf.serialization.registerClass(Lstm);
