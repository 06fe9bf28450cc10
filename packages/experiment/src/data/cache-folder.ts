import { resolve } from 'node:path';
import { cacheFolder } from '@openbell/backend';

/** Where tokens, word vectors and unpacked data are kept: `OPENBELL_DATA_CACHE`, or else openbell's cache folder. */
export const dataCacheFolder = (): string => resolve(process.env.OPENBELL_DATA_CACHE || cacheFolder());
