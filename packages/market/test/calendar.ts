import { addDays, isTradingDay, readCsv } from '@openbell/market';
import { sample } from './helpers';

/** The sessions in one of the real calendar files, and those that `exchange` has over the same span. */
export async function bothCalendars(exchange, name) {
  const rows = await readCsv(sample(`calendars/${name}.csv`).path);
  const real = rows.map((row) => ({
    day: row[''].slice(0, 10),
    open: Date.parse(row.open),
    close: Date.parse(row.close),
  }));
  const ours = [];
  for (let day = real[0].day; day <= real.at(-1).day; day = addDays(day, 1)) {
    if (isTradingDay(exchange, day)) ours.push({ day, ...exchange.session(day) });
  }
  return { real, ours };
}

/** The calendar's days over the span of `days`, from 2011 on, beside those days. */
export function overlap(calendar, days) {
  const own = days.filter((day) => day >= calendar[0].day);
  return { own, open: calendar.map(({ day }) => day).filter((day) => own[0] <= day && day <= own.at(-1)) };
}
