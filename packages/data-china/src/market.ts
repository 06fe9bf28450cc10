import type { Market } from '@openbell/market';
import { aShares } from './exchange';

export const china: Market = { exchange: aShares };
