import * as tf from '@tensorflow/tfjs';
import { attribute, FLOAT } from '../binding';
import type { Execute } from './execute';
import type { AdamStep, Kernels } from './types';

/** The name that makes TensorFlow free a resource together with its last handle. */
const ANONYMOUS = 'cd2c89b7-88b7-44c8-ad83-06c2a9158347';
const DTYPE = attribute('type', 'dtype', FLOAT);

/** Adam as one fused TensorFlow op, which keeps the moments in resources and updates them in place. */
export function nativeAdam(execute: Execute): Kernels['adam'] {
  const write = (handle: tf.Tensor, value: tf.Tensor): void =>
    void execute('AssignVariableOp', [DTYPE], [handle, value], 0);
  const read = (handle: tf.Tensor): tf.Tensor => execute('ReadVariableOp', [DTYPE], [handle])[0];
  const create = (value: tf.Tensor): tf.Tensor => {
    const attributes = [DTYPE, attribute('shape', 'shape', value.shape), attribute('string', 'shared_name', ANONYMOUS)];
    const handle = tf.keep(execute('VarHandleOp', attributes, [])[0]);
    write(handle, value);
    return handle;
  };

  // The variables of one step share its six scalars, for as long as the caller's scope keeps them.
  const scalars = new WeakMap<AdamStep, tf.Tensor[]>();
  const scalarsOf = (step: AdamStep): tf.Tensor[] => {
    const known = scalars.get(step);
    if (known && !known[0].isDisposed) return known;
    const { beta1, beta2, count } = step;
    // TensorFlow adds ε before it corrects the second moment's bias; the paper, and PyTorch, after.
    const epsilon = step.epsilon * Math.sqrt(1 - beta2 ** count);
    const made = [beta1 ** count, beta2 ** count, step.learningRate, beta1, beta2, epsilon].map((x) => tf.scalar(x));
    scalars.set(step, made);
    return made;
  };

  return (first, second) => {
    const [value, ...moments] = [first, first, second].map(create);
    let lastWritten: object | undefined;
    return {
      update(variable, gradient, step) {
        if (variable.dataId !== lastWritten) write(value, variable);
        // TensorFlow copies a value that anyone else holds before it updates it, so the variable lets go meanwhile.
        variable.assign(gradient);
        execute('ResourceApplyAdam', [], [value, ...moments, ...scalarsOf(step), gradient], 0);
        variable.assign(read(value));
        lastWritten = variable.dataId;
      },
      read: () => tf.tidy(() => [read(moments[0]).dataSync<'float32'>(), read(moments[1]).dataSync<'float32'>()]),
      dispose: () => tf.dispose([value, ...moments]),
    };
  };
}
