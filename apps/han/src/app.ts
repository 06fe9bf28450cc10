import { contextOnly, dailyMeans, majority, randomForest } from '@openbell/baselines';
import { type App, defineApp, type ModelEntry } from '@openbell/experiment';
import { stocknetTask, type TrendFitted, type TrendSample, trendTask } from '@openbell/samples';
import { defaults, options } from './options';

type Entry = ModelEntry<TrendSample, TrendFitted, typeof options>;

/** The paper's six recurrent models are one network, with parts left out. */
function han(
  summary: string,
  { bidirectional = true, newsAttention = true, temporalAttention = true, selfPaced = false } = {},
): Entry {
  return {
    summary,
    async create({ config: { model, train }, ...given }) {
      const { networkModel } = await import('@openbell/experiment/network');
      const { HanNetwork } = await import('./network');
      const network = new HanNetwork({ ...model, ...given, bidirectional, newsAttention, temporalAttention });
      return networkModel(network, { ...train, spl: selfPaced && train.spl });
    },
  };
}

const noAttention = { newsAttention: false, temporalAttention: false };

const models: Record<string, Entry> = {
  majority: { summary: "Always training's commonest class.", create: majority },
  'context-only': {
    summary: 'Logistic regression on `data.context`, with no news. Compared whenever there is context.',
    compared: ({ data }) => Boolean(data.context?.length),
    create: contextOnly,
  },
  'random-forest': {
    summary: "A random forest on the window's daily mean vectors.",
    create: ({ config, lexicon, days, ...given }) =>
      randomForest({ ...given, trees: config.model.trees, features: dailyMeans(lexicon, days) }),
  },
  mlp: {
    summary: "A perceptron on the window's daily mean vectors.",
    async create({ config: { model, train }, ...given }) {
      const { networkModel } = await import('@openbell/experiment/network');
      const { MlpNetwork } = await import('@openbell/baselines/networks');
      return networkModel(new MlpNetwork({ ...model, ...given }), { ...train, spl: false });
    },
  },
  'one-rnn': han('A GRU in one direction over daily mean vectors.', { ...noAttention, bidirectional: false }),
  'news-rnn': han('A GRU in both directions over daily mean vectors.', noAttention),
  'temp-att': han('News-RNN with temporal attention.', { newsAttention: false }),
  'news-att': han('News-RNN with news attention.', { temporalAttention: false }),
  han: han('Both kinds of attention.'),
  'han-spl': han('HAN, trained with self-paced learning.', { selfPaced: true }),
};

/** HAN's task, models and defaults. It loads no tfjs until a network is built. */
export const app: App = defineApp({
  name: 'han',
  options,
  defaults,
  models,
  task({ data: { protocol, lead }, labels, model: { days } }) {
    if (protocol === 'stocknet') return { kind: 'stocknet', ...stocknetTask({ days }) };
    const thresholds = labels.thresholds as 'terciles' | [number, number];
    return { kind: 'trend', ...trendTask({ days, lead, thresholds }) };
  },
  demo: {
    market: 'china',
    settings: {
      data: { word2vec: { dim: 32 } },
      model: { hidden: 32, attention: 16, mlp: 32, dropout: 0.1 },
      train: { epochs: 8, learningRate: 0.003 },
    },
  },
});
