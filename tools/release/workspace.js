import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Every package that is published: its manifest, and its folder. */
export const packages = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => join(root, group, name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...readManifest(folder), folder })),
);

/** What they depend on outside the workspace, as `[name, range]`, once for each package that does. */
export const outsideDependencies = packages
  .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  .filter(([name]) => !name.startsWith('@openbell/'));
