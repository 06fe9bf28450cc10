import { type Code, defineExchange, type Exchange, holidayTable } from '@openbell/market';
import { HOLIDAYS } from './holidays';

/** Four characters, of which the second and fourth may be letters; J-Quants adds a 0 for common stock. */
const CODE = /^(?:(?:TSE|TYO|JP):)?([1-9][\dA-Z]\d[\dA-Z])0?(?:\.0|\.T|\.JP| J[PT](?: EQUITY)?)?$/;

function code(raw: string): Code | undefined {
  const match = CODE.exec(raw.normalize('NFKC').trim().toUpperCase().replace(/^'/, ''));
  return match ? `${match[1]}.T` : undefined;
}

/** The Tokyo Stock Exchange. Its price limits are in yen by price band, so none is known for adjusted prices. */
export const tokyo: Exchange = defineExchange({
  name: 'tse',
  timezone: 'Asia/Tokyo',
  hours: 5,
  clock: (day) => ({ open: '09:00', close: day < '2024-11-05' ? '15:00' : '15:30' }),
  code,
  holidays: holidayTable(HOLIDAYS),
});
