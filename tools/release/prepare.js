// npm runs this when it installs the repository from a git URL, where there is no workspace to link the packages.
// It builds each one, and puts a copy where the apps' imports find it.
import { execSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { packages, root } from './workspace.js';

const copies = join(root, 'apps/node_modules');

// pnpm has the workspace, and npm runs the script twice.
if (!process.env.npm_config_user_agent?.startsWith('pnpm') && !existsSync(copies)) {
  for (const { name, folder, files, bin } of packages) {
    execSync('tsup --config ../../tsup.config.ts', { cwd: folder, stdio: 'inherit' });
    if (bin) continue;
    for (const file of ['package.json', ...files]) {
      cpSync(join(folder, file), join(copies, name, file), { recursive: true });
    }
  }
}
