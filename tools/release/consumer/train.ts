import * as tf from '@tensorflow/tfjs';
import { AttentivePooling } from '@openbell/attention';

// @ts-expect-error Were the package's types lost, this would pass.
export const wrong = (): unknown => new AttentivePooling({ units: 'four' });

const model = tf.sequential({ layers: [new AttentivePooling({ units: 4, seed: 1, inputShape: [2, 1] })] });
model.compile({ optimizer: tf.train.adam(0.1), loss: 'meanSquaredError' });

// The target is the larger of two items, which only a trained attention picks.
model
  .fit(tf.tensor([0, 1, 1, 0], [2, 2, 1]), tf.ones([2, 1]), { epochs: 30, verbose: 0 })
  .then(({ history }) => console.log(JSON.stringify(history.loss)));
