import { type Library, libraryOf } from '@openbell/experiment';
import { app } from './app';

export { app };
export { Han, type HanOptions } from './model';
export { HanNetwork } from './network';
export const { train, load, predict }: Library = libraryOf(app);
