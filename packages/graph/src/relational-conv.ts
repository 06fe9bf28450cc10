import * as tf from '@tensorflow/tfjs';
import {
  add,
  addToRows,
  type LayerOptions,
  matMul,
  type SparseMatrix,
  tanh,
  WeightedLayer,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import { unpadGraphs } from './graphs';

export type ConvWeight = 'selfLoop' | `relation${number}`;

export interface RelationalConvOptions extends LayerOptions {
  readonly units: number;
  readonly relations: number;
}

export function convWeights(features: number, units: number, relations: number): Record<ConvWeight, WeightSpec> {
  const spec = { shape: [features, units] };
  return { selfLoop: spec, ...Object.fromEntries(Array.from({ length: relations }, (_, r) => [`relation${r}`, spec])) };
}

/**
 * Relational graph convolution (Schlichtkrull et al. 2018), as Li et al. (2020) use it:
 *
 *     N = tanh(Σ_r Â_r h W_r + h selfLoop)
 *
 * `h` is `[node, feature]`, and `N` is `[node, units]`. Li et al. leave the activation open: here it is tanh.
 * For some nodes only, pass those rows of each `Â_r`, and those rows of `h selfLoop` as `own`. A caller that
 * knows `h W_r` already gives it through `project`.
 */
export function relationalConv(
  weights: Weights<ConvWeight>,
  h: tf.Tensor,
  relations: readonly SparseMatrix[],
  own?: tf.Tensor,
  project?: (kernel: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  return tf.tidy(() => {
    let total = own ?? matMul(h, weights.selfLoop);
    for (const [r, adjacency] of relations.entries()) {
      // A node that hears no one needs no product.
      const { rows, matrix } = adjacency.occupied;
      if (rows.length === 0) continue;
      const kernel = weights[`relation${r}`];
      const messages = project ? matrix.times(project(kernel)) : matMul(matrix.times(h), kernel);
      total = rows.length === total.shape[0] ? add(total, messages) : addToRows(total, rows, messages);
    }
    return tanh(total);
  });
}

/**
 * {@link relationalConv} as a layer. It takes `[nodes, adjacency]` or `[nodes, adjacency, mask]`, of shapes
 * `[batch, node, feature]`, `[batch, relation, node, node]` and `[batch, node]`, and gives `[batch, node, units]`.
 * Any value but zero in `adjacency` is an edge. The layer normalises it, and passes no gradient to it.
 */
export class RelationalConv extends WeightedLayer<RelationalConvOptions, ConvWeight> {
  static readonly className = 'OpenbellRelationalConv';
  override supportsMasking = true;

  constructor(options: RelationalConvOptions) {
    super(options, ['units', 'relations']);
  }

  forward(h: tf.Tensor, relations: readonly SparseMatrix[]): tf.Tensor {
    this.check(relations.length === this.options.relations, `${this.options.relations} relations`, relations.length);
    return relationalConv(this.params, h, relations);
  }

  protected declare([nodes]: tf.Shape[]): Record<ConvWeight, WeightSpec> {
    return convWeights(this.features(nodes), this.options.units, this.options.relations);
  }

  protected padded(inputs: tf.Tensor[]): tf.Tensor {
    const { values, graphs, pad } = unpadGraphs(inputs);
    return pad(this.forward(values, graphs.relations));
  }

  protected resultShape([nodes]: tf.Shape[]): tf.Shape {
    return nodes.with(-1, this.options.units);
  }
}
tf.serialization.registerClass(RelationalConv);
