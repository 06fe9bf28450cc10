import { randomUUID } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@openbell/market';

const LOCK = /^\.lock-(\d+)-\w{8}-(.*)$/;
const ATTEMPTS = 5;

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

function isLive(lock: string, takeOver: boolean): boolean {
  const [, pid, host] = LOCK.exec(lock) ?? [];
  if (host !== encodeURIComponent(hostname())) return !takeOver;
  return Number(pid) === process.pid ? held.has(lock) : isRunning(Number(pid));
}

/**
 * Takes a folder for this process alone, and returns the function that lets it go. A contender puts down its own
 * lock file and then looks for others, so two can never both win, and a killed process leaves nothing in the way.
 * Whether a process on another machine lives cannot be seen from here: `takeOver` says that it does not.
 */
export async function lockFolder(folder: string, takeOver = false): Promise<() => Promise<void>> {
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
    const rival = others.find((lock) => isLive(lock, takeOver));
    if (!rival) {
      await Promise.all(others.map(remove));
      return release;
    }
    await release();
    if (attempt === ATTEMPTS) {
      const [, pid, host] = LOCK.exec(rival) ?? [];
      throw new InputError(
        `${folder} is in use by process ${pid} on ${host}. Wait for it, or choose another --out. ` +
          `If that process is gone, delete ${join(folder, rival)}.`,
      );
    }
    await setTimeout(Math.random() * 100);
  }
}
