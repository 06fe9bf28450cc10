import type { Market } from '../formats';
import { type Match, Matcher } from '../matcher';
import type { Names } from '../names';
import type { Code } from '../types';

interface Entry {
  readonly form: string;
  readonly codes: ReadonlySet<Code>;
}

/** English names that are also words count only with their capitals: `Sharp` and `ANA`, not `sharp` and `Ana`. */
function hasItsCapitals(form: string, found: string): boolean {
  if (!/^[A-Z][ -~]*$/.test(form)) return true;
  const written = found.normalize('NFKC');
  return /^[A-Z]{2,3}$/.test(form) ? written === form : written[0] === form[0];
}

/** Finds the stocks that a text is about, by their names, aliases and codes. */
export class Linker {
  private readonly matcher = new Matcher<Entry>();

  constructor(
    private readonly market: Market,
    names: Names,
  ) {
    for (const [form, codes] of names.forms()) this.matcher.add(form, { form, codes });
  }

  /** The codes, sorted and each once. */
  link(...texts: string[]): Code[] {
    const codes = new Set<Code>();
    const { codesInText, exchange } = this.market;
    for (const text of texts) {
      for (const { values } of this.longestFirst(text)) {
        for (const entry of values) entry.codes.forEach((code) => codes.add(code));
      }
      for (const written of (codesInText && text.match(codesInText)) ?? []) {
        const code = exchange.code(written);
        if (code) codes.add(code);
      }
    }
    return [...codes].sort();
  }

  /** Where names overlap the longest wins, and of equals the later: 中国平安银行 is the bank. */
  private longestFirst(text: string): Match<Entry>[] {
    const matches = this.matcher
      .find(text)
      .filter(({ start, end, values }) => values.some(({ form }) => hasItsCapitals(form, text.slice(start, end))));
    if (matches.every((match, at) => at === 0 || matches[at - 1].end <= match.start)) return matches;
    const taken = new Uint8Array(text.length);
    return matches
      .sort((a, b) => b.end - b.start - (a.end - a.start) || b.start - a.start)
      .filter(({ start, end }) => !taken[start] && !taken[end - 1] && taken.fill(1, start, end));
  }
}
