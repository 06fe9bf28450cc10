import { type Library, libraryOf } from '@openbell/experiment';
import { app } from './app';

export { app };
export { LstmRgcn, type LstmRgcnOptions } from './model';
export { LstmRgcnNetwork } from './network';
export const { train, load, predict }: Library = libraryOf(app);
