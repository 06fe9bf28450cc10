import type { Tensor } from '@tensorflow/tfjs';

/** One step of a cell. `state[0]` is the output `h`. */
export interface Step {
  readonly state: Tensor[];
  /** What the backward pass needs, beside the previous state. */
  readonly saved: Tensor[];
}

export interface StepGradient {
  readonly input: Tensor;
  /** Left out for the first step. */
  readonly recurrent?: Tensor;
  /** What reaches each part of the previous state, other than through the recurrent product. */
  readonly state: (Tensor | undefined)[];
}

/**
 * The elementwise part of a recurrent cell. The loop over time does both products, so the cell gets
 * `input = x W + b` and `recurrent = h U`, each `[..., gates · units]`. On the first step the state is zero,
 * and there is no `previous`.
 */
export interface Cell {
  readonly gates: number;
  forward(input: Tensor, previous?: { recurrent: Tensor; state: Tensor[] }): Step;
  /** `dState` is the gradient of the new state, whose later parts have none on the last step. */
  backward(dState: [Tensor, ...(Tensor | undefined)[]], saved: Tensor[], previousState?: Tensor[]): StepGradient;
}
