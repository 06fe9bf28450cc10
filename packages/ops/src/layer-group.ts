import type * as tf from '@tensorflow/tfjs';
import type { LayerOptions } from './layer';
import { createRandom, type Random } from './random';

interface Buildable {
  readonly options: LayerOptions;
  readonly params: Readonly<Record<string, tf.Variable>>;
  buildFor(...features: number[]): unknown;
}

/** The layers of a model that is written as plain code, outside `tf.model`: it seeds, builds, names and frees them. */
export class LayerGroup {
  /** The trainable weights, each named `layer.weight`. */
  readonly weights: Record<string, tf.Variable> = {};
  private readonly variables: tf.Variable[] = [];
  private readonly random: Random;

  constructor(seed: number) {
    this.random = createRandom(seed);
  }

  /** Makes a layer, and builds it for inputs with these numbers of features. */
  add<Layer extends Buildable>(
    name: string,
    LayerClass: new (options: never) => Layer,
    options: Layer['options'],
    ...features: number[]
  ): Layer {
    const layer = new LayerClass({ ...options, seed: Math.floor(this.random() * 2 ** 31) } as never);
    layer.buildFor(...features);
    for (const [key, variable] of Object.entries(layer.params)) {
      this.variables.push(variable);
      if (variable.trainable) this.weights[`${name}.${key}`] = variable;
    }
    return layer;
  }

  dispose(): void {
    for (const variable of this.variables.splice(0)) variable.dispose();
  }
}
