import { SingleBar } from 'cli-progress';
import { note } from '../output';
import { duration } from './text';

const LOG_EVERY_MS = 30_000;

/** How far work has come, with the time left: a bar on a terminal, and an occasional line in a log. */
export class Meter {
  private bar?: SingleBar;
  private first?: { time: number; share: number };
  private share = 0;
  private loggedAt = Date.now();

  /** `share` of all the work is done. The pace is measured from the first call, so resumed work is not misjudged. */
  update(share: number, label: string): void {
    if (share < this.share) this.restart();
    this.share = share;
    this.first ??= { time: Date.now(), share };
    if (process.stderr.isTTY) {
      const payload = { label, left: this.timeLeft() };
      if (this.bar) this.bar.update(share, payload);
      else (this.bar = newBar()).start(1, share, payload);
    } else if (Date.now() - this.loggedAt > LOG_EVERY_MS) {
      this.say(`${label}: ${Math.floor(100 * share)}% done${this.timeLeft()}`);
    }
  }

  /** Forgets the pace, as other work begins. */
  restart(): void {
    this.first = undefined;
  }

  /** `, 3m 20s left`, or nothing while there is no telling. */
  timeLeft(): string {
    if (!this.first || this.share <= this.first.share || this.share >= 1) return '';
    const pace = (Date.now() - this.first.time) / (this.share - this.first.share);
    return `, ${duration(pace * (1 - this.share))} left`;
  }

  /** Prints a line in the bar's place. The bar comes back with the next update. */
  say(text: string): void {
    this.stop();
    this.loggedAt = Date.now();
    note(text);
  }

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

function newBar(): SingleBar {
  return new SingleBar({
    format: '{label} {bar} {percentage}%{left}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  });
}
