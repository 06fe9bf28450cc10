import type { App, Config } from '@openbell/experiment';
import { InvalidArgumentError, Option } from 'commander';
import type { Program } from './program';

export interface CommonOptions {
  readonly set?: string[];
  readonly json?: boolean;
}

/** For an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** For an option that is a whole number from 1 to `most`. */
export const countUpTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };

export const setOption = (example = 'train.epochs=5'): Option =>
  new Option('--set <key=value>', `override a key of the config, such as ${example}; repeatable`).argParser(collect);

export const jsonOption = (): Option => new Option('--json', 'print the result as one JSON document');

/** The app, and the config at `path` with the command line's overrides. */
export async function loadConfig(
  program: Program,
  path: string,
  { set }: CommonOptions,
): Promise<{ app: App; config: Config }> {
  const [app, { readConfig }] = await Promise.all([program.loadApp(), import('@openbell/experiment')]);
  return { app, config: readConfig(app, path, { set }) };
}
