import { Numbering } from '@openbell/ops';

/** Sequences of different lengths, laid end to end. */
export interface Sequences {
  readonly lengths: ArrayLike<number>;
  /**
   * For each item, its row of the inputs. Items that share a row, as quiet days or repeated words do, share its product
   * with the kernel, and sequences that begin with the same rows share those steps. Without this, item `i` is row `i`.
   */
  readonly rows?: Int32Array;
}

/** The states of one time step: for each, the row of its input, and which state of the step before it follows. */
export interface Moment {
  readonly rows: Int32Array;
  readonly parents: Int32Array;
}

/** The distinct states that a cell must compute, numbered direction by direction, and then step by step. */
export interface Packed {
  /** `[direction][step]`. */
  readonly moments: Moment[][];
  /** `[item, direction]`: each item's state. */
  readonly states: Int32Array;
}

/** Orders the items by time step, so that no step computes on padding. The second direction runs backwards. */
export function pack({ lengths, rows }: Sequences, directions: number, inputRows: number): Packed {
  const starts = new Int32Array(lengths.length + 1);
  for (let i = 0; i < lengths.length; i++) starts[i + 1] = starts[i] + lengths[i];
  const states = new Int32Array(starts[lengths.length] * directions);
  let first = 0;

  const moments = Array.from({ length: directions }, (_, direction) => {
    const steps: Moment[] = [];
    const latest = new Int32Array(lengths.length);
    let running = Array.from(latest.keys());
    while ((running = running.filter((sequence) => lengths[sequence] > steps.length)).length > 0) {
      const time = steps.length;
      const known = new Numbering<number>();
      const [reads, follows]: number[][] = [[], []];
      for (const sequence of running) {
        const item = direction === 0 ? starts[sequence] + time : starts[sequence + 1] - 1 - time;
        const row = rows ? rows[item] : item;
        const state = known.of(latest[sequence] * inputRows + row);
        if (state === reads.length) {
          reads.push(row);
          follows.push(latest[sequence]);
        }
        latest[sequence] = state;
        states[item * directions + direction] = first + state;
      }
      steps.push({ rows: new Int32Array(reads), parents: new Int32Array(follows) });
      first += reads.length;
    }
    return steps;
  });
  return { moments, states };
}

/** The input rows of all steps, end to end. */
export function allRows(moments: readonly Moment[]): Int32Array {
  const all = new Int32Array(moments.reduce((count, { rows }) => count + rows.length, 0));
  for (let time = 0, start = 0; time < moments.length; start += moments[time++].rows.length) {
    all.set(moments[time].rows, start);
  }
  return all;
}
