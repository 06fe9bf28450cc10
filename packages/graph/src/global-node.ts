import * as tf from '@tensorflow/tfjs';
import { attentivePooling } from '@openbell/attention';
import {
  add,
  addBySegment,
  dense,
  div,
  exp,
  type LayerOptions,
  matMul,
  mul,
  type Segments,
  sigmoid,
  split,
  tanh,
  totalBySegment,
  unpad,
  WeightedLayer,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';

export type GlobalWeight =
  'poolKey' | 'poolBias' | 'poolScore' | 'globalState' | 'globalBias' | 'globalPooled' | 'globalNode';

/** A node's output `h` and its memory `c`. */
export type State = { readonly h: tf.Tensor; readonly c: tf.Tensor };

export function globalWeights(size: number): Record<GlobalWeight, WeightSpec> {
  return {
    poolKey: { shape: [size, size] },
    poolBias: { shape: [size] },
    poolScore: { shape: [size, 1] },
    globalState: { shape: [size, 3 * size] },
    globalBias: { shape: [3 * size] },
    globalPooled: { shape: [size, 2 * size] },
    globalNode: { shape: [size, size] },
  };
}

function pool(weights: Weights<GlobalWeight>, h: tf.Tensor, nodes: Segments, keys?: tf.Tensor): tf.Tensor {
  return attentivePooling({ key: weights.poolKey, bias: weights.poolBias, score: weights.poolScore }, h, nodes, keys)
    .pooled;
}

/** The global node's first state, `g = c_g = pool(v)`. A caller that has `v poolKey` passes it as `keys`. */
export function startGlobalNode(
  weights: Weights<GlobalWeight>,
  v: tf.Tensor,
  nodes: Segments,
  keys?: tf.Tensor,
): State {
  const pooled = pool(weights, v, nodes, keys);
  return { h: pooled, c: pooled };
}

/**
 * One update of the global node (Zhang et al. 2018; Li et al. 2020), whose state is `g` and `c_g`:
 *
 *     keep, emit, take = g globalState + globalBias      keep', emit' = pool(h) globalPooled
 *     F = softmax, for each feature, of σ(take + h_s globalNode) for each node s, and σ(keep + keep') for itself
 *     c_g = Σ_s F_s ⊙ c_s + F_g ⊙ c_g      g = σ(emit + emit') ⊙ tanh(c_g)
 *
 * The nodes' `h` and `c` are `[node, feature]`; the global state is `[graph, feature]`. As in Li et al.'s prose,
 * and unlike their equations, `h` and `c` are those after the layer's update.
 */
export function globalNode(weights: Weights<GlobalWeight>, global: State, { h, c }: State, nodes: Segments): State {
  return tf.tidy(() => {
    const [keep, emit, take] = split(dense(global.h, weights.globalState, weights.globalBias), 3, 1);
    const [pooledKeep, pooledEmit] = split(matMul(pool(weights, h, nodes), weights.globalPooled), 2, 1);
    // The scores lie in (0, 1), so this softmax needs no shift.
    const taken = exp(sigmoid(addBySegment(matMul(h, weights.globalNode), take, nodes)));
    const kept = exp(sigmoid(add(keep, pooledKeep)));
    const weighted = add(totalBySegment(mul(taken, c), nodes), mul(kept, global.c));
    const memory = div(weighted, add(totalBySegment(taken, nodes), kept));
    return { h: mul(sigmoid(add(emit, pooledEmit)), tanh(memory)), c: memory };
  });
}

/**
 * One {@link globalNode} update from its first state, as a layer that sums up a graph: `[batch, node, feature]`, and a
 * mask if any, to `[batch, feature]`. The input serves as both `h` and `c`.
 */
export class GlobalNode extends WeightedLayer<LayerOptions, GlobalWeight> {
  static readonly className = 'OpenbellGlobalNode';

  constructor(options: LayerOptions = {}) {
    super(options);
  }

  forward(h: tf.Tensor, nodes: Segments): tf.Tensor {
    return tf.tidy(() => globalNode(this.params, startGlobalNode(this.params, h, nodes), { h, c: h }, nodes).h);
  }

  protected declare([nodes]: tf.Shape[]): Record<GlobalWeight, WeightSpec> {
    return globalWeights(this.features(nodes));
  }

  protected padded([nodes, mask]: tf.Tensor[]): tf.Tensor {
    const { values, segments, fold } = unpad(nodes, mask);
    return fold(this.forward(values, segments));
  }

  protected resultShape([nodes]: tf.Shape[]): tf.Shape {
    return nodes.toSpliced(-2, 1);
  }
}
tf.serialization.registerClass(GlobalNode);
