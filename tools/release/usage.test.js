import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build, transform } from 'esbuild';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { hasChromium, launched } from '../../packages/report/test/chromium.ts';
import { newProject, run } from './shell.js';
import { packages, root } from './workspace.js';

const registry = inject('registry');
const read = (path) => readFileSync(join(root, path), 'utf8');

/** The packages in a text's `npm install` lines. */
const installedBy = (text) =>
  [...text.matchAll(/^(?:\/\/ +)?npm install ([^#\n]+)/gm)].flatMap(([, names]) => names.trim().split(/ +/));

const readmes = packages.map(({ folder }) => relative(root, join(folder, 'README.md')));

// One install serves all. A package sees only what it declares, and the two that tfjs requires without declaring.
const store = newProject(registry);
beforeAll(async () => {
  appendFileSync(join(store, '.npmrc'), 'hoist-pattern[]=long\nhoist-pattern[]=seedrandom\nmodules-dir=installed\n');
  const names = new Set([...packages.map(({ name }) => name), ...readmes.map(read).flatMap(installedBy), 'zod']);
  await run(store, 'pnpm', 'add', ...names);
});

/** An empty project in which just these packages are installed. */
function projectWith(names) {
  const project = newProject(registry);
  for (const name of new Set(names)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(store, 'installed', name), link);
  }
  return project;
}

test.each([
  ['module', (id) => `await import('${id}');`],
  ['commonjs', (id) => `require('${id}');`],
])('every entry point loads as %s, prints nothing and starts no backend', async (type, load) => {
  const entries = packages.flatMap(({ name, exports }) => Object.keys(exports).map((path) => join(name, path)));
  const imports = entries.filter((id) => !id.endsWith('.json')).map(load);
  const project = projectWith(packages.map(({ name }) => name));
  const script = `${imports.join('')} if (globalThis._tfengine.backendInstance) process.exit(1);`;
  expect(await run(project, 'node', '--input-type', type, '--eval', script)).toEqual({ stdout: '', stderr: '' });
});

test.each(readmes)('the code in %s runs', async (path) => {
  const blocks = [...read(path).matchAll(/^```[jt]s\n(.*?)^```/gms)].map(([, code]) => code);
  expect(blocks).not.toEqual([]);
  const project = projectWith(installedBy(read(path)));
  for (const block of blocks) {
    writeFileSync(join(project, 'example.js'), (await transform(block, { loader: 'ts' })).code);
    await run(project, 'node', 'example.js');
  }
});

describe('the examples', () => {
  /** Runs one, and gives the values of the `name: value` lines that it prints. */
  async function example(name, project = projectWith(installedBy(read(`examples/${name}`)))) {
    cpSync(join(root, 'examples', name), join(project, name));
    const { stdout } = await run(project, 'node', name);
    return { project, stdout, values: [...stdout.matchAll(/: (\S+)$/gm)].map(([, value]) => value) };
  }

  describe('attention-gru.js', () => {
    let trained;
    beforeAll(async () => (trained = await example('attention-gru.js')));

    test('learns, and predicts the same after loading', () => {
      const [accuracy, before, after] = trained.values.map(Number);
      expect(accuracy).toBeGreaterThan(0.85);
      expect(before).toBeGreaterThan(0.5);
      expect(after).toBe(before);
    });

    test.skipIf(!hasChromium)('its model predicts the same in Chromium', async () => {
      const site = trained.project;
      cpSync(join(root, 'examples/browser'), site, { recursive: true });
      await build({ absWorkingDir: site, entryPoints: ['page.js'], bundle: true, format: 'esm', outfile: 'bundle.js' });
      const page = await (await launched()).newPage();
      await page.route('**', (route) => route.fulfill({ path: join(site, new URL(route.request().url()).pathname) }));
      await page.goto('http://localhost/index.html');
      const shown = async () => Number(await page.innerText('output:not(:empty)'));
      expect(await shown()).toBeCloseTo(Number(trained.values[1]), 3);
      await page.fill('input', '-1');
      expect(await shown()).toBeLessThan(0.5);
    });
  });

  test('relational-graph.js learns who eats the poisoned species', async () => {
    expect(Number((await example('relational-graph.js')).values[0])).toBeGreaterThan(0.95);
  });

  test('noisy-labels.js does better with a pace than without', async () => {
    const [plain, paced] = (await example('noisy-labels.js')).values.map(Number);
    expect(paced).toBeGreaterThan(plain + 0.05);
  });

  test('adapter.js links news by name, with no tfjs installed', async () => {
    const project = newProject(registry);
    await run(project, 'npm', 'install', ...installedBy(read('examples/adapter.js')));
    expect(existsSync(join(project, 'node_modules/@tensorflow'))).toBe(false);
    expect((await example('adapter.js', project)).stdout).toContain('2024-01-02T10:30:00.000Z 600000.SH 浦发银行');
  });

  test('custom-model.js finds the planted signal, and writes a report', async () => {
    const [accuracy, report] = (await example('custom-model.js')).values;
    expect(Number(accuracy)).toBeGreaterThan(0.7);
    expect(existsSync(report)).toBe(true);
  });
});
