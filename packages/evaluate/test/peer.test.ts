import { describe, expect, it } from 'vitest';
import { studentPoint } from '../src/bootstrap';
import * as evaluate from '../src/index';
import fixture from './fixtures/statistics.json';
import { day } from './random';

const close = (values) => values.map((value) => expect.closeTo(value, 12));

describe.each(fixture.classification)('beside scikit-learn, case %#', (peer) => {
  const classes = peer.probabilities[0].length;
  const rows = peer.labels.map((label, i) => ({ day: day(i % 7), label, probabilities: peer.probabilities[i] }));
  const confusion = evaluate.total(evaluate.scorecard(rows, classes, (row) => evaluate.argmax(row.probabilities)));

  it('counts the same confusion matrix', () => expect(confusion).toEqual(peer.confusion));

  it.each(['accuracy', 'mcc', 'macroF1'])('%s', (name) =>
    expect(evaluate[name](confusion)).toBeCloseTo(peer[name], 12),
  );

  it.each(['auc', 'brier', 'logLoss'])('%s', (name) => expect(evaluate[name](rows)).toBeCloseTo(peer[name], 12));

  it('calibration', () => {
    const { bins } = evaluate.calibration(rows, classes - 1, 8);
    expect(bins.map((bin) => bin.predicted)).toEqual(close(peer.calibration.predicted));
    expect(bins.map((bin) => bin.observed)).toEqual(close(peer.calibration.observed));
  });
});

describe('beside SciPy', () => {
  it('information coefficients and quantile returns', () => {
    const peer = fixture.ranking;
    const rows = peer.scores.flatMap((scores, t) =>
      scores.map((score, i) => ({ day: day(t), score, move: peer.moves[t][i] })),
    );
    const { ic, rankIc, icir, rankIcir, quantiles } = evaluate.ranking(rows);
    expect([ic.value, rankIc.value, icir, rankIcir]).toEqual(close([peer.ic, peer.rankIc, peer.icir, peer.rankIcir]));
    expect(quantiles.map(({ move }) => move)).toEqual(close(peer.quantiles));
  });

  it('the percentile interval, with blocks of one day', () => {
    const { right, samples, interval } = fixture.intervals;
    const daily = right.map((count, t) => [count, samples[t]]);
    const estimate = evaluate.bootstrap(daily, ([count, all]) => count / all, { block: 1, resamples: 20_000 });
    estimate.interval.forEach((end, side) => expect(Math.abs(end - interval[side])).toBeLessThan(0.001));
  });

  it.each(fixture.intervals.student)('Student’s t with %d degrees of freedom', (freedom, point) => {
    expect(Math.abs(studentPoint(freedom) / point - 1)).toBeLessThan(0.01);
  });
});
