import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const NATIVE_PACKAGE = '@tensorflow/tfjs-node-gpu';
export const NATIVE_VERSION = '4.22.0';

/** Where openbell keeps what it can make again: `OPENBELL_CACHE`, or `openbell` in the user's cache folder. */
export function cacheFolder(): string {
  const { OPENBELL_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(OPENBELL_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'openbell'));
}

/** The project that `setup` installs the native package into. */
export const nativeProject = (): string =>
  join(cacheFolder(), `native-${NATIVE_VERSION}-${process.platform}-${process.arch}`);
export const packageIn = (project: string): string => join(project, 'node_modules', NATIVE_PACKAGE);
export const bindingIn = (packageFolder: string): string => join(packageFolder, 'lib', 'napi-v8', 'tfjs_binding.node');

function programsCopy(): string[] {
  try {
    return [dirname(createRequire(import.meta.url).resolve(`${NATIVE_PACKAGE}/package.json`))];
  } catch {
    return [];
  }
}

/** The copies of the native package whose binding is built: the program's own first, then the one from `setup`. */
export function builtPackages(): string[] {
  return [...programsCopy(), packageIn(nativeProject())].filter((folder) => existsSync(bindingIn(folder)));
}
