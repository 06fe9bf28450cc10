/** The mark before a number's fraction. */
export type Decimal = '.' | ',';

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  '.': /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  ',': /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/** Reads a number with thousands marks, a currency sign or full-width digits. Anything else is NaN. */
export function parseNumber(text: string, decimal: Decimal): number {
  if (decimal === '.' && PLAIN.test(text)) return Number(text);
  let digits = text
    .normalize('NFKC')
    .replace(/[\s'’$¥€£円元]/g, '')
    .replace('−', '-');
  const thousands = decimal === '.' ? ',' : '.';
  if (GROUPED[decimal].test(digits)) digits = digits.replaceAll(thousands, '');
  if (digits.includes(thousands)) return NaN;
  digits = digits.replace(decimal, '.');
  return PLAIN.test(digits) ? Number(digits) : NaN;
}
