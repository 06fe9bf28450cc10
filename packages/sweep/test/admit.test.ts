import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { admit } from '../src/queue/messages';

const disk = scratch({ 'shared/s/sweep-plan.json': '', 'shared-too/s/sweep-plan.json': '' });
const root = join(disk, 'shared');
symlinkSync(join(disk, 'shared-too'), join(root, 's/fold-2'));
symlinkSync(root, join(disk, 'link'));
const job = { sweep: join(root, 's'), name: 'fold-1/hidden-8_0a1b2c3d/seed-1', config: {}, digests: {} };

test('a job inside the folder is admitted, also where the folder is given by a link', () => {
  for (const folder of [root, join(disk, 'link')]) expect(admit(job, folder).folder).toBe(join(job.sweep, job.name));
});

test.each([
  ['a folder beside it', { sweep: join(disk, 'shared-too/s') }, /lies outside/],
  ['a path that climbs out', { sweep: `${root}/../shared-too/s` }, /lies outside/],
  ['a link that leads out', { name: 'fold-2/a/seed-1' }, /lies outside/],
  ['a name that climbs', { name: 'fold-1/../seed-1' }, /not valid \(name/],
  ['a relative path', { sweep: 's' }, /not valid \(sweep/],
  ['a folder that is not shared', { sweep: join(root, 'other') }, /holds no sweep here/],
  ['an unknown field', { script: 'x.js' }, /not valid.*script/],
])('a job with %s is refused', (_, change, message) => {
  expect(() => admit({ ...job, ...change }, root)).toThrow(message);
});
