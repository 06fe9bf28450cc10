import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { expect } from 'vitest';
import { repo } from './files';
import { expectClose } from './tensors';

const folder = resolve(process.env.GOLDEN_DIR || join(repo, 'tools/peer/golden'));

/** PyTorch's cases for one model, as `[file name, case]`. */
export function goldenCases(model) {
  const files = readdirSync(folder).filter((file) => file.startsWith(`${model}-`) && file.endsWith('.json'));
  if (files.length === 0) throw new Error(`${folder} holds no ${model}-*.json`);
  return files.map((file) => [file, JSON.parse(readFileSync(join(folder, file), 'utf8'))]);
}

/**
 * Compares the loss and every gradient with the case's.
 * `translate` takes PyTorch's arrays by name, and gives ours by name.
 */
export function expectSameGradients(golden, weights, translate, loss) {
  const used = new Set();
  const watched = new Proxy(golden.gradients, { get: (arrays, name) => used.add(name) && arrays[name] });
  const expected = translate(watched);
  expect([...used].sort()).toEqual(Object.keys(golden.gradients).sort());
  expect(Object.keys(expected).sort()).toEqual(Object.keys(weights).sort());

  const { value, grads } = tf.variableGrads(loss, Object.values(weights));
  expectClose(value, golden.outputs.loss, 'loss');
  for (const [name, variable] of Object.entries(weights)) expectClose(grads[variable.name], expected[name], name);
}

export function assignWeights(weights, arrays) {
  for (const [name, variable] of Object.entries(weights))
    variable.assign(tf.tensor(arrays[name].flat(Infinity), variable.shape));
}
