/** Gives the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 10;
const MAX_STEPS = 100;
/** It stops when no slope is steeper than this. */
const TOLERANCE = 1e-4;

/** One past step, and how the gradient changed over it. */
interface Pair {
  readonly step: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, k) => sum + value * b[k], 0);
const plus = (a: Float64Array, times: number, b: Float64Array): Float64Array =>
  a.map((value, k) => value + times * b[k]);

/** The minimum of a smooth convex function, by L-BFGS (Nocedal 1980) with a backtracking line search. */
export async function minimise(
  objective: Objective,
  start: Float64Array,
  pause: () => Promise<void>,
): Promise<Float64Array> {
  let point = start;
  let gradient = new Float64Array(point.length);
  let value = objective(point, gradient);
  const pairs: Pair[] = [];
  for (let taken = 0; taken < MAX_STEPS && gradient.some((slope) => Math.abs(slope) > TOLERANCE); taken++) {
    const uphill = newtonStep(gradient, pairs);
    const promised = 1e-4 * dot(uphill, gradient);
    const nextGradient = new Float64Array(point.length);
    let next = point;
    let nextValue = Infinity;
    for (let size = 2; !(nextValue <= value - size * promised);) {
      if ((size /= 2) < 1e-10) return point;
      next = plus(point, -size, uphill);
      nextValue = objective(next, nextGradient);
    }
    const [step, change] = [plus(next, -1, point), plus(nextGradient, -1, gradient)];
    const curvature = dot(step, change);
    if (curvature > 0 && pairs.push({ step, change, curvature }) > MEMORY) pairs.shift();
    [point, value, gradient] = [next, nextValue, nextGradient];
    await pause();
  }
  return point;
}

/** The gradient times the inverse Hessian that the past steps imply. */
function newtonStep(gradient: Float64Array, pairs: readonly Pair[]): Float64Array {
  let result = gradient;
  const shares: number[] = [];
  for (let k = pairs.length - 1; k >= 0; k--) {
    shares[k] = dot(pairs[k].step, result) / pairs[k].curvature;
    result = plus(result, -shares[k], pairs[k].change);
  }
  const last = pairs.at(-1);
  const scale = last ? last.curvature / dot(last.change, last.change) : 1;
  result = result.map((value) => value * scale);
  pairs.forEach(({ step, change, curvature }, k) => {
    result = plus(result, shares[k] - dot(change, result) / curvature, step);
  });
  return result;
}
