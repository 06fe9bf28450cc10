import { describePlace, InputError, type Stamp, type Table, type TableRecord } from '@openbell/tables';
import { DAY_MS } from '../days';
import type { NewsFormat } from '../formats';
import { isMidnight, localDay } from '../reading';
import type { Instant } from '../types';
import { endOfDay, fromWallClock, wallClock } from '../zones';

export const stampOf = (record: TableRecord): Stamp | undefined => record.stamp('time', 'clock');

/** Turns the times in one table into instants. */
export class TableClock {
  private readonly zone?: string;
  private allMidnight?: boolean;

  constructor(
    private readonly table: Table<NewsFormat>,
    private readonly exchangeZone: string,
    userZone?: string,
  ) {
    this.zone = table.layout.zone ?? userZone ?? table.layout.assumedZone;
  }

  /** Call with each batch's stamps: a table whose times are all midnight has dates alone. */
  async prepare(stamps: readonly (Stamp | undefined)[]): Promise<void> {
    if (this.allMidnight !== undefined || !stamps.some((stamp) => stamp?.timed)) return;
    const hasTime = (stamp?: Stamp): boolean => stamp !== undefined && !this.isMidnight(stamp);
    this.allMidnight = !stamps.some(hasTime) && !(await this.table.some((record) => hasTime(stampOf(record))));
  }

  isDateOnly(stamp: Stamp): boolean {
    const { midnightIsDate } = this.table.layout;
    if (!stamp.timed) return true;
    return midnightIsDate === undefined ? this.allMidnight === true : midnightIsDate && isMidnight(stamp);
  }

  instant(stamp: Stamp, record: TableRecord): Instant {
    if (this.isDateOnly(stamp)) return this.endOfDay(stamp);
    if (stamp.offset !== undefined) return stamp.wall - stamp.offset;
    if (this.zone !== undefined) return fromWallClock(stamp.wall, this.zone);
    throw new InputError(
      `${describePlace(record)}: the time "${`${record.text('time')} ${record.text('clock')}`.trim()}" names no time zone. ` +
        `Set data.timezone to the zone that the file is written in, such as ${this.exchangeZone} or UTC.`,
    );
  }

  /** As written, or at the exchange: Parquet and JSON write a local midnight in UTC. */
  private isMidnight(stamp: Stamp): boolean {
    if (isMidnight(stamp)) return true;
    return stamp.offset !== undefined && wallClock(stamp.wall - stamp.offset, this.exchangeZone) % DAY_MS === 0;
  }

  /** A date may be of the file's zone or of the exchange's, so its day ends when both have. */
  private endOfDay(stamp: Stamp): Instant {
    const day = localDay(stamp, this.exchangeZone);
    const atExchange = endOfDay(day, this.exchangeZone);
    if (stamp.offset === undefined) return Math.max(atExchange, endOfDay(day, this.zone ?? this.exchangeZone));
    return Math.max(atExchange, stamp.wall - stamp.offset + DAY_MS - 1);
  }
}
