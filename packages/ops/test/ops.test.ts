import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { onEachBackend } from '../../../tools/testing/backends';
import { expectClose, expectNoLeak, expectNumericGradient, randomTensor } from '../../../tools/testing/tensors';
import * as ops from '../src';

const rows = Int32Array.of(2, -1, 0, 2);
const segments = { ids: Int32Array.of(2, 0, 2), count: 4 };
const oneHot = (ids, count) =>
  tf.tensor([...ids].map((id) => Array.from({ length: count }, (_, i) => Number(i === id))));
const each = (f) => (a, b) =>
  tf.stack(tf.unstack(b).map((matrix, i) => f(a.rank === 2 ? a : tf.unstack(a)[i], matrix)));

// Each op, the same in plain tfjs, and the shapes of its inputs.
const CASES = {
  add: [ops.add, tf.add, [3, 4], [4]],
  'add to a stack': [ops.add, tf.add, [2, 3, 4], [2, 1, 4]],
  addAll: [(...xs) => ops.addAll([...xs, xs[0]]), (a, b) => tf.addN([a, b, a]), [3, 4], [3, 4]],
  sub: [ops.sub, tf.sub, [3, 4], [3, 1]],
  mul: [ops.mul, tf.mul, [3, 4], [3, 1]],
  div: [(a, b) => ops.div(a, ops.exp(b)), (a, b) => tf.div(a, tf.exp(b)), [3, 4], [1, 4]],
  sigmoid: [ops.sigmoid, tf.sigmoid, [3, 4]],
  tanh: [ops.tanh, tf.tanh, [3, 4]],
  relu: [ops.relu, tf.relu, [3, 4]],
  matMul: [ops.matMul, tf.matMul, [3, 4], [4, 2]],
  'matMul, both transposed': [
    (a, b) => ops.matMul(a, b, true, true),
    (a, b) => tf.matMul(a, b, true, true),
    [4, 3],
    [2, 4],
  ],
  'matMul of stacks': [ops.matMul, each(tf.matMul), [2, 3, 4], [2, 4, 5]],
  'matMul of a matrix and a stack': [ops.matMul, each(tf.matMul), [3, 4], [2, 4, 5]],
  'matMul of a matrix and a transposed stack': [
    (a, b) => ops.matMul(a, b, false, true),
    each((a, b) => tf.matMul(a, b, false, true)),
    [3, 4],
    [2, 5, 4],
  ],
  dense: [ops.dense, (x, kernel, bias) => tf.add(tf.matMul(x, kernel), bias), [3, 4], [4, 2], [2]],
  sum: [(x) => ops.sum(x, 0), (x) => tf.sum(x, 0), [3, 4]],
  concat: [(a, b) => ops.concat([a, b, a], -1), (a, b) => tf.concat([a, b, a], 1), [3, 4], [3, 1]],
  split: [(x) => ops.split(x, [1, 3], 1)[1], (x) => tf.slice(x, [0, 1]), [3, 4]],
  gather: [(x) => ops.gather(x, rows, [2, 2]), (x) => tf.matMul(oneHot(rows, 3), x), [3, 4]],
  pickRows: [(x) => ops.pickRows(x, Int32Array.of(2, 0)), (x) => tf.gather(x, [2, 0], 1), [2, 3, 4]],
  addToRows: [
    (x, y) => ops.addToRows(x, segments.ids, y),
    (x, y) => tf.add(x, tf.matMul(oneHot(segments.ids, 4), y, true)),
    [4, 2],
    [3, 2],
  ],
  segmentSum: [(x) => ops.segmentSum(x, segments), (x) => tf.matMul(oneHot(segments.ids, 4), x, true), [3, 2]],
  crossEntropy: [
    (x) => ops.crossEntropy(x, [1, 0]),
    (x) => tf.neg(tf.sum(tf.mul(tf.logSoftmax(x), oneHot([1, 0], 3)), 1)),
    [2, 3],
  ],
  weightedMean: [(x) => ops.weightedMean(x, Float32Array.of(0, 1, 2)), (x) => tf.mean(tf.mul(x, [0, 1, 2])), [3]],
};

