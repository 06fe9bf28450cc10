import { createRandom } from '@openbell/ops/random';
import type { Model, Sample, Snapshot } from '@openbell/samples';
import type { Parts } from './features';
import { crossEntropy, type FeatureOptions, type Learner, learnerModel, type Predictor, type Table } from './learner';
import { moments, widthOf } from './moments';
import { columnsOf, TreeGrower, type TreeNode } from './tree';

export interface ForestOptions<S extends Sample> extends FeatureOptions<S> {
  /** Default 100. */
  readonly trees?: number;
  /** The most samples that one tree draws, with replacement. Default 20,000. */
  readonly samplesPerTree?: number;
}

/** The sizes of node below which a tree might stop, largest first. */
const STOPS = [3000, 1000, 300, 100, 30, 10];
/** About this many rows set the scale of the features. */
const SCALE_ROWS = 20_000;

/** A stored node is its part (or `LEAF`), offset, threshold and right child, then its class shares. */
const FIELDS = 4;
const LEAF = -1;

/**
 * A random forest (Breiman 2001) that finds its splits in histograms, so thousands of features are quick.
 * Validation chooses how small a node may still be split.
 */
export function randomForest<S extends Sample>(options: ForestOptions<S>): Model<S> {
  const { trees: count = 100, samplesPerTree = 20_000, seed = 1 } = options;
  const forest: Learner = {
    async fit(train, validation, pause) {
      const { rows } = train;
      const stride = Math.ceil(rows.length / SCALE_ROWS);
      const spread = rows.filter((_, k) => k % stride === 0);
      const grower = new TreeGrower(train, columnsOf(train, moments(spread, widthOf(rows[0]))));
      const trees: TreeNode[] = [];
      while (trees.length < count) {
        const random = createRandom(seed, trees.length);
        const drawn = Int32Array.from({ length: Math.min(rows.length, samplesPerTree) }, () => random() * rows.length);
        trees.push(grower.grow([...drawn.sort()], random));
        await pause(trees.length, count);
      }
      return store(trees, bestStop(trees, validation));
    },
    predictor,
  };
  return learnerModel(forest, options);
}

/** The stop with the least cross-entropy on validation. One walk down a tree passes them all. */
function bestStop(trees: readonly TreeNode[], { rows, labels }: Table): number {
  const beliefs = STOPS.map(() => new Float64Array(rows.length));
  for (const root of trees) {
    rows.forEach((row, n) => {
      let node = root;
      for (let k = 0; k < STOPS.length; k++) {
        node = descend(node, row, STOPS[k]);
        beliefs[k][n] += node.counts[labels[n]] / node.size / trees.length;
      }
    });
  }
  const losses = beliefs.map((belief) => belief.reduce((loss, probability) => loss + crossEntropy(probability), 0));
  return STOPS[losses.indexOf(Math.min(...losses))];
}

function descend(node: TreeNode, row: Parts, stop: number): TreeNode {
  while (node.branch && node.size >= stop) {
    const { part, offset, threshold, left, right } = node.branch;
    node = row[part][offset] < threshold ? left : right;
  }
  return node;
}

/** The trees as one array, cut at `stop`. A left child follows its parent, and a right one is given by its distance. */
function store(trees: readonly TreeNode[], stop: number): Snapshot {
  const nodes: number[] = [];
  function add({ counts, size, branch }: TreeNode): number {
    const at = nodes.length;
    const split = size >= stop ? branch : undefined;
    nodes.push(
      split?.part ?? LEAF,
      split?.offset ?? 0,
      split?.threshold ?? 0,
      0,
      ...counts.map((count) => count / size),
    );
    if (split) {
      add(split.left);
      nodes[at + 3] = add(split.right) - at;
    }
    return at;
  }
  const roots = trees.map(add);
  return { meta: { stop, roots }, arrays: { nodes: Float32Array.from(nodes) } };
}

function predictor({ meta, arrays: { nodes } }: Snapshot): Predictor {
  const { roots } = meta as { roots: number[] };
  return (row, out) => {
    out.fill(0);
    for (let at of roots) {
      while (nodes[at] !== LEAF) {
        at += row[nodes[at] | 0][nodes[at + 1] | 0] < nodes[at + 2] ? FIELDS + out.length : nodes[at + 3] | 0;
      }
      for (let label = 0; label < out.length; label++) out[label] += nodes[at + FIELDS + label] / roots.length;
    }
  };
}
