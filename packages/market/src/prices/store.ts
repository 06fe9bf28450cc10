import type { Place } from '@openbell/tables';
import type { Quote } from './series';

/** One row of a price file. */
export interface PriceRow extends Required<Quote>, Required<Place> {
  /** Days since 1970. */
  readonly day: number;
  /** The time of day that the row is stamped with, in milliseconds. */
  readonly clock: number;
  /** `idle` is a day without a trade, kept for its split. `factor` adjusts a row in another file. */
  readonly kind: (typeof KINDS)[number];
}

const KINDS = ['trade', 'idle', 'factor'] as const;
const WIDTH = 9;
const BLOCK_ROWS = 128;

/** The flags hold the file, then two bits for the kind, then one for `special`. */
const kindOf = (flags: number): PriceRow['kind'] => KINDS[(flags >> 1) % 4];

/** The price rows of one stock, packed as numbers: a market has millions, and they wait while the news is read. */
export class PriceStore {
  private readonly blocks: Float64Array[] = [];
  private readonly files: string[] = [];
  private count = 0;

  add(row: PriceRow): void {
    const at = (this.count++ % BLOCK_ROWS) * WIDTH;
    if (at === 0) this.blocks.push(new Float64Array(BLOCK_ROWS * WIDTH));
    if (this.files.at(-1) !== row.file) this.files.push(row.file);
    const flags = ((this.files.length - 1) * 4 + KINDS.indexOf(row.kind)) * 2 + Number(row.special);
    const { day, clock, open, close, factor, previousClose, step, line } = row;
    this.blocks[this.blocks.length - 1].set([day, clock, open, close, factor, previousClose, step, line, flags], at);
  }

  *tradedDays(): Generator<number> {
    for (let index = 0; index < this.count; index++) {
      const block = this.blocks[Math.floor(index / BLOCK_ROWS)];
      const at = (index % BLOCK_ROWS) * WIDTH;
      if (kindOf(block[at + 8]) === 'trade') yield block[at];
    }
  }

  /** Hands the rows over, and forgets them. */
  take(): PriceRow[] {
    const rows = Array.from({ length: this.count }, (_, index): PriceRow => {
      const block = this.blocks[Math.floor(index / BLOCK_ROWS)];
      const at = (index % BLOCK_ROWS) * WIDTH;
      const flags = block[at + 8];
      return {
        day: block[at],
        clock: block[at + 1],
        open: block[at + 2],
        close: block[at + 3],
        factor: block[at + 4],
        previousClose: block[at + 5],
        step: block[at + 6],
        line: block[at + 7],
        special: flags % 2 === 1,
        kind: kindOf(flags),
        file: this.files[flags >> 3],
      };
    });
    this.blocks.length = this.count = 0;
    return rows;
  }
}
