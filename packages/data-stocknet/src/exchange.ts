import { type Code, defineExchange, type Exchange, holidayTable } from '@openbell/market';
import { HOLIDAYS } from './holidays';

/** A ticker, perhaps with a share class, and perhaps with Stooq's or Reuters' suffix for the venue. */
const CODE = /^(?:\$|(?:NYSE|NASDAQ|AMEX):)?([A-Z]{1,5})(?:[-./]([A-C]|P[A-Z]?|UN|WT))?(?:\.(?:US|N|O|OQ|K))?$/;

function code(raw: string): Code | undefined {
  const match = CODE.exec(raw.trim().toUpperCase());
  if (!match) return undefined;
  return match[2] ? `${match[1]}-${match[2]}` : match[1];
}

/** The New York Stock Exchange and Nasdaq, which share their hours and holidays. */
export const newYork: Exchange = defineExchange({
  name: 'us',
  timezone: 'America/New_York',
  hours: 6.5,
  clock: () => ({ open: '09:30', close: '16:00' }),
  code,
  holidays: holidayTable(HOLIDAYS),
});
