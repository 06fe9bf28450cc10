import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const TIME_LIMIT_MS = 30 * 60 * 1000;

/** Runs a program to its end. A failure throws the last line that it printed. */
export async function run(program: string, args: readonly string[], cwd?: string): Promise<void> {
  // On Windows npm is a script, which only a shell starts. Its arguments here are fixed words.
  const shell = process.platform === 'win32' && program === 'npm';
  try {
    await promisify(execFile)(program, args, { cwd, shell, timeout: TIME_LIMIT_MS, maxBuffer: Infinity });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    const lines = (stderr?.trim() || message).split('\n');
    const cause = lines.find((line) => /\b(Error:|error:|critical)/.test(line)) ?? lines[lines.length - 1];
    throw new Error(`${program} failed: ${cause.trim()}`, { cause: error });
  }
}

/** The first of `programs` that is on the PATH and answers. */
export async function firstThatAnswers(programs: readonly string[], args = ['--version']): Promise<string | undefined> {
  for (const program of programs) {
    if (
      await run(program, args).then(
        () => true,
        () => false,
      )
    )
      return program;
  }
  return undefined;
}
