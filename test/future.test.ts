import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { APPS, predictionsOf, rewrite, small } from './helpers';

const forecasts = (rows) => rows.map((row) => [row.date, row.code, row.news, row.p_down, row.p_preserve, row.p_up]);

describe.each(APPS)('$name', (app) => {
  test('sees nothing from a test day on, and repeats itself with the same seed', async () => {
    const { folder, config, file, days } = await small(app);
    const set = [`split.start=${days[20]}`, `split.validation=${days[85]}`, `split.test=${days[105]}`];
    const trained = async (name, ...more) =>
      predictionsOf(
        (await app.train(config, { out: join(folder, name), set: [...set, ...more], report: false })).folder,
      );

    const original = await trained('original');
    expect(await trained('again')).toEqual(original);
    expect(await trained('other-seed', 'train.seed=2')).not.toEqual(original);

    const t = days[115];
    const cutoff = app.exchange.session(t).open - app.lead * 60_000;
    const newcomer = app.task === 'trend' ? '600999.SH' : '9998.T';
    await rewrite(file('news'), (rows) => {
      const later = rows.filter(({ time }) => Date.parse(time) >= cutoff);
      const atCutoff = later.slice(0, 20).map((row) => ({ ...row, time: new Date(cutoff).toISOString() }));
      const changed = [...atCutoff, ...later].map((row, k) => ({
        ...row,
        headline: `${rows[k].headline} zeppelin quagmire 飞艇 沼泽 ${k}`,
      }));
      return [...rows.slice(0, -later.length), ...changed, ...changed.map((row) => ({ ...row, codes: newcomer }))];
    });
    const shaken = (rows) =>
      rows.map((row, k) => {
        const factor = (salt) => (row.date >= t ? 1 + 0.02 * Math.sin(k * salt) : 1);
        return { ...row, open: row.open * factor(1), close: row.close * factor(2) };
      });
    await rewrite(file('index'), shaken);
    await rewrite(file('prices'), (rows) => {
      const listed = rows.filter(({ code, date }) => code === rows[0].code && date > t);
      return shaken([...rows, ...listed.map((row) => ({ ...row, code: newcomer }))]);
    });
    await rewrite(file('universe'), (rows) => [{ code: newcomer, name: 'Newcomer' }, ...rows]);
    const changed = await trained('changed');

    const through = (rows) => forecasts(rows.filter(({ date }) => date <= t));
    expect(original.some(({ date }) => date === t)).toBe(true);
    expect(through(changed)).toEqual(through(original));
    const next = (rows) => forecasts(rows.filter(({ date, code }) => date > t && code !== newcomer));
    expect(next(changed)).not.toEqual(next(original));
    expect(changed.some(({ code }) => code === newcomer)).toBe(true);
  });
});
