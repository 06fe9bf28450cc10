import type { Dice } from './dice';
import { MAX_STOCKS } from './options';

/** Bad, neither or good: of news, and of a move. */
export type Tone = -1 | 0 | 1;

/** The invented names and the phrases of one language. Lists by tone go bad, neither, good. */
export interface Language {
  /** Twenty of them, so that three give `MAX_STOCKS` names. */
  readonly syllables: readonly string[];
  readonly industries: readonly string[];
  readonly events: readonly (readonly string[])[];
  readonly reasons: readonly (readonly string[])[];
  readonly hearsay: readonly string[];
  readonly chatter: readonly string[];
  readonly space: string;
  readonly comma: string;
}

export const ENGLISH: Language = {
  syllables: 'zan vel quo rix mor lun tav bex dor fen gal hul jor kiv nym pel ruz sov wex yal'.split(' '),
  industries: ['Motors', 'Steel', 'Pharma', 'Foods', 'Shipping', 'Electric', 'Bank', 'Chemical'],
  events: [
    ['cuts forecast', 'posts loss', 'misses estimates', 'warns of slump', 'scraps dividend'],
    ['holds meeting', 'keeps outlook', 'files notice', 'confirms schedule', 'repeats guidance'],
    ['lifts target', 'posts record', 'beats consensus', 'wins contract', 'boosts payout'],
  ],
  reasons: [
    ['as weak sales bite', 'as costs mount', 'as recall widens', 'as exports tumble'],
    ['in routine update', 'with plans unchanged', 'as business stays steady', 'in regular briefing'],
    ['as strong demand grows', 'as orders surge', 'as margins improve', 'as profit jumps'],
  ],
  hearsay: ['Unconfirmed rumour:', 'Anonymous forum gossip:', 'Unverified blog claim:'],
  chatter: ['sponsors town festival', 'repaints office lobby', 'redesigns canteen menu', 'hosts school visit'],
  space: ' ',
  comma: ' ',
};

export const CHINESE: Language = {
  syllables: [...'岚澄翎珩翊骐昶霁璟沣砚垣杉汐燊珞漪筠芮棠'],
  industries: ['汽车', '钢铁', '医药', '食品', '航运', '电气', '银行', '化工'],
  events: [
    ['下调预期', '出现亏损', '遭到处罚', '业绩下滑', '取消分红'],
    ['召开会议', '维持展望', '提交材料', '确认日程', '重申指引'],
    ['上调目标', '再创新高', '中标项目', '扭转局面', '提高派息'],
  ],
  reasons: [
    ['销售疲软', '成本高企', '召回扩大', '出口萎缩'],
    ['例行披露', '计划不变', '经营平稳', '照常运作'],
    ['需求旺盛', '订单激增', '毛利改善', '利润大涨'],
  ],
  hearsay: ['网传未经证实：', '论坛匿名传闻：', '小道消息流传：'],
  chatter: ['赞助社区活动', '翻新办公大楼', '更换食堂菜单', '接待学生参观'],
  space: '',
  comma: '，',
};

/** An invented name, different for each stock. */
export function companyName({ syllables, industries, space }: Language, stock: number, sector: number): string {
  const shuffled = ((stock + 1) * 2731) % MAX_STOCKS;
  const word = [1, 20, 400].map((place) => syllables[Math.floor(shuffled / place) % 20]).join('');
  return word[0].toUpperCase() + word.slice(1) + space + industries[sector % industries.length];
}

export function headline({ events, reasons, space, comma }: Language, name: string, tone: Tone, dice: Dice): string {
  return name + space + dice.pick(events[tone + 1]) + comma + dice.pick(reasons[tone + 1]);
}

/** Mostly hearsay, in the words of real news but of any tone; else chatter that says nothing. */
export function rumour(language: Language, name: string, dice: Dice): string {
  const { hearsay, chatter, space } = language;
  if (dice.chance(0.25)) return name + space + dice.pick(chatter);
  return dice.pick(hearsay) + space + headline(language, name, anyTone(dice), dice);
}

export function anyTone(dice: Dice): Tone {
  return (dice.below(3) - 1) as Tone;
}
