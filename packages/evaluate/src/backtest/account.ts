import type { Day } from '@openbell/market';
import { rebalance } from './rebalance';
import { canBuy, canSell, type Stock } from './stock';
import type { Holding, Incident, Trade } from './types';

export interface Rules {
  /** `Infinity` holds every candidate. */
  readonly top: number;
  readonly cost: number;
  readonly haircut: number;
  /** Whether to keep each holding and trade, which a benchmark of thousands of stocks does not. */
  readonly record?: boolean;
}

interface Position {
  value: number;
  /** The price at which `value` was last worked out. */
  price: number;
}

/** A share of the portfolio below which a trade is only rounding. */
const DUST = 1e-12;

/** Cash and positions, carried from open to open. It starts with 1 in cash. */
export class Account {
  readonly holdings: Holding[] = [];
  readonly trades: Trade[] = [];
  readonly incidents: Incident[] = [];
  readonly blocked = { buys: 0, sells: 0 };
  /** The value bought and sold so far. */
  traded = 0;
  private cash = 1;
  private readonly positions = new Map<Stock, Position>();

  constructor(
    private readonly days: readonly Day[],
    private readonly rules: Rules,
  ) {}

  get equity(): number {
    let total = this.cash;
    for (const { value } of this.positions.values()) total += value;
    return total;
  }

  /** Trades at the open of day `t`, into the best of `ranked` that can be held. */
  trade(t: number, ranked: readonly Stock[]): void {
    const chosen = this.choose(t, ranked);
    const stocks = [...chosen, ...[...this.positions.keys()].filter((stock) => !chosen.has(stock))];
    const legs = stocks.map((stock) => {
      const value = this.positions.get(stock)?.value ?? 0;
      const floor = canSell(stock, t) ? 0 : value;
      if (chosen.has(stock)) return { value, floor, cap: canBuy(stock, t) ? Infinity : value };
      if (floor > 0) this.blocked.sells++;
      return { value, floor, cap: floor };
    });

    const before = this.equity;
    rebalance(legs, before, this.rules.cost).forEach((target, i) => {
      const change = target - legs[i].value;
      const isWorthTrading = Math.abs(change) > DUST * before || (target === 0 && change < 0);
      if (!isWorthTrading) return;
      const price = stocks[i].series.open[t];
      this.settle(t, stocks[i], change > 0 ? 'buy' : 'sell', price, Math.abs(change));
      if (target > 0) this.positions.set(stocks[i], { value: target, price });
      else this.positions.delete(stocks[i]);
    });
    if (this.rules.record) this.recordHoldings(t);
  }

  /** Values every position at the open of day `t`, which follows the day of the last trades. */
  advance(t: number): void {
    for (const [stock, position] of this.positions) {
      const { open, close, jump } = stock.series;
      if (jump[t]) {
        this.incidents.push({ day: this.days[t], code: stock.code, kind: 'split' });
        position.price = open[t] || close[t];
        continue;
      }
      // A stock that does not open keeps its last price, and takes the whole gap when it opens again.
      const price = open[t] || close[t - 1] || position.price;
      position.value *= price / position.price;
      position.price = price;
      if (t >= stock.delisted) this.delist(t, stock, position);
    }
  }

  private choose(t: number, ranked: readonly Stock[]): Set<Stock> {
    const chosen = new Set<Stock>();
    for (const stock of ranked) {
      if (chosen.size === this.rules.top) break;
      if (canBuy(stock, t) || this.positions.has(stock)) chosen.add(stock);
      else this.blocked.buys++;
    }
    return chosen;
  }

  private delist(t: number, stock: Stock, { price, value }: Position): void {
    const left = 1 - this.rules.haircut;
    this.incidents.push({ day: this.days[t], code: stock.code, kind: 'delisting' });
    this.settle(t, stock, 'delisted', price * left, value * left);
    this.positions.delete(stock);
  }

  private settle(t: number, { code }: Stock, side: Trade['side'], price: number, value: number): void {
    const isTrade = side !== 'delisted';
    const cost = isTrade ? this.rules.cost * value : 0;
    this.cash += (side === 'buy' ? -value : value) - cost;
    if (isTrade) this.traded += value;
    if (this.rules.record) this.trades.push({ day: this.days[t], code, side, price, value, cost });
  }

  private recordHoldings(t: number): void {
    const { equity } = this;
    for (const [{ code }, { value }] of this.positions) {
      this.holdings.push({ day: this.days[t], code, value, weight: value / equity });
    }
  }
}
