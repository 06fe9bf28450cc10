import { china } from '@openbell/data-china';
import { tse } from '@openbell/data-reuters-tse';
import { simulate } from '@openbell/data-simulated';
import { buildDataset, labelled, overnightTask, trendTask } from '@openbell/samples';
import { tokenize } from '@openbell/text/words';

const tokens = new Map();
const wordsOf = ({ headline }) => tokens.get(headline) ?? tokens.set(headline, tokenize(headline)).get(headline);

/** The stories of a sample's last night. */
const storiesOf = (sample) =>
  sample.night ? (sample.night.headlines.get(sample.node) ?? []) : sample.corpora[sample.start + 9];

/** Naive Bayes on word counts, which takes milliseconds. A seed above 1 leaves out some of the training samples. */
function quickModel(train, classes, seed) {
  const totals = new Array(classes).fill(1);
  const counts = new Map();
  train.forEach(({ sample, label }, i) => {
    if (seed > 1 && i % seed === 0) return;
    for (const word of storiesOf(sample).flatMap(wordsOf)) {
      if (!counts.has(word)) counts.set(word, new Array(classes).fill(1));
      counts.get(word)[label]++;
      totals[label]++;
    }
  });
  const known = (item) => wordsOf(item).filter((word) => counts.has(word));
  const normalised = (values) => values.map((value) => value / values.reduce((sum, other) => sum + other));
  const strength = (word) => (Math.max(...counts.get(word)) / Math.min(...counts.get(word))) ** 2;
  const words = [...counts.keys()];
  return {
    lexicon: { words, tokens: (item) => Int32Array.from(known(item), (word) => words.indexOf(word)) },
    predict: (rows) =>
      Float32Array.from(
        rows.flatMap(({ sample }) => {
          const read = storiesOf(sample).flatMap(known);
          return normalised(
            totals.map((total, k) => read.reduce((odds, word) => (odds * counts.get(word)[k]) / total, total)),
          );
        }),
      ),
    explain: (samples) =>
      samples.map((sample) => {
        const items = storiesOf(sample);
        const weights = normalised(items.map((item) => Math.max(1, ...known(item).map(strength))));
        const news = items.map((item, i) => ({ item, weight: weights[i] }));
        if (sample.night)
          return { news: news.map((entry) => ({ ...entry, words: normalised(known(entry.item).map(strength)) })) };
        return {
          news: news.map((entry) => ({ ...entry, inDay: { weight: entry.weight, items: items.length, lag: 1 } })),
          lags: normalised([10, 5, 3, 2, 1, 1, 1, 1, 1, 1]),
        };
      }),
  };
}

const history = [1, 2, 3, 4].map((epoch) => ({
  epoch,
  loss: 1 / epoch,
  validationLoss: 0.5 + 0.5 / epoch,
  validationAccuracy: 0.7 - 0.2 / epoch,
  pace:
    epoch > 1
      ? { lambda: [0.4, 0.5, 0.45].map((lambda) => lambda * epoch), share: epoch / 4, mix: [0.3, 0.3, 0.4] }
      : undefined,
}));

const account = {
  sources: [
    {
      source: 'news',
      read: 1000,
      kept: 997,
      dropped: [{ reason: 'no time', count: 3, example: { file: '/private/folder/news.csv', line: 7, text: 'n/a' } }],
      notes: [],
    },
  ],
  dateOnly: 2,
  splits: [{ code: '600000.SH', day: '2021-03-01', move: -0.5 }],
};

export function simulated(task, options = {}) {
  return simulate((task === 'trend' ? china : tse).exchange, { days: 260, sectors: 4, ...options }).data;
}

/** A finished run of the quick model. Its history and its account of the data are made up. */
export function quickRun(task, { data = simulated(task), split = {}, seed = 1, model = 'quick' } = {}) {
  const definition = task === 'trend' ? trendTask() : overnightTask();
  const { classes } = definition;
  const { rows, fitted, periods } = buildDataset(definition, data, split);
  const train = labelled(rows, 'train');
  const { predict, explain, lexicon } = quickModel(train, classes.length, seed);
  const predicted = (name) => {
    const own = rows.filter((row) => row.split === name);
    return { rows: own, probabilities: predict(own) };
  };
  return {
    ...{ app: 'test', model, seed, backend: 'none', task, classes, simulated: true, data, account, train },
    validation: predicted('validation'),
    test: periods.test && predicted('test'),
    training: {
      history: history.map((epoch) => (task === 'trend' ? epoch : { ...epoch, pace: undefined })),
      bestEpoch: 3,
    },
    graph: fitted.graph,
    lexicon,
    explain,
  };
}

/** The run with a context-only baseline that is right on the rows that `isRight` picks, and wrong on the others. */
export function withContext(run, isRight) {
  const add = (split) => ({
    ...split,
    contextOnly: Float32Array.from(
      split.rows.flatMap((row, i) => ((row.label === 1) === isRight(row, i) ? [0.25, 0.75] : [0.75, 0.25])),
    ),
  });
  return { ...run, validation: add(run.validation), test: add(run.test) };
}
