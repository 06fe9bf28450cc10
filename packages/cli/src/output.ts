/** Users' text may hold escape sequences, which a terminal would act on. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** A mistyped command line may put a Redis URL where a message repeats it. */
export const withoutPasswords = (text: string): string => text.replace(/(rediss?:\/+).*@/gi, '$1***@');

/** Progress and warnings go to stderr. */
export function note(text: string): void {
  process.stderr.write(`${harmless(withoutPasswords(text))}\n`);
}

/** A command's result goes to stdout: as one JSON document, or as lines for people. */
export function print<T>(result: T, { json }: { json?: boolean }, show: (result: T) => readonly string[]): void {
  process.stdout.write(`${json ? JSON.stringify(result, null, 2) : harmless(show(result).join('\n'))}\n`);
}
