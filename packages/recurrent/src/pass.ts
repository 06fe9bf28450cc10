import * as tf from '@tensorflow/tfjs';
import { add, concat, endGraph, gather, matMul, op, type Save, segmentSum, transpose } from '@openbell/ops';
import type { Cell } from './cell';
import { allRows, type Moment } from './packing';

const BLOCK = 8;

/** What one step leaves for the backward pass. */
interface Trace {
  readonly previous?: tf.Tensor[];
  readonly saved: tf.Tensor[];
}

/**
 * One direction of a cell over time, as one op with its backward pass written out. From the table of `x W + b`, it gives
 * each step's `h`. Where sequences are `ragged`, the next batch will have another number of steps, so these run in
 * blocks that every batch has in common.
 */
export function pass(
  cell: Cell,
  table: tf.Tensor,
  moments: readonly Moment[],
  recurrent: tf.Tensor,
  ragged: boolean,
): tf.Tensor[] {
  const endsGraph = (time: number): boolean => ragged && time % BLOCK === 0;
  const traces: Trace[] = [];

  function forward(save: Save): tf.Tensor[] {
    let state: tf.Tensor[] | undefined;
    const outputs = moments.map(({ rows, parents }, time) => {
      if (endsGraph(time)) endGraph();
      state = tf.tidy(() => {
        const previous = state?.map((part) => gather(part, parents));
        const input = gather(table, rows);
        const step = cell.forward(input, previous && { recurrent: matMul(previous[0], recurrent), state: previous });
        if (!save) return { state: step.state };
        traces.push({ previous, saved: step.saved });
        return { ...step, previous };
      }).state;
      return state[0];
    });
    save?.([recurrent, ...traces.flatMap(({ previous = [], saved }) => [...previous, ...saved])]);
    return outputs;
  }

  function backward(dy: tf.Tensor[], [kernel, ...copies]: tf.Tensor[]): (() => tf.Tensor)[] {
    // The originals are gone by now: the tape's copies take their places.
    const take = (originals: tf.Tensor[]): tf.Tensor[] => copies.splice(0, originals.length);
    const history = traces.map(({ previous, saved }) => ({ previous: previous && take(previous), saved: take(saved) }));
    const dOutputs = [dy].flat();
    const gradients = tf.tidy(() => {
      const dInputs: tf.Tensor[] = [];
      const transposed = transpose(kernel);
      const dProducts: tf.Tensor[] = [];
      let carried: (tf.Tensor | undefined)[] = [];
      for (let time = moments.length - 1; time >= 0; time--) {
        if (endsGraph(time)) endGraph();
        tf.tidy(() => {
          const [laterH, ...laterRest] = carried;
          const dh = laterH ? add(dOutputs[time], laterH) : dOutputs[time];
          const gradient = cell.backward([dh, ...laterRest], history[time].saved, history[time].previous);
          dInputs[time] = gradient.input;
          if (!gradient.recurrent) return gradient.input;
          dProducts[time - 1] = gradient.recurrent;
          const [skipping, ...rest] = gradient.state;
          const throughProduct = matMul(gradient.recurrent, transposed);
          const byParent = { ids: moments[time].parents, count: moments[time - 1].rows.length };
          carried = [skipping ? add(throughProduct, skipping) : throughProduct, ...rest].map(
            (part) => part && segmentSum(part, byParent),
          );
          return [gradient.input, gradient.recurrent, ...carried];
        });
      }
      // One product gives the recurrent kernel's gradient for all steps.
      const states = history.flatMap(({ previous }) => previous?.[0] ?? []);
      const total = states.length === 0 ? tf.zerosLike(kernel) : matMul(concat(states, 0), concat(dProducts, 0), true);
      return [total, segmentSum(concat(dInputs, 0), { ids: allRows(moments), count: table.shape[0] })];
    });
    return gradients.map((gradient) => () => gradient);
  }

  return op([recurrent, table], (save) => tf.tidy(() => forward(save)), backward);
}
