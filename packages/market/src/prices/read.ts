import { detach, type Ledger, type Paths, readTables, stemOf, type Table, type TableRecord } from '@openbell/tables';
import { DAY_MS, dayNumber } from '../days';
import type { PriceFormat } from '../formats';
import type { Names } from '../names';
import { plainCloses, plainPrices } from '../plain';
import { isFileOutside, isWithin, localDay, OUT_OF_BOUNDS, type Reading } from '../reading';
import type { Code, Day } from '../types';
import { type PriceRow, PriceStore } from './store';

/** The rows under one spelling of a code, or in the files of one name. */
export interface PriceGroup {
  /** The code or the file's name, as it is written. */
  readonly label: string;
  /** `undefined` where the label is no stock's code: it may be a company's name, or an index. */
  readonly code?: Code;
  /** The label is from a column, not a file's name. */
  readonly inColumn: boolean;
  readonly rows: PriceStore;
  /** The first file with such rows. */
  readonly file: string;
  /** The days of its rows without a trade. */
  readonly idleDays: Set<Day>;
  /** A price is below zero. */
  negative?: boolean;
}

export interface PriceScope {
  readonly paths: Paths;
  readonly ledger: Ledger;
  /** An index or a context series often has no volume. Context needs no open. */
  readonly of: 'stocks' | 'index' | 'context';
  /** Learns the names that the files give. */
  readonly names?: Names;
}

const NUMBERS = ['open', 'close', 'high', 'low', 'volume', 'adjClose', 'factor', 'step', 'preClose'];
/** Words that would pass for a ticker at the start of a file's name. */
const GENERIC_START = /^((daily|adjusted|prices?|stocks?|quotes?|data|hist)[_ -])+/i;
const MISSING = /^(|null|none|nan|n\/?a|#n\/a|-+)$/i;

/** Reads price files into groups of rows, and drops the rows that can be judged alone. */
export async function readPriceRows(reading: Reading, scope: PriceScope): Promise<PriceGroup[]> {
  const reader = new PriceReader(reading, scope);
  const source = {
    ...scope,
    layouts: [...(reading.market.prices ?? []), ...plainPrices, ...(scope.of === 'context' ? [plainCloses] : [])],
    dates: ['date'],
    numbers: NUMBERS,
    skip: (file: string) => isFileOutside(reading.bounds, file),
  };
  for await (const table of readTables(source, reading.options)) await reader.read(table);
  return [...reader.groups.values()];
}

class PriceReader {
  readonly groups = new Map<string, PriceGroup>();
  /** A long table has each date once for every stock. */
  private readonly dates = new Map<string, { day: Day; number: number; clock: number } | undefined>();

  constructor(
    private readonly reading: Reading,
    private readonly scope: PriceScope,
  ) {}

  async read(table: Table<PriceFormat>): Promise<void> {
    const { ledger, names } = this.scope;
    const title = table.layout.title?.exec(table.title)?.groups ?? {};
    if (title.subtracted) {
      const reason = 'adjusted by subtraction, which overstates early returns: export it unadjusted or by a factor';
      ledger.note(reason, table, table.title);
    }
    const own = table.has('code') ? undefined : this.groupOfFile(table.file, title.code);
    if (own?.code && title.name) names?.add(title.name, own.code);
    this.dates.clear();
    for await (const records of table.batches()) {
      for (const record of records) {
        const group = own ?? this.group(record.text('code'), record.file);
        if (group.code) names?.add(record.text('name'), group.code);
        const reason = this.add(record, table, group);
        if (reason) ledger.drop(reason, record, String(record));
      }
    }
  }

  private group(label: string, file: string, ofFile?: { code?: Code }): PriceGroup {
    const key = ofFile ? `${ofFile.code} ${label}` : label;
    let group = this.groups.get(key);
    if (!group) {
      const code = ofFile ? ofFile.code : this.reading.market.exchange.code(label);
      group = { label: detach(label), code, inColumn: !ofFile, file, rows: new PriceStore(), idleDays: new Set() };
      this.groups.set(detach(key), group);
    }
    return group;
  }

  /** A file's name is its code, or starts with it as `285A.T_daily` does, or has it in full as `daily_600000` does. */
  private groupOfFile(file: string, titled?: string): PriceGroup {
    const stem = stemOf(file);
    const [first, ...rest] = stem.replace(GENERIC_START, '').split(/[_ ()]|(?<=\d)-|[^\0-\x7f]+/);
    const full = rest.filter((part) => /\d.*\.[a-z]|\d{6}/i.test(part));
    const codes = [stem, first, ...full].map((part) => this.reading.market.exchange.code(part));
    // A name that says `SH#000001` is an index, whatever stock has the digits in its title.
    const code =
      codes.find(Boolean) ?? (/\d{6}/.test(stem) ? undefined : this.reading.market.exchange.code(titled ?? ''));
    return this.group(stem, file, { code });
  }

  private dateOf(record: TableRecord): { day: Day; number: number; clock: number } | undefined {
    const text = record.text('date');
    if (!this.dates.has(text)) {
      const stamp = record.stamp('date');
      const day = stamp && localDay(stamp, this.reading.market.exchange.timezone);
      this.dates.set(
        detach(text),
        stamp && day ? { day, number: dayNumber(day), clock: stamp.wall % DAY_MS } : undefined,
      );
    }
    return this.dates.get(text);
  }

  /** Stores the row, or gives the reason to drop it. */
  private add(record: TableRecord, table: Table<PriceFormat>, group: PriceGroup): string | undefined {
    const date = this.dateOf(record);
    if (!date) return 'its date cannot be read';
    if (!isWithin(this.reading.bounds, date.day)) return OUT_OF_BOUNDS;
    const open = record.number('open');
    const close = record.number('close');
    const adjusted = record.number('adjClose');
    const idle = table.has('close') ? this.whyIdle(record, close) : undefined;
    const row: PriceRow = {
      file: record.file,
      line: record.line,
      day: date.number,
      clock: date.clock,
      open,
      close,
      factor: adjusted / close || record.number('factor'),
      previousClose: record.number('preClose'),
      step: record.number('step'),
      special: record.text('special') === '1' || /^S?\*?ST\P{ASCII}/u.test(record.text('name')),
      kind: !table.has('close') ? 'factor' : idle ? 'idle' : 'trade',
    };
    if (idle) group.idleDays.add(date.day);
    if (open < 0 || close < 0 || adjusted < 0 || record.number('low') < 0) group.negative = true;
    if (!idle || (row.step > 0 && row.step !== 1)) group.rows.add(row);
    if (!idle && table.has('open') && !(open > 0)) {
      this.scope.ledger.note('no open, so only its close is used', record, String(record));
    }
    return idle;
  }

  private whyIdle(record: TableRecord, close: number): string | undefined {
    if (record.text('trading') === '0' || close === 0) return 'suspended';
    if (Number.isNaN(close)) return MISSING.test(record.text('close')) ? 'no price' : 'its close is not a number';
    return this.scope.of === 'stocks' && record.number('volume') === 0 ? 'no volume: a filler row' : undefined;
  }
}
