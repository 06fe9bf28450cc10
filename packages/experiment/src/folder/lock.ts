import { randomUUID } from 'node:crypto';
import { open, readdir, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '@openbell/market';

const LOCK = /^\.lock-(\d+)-\w{8}-(.*)$/;
const ATTEMPTS = 5;

/** A lock that has not been touched for this long is of a process that is gone. */
const STALE_MS = 30_000;

/** It runs in a thread, since training can hold the main one for minutes. Truncating takes the file server's time. */
const HEARTBEAT = `
  const { closeSync, constants, openSync } = require('node:fs');
  const { workerData: path } = require('node:worker_threads');
  setInterval(() => {
    try {
      closeSync(openSync(path, constants.O_WRONLY | constants.O_TRUNC));
    } catch {}
  }, ${STALE_MS / 10});
`;

/** The `code` of the error for a folder that another process holds. */
export const IN_USE = 'EBUSY';

/** The locks of this process. One with our process id that is not here is from before a restart. */
const held = new Set<string>();

export const isLock = (name: string): boolean => LOCK.test(name);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** When a lock was last touched, or 0 if it is gone. Opening it makes a network file system ask its server. */
async function touchedAt(path: string): Promise<number> {
  const file = await open(path).catch(() => undefined);
  return file ? (await file.stat().finally(() => file.close())).mtimeMs : 0;
}

/** Whether a lock's process is known to have ended, which can be seen on its own machine only. */
function hasEnded(lock: string): boolean {
  const [, pid, host] = LOCK.exec(lock) ?? [];
  if (host !== encodeURIComponent(hostname())) return false;
  return Number(pid) === process.pid ? !held.has(lock) : !isRunning(Number(pid));
}

/** The first of `locks` whose process lives. `own` is new, so it tells the time by the same clock as they do. */
async function findLive(folder: string, locks: readonly string[], own: string): Promise<string | undefined> {
  const now = await touchedAt(join(folder, own));
  for (const lock of locks) {
    if (!hasEnded(lock) && now - (await touchedAt(join(folder, lock))) < STALE_MS) return lock;
  }
  return undefined;
}

/**
 * Takes a folder for this process alone, and returns the function that lets it go. A contender puts down its own
 * lock file and then looks for others, so two can never both win. A killed process leaves nothing in the way:
 * at once on its own machine, and on others once its lock is stale.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const own = `.lock-${process.pid}-${randomUUID().slice(0, 8)}-${encodeURIComponent(hostname())}`;
  const remove = (lock: string): Promise<void> => rm(join(folder, lock), { force: true });
  const release = async (): Promise<void> => {
    await remove(own);
    held.delete(own);
  };

  for (let attempt = 1; ; attempt++) {
    held.add(own);
    await writeFile(join(folder, own), '');
    const others = (await readdir(folder)).filter((name) => isLock(name) && name !== own);
    const rival = await findLive(folder, others, own);
    if (!rival) {
      await Promise.all(others.map(remove));
      const heartbeat = new Worker(HEARTBEAT, { eval: true, execArgv: [], workerData: join(folder, own) });
      heartbeat.unref();
      return () => heartbeat.terminate().then(release);
    }
    await release();
    if (attempt === ATTEMPTS) {
      const [, pid, host] = LOCK.exec(rival) ?? [];
      const message =
        `${folder} is in use by process ${pid} on ${host}. Wait for it, or choose another --out. ` +
        `If that process is gone, the folder is free within ${STALE_MS / 1000} seconds.`;
      throw Object.assign(new InputError(message), { code: IN_USE });
    }
    await setTimeout(Math.random() * 100);
  }
}
