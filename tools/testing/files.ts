import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const repo = fileURLToPath(new URL('../..', import.meta.url));

const dataFolders = [process.env.OPENBELL_DATA, join(repo, 'data'), join(repo, '../shared/data')];
const dataFolder = dataFolders.find((folder) => folder && existsSync(folder)) ?? join(repo, 'data');

/** A path in the real data, which is never part of the repository. Guard its tests with `hasRealData`. */
export const realData = (path) => join(dataFolder, path);
export const hasRealData = (path) => existsSync(realData(path));

const made = [];
afterAll(() => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder holding `files` (relative path to content), removed after the test file. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'openbell-'));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
