import type * as tf from '@tensorflow/tfjs';
import { type Segments, SparseMatrix, unpad, type Unpadded } from '@openbell/ops';

/** `[i, j]`: node `i` hears node `j`. */
export type Edge = readonly [number, number];

/** One graph or several, with their nodes numbered together. */
export interface Graphs {
  /** `Â_r` for each relation. */
  readonly relations: readonly SparseMatrix[];
  /** Which graph each node belongs to. */
  readonly nodes: Segments;
}

/**
 * `Â = D^(−1/2) A D^(−1/2)` (Kipf and Welling 2017), without self edges, so an isolated node has a zero row.
 * Each edge goes both ways unless `directed`; then the left `D` counts what a node hears, and the right who hears it.
 */
export function normalizedAdjacency(nodes: number, edges: Iterable<Edge>, { directed = false } = {}): SparseMatrix {
  const heard = Array.from({ length: nodes }, () => new Set<number>());
  for (const [i, j] of edges) {
    if (!heard[i] || !heard[j])
      throw new Error(`Expected an edge between two of ${nodes} nodes, but got [${i}, ${j}].`);
    if (i === j) continue;
    heard[i].add(j);
    if (!directed) heard[j].add(i);
  }
  const listeners = new Float32Array(nodes);
  for (const row of heard) for (const j of row) listeners[j]++;
  const scale = (degree: number): number => Math.max(degree, 1) ** -0.5;
  return new SparseMatrix(
    heard.map((row) => [...row]),
    Float32Array.from(heard, (row) => scale(row.size)),
    listeners.map(scale),
  );
}

/**
 * The ragged view of a batch of graphs. `nodes` is `[batch, node, feature]`, `mask` is `[batch, node]`, and
 * `adjacency` is `[batch, relation, node, node]`, not zero where the row's node hears the column's.
 */
export function unpadGraphs([nodes, adjacency, mask]: tf.Tensor[]): Unpadded & { graphs: Graphs } {
  const unpadded = unpad(nodes, mask);
  const { segments, positions, lengths } = unpadded;
  const [batch, count, size] = adjacency.shape as number[];
  if ([batch, size, size].join() !== [nodes.shape[0], nodes.shape[1], adjacency.shape[3]].join()) {
    throw new Error(
      `Expected adjacency [batch, relation, node, node] for nodes [${nodes.shape}], but got [${adjacency.shape}].`,
    );
  }
  const cells = adjacency.dataSync();

  function* edges(relation: number): Generator<Edge> {
    for (let graph = 0, first = 0; graph < batch; first += lengths[graph++]) {
      for (let i = first; i < first + lengths[graph]; i++) {
        const row = ((graph * count + relation) * size + positions[i]) * size;
        for (let j = first; j < first + lengths[graph]; j++) if (cells[row + positions[j]]) yield [i, j];
      }
    }
  }
  const relations = Array.from({ length: count }, (_, r) =>
    normalizedAdjacency(positions.length, edges(r), { directed: true }),
  );
  return { ...unpadded, graphs: { relations, nodes: segments } };
}
