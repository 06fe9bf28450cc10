import * as tf from '@tensorflow/tfjs';
import { add, concat, mul, sigmoid, sigmoidGrad, split, sub, tanh, tanhGrad } from '@openbell/ops';
import type { Cell } from './cell';

/**
 * The GRU as Hu et al. (2018) write it, with the gates in the order r, z, h:
 *
 *     r = σ(x W_r + h U_r + b_r)      z = σ(x W_z + h U_z + b_z)
 *     h~ = tanh(x W_h + r ⊙ (h U_h) + b_h)      h' = (1 − z) ⊙ h + z ⊙ h~
 *
 * Keras and PyTorch give `z` the opposite meaning, and tfjs's GRU applies `r` before the product.
 */
export const gruCell: Cell = {
  gates: 3,

  forward(input, previous) {
    const [inputR, inputZ, inputH] = split(input, 3, -1);
    if (!previous) {
      const [z, candidate] = [sigmoid(inputZ), tanh(inputH)];
      return { state: [mul(z, candidate)], saved: [z, candidate, candidate] };
    }
    const [h] = previous.state;
    const [recurrentR, recurrentZ, recurrentH] = split(previous.recurrent, 3, -1);
    const r = sigmoid(add(inputR, recurrentR));
    const z = sigmoid(add(inputZ, recurrentZ));
    const candidate = tanh(add(inputH, mul(r, recurrentH)));
    const change = sub(candidate, h);
    return { state: [add(h, mul(z, change))], saved: [z, candidate, change, r, recurrentH] };
  },

  backward([dh], [z, candidate, change, r, recurrentH], previousState) {
    const throughZ = mul(dh, z);
    const dCandidate = tanhGrad(candidate, throughZ);
    const dz = sigmoidGrad(z, mul(dh, change));
    if (!previousState) return { input: concat([tf.zerosLike(dz), dz, dCandidate], -1), state: [] };
    const dr = sigmoidGrad(r, mul(dCandidate, recurrentH));
    return {
      input: concat([dr, dz, dCandidate], -1),
      recurrent: concat([dr, dz, mul(dCandidate, r)], -1),
      state: [sub(dh, throughZ)],
    };
  },
};
