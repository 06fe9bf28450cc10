import type { TableRecord } from '@openbell/tables';
import type { Market, NewsFormat } from '../formats';
import { fold, isDigit } from '../matcher';
import { oneLine } from '../reading';

/** A title shorter than this, such as 公告, does not tell one story from another. */
const TELLING_LENGTH = 8;
const BRACKETED_TITLE = /^【([^】]{6,100})】\s*/;

/** A cell without what its format strips from it. */
export function cellOf(record: TableRecord, format: NewsFormat, role: string): string {
  const pattern = format.strip?.[role];
  return pattern ? record.text(role).replace(pattern, '') : record.text(role);
}

/** A row's headline, on one line and without a wire's prefix, and its body, without the headline again. */
export function textOf(record: TableRecord, format: NewsFormat, market: Market): { headline: string; body: string } {
  let headline = cellOf(record, format, 'headline');
  let body = cellOf(record, format, 'body');
  // In a feed of versions, a row with no headline updates the body of an earlier one.
  if (!headline && !record.text('story')) [headline, body] = [body, ''];
  if (body.startsWith(headline)) body = body.slice(headline.length).trimStart();
  const title = body ? null : BRACKETED_TITLE.exec(headline);
  if (title) [headline, body] = [title[1], headline.slice(title[0].length)];
  headline = oneLine(headline);
  return { headline: market.prefixes ? headline.replace(market.prefixes, '') : headline, body };
}

const isWordy = (unit: number): boolean =>
  (unit >= 97 && unit <= 122) ||
  isDigit(unit) ||
  (unit >= 0xc0 && unit < 0x2000) ||
  (unit >= 0x3040 && unit < 0xfe10) ||
  unit > 0xff65;

const isNumberMark = (unit: number): boolean => unit === 43 || unit === 45 || unit === 46;

/** A key that texts share when they differ only in case, width, spaces and punctuation: a 53-bit hash. */
export function storyKey(headline: string, body = ''): string {
  const text = headline.length < TELLING_LENGTH ? headline + body : headline;
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let at = 0; at < text.length; at++) {
    const unit = fold(text.charCodeAt(at));
    if (!isWordy(unit) && !(isNumberMark(unit) && isDigit(fold(text.charCodeAt(at + 1))))) continue;
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
