/** How often each word occurs. */
export function countWords(sentences: Iterable<readonly string[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    for (const word of sentence) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** The words seen at least `minCount` times, the commonest first, and in sorted order among equals. */
export function vocabulary(counts: ReadonlyMap<string, number>, minCount = 1): string[] {
  return [...counts]
    .filter(([, count]) => count >= minCount)
    .sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1))
    .map(([word]) => word);
}
