import { type Attribute, FLOAT, type Shape } from '@openbell/ops/binding';
import type { Value } from './types';

/** The shapes of an op's results. For inputs that TensorFlow might refuse, or that are not known yet, it gives none. */
type Shapes = (inputs: readonly Value[], attributes: readonly Attribute[]) => Shape[] | false | undefined;

interface Rule {
  readonly shapes: Shapes;
  /** The type attributes that a graph must spell out, if there are others than a float `T`. */
  readonly types?: { readonly float: string; readonly integer: readonly string[] };
}

export const sizeOf = (shape: Shape): number => shape.reduce((size, length) => size * length, 1);
const same = (a: Shape, b: Shape): boolean => a.length === b.length && a.every((length, i) => length === b[i]);
const isFloat = ({ dtype }: Value): boolean => dtype === FLOAT;
const attribute = (attributes: readonly Attribute[], key: string): unknown =>
  attributes.find(({ name }) => name === key)?.value;
const scalar = ({ shape, integers }: Value): number => (shape.length === 0 && integers ? integers[0] : NaN);
const list = ({ shape, integers }: Value): number[] | undefined =>
  shape.length === 1 && integers?.every((length) => length >= 0) ? [...integers] : undefined;
const hasAxis = (x: Value, axis: number): boolean => isFloat(x) && axis >= 0 && axis < x.shape.length;
const isMatrix = (x: Value): boolean => isFloat(x) && x.shape.length === 2;

function within({ integers }: Value, least: number, end: number): boolean {
  if (!integers) return false;
  for (let i = 0; i < integers.length; i++) if (!(integers[i] >= least && integers[i] < end)) return false;
  return true;
}

/** TensorFlow broadcasts over at most five axes. */
function broadcast(a: Shape, b: Shape): Shape | undefined {
  if (a.length < b.length) return broadcast(b, a);
  const other = (axis: number): number => b[axis - a.length + b.length] ?? 1;
  const fits = a.length <= 5 && a.every((length, axis) => length === 1 || other(axis) === 1 || other(axis) === length);
  return fits ? a.map((length, axis) => (length === 1 ? other(axis) : length)) : undefined;
}

const elementwise: Rule = {
  shapes: (inputs) => inputs.every((x) => isFloat(x) && same(x.shape, inputs[0].shape)) && [inputs[0].shape],
};

const broadcasting: Rule = {
  shapes([a, b]) {
    const shape = isFloat(a) && isFloat(b) && (same(a.shape, b.shape) ? a.shape : broadcast(a.shape, b.shape));
    return shape && [shape];
  },
};

const product = (flipA: string, flipB: string, highestRank: number): Rule => ({
  shapes([a, b], attributes) {
    if (![a, b].every((x) => hasAxis(x, 1) && x.shape.length <= highestRank)) return undefined;
    const sides = (x: Value, flip: string): number[] =>
      attribute(attributes, flip) ? x.shape.slice(-2).reverse() : x.shape.slice(-2);
    const [[rows, left], [right, columns]] = [sides(a, flipA), sides(b, flipB)];
    const stack = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
    return left === right && stack && [[...stack, rows, columns]];
  },
});

function pieces(x: Value, axis: number, sizes: number[] | undefined): Shape[] | false | undefined {
  const fits = hasAxis(x, axis) && sizes?.reduce((total, size) => total + size, 0) === x.shape[axis];
  return fits && sizes?.every(Number.isInteger) && sizes.map((size) => x.shape.with(axis, size));
}

/**
 * The ops that can wait: those on floats that openbell's layers and tfjs's gradient tape are made of. `AddN` is not one,
 * since in a graph it starts from whichever term it may write over, and so rounds differently.
 */
export const RULES: Readonly<Record<string, Rule | undefined>> = {
  ...Object.fromEntries(
    ['Identity', 'ZerosLike', 'Neg', 'Exp', 'Relu', 'Sigmoid', 'Tanh', 'ReluGrad', 'SigmoidGrad', 'TanhGrad'].map(
      (op) => [op, elementwise],
    ),
  ),
  ...Object.fromEntries(['Add', 'AddV2', 'Sub', 'Mul', 'RealDiv'].map((op) => [op, broadcasting])),
  MatMul: product('transpose_a', 'transpose_b', 2),
  BatchMatMulV2: product('adj_x', 'adj_y', 3),
  L2Loss: { shapes: ([x]) => isFloat(x) && [[]] },
  Sum: {
    shapes: ([x, axis], attributes) =>
      hasAxis(x, scalar(axis)) && attribute(attributes, 'keep_dims') === true && [x.shape.with(scalar(axis), 1)],
  },
  Transpose: {
    shapes([x, order]) {
      const axes = list(order);
      return isFloat(x) && axes && same(axes.toSorted(), [...x.shape.keys()]) && [axes.map((axis) => x.shape[axis])];
    },
  },
  Reshape: {
    shapes([x, target]) {
      const shape = list(target);
      return isFloat(x) && shape && sizeOf(shape) === sizeOf(x.shape) && [shape];
    },
  },
  BroadcastTo: {
    shapes([x, target]) {
      const shape = list(target);
      const both = isFloat(x) && shape && broadcast(x.shape, shape);
      return both && same(both, shape) && [shape];
    },
  },
  ConcatV2: {
    shapes(inputs) {
      const [parts, axis] = [inputs.slice(0, -1), scalar(inputs[inputs.length - 1])];
      const across = (x: Value): Shape => x.shape.with(axis, 0);
      const fits = parts.length > 1 && parts.every((x) => hasAxis(x, axis) && same(across(x), across(parts[0])));
      const length = parts.reduce((total, { shape }) => total + shape[axis], 0);
      return fits && [parts[0].shape.with(axis, length)];
    },
  },
  Split: {
    shapes([axis, x], attributes) {
      const count = attribute(attributes, 'num_split') as number;
      return pieces(x, scalar(axis), Array(count).fill(x.shape[scalar(axis)] / count));
    },
  },
  SplitV: {
    types: { float: 'T', integer: ['Tlen'] },
    shapes: ([x, sizes, axis]) => pieces(x, scalar(axis), list(sizes)),
  },
  GatherV2: {
    types: { float: 'Tparams', integer: ['Tindices', 'Taxis'] },
    shapes: ([x, rows, axis], attributes) =>
      isMatrix(x) &&
      scalar(axis) === 0 &&
      !attribute(attributes, 'batch_dims') &&
      within(rows, 0, x.shape[0]) && [[...rows.shape, x.shape[1]]],
  },
  UnsortedSegmentSum: {
    types: { float: 'T', integer: ['Tindices'] },
    shapes: ([x, ids, count]) =>
      isMatrix(x) &&
      same(ids.shape, [x.shape[0]]) &&
      scalar(count) >= 0 &&
      within(ids, -1, scalar(count)) && [x.shape.with(0, scalar(count))],
  },
  SparseSegmentSumWithNumSegments: {
    shapes: ([x, rows, ids, count]) =>
      isMatrix(x) &&
      within(rows, 0, x.shape[0]) &&
      scalar(count) > 0 &&
      within(ids, 0, scalar(count)) && [x.shape.with(0, scalar(count))],
  },
  TensorScatterAdd: {
    types: { float: 'T', integer: ['Tindices'] },
    shapes: ([x, rows, updates]) =>
      isMatrix(x) &&
      isMatrix(updates) &&
      same(rows.shape, [updates.shape[0], 1]) &&
      updates.shape[1] === x.shape[1] &&
      within(rows, 0, x.shape[0]) && [x.shape],
  },
};
