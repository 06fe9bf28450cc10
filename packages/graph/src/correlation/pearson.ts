/** A series less its mean, with what is needed to sum it over any other series' days. */
interface Centred {
  /** 0 where the value is missing. */
  readonly values: Float64Array;
  /** For each day, the count, sum and sum of squares of the values before it. */
  readonly running: Float64Array;
  /** The start and end of each unbroken stretch of values, in turn. */
  readonly stretches: readonly number[];
}

/** How many series are multiplied with one other in a pass, which reads that one a quarter as often. */
const BLOCK = 4;

/**
 * Pearson's correlation of every pair of series, over the days on which both have a value.
 *
 * @param series `[node][day]`, with NaN where a value is missing.
 * @param minDays A pair that shares fewer days gets NaN, as does one in which a series is constant.
 * @returns `[node, node]`, row by row.
 */
export function correlationMatrix(series: readonly ArrayLike<number>[], minDays = 60): Float64Array {
  const odd = series.find((values) => values.length !== series[0].length);
  if (odd) throw new RangeError(`series: expected ${series[0].length} days in each, got one with ${odd.length}`);
  const nodes = series.length;
  const centred = series.map(centre);
  const matrix = new Float64Array(nodes * nodes);
  const products = new Float64Array(BLOCK);
  for (let first = 0; first < nodes; first += BLOCK) {
    const block = Array.from({ length: BLOCK }, (_, k) => centred[Math.min(first + k, nodes - 1)].values);
    for (let b = first; b < nodes; b++) {
      multiply(block, centred[b].values, products);
      for (let a = first; a < first + BLOCK && a <= b; a++) {
        const rho = pearson(centred[a], centred[b], products[a - first], minDays);
        matrix[a * nodes + b] = matrix[b * nodes + a] = rho;
      }
    }
  }
  return matrix;
}

function centre(series: ArrayLike<number>): Centred {
  const present = Array.from(series).filter(Number.isFinite);
  const mean = present.reduce((sum, value) => sum + value, 0) / present.length;
  const values = new Float64Array(series.length);
  const running = new Float64Array(3 * (series.length + 1));
  const stretches: number[] = [];
  for (let day = 0; day < series.length; day++) {
    const known = Number.isFinite(series[day]);
    if (known) values[day] = series[day] - mean;
    if (known !== (stretches.length % 2 === 1)) stretches.push(day);
    running[3 * day + 3] = running[3 * day] + Number(known);
    running[3 * day + 4] = running[3 * day + 1] + values[day];
    running[3 * day + 5] = running[3 * day + 2] + values[day] ** 2;
  }
  if (stretches.length % 2 === 1) stretches.push(series.length);
  return { values, running, stretches };
}

/** The dot products of a block of series with one other. */
function multiply([a, b, c, d]: Float64Array[], other: Float64Array, products: Float64Array): void {
  let [sumA, sumB, sumC, sumD] = [0, 0, 0, 0];
  for (let day = 0; day < other.length; day++) {
    const value = other[day];
    sumA += a[day] * value;
    sumB += b[day] * value;
    sumC += c[day] * value;
    sumD += d[day] * value;
  }
  products[0] = sumA;
  products[1] = sumB;
  products[2] = sumC;
  products[3] = sumD;
}

function pearson(x: Centred, y: Centred, product: number, minDays: number): number {
  const days = shared(x, y, 0);
  if (days < minDays) return NaN;
  const sumX = shared(x, y, 1);
  const sumY = shared(y, x, 1);
  const spreadX = shared(x, y, 2) - sumX ** 2 / days;
  const spreadY = shared(y, x, 2) - sumY ** 2 / days;
  if (isRounding(spreadX, x) || isRounding(spreadY, y)) return NaN;
  return (product - (sumX * sumY) / days) / Math.sqrt(spreadX * spreadY);
}

/** The sum of `x` to a power from 0 to 2, over the days on which `y` has a value too. */
function shared({ running }: Centred, { stretches }: Centred, power: number): number {
  let sum = 0;
  for (let k = 0; k < stretches.length; k += 2) {
    sum += running[3 * stretches[k + 1] + power] - running[3 * stretches[k] + power];
  }
  return sum;
}

/** A series that is constant on the shared days leaves a spread that is only rounding error. */
function isRounding(spread: number, { running }: Centred): boolean {
  return spread <= 1e-12 * running[running.length - 1];
}
