import { COLOURS } from './charts';

export const STYLE = `
:root {
  --ink: ${COLOURS.ink}; --blue: ${COLOURS.blue}; --grey: ${COLOURS.grey}; --line: ${COLOURS.line};
  --muted: #5b6575; --gain: #0b7a55; --loss: #b93a32; color-scheme: light;
}
* { box-sizing: border-box; }
body {
  max-width: 1160px; margin: 0 auto; padding: 0 clamp(10px, 3vw, 32px) 48px; background: #f5f6f8; color: var(--ink);
  font: 15px/1.5 -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif; overflow-wrap: break-word;
}
header { margin: clamp(20px, 4vw, 44px) 0 20px; padding-left: clamp(12px, 2vw, 20px); border-left: 5px solid var(--grey); }
header.better { border-color: var(--gain); }
header.worse { border-color: var(--loss); }
h1 { margin: 0 0 12px; font-size: clamp(21px, 3vw, 31px); line-height: 1.25; letter-spacing: -0.015em; text-wrap: balance; }
h1 span { white-space: nowrap; }
h2 { margin: 0; font-size: 19px; }
dl { display: flex; flex-wrap: wrap; gap: 8px 28px; margin: 0; }
dt, small { display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
dd { margin: 0; }
.simulated { margin: 12px 0 0; color: #7a4a00; font-size: 14px; }
.simulated b { margin-right: 6px; padding: 2px 8px; border-radius: 4px; background: #fdeec9; }
nav { display: flex; flex-wrap: wrap; gap: 2px 18px; margin-bottom: 14px; font-size: 13px; }
a { color: var(--blue); text-decoration: none; }
a:hover { text-decoration: underline; }
section { margin-bottom: 16px; padding: clamp(14px, 2.4vw, 26px); border: 1px solid var(--line); border-radius: 10px; background: #fff; }
section > p { max-width: 92ch; margin: 4px 0 0; color: var(--muted); font-size: 14px; }
figure { min-width: 0; margin: 20px 0 0; break-inside: avoid; }
figcaption { margin-bottom: 4px; font-size: 14px; font-weight: 600; }
.panels { display: flex; flex-wrap: wrap; gap: 0 36px; }
.panels > * { flex: 1 1 400px; }
.chart { height: 260px; overflow: hidden; }
.chart.tall { height: clamp(290px, 42vw, 440px); }
.scroll {
  margin-top: 12px; overflow-x: auto;
  background: linear-gradient(to left, #fff 40%, transparent) right / 60px 100% no-repeat local,
    linear-gradient(to left, #0002, transparent) right / 14px 100% no-repeat;
}
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 10px; border-bottom: 1px solid var(--line); line-height: 1.35; text-align: right; }
th { color: var(--muted); font-size: 12px; font-weight: 600; vertical-align: bottom; }
td { white-space: nowrap; }
tbody tr:last-child td { border-bottom: 0; }
.name, .text { text-align: left; }
td.text { min-width: 150px; white-space: normal; overflow-wrap: anywhere; }
tr.main td { background: #2563c90f; font-weight: 600; }
tr.average td { color: var(--muted); }
tr.average .name { padding-left: 24px; }
.gain { color: var(--gain); }
.loss { color: var(--loss); }
.plot { width: 22%; min-width: 130px; padding-block: 0; }
.interval { position: relative; height: 48px; --mark: var(--grey); }
.main .interval { --mark: var(--blue); }
.interval > * { position: absolute; }
.interval u { inset-block: -2px; border-left: 1px dashed var(--grey); }
.interval i { top: 21px; height: 6px; border-radius: 3px; background: var(--mark); opacity: 0.4; }
.interval b { top: 19px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--mark); }
.confusion { height: 240px; table-layout: fixed; }
.confusion th, .confusion td { padding: 4px; border: 3px solid #fff; text-align: center; vertical-align: middle; }
.confusion th { height: 28px; }
.confusion td { background: rgb(37 99 201 / calc(0.04 + var(--weight) * 0.45)); font-size: 16px; font-weight: 600; }
.confusion small { color: inherit; }
.news { margin: 0; padding: 0; list-style: none; }
.news li { padding: 7px 0; border-top: 1px solid var(--line); font-size: 14px; overflow-wrap: anywhere; }
mark { border-radius: 3px; background: rgb(247 165 36 / calc(var(--weight) * 0.75)); color: inherit; }
.notes { margin: 14px 0 0; padding-left: 18px; color: var(--muted); font-size: 13px; }
@media (max-width: 640px) { .plot { display: none; } th, td { padding-inline: 7px; } }
@media print { body { background: none; } nav { display: none; } .scroll { overflow: visible; background: none; } }
`;
