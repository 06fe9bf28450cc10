import { IN_USE } from '../folder/lock';
import type { Progress } from '../progress';

/** One run to make or finish. It is plain data, and is validated again by the process that runs it. */
export interface Job {
  /** How messages name it. */
  readonly name: string;
  /** A resolved config. */
  readonly config: unknown;
  /** The digests of the files that it was planned on. It fails on any others, before it reads them as data. */
  readonly digests: Readonly<Record<string, string>>;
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

/** Whether the job did not start because another process has its folder. */
export const isBusy = ({ error }: JobResult): boolean => error?.code === IN_USE;

export type ToWorker = { readonly job: Job } | { readonly stop: true };
export type FromWorker = { readonly progress: Progress } | { readonly result: JobResult };

export function failureOf(error: unknown): Failure {
  const { name, message, code, stack }: NodeJS.ErrnoException =
    error instanceof Error ? error : new Error(String(error));
  return { name, message, code, stack };
}
