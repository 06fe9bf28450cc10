import type { Market } from '@openbell/market';
import { tokyo } from './exchange';

export const tse: Market = { exchange: tokyo };
