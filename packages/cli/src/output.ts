/** Users' text may hold escape sequences, which a terminal would act on. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** Progress and warnings go to stderr. */
export function note(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** A command's result goes to stdout: as one JSON document, or as lines for people. */
export function print<T>(result: T, { json }: { json?: boolean }, show: (result: T) => readonly string[]): void {
  process.stdout.write(`${json ? JSON.stringify(result, null, 2) : harmless(show(result).join('\n'))}\n`);
}
