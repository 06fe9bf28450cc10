// News attention and the GRU inside a plain tf.model: fit, save and load.
//
//   npm install @openbell/attention @openbell/recurrent @openbell/backend @tensorflow/tfjs
import * as tf from '@tensorflow/tfjs';
import { NewsAttention, TemporalAttention } from '@openbell/attention';
import { loadBackend } from '@openbell/backend';
import { Gru } from '@openbell/recurrent';

await loadBackend();
const [samples, days, items, features] = [512, 5, 3, 4];

// Made-up windows of news vectors, with about half of the slots empty. The label is the tone of the last day.
const news = tf.randomNormal([samples, days, items, features], 0, 1, 'float32', 1);
const mask = tf.randomUniform([samples, days, items], 0, 1, 'float32', 2).greater(0.5).toFloat();
const lastDay = news.mul(mask.expandDims(3)).gather(days - 1, 1);
const tone = lastDay.gather(0, 2).sum(1, true);
const labels = tone.greater(0).toFloat();

const inputs = [tf.input({ shape: [days, items, features] }), tf.input({ shape: [days, items] })];
const corpus = new NewsAttention({ seed: 1 }).apply(inputs); // [batch, day, feature]
const states = new Gru({ units: 8, bidirectional: true, seed: 2 }).apply(corpus); // [batch, day, 16]
const window = new TemporalAttention({ units: 8, seed: 3 }).apply(states); // [batch, 16]
const up = tf.layers.dense({ units: 1, activation: 'sigmoid', kernelInitializer: 'zeros' }).apply(window);
const model = tf.model({ inputs, outputs: up });

model.compile({ optimizer: tf.train.adam(0.03), loss: 'binaryCrossentropy', metrics: ['accuracy'] });
const options = { epochs: 10, validationSplit: 0.25, shuffle: false, verbose: 0 };
const { history } = await model.fit([news, mask], labels, options);
console.log(`Validation accuracy: ${history.val_acc.at(-1).toFixed(3)}`);

await model.save('file://model');
const loaded = await tf.loadLayersModel('file://model/model.json');
const goodNews = [tf.ones([1, days, items, features]), tf.ones([1, days, items])];
console.log(`Good news, before saving: ${model.predict(goodNews).dataSync()[0].toFixed(4)}`);
console.log(`Good news, after loading: ${loaded.predict(goodNews).dataSync()[0].toFixed(4)}`);
