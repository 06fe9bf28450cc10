import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { batchRecord, InputError, type Job } from '@openbell/experiment';
import { z } from 'zod';

/** A job in the queue. Its config is checked against the app's schema by the process that trains it. */
const queuedJob = z.strictObject({
  /** The sweep's folder, which every machine has at the same path. */
  sweep: z.string().refine(isAbsolute),
  name: z.string().regex(/^fold-\d+\/\w[\w.-]*\/seed-\d+$/),
  config: z.record(z.string(), z.unknown()),
  digests: z.record(z.string(), z.string()),
});

/** What a worker answers. */
export const answer = z.object({
  status: z.enum(['trained', 'skipped', 'failed']),
  error: z
    .object({ name: z.string(), message: z.string(), code: z.string().optional(), stack: z.string().optional() })
    .optional(),
});
export type Answer = z.output<typeof answer>;

/** How far a worker is with a job. */
export const step = z.object({
  type: z.literal('step'),
  epoch: z.number(),
  epochs: z.number(),
  step: z.number(),
  steps: z.number(),
});

/** The job that some data from the queue stands for, if it writes inside `root` and nowhere else. */
export function admit(data: unknown, root: string): Job {
  const parsed = queuedJob.safeParse(data);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(
      `The job is not valid (${[...path, message].join(': ')}). Use one version of openbell on every machine.`,
    );
  }
  const { sweep, ...job } = parsed.data;
  const folder = resolve(sweep, job.name);
  if (!isInside(root, folder)) {
    throw new InputError(`${folder} lies outside ${root}. Give the sweep an --out inside the workers' --folder.`);
  }
  if (!existsSync(join(sweep, batchRecord('sweep')))) {
    throw new InputError(`${sweep} holds no sweep here. Mount the shared folder at the same path on every machine.`);
  }
  return { ...job, folder };
}

/** Links are followed, as far as the path exists. */
function isInside(root: string, path: string): boolean {
  const real = (place: string): string =>
    existsSync(place) ? realpathSync(place) : join(real(dirname(place)), relative(dirname(place), place));
  const way = relative(real(root), real(path));
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}
