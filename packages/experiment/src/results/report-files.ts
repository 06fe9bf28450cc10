import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@openbell/market';
import { renderReport, type ReportData } from '@openbell/report';
import { writeWhole } from '../folder/atomic';
import { damaged, FILES, finishedFile } from './files';
import type { RunFacts } from './rows';
import type { Metrics } from './types';

const VERSION = 1;

/** report.json: all that the page shows, and for a single run what it takes to evaluate it again. */
interface Stored {
  readonly report: ReportData;
  readonly run?: RunFacts;
}

export function writeStored(folder: string, stored: Stored): Promise<void> {
  return writeWhole(join(folder, FILES.stored), `${JSON.stringify({ version: VERSION, ...stored })}\n`);
}

async function readJson<T>(folder: string, name: string): Promise<T> {
  const path = finishedFile(folder, name);
  const text = await readFile(path, 'utf8');
  try {
    return JSON.parse(text, (_, value) => value ?? NaN);
  } catch {
    throw damaged(path);
  }
}

async function readStored(folder: string): Promise<Stored> {
  const stored = await readJson<Stored & { version: number }>(folder, FILES.stored);
  const path = join(folder, FILES.stored);
  if (stored.version > VERSION) {
    throw new InputError(
      `${path} has format ${stored.version}, and this openbell reads format ${VERSION}. Update openbell.`,
    );
  }
  if (!stored.report?.models) throw damaged(path);
  return stored;
}

/** A finished run, without its predictions. */
export interface StoredRun {
  readonly folder: string;
  readonly facts: RunFacts;
  readonly metrics: Metrics;
  readonly report: ReportData;
}

export async function readRun(folder: string): Promise<StoredRun> {
  const { run, report } = await readStored(folder);
  if (!run) throw new InputError(`${folder} holds a comparison or a sweep. Give the folder of one run.`);
  return { folder, facts: run, report, metrics: await readJson<Metrics>(folder, FILES.metrics) };
}

export async function writeReport(folder: string, report: ReportData): Promise<string> {
  const path = resolve(folder, FILES.report);
  await writeWhole(path, renderReport(report));
  return path;
}

/** Writes the report of a run, a comparison or a sweep again from its folder alone, and gives its path. */
export async function rewriteReport(folder: string): Promise<string> {
  return writeReport(folder, (await readStored(folder)).report);
}
