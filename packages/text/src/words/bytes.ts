import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, LIMITS } from './limits';

const CHUNK = 2 ** 20;
const GZIP = 0x1f8b;
/** A gzip file may always unpack to this much. */
const SMALL = 64 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file. Correct the path.',
  ENOTDIR: 'no such file. Correct the path.',
  EISDIR: 'this is a folder. Name the vector file in it.',
  EACCES: 'it may not be read. Change its permissions.',
  Z_BUF_ERROR: 'the gzip file is cut short. Download it again.',
  Z_DATA_ERROR: 'the gzip file is damaged. Download it again.',
};

/** The bytes of a file, unpacked if it is gzip. */
export async function* readBytes(path: string): AsyncGenerator<Buffer> {
  let file;
  try {
    file = await open(path);
    const { size } = await file.stat();
    const packed = (await file.read(Buffer.alloc(2), 0, 2, 0)).buffer.readUInt16BE() === GZIP;
    const stored = file.createReadStream({ start: 0, highWaterMark: CHUNK });
    // An error in either stream comes out of the loop below.
    const stream = packed ? pipeline(stored, createGunzip({ chunkSize: CHUNK }), () => {}) : stored;
    const most = Math.min(LIMITS.unpacked, Math.max(SMALL, size * LIMITS.packing));
    let unpacked = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      unpacked += chunk.length;
      if (Math.max(size, unpacked) > most) {
        throw new InputError(`${path}: it unpacks to more than ${most} bytes, as no vector file does. Give another.`);
      }
      yield chunk;
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new InputError(`${path}: ${cause}`) : error;
  } finally {
    await file?.close();
  }
}
