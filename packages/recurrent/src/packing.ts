/** Sequences of different lengths, laid end to end. */
export interface Sequences {
  readonly lengths: ArrayLike<number>;
  /**
   * For each item, its row of the inputs. Items that share a row, as quiet days or repeated words do, share its product
   * with the kernel. Without this, item `i` is row `i`.
   */
  readonly rows?: Int32Array;
}

/** The sequences that are still running at one step, longest first. Each array is `[direction, sequence]`. */
export interface PackedStep {
  readonly size: number;
  /** Where each reads its input, among the projected rows `[direction, row]`. */
  readonly inputs: Int32Array;
  /** Where each writes its output, among `[item, direction]`. */
  readonly outputs: Int32Array;
}

/** Orders the items by time step, so that no step computes on padding. The second direction runs backwards. */
export function pack({ lengths, rows }: Sequences, directions: number, inputRows: number): PackedStep[] {
  const starts = new Int32Array(lengths.length);
  for (let i = 1; i < lengths.length; i++) starts[i] = starts[i - 1] + lengths[i - 1];
  const order = Array.from(starts.keys()).sort((a, b) => lengths[b] - lengths[a]);

  const steps: PackedStep[] = [];
  for (let time = 0, size = order.length; ; time++) {
    while (size > 0 && lengths[order[size - 1]] <= time) size--;
    if (size === 0) return steps;
    const step = { size, inputs: new Int32Array(directions * size), outputs: new Int32Array(directions * size) };
    for (let direction = 0; direction < directions; direction++) {
      for (let i = 0; i < size; i++) {
        const item = starts[order[i]] + (direction === 0 ? time : lengths[order[i]] - 1 - time);
        step.inputs[direction * size + i] = direction * inputRows + (rows ? rows[item] : item);
        step.outputs[direction * size + i] = item * directions + direction;
      }
    }
    steps.push(step);
  }
}

/** One array for all steps, in the order of their tensors once joined along the sequence axis. */
export function joinSteps(steps: readonly PackedStep[], key: 'inputs' | 'outputs', directions: number): Int32Array {
  const joined = new Int32Array(steps.reduce((total, step) => total + step[key].length, 0));
  let at = 0;
  for (let direction = 0; direction < directions; direction++) {
    for (const step of steps) {
      joined.set(step[key].subarray(direction * step.size, (direction + 1) * step.size), at);
      at += step.size;
    }
  }
  return joined;
}
