import { readdirSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as ops from '@openbell/ops';
import { hasNative } from '../../../tools/testing/backends';
import { scratch } from '../../../tools/testing/files';
import { randomTensor } from '../../../tools/testing/tensors';
import { loadBackend } from '../src';
import { deferring } from '../src/deferred/binding';
import { RULES } from '../src/deferred/rules';

/** Calls `work` on a binding of its own, and counts what reaches TensorFlow. With `defer`, a program's second run is a graph. */
function through(defer, work) {
  const backend = tf.backend();
  const installed = backend.binding;
  const real = Object.getPrototypeOf(installed);
  const calls = { executeOp: [], runSavedModel: [], loadSavedModel: [], deleteSavedModel: [] };
  const spy = (name) => ({ value: (...args) => (calls[name].push(args[0]), real[name](...args)) });
  const counted = Object.create(real, Object.fromEntries(Object.keys(calls).map((name) => [name, spy(name)])));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1e4));
  // A view of the backend, since ops keeps its kernels, and their binding, for each one.
  const view = Object.create(backend, { binding: { value: defer ? deferring(counted) : counted } });
  const active = vi.spyOn(tf.engine(), 'backend', 'get').mockReturnValue(view);
  backend.binding = view.binding;
  try {
    return { result: work(calls), calls };
  } finally {
    backend.binding = installed;
    active.mockRestore();
    clock.mockRestore();
  }
}

/** Every op that has a rule, and the gradients through them. */
function everyOp([rows, features]) {
  const ids = Int32Array.from({ length: rows }, (_, i) => (i * i) % rows);
  const ring = Array.from({ length: 250 }, (_, i) => [(i + 1) % 250]);
  const sparse = new ops.SparseMatrix(ring, new Float32Array(250).fill(2), new Float32Array(250).fill(0.5));
  const loss = (x, stack) => {
    const product = ops.matMul(x, ops.transpose(stack));
    const [a, b] = ops.split(ops.reshape(product, [2 * rows, features]), 2, 0);
    const mixed = ops.addAll([ops.sigmoid(a), ops.tanh(b), ops.relu(x), tf.zerosLike(x), tf.neg(x)]);
    const scaled = ops.div(ops.sub(mixed, ops.sum(x, 0)), ops.exp(ops.sum(ops.tanh(x), 1)));
    const moved = ops.addToRows(scaled, ids, ops.segmentSum(ops.concat([ops.mul(a, b)], 0), { ids, count: rows }));
    const spread = sparse.times(
      ops.gather(
        moved,
        new Int32Array(250).map((_, i) => i % rows),
      ),
    );
    return tf.mean(ops.matMul(ops.add(spread, spread), ops.concat([x, x], 0), false, true));
  };
  return tf.tidy(() => {
    const inputs = [randomTensor([rows, features], 1), randomTensor([2, features, features], 2)];
    const { value, grads } = tf.valueAndGrads(loss)(inputs);
    // Only the last term may be written over, and in a graph AddN would start from that one.
    const total = tf.tidy(() => tf.addN([inputs[0], grads[0], ops.exp(inputs[0])]));
    const norm = tf.backend().executeSingleOutput('L2Loss', [], [grads[0]]);
    return [value, total, norm, ...grads].map((x) => [x.shape, [...x.dataSync()]]);
  });
}

