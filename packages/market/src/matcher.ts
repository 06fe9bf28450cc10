/** A place in a text where a phrase stands. */
export interface Match<T> {
  readonly start: number;
  readonly end: number;
  readonly values: readonly T[];
}

interface Node<T> {
  next?: Map<number, Node<T>>;
  values?: T[];
}

const PAIR_SLOTS = 1 << 20;
const FULL_WIDTH_SHIFT = 0xfee0;

/** A character as phrases are compared: full-width as ASCII, capitals as small letters, any blank as a space. */
export function fold(unit: number): number {
  if (unit >= 0x3001 && unit <= 0xff00) return unit;
  const narrow = unit > 0xff00 && unit < 0xff5f ? unit - FULL_WIDTH_SHIFT : unit;
  if (narrow >= 65 && narrow <= 90) return narrow + 32;
  if (narrow === 0x2019) return 39;
  return narrow < 32 || narrow === 0xa0 || narrow === 0x3000 ? 32 : narrow;
}

export const isDigit = (unit: number): boolean => unit >= 48 && unit <= 57;
const isLetter = (unit: number): boolean => (unit >= 97 && unit <= 122) || (unit >= 0xc0 && unit < 0x250);

/** Whether the characters before and at `at` belong to one Latin word or one number. */
function isInsideWord(text: string, at: number): boolean {
  const before = fold(text.charCodeAt(at - 1));
  const after = fold(text.charCodeAt(at));
  return (isLetter(before) && isLetter(after)) || (isDigit(before) && isDigit(after));
}

const slotOf = (first: number, second: number): number => (first * 40_503 + second) & (PAIR_SLOTS - 1);

/**
 * Finds many phrases in one pass, whatever their case and width, and Latin ones only as whole words.
 * A table of the phrases' first two characters passes over nearly every position without touching the trie.
 */
export class Matcher<T> {
  private readonly root: Node<T> = {};
  private readonly pairs = new Uint8Array(PAIR_SLOTS);

  /** A phrase needs two characters or more. */
  add(phrase: string, value: T): void {
    if (phrase.length < 2) return;
    let node = this.root;
    for (let at = 0; at < phrase.length; at++) {
      const unit = fold(phrase.charCodeAt(at));
      const next = (node.next ??= new Map<number, Node<T>>());
      node = next.get(unit) ?? {};
      next.set(unit, node);
    }
    (node.values ??= []).push(value);
    this.pairs[slotOf(fold(phrase.charCodeAt(0)), fold(phrase.charCodeAt(1)))] = 1;
  }

  /** Every match, overlapping ones too, by where it starts. */
  find(text: string): Match<T>[] {
    const matches: Match<T>[] = [];
    let first = fold(text.charCodeAt(0));
    for (let start = 0; start + 1 < text.length; start++) {
      const second = fold(text.charCodeAt(start + 1));
      if (this.pairs[slotOf(first, second)] && !isInsideWord(text, start)) this.follow(text, start, matches);
      first = second;
    }
    return matches;
  }

  private follow(text: string, start: number, matches: Match<T>[]): void {
    let node: Node<T> | undefined = this.root;
    for (let end = start + 1; node && end <= text.length; end++) {
      node = node.next?.get(fold(text.charCodeAt(end - 1)));
      if (node?.values && !isInsideWord(text, end)) matches.push({ start, end, values: node.values });
    }
  }
}
