import { describePlace, type Ledger } from './account';
import type { DateOrder } from './cells/dates';
import { dateSpelling, numberSpelling, type Spelling } from './cells/spelling';
import { InputError } from './errors';
import type { Grid } from './grids/grid';
import { headerKeys, type Layout, type Recogniser } from './layout';
import { type RecordContext, TableRecord } from './record';
import type { Row } from './splitter';

/** What the tables of one source share. */
export interface TableSettings<L extends Layout> {
  readonly recogniser: Recogniser<L>;
  readonly ledger: Ledger;
  readonly dates: readonly string[];
  readonly numbers: readonly string[];
  readonly dateOrder?: DateOrder;
  /** The order on which the source's files with this header agree. */
  sharedOrder(header: readonly string[]): Promise<DateOrder | undefined>;
}

/** A row's only cell, when it is prose and not a date or a code. */
const REMARK = /^(?!\d).*([\s:`]|[^\0-\x7f])/;

/** One file or sheet of a known layout. */
export class Table<L extends Layout> implements RecordContext {
  readonly dates = dateSpelling();
  readonly numbers = numberSpelling();
  columns: ReadonlyMap<string, number>;

  constructor(
    readonly file: string,
    readonly layout: L,
    private readonly grid: Grid,
    private readonly settings: TableSettings<L>,
  ) {
    this.columns = settings.recogniser.columnsOf(layout, grid.header);
    if (!settings.dateOrder) this.dates.prefer(layout.dateOrder);
    const keys = headerKeys(grid.header);
    const twice = [...this.columns.values()].find((at) => keys[at] && keys.lastIndexOf(keys[at]) !== at);
    if (twice !== undefined) {
      throw new InputError(`${file} has two columns named "${grid.header[twice]}". Rename or remove one of them.`);
    }
  }

  get header(): readonly string[] {
    return this.grid.header;
  }

  /** The text above the header. */
  get title(): string {
    return this.grid.title.map((row) => row.cells.join(' ')).join('\n');
  }

  has(role: string): boolean {
    return this.columns.has(role);
  }

  /** The records, counted as read. The caller keeps or drops each in the ledger. */
  async *batches(): AsyncGenerator<TableRecord[]> {
    for await (const rows of this.rows()) {
      const records = rows.filter((row) => this.admit(row)).map((row) => new TableRecord(this, row));
      await this.settleDates(records);
      await this.settleNumbers(records);
      yield records;
    }
  }

  /** Whether any record of the whole table passes. It reads the table again, as far as it must, and counts nothing. */
  async some(test: (record: TableRecord) => boolean): Promise<boolean> {
    for await (const rows of this.rows()) {
      if (rows.some((row) => test(new TableRecord(this, row)))) return true;
    }
    return false;
  }

  /** Shows the whole table's values of `roles` to `spelling`, until it is settled. */
  async survey<Style>(spelling: Spelling<Style>, roles: readonly string[]): Promise<void> {
    await this.some((record) => {
      for (const role of roles) spelling.observe(record.text(role));
      return spelling.settled;
    });
  }

  private async *rows(): AsyncGenerator<readonly Row[]> {
    let width = this.header.length;
    for await (const rows of this.grid.batches()) {
      if (this.header.length > width) this.columns = this.settings.recogniser.columnsOf(this.layout, this.header);
      width = this.header.length;
      yield rows;
    }
  }

  /** Whether a row is a record. Blank rows are nothing; footnotes and broken rows go in the ledger. */
  private admit({ cells, line, broken }: Row): boolean {
    const { header } = this;
    const { ledger } = this.settings;
    const last = cells.findLastIndex((cell) => cell?.trim());
    if (last < 0) return false;
    const isRemark = last === 0 && !broken && header.length > 1 && REMARK.test(cells[0].trim());
    if (isRemark || (cells[last].trim() === header[last] && cells[0]?.trim() === header[0])) {
      ledger.note('a title, footnote or repeated header was passed over', { file: this.file, line }, cells.join(' '));
      return false;
    }
    ledger.read();
    if (!broken && last < header.length) return true;
    const reason = broken ? 'not a JSON record' : 'more fields than the header has: put text in quotes';
    ledger.drop(reason, { file: this.file, line }, cells.join(this.grid.delimiter));
    return false;
  }

  private async settleDates(records: readonly TableRecord[]): Promise<void> {
    const { dates: roles, dateOrder, sharedOrder } = this.settings;
    const odd = this.find(records, roles, (text) => !this.dates.observe(text));
    if (odd) {
      throw new InputError(
        `${odd} has its day and month in another order than the rest of its column. Write the dates as YYYY-MM-DD.`,
      );
    }
    const open = (): string | undefined => this.find(records, roles, (text) => this.dates.isOpen(text));
    if (!open()) return;
    await this.survey(this.dates, roles);
    this.dates.prefer(dateOrder);
    if (open()) this.dates.prefer(await sharedOrder(this.header));
    if (open()) {
      throw new InputError(
        `${open()} is ambiguous: nothing in its column tells day from month. ` +
          'Set data.dateFormat to DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD.',
      );
    }
  }

  private async settleNumbers(records: readonly TableRecord[]): Promise<void> {
    const { numbers: roles } = this.settings;
    if (this.numbers.settled) return;
    this.find(records, roles, (text) => this.numbers.observe(text) && this.numbers.settled);
    const open = (): string | undefined => this.find(records, roles, (text) => this.numbers.isOpen(text));
    if (this.numbers.settled || !open()) return;
    await this.survey(this.numbers, roles);
    // Semicolons are the mark of a country that may write 1.234 for a thousand and more.
    if (this.grid.delimiter !== ';') this.numbers.prefer('.');
    if (open()) {
      throw new InputError(
        `${open()} is ambiguous: nothing in the file tells a decimal mark from a thousands mark. ` +
          'Save the file with commas between the fields and no thousands marks.',
      );
    }
  }

  /** The first cell that passes, as a message names it. */
  private find(
    records: readonly TableRecord[],
    roles: readonly string[],
    test: (text: string) => boolean,
  ): string | undefined {
    for (const role of roles) {
      const record = this.has(role) && records.find((record) => test(record.text(role)));
      if (record) {
        return `${describePlace(record)}: "${record.text(role)}" in column "${this.header[this.columns.get(role) ?? 0]}"`;
      }
    }
    return undefined;
  }
}
