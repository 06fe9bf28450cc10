import { type Html, html } from './html';
import type { Estimate } from './types';

/** Writes a figure, or a dash where there is none. */
export type Format = (value: number | undefined) => string;

function format(options: Intl.NumberFormatOptions, scale = 1): Format {
  let formatter: Intl.NumberFormat | undefined;
  return (value = NaN) => {
    formatter ??= new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
    return Number.isFinite(value) ? formatter.format(value * scale).replace('-', '−') : '–';
  };
}

const digits = (count: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: count,
  maximumFractionDigits: count,
});

export const count = format(digits(0));
export const ratio = format(digits(2));
export const coefficient = format(digits(3));
export const percent = format({ style: 'percent', ...digits(1) });
export const finePercent = format({ style: 'percent', ...digits(2) });
export const signedPercent = format({ style: 'percent', signDisplay: 'exceptZero', ...digits(1) });
export const signedFinePercent = format({ style: 'percent', signDisplay: 'exceptZero', ...digits(2) });
export const points = format(digits(1), 100);
export const signedPoints = format({ signDisplay: 'exceptZero', ...digits(1) }, 100);

/** A figure above its interval. */
export function withInterval(estimate: Estimate | undefined, write: Format): Html {
  if (!Number.isFinite(estimate?.value) || !estimate) return html`–`;
  const [low, high] = estimate.interval;
  return html`${write(estimate.value)}<small>${write(low)} to ${write(high)}</small>`;
}

/** The same for a difference, coloured when its interval leaves out zero. */
export function difference(estimate: Estimate | undefined, write: Format): Html {
  const [low, high] = estimate?.interval ?? [0, 0];
  return html`<span class="${low > 0 ? 'gain' : high < 0 ? 'loss' : ''}">${withInterval(estimate, write)}</span>`;
}
