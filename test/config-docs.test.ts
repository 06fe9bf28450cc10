import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listKeys, readConfig } from '@openbell/experiment';
import { expect, test } from 'vitest';
import { configDocs } from '../tools/config-docs';
import { repo } from '../tools/testing/files';
import { APPS, HAN, RGCN } from './helpers';

test('the reference page and the JSON Schemas are up to date (run: pnpm exec tsx tools/config-docs.ts)', async () => {
  for (const [path, text] of await configDocs()) expect(readFileSync(path, 'utf8')).toBe(text);
});

test.each(APPS)('every key of $name has a description', ({ app }) => {
  const keys = listKeys(app.shape);
  expect(keys.map(({ key }) => key)).toContain('data.context.market');
  expect(keys.filter(({ shape }) => !shape.description)).toEqual([]);
});

test('the Tokyo examples are configs of lstm-rgcn, and the others of han', () => {
  const configs = readdirSync(join(repo, 'examples')).filter((name) => name.endsWith('.yaml'));
  expect(configs).toEqual(expect.arrayContaining(['csmd.yaml', 'stocknet.yaml', 'tse.yaml']));
  for (const name of configs) {
    const { app } = name.startsWith('tse') ? RGCN : HAN;
    expect(readConfig(app, join(repo, 'examples', name)).data.news).toBeDefined();
  }
});