describe.skipIf(!hasNative)('ops that wait until a result is read', () => {
  beforeAll(() => loadBackend({ prefer: 'native' }));
  afterEach(() => vi.unstubAllEnvs());
  const read = (make) => tf.tidy(() => make().arraySync());
  const chain = (length) => read(() => Array.from({ length }).reduce((x) => tf.neg(x), tf.tensor([1])));

  it('give the same bits one by one and as a graph, which serves every shape', () => {
    const sizes = fc.sample(fc.tuple(fc.integer({ min: 2, max: 70 }), fc.integer({ min: 2, max: 70 })), 12);
    const plain = through(false, () => sizes.map(everyOp));
    const deferred = through(true, () => sizes.map(everyOp));
    expect(deferred.result).toEqual(plain.result);
    expect(Object.keys(RULES).filter((op) => !plain.calls.executeOp.includes(op))).toEqual([]);
    expect(deferred.calls.runSavedModel.length).toBe(11 * deferred.calls.loadSavedModel.length);
    expect(deferred.calls.executeOp.length).toBeLessThan(plain.calls.executeOp.length / 4);
  });

  it('leave no tensor in TensorFlow, and no file', () => {
    const folder = scratch();
    vi.stubEnv('TMPDIR', folder);
    const { result, calls } = through(true, () =>
      [1, 2, 3, 4].map(() => (everyOp([5, 3]), tf.backend().binding.getNumOfTensors())),
    );
    expect(new Set(result).size).toBe(1);
    expect(calls.loadSavedModel[0].startsWith(folder)).toBe(true);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('run op by op where no file can be written', () => {
    vi.stubEnv('TMPDIR', `${scratch()}/missing`);
    const { result, calls } = through(true, () => [21, 21, 21].map(chain));
    expect([result, calls.executeOp.length]).toEqual([[[-1], [-1], [-1]], 63]);
  });

  it('are skipped if nobody holds their result', () => {
    const { calls } = through(true, () => read(() => (tf.exp(tf.tensor([1])).dispose(), tf.neg(tf.tensor([1])))));
    expect(calls.executeOp).toEqual(['Neg']);
  });

  it.each([[[64]], [[64, 64]], [[2 ** 21]]])('read an array of %j and a variable as they were at the call', (shape) => {
    const size = tf.util.sizeFromShape(shape);
    const memory = new ArrayBuffer(4 * size + 64);
    // At one of these offsets the array is aligned, and TensorFlow would share its memory.
    for (let offset = 0; offset < 64; offset += 4) {
      const values = new Float32Array(memory, offset, size).fill(1);
      const weight = tf.variable(tf.tensor([2]));
      const [product] = tf.tidy(() => {
        const result = tf.mul(tf.tensor(values, shape), weight);
        values.fill(5);
        weight.assign(tf.tensor([3]));
        return result.dataSync();
      });
      expect(product).toBe(2);
    }
  });

  it.each([
    ['a product', (x) => ops.matMul(x, x)],
    ['a sum', (x) => ops.add(x, tf.ones([3, 2]))],
    ['a row', (x) => ops.gather(x, Int32Array.of(2))],
    ['a segment', (x) => ops.segmentSum(x, { ids: Int32Array.of(0, 1), count: 1 })],
    ['a split', (x) => ops.split(x, 2, 1)],
    ['a join', (x) => ops.concat([x, tf.ones([3, 2])], 0)],
    ['a shape', (x) => ops.reshape(x, [4])],
  ])('fail at the call, for %s that does not fit', (_, call) => {
    tf.tidy(() => {
      const x = tf.neg(tf.ones([2, 3]));
      expect(() => call(x)).toThrow();
      expect(x.dataSync()[0]).toBe(-1);
    });
  });

  it('give up the graph that was used longest ago, once there are too many', () => {
    const lengths = Array.from({ length: 11 }, (_, i) => 1900 + i);
    const { result, calls } = through(true, () => [...lengths.flatMap((n) => [n, n]), 1900].map(chain));
    expect(calls.deleteSavedModel).toEqual([calls.runSavedModel[0]]);
    expect(result.at(-1)).toEqual([1]);
  });

  it('do not pile up unread', () => {
    const { calls } = through(true, () =>
      tf.tidy(() => {
        for (let x = tf.tensor([1]), i = 0; i < 2500; i++) x = tf.neg(x);
      }),
    );
    expect(calls.executeOp.length).toBe(2000);
  });
});
