/** A sample's weight in [0, 1], from its loss and the pace λ. It may not rise with the loss. */
export type Scheme = (loss: number, lambda: number) => number;

/** `v = max(0, 1 − ℓ/λ)`, from `f = (λ/2) Σ (v² − 2v)`: HAN's (Hu et al. 2018). */
export const linear: Scheme = (loss, lambda) => (loss < lambda ? 1 - loss / lambda : 0);

/** `v = 1` if `ℓ < λ`, else 0, from `f = −λ Σ v` (Kumar et al. 2010). */
export const hard: Scheme = (loss, lambda) => Number(loss < lambda);

/** `v = 1` up to `λ₂ = ratio · λ`, 0 from `λ` on, and `ζ/ℓ − ζ/λ` between, with `ζ = λ λ₂ / (λ − λ₂)` (Jiang et al. 2014). */
export function mixture(ratio = 0.5): Scheme {
  if (!(ratio > 0 && ratio < 1)) throw new Error(`mixture expected a ratio between 0 and 1, but got ${ratio}.`);
  return (loss, lambda) => (loss >= lambda ? 0 : Math.min(1, (ratio / (1 - ratio)) * (lambda / loss - 1)));
}

export const SCHEMES = { linear, hard, mixture: mixture() };
