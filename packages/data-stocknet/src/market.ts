import type { Market } from '@openbell/market';
import { newYork } from './exchange';

export const us: Market = { exchange: newYork };
