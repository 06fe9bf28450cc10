import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { china } from '@openbell/data-china';
import { tse } from '@openbell/data-reuters-tse';
import { simulate, SIMULATED_FILES } from '@openbell/data-simulated';
import * as han from '@openbell/han';
import * as lstmRgcn from '@openbell/lstm-rgcn';
import { readCsv, writeCsv } from '@openbell/tables';
import { expect } from 'vitest';
import { repo, scratch } from '../tools/testing/files';

// Models this small gain nothing from threads, and test files run side by side.
process.env.TF_NUM_INTRAOP_THREADS = '1';

export const HAN = { name: 'han', ...han, exchange: china.exchange, task: 'trend', lead: 10 };
export const RGCN = { name: 'lstm-rgcn', ...lstmRgcn, exchange: tse.exchange, task: 'overnight', lead: 0 };
export const APPS = [HAN, RGCN];

/** With OPENBELL_FULL=1, the tests of endurance and of kills run at their full size. */
export const FULL = process.env.OPENBELL_FULL === '1';

/** A market and a model small enough to train in a second or two. */
export const SMALL = { days: 130, sectors: 3, stocksPerSector: 3 };
export const QUICK = { data: { word2vec: { dim: 8, epochs: 2 } }, model: { hidden: 8 }, train: { epochs: 2 } };

/** Writes a simulated market and its config, which is the demo's with `settings` laid on each section. */
export async function simulated({ app, exchange }, options = SMALL, settings = QUICK) {
  const folder = scratch();
  const simulation = simulate(exchange, options);
  await simulation.write(folder);
  const base = { ...app.demo.settings };
  base.data = { market: app.demo.market, simulated: true, ...SIMULATED_FILES, ...base.data };
  const sections = Object.keys({ ...base, ...settings }).map((key) => [key, { ...base[key], ...settings[key] }]);
  const config = join(folder, 'config.yaml');
  writeFileSync(config, JSON.stringify(Object.fromEntries(sections)));
  const file = (key) => join(folder, SIMULATED_FILES[key]);
  return { folder, config, simulation, file, days: simulation.data.prices.days };
}

/** The same, small and with the quick settings under `settings`. */
export function small(app, settings = {}, options = {}) {
  const model = { ...QUICK.model, ...(app === RGCN && { layers: 1, maxTokens: 8 }) };
  const quick = Object.entries({ ...QUICK, model }).map(([key, section]) => [key, { ...section, ...settings[key] }]);
  return simulated(app, { ...SMALL, ...options }, { ...settings, ...Object.fromEntries(quick) });
}

/** Writes a table again with other rows. */
export async function rewrite(path, change, to = path) {
  const rows = await readCsv(path);
  const header = Object.keys(rows[0]);
  await writeCsv(
    to,
    header,
    change(rows).map((row) => header.map((name) => row[name])),
  );
  return to;
}

export const predictionsOf = (run) => readCsv(join(run, 'predictions.csv'));

/** Holds a forecast against that day's rows of predictions.csv. */
export function expectPredictions({ date, predictions }, rows) {
  const expected = rows.filter((row) => row.date === date);
  expect(expected.length).toBeGreaterThan(0);
  expect(predictions.map(({ code }) => code).sort()).toEqual(expected.map(({ code }) => code).sort());
  for (const row of expected) {
    const found = predictions.find(({ code }) => code === row.code);
    for (const key of Object.keys(row).filter((name) => name.startsWith('p_'))) {
      expect(Math.abs(found[key] - row[key])).toBeLessThan(1e-5);
    }
  }
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Starts the real command. `done` gives its exit code and output. With `group`, `kill` takes its children too. */
export function start(name, args, { node = [], env, cwd = scratch(), group = false } = {}) {
  if (!existsSync(join(repo, 'apps', name, 'dist')))
    throw new Error('These tests run the commands: pnpm bundle first.');
  const child = spawn(process.execPath, [...node, join(repo, 'apps', name, 'bin.js'), ...args], {
    cwd,
    env: { ...process.env, npm_package_name: undefined, ...env },
    detached: group,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  /** Settles once stderr has shown `text`, or the command has ended. */
  const said = (text) =>
    new Promise((resolve) => {
      const look = () => output.stderr.includes(text) && resolve();
      child.stderr.on('data', look);
      look();
      done.then(resolve);
    });
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(group ? -child.pid : child.pid, 'SIGKILL');
    return done;
  };
  return { child, done, said, kill };
}

export const command = (name, args, options) => start(name, args, options).done;
