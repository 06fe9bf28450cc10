import * as tf from '@tensorflow/tfjs';
import type { Kernels } from './types';

const indices = (values: Int32Array, shape: number[] = [values.length]): tf.Tensor => tf.tensor(values, shape, 'int32');
const transpose = (x: tf.Tensor): tf.Tensor => tf.transpose(x, x.rank === 2 ? [1, 0] : [0, 2, 1]);

/** A stack of more than a recurrent layer's two directions is of small matrices, not worth a call each. */
const FEW_MATRICES = 2;

/** WebAssembly has a fast product only for two plain matrices: neither transposed, neither a stack. */
function product(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  if (a.size === 0 || b.size === 0)
    return tf.zeros([...b.shape.slice(0, -2), a.shape[a.rank - 2], b.shape[b.rank - 1]]);
  if (b.rank === 2 || b.shape[0] > FEW_MATRICES) return tf.matMul(a, b);
  const left = a.rank === 2 ? undefined : tf.unstack(a);
  return tf.stack(tf.unstack(b).map((right, i) => tf.matMul(left?.[i] ?? a, right)));
}

/** `gatherND` copies a row at a time, where `gather` on WebAssembly works out the place of each number. */
function gather(x: tf.Tensor, rows: Int32Array, shape: readonly number[]): tf.Tensor {
  const stray = rows.find((row) => row < 0 || row >= x.shape[0]);
  if (stray !== undefined) throw new RangeError(`Expected rows from 0 to ${x.shape[0] - 1}, but got ${stray}.`);
  const result = [...shape, x.shape[1] as number];
  return rows.length === 0
    ? tf.zeros(result)
    : tf.tidy(() => tf.reshape(tf.gatherND(x, indices(rows, [rows.length, 1])), result));
}

/** WebAssembly's own split copies all of `x` for each part, so a matrix's rows are gathered instead. */
function split(x: tf.Tensor, parts: number | readonly number[], axis: number): tf.Tensor[] {
  if (typeof parts === 'number') return tf.split(x, parts, axis);
  const total = parts.reduce((sum, size) => sum + size, 0);
  if (x.rank !== 2 || axis !== 0 || total !== x.shape[0]) return tf.split(x, [...parts], axis);
  const rows = Int32Array.from({ length: x.shape[0] }, (_, row) => row);
  let end = 0;
  return parts.map((size) => gather(x, rows.subarray(end, (end += size)), [size]));
}

function segmentSum(x: tf.Tensor, ids: Int32Array, count: number): tf.Tensor {
  const features = x.shape[1] as number;
  if (x.size === 0 || count === 0) return tf.zeros([count, features]);
  return tf.tidy(() => {
    const targets = indices(
      ids.map((id) => (id < 0 ? count : id)),
      [ids.length, 1],
    );
    return tf.slice(tf.scatterND(targets, x, [count + 1, features]), 0, count);
  });
}

const UNARY_GRAD = {
  sigmoid: (y: tf.Tensor): tf.Tensor => tf.sub(y, tf.square(y)),
  tanh: (y: tf.Tensor): tf.Tensor => tf.sub(1, tf.square(y)),
  exp: (y: tf.Tensor): tf.Tensor => y,
  relu: (y: tf.Tensor): tf.Tensor => tf.step(y),
};

/** The kernels in plain tfjs, for every backend but the native one. */
export const portableKernels: Kernels = {
  filled(shape, write) {
    const cells = new Float32Array(tf.util.sizeFromShape(shape));
    write(cells);
    return tf.tensor(cells, shape);
  },
  matMul: (a, b, transposeA, transposeB) =>
    tf.tidy(() => product(transposeA ? transpose(a) : a, transposeB ? transpose(b) : b)),
  transpose,
  binary: (name, a, b) => (a.size === 0 ? tf.clone(a) : tf[name](a, b)),
  unary: (name, x) => tf[name](x),
  unaryGrad: (name, y, dy) => tf.tidy(() => tf.mul(dy, UNARY_GRAD[name](y))),
  sum: (x, axis) => (x.size === 0 ? tf.zeros(x.shape.with(axis, 1)) : tf.sum(x, axis, true)),
  halfSquaredNorm: (parts) => tf.tidy(() => tf.div(tf.addN(parts.map((x) => tf.sum(tf.square(x)))), 2)),
  reshape: (x, shape) => tf.reshape(x, [...shape]),
  broadcast: (x, shape) => (shape.includes(0) ? tf.zeros([...shape]) : tf.tidy(() => tf.add(tf.zeros([...shape]), x))),
  concat: (parts, axis) => tf.concat([...parts], axis),
  split,
  gather,
  segmentSum,
  gatherSum: (x, rows, ids, count) => tf.tidy(() => segmentSum(gather(x, rows, [rows.length]), ids, count)),
  addToRows: (x, rows, updates) => tf.tidy(() => tf.add(x, segmentSum(updates, rows, x.shape[0]))),
  endGraph() {},
  adam(firstStart, secondStart) {
    const [first, second] = [firstStart, secondStart].map((start) => tf.variable(start, false));
    return {
      update: (variable, gradient, { learningRate, beta1, beta2, epsilon, count }) =>
        tf.tidy(() => {
          first.assign(tf.add(tf.mul(first, beta1), tf.mul(gradient, 1 - beta1)));
          second.assign(tf.add(tf.mul(second, beta2), tf.mul(tf.square(gradient), 1 - beta2)));
          const correction = Math.sqrt(1 - beta2 ** count);
          const direction = tf.div(first, tf.add(tf.sqrt(second), epsilon * correction));
          variable.assign(tf.sub(variable, tf.mul(direction, (learningRate * correction) / (1 - beta1 ** count))));
        }),
      read: () => [first.dataSync<'float32'>().slice(), second.dataSync<'float32'>().slice()],
      dispose: () => tf.dispose([first, second]),
    };
  },
};

/** Gives WebAssembly the kernel that it lacks for the gradient of `tf.gather`, and so of `tf.layers.embedding`. */
export function completeWasm(): void {
  if (tf.getKernel(tf.UnsortedSegmentSum, 'wasm')) return;
  tf.registerKernel({
    kernelName: tf.UnsortedSegmentSum,
    backendName: 'wasm',
    kernelFunc: ({ inputs, attrs }) =>
      tf.tidy(() => {
        const { x, segmentIds } = inputs as Record<string, tf.Tensor>;
        const count = attrs?.numSegments as number;
        const sums = segmentSum(tf.reshape(x, [x.shape[0], -1]), segmentIds.dataSync<'int32'>(), count);
        return tf.reshape(sums, x.shape.with(0, count));
      }),
  });
}
