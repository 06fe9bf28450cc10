import {
  contextOnly,
  dailyMeans,
  logistic,
  majority,
  naiveBayes,
  random,
  randomForest,
  summedWords,
} from '@openbell/baselines';
import { tse } from '@openbell/data-reuters-tse';
import { simulate } from '@openbell/data-simulated';
import { createRandom } from '@openbell/ops/random';
import { buildDataset, buildLexicon, labelled, overnightTask, trendTask } from '@openbell/samples';
import { describe, expect, it } from 'vitest';

const samplesOf = (examples) => examples.map(({ sample }) => sample);

async function accuracy(model, examples) {
  const probabilities = await model.predict(samplesOf(examples));
  const classes = probabilities.length / examples.length;
  const right = examples.filter(({ label }, k) => {
    const row = probabilities.subarray(k * classes, (k + 1) * classes);
    return row.indexOf(Math.max(...row)) === label;
  });
  return right.length / examples.length;
}

/** Samples whose features are their context: two uniform numbers, far from standard, and a constant. */
function toy(count, seed, labelOf) {
  const draw = createRandom(seed);
  return Array.from({ length: count }, (_, k) => {
    const [x, y] = [2 * draw() - 1, 2 * draw() - 1];
    const context = Float32Array.of(500 + 100 * x, y / 1000, 7);
    return { sample: { day: '2021-03-01', code: `${seed}-${k}`, news: 1, context }, label: labelOf(x, y, draw) };
  });
}
const features = (samples) => samples.map(({ context }) => [context.subarray(0, 1), context.subarray(1)]);
const MODELS = { majority, random, contextOnly, naiveBayes, logistic, randomForest };
async function fitted(make, labelOf, options = {}, count = 2000) {
  const model = make({ classes: 2, features, trees: 30, ...options });
  await model.fit(toy(count, 1, labelOf), toy(count / 2, 2, labelOf), {});
  return model;
}

describe.each(Object.keys(MODELS))('%s', (name) => {
  it('gives each sample its own probabilities, the same again and after loading, with a class unseen', async () => {
    const train = () => fitted(MODELS[name], (x) => (x > 0 ? 2 : 0), { classes: 3, seed: 5 }, 200);
    const samples = samplesOf(toy(50, 3, () => 0)).map((sample, k) => ({ ...sample, news: k % 2 }));
    const model = await train();
    const probabilities = await model.predict(samples);
    samples.forEach((_, k) => expect(probabilities.slice(3 * k, 3 * k + 3).reduce((a, b) => a + b)).toBeCloseTo(1, 5));
    expect(await model.predict(samples.slice(10, 11))).toEqual(probabilities.slice(30, 33));
    expect(await (await train()).predict(samples)).toEqual(probabilities);

    const { meta, arrays } = model.save();
    const loaded = MODELS[name]({ classes: 3, features });
    loaded.load({ meta: JSON.parse(JSON.stringify(meta)), arrays });
    expect(await loaded.predict(samples)).toEqual(probabilities);
  });
});

it('majority counts only the stocks with news', async () => {
  const model = majority({ classes: 2 });
  const examples = [
    [1, 1],
    [1, 1],
    [1, 2],
    [0, 1],
    [0, 0],
    [0, 0],
    [0, 0],
  ].map(([label, news]) => ({ label, sample: { news } }));
  await model.fit(examples, [], {});
  expect([...(await model.predict([{ news: 0 }]))]).toEqual([0.25, 0.75]);
});

it('random picks each class equally often, and otherwise for another seed', async () => {
  const examples = toy(6000, 1, () => 2);
  expect(await accuracy(random({ classes: 3 }), examples)).toBeCloseTo(1 / 3, 1);
  const predict = (seed) => random({ classes: 3, seed }).predict([examples[0].sample]);
  expect(await predict(1)).not.toEqual(await predict(2));
});

it('logistic recovers the true probabilities', async () => {
  const truth = (x, y) => 1 / (1 + Math.exp(-0.5 - 2 * x + y));
  const model = await fitted(logistic, (x, y, draw) => Number(draw() < truth(x, y)), {}, 20_000);
  for (const { sample, label: chance } of toy(20, 3, truth)) {
    expect(Math.abs((await model.predict([sample]))[1] - chance)).toBeLessThan(0.025);
  }
});

it('naive Bayes gives the posterior worked by hand', async () => {
  const at = (x) => ({ news: 1, context: Float32Array.of(x, 7) });
  const examples = [
    [-1, 0],
    [1, 0],
    [-1, 0],
    [1, 0],
    [2, 1],
    [6, 1],
  ].map(([x, label]) => ({ sample: at(x), label }));
  const model = naiveBayes({ classes: 2, features });
  await model.fit(examples, [], {});
  const odds = ((1 / 3) * (Math.exp(-0.5) / 2)) / ((2 / 3) * Math.exp(-2));
  expect((await model.predict([at(2)]))[1]).toBeCloseTo(odds / (1 + odds), 4);
});

it('the forest learns what no line can, and stops early on noise', async () => {
  const crossed = (x, y) => Number(x * y > 0);
  const [deep, shallow] = [
    await fitted(randomForest, crossed),
    await fitted(randomForest, (x, y, draw) => Number(draw() < 0.5)),
  ];
  expect(await accuracy(deep, toy(1000, 3, crossed))).toBeGreaterThan(0.95);
  expect(shallow.save().meta.stop).toBeGreaterThanOrEqual(1000);
});

it.each([randomForest, logistic])('%o stops when the run aborts', async (make) => {
  const examples = toy(100, 1, (x) => Number(x > 0));
  const signal = AbortSignal.abort(new Error('stopped'));
  await expect(make({ classes: 2, features }).fit(examples, examples, { signal })).rejects.toThrow('stopped');
});

describe.each([
  ['trend', trendTask({ days: 3 }), (lexicon) => dailyMeans(lexicon, 3)],
  ['overnight', overnightTask(), summedWords],
])('on the simulated %s task', (name, task, featuresOf) => {
  it.each([naiveBayes, logistic, randomForest])('%o finds the planted signal', async (make) => {
    const market = simulate(tse.exchange, { days: 200, rumours: 0 });
    const { rows, trainingNews } = buildDataset(task, market.data);
    const lexicon = await buildLexicon(trainingNews, { dim: 16, epochs: 10 });
    const model = make({ classes: task.classes.length, features: featuresOf(lexicon), trees: 30 });
    await model.fit(labelled(rows, 'train'), labelled(rows, 'validation'), {});
    const test = labelled(rows, 'test').filter(({ sample }) => sample.news > 0);
    const outcomes = test.map(({ sample, label }) => ({ ...sample, label: task.classes[label] }));
    expect(await accuracy(model, test)).toBeGreaterThan(market.ceilingOn(name, outcomes) - 0.05);
    expect((await model.predict(samplesOf(rows))).every((value) => value >= 0 && value <= 1)).toBe(true);
  });
});
