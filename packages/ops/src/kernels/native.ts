import { type Tensor, tidy, util } from '@tensorflow/tfjs';
import { type Attribute, attribute, FLOAT, INT32, unaligned } from '../binding';
import { executor, type Input, Integers, type NodeBackend } from './execute';
import { nativeAdam } from './native-adam';
import type { Kernels } from './types';

const BINARY = { add: 'AddV2', sub: 'Sub', mul: 'Mul', div: 'RealDiv' };
const UNARY = { sigmoid: 'Sigmoid', tanh: 'Tanh', exp: 'Exp', relu: 'Relu' };
const UNARY_GRAD = { sigmoid: 'SigmoidGrad', tanh: 'TanhGrad', exp: 'Mul' };

// TensorFlow infers types from an op's inputs, unless they are a list.
const floatList = (length: number): Attribute[] => [attribute('type', 'T', FLOAT), attribute('int', 'N', length)];
const integers = (values: readonly number[]): Integers => new Integers(Int32Array.from(values));

/** The kernels as single TensorFlow ops. */
export function nativeKernels(backend: NodeBackend): Kernels {
  const execute = executor(backend);
  const run = (name: string, inputs: readonly Input[], attributes: Attribute[] = []): Tensor =>
    execute(name, attributes, inputs)[0];

  return {
    filled(shape, write) {
      const cells = unaligned(Float32Array, util.sizeFromShape(shape)).fill(0);
      write(cells);
      return backend.createOutputTensor({ id: backend.binding.createTensor(shape, FLOAT, cells), shape, dtype: FLOAT });
    },
    matMul(a, b, transposeA, transposeB) {
      const stacked = b.rank > 2;
      const attributes = [];
      if (transposeA) attributes.push(attribute('bool', stacked ? 'adj_x' : 'transpose_a', true));
      if (transposeB) attributes.push(attribute('bool', stacked ? 'adj_y' : 'transpose_b', true));
      return run(stacked ? 'BatchMatMulV2' : 'MatMul', [a, b], attributes);
    },
    transpose: (x) => run('Transpose', [x, integers(x.rank === 2 ? [1, 0] : [0, 2, 1])]),
    binary: (name, a, b) => run(BINARY[name], [a, b]),
    unary: (name, x) => run(UNARY[name], [x]),
    unaryGrad: (name, y, dy) => (name === 'relu' ? run('ReluGrad', [dy, y]) : run(UNARY_GRAD[name], [y, dy])),
    sum: (x, axis) => run('Sum', [x, axis], [attribute('bool', 'keep_dims', true)]),
    halfSquaredNorm: (parts) =>
      tidy(() => {
        const halves = parts.map((part) => run('L2Loss', [part]));
        return run('AddN', halves, floatList(halves.length));
      }),
    reshape: (x, shape) => run('Reshape', [x, integers(shape)]),
    broadcast: (x, shape) => run('BroadcastTo', [x, integers(shape)]),
    concat: (parts, axis) =>
      parts.length === 1
        ? run('Identity', parts)
        : run('ConcatV2', [...parts, axis], [...floatList(parts.length), attribute('type', 'Tidx', INT32)]),
    split(x, parts, axis) {
      const count = typeof parts === 'number' ? parts : parts.length;
      const attributes = [attribute('int', 'num_split', count)];
      return typeof parts === 'number'
        ? execute('Split', attributes, [axis, x], count)
        : execute('SplitV', attributes, [x, integers(parts), axis], count);
    },
    gather: (x, rows, shape) => run('GatherV2', [x, new Integers(rows, shape), 0]),
    segmentSum: (x, ids, count) => run('UnsortedSegmentSum', [x, new Integers(ids), count]),
    gatherSum: (x, rows, ids, count) =>
      run('SparseSegmentSumWithNumSegments', [x, new Integers(rows), new Integers(ids), count]),
    addToRows: (x, rows, updates) => run('TensorScatterAdd', [x, new Integers(rows, [rows.length, 1]), updates]),
    adam: nativeAdam(execute),
    endGraph: () => backend.binding.endGraph?.(),
  };
}
