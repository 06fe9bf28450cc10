import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';

/** Names of what is still being written end in this, and whoever next holds the folder may remove them. */
export const PART = '.part';

/** Lets `write` make a file or folder under another name, and gives it its own once it is whole. */
async function inPlace(path: string, write: (part: string) => Promise<void>): Promise<void> {
  const part = `${path}.${randomUUID()}${PART}`;
  try {
    await write(part);
    await rename(part, path);
  } finally {
    await rm(part, { recursive: true, force: true });
  }
}

/** Writes a file that is either whole, even after a power cut, or as it was before. */
export function writeWhole(path: string, content: string | readonly Uint8Array[]): Promise<void> {
  return inPlace(path, async (part) => {
    const file = await open(part, 'wx');
    try {
      for (const piece of typeof content === 'string' ? [content] : content) await file.writeFile(piece);
      await file.sync();
    } finally {
      await file.close();
    }
  });
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** Makes a new folder that appears only when `fill` has put everything into it. */
export function writeFolder(path: string, fill: (folder: string) => Promise<void>): Promise<void> {
  return inPlace(path, async (part) => {
    await mkdir(part);
    await fill(part);
  });
}
