import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { onEachBackend } from '../../../tools/testing/backends';
import { expectClose } from '../../../tools/testing/tensors';
import { Adam } from '../src';

/** Kingma and Ba's algorithm 1 on one number. */
function byHand(start, gradientAt, steps, rate) {
  let [x, m, v] = [start, 0, 0];
  for (let t = 1; t <= steps; t++) {
    const g = gradientAt(x);
    [m, v] = [0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g];
    x -= (rate * m) / (1 - 0.9 ** t) / (Math.sqrt(v / (1 - 0.999 ** t)) + 1e-8);
  }
  return x;
}

const variable = (...values) => tf.variable(tf.tensor(values));
const squares =
  (...xs) =>
  () =>
    tf.sum(tf.square(tf.concat(xs)));
const repeat = (times, f) => Array.from({ length: times }, f);

onEachBackend('Adam', () => {
  it('keeps each variable its own moments when a step leaves one out', () => {
    const [a, b] = [variable(1), variable(-2)];
    const adam = new Adam({ a, b }, { learningRate: 0.1 });
    for (const loss of [squares(a, b), squares(b), squares(b), squares(a, b)]) adam.minimize(loss);
    expectClose(
      [...a.dataSync(), ...b.dataSync()],
      [byHand(1, (x) => 2 * x, 2, 0.1), byHand(-2, (x) => 2 * x, 4, 0.1)],
    );
  });

  it('clips the norm of all gradients together, and decays the weights apart from them', () => {
    const [a, b] = [variable(3), variable(4)];
    const adam = new Adam({ a, b }, { learningRate: 0.1, clip: 1, weightDecay: 0.5 });
    adam.minimize(squares(a, b));
    expectClose([adam.getState()['a/first'][0], adam.getState()['b/first'][0]], [0.06, 0.08]);
    expectClose(a, 3 * 0.95 - 0.1);
  });

  it('goes on from its state, and from weights set by others', () => {
    const [a, b] = [variable(1, 2), variable(0, 0)];
    const [first, second] = [new Adam({ x: a }), new Adam({ x: b })];
    second.minimize(squares(b));
    repeat(3, () => first.minimize(squares(a)));
    const [state, before] = [first.getState(), tf.clone(a)];
    const [stateCopy, beforeCopy] = [structuredClone(state), before.arraySync()];
    b.assign(a);
    second.setState(state);
    repeat(3, () => [first.minimize(squares(a)), second.minimize(squares(b))]);
    expectClose(b, a, 'weights', 0);
    expect([state, before.arraySync()]).toEqual([stateCopy, beforeCopy]);
  });

  it('changes nothing when the loss is NaN', () => {
    const a = variable(-1);
    expect(new Adam({ a }).minimize(() => tf.sum(tf.sqrt(a)))).toBeNaN();
    expectClose(a, -1, 'weights', 0);
  });

  it('leaves no tensor behind', () => {
    const a = variable(1, 2);
    const before = tf.memory().numTensors;
    const adam = new Adam({ a }, { clip: 0.1, weightDecay: 0.1 });
    const counts = repeat(3, () => adam.minimize(squares(a)) && tf.memory().numTensors);
    adam.dispose();
    expect([new Set(counts).size, tf.memory().numTensors]).toEqual([1, before]);
  });
});
