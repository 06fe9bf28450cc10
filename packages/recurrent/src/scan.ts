import * as tf from '@tensorflow/tfjs';
import {
  add,
  concat,
  featuresOf,
  gather,
  matMul,
  op,
  reshape,
  type Save,
  segmentSum,
  split,
  transpose,
} from '@openbell/ops';
import type { Cell } from './cell';
import { joinSteps, pack, type PackedStep, type Sequences } from './packing';

/** The first `size` sequences of a state `[..., sequence, units]`, as the shorter ones end. */
function shrink(x: tf.Tensor, size: number): tf.Tensor {
  const running = x.shape[x.rank - 2];
  return running === size ? x : split(x, [size, running - size], -2)[0];
}

/** The reverse of `shrink` for a gradient: the sequences that had ended get none. */
function grow(x: tf.Tensor, size: number): tf.Tensor {
  const running = x.shape[x.rank - 2];
  return running === size ? x : concat([x, tf.zeros(x.shape.with(-2, size - running))], -2);
}

/** One pass of a cell over packed sequences. Both directions run together, as a leading axis of each tensor. */
class Pass {
  private readonly leading: number[];
  private readonly directions: number;
  private readonly inputRows: number;
  private readonly steps: PackedStep[];
  private readonly history: { previous?: tf.Tensor[]; saved: tf.Tensor[] }[] = [];

  constructor(
    private readonly cell: Cell,
    private readonly projectedShape: number[],
    sequences: Sequences,
  ) {
    this.leading = projectedShape.slice(0, -2);
    this.directions = this.leading[0] ?? 1;
    this.inputRows = projectedShape[projectedShape.length - 2];
    this.steps = pack(sequences, this.directions, this.inputRows);
  }

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  forward(projected: tf.Tensor, recurrent: tf.Tensor, save: Save): tf.Tensor {
    const table = this.matrix(projected);
    const outputs: tf.Tensor[] = [];
    let state: tf.Tensor[] | undefined;
    for (const { size, inputs } of this.steps) {
      // A scope for each step hands its memory to the next while that is still in the processor's cache.
      state = tf.tidy(() => {
        const previous = state?.map((part) => shrink(part, size));
        const input = gather(table, inputs, [...this.leading, size]);
        const step = this.cell.forward(
          input,
          previous && { recurrent: matMul(previous[0], recurrent), state: previous },
        );
        if (!save) return { state: step.state };
        this.history.push({ previous, saved: step.saved });
        return { ...step, previous };
      }).state;
      outputs.push(state[0]);
    }
    save?.([recurrent, ...this.history.flatMap(({ previous = [], saved }) => [...previous, ...saved])]);

    const targets = joinSteps(this.steps, 'outputs', this.directions);
    const sources = new Int32Array(targets.length);
    for (let i = 0; i < targets.length; i++) sources[targets[i]] = i;
    const states = gather(this.matrix(concat(outputs, -2)), sources);
    return this.directions === 1 ? states : reshape(states, [sources.length / 2, 2 * featuresOf(states)]);
  }

  backward(dy: tf.Tensor, [recurrent, ...copies]: tf.Tensor[]): (() => tf.Tensor)[] {
    // The originals are gone by now: the tape's copies take their places.
    const take = (originals: tf.Tensor[]): tf.Tensor[] => copies.splice(0, originals.length);
    const history = this.history.map(({ previous, saved }) => ({
      previous: previous && take(previous),
      saved: take(saved),
    }));
    const dOutputs = reshape(dy, [dy.shape[0] * this.directions, featuresOf(dy) / this.directions]);
    const transposed = transpose(recurrent);
    const dInputs: tf.Tensor[] = [];
    const dRecurrents: tf.Tensor[] = [];
    let carried: (tf.Tensor | undefined)[] = [];

    for (let time = this.steps.length - 1; time >= 0; time--) {
      const { size, outputs } = this.steps[time];
      tf.tidy(() => {
        const [laterH, ...laterRest] = carried.map((part) => part && grow(part, size));
        const direct = gather(dOutputs, outputs, [...this.leading, size]);
        const dh = laterH ? add(direct, laterH) : direct;
        const gradient = this.cell.backward([dh, ...laterRest], history[time].saved, history[time].previous);
        dInputs[time] = gradient.input;
        if (!gradient.recurrent) return gradient.input;
        dRecurrents[time - 1] = gradient.recurrent;
        const [skipping, ...rest] = gradient.state;
        const throughProduct = matMul(gradient.recurrent, transposed);
        carried = [skipping ? add(throughProduct, skipping) : throughProduct, ...rest];
        return [gradient.input, gradient.recurrent, ...carried];
      });
    }
    return [
      () => {
        const rows = { ids: joinSteps(this.steps, 'inputs', this.directions), count: this.directions * this.inputRows };
        return reshape(segmentSum(this.matrix(concat(dInputs, -2)), rows), this.projectedShape);
      },
      // One product gives the recurrent kernel's gradient for all steps.
      () => {
        const states = history.flatMap(({ previous }) => previous?.[0] ?? []);
        return states.length === 0
          ? tf.zerosLike(recurrent)
          : matMul(concat(states, -2), concat(dRecurrents, -2), true);
      },
    ];
  }

  private matrix(x: tf.Tensor): tf.Tensor {
    return x.rank === 2 ? x : reshape(x, [x.size / featuresOf(x), featuresOf(x)]);
  }
}

/**
 * Runs a cell over sequences from a zero state, as one op with its backward pass written out.
 *
 * `projected` is `x W + b`, `[row, gates · units]`, and `recurrent` is `[units, gates · units]`; the result is each
 * item's `h`, `[item, units]`. For both directions each has a leading axis of 2, and the result is
 * `[item, 2 · units]`, forward first.
 */
export function scan(cell: Cell, projected: tf.Tensor, recurrent: tf.Tensor, sequences: Sequences): tf.Tensor {
  const pass = new Pass(cell, projected.shape, sequences);
  return op(
    [projected, recurrent],
    (save) =>
      pass.isEmpty
        ? tf.zeros([0, recurrent.size / featuresOf(recurrent)])
        : tf.tidy(() => pass.forward(projected, recurrent, save)),
    (dy, saved) =>
      pass.isEmpty
        ? [projected, recurrent].map(
            ({ shape }) =>
              () =>
                tf.zeros(shape),
          )
        : pass.backward(dy, saved),
  );
}
