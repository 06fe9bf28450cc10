import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@openbell/experiment';
import type * as BullMq from 'bullmq';
import type { Redis as Client } from 'ioredis';

const ANSWER_MS = 5000;
const RECONNECT_MS = 500;
/** How long tidying up may wait for a server that is away. */
const PARTING_MS = 2000;

export interface QueueWatch {
  readonly signal?: AbortSignal;
  /** Hears what a person should know of the server and the workers. */
  readonly onNotice?: (text: string) => void;
}

/** An open connection. Once open it is made again whenever it drops, and commands wait for that. */
export interface Redis {
  readonly bullmq: typeof BullMq;
  readonly connection: Client;
  /** Host and port, for messages. */
  readonly address: string;
}

/** Each app has its own queue, since a worker can train only its own app's models. */
export const queueName = (app: { readonly name: string }): string => `openbell-${app.name}`;

/** Does `work` with a connection, or refuses within seconds. No message holds the URL, which may hold a password. */
export async function withRedis<T>(
  url: string,
  { onNotice }: QueueWatch,
  work: (redis: Redis) => Promise<T>,
): Promise<T> {
  const { address, ...server } = parseUrl(url);
  const [bullmq, { Redis: Client }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((cause: Error) => {
    throw new InputError(
      `--redis needs two optional packages, which did not load (${cause.message}). Run: npm install bullmq ioredis`,
    );
  });
  const connection = new Client({
    ...server,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 100,
  });
  connection.on('error', () => undefined);
  try {
    await once(connection, 'ready', { signal: AbortSignal.timeout(ANSWER_MS) }).catch(
      (error: NodeJS.ErrnoException) => {
        const cause = error.name === 'AbortError' ? `no answer in ${ANSWER_MS / 1000} s` : error.message || error.code;
        throw new InputError(
          `Redis at ${address} cannot be reached (${cause}). Start it, or check --redis and the password.`,
        );
      },
    );
    announceOutages(connection, address, onNotice);
    return await work({ bullmq, connection, address });
  } finally {
    connection.removeAllListeners('reconnecting').disconnect();
  }
}

/** Waits for work on the server, but not past an abort, since a command waits for as long as the server is away. */
export async function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  const done = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    if (signal?.aborted) reject(signal.reason);
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
  });
  return Promise.race([work, aborted]).finally(() => done.abort());
}

/** Tidies up if the server allows it soon. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => undefined), setTimeout(PARTING_MS, undefined, { ref: false })]);
}

function announceOutages(connection: Client, address: string, onNotice: QueueWatch['onNotice']): void {
  connection.once('reconnecting', () => {
    onNotice?.(`Lost Redis at ${address}. Waiting for it to come back.`);
    connection.once('ready', () => {
      onNotice?.(`Redis at ${address} is back.`);
      announceOutages(connection, address, onNotice);
    });
  });
}

function parseUrl(text: string): {
  address: string;
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  tls?: object;
} {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname + search + hash)) throw new URIError();
    return {
      address: `${hostname}:${port || 6379}`,
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.REDISCLI_AUTH,
      tls: protocol === 'rediss:' ? {} : undefined,
    };
  } catch {
    throw new InputError(
      '--redis: write it as redis://[user:password@]host[:port][/database], or rediss:// for TLS. ' +
        'Percent-encode signs such as / ? # % in the password, or give it in REDISCLI_AUTH.',
    );
  }
}
