import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { us } from '@openbell/data-stocknet';
import { writeForecast } from '@openbell/experiment';
import { isTradingDay } from '@openbell/market';
import { readCsv, writeCsv } from '@openbell/tables';
import * as tf from '@tensorflow/tfjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../tools/testing/files';
import { APPS, command, expectPredictions, predictionsOf, rewrite, small } from './helpers';

describe.each(APPS)('$name predict', (app) => {
  let market, folder, run, trained, date;

  /** The files as they were on the morning of `day`. */
  async function morning(day) {
    const here = scratch();
    const cut = (path, name, keep) => rewrite(path, (rows) => rows.filter(keep), join(here, name));
    return {
      date: day,
      news: await cut(market.file('news'), 'news.csv', ({ time }) => Date.parse(time) < app.exchange.session(day).open),
      prices: await cut(market.file('prices'), 'prices.csv', (row) => row.date < day),
      context: [await cut(join(market.folder, 'us.csv'), 'us.csv', (row) => row.date < day)],
    };
  }

  const expectTrained = (forecast) => expectPredictions(forecast, trained);

  beforeAll(async () => {
    const data = { context: [{ prices: 'us.csv', market: 'us' }] };
    market = await small(app, { data });
    const closes = market.days.map((day, k) => [day, 100 + Math.sin(k * k)]);
    await writeCsv(
      join(market.folder, 'us.csv'),
      ['date', 'close'],
      closes.filter(([day]) => isTradingDay(us.exchange, day)),
    );
    folder = (await app.train(market.config, { out: join(market.folder, 'run'), report: false })).folder;
    trained = await predictionsOf(folder);
    run = await app.load(folder);
    date = '2021-06-24';
  });
  afterAll(() => run.dispose());

  test('on files cut off at each morning of the test period, gives the probabilities of predictions.csv', async () => {
    const days = new Set(trained.filter(({ split }) => split === 'test').map((row) => row.date));
    const tensors = tf.memory().numTensors;
    for (const day of days) expectTrained(await app.predict(run, await morning(day)));
    expect(days.size).toBeGreaterThan(10);
    expect(tf.memory().numTensors).toBe(tensors);
  });

  test('ranks by score, with the news that weighed most', async () => {
    const { predictions, warnings } = await app.predict(folder, { date });
    expect(warnings).toEqual([]);
    expect(predictions.map(({ score }) => score)).toEqual(predictions.map(({ score }) => score).sort((a, b) => b - a));
    for (const { news, headlines } of predictions) expect(headlines.length > 0).toBe(news > 0);
    if (app.task === 'overnight') expect(predictions.some(({ neighbours }) => neighbours.length > 0)).toBe(true);
  });

  test('works from a moved model folder alone, on WebAssembly, as JSON, CSV and a table', async () => {
    const cwd = scratch();
    const files = await morning(date);
    cpSync(join(folder, 'model'), join(cwd, 'moved/model'), { recursive: true });
    const args = ['predict', 'moved', '--date', date, '--news', files.news, '--prices', files.prices];
    args.push('--context', files.context[0]);
    const universe = readFileSync(market.file('universe'));
    rmSync(market.file('universe'));
    const json = await command(app.name, [...args, '--json'], { cwd, env: { OPENBELL_BACKEND: 'wasm' } });
    const table = await command(app.name, [...args, '--csv', 'table.csv'], { cwd });
    writeFileSync(market.file('universe'), universe);

    expect(json.stderr).toContain('WebAssembly');
    const forecast = JSON.parse(json.stdout);
    expectTrained(forecast);
    expect(forecast.predictions[0].name).toBeTruthy();
    expectTrained({ date, predictions: await readCsv(join(cwd, 'table.csv')) });
    expect(table.stdout.split('\n')[2]).toContain(forecast.predictions[0].code);
  });

  test('says what it dropped, and writes its CSV over an earlier forecast only', async () => {
    const files = await morning(date);
    await rewrite(files.news, (rows) => [...rows, { ...rows.at(-1), time: 'this morning' }]);
    const forecast = await app.predict(run, files);
    expect(forecast.dropped).toMatchObject([{ source: 'news', reason: 'its time cannot be read', count: 1 }]);

    const path = join(scratch(), 'new/today.csv');
    for (const day of [date, '2021-06-25']) await writeForecast(path, { ...forecast, date: day });
    expect((await readCsv(path))[0].date).toBe('2021-06-25');
    await expect(writeForecast(files.prices, forecast)).rejects.toThrow(/is no forecast/);
  });

  test('does not take a missing session for a holiday, unless told that it was one', async () => {
    const files = await morning(date);
    const { prices, context } = await morning('2021-06-23');
    await expect(app.predict(run, { ...files, prices })).rejects.toThrow(/data\.prices has no row for 2021-06-23/);
    await expect(app.predict(run, { ...files, context })).rejects.toThrow(/context: .* no close for 2021-06-23/);
    const told = await app.predict(run, { ...files, prices, context, set: ['data.holidays=2021-06-23'] });
    expect(told.predictions.length).toBeGreaterThan(0);
  });

  test('refuses a weekend, a date that is none, and a setting that the model was not trained with', async () => {
    await expect(app.predict(run, { date: '2021-06-26' })).rejects.toThrow(/weekend/);
    await expect(app.predict(run, { date: '06/05/2021' })).rejects.toThrow(/YYYY-MM-DD/);
    await expect(app.predict(run, { date, set: ['data.lead=30'] })).rejects.toThrow(
      /data\.lead: the model was trained/,
    );
  });

  test('says when the news is stale, the day is a training day, or a stock is new', async () => {
    const warnings = async (options) => (await app.predict(run, options)).warnings.join('\n');
    const files = await morning(date);
    expect(await warnings({ ...files, news: (await morning('2021-06-22')).news })).toMatch(/news is stale/);
    expect(await warnings({ date: '2021-03-10' })).toMatch(/inside the training period/);

    const [known, unseen] = [market.simulation.companies[0].code, app.task === 'trend' ? '600999.SH' : '9998.T'];
    const copy = (key) => (rows) =>
      rows.concat(rows.filter((row) => row[key] === known).map((row) => ({ ...row, [key]: unseen })));
    await rewrite(files.prices, copy('code'));
    await rewrite(files.news, (rows) => [...rows, { ...rows.at(-1), time: '2021-06-23T12:00:00Z', codes: unseen }]);
    expect(await warnings({ ...files, set: ['data.universe='] })).toContain(`never seen ${unseen}`);
  });
});
