// Self-paced learning on an ordinary tfjs classifier. Three in ten of its made-up training labels are wrong.
//
//   npm install @openbell/spl-trainer @openbell/ops @openbell/backend @tensorflow/tfjs
import * as tf from '@tensorflow/tfjs';
import { loadBackend } from '@openbell/backend';
import { createRandom, crossEntropy } from '@openbell/ops';
import { train } from '@openbell/spl-trainer';

await loadBackend();
const features = 16;
const random = createRandom(1);

/** A point from one of two clouds, whose label is wrong with the chance `noise`. */
function point(noise) {
  const truth = Number(random() < 0.5);
  const x = Array.from({ length: features }, (_, i) => 4 * random() - 2 + (i < 8 ? 2 * truth - 1 : 0));
  return { x, label: random() < noise ? 1 - truth : truth };
}
const examples = Array.from({ length: 400 }, () => point(0.3));
const test = Array.from({ length: 1000 }, () => point(0));

async function cleanAccuracy(spl) {
  const kernelInitializer = tf.initializers.glorotUniform({ seed: 1 });
  const model = tf.sequential();
  model.add(tf.layers.dense({ inputShape: [features], units: 64, activation: 'relu', kernelInitializer }));
  model.add(tf.layers.dense({ units: 2, kernelInitializer }));
  const logits = (batch) => model.apply(tf.tensor(batch.map(({ x }) => x)));
  const classOf = ({ label }) => label;
  const losses = (batch) => crossEntropy(logits(batch), batch.map(classOf));

  await train({ weights: model.trainableWeights, examples, losses, classOf }, { epochs: 40, learningRate: 0.01, spl });
  const calls = tf.tidy(() => logits(test).argMax(1).dataSync());
  return test.filter(({ label }, i) => label === calls[i]).length / test.length;
}

console.log(`Plain training: ${await cleanAccuracy(false)}`);
// The pace ends at the share of the labels that are right, so the hardest samples stay out.
console.log(`Self-paced: ${await cleanAccuracy({ start: 0.5, end: 0.7 })}`);
