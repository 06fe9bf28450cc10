import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

// pnpm hands its own settings and the workspace's modules to scripts, and an outside project has neither.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|INIT_CWD$|NODE_PATH$|NODE_ENV$)/.test(name)),
);

/** Runs a program in a folder, and gives its `stdout` and `stderr`. A failure throws with both. */
export function run(cwd, program, ...args) {
  return promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

/** A new project that takes `@openbell` packages from the local registry, and all others from the usual one. */
export function newProject({ work, url }, manifest = { type: 'module' }) {
  const folder = mkdtempSync(join(work, 'project-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, '.npmrc'), `@openbell:registry=${url}\nprefer-offline=true\naudit=false\n`);
  return folder;
}
