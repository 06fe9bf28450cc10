import {
  type ContextSeries,
  type Day,
  dayOf,
  type Exchange,
  InputError,
  type Instant,
  isDay,
  isTradingDay,
  isWeekend,
  knowsHolidays,
  type MarketData,
  previousTradingDay,
} from '@openbell/market';
import { tidyDay } from '../config/tidy';

const IF_SHUT = 'If the exchange was shut, say so with --set data.holidays=';

export function parseDate(text: string): Day {
  const day = tidyDay(text);
  if (isDay(day)) return day;
  throw new InputError(`--date ${text}: that is not a date. Write it as YYYY-MM-DD.`);
}

/** The `count` sessions before a day by the calendar, latest first. */
export function sessionsBefore(exchange: Exchange, day: Day, count: number): Day[] {
  const sessions = [previousTradingDay(exchange, day)];
  while (sessions.length < count) sessions.push(previousTradingDay(exchange, sessions[sessions.length - 1]));
  return sessions;
}

/** Refuses a day without an open. Prices for the day outrank the calendar, and a simulated market has no holidays. */
export function requireOpen({ exchange, prices }: MarketData, day: Day, simulated: boolean): void {
  if (isTradingDay(exchange, day) || prices.days.includes(day) || (simulated && !isWeekend(day))) return;
  const why = isWeekend(day) ? 'on a weekend' : 'a holiday';
  throw new InputError(`--date ${day} is ${why}, so the exchange does not open. Give a trading day.`);
}

/** Refuses prices that lack one of the sessions that a sample rests on: a missing day would pass for a holiday. */
export function requireSessions({ exchange, prices }: MarketData, day: Day, count: number): void {
  const missing = sessionsBefore(exchange, day, count).find((session) => !prices.days.includes(session));
  if (!missing) return;
  const which = missing === previousTradingDay(exchange, day) ? 'the session' : `one of the ${count} sessions`;
  throw new InputError(
    `data.prices has no row for ${missing}, ${which} before ${day}. Bring the prices up to date. ` +
      holidayAdvice(exchange, missing),
  );
}

/** Refuses a context series that lacks a close from the last one before `since` up to `cutoff`. */
export function requireContext({ name, exchange, days }: ContextSeries, since: Instant, cutoff: Instant): void {
  const today = dayOf(cutoff, exchange.timezone);
  let session = isTradingDay(exchange, today) ? today : previousTradingDay(exchange, today);
  for (; ; session = previousTradingDay(exchange, session)) {
    const { close } = exchange.session(session);
    if (close >= cutoff) continue;
    if (!days.includes(session)) {
      throw new InputError(
        `data.context: ${name} has no close for ${session}, a session of its market before this open. ` +
          `Bring it up to date. ${holidayAdvice(exchange, session)}`,
      );
    }
    if (close < since) return;
  }
}

function holidayAdvice(exchange: Exchange, day: Day): string {
  return `${knowsHolidays(exchange, day) ? '' : "That year's holidays are not known. "}${IF_SHUT}${day}.`;
}
