import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@openbell/market';
import type { Periods, Snapshot } from '@openbell/samples';
import type { AnyFitted } from '../app';
import type { Config } from '../config/schema';
import { digestFiles } from '../data/digest';
import { filesOf, locate } from '../data/sources';
import { writeFolder, writeJson } from './atomic';
import { readSnapshot, writeSnapshot } from './snapshot';

/** The version of RUN/model/. Raise it with any change to what is saved, and run tools/save-runs.ts. */
export const MODEL_FORMAT = 1;

const MANIFEST = 'model.json';
const PARTS = ['setup', 'words', 'weights'] as const;

/** Small files that decide which news a stock gets. They are copied, so that a run can be moved without them. */
const COPIED = ['universe', 'lexicon'] as const;

/** All that `predict` needs. */
export interface SavedModel {
  readonly app: string;
  readonly config: Config;
  readonly periods: Periods;
  readonly fitted: AnyFitted;
  readonly words: Snapshot;
  readonly weights: Snapshot;
}

/** Writes RUN/model/, which appears only when it is whole. */
export async function saveModel(run: string, { words, weights, ...setup }: SavedModel): Promise<void> {
  const data = await locate(setup.config.data);
  await rm(join(run, 'model'), { recursive: true, force: true });
  await writeFolder(join(run, 'model'), async (folder) => {
    for (const key of COPIED) {
      for (const [k, file] of (data[key] ? filesOf(key, data[key]) : []).entries()) {
        const copy = join(folder, key, String(k + 1), basename(file));
        await mkdir(dirname(copy), { recursive: true });
        await copyFile(file, copy);
      }
    }
    const meta = { ...setup, copies: digestFiles(copiesIn(folder, setup.config)) };
    const snapshots = { setup: { meta, arrays: {} }, words, weights };
    for (const part of PARTS) await writeSnapshot(join(folder, `${part}.safetensors`), snapshots[part]);
    await writeJson(join(folder, MANIFEST), { format: MODEL_FORMAT, app: setup.app, model: setup.config.model.name });
  });
}

/**
 * Reads RUN/model/, given either folder. Where the universe or the topic keywords are no longer where they were,
 * the config that comes back names the run's copies.
 */
export async function loadModel(path: string): Promise<SavedModel> {
  const folder = existsSync(join(path, MANIFEST)) ? path : join(path, 'model');
  await checkFormat(path, folder);
  const [setup, words, weights] = await Promise.all(
    PARTS.map(async (part) => {
      const file = join(folder, `${part}.safetensors`);
      return (existsSync(file) && (await readSnapshot(file))) || damaged(file);
    }),
  );
  const { copies, ...saved } = setup.meta as Omit<SavedModel, 'words' | 'weights'> & { copies: Record<string, string> };

  const data = { ...saved.config.data };
  for (const key of COPIED) {
    if (!data[key] || hasFiles(data[key])) continue;
    const copy = join(folder, key);
    if (!hasFiles(copy) || digestFiles({ [key]: copy })[key] !== copies[key]) damaged(copy);
    data[key] = key === 'lexicon' ? filesOf(key, copy)[0] : copy;
  }
  return { ...saved, config: { ...saved.config, data }, words, weights };
}

function copiesIn(folder: string, { data }: Config): Partial<Config['data']> {
  return Object.fromEntries(COPIED.filter((key) => data[key]).map((key) => [key, join(folder, key)]));
}

function hasFiles(paths: string | string[]): boolean {
  try {
    return filesOf('', paths).length > 0;
  } catch {
    return false;
  }
}

async function checkFormat(path: string, folder: string): Promise<void> {
  if (!existsSync(folder)) {
    const fix = existsSync(join(path, 'run.json')) ? 'Finish it with train --resume.' : 'Give the folder of a run.';
    throw new InputError(`${path} ${existsSync(path) ? 'holds no saved model' : 'does not exist'}. ${fix}`);
  }
  const file = join(folder, MANIFEST);
  const format: unknown = await readFile(file, 'utf8')
    .then((text) => JSON.parse(text).format)
    .catch(() => undefined);
  if (typeof format === 'number' && format > MODEL_FORMAT) {
    throw new InputError(
      `${file} has format version ${format}, and this openbell reads up to version ${MODEL_FORMAT}. Install a newer one.`,
    );
  }
  if (format !== MODEL_FORMAT) damaged(file);
}

function damaged(file: string): never {
  throw new InputError(`${file} is missing or damaged. Copy the run folder again, or train again.`);
}
