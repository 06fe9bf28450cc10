import type { Attribute, Shape } from '@openbell/ops/binding';

/** A tensor that TensorFlow may not have computed yet. tfjs-node holds it where it would hold the binding's id. */
export class Value {
  /** Its name in the program that waits to run, if that reads or computes it. */
  name = '';
  disposed = false;

  /** `handle` is the binding's id, or −1 until there is one. `integers` are known if they came from the host. */
  constructor(
    readonly shape: Shape,
    readonly dtype: number,
    public handle = -1,
    readonly integers?: Int32Array,
  ) {}

  /** tfjs-node deletes a tensor only if `id >= 0`. */
  valueOf(): number {
    return 0;
  }
}

export interface Call {
  readonly op: string;
  readonly attributes: readonly Attribute[];
  readonly inputs: readonly Value[];
  readonly outputs: readonly Value[];
}

/** Ops in the order of their calls, what they read from outside, and the results that someone still holds. */
export interface Program {
  readonly calls: readonly Call[];
  readonly feeds: readonly Value[];
  readonly fetches: readonly Value[];
}
