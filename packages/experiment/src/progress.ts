import type { MarketAccount } from '@openbell/market';
import type { EpochRecord } from '@openbell/samples';
import type { SplitSummary } from './check/splits';

/** What long work tells its caller. It is plain data, so it can cross between processes. */
export type Progress =
  | { readonly type: 'stage' | 'warning'; readonly text: string }
  | { readonly type: 'work'; readonly text: string; readonly share: number }
  | { readonly type: 'folder'; readonly folder: string }
  | { readonly type: 'backend'; readonly description: string }
  | { readonly type: 'read'; readonly account: MarketAccount }
  | { readonly type: 'samples'; readonly splits: readonly SplitSummary[] }
  | {
      readonly type: 'step';
      readonly epoch: number;
      readonly epochs: number;
      readonly step: number;
      readonly steps: number;
    }
  | { readonly type: 'epoch'; readonly record: EpochRecord };

/** How a caller follows long work, and stops it. */
export interface Watch {
  readonly onProgress?: (progress: Progress) => void;
  /** Once it aborts, training saves a checkpoint and throws the signal's reason. */
  readonly signal?: AbortSignal;
}
