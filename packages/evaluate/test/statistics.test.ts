import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  accuracyDifference,
  alwaysCalling,
  auc,
  calibration,
  dailyMean,
  describeDifference,
  estimateAccuracy,
  judge,
  macroF1,
  mcc,
  pool,
  ranking,
  scorecard,
} from '../src/index';
import { day, dice } from './random';

const CLASSES = ['down', 'up'];
const cardOf = (rows) => scorecard(rows, 2, ({ call }) => call);
const days = (count, rowsOf) =>
  Array.from({ length: count }, (_, t) => rowsOf(t).map((row) => ({ day: day(t), ...row }))).flat();
const repeat = (count, row) => Array.from({ length: count }, () => row);
const width = ({ interval: [low, high] }) => high - low;

const anyRows = fc.array(fc.record({ day: fc.nat(30).map(day), label: fc.nat(1), call: fc.nat(1) }), {
  minLength: 1,
  maxLength: 200,
  size: 'max',
});

describe('figures at the edges', () => {
  it('gives a constant call an MCC of 0 and an AUC of a half', () => {
    expect(mcc([0, 40, 0, 60])).toBe(0);
    expect(auc([0, 1, 1].map((label) => ({ label, probabilities: [0.4, 0.6] })))).toBe(0.5);
  });

  it('leaves a class that never appears out of the macro F1', () => {
    expect(macroF1([5, 0, 0, 0, 0, 0, 0, 0, 5])).toBe(1);
  });

  it('puts equal probabilities in one bin', () => {
    const { bins, error } = calibration(
      [0, 1, 1, 1].map((label) => ({ label, probabilities: [0.5, 0.5] })),
      1,
    );
    expect(bins).toEqual([{ predicted: 0.5, observed: 0.75, samples: 4 }]);
    expect(error).toBe(0.25);
  });

  it('ranks no day whose scores are all equal, or that has under five returns', () => {
    const constant = days(1, () => [1, 2, 3, 4, 5, 6, 7].map((move) => ({ score: 0.1, move })));
    const thin = days(1, () => [1, 2, 3, 4, NaN].map((move, score) => ({ score, move })));
    expect([ranking(constant).days, ranking(thin).days]).toEqual([0, 0]);
  });
});

describe('intervals', () => {
  it('do not narrow when each day’s stocks are copies of one another', () => {
    const { uniform } = dice(1);
    const single = days(100, () => [{ label: Number(uniform() < 0.5), call: 1 }]);
    const copies = single.flatMap((row) => repeat(50, row));
    expect(estimateAccuracy(cardOf(copies))).toEqual(estimateAccuracy(cardOf(single)));
  });

  it('widen when one day resembles the next', () => {
    const runs = Array.from({ length: 200 }, (_, t) => Math.floor(t / 20) % 2);
    expect(width(dailyMean(runs))).toBeGreaterThan(2 * width(dailyMean(runs, { block: 1 })));
  });

  it.each([20, 60, 250])('hold the true mean about 95 times in 100 over %d days', (count) => {
    const { normal } = dice(count);
    const trials = Array.from({ length: 400 }, () =>
      dailyMean(Array.from({ length: count }, normal), { resamples: 300 }),
    );
    const held = trials.filter(({ interval: [low, high] }) => low < 0 && high > 0).length / trials.length;
    expect(held).toBeGreaterThan(0.92);
    expect(held).toBeLessThan(0.985);
  });

  it('say nothing on two days', () => {
    expect(estimateAccuracy(cardOf(days(2, () => repeat(500, { label: 1, call: 1 })))).interval).toEqual([0, 1]);
  });

  it('hold the figure, stay in range and ignore the order of rows', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const estimate = estimateAccuracy(cardOf(rows));
        const points = [0, estimate.interval[0], estimate.value, estimate.interval[1], 1];
        expect(points).toEqual(points.toSorted((a, b) => a - b));
        expect(estimateAccuracy(cardOf(rows.toReversed()))).toEqual(estimate);
      }),
    );
  });

  it('give a difference that changes sign with its sides, and pooled seeds their mean accuracy', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const [a, b] = [cardOf(rows), alwaysCalling(cardOf(rows), 1)];
        expect(b).toEqual(scorecard(rows, 2, () => 1));
        expect(accuracyDifference(a, b).interval[0]).toBeCloseTo(-accuracyDifference(b, a).interval[1], 10);
        const [both, first, second] = [pool([a, b]), a, b].map(
          (card) => estimateAccuracy(card, { resamples: 1 }).value,
        );
        expect(both).toBeCloseTo((first + second) / 2, 12);
      }),
    );
  });

  it('cancel the luck that two models share', () => {
    const { uniform } = dice(2);
    const rows = days(80, () => repeat(20, { label: Number(uniform() < 0.5), call: 1 }));
    const slightlyBetter = rows.map((row, i) => (i % 20 === 0 ? { ...row, call: row.label } : row));
    const difference = accuracyDifference(cardOf(slightlyBetter), cardOf(rows));
    expect(width(difference)).toBeLessThan(width(estimateAccuracy(cardOf(rows))) / 10);
  });
});

describe('the verdict', () => {
  /** Ten stocks a day, of which seven go up; `right` says whether stock `i` is called rightly on day `t`. */
  const model = (count, right) =>
    cardOf(
      days(count, (t) =>
        Array.from({ length: 10 }, (_, i) => {
          const label = Number(i < 7);
          return { label, call: right(t, i) ? label : 1 - label };
        }),
      ),
    );
  const verdict = (card, k = 1) =>
    judge(card, { name: `always saying ${CLASSES[k]}`, card: alwaysCalling(card, k) }, CLASSES);

  it('claims a clear win', () => {
    expect(verdict(model(20, (t, i) => i > 0))).toMatchObject({
      outcome: 'better',
      sentence: 'Better than always saying up: +20.0 points (+20.0 to +20.0).',
    });
  });

  it('claims none on too few days, however good the model', () => {
    expect(verdict(model(19, () => true))).toMatchObject({
      outcome: 'undecided',
      sentence: 'Too few days to judge: 19 with a label, and a verdict needs 20.',
    });
  });

  it('claims none for a lead within luck', () => {
    const { outcome, sentence, overBaseline } = verdict(model(40, (t, i) => i < (t % 20 < 11 ? 9 : 5)));
    expect(overBaseline.value).toBeCloseTo(0.02);
    expect(outcome).toBe('no-better');
    expect(sentence).toMatch(/^No better than always saying up: \+2\.0 points \(−\d+\.\d to \+\d+\.\d\)\.$/);
  });

  it('is not fooled by a majority that turned between training and test', () => {
    const { outcome, sentence, overBaseline } = verdict(
      model(40, (t, i) => i < 7),
      0,
    );
    expect(overBaseline.value).toBeCloseTo(0.4);
    expect(outcome).toBe('no-better');
    expect(sentence).toContain('always saying up, the best constant in hindsight: +0.0 points');
  });

  it('says when the model is worse', () => {
    expect(verdict(model(30, (t, i) => i < 5)).sentence).toMatch(/^Worse than always saying up: −20\.0 points/);
  });

  it('writes a difference in points', () => {
    expect(describeDifference({ value: 0.006, interval: [-0.031, 0.044] })).toBe('+0.6 points (−3.1 to +4.4)');
  });
});
