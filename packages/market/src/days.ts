import type { Day } from './types';

export const DAY_MS = 86_400_000;

const names = new Map<number, Day>();

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

/** The inverse of `dayNumber`. */
export function dayOfNumber(number: number): Day {
  let day = names.get(number);
  if (day === undefined) names.set(number, (day = new Date(number * DAY_MS).toISOString().slice(0, 10)));
  return day;
}

/** Whether `text` is a real date written `YYYY-MM-DD`. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && dayOfNumber(dayNumber(text)) === text;
}

/** The date `count` calendar days later, or earlier if it is negative. */
export function addDays(day: Day, count: number): Day {
  return dayOfNumber(dayNumber(day) + count);
}

/** 0 for Sunday to 6 for Saturday. */
export function weekday(day: Day): number {
  return new Date(day).getUTCDay();
}

export function isWeekend(day: Day): boolean {
  return weekday(day) % 6 === 0;
}
