import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from './folders';
import { firstThatAnswers, run } from './programs';

export const findConda = (): Promise<string | undefined> => firstThatAnswers(['micromamba', 'mamba', 'conda']);

/** The prefix of an environment of conda-forge's packages in the cache folder. They are fetched once. */
export async function condaEnvironment(name: string, specs: readonly string[]): Promise<string> {
  const prefix = join(cacheFolder(), name);
  const complete = join(prefix, 'complete');
  if (existsSync(complete)) return prefix;
  const conda = await findConda();
  if (!conda) throw new Error(`To install ${specs.join(', ')}, put micromamba (or mamba or conda) on the PATH.`);
  await rm(prefix, { recursive: true, force: true });
  await run(conda, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    ...specs,
  ]);
  await writeFile(complete, '');
  return prefix;
}
