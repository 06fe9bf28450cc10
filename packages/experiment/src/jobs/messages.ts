import type { Progress } from '../progress';

/** One run to make or finish. It is plain data, and is validated again by the process that runs it. */
export interface Job {
  /** How messages name it. */
  readonly name: string;
  /** A resolved config. */
  readonly config: unknown;
  readonly folder: string;
}

/** An error as plain data. */
export interface Failure {
  readonly name: string;
  readonly message: string;
  readonly code?: string;
  readonly stack?: string;
}

export interface JobResult {
  readonly job: Job;
  /** `skipped` means that the run was already finished. */
  readonly status: 'trained' | 'skipped' | 'failed';
  readonly error?: Failure;
}

export type ToWorker = { readonly job: Job } | { readonly stop: true };
export type FromWorker = { readonly progress: Progress } | { readonly result: JobResult };

export function failureOf(error: unknown): Failure {
  const { name, message, code, stack }: NodeJS.ErrnoException =
    error instanceof Error ? error : new Error(String(error));
  return { name, message, code, stack };
}
