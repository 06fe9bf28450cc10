import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { analyse } from 'chardet';
import { InputError } from './errors';
import { unreadable } from './files';
import { LIMITS, unpackedLimit } from './limits';

const START = 1 << 20;
const CHUNK = 1 << 17;
const SAMPLE = 1 << 10;
const UNICODE = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];
const DAMAGED = 'It is damaged or cut short: download or pack it again.';

/** A file's content, unpacked if it is gzip, which can be read any number of times. */
export class Bytes {
  /** The first megabyte, or what the first 64 KB of a gzip file hold of it. */
  readonly start: Buffer;
  readonly packed: boolean;
  private readonly size: number;

  constructor(readonly file: string) {
    try {
      this.size = statSync(file).size;
      const raw = readStart(file, Math.min(this.size, START));
      this.packed = raw[0] === 0x1f && raw[1] === 0x8b;
      this.start = this.packed ? unpackStart(file, raw) : raw;
    } catch (error) {
      throw unreadable(file, error);
    }
  }

  async *chunks(): AsyncGenerator<Buffer> {
    if (this.packed) yield* this.unpacked();
    else if (this.size <= START) yield this.start;
    else yield* createReadStream(this.file, { highWaterMark: CHUNK });
  }

  /** All of it, for a format that cannot be streamed. */
  async whole(): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.chunks()) {
      checkWholeSize(this.file, (size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  private async *unpacked(): AsyncGenerator<Buffer> {
    const limit = unpackedLimit(this.size);
    let size = 0;
    try {
      // An error on the way ends the loop, so the callback has nothing to do.
      for await (const chunk of pipeline(createReadStream(this.file), createGunzip({ chunkSize: CHUNK }), () => {})) {
        if ((size += chunk.length) > limit) {
          throw new InputError(
            `${this.file} unpacks to more than ${megabytes(limit)}, the limit for a gzip file of its size. ` +
              'If it really is a table, unpack it first.',
          );
        }
        yield chunk;
      }
    } catch (error) {
      throw unreadable(this.file, error, DAMAGED);
    }
  }
}

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

export function checkWholeSize(file: string, size: number): void {
  if (size <= LIMITS.whole) return;
  throw new InputError(
    `${file} unpacks to more than ${megabytes(LIMITS.whole)}, the limit for xlsx and gzipped Parquet. Save it as CSV.`,
  );
}

function readStart(file: string, size: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(size);
    return buffer.subarray(0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}

function unpackStart(file: string, raw: Buffer): Buffer {
  try {
    return gunzipSync(raw.subarray(0, START / 16), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, START);
  } catch (error) {
    throw unreadable(file, error, DAMAGED);
  }
}

export interface EncodingOptions {
  /** The encoding of text that is not plainly UTF-8 or UTF-16. */
  readonly encoding?: string;
  /** What such text may be when `encoding` is not given, by chardet's names: `GB18030`, `Shift_JIS`. */
  readonly legacy?: readonly string[];
}

/** The encoding of a file that starts so: chardet's best guess among those that the file may have. */
export function encodingOf(start: Buffer, { encoding, legacy = [] }: EncodingOptions): string {
  // chardet takes a millisecond for each kilobyte, and plain ASCII tells it nothing.
  const from = start.findIndex((byte) => byte > 0x7f);
  const guesses = analyse(start.subarray(from, from < 0 ? 0 : from + SAMPLE));
  // It rates English with one accent higher as Latin-1 than as UTF-8, so Unicode goes first.
  const unicode = guesses.find(({ name, confidence }) => UNICODE.includes(name) && confidence > (encoding ? 99 : 10));
  return unicode?.name ?? encoding ?? guesses.find(({ name }) => legacy.includes(name))?.name ?? 'UTF-8';
}

export function decoderFor(encoding: string, fatal: boolean): TextDecoder {
  try {
    return new TextDecoder(encoding.replace(/^cp932$/i, 'shift_jis').replace(/^cp936$/i, 'gbk'), { fatal });
  } catch {
    throw new InputError(`"${encoding}" is not an encoding. Set data.encoding to utf-8, utf-16, gbk or shift_jis.`);
  }
}

/** The content as text, a piece at a time. Bytes that are not of the encoding are refused, never replaced. */
export async function* textOf(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = decoderFor(encoding, true);
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new InputError(
        `${bytes.file} is not valid ${encoding} text. Set data.encoding (gbk, shift_jis, windows-1252) ` +
          'or save it as UTF-8.',
      );
    }
  };
  for await (const chunk of bytes.chunks()) yield decode(chunk);
  decode();
}
