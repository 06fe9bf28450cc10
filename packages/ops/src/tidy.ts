import * as tf from '@tensorflow/tfjs';

/** `tf.tidy` for a record of tensors and typed arrays. `tf.tidy` itself would visit every number of each array. */
export function tidyRecord<T extends object>(compute: () => T): T {
  let result: T | undefined;
  tf.tidy(() => Object.values((result = compute())).filter((value) => value instanceof tf.Tensor));
  return result as T;
}
