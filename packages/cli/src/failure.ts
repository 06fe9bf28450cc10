import type { Failure } from '@openbell/experiment';
import { note } from './output';

const FULL = 'The disk is full. Free some space, then go on with --resume: the last checkpoint is kept.';
const DENIED = 'Permission is denied. Choose another path, or change its permissions.';

/** What the operating system may refuse through no fault of ours. */
const SYSTEM: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'A file is over the size that this system allows. Raise the limit, then go on with --resume.',
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: 'That disk is read-only. Choose another path.',
  ENOTDIR: 'A part of that path is a file. Choose another path.',
  EISDIR: 'That path is a folder. Give a file.',
  ENAMETOOLONG: 'That path is too long. Choose another.',
};

/** The error of a command that the user stopped. */
export class Interrupted extends Error {
  override readonly name = 'Interrupted';

  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** The message for an error, and the exit code that goes with it. */
export function explainFailure({ name, message, code = '', stack }: Failure): { text: string; exitCode: number } {
  if (name === 'InputError' || name === 'DivergedError') return { text: message, exitCode: 2 };
  if (name === 'WorkerError') return { text: message, exitCode: 1 };
  if (code in SYSTEM) return { text: `${SYSTEM[code]} (${message})`, exitCode: 2 };
  return { text: `This is a fault in openbell, not in your input.\n${stack ?? message}`, exitCode: 1 };
}

/** Prints one message for an error, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof Interrupted) {
    note(error.message);
    return error.exitCode;
  }
  const { text, exitCode } = explainFailure(error instanceof Error ? error : new Error(String(error)));
  note(`error: ${text}`);
  return exitCode;
}
