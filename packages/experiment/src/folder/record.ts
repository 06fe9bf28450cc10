import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@openbell/market';
import { configToYaml } from '../config/resolve';
import type { Config } from '../config/schema';
import { isSettings } from '../config/tidy';
import { writeJson, writeWhole } from './atomic';

/** What a folder's work was started with. It is the first file written, and `--resume` holds later calls to it. */
export interface StartRecord {
  readonly app: string;
  readonly config: Config;
  /** A digest of the files of each key of `data`. */
  readonly digests: Readonly<Record<string, string>>;
  /** For a run, the version of the method that trains its word vectors. A file without it is of the first. */
  readonly word2vec?: number;
}

/**
 * Writes the record and config.yaml, or refuses if the folder was started with another app, config or data.
 * It gives the record that the folder has.
 */
export async function startOrMatch(folder: string, marker: string, record: StartRecord): Promise<StartRecord> {
  const file = join(folder, marker);
  const stored = existsSync(file) ? await readRecord(file) : undefined;
  if (stored) {
    const change = firstChange(stored, record);
    if (change) throw new InputError(`${folder} cannot go on: ${change}. Put that back, or choose another --out.`);
  } else {
    await writeJson(file, record);
  }
  const config = join(folder, 'config.yaml');
  if (!existsSync(config)) await writeWhole(config, configToYaml(record.config));
  return stored ?? record;
}

async function readRecord(file: string): Promise<StartRecord> {
  try {
    const { app, config, digests, word2vec = 1 } = JSON.parse(await readFile(file, 'utf8'));
    return { app, config: { ...config, data: { ...config.data } }, digests: { ...digests }, word2vec };
  } catch {
    throw new InputError(`${file} is damaged, so its folder cannot go on. Choose another --out.`);
  }
}

function firstChange(before: StartRecord, now: StartRecord): string | undefined {
  if (before.app !== now.app) return `it was started by ${before.app}`;
  const [setting] = differences(withoutPaths(before), withoutPaths(now));
  if (setting) return `the config has changed, as ${setting.key} was ${setting.before} and is now ${setting.now}`;
  const [files] = differences(before.digests, now.digests);
  return files && `the data has changed, in the files of data.${files.key}`;
}

/** Data that has only moved is the same data, so paths are judged by the digests of their files. */
function withoutPaths({ config, digests }: StartRecord): unknown {
  const given = Object.fromEntries(Object.keys(digests).map((key) => [key, 'given']));
  return { ...config, data: { ...config.data, ...given, context: config.data.context?.map(({ market }) => market) } };
}

/** The keys at which two values differ, with each side as text. */
export function differences(before: unknown, now: unknown, key = ''): { key: string; before: string; now: string }[] {
  if (isSettings(before) && isSettings(now)) {
    const names = Object.keys({ ...before, ...now });
    return names.flatMap((name) => differences(before[name], now[name], key ? `${key}.${name}` : name));
  }
  const [was, is] = [before, now].map((value) => JSON.stringify(value) ?? 'not set');
  return was === is ? [] : [{ key, before: was, now: is }];
}
