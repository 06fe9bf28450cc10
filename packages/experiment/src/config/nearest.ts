import { distance } from 'fastest-levenshtein';

/** The name that `written` is most likely a slip for, if any is close. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const text = written.toLowerCase();
  const gap = (name: string): number => distance(text, name.toLowerCase());
  const overlaps = (name: string): boolean => text.includes(name.toLowerCase()) || name.toLowerCase().startsWith(text);
  const ranked = names.toSorted((a, b) => gap(a) - gap(b));
  return ranked.find((name) => gap(name) <= Math.max(2, text.length / 3)) ?? ranked.find(overlaps);
}
