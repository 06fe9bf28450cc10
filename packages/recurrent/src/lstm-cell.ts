import * as tf from '@tensorflow/tfjs';
import { add, concat, mul, op, sigmoid, sigmoidGrad, split, tanh, tanhGrad } from '@openbell/ops';
import type { Cell, Step } from './cell';

function gatesForward(gates: tf.Tensor, memory?: tf.Tensor): Step {
  const [rawI, rawF, rawU, rawO] = split(gates, 4, -1);
  const [i, f, u, o] = [sigmoid(rawI), sigmoid(rawF), tanh(rawU), sigmoid(rawO)];
  const c = memory ? add(mul(f, memory), mul(i, u)) : mul(i, u);
  const squashed = tanh(c);
  return { state: [mul(o, squashed), c], saved: [i, f, u, o, squashed] };
}

function gatesBackward(
  [dh, dcLater]: [tf.Tensor, ...(tf.Tensor | undefined)[]],
  [i, f, u, o, squashed]: tf.Tensor[],
  memory?: tf.Tensor,
): { gates: tf.Tensor; memory: tf.Tensor } {
  const throughH = tanhGrad(squashed, mul(dh, o));
  const dc = dcLater ? add(throughH, dcLater) : throughH;
  const df = memory ? sigmoidGrad(f, mul(dc, memory)) : tf.zerosLike(dc);
  const parts = [sigmoidGrad(i, mul(dc, u)), df, tanhGrad(u, mul(dc, i)), sigmoidGrad(o, mul(dh, squashed))];
  return { gates: concat(parts, -1), memory: mul(dc, f) };
}

/**
 * The LSTM (Hochreiter and Schmidhuber 1997), with one bias and the gates in the order i, f, u, o:
 *
 *     i, f, u, o = x W + h U + b      c' = σ(f) ⊙ c + σ(i) ⊙ tanh(u)      h' = σ(o) ⊙ tanh(c')
 *
 * tfjs's LSTM uses a hard sigmoid by default.
 */
export const lstmCell: Cell = {
  gates: 4,
  forward: (input, previous) => gatesForward(previous ? add(input, previous.recurrent) : input, previous?.state[1]),
  backward(dState, saved, previousState) {
    const { gates, memory } = gatesBackward(dState, saved, previousState?.[1]);
    return { input: gates, recurrent: previousState && gates, state: [undefined, memory] };
  },
};

/**
 * The LSTM's update alone, for gates that come from elsewhere, as in a graph.
 * From `gates` `[row, 4 · units]` and the memory `c` `[row, units]`, it gives `[h', c']`.
 */
export function lstmUpdate(gates: tf.Tensor, c: tf.Tensor): tf.Tensor[] {
  return op(
    [gates, c],
    (save) =>
      tf.tidy(() => {
        const { state, saved } = gatesForward(gates, c);
        save?.([c, ...saved]);
        return state;
      }),
    ([dh, dc], [memory, ...saved]) => {
      const gradient = tf.tidy(() => gatesBackward([dh, dc], saved, memory));
      return [() => gradient.gates, () => gradient.memory];
    },
  );
}
