import * as tf from '@tensorflow/tfjs';
import { createRandom, type Random } from './random';

/** The options of every layer. */
export interface LayerOptions {
  readonly name?: string;
  readonly trainable?: boolean;
  /** For the first layer of a `tf.sequential`: the shape of its input, without the batch axis. */
  readonly inputShape?: (number | null)[];
  /** Makes the initial weights the same on every run and backend. */
  readonly seed?: number;
}

/** One weight of a layer. It starts uniform in `±range`; a matrix's default range is Glorot's, and a vector's 0. */
export interface WeightSpec {
  readonly shape: number[];
  readonly range?: number;
  /** Values to start from instead. */
  readonly values?: Float32Array;
  readonly frozen?: boolean;
}

export type Weights<Name extends string> = Readonly<Record<Name, tf.Tensor>>;

function initialValue({ shape, range, values: given }: WeightSpec, random: Random): tf.Tensor {
  if (given) return tf.tensor(given.slice(), shape);
  const limit = range ?? (shape.length < 2 ? 0 : Math.sqrt(6 / (shape[shape.length - 2] + shape[shape.length - 1])));
  const values = new Float32Array(tf.util.sizeFromShape(shape));
  for (let i = 0; i < values.length; i++) values[i] = limit * (2 * random() - 1);
  return tf.tensor(values, shape);
}

/**
 * A `tf.layers.Layer` that declares its weights and hands them to a plain function. It brings what `tf.model`, `save`
 * and `loadLayersModel` need: building, the config and checks of the options.
 */
export abstract class WeightedLayer<Options extends LayerOptions, Name extends string> extends tf.layers.Layer {
  /** The weights by name, once the layer is built. */
  readonly params = {} as Record<Name, tf.Variable>;

  /** `sizes` names the options that must be positive whole numbers. */
  constructor(
    readonly options: Options,
    sizes: readonly (keyof Options & string)[] = [],
  ) {
    super(options);
    for (const key of sizes) {
      const value = options[key];
      this.check(Number.isInteger(value) && Number(value) > 0, `\`${key}\` to be a positive whole number`, value);
    }
  }

  /** The weights for inputs of these shapes. */
  protected abstract declare(shapes: tf.Shape[]): Partial<Record<Name, WeightSpec>>;

  /** The layer on padded inputs, as `tf.model` gives them. The mask of an earlier layer, if any, comes last. */
  protected abstract padded(inputs: tf.Tensor[]): tf.Tensor | tf.Tensor[];

  protected abstract resultShape(shapes: tf.Shape[]): tf.Shape | tf.Shape[];

  /** Builds the layer for use outside `tf.model`, from the number of features of each input. */
  buildFor(...features: number[]): this {
    this.build(features.map((size) => [null, null, size]));
    return this;
  }

  override build(shapes: tf.Shape | tf.Shape[]): void {
    const seed = this.options.seed ?? Math.floor(Math.random() * 2 ** 31);
    const specs = Object.entries(this.declare(listOf(shapes))) as [Name, WeightSpec][];
    for (const [i, [name, spec]] of specs.entries()) {
      const initializer = tf.initializers.zeros();
      initializer.apply = () => initialValue(spec, createRandom(seed, i));
      tf.tidy(() => {
        this.params[name] = this.addWeight(
          name,
          spec.shape,
          'float32',
          initializer,
          undefined,
          !spec.frozen,
        ).read() as tf.Variable;
      });
    }
    this.built = true;
  }

  override call(inputs: tf.Tensor | tf.Tensor[], { mask }: { mask?: tf.Tensor | null } = {}): tf.Tensor | tf.Tensor[] {
    return tf.tidy(() => this.padded([inputs, mask ?? []].flat()));
  }

  override computeOutputShape(shapes: tf.Shape | tf.Shape[]): tf.Shape | tf.Shape[] {
    return this.resultShape(listOf(shapes));
  }

  /** A layer that keeps the item axis sets `supportsMasking`, and passes its input's mask on. */
  override computeMask(_: tf.Tensor | tf.Tensor[], mask?: tf.Tensor | tf.Tensor[]): tf.Tensor | tf.Tensor[] {
    return (this.supportsMasking ? [mask].flat()[0] : null) as tf.Tensor;
  }

  override getConfig(): tf.serialization.ConfigDict {
    const given = Object.entries(this.options).filter(([, value]) => value !== undefined);
    return { ...Object.fromEntries(given), ...super.getConfig() };
  }

  /** The size of an input's last axis, which must be known. */
  protected features(shape: tf.Shape | undefined): number {
    const size = shape?.at(-1);
    this.check(typeof size === 'number', 'an input whose last axis has a known size', shape);
    return size as number;
  }

  protected check(holds: boolean, expected: string, got: unknown): void {
    if (!holds) throw new Error(`${this.constructor.name} expected ${expected}, but got ${JSON.stringify(got)}.`);
  }
}

const listOf = (shapes: tf.Shape | tf.Shape[]): tf.Shape[] =>
  (Array.isArray(shapes[0]) ? shapes : [shapes]) as tf.Shape[];
