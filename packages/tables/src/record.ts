import type { Place } from './account';
import { type DateOrder, joinClock, parseStamp, type Stamp } from './cells/dates';
import { type Decimal, parseNumber } from './cells/numbers';
import type { Spelling } from './cells/spelling';
import type { Row } from './splitter';

/** What a record needs of its table. */
export interface RecordContext {
  readonly file: string;
  readonly columns: ReadonlyMap<string, number>;
  readonly dates: Spelling<DateOrder>;
  readonly numbers: Spelling<Decimal>;
}

/** One row, whose cells are found by role. A cell that is not there is empty. */
export class TableRecord implements Place {
  readonly file: string;
  readonly line: number;
  private readonly cells: readonly string[];

  constructor(
    private readonly table: RecordContext,
    row: Row,
  ) {
    this.file = table.file;
    this.line = row.line;
    this.cells = row.cells;
  }

  text(role: string): string {
    const column = this.table.columns.get(role);
    return column === undefined ? '' : (this.cells[column]?.trim() ?? '');
  }

  /** NaN where the cell holds no finite number. */
  number(role: string): number {
    const text = this.text(role);
    const value = text ? parseNumber(text, this.table.numbers.styles[0]) : NaN;
    return Number.isFinite(value) ? value : NaN;
  }

  /** The date or time in a cell, where `clockRole` may be a column with the time of day, or the whole time. */
  stamp(role: string, clockRole?: string): Stamp | undefined {
    const order = this.table.dates.styles[0];
    const date = parseStamp(this.text(role), order);
    const clock = clockRole && this.text(clockRole);
    if (!clock) return date;
    // A number here is no date, though a spreadsheet's serial number could look like it.
    return (date && joinClock(date, clock)) ?? (/^\d{1,6}$/.test(clock) ? undefined : parseStamp(clock, order));
  }

  /** The start of the row, to show as an example. */
  toString(): string {
    return this.cells
      .slice(0, 12)
      .map((cell) => cell?.slice(0, 100))
      .join(', ');
  }
}

/** A copy of a cell to keep. A cell is a view of a whole chunk of its file, and would hold all of that in memory. */
export function detach(text: string): string {
  // Joining makes a string of its own, where `+` would only point at its parts.
  return [text.slice(0, 1), text.slice(1)].join('');
}
