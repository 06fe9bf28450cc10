import * as tf from '@tensorflow/tfjs';
import { kernels } from './kernels/active';
import type { AdamMoments, AdamStep } from './kernels/types';

export interface AdamOptions {
  /** Default 0.001. */
  readonly learningRate?: number;
  /** Gradients are scaled down together when their norm is above this. Default 0, which is off. */
  readonly clip?: number;
  /** Decoupled, as in AdamW. Default 0. */
  readonly weightDecay?: number;
}

/** An optimizer's state as named arrays. */
export type AdamState = Readonly<Record<string, Float32Array>>;

const CONSTANTS = { beta1: 0.9, beta2: 0.999, epsilon: 1e-8 };

/**
 * Adam (Kingma and Ba 2015) with PyTorch's constants, as one fused kernel for each variable on the native backend.
 * Unlike `tf.train.adam` it keeps its state by name, so a step may leave a variable without a gradient.
 */
export class Adam {
  learningRate: number;
  private readonly slots = new Map<string, { count: number; moments: AdamMoments }>();

  constructor(
    private readonly variables: Readonly<Record<string, tf.Variable>>,
    private readonly options: AdamOptions = {},
  ) {
    this.learningRate = options.learningRate ?? 0.001;
  }

  /** Takes one step down `loss`, and returns its value. A loss or a clipped gradient that is not finite changes nothing. */
  minimize(loss: () => tf.Scalar): number {
    return tf.tidy(() => {
      const names = Object.keys(this.variables);
      const { value, grads } = tf.engine().gradients(loss, Object.values(this.variables), undefined, true);
      const gradients = names.map((name, i) => ({ name, gradient: grads[i] })).filter(({ gradient }) => gradient);
      const result = value.dataSync()[0];
      const scale = this.clipping(gradients.map(({ gradient }) => gradient));
      if (!Number.isFinite(result * scale)) return NaN;

      const steps = new Map<number, AdamStep>();
      const shrink = 1 - this.learningRate * (this.options.weightDecay ?? 0);
      for (const { name, gradient } of gradients) {
        const [variable, slot] = [this.variables[name], this.slots.get(name) ?? this.createSlot(name)];
        const count = ++slot.count;
        const step = steps.get(count) ?? { ...CONSTANTS, learningRate: this.learningRate, count };
        steps.set(count, step);
        if (shrink !== 1) variable.assign(tf.mul(variable, shrink));
        slot.moments.update(variable, scale === 1 ? gradient : tf.mul(gradient, scale), step);
      }
      return result;
    });
  }

  getState(): AdamState {
    return Object.fromEntries(
      [...this.slots].flatMap(([name, { count, moments }]) => {
        const [first, second] = moments.read();
        return Object.entries({ count: Float32Array.of(count), first, second }).map(([key, x]) => [
          `${name}/${key}`,
          x,
        ]);
      }),
    );
  }

  setState(state: AdamState): void {
    this.dispose();
    for (const name of Object.keys(this.variables)) if (`${name}/count` in state) this.createSlot(name, state);
  }

  dispose(): void {
    for (const { moments } of this.slots.values()) moments.dispose();
    this.slots.clear();
  }

  /** The factor that brings the gradients' norm down to the limit, or NaN when that norm is not finite. */
  private clipping(gradients: tf.Tensor[]): number {
    const { clip } = this.options;
    if (!clip || gradients.length === 0) return 1;
    const norm = Math.sqrt(2 * kernels().halfSquaredNorm(gradients).dataSync()[0]);
    return Number.isFinite(norm) ? Math.min(1, clip / norm) : NaN;
  }

  private createSlot(name: string, state: AdamState = {}): { count: number; moments: AdamMoments } {
    const { shape, size } = this.variables[name];
    // Copies, since the native kernel updates a moment in the very memory that it was given.
    const [first, second] = ['first', 'second'].map((key) =>
      tf.tensor(state[`${name}/${key}`]?.slice() ?? new Float32Array(size), shape),
    );
    const slot = { count: state[`${name}/count`]?.[0] ?? 0, moments: kernels().adam(first, second) };
    tf.dispose([first, second]);
    this.slots.set(name, slot);
    return slot;
  }
}
