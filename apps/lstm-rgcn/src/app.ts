import {
  contextOnly,
  loadSentences,
  logistic,
  majority,
  naiveBayes,
  random,
  randomForest,
  sentenceMeans,
  summedWords,
} from '@openbell/baselines';
import { type App, defineApp, type ModelEntry } from '@openbell/experiment';
import { type OvernightFitted, type OvernightSample, overnightTask } from '@openbell/samples';
import { defaults, options } from './options';

type Entry = ModelEntry<OvernightSample, OvernightFitted, typeof options>;
type Learner = typeof randomForest<OvernightSample>;

function onWords(name: string, learner: Learner): Entry {
  return {
    summary: `${name} on the summed word vectors of the stock's headlines.`,
    create: ({ config, lexicon, ...given }) =>
      learner({ ...given, trees: config.model.trees, features: summedWords(lexicon) }),
  };
}

function onBert(name: string, learner: Learner): Entry {
  return {
    summary: `${name} on sentence vectors from \`model.bert\`. Compared only by name.`,
    compared: () => false,
    create: async ({ config: { model }, ...given }) =>
      learner({ ...given, trees: model.trees, features: sentenceMeans(await loadSentences(model.bert)) }),
  };
}

function encoder(summary: string, name: 'HierarchicalNetwork' | 'TransformerNetwork' | 'SentenceLstmNetwork'): Entry {
  return {
    summary,
    async create({ config: { model, train }, lexicon, context, seed }) {
      const { networkModel } = await import('@openbell/experiment/network');
      const { [name]: Network } = await import('@openbell/baselines/networks');
      const { hidden, dropout, maxTokens } = model;
      return networkModel(new Network({ lexicon, context, seed, hidden, dropout, maxTokens }), {
        ...train,
        spl: false,
      });
    },
  };
}

function lstmRgcn(summary: string, fixed: { propagate?: boolean; quiet?: number; index?: boolean } = {}): Entry {
  return {
    summary,
    async create({ config: { model, train }, fitted: { graph }, ...given }) {
      const { networkModel } = await import('@openbell/experiment/network');
      const { LstmRgcnNetwork } = await import('./network');
      const learning = { propagate: true, quiet: train.quiet, index: train.index, trainWords: train.words, ...fixed };
      return networkModel(new LstmRgcnNetwork({ ...model, ...given, graph, ...learning }), { ...train, spl: false });
    },
  };
}

const models: Record<string, Entry> = {
  majority: { summary: "Always training's commonest class.", create: majority },
  random: { summary: 'Either class, with equal chance.', create: random },
  'context-only': {
    summary: 'Logistic regression on `data.context`, with no news. Compared whenever there is context.',
    compared: ({ data }) => Boolean(data.context?.length),
    create: contextOnly,
  },
  'naive-bayes': onWords('Gaussian naive Bayes', naiveBayes),
  logistic: onWords('Logistic regression', logistic),
  'random-forest': onWords('A random forest', randomForest),
  'naive-bayes-bert': onBert('Gaussian naive Bayes', naiveBayes),
  'logistic-bert': onBert('Logistic regression', logistic),
  'random-forest-bert': onBert('A random forest', randomForest),
  hierarchical: encoder('Hierarchical attention over words, then headlines.', 'HierarchicalNetwork'),
  transformer: encoder('A Transformer with a CLS token.', 'TransformerNetwork'),
  's-lstm': encoder('The sentence-state LSTM.', 'SentenceLstmNetwork'),
  'no-graph': lstmRgcn('LSTM-RGCN with no edges and no global node.', { propagate: false }),
  'lstm-rgcn-paper': lstmRgcn('LSTM-RGCN trained only on stocks with news.', { quiet: 0, index: false }),
  'lstm-rgcn': lstmRgcn('LSTM-RGCN, trained on quiet stocks and the index too.'),
};

/** LSTM-RGCN's task, models and defaults. It loads no tfjs until a network is built. */
export const app: App = defineApp({
  name: 'lstm-rgcn',
  options,
  defaults,
  models,
  task: ({ data: { lead }, labels, model: { headlines, edge } }) => ({
    kind: 'overnight',
    ...overnightTask({ ...labels, lead, headlines, correlation: edge }),
  }),
  demo: {
    market: 'tse',
    settings: {
      data: { word2vec: { dim: 32 } },
      model: { hidden: 32, dropout: 0.1 },
      train: { epochs: 3, learningRate: 0.003 },
    },
  },
});
