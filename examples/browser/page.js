// The model that ../attention-gru.js trains and saves, predicting in a browser page.
//
//   npm install @openbell/attention @openbell/recurrent @tensorflow/tfjs esbuild
//   npx esbuild page.js --bundle --format=esm --outfile=bundle.js
//
// Copy the `model` folder beside index.html, and serve this folder with any web server.
import * as tf from '@tensorflow/tfjs';
// Importing a package of layers lets `loadLayersModel` find them.
import '@openbell/attention';
import '@openbell/recurrent';

const model = await tf.loadLayersModel('model/model.json');
const [news, mask] = model.inputs.map(({ shape }) => tf.ones(shape.with(0, 1)));
const tone = document.querySelector('input');

function show() {
  const up = tf.tidy(() => model.predict([news.mul(tone.valueAsNumber), mask]).dataSync()[0]);
  document.querySelector('output').value = up.toFixed(4);
}
tone.addEventListener('input', show);
show();
