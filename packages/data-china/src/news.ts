import { NEWS_COLUMNS, type NewsFormat } from '@openbell/market';

const zone = 'Asia/Shanghai';
const required = ['time', 'headline'];
/** East Money marks the query word in its results. */
const HIGHLIGHT = /<\/?em>/g;

export const CODE_NAMES = ['股票代码', '证券代码', '成分券代码', '品种代码', '代码'];
export const NAME_NAMES = ['股票名称', '股票简称', '证券简称', '证券名称', '成分券名称', '品种名称', '名称', '简称'];

const scraped = {
  time: ['发布时间', '发表时间', '新闻时间', '日期时间', '时间', '发布日期', '日期', ...NEWS_COLUMNS.time],
  codes: [...CODE_NAMES, '相关股票', ...NEWS_COLUMNS.codes, ...NAME_NAMES],
  name: NAME_NAMES,
  headline: ['新闻标题', '标题', '新闻内容', '内容', '正文'],
  body: ['新闻内容', '正文', '内容', '摘要'],
};

export const newsFormats: readonly NewsFormat[] = [
  {
    name: 'Tushare news',
    columns: { ...NEWS_COLUMNS, time: 'datetime', headline: ['title', 'content'], body: 'content' },
    required,
    signature: ['datetime', 'content'],
    assumedZone: zone,
  },
  {
    name: 'Tushare major_news',
    columns: { ...NEWS_COLUMNS, time: 'pub_time' },
    required,
    signature: ['pub_time', 'title'],
    assumedZone: zone,
  },
  {
    name: 'AkShare stock_news_em',
    columns: { time: '发布时间', codes: '关键词', headline: '新闻标题', body: '新闻内容' },
    required,
    signature: ['关键词', '新闻标题'],
    zone,
    subject: 'query',
    strip: { headline: HIGHLIGHT, body: HIGHLIGHT },
  },
  {
    // Its other columns hold outcomes, and are never read.
    name: 'Astock',
    columns: { time: 'DATE', codes: 'CODE', name: 'NAME', headline: 'TITLE', body: 'DESCRIPTION' },
    required,
    signature: ['CODE', 'DESCRIPTION', 'text_a'],
    assumedZone: zone,
  },
  {
    name: 'CSMD',
    columns: { time: 'created_at', codes: 'ticker', name: 'code_name', headline: 'text' },
    required,
    signature: ['code_name', 'ticker', 'created_at'],
    assumedZone: zone,
  },
  {
    // The text is a list of characters, in a folder named for the company.
    name: 'CMIN',
    columns: { time: 'created_at', headline: 'text' },
    required,
    signature: ['text', 'created_at'],
    exact: true,
    subject: 'folder',
    strip: { headline: /(?<=^\S|\s\S) (?=\S(\s|$))/g },
  },
  {
    name: 'scraped news with date and time apart',
    columns: { ...scraped, time: ['发布日期', '日期'], clock: ['发布时间', '时间'] },
    required: [...required, 'clock'],
  },
  { name: 'scraped news', columns: scraped, required },
];
