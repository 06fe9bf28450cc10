import { addDays, type Code, type Day, type Exchange, isTradingDay } from '@openbell/market';
import type { Dice } from './dice';
import { anyTone, CHINESE, companyName, ENGLISH, type Language, type Tone } from './language';
import type { SimulationOptions } from './options';

const FIRST_DAY = '2021-01-04';
/** The mean length of a quiet stretch, in sessions. */
const QUIET_SESSIONS = 15;

export interface Company {
  readonly code: Code;
  readonly name: string;
  readonly sector: number;
}

/** What lies behind the news and the prices. Night `t` is the one before session `t`. */
export interface World {
  readonly exchange: Exchange;
  readonly options: SimulationOptions;
  readonly language: Language;
  readonly days: readonly Day[];
  readonly companies: readonly Company[];
  /** `[night][sector]`: what happened. */
  readonly tones: readonly (readonly Tone[])[];
  /** `[stock][night]`: whether the stock is in a quiet stretch. */
  readonly quiet: readonly (readonly boolean[])[];
  /** `[stock][night]`: whether the stock has a headline that says what happened. */
  readonly told: readonly (readonly boolean[])[];
}

export function createWorld(exchange: Exchange, options: SimulationOptions, dice: Dice): World {
  const language = exchange.name === 'china' ? CHINESE : ENGLISH;
  const days = tradingDays(exchange, options.days);
  const companies = Array.from({ length: options.sectors * options.stocksPerSector }, (_, stock) => {
    const sector = Math.floor(stock / options.stocksPerSector);
    return { code: codeOf(exchange, stock), name: companyName(language, stock, sector), sector };
  });
  const tones = days.map(() => Array.from({ length: options.sectors }, () => anyTone(dice)));
  const quiet = companies.map(() => quietStretches(options, dice));
  const told = quiet.map((nights) => nights.map((silent, t) => dice.chance(options.coverage) && !silent && t > 0));
  return { exchange, options, language, days, companies, tones, quiet, told };
}

function tradingDays(exchange: Exchange, count: number): Day[] {
  const days: Day[] = [];
  for (let day = FIRST_DAY; days.length < count; day = addDays(day, 1)) {
    if (isTradingDay(exchange, day)) days.push(day);
  }
  return days;
}

/** A code in the exchange's own spelling. */
function codeOf({ name }: Exchange, stock: number): Code {
  if (name === 'china') return `${610_001 + stock}.SH`;
  if (name === 'tse') return `${1001 + stock}.T`;
  const letters = [676, 26, 1].map((place) => String.fromCharCode(65 + (Math.floor(stock / place) % 26)));
  return `ZZ${letters.join('')}`;
}

/** A two-state chain that spends the share `quiet` of its time in stretches. */
function quietStretches({ days, quiet }: SimulationOptions, dice: Dice): boolean[] {
  const leave = 1 / QUIET_SESSIONS;
  const enter = (leave * quiet) / (1 - quiet);
  let silent = dice.chance(quiet);
  return Array.from({ length: days }, () => (silent = dice.chance(silent ? 1 - leave : enter)));
}
