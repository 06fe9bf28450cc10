import { readFileSync } from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { describe, expect, inject, test } from 'vitest';
import { outsideDependencies, packages, readManifest, root } from './workspace.js';

describe.each(packages.map(({ name }) => name))('%s, packed', (name) => {
  const tarball = new Uint8Array(readFileSync(inject('registry').tarballs[name]));

  test('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: tarball.buffer }, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('has a README, a licence, and types that attw finds right for ESM and CJS', async () => {
    const packed = createPackageFromTarballData(tarball);
    for (const file of ['README.md', 'LICENSE']) expect(packed.listFiles()).toContain(`/node_modules/${name}/${file}`);
    expect(await checkPackage(packed)).toMatchObject({ types: { kind: 'included' }, problems: [] });
  });
});

test("the root package, which a git URL installs, has just the packages' outside dependencies", () => {
  const spelt = (entries) => [...new Set(entries.map((entry) => entry.join('@')))].sort();
  expect(spelt(Object.entries(readManifest(root).dependencies))).toEqual(spelt(outsideDependencies));
});
