import * as tf from '@tensorflow/tfjs';
import { it } from 'vitest';
import { crossEntropy } from '@openbell/ops';
import { INDEX } from '@openbell/samples';
import { onEachBackend } from '../../../tools/testing/backends';
import { assignWeights, expectSameGradients, goldenCases } from '../../../tools/testing/golden';
import { expectClose } from '../../../tools/testing/tensors';
import { LstmRgcnNetwork } from '../src/network';

const NAMES = {
  'encoder.words': 'words',
  'encoder.kernel': 'lstm.kernel',
  'encoder.recurrent': 'lstm.recurrent',
  'encoder.bias': 'lstm.bias',
  'stocks.table': 'stocks',
  'attention.key': 'word_key.kernel',
  'attention.bias': 'word_key.bias',
  'attention.query': 'word_query.kernel',
  'attention.score': 'word_score.kernel',
  'mergeStock.bias': 'merge.bias',
  'propagation.relation0': 'relations.0.kernel',
  'propagation.relation1': 'relations.1.kernel',
  'propagation.selfLoop': 'self_loop.kernel',
  'propagation.gateState': 'gate_state.kernel',
  'propagation.gateInput': 'gate_input.kernel',
  'propagation.gateNeighbours': 'gate_neighbours.kernel',
  'propagation.gateGlobal': 'gate_global.kernel',
  'propagation.gateBias': 'gate_global.bias',
  'propagation.poolKey': 'pool_key.kernel',
  'propagation.poolBias': 'pool_key.bias',
  'propagation.poolScore': 'pool_score.kernel',
  'propagation.globalState': 'global_state.kernel',
  'propagation.globalBias': 'global_state.bias',
  'propagation.globalPooled': 'global_pooled.kernel',
  'propagation.globalNode': 'global_node.kernel',
  'out.kernel': 'out.kernel',
  'out.bias': 'out.bias',
};

const translate = (golden) => {
  const merge = golden['merge.kernel'];
  return {
    ...Object.fromEntries(Object.entries(NAMES).map(([ours, theirs]) => [ours, golden[theirs]])),
    'mergeText.kernel': merge.slice(0, merge.length / 2),
    'mergeStock.kernel': merge.slice(merge.length / 2),
  };
};

onEachBackend('LSTM-RGCN beside PyTorch', () => {
  it.each(goldenCases('lstm-rgcn'))('has the outputs, loss and gradients of %s', (_, golden) => {
    const { sizes, inputs, outputs } = golden;
    const codes = Array.from({ length: sizes.nodes }, (_, node) => `${node}.T`);
    const lexicon = {
      words: Array(sizes.vocabulary).fill(''),
      dim: sizes.dim,
      tokens: (item) => Int32Array.from(item.tokens),
    };
    const graph = { codes, relations: inputs.pairs };
    const network = new LstmRgcnNetwork({ ...sizes, lexicon, graph, seed: 1, maxTokens: 50, trainWords: true });

    const night = { codes, headlines: new Map() };
    for (const [i, owner] of inputs.owners.entries()) {
      night.headlines.set(owner, [
        ...(night.headlines.get(owner) ?? []),
        { tokens: inputs.tokens[i].slice(0, inputs.lengths[i]) },
      ]);
    }
    const all = [...codes, INDEX].map((code, node) => ({ code, node, night }));
    const labelled = inputs.rows.map((node) => all[node]);

    tf.tidy(() => {
      assignWeights(network.weights, translate(golden.weights));
      const expected = [outputs.logits, outputs.index_logits];
      expectClose(network.logits(all), expected, 'logits');

      const scorer = network.scorer();
      for (const pass of ['first', 'second'])
        expectClose(scorer.logits(all), expected, `the ${pass} night's scored logits`);
      scorer.dispose();

      // The last layer runs on the labelled rows alone, or on all rows when the index is wanted too.
      const lastLayers = [
        () => network.logits(labelled),
        () => tf.slice(network.logits([...labelled, all.at(-1)]), 0, labelled.length),
      ];
      for (const logits of lastLayers) {
        expectSameGradients(golden, network.weights, translate, () => tf.mean(crossEntropy(logits(), inputs.labels)));
      }
    });
    network.dispose();
  });
});
