import * as tf from '@tensorflow/tfjs';

export type Variables = Readonly<Record<string, tf.Variable>>;
export type Arrays = Readonly<Record<string, Float32Array>>;

/** A copy of each variable's values. */
export function readWeights(variables: Variables): Arrays {
  return Object.fromEntries(
    Object.entries(variables).map(([name, variable]) => [name, variable.dataSync<'float32'>().slice()]),
  );
}

/** Sets every variable from the array of its name. */
export function writeWeights(variables: Variables, arrays: Arrays): void {
  for (const [name, variable] of Object.entries(variables)) {
    if (arrays[name]?.length !== variable.size) {
      throw new Error(
        `Expected ${variable.size} numbers for the weight ${name}, but got ${arrays[name]?.length ?? 'none'}.`,
      );
    }
    tf.tidy(() => variable.assign(tf.tensor(arrays[name].slice(), variable.shape)));
  }
}
