import { addDays, isWeekend } from './days';
import type { Day, Exchange, Holidays } from './types';
import { instantOf } from './zones';

/** An exchange whose session is given by the clock. */
export interface ExchangeRules extends Omit<Exchange, 'session' | 'limit'> {
  /** `HH:MM` in the exchange's zone. */
  clock(day: Day): { open: string; close: string };
  limit?: Exchange['limit'];
}

/** An `Exchange` that works out each day's session once. */
export function defineExchange({ clock, limit = () => undefined, ...rules }: ExchangeRules): Exchange {
  const sessions = new Map<Day, ReturnType<Exchange['session']>>();
  return {
    ...rules,
    limit,
    session(day) {
      let session = sessions.get(day);
      if (!session) {
        const { open, close } = clock(day);
        session = { open: instantOf(day, open, rules.timezone), close: instantOf(day, close, rules.timezone) };
        sessions.set(day, session);
      }
      return session;
    },
  };
}

/** Holidays from a table: for each year, without a gap, its dates as `MMDD` with spaces between. */
export function holidayTable(years: Readonly<Record<number, string>>): Holidays {
  const listed = Object.keys(years);
  return {
    first: `${listed[0]}-01-01`,
    last: `${listed[listed.length - 1]}-12-31`,
    has: (day) => years[Number(day.slice(0, 4))]?.includes(day.slice(5, 7) + day.slice(8)) ?? false,
  };
}

/** The exchange, shut on `days` too. The span in which its list is known to be complete stays as it was. */
export function withHolidays(exchange: Exchange, days: readonly Day[]): Exchange {
  if (days.length === 0) return exchange;
  const added = new Set(days);
  const { first = days[0], last = days[0] } = exchange.holidays ?? {};
  const has = (day: Day): boolean => added.has(day) || (exchange.holidays?.has(day) ?? false);
  return { ...exchange, holidays: { first, last, has } };
}

/** Whether the exchange's holidays are known for `day`. Where they are not, every weekday passes for a trading day. */
export function knowsHolidays({ holidays }: Exchange, day: Day): boolean {
  return holidays !== undefined && holidays.first <= day && day <= holidays.last;
}

/** Whether `day` is neither a weekend nor a known holiday. */
export function isTradingDay(exchange: Exchange, day: Day): boolean {
  return !isWeekend(day) && !exchange.holidays?.has(day);
}

/** The last trading day before `day`, by the calendar and not by any price file. */
export function previousTradingDay(exchange: Exchange, day: Day): Day {
  let previous = addDays(day, -1);
  while (!isTradingDay(exchange, previous)) previous = addDays(previous, -1);
  return previous;
}
