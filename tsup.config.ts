import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';

interface Manifest {
  exports: Record<string, string | { import: { default: string } }>;
}

/** One config for every package: each export `dist/x.js` is built from `src/x.ts`. */
export default defineConfig(() => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
  const names = Object.values(exports).flatMap((target) =>
    typeof target === 'string' ? [] : [target.import.default.replace(/^\.\/dist\/|\.js$/g, '')],
  );
  return {
    entry: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
    format: ['esm', 'cjs'],
    target: 'node20',
    shims: true,
    clean: true,
    silent: true,
    tsconfig: fileURLToPath(new URL('tsconfig.base.json', import.meta.url)),
  };
});
