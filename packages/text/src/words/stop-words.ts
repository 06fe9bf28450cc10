// The usual lists drop up, down, not, over, under, more, 不 and 多, which are what a financial headline is about.
// These hold only words that carry no direction, degree, doubt or denial.

const ENGLISH = `a about also am an and are as at be been being by d did do does for from had has have he her here him
  his how i in into is it its itself ll m me my of on or our re s said says she so such t that the their them then
  there these they this those to ve was we were what when where which who whom whose why with you your`;

const CHINESE = `的 地 得 了 着 和 与 及 跟 或 或者 以及 并 并且 而 而且 等 等等 是 在 于 对 对于 关于 为 为了 以 把 从 向 由 之
  其 其中 该 此 这 那 这个 那个 这些 那些 这样 各 每 某 个 我 你 他 她 它 们 我们 你们 他们 它们 也 就 都 又 所 即 吗 呢 吧 啊 嘛`;

export const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${CHINESE}`.split(/\s+/));
