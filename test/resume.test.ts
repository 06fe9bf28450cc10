import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRandom } from '@openbell/ops';
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../tools/testing/files';
import { APPS, command, FULL, HAN, small, start } from './helpers';

const KILLS = FULL ? 20 : 4;

/** Makes the disk run out halfway through the third checkpoint. */
const FILLING_DISK = `
  const files = require('node:fs/promises');
  const { open } = files;
  let checkpoints = 0;
  files.open = async (path, ...rest) => {
    const file = await open(path, ...rest);
    if (String(path).includes('state.safetensors') && ++checkpoints === 3) {
      file.writeFile = async (bytes) => {
        await file.write(bytes.subarray(0, 4));
        throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
      };
    }
    return file;
  };
  require('node:module').syncBuiltinESMExports();
`;

const predictions = (run) => readFileSync(join(run, 'predictions.csv'), 'utf8');

/** A small market, the predictions of an unbroken run on it, and two ways to start another. */
async function prepare(app, epochs) {
  const market = await small(app, { train: { epochs, batch: 16 } }, { days: 40 });
  const resume = (out, set) => app.train(market.config, { out, set, resume: true, report: false });
  const begin = (out, ...more) => start(app.name, ['train', market.config, '--out', out, ...more]);
  return { market, resume, begin, unbroken: predictions((await resume(join(market.folder, 'unbroken'))).folder) };
}

test.each(APPS)(
  `$name, killed at ${KILLS} random moments and resumed each time, ends as an unbroken run does`,
  async (app) => {
    const { resume, begin, unbroken } = await prepare(app, FULL ? 40 : 6);
    const random = createRandom(6);
    const early = () => ['Reading', 'Run folder', 'Training', 'epoch ', 'epoch ', 'epoch '][Math.floor(6 * random())];
    const moments = ['Run folder', ...Array.from({ length: KILLS - 3 }, early), 'epoch ', 'Evaluating'];
    const out = join(scratch(), 'run');
    let killed = 0;
    for (const moment of moments) {
      const { said, kill } = begin(out, '--resume');
      await said(moment);
      await setTimeout(60 * random());
      killed += Number((await kill()).code === null);
    }
    // On a busy machine the run may get to its end before a kill does.
    expect(killed).toBeGreaterThan(KILLS / 2);
    if (FULL) console.log(app.name, killed, 'kills landed');
    expect((await resume(out)).metrics.resumedFrom).toBeGreaterThan(0);
    expect(predictions(out)).toBe(unbroken);
    expect(readdirSync(out, { recursive: true }).filter((name) => /\.part|\.lock/.test(name))).toEqual([]);
    expect((await resume(out)).skipped).toBe(true);
  },
  900_000,
);

describe('a run', () => {
  const app = HAN;
  let market, resume, begin, unbroken;
  beforeAll(async () => {
    ({ market, resume, begin, unbroken } = await prepare(app, 8));
  });

  /** A run that is stopped at the given step of the given epoch. */
  async function stopped(epoch, step) {
    const out = join(scratch(), 'run');
    const stop = new AbortController();
    const onProgress = (event) => event.type === 'step' && event.epoch === epoch && event.step >= step && stop.abort();
    await expect(app.train(market.config, { out, onProgress, signal: stop.signal })).rejects.toThrow(/abort/);
    return out;
  }

  test('a full disk stops it with the cause, and leaves the last checkpoint', async () => {
    const out = join(scratch(), 'run');
    const node = ['--require', join(scratch({ 'disk.cjs': FILLING_DISK }), 'disk.cjs')];
    const { code, stderr } = await command(app.name, ['train', market.config, '--out', out], { node });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/error: The disk is full.*--resume/) });
    expect(readdirSync(join(out, 'checkpoint'))).toEqual(['state.safetensors']);
    expect((await resume(out)).metrics.resumedFrom).toBe(2);
    expect(predictions(out)).toBe(unbroken);
  });

  test('Ctrl-C saves and says how to go on', async () => {
    const out = join(scratch(), 'run');
    const { child, said, done } = begin(out);
    await said('epoch 1:');
    child.kill('SIGINT');
    expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining(`--out ${out} --resume`) });
    await resume(out);
    expect(predictions(out)).toBe(unbroken);
  });

  test('it goes on from the middle of an epoch, with data that has moved, but not with other data or settings', async () => {
    const out = await stopped(4, 5);
    await expect(resume(out, ['train.seed=2'])).rejects.toThrow(
      /config has changed, as train\.seed was 1 and is now 2/,
    );

    const moved = join(scratch(), 'simulated-news.csv');
    cpSync(market.file('news'), moved);
    appendFileSync(moved, readFileSync(moved, 'utf8').split('\n')[1].replace(/$/, ' again\n'));
    await expect(resume(out, [`data.news=${moved}`])).rejects.toThrow(/data has changed, in the files of data\.news/);

    cpSync(market.file('news'), moved);
    expect((await resume(out, [`data.news=${moved}`])).metrics.resumedFrom).toBe(3);
    expect(predictions(out)).toBe(unbroken);
  });

  test('a damaged checkpoint is refused, and the way out that the message gives works', async () => {
    const out = await stopped(2, 1);
    const file = join(out, 'checkpoint/state.safetensors');
    writeFileSync(file, readFileSync(file).subarray(0, -4));
    await expect(resume(out)).rejects.toThrow(/is damaged\. Delete/);
    rmSync(join(out, 'checkpoint'), { recursive: true });
    await resume(out);
    expect(predictions(out)).toBe(unbroken);
  });

  test('a loss that is no number stops it with the cause, and leaves the last checkpoint', async () => {
    const out = join(scratch(), 'run');
    const checkpoint = () => readFileSync(join(out, 'checkpoint/state.safetensors'));
    let last;
    const onProgress = ({ type, record }) => {
      if (type !== 'epoch' || record.epoch < 2) return;
      last = checkpoint();
      for (const weight of Object.values(tf.engine().registeredVariables))
        tf.tidy(() => weight.assign(weight.mul(NaN)));
    };
    await expect(app.train(market.config, { out, onProgress })).rejects.toThrow(/NaN or infinite in epoch 3, step 1/);
    expect(checkpoint().equals(last)).toBe(true);
    await resume(out);
    expect(predictions(out)).toBe(unbroken);
  });
});
