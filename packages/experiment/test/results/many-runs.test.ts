import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCsv } from '@openbell/market';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../tools/testing/files';
import { drawnCharts, hasChromium, openReport } from '../../../report/test/chromium';
import { rewriteReport, writeComparison, writeResults, writeSweep } from '../../src/results/index';
import { quickRun, simulated, withContext } from './quick-run';

async function finished(root, run, name = `${run.model}/seed-${run.seed}`) {
  const folder = join(root, name);
  mkdirSync(folder, { recursive: true });
  const { metrics } = await writeResults(folder, run, { report: false });
  return { model: run.model, seed: run.seed, folder, metrics, run };
}

/** The run of a model that says the opposite. */
function contrary(run) {
  const classes = run.classes.length;
  const reversed = ({ probabilities: p, ...split }) => ({
    ...split,
    probabilities: p.map((_, i) => p[i - (i % classes) + classes - 1 - (i % classes)]),
  });
  return { ...run, model: 'contrary', validation: reversed(run.validation), test: reversed(run.test) };
}

async function compared(task, prepare = (run) => run) {
  const [root, data] = [scratch(), simulated(task, { strength: 0.6, rumours: 1 })];
  const seeds = [1, 2, 3].map((seed) => prepare(quickRun(task, { data, seed })));
  const runs = [];
  for (const run of [contrary(seeds[0]), ...seeds]) runs.push(await finished(root, run));
  return { root, runs, results: await writeComparison(root, runs) };
}

const trend = await compared('trend');
const overnight = await compared('overnight', (run) => withContext(run, (row, i) => i % 5 < 3));

describe.each([trend, overnight])('comparison %#', ({ root, runs, results }) => {
  const [single, mean, averaged] = results.rows;
  const [opposite, ...seeds] = runs;

  it('judges the model that did best on validation', () => {
    expect(results).toMatchObject({
      main: 'quick',
      split: 'test',
      baseline: seeds[0].metrics.baseline,
      outcome: 'better',
    });
    expect(JSON.parse(readFileSync(join(root, 'comparison.json'), 'utf8')).rows).toHaveLength(3);
  });

  it('gives a single run the figures that it had', () => {
    const { samples, accuracy, interval, mcc, auc, overBaseline } = opposite.metrics.test;
    expect(single).toMatchObject({
      model: 'contrary',
      seeds: 1,
      spread: NaN,
      samples,
      accuracy,
      interval,
      mcc,
      auc,
      overBaseline,
    });
    expect(single.overMain.value).toBeCloseTo(accuracy - mean.accuracy, 12);
    expect(single.overMain.interval[1]).toBeLessThan(0);
  });

  it('gives the mean and the spread over seeds', () => {
    const accuracies = seeds.map(({ metrics }) => metrics.test.accuracy);
    const centre = accuracies.reduce((sum, value) => sum + value) / 3;
    expect([mean.seeds, mean.samples]).toEqual([3, single.samples]);
    expect(mean.accuracy).toBeCloseTo(centre, 12);
    expect(mean.spread).toBeGreaterThan(0);
    expect(mean.spread).toBeCloseTo(Math.hypot(...accuracies.map((value) => value - centre)) / Math.SQRT2, 12);
  });

  it('scores the averaged prediction as a run with those probabilities would be', async () => {
    const { run } = seeds[0];
    const probabilities = run.test.probabilities.map((_, i) =>
      seeds.reduce((sum, seed) => sum + seed.run.test.probabilities[i] / 3, 0),
    );
    const { accuracy, brier } = (await finished(scratch(), { ...run, test: { ...run.test, probabilities } })).metrics
      .test;
    expect(averaged).toMatchObject({ averaged: true, accuracy, brier: expect.closeTo(brier, 6) });
  });

  it('writes the same page again after a move', async () => {
    const moved = scratch();
    cpSync(join(root, 'report.json'), join(moved, 'report.json'));
    expect(readFileSync(await rewriteReport(moved), 'utf8') === readFileSync(results.report, 'utf8')).toBe(true);
  });
});

