import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulate } from '@openbell/data-simulated';
import { MODEL_FORMAT } from '@openbell/experiment';
import { readCsv } from '@openbell/tables';
import { describe, expect, test } from 'vitest';
import { repo, scratch } from '../tools/testing/files';
import { APPS, command, expectPredictions, HAN, predictionsOf, readJson } from './helpers';

// tools/save-runs.ts makes these runs. The files that they were trained on are gone, their word vectors too.
const savedRun = (format, name) => join(repo, 'test/fixtures', `format-${format}`, name);
const FORMATS = Array.from({ length: MODEL_FORMAT }, (_, k) => k + 1);

describe.each(APPS)('$name', (app) => {
  test.each(FORMATS)('a saved run of format %i predicts what it did, on either backend', async (format) => {
    const folder = savedRun(format, app.name);
    const expected = await predictionsOf(folder);
    const [{ date }] = expected;
    const [news, prices] = ['news', 'prices'].map((key) => join(folder, `simulated-${key}.csv`));
    expectPredictions(await app.predict(folder, { date, news, prices }), expected);

    const args = ['predict', folder, '--date', date, '--news', news, '--prices', prices, '--json'];
    const { stdout, stderr } = await command(app.name, args, { env: { OPENBELL_BACKEND: 'wasm' } });
    expect(stderr).toContain('WebAssembly');
    expectPredictions(JSON.parse(stdout), expected);
  });
});

// This run was stopped after three epochs of four, and expected.csv is the last day of the same run left unbroken.
test('a stopped run whose word vectors came from the first method goes on with those', async () => {
  const [market, out] = [scratch(), scratch()];
  await simulate(HAN.exchange, { days: 130, sectors: 3, stocksPerSector: 3 }).write(market);
  cpSync(savedRun(1, 'han-stopped'), out, { recursive: true });
  const config = join(market, 'config.yaml');
  writeFileSync(config, JSON.stringify(readJson(out, 'run.json').config));

  expect((await HAN.train(config, { out, resume: true })).metrics.resumedFrom).toBe(3);
  const expected = await readCsv(join(out, 'expected.csv'));
  const found = (await predictionsOf(out)).slice(-expected.length);
  for (const [k, { p_up }] of expected.entries()) expect(Math.abs(found[k].p_up - p_up)).toBeLessThan(0.01);
});

describe('a saved run is refused, with the cause,', () => {
  const flip = (path) =>
    writeFileSync(
      path,
      readFileSync(path).map((byte, k, all) => (k === all.length - 9 ? byte ^ 1 : byte)),
    );

  test.each([
    [
      'of a newer format',
      'model.json',
      (path) => writeFileSync(path, `{"format":${MODEL_FORMAT + 1}}`),
      /Install a newer one/,
    ],
    ['with no manifest', 'model.json', rmSync, /model\.json is missing or damaged/],
    ['with a changed weight', 'weights.safetensors', flip, /weights\.safetensors is missing or damaged/],
    ['with its words cut off', 'words.safetensors', (path) => writeFileSync(path, ''), /words\.safetensors is missing/],
    ['with a changed universe', 'universe/1/simulated-universe.csv', flip, /universe is missing or damaged/],
  ])('%s', async (_, file, damage, message) => {
    const folder = scratch();
    cpSync(savedRun(MODEL_FORMAT, 'han'), folder, { recursive: true });
    damage(join(folder, 'model', file));
    await expect(HAN.load(folder)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test("of the other app's", () =>
    expect(HAN.load(savedRun(MODEL_FORMAT, 'lstm-rgcn'))).rejects.toThrow(/Use `lstm-rgcn predict`/));
});
