/** Where a row is. In JSON, Parquet and xlsx files, `line` is the number of the record. */
export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** How often one thing happened, and the first time that it did. */
export interface Tally {
  readonly reason: string;
  readonly count: number;
  /** `text` is the start of the value at fault: the user's own text, to be escaped wherever it is shown. */
  readonly example: Place & { readonly text: string };
}

/** What became of the rows of one source: `read` is `kept` plus the counts in `dropped`. */
export interface SourceAccount {
  readonly source: string;
  readonly files: number;
  readonly formats: readonly string[];
  readonly read: number;
  readonly kept: number;
  /** The commonest reason first. */
  readonly dropped: readonly Tally[];
  /** What the user should know of rows that were kept, and of files that were passed over. */
  readonly notes: readonly Tally[];
}

const EXAMPLE_LENGTH = 100;

class Tallies {
  private readonly byReason = new Map<string, { reason: string; count: number; example: Tally['example'] }>();

  add(reason: string, { file, line }: Place, text: string): void {
    const tally = this.byReason.get(reason);
    if (tally) {
      tally.count++;
      return;
    }
    const start = text.slice(0, EXAMPLE_LENGTH).replace(/[\s\p{Cc}]+/gu, ' ');
    this.byReason.set(reason, { reason, count: 1, example: { file, line, text: start.trim() } });
  }

  list(): Tally[] {
    return [...this.byReason.values()].sort((a, b) => b.count - a.count || (a.reason < b.reason ? -1 : 1));
  }
}

/** Keeps the account of one source while it is read. Rows read, kept and dropped are counted apart. */
export class Ledger {
  private files = 0;
  private rowsRead = 0;
  private rowsKept = 0;
  private readonly formats = new Set<string>();
  private readonly dropped = new Tallies();
  private readonly notes = new Tallies();

  constructor(readonly source: string) {}

  /** Counts a file, and its format if it holds any row. */
  open(format?: string): void {
    this.files++;
    if (format) this.formats.add(format);
  }

  read(rows = 1): void {
    this.rowsRead += rows;
  }

  keep(rows = 1): void {
    this.rowsKept += rows;
  }

  drop(reason: string, place: Place, text: string): void {
    this.dropped.add(reason, place, text);
  }

  note(reason: string, place: Place, text: string): void {
    this.notes.add(reason, place, text);
  }

  account(): SourceAccount {
    return {
      source: this.source,
      files: this.files,
      formats: [...this.formats].sort(),
      read: this.rowsRead,
      kept: this.rowsKept,
      dropped: this.dropped.list(),
      notes: this.notes.list(),
    };
  }
}

/** A place as messages give it: `news.csv, line 7`. */
export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}, line ${line}`;
}