describe('a comparison', () => {
  it('reads the index and the context back', () => {
    const { index, associative, allMoves } = overnight.runs[0].metrics.test;
    expect(overnight.results.rows[0].groups).toMatchObject({ index, allMoves, quiet: associative.all });
    expect(overnight.results.baseline).toBe('context-only');
  });

  it('judges the model that it is told to', async () => {
    const { verdict } = await writeComparison(scratch(), trend.runs, { main: 'contrary' });
    expect(verdict).not.toMatch(/^Better/);
  });

  it('refuses seeds that saw different data, and a damaged predictions file', async () => {
    const other = await finished(scratch(), quickRun('trend', { data: simulated('trend', { seed: 9 }), seed: 4 }));
    await expect(writeComparison(scratch(), [...trend.runs, other])).rejects.toThrow('predicts other samples');
    const path = join(other.folder, 'predictions.csv');
    const lines = readFileSync(path, 'utf8').split('\n');
    writeFileSync(path, lines.slice(0, -100).join('\n'));
    await expect(writeComparison(scratch(), [other])).rejects.toThrow('as the run wrote');
    writeFileSync(path, `${lines[0]}\n2021-01-05,600000.SH,test`);
    await expect(writeComparison(scratch(), [other])).rejects.toThrow('line 2');
  });
});

const sweep = await (async () => {
  const [root, data] = [scratch(), simulated('trend')];
  const { days } = data.prices;
  const runs = [];
  for (const start of [150, 200]) {
    const split = { validation: days[start - 30], test: days[start] };
    runs.push(await finished(root, quickRun('trend', { data, split }), `fold-${start}`));
  }
  const folds = runs.map(({ folder }, fold) => ({ runs: [folder], settings: { 'model.hidden': 8 * (fold + 1) } }));
  const failed = [{ job: 'hidden-0', error: 'no room' }];
  return { root, runs, days, data, results: await writeSweep(root, { folds, tried: 12, data, failed }) };
})();

describe('a sweep', () => {
  const { root, runs, days, data, results } = sweep;
  const testRows = async (folder) =>
    (await readCsv(join(folder, 'predictions.csv'))).filter(({ split }) => split === 'test');

  it('takes each day from the latest fold that had begun, once', async () => {
    const [first, second] = [await testRows(runs[0].folder), await testRows(runs[1].folder)];
    const joined = [...first.filter(({ date }) => date < days[200]), ...second];
    expect(await readCsv(join(root, 'predictions.csv'))).toEqual(joined);
    expect(results.metrics.test.samples).toBe(joined.filter(({ label }) => label).length);
    expect(results.metrics.backtest.days).toBe(days.length - 1 - 150);
  });

  it('says how many settings were tried, what each fold chose and what failed', () => {
    const page = readFileSync(results.report, 'utf8');
    for (const text of ['12 settings were tried', 'model.hidden=8', 'model.hidden=16', 'hidden-0 failed']) {
      expect(page.includes(text), text).toBe(true);
    }
  });

  it('of one run gives that run’s figures', async () => {
    const { metrics } = await writeSweep(scratch(), {
      folds: [{ runs: [runs[1].folder], settings: {} }],
      tried: 1,
      data,
    });
    const { validation, test, backtest, verdict } = runs[1].metrics;
    expect(metrics).toMatchObject({ validation, test, backtest, verdict });
  });
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  const trendCharts = ['Loss', 'The pace, λ', 'Cumulative return', 'Attention by lag', 'Spells by length'];
  const overnightCharts = ['Loss', expect.stringContaining('move together'), expect.stringContaining('Open-to-close')];

  it.each([
    ['a trend run', trend.runs[1].folder, 1280, trendCharts],
    ['an overnight run', overnight.runs[1].folder, 390, overnightCharts],
    ['a trend comparison', trend.root, 390, trendCharts],
    ['an overnight comparison', overnight.root, 1280, overnightCharts],
    ['a sweep', sweep.root, 1280, trendCharts],
  ])('the report of %s has every chart drawn and no error', async (_, folder, width, charts) => {
    const opened = await openReport(await rewriteReport(folder), width);
    expect(await drawnCharts(opened)).toEqual(expect.arrayContaining(charts));
    expect(await opened.page.innerText('header')).toContain('Simulated data');
    expect(await opened.page.locator('.news li').count()).toBeGreaterThanOrEqual(16);
  });
});
