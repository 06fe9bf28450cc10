import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { create } from 'tar';
import { describe, expect, test, vi } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { unpacked } from '../src/data/archive';
import { writeWhole } from '../src/folder/atomic';
import { lockFolder } from '../src/folder/lock';
import { readSnapshot, writeSnapshot } from '../src/folder/snapshot';

describe('a snapshot', () => {
  const file = join(scratch(), 'state.safetensors');

  test('comes back as it was', async () => {
    const arrays = fc.dictionary(fc.stringMatching(/^[a-z0-9/.]{1,8}$/), fc.float32Array(), { noNullPrototype: true });
    await fc.assert(
      fc.asyncProperty(fc.json(), arrays, async (json, arrays) => {
        const meta = JSON.parse(JSON.stringify(JSON.parse(json)));
        await writeSnapshot(file, { meta, arrays });
        expect(await readSnapshot(file)).toEqual({ meta, arrays });
      }),
    );
  });

  test('that is cut short or has a changed byte is never read as another', async () => {
    const snapshot = { meta: { epoch: 3 }, arrays: { a: Float32Array.of(1, 2, 3).subarray(1), b: Float32Array.of(4) } };
    await writeSnapshot(file, snapshot);
    const whole = readFileSync(file);
    for (let at = 0; at < whole.length; at++) {
      writeFileSync(file, whole.subarray(0, at));
      expect(await readSnapshot(file)).toBeUndefined();
      writeFileSync(
        file,
        Uint8Array.from(whole, (byte, k) => (k === at ? byte ^ 1 : byte)),
      );
      expect([undefined, snapshot]).toContainEqual(await readSnapshot(file));
    }
  });
});

test('a write that fails leaves the earlier file, and nothing else', async () => {
  const folder = scratch({ file: 'before' });
  await expect(writeWhole(join(folder, 'file'), [Buffer.from('half'), undefined])).rejects.toThrow();
  expect([readdirSync(folder), readFileSync(join(folder, 'file'), 'utf8')]).toEqual([['file'], 'before']);
});

describe('a lock', () => {
  test('is held by one contender at a time', async () => {
    const folder = scratch();
    const results = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
    const winners = results.filter(({ status }) => status === 'fulfilled');
    expect(winners).toHaveLength(1);
    await winners[0].value();
    expect(readdirSync(folder)).toEqual([]);
  });

  test('of a dead process is taken over, and one from another machine once it is stale', async () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    const folder = scratch({ [`.lock-${pid}-12345678-${hostname()}`]: '', '.lock-1-12345678-elsewhere': '' });
    await expect(lockFolder(folder)).rejects.toThrow(/in use by process 1 on elsewhere/);
    const earlier = new Date(Date.now() - 31_000);
    utimesSync(join(folder, '.lock-1-12345678-elsewhere'), earlier, earlier);
    const release = await lockFolder(folder);
    await release();
    expect(readdirSync(folder)).toEqual([]);
  });

  test('stays fresh while the main thread is held', async () => {
    const folder = scratch();
    const release = await lockFolder(folder);
    const lock = join(folder, readdirSync(folder)[0]);
    utimesSync(lock, 0, 0);
    for (let look = 0; look < 600 && statSync(lock).mtimeMs === 0; look++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    }
    expect(statSync(lock).mtimeMs).toBeGreaterThan(0);
    await release();
  });
});

describe('a path inside a packed data set', () => {
  vi.stubEnv('OPENBELL_CACHE', scratch());

  test('leads to a copy in the cache, and the folder is left as it is', async () => {
    const folder = join(scratch(), 'set');
    mkdirSync(folder);
    await create({ file: join(folder, 'set.tar.gz'), gzip: true, cwd: scratch({ 'price/raw/A.csv': 'a' }) }, ['price']);
    expect(readFileSync(join(await unpacked(join(folder, 'price/raw')), 'A.csv'), 'utf8')).toBe('a');
    expect(await unpacked(join(folder, 'other'))).toBe(join(folder, 'other'));
    expect(readdirSync(folder)).toEqual(['set.tar.gz']);
  });

  test('is refused, with the command to run, if the archive is damaged', async () => {
    const folder = join(scratch({ 'set/set.tar.gz': 'no archive' }), 'set');
    await expect(unpacked(join(folder, 'price'))).rejects.toThrow(/could not be unpacked.*tar -xzf/);
  });
});
