import { type Code, type Day, defineExchange, type Exchange, holidayTable } from '@openbell/market';
import { HOLIDAYS } from './holidays';

const CODE = /^(?:(SH|SZ|BJ|SHSE|SZSE)[.#:]?)?(\d{1,6})(?:\.0)?(?:\.?(SH|SS|SZ|BJ|XSHG|XSHE))?$/;
const VENUES: Record<string, string> = { SS: 'SH', XSHG: 'SH', SHSE: 'SH', XSHE: 'SZ', SZSE: 'SZ' };

/** The venue that a stock's digits imply. Shanghai's B shares start 900, and Shenzhen's 200. */
function venueOf(digits: string): string | undefined {
  if (/^(6|900)/.test(digits)) return 'SH';
  if (/^(00|30|200)/.test(digits) && digits !== '000000') return 'SZ';
  return /^(8|43|920)/.test(digits) ? 'BJ' : undefined;
}

function code(raw: string): Code | undefined {
  const match = CODE.exec(raw.normalize('NFKC').trim().toUpperCase().replace(/^'/, ''));
  if (!match) return undefined;
  const digits = match[2].padStart(6, '0');
  const venue = venueOf(digits);
  const stated = match[1] ?? match[3] ?? venue;
  // 000001.SZ is a bank, and 000001.SH an index: no stock.
  return venue && (VENUES[stated] ?? stated) === venue ? `${digits}.${venue}` : undefined;
}

/** The boards with wider limits: Beijing, STAR, and ChiNext since its reform. */
function wideLimit(stock: Code, day: Day): number | undefined {
  if (stock.endsWith('.BJ')) return 0.3;
  return stock.startsWith('68') || (stock.startsWith('30') && day >= '2020-08-24') ? 0.2 : undefined;
}

/** Shanghai, Shenzhen and Beijing. The opening auction fixes the open at 09:25, so later news cannot trade at it. */
export const aShares: Exchange = defineExchange({
  name: 'china',
  timezone: 'Asia/Shanghai',
  hours: 4,
  tick: 0.01,
  clock: () => ({ open: '09:25', close: '15:00' }),
  code,
  holidays: holidayTable(HOLIDAYS),
  limit: (stock, day) => (day < '1996-12-16' ? undefined : (wideLimit(stock, day) ?? 0.1)),
  specialLimit: (stock, day) => wideLimit(stock, day) ?? (day < '2026-07-06' ? 0.05 : 0.1),
  // Five days under the registration system, which reached the main boards on 2023-04-10.
  unlimitedDays: (stock, listed) =>
    !stock.endsWith('.BJ') && (wideLimit(stock, listed) || listed >= '2023-04-10') ? 5 : 1,
});
