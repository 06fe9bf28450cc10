/** Sequences of different lengths, laid end to end. */
export interface Sequences {
  readonly lengths: ArrayLike<number>;
  /**
   * For each item, its row of the inputs. Items that share a row, as quiet days or repeated words do, share its product
   * with the kernel, and sequences that begin with the same rows share those steps. Without this, item `i` is row `i`.
   */
  readonly rows?: Int32Array;
}

/** The distinct states that a cell must compute, numbered direction by direction, and then step by step. */
export interface Packed {
  /** Where each state reads its input, among the projected rows `[direction, row]`. */
  readonly inputs: Int32Array;
  /** `[direction][step][state]`: which state of the step before it follows. */
  readonly parents: Int32Array[][];
  /** `[item, direction]`: each item's state. */
  readonly states: Int32Array;
}

/** Orders the items by time step, so that no step computes on padding. The second direction runs backwards. */
export function pack({ lengths, rows }: Sequences, directions: number, inputRows: number): Packed {
  const starts = new Int32Array(lengths.length + 1);
  for (let i = 0; i < lengths.length; i++) starts[i + 1] = starts[i] + lengths[i];
  const states = new Int32Array(starts[lengths.length] * directions);
  const inputs: number[] = [];

  const parents = Array.from({ length: directions }, (_, direction) => {
    const steps: Int32Array[] = [];
    const latest = new Int32Array(lengths.length);
    let running = Array.from(latest.keys());
    while ((running = running.filter((sequence) => lengths[sequence] > steps.length)).length > 0) {
      const [time, first] = [steps.length, inputs.length];
      const known = new Map<number, number>();
      const follows: number[] = [];
      for (const sequence of running) {
        const item = direction === 0 ? starts[sequence] + time : starts[sequence + 1] - 1 - time;
        const row = rows ? rows[item] : item;
        const key = latest[sequence] * inputRows + row;
        let state = known.get(key);
        if (state === undefined) {
          known.set(key, (state = follows.push(latest[sequence]) - 1));
          inputs.push(direction * inputRows + row);
        }
        latest[sequence] = state;
        states[item * directions + direction] = first + state;
      }
      steps.push(new Int32Array(follows));
    }
    return steps;
  });
  return { inputs: new Int32Array(inputs), parents, states };
}
