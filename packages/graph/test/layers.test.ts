import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { gather, segmentsOf } from '@openbell/ops';
import { onEachBackend } from '../../../tools/testing/backends';
import { logistic, lstmStep, softMean, testLayer } from '../../../tools/testing/layers';
import { expectClose, randomTensor } from '../../../tools/testing/tensors';
import { GatedPropagation, GlobalNode, normalizedAdjacency, RelationalConv } from '../src';

const others = () => [tf.cast(tf.greater(randomTensor([3, 2, 4, 4]), -0.3), 'float32')];

// Node 0 is joined to nodes 1 and 2, so each edge weighs 1/√2. Node 3 is isolated.
const star = [
  [
    [
      [0, 1, 1, 0],
      [1, 0, 0, 0],
      [1, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  ],
];
const v = [0.1, 0.2, 0.3, 0.4];
const heard = [0.5, 0.1, 0.1, 0].map((sum) => sum / Math.SQRT2);
const neighbours = v.map((own, i) => Math.tanh(2 * heard[i] - own));
const inputs = [[v.map((value) => [value])], star];

testLayer('RelationalConv', {
  create: () => new RelationalConv({ units: 3, relations: 2, seed: 1 }),
  others,
  byHand: {
    create: () => new RelationalConv({ units: 1, relations: 1 }),
    weights: { relation0: [2], selfLoop: [-1] },
    inputs,
    outputs: neighbours,
  },
});

// With a zero `poolScore`, the pool is the mean: 0.25 at the start.
const globalWeights = { globalState: [1, 2, 3], globalPooled: [-1, 1], globalNode: [2] };
function globalAfter(h, c) {
  const pooled = h.reduce((sum, value) => sum + value) / 4;
  const memory = softMean([...h.map((value) => logistic(0.75 + 2 * value)), logistic(0.25 - pooled)], [...c, 0.25]);
  return logistic(0.5 + pooled) * Math.tanh(memory);
}

testLayer('GlobalNode', {
  create: () => new GlobalNode({ seed: 1 }),
  byHand: {
    create: () => new GlobalNode(),
    weights: globalWeights,
    inputs: inputs.slice(0, 1),
    outputs: globalAfter(v, v),
  },
});

const gates = {
  gateState: [1, 0, 0, 0],
  gateInput: [0, 1, 0, 0],
  gateNeighbours: [0, 0, 1, 0],
  gateBias: [0, 0, 0, 0.5],
};
const stepped = (g) => v.map((own, i) => lstmStep([own, own, neighbours[i], 0.5 + g], own));
const [h, c] = ['h', 'c'].map((key) => stepped(0.25).map((state) => state[key]));

testLayer('GatedPropagation', {
  create: () => new GatedPropagation({ relations: 2, layers: 2, seed: 1 }),
  others,
  byHand: {
    create: () => new GatedPropagation({ relations: 1, layers: 1 }),
    weights: { relation0: [2], selfLoop: [-1], ...gates, gateGlobal: [0, 0, 0, 1], ...globalWeights },
    inputs,
    outputs: [h, globalAfter(h, c)],
  },
});

testLayer('GatedPropagation without a global node', {
  create: () => new GatedPropagation({ relations: 2, layers: 2, global: false, seed: 1 }),
  others,
  byHand: {
    create: () => new GatedPropagation({ relations: 1, layers: 1, global: false }),
    weights: { relation0: [2], selfLoop: [-1], ...gates },
    inputs,
    outputs: stepped(0).map((state) => state.h),
  },
});

onEachBackend('graphs', () => {
  it.each([1, 3])('give the same states for some rows as for all, in %i layers', (layers) => {
    const layer = new GatedPropagation({ relations: 1, layers, seed: 1 }).buildFor(3);
    const graphs = {
      relations: [
        normalizedAdjacency(5, [
          [0, 1],
          [1, 2],
          [3, 4],
        ]),
      ],
      nodes: segmentsOf([3, 2]),
    };
    const [nodes, rows] = [randomTensor([5, 3]), Int32Array.of(4, 1)];
    const expected = gather(layer.forward(nodes, graphs).nodes, rows);
    for (const project of [undefined, (kernel) => tf.matMul(nodes, kernel)]) {
      expectClose(layer.forward(nodes, graphs, { rows, project }).nodes, expected);
    }
  });

  it('count an edge once, however often and whichever way it is listed', () => {
    const x = randomTensor([3, 2]);
    expectClose(
      normalizedAdjacency(3, [
        [0, 1],
        [1, 0],
        [0, 1],
        [1, 2],
      ]).times(x),
      normalizedAdjacency(3, [
        [0, 1],
        [1, 2],
      ]).times(x),
    );
  });

  it('refuse an edge to a node that is not there', () => {
    expect(() => normalizedAdjacency(2, [[0, 2]])).toThrow('two of 2 nodes, but got [0, 2]');
  });
});
