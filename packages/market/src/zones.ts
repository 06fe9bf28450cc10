import { InputError } from '@openbell/tables';
import { DAY_MS, dayNumber, dayOfNumber } from './days';
import type { Day, Instant } from './types';

const HOUR_MS = 3_600_000;
const WHOLE_HOURS = /^(?:UTC|GMT)? ?([+-])0?(\d\d?)(?::?00)?$/i;

/** One IANA zone's offsets. Asking `Intl` is slow, so it is asked once a day, and for each time only when clocks change. */
class Zone {
  private readonly format: Intl.DateTimeFormat;
  private readonly atMidnight = new Map<number, number>();

  constructor(name: string) {
    const refusal = (cause: string): InputError =>
      new InputError(`"${name}" ${cause}. Set data.timezone to a name such as Asia/Shanghai, America/New_York or UTC.`);
    // `Intl` would take CST for Chicago, BST for Bangladesh, and EST for a New York without summer time.
    if (/^(?!utc|gmt|jst|prc)[a-z]{2,4}$/i.test(name))
      throw refusal('is an abbreviation, and those can stand for several zones');
    // Whole hours from UTC have names, whose sign is the other way round.
    const timeZone = name.replace(WHOLE_HOURS, (_, sign, hours) => `Etc/GMT${sign === '+' ? '-' : '+'}${hours}`);
    try {
      this.format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
    } catch {
      throw refusal('is not a time zone');
    }
  }

  /** Milliseconds ahead of UTC. */
  offset(time: Instant): number {
    const day = Math.floor(time / DAY_MS);
    const offset = this.daily(day);
    return offset === this.daily(day + 1) ? offset : this.exact(time);
  }

  private daily(day: number): number {
    let offset = this.atMidnight.get(day);
    if (offset === undefined) this.atMidnight.set(day, (offset = this.exact(day * DAY_MS)));
    return offset;
  }

  private exact(time: Instant): number {
    const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(this.format.format(time)) ?? ['', '+', 0, 0];
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR_MS + Number(minutes) * 60_000);
  }
}

const zones = new Map<string, Zone>();

function zoneOf(timezone: string): Zone {
  let zone = zones.get(timezone);
  if (!zone) zones.set(timezone, (zone = new Zone(timezone)));
  return zone;
}

/** What the zone's clocks show at `time`, in milliseconds as if that were UTC. */
export function wallClock(time: Instant, timezone: string): number {
  return time + zoneOf(timezone).offset(time);
}

/** The inverse of `wallClock`. When clocks change, it takes the later reading, so that news is never dated early. */
export function fromWallClock(wall: number, timezone: string): Instant {
  const zone = zoneOf(timezone);
  const after = zone.offset(wall + DAY_MS);
  return zone.offset(wall - after) === after ? wall - after : wall - zone.offset(wall - DAY_MS);
}

/** The date in the zone at `time`. */
export function dayOf(time: Instant, timezone: string): Day {
  return dayOfNumber(Math.floor(wallClock(time, timezone) / DAY_MS));
}

/** The hour in the zone at `time`, 0 to 23. */
export function hourOf(time: Instant, timezone: string): number {
  return new Date(wallClock(time, timezone)).getUTCHours();
}

/** The moment at which the zone's clocks show `clock` (`HH:MM` or `HH:MM:SS`) on `day`. */
export function instantOf(day: Day, clock: string, timezone: string): Instant {
  return fromWallClock(Date.parse(`${day}T${clock}Z`), timezone);
}

/** The last millisecond of `day` in the zone: the time of news that has a date alone. */
export function endOfDay(day: Day, timezone: string): Instant {
  return fromWallClock((dayNumber(day) + 1) * DAY_MS, timezone) - 1;
}

/** `YYYY-MM-DD HH:MM:SS` in the zone. */
export function localTime(time: Instant, timezone: string): string {
  return new Date(wallClock(time, timezone)).toISOString().slice(0, 19).replace('T', ' ');
}
