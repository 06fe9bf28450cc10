import { constants } from 'node:os';
import { Interrupted } from './failure';
import { note } from './output';

/** npm and pnpm pass on a signal that the terminal has already sent, so one key press can arrive twice. */
const ECHO_MS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs work that Ctrl-C stops cleanly. `advice` says how to go on; a second Ctrl-C does not wait. */
export async function interruptible<T>(advice: () => string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let firstAt = 0;

  function stop(signal: (typeof SIGNALS)[number]): void {
    const exitCode = 128 + constants.signals[signal];
    if (controller.signal.aborted) {
      if (Date.now() - firstAt > ECHO_MS) process.exit(exitCode);
      return;
    }
    firstAt = Date.now();
    note('\nStopping, and saving what is done. Press Ctrl-C again to quit at once.');
    controller.abort(new Interrupted(`Stopped. ${advice()}`, exitCode));
  }

  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
