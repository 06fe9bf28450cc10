import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@openbell/market';
import type { RunContext } from '@openbell/samples';
import { PART, writeFolder } from './atomic';
import { readSnapshot, writeSnapshot } from './snapshot';

const STATE = 'state.safetensors';

/** RUN/checkpoint/. It appears with its first checkpoint inside, and each later one replaces the last whole. */
export function checkpointStore(run: string): RunContext['checkpoints'] {
  const folder = join(run, 'checkpoint');
  const file = join(folder, STATE);
  return {
    async load() {
      if (!existsSync(file)) return undefined;
      for (const name of await readdir(folder)) if (name.endsWith(PART)) await rm(join(folder, name));
      const snapshot = await readSnapshot(file);
      if (snapshot) return snapshot;
      throw new InputError(`${file} is damaged. Delete ${folder}, and --resume will train from the start.`);
    },
    save(snapshot) {
      if (existsSync(folder)) return writeSnapshot(file, snapshot);
      return writeFolder(folder, (part) => writeSnapshot(join(part, STATE), snapshot));
    },
  };
}
