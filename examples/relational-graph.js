// The graph layers on made-up food webs with three relations: eats, is eaten by, and competes with.
// One species in each web is poisoned, and the model learns which are at risk: those that eat it.
//
//   npm install @openbell/graph @openbell/backend @tensorflow/tfjs
import * as tf from '@tensorflow/tfjs';
import { loadBackend } from '@openbell/backend';
import { GatedPropagation, RelationalConv } from '@openbell/graph';

await loadBackend();
const [webs, species, relations] = [256, 6, 3];

const links = (seed) => tf.randomUniform([webs, species, species], 0, 1, 'float32', seed).less(0.4).toFloat();
const eats = links(1).mul(tf.eye(species).neg().add(1)); // the row eats the column, and none eats itself
const adjacency = tf.stack([eats, eats.transpose([0, 2, 1]), links(2)], 1); // [web, relation, species, species]
const poisoned = tf
  .oneHot(tf.randomUniformInt([webs], 0, species, 3), species)
  .toFloat()
  .expandDims(2);
const atRisk = eats.matMul(poisoned); // [web, species, 1]

const [nodes, edges] = [tf.input({ shape: [species, 1] }), tf.input({ shape: [relations, species, species] })];
const near = new RelationalConv({ units: 8, relations, seed: 1 }).apply([nodes, edges]);
const [far] = new GatedPropagation({ relations, layers: 2, seed: 2 }).apply([near, edges]); // [nodes, global node]
const risk = tf.layers.dense({ units: 1, activation: 'sigmoid', kernelInitializer: 'zeros' }).apply(far);
const model = tf.model({ inputs: [nodes, edges], outputs: risk });

model.compile({ optimizer: tf.train.adam(0.03), loss: 'binaryCrossentropy', metrics: ['accuracy'] });
const options = { epochs: 12, validationSplit: 0.25, shuffle: false, verbose: 0 };
const { history } = await model.fit([poisoned, adjacency], atRisk, options);
console.log(`Validation accuracy: ${history.val_acc.at(-1).toFixed(3)}`);
