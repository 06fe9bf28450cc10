import * as tf from '@tensorflow/tfjs';
import {
  add,
  addAll,
  addBySegment,
  dense,
  gather,
  type LayerOptions,
  matMul,
  sub,
  WeightedLayer,
  type Weights,
  type WeightSpec,
} from '@openbell/ops';
import { lstmUpdate } from '@openbell/recurrent';
import { globalNode, type GlobalWeight, globalWeights, startGlobalNode, type State } from './global-node';
import { type Graphs, unpadGraphs } from './graphs';
import { type ConvWeight, convWeights, relationalConv } from './relational-conv';

type Weight = 'gateState' | 'gateInput' | 'gateNeighbours' | 'gateGlobal' | 'gateBias' | ConvWeight | GlobalWeight;

export interface GatedPropagationOptions extends LayerOptions {
  readonly relations: number;
  /** How many layers there are. They share their weights. */
  readonly layers: number;
  /** Whether there is a global node. Default true. */
  readonly global?: boolean;
}

/** Two ways to skip work, neither of which changes a result. */
export interface Shortcuts {
  /** Only these nodes are wanted, and not the global node, so the last layer runs on them alone. */
  readonly rows?: Int32Array;
  /** Gives `v kernel`, for a caller who knows most rows of that product from an earlier call. */
  readonly project?: (kernel: tf.Tensor) => tf.Tensor;
}

export type Propagated = {
  /** `[node, feature]`, or the wanted rows of it. */
  readonly nodes: tf.Tensor;
  /** `[graph, feature]`, where there is a global node and it is wanted. */
  readonly global?: tf.Tensor;
};

/**
 * LSTM-RGCN's propagation (Li et al. 2020). From `h = c = v` and `g = c_g = pool(v)`, each layer computes
 *
 *     N = relationalConv(h)
 *     i, f, u, o = h gateState + v gateInput + N gateNeighbours + g gateGlobal + gateBias
 *     c = σ(f) ⊙ c + σ(i) ⊙ tanh(u)      h = σ(o) ⊙ tanh(c)
 *
 * and then updates the {@link globalNode}. `v` is `[node, feature]`. The paper gives no first state: this one follows
 * Zhang et al.'s S-LSTM.
 */
export function gatedPropagation(
  weights: Weights<Weight>,
  v: tf.Tensor,
  graphs: Graphs,
  { layers, global = true, rows, project }: Pick<GatedPropagationOptions, 'layers' | 'global'> & Shortcuts,
): Propagated {
  const layer = (start: tf.Tensor, state: State, g?: State, only?: Int32Array): State => {
    const pick = (x: tf.Tensor): tf.Tensor => (only ? gather(x, only) : x);
    const relations = graphs.relations.map((adjacency) => (only ? adjacency.select(only) : adjacency));
    const nodes = only ? { ...graphs.nodes, ids: only.map((node) => graphs.nodes.ids[node]) } : graphs.nodes;
    const [own, first] = [pick(state.h), state.h === v];
    const known = first ? project : undefined;

    const loop = known ? pick(known(weights.selfLoop)) : matMul(own, weights.selfLoop);
    const neighbours = relationalConv(weights, state.h, relations, loop, known);
    const change = first ? [] : [matMul(sub(own, pick(v)), weights.gateState)];
    const local = addAll([...change, pick(start), matMul(neighbours, weights.gateNeighbours)]);
    const gates = g
      ? addBySegment(local, dense(g.h, weights.gateGlobal, weights.gateBias), nodes)
      : add(local, weights.gateBias);
    const [h, c] = lstmUpdate(gates, pick(state.c));
    return { h, c };
  };

  return tf.tidy(() => {
    // h gateState + v gateInput = (h − v) gateState + v (gateState + gateInput), which saves the first layer a product.
    const { gateState, gateInput } = weights;
    const start = project ? add(project(gateState), project(gateInput)) : matMul(v, add(gateState, gateInput));
    let state: State = { h: v, c: v };
    let g = global ? startGlobalNode(weights, v, graphs.nodes, project?.(weights.poolKey)) : undefined;
    for (let depth = 1; depth <= layers; depth++) {
      const only = depth === layers ? rows : undefined;
      state = tf.tidy(() => layer(start, state, g, only));
      g = g && !only ? globalNode(weights, g, state, graphs.nodes) : undefined;
    }
    return { nodes: state.h, global: g?.h };
  });
}

/**
 * {@link gatedPropagation} as a layer. It takes what a `RelationalConv` does, and gives the nodes' states
 * `[batch, node, feature]`, and with a global node `[nodes, global]`, the latter `[batch, feature]`.
 */
export class GatedPropagation extends WeightedLayer<GatedPropagationOptions, Weight> {
  static readonly className = 'OpenbellGatedPropagation';

  constructor(options: GatedPropagationOptions) {
    super(options, ['layers']);
    this.check(
      Number.isInteger(options.relations) && options.relations >= 0,
      '`relations` to be a whole number',
      options.relations,
    );
  }

  forward(v: tf.Tensor, graphs: Graphs, shortcuts: Shortcuts = {}): Propagated {
    const { relations, layers, global } = this.options;
    this.check(graphs.relations.length === relations, `${relations} relations`, graphs.relations.length);
    return gatedPropagation(this.params, v, graphs, { layers, global, ...shortcuts });
  }

  protected declare([nodes]: tf.Shape[]): Partial<Record<Weight, WeightSpec>> {
    const size = this.features(nodes);
    const gate = { shape: [size, 4 * size] };
    return {
      ...convWeights(size, size, this.options.relations),
      gateState: gate,
      gateInput: gate,
      gateNeighbours: gate,
      gateBias: { shape: [4 * size] },
      ...(this.options.global === false ? {} : { gateGlobal: gate, ...globalWeights(size) }),
    };
  }

  protected padded(inputs: tf.Tensor[]): tf.Tensor | tf.Tensor[] {
    const { values, graphs, pad, fold } = unpadGraphs(inputs);
    const { nodes, global } = this.forward(values, graphs);
    return global ? [pad(nodes), fold(global)] : pad(nodes);
  }

  protected resultShape([nodes]: tf.Shape[]): tf.Shape | tf.Shape[] {
    return this.options.global === false ? nodes : [nodes, nodes.toSpliced(-2, 1)];
  }
}
tf.serialization.registerClass(GatedPropagation);
