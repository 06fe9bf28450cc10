import type { NewsFormat } from '@openbell/market';

const PREFIXES = [
  '(?:UPDATE|WRAPUP|CORRECTED|REFILE|RPT|REPEAT)(?: ?\\d+| ?\\([A-Z ]+\\))?',
  'BRIEF|TEXT|TABLE|MOVES|URGENT|EXCLUSIVE|ANALYSIS|INTERVIEW|INSIGHT|FEATURE|FACTBOX|TIMELINE|PREVIEW|COLUMN',
  'BUZZ|MEDIA|DEALTALK|NEWSMAKER|HIGHLIGHTS|SPECIAL REPORT|BREAKINGVIEWS|OFFICIAL|RLPC|IFR',
];

/** What Reuters puts before a headline, one or several, in English and in Japanese. */
export const HEADLINE_PREFIXES = new RegExp(`^(?:(?:${PREFIXES.join('|')}|訂正|再送) ?[-:－] ?)+(?=\\S)`);

const required = ['time', 'headline'];
const reuters = { zone: 'UTC', language: 'en', subject: 'tags', midnightIsDate: false } as const;

export const newsFormats: readonly NewsFormat[] = [
  {
    ...reuters,
    // One row for each event, dated by the event and never by STORY_DATE_TIME.
    name: 'Reuters archive',
    columns: {
      time: 'DATE',
      clock: 'TIME',
      story: 'UNIQUE_STORY_INDEX',
      status: 'EVENT_TYPE',
      headline: 'HEADLINE_ALERT_TEXT',
      body: 'ACCUMULATED_STORY_TEXT',
      addition: 'TAKE_TEXT',
      codes: 'RELATED_RICS',
      product: 'PRODUCTS',
      language: 'LANGUAGE',
    },
    required: [...required, 'clock'],
    signature: ['UNIQUE_STORY_INDEX', 'EVENT_TYPE'],
    deletion: /^DELETE$/i,
    appending: /APPEND$/i,
    test: /\bTEST\b/,
  },
  {
    ...reuters,
    name: 'Reuters daily',
    columns: {
      time: 'Take_Date_Time',
      story: 'Unique_Story_Index',
      headline: 'Headline',
      body: 'Story_Body',
      codes: 'Related_RICs',
      product: 'Products',
      language: 'Language',
    },
    required,
    signature: ['Take_Date_Time', 'Related_RICs'],
    dateOrder: 'MDY',
    test: /\bTEST\b/,
  },
  {
    ...reuters,
    name: 'Machine Readable News',
    columns: {
      time: 'versionCreated',
      story: 'altId',
      status: 'pubStatus',
      headline: 'headline',
      body: 'body',
      codes: 'subjects',
      language: 'language',
    },
    required: ['time'],
    signature: ['altId', 'versionCreated'],
    deletion: /cancell?ed|withheld/i,
    // Only the subjects that start `R:` are RICs.
    strip: { codes: /\bR:|\b(?!R:)\w+:[^\s,;|]*/g },
  },
  {
    // It has no RICs but those in the text. A storyId ends in the number of its version.
    name: 'Eikon headlines',
    columns: { time: 'versionCreated', story: 'storyId', headline: ['text', 'headline'], codes: ['RIC', 'codes'] },
    required,
    signature: ['versionCreated', 'storyId'],
    zone: 'UTC',
    midnightIsDate: false,
    strip: { story: /(?<=:n\w+):\d+$/ },
  },
];
