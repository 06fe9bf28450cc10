import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { APPS, predictionsOf, simulated } from './helpers';

/** Trains the demo's model on a simulated market, and scores its test period. */
async function score(app, options, settings = {}) {
  const { folder, config, simulation } = await simulated(app, options, settings);
  const run = await app.train(config, { out: join(folder, 'run'), report: false });
  const all = await predictionsOf(run.folder);
  const rows = all.filter(({ split, label, code }) => split === 'test' && label && !code.startsWith('^'));
  const figures = (chosen) => {
    const right = chosen.filter(
      (row) => row[`p_${row.label}`] * 1 === Math.max(row.p_down, row.p_up, row.p_preserve ?? 0),
    );
    const outcomes = chosen.map(({ date, code, label }) => ({ day: date, code, label }));
    return { accuracy: right.length / chosen.length, ceiling: simulation.ceilingOn(app.task, outcomes) };
  };
  const news = figures(rows.filter(({ news }) => news > 0));
  return { news, quiet: figures(rows.filter(({ news }) => news === '0')), metrics: run.metrics };
}

describe.each(APPS)('$name on the simulated market', (app) => {
  const chance = app.task === 'trend' ? 1 / 3 : 1 / 2;

  test('comes within 5 points of the planted ceiling', async () => {
    const { news, quiet, metrics } = await score(app, {});
    expect(metrics.test.accuracy).toBeCloseTo(news.accuracy, 6);
    for (const { accuracy, ceiling } of app.task === 'trend' ? [news] : [news, quiet]) {
      expect(ceiling).toBeGreaterThan(chance + 0.25);
      expect(accuracy).toBeGreaterThan(ceiling - 0.05);
    }
  });

  // Many small sectors give many independent moves, so chance has a narrow range.
  const market = { days: 300, sectors: 20, stocksPerSector: 2 };
  test.each([
    ['no signal is planted', { strength: 0 }],
    ['the telling news is stamped at or after the open', { late: true }],
  ])('is at chance when %s', async (_, options) => {
    const { news } = await score(
      app,
      { ...market, ...options },
      { train: { ...app.app.demo.settings.train, epochs: 2 } },
    );
    expect(Math.abs(news.accuracy - chance)).toBeLessThan(0.05);
  });
});