onEachBackend('ops', () => {
  it.each(Object.keys(CASES))('%s has the value of plain tfjs, its gradient, and no leak', (name) => {
    const [ours, plain, ...shapes] = CASES[name];
    const inputs = shapes.map((shape, i) => tf.variable(randomTensor(shape, i)));
    expectClose(ours(...inputs), plain(...inputs));
    expectNumericGradient(() => ours(...inputs), inputs);
    expectNoLeak(() => tf.variableGrads(() => tf.sum(ours(...inputs)), inputs));
    if (shapes.length === 1 && name !== 'split') expectNoLeak(() => ours(...inputs));
  });

  it.each([[[]], [[2]]])('passes the gradient of `dense` to the varying rows alone, for a stack of %j', (stack) => {
    const check = (varying) =>
      tf.tidy(() => {
        const inputs = [[5, 3], [...stack, 3, 4], [4]].map((shape, i) => randomTensor(shape, i));
        const gradients = (...more) => tf.grads((...xs) => tf.sum(ops.tanh(ops.dense(...xs, ...more))))(inputs);
        const [all, some] = [gradients(), gradients(Int32Array.from(varying))];
        const mask = tf.tensor([0, 1, 2, 3, 4].map((row) => [Number(varying.includes(row))]));
        [tf.mul(all[0], mask), all[1], all[2]].forEach((expected, i) => expectClose(some[i], expected));
      });
    fc.assert(fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4]), check), { numRuns: 15, examples: [[[]]] });
  });

  it('stacks rows into a matrix of their own, small or large, with zeros after a short one', () => {
    const large = ops.stackRows(Array(5000).fill(new Float32Array(500).fill(7)), 500);
    const first = ops.stackRows([Float32Array.of(1, 2), Float32Array.of(3, 4)], 2);
    const second = ops.stackRows([Float32Array.of(5)], 2);
    expect([first.arraySync().flat(), second.arraySync(), new Set(large.dataSync())]).toEqual([
      [1, 2, 3, 4],
      [[5, 0]],
      new Set([7]),
    ]);
    expect(ops.stackRows([], 2).shape).toEqual([0, 2]);
  });

  it('attends within segments, few or many, empty ones too', () => {
    const lengths = fc
      .array(fc.nat(3), { minLength: 1, maxLength: 70, size: 'max' })
      .filter((all) => all.some(Boolean));
    const check = (all) =>
      tf.tidy(() => {
        const ragged = ops.segmentsOf(all);
        const [scores, values] = [1, 3].map((width) => tf.variable(randomTensor([ragged.ids.length, width])));
        const raised = tf.mul(oneHot(ragged.ids, all.length), tf.exp(scores));
        const expected = tf.matMul(tf.div(raised, tf.maximum(tf.sum(raised, 0), 1e-9)), values, true);
        expectClose(ops.attend(scores, values, ragged).pooled, expected);
        expectNumericGradient(() => ops.attend(scores, values, ragged).pooled, [scores, values]);
      });
    fc.assert(fc.property(lengths, check), { numRuns: 15 });
  });

  it('stays finite for scores and logits far from zero', () => {
    const far = tf.tensor([[1000], [-1000], [-2000]]);
    expectClose(ops.attend(far, tf.tensor([[1], [2], [3]]), ops.segmentsOf([1, 2])).pooled, [1, 2]);
    expectClose(ops.crossEntropy(tf.reshape(far, [1, 3]), [1]), 2000);
  });

  it.each([20, 260])('multiplies by a sparse matrix of %i rows as by the dense one', (size) => {
    const random = ops.createRandom(size);
    const columns = Array.from({ length: size }, (_, i) => (i % 7 ? [(i * 3) % size, (i * 3 + 5) % size] : []));
    const [left, right] = [0, 1].map(() => Float32Array.from(columns, random));
    const dense = tf.tensor(columns.map((row, i) => columns.map((_, j) => (row.includes(j) ? left[i] * right[j] : 0))));
    const [matrix, x] = [new ops.SparseMatrix(columns, left, right), tf.variable(randomTensor([size, 3]))];
    expectClose(matrix.times(x), tf.matMul(dense, x));
    expectClose(matrix.select(Int32Array.of(8, 1)).times(x), tf.gather(tf.matMul(dense, x), [8, 1]));
    expectNumericGradient(() => matrix.times(x), [x]);
  });

  it('drops a new share at each call, and nothing outside training', () => {
    const [x, random] = [tf.ones([10_000]), ops.createRandom(1)];
    const [first, second] = [0, 1].map(() => [...ops.dropout(x, 0.2, random).dataSync()]);
    expect(new Set(first)).toEqual(new Set([0, 1.25]));
    expect(first.filter((value) => value === 0).length / first.length).toBeCloseTo(0.2, 1);
    expect(second).not.toEqual(first);
    expect(ops.dropout(x, 0.2, undefined)).toBe(x);
  });

  it("gives tfjs's own gather a gradient", () => {
    expectClose(tf.grad((x) => tf.sum(tf.gather(x, [1, 1, 2])))(tf.zeros([3, 2])), [0, 0, 2, 2, 1, 1]);
  });

  it('refuses a row that is not there', () => {
    expect(() => ops.gather(tf.ones([2, 3]), Int32Array.of(2))).toThrow();
  });

  it('keeps the gradient of parts whose list the caller changes', () => {
    const last = (x) => tf.sum(ops.split(x, [1, 2], 0).pop());
    expectClose(tf.grad(last)(tf.ones([3, 1])), [0, 1, 1]);
  });

  it('refuses a second derivative, which would be wrong', () => {
    expect(() => tf.grad(tf.grad((x) => ops.tanh(x)))(tf.scalar(1))).toThrow('no second derivatives');
  });

  it('looks up embeddings, with zeros for −1', () => {
    const layer = new ops.Embedding({ count: 3, units: 2, seed: 1 });
    const vectors = layer.apply(tf.tensor([[2, -1]]));
    expectClose(vectors, [layer.params.table.arraySync()[2], [0, 0]], 'vectors', 0);
    expect(() => layer.forward(Int32Array.of(3))).toThrow('ids from −1 to 2, but got 3');
  });
});
