import { DATE_ORDERS, type DateOrder, parseStamp, SHORT_DATE } from './dates';
import { type Decimal, parseNumber } from './numbers';

/** Works out how a column is spelt, by ruling out the styles that its values cannot have. */
export class Spelling<Style> {
  constructor(
    /** Those still possible. */
    public styles: readonly Style[],
    /** Matches the values whose reading can depend on the style. */
    private readonly telling: RegExp,
    /** NaN for a value that cannot have the style. */
    private readonly read: (text: string, style: Style) => number,
    private readonly all = styles,
  ) {}

  get settled(): boolean {
    return this.styles.length === 1;
  }

  /** Rules out what `text` cannot be. False if it has only a style that earlier values ruled out. */
  observe(text: string): boolean {
    if (!this.telling.test(text)) return true;
    const fits = (style: Style): boolean => !Number.isNaN(this.read(text, style));
    const left = this.styles.filter(fits);
    if (left.length === 0) return !this.all.some(fits);
    this.styles = left;
    return true;
  }

  /** Whether `text` still has more than one reading. */
  isOpen(text: string): boolean {
    if (this.settled || !this.telling.test(text)) return false;
    return new Set(this.styles.map((style) => this.read(text, style))).size > 1;
  }

  /** Settles on `style`, if it is still possible. */
  prefer(style: Style | undefined): void {
    if (style !== undefined && this.styles.includes(style)) this.styles = [style];
  }
}

export const dateSpelling = (): Spelling<DateOrder> =>
  new Spelling(DATE_ORDERS, SHORT_DATE, (text, order) => parseStamp(text, order)?.wall ?? NaN);

export const numberSpelling = (): Spelling<Decimal> => new Spelling<Decimal>(['.', ','], /[.,．，]/, parseNumber);
