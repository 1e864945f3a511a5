export const STYLE = `
* { box-sizing: border-box; }
[hidden] { display: none; }
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; max-width: 1560px; margin: 0 auto; padding: 12px 16px 48px; overflow-wrap: anywhere; }
h1 { font-size: 22px; margin: 0; } h2 { font-size: 18px; margin: 1.6em 0 0.3em; } h3 { font-size: 15px; margin: 0.6em 0 0.2em; }
p { margin: 0.3em 0; } small, .quiet { color: #57606a; font-weight: normal; }
button, select { font: inherit; color: inherit; max-width: 100%; }
.definitions { position: absolute; width: 0; height: 0; }
.swatch { width: 13px; height: 13px; margin-right: 4px; vertical-align: -1px; }
.controls { display: flex; flex-wrap: wrap; gap: 6px 18px; align-items: center; margin: 10px 0; }
.controls label { max-width: 100%; } #finder { max-width: 14em; }
.pair { display: grid; gap: 8px 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); }
figure { margin: 0; } figcaption { font-weight: 600; }
.plot { display: block; width: 100%; border: 1px solid #d0d7de; border-radius: 6px; cursor: pointer; -webkit-tap-highlight-color: transparent; }
.point { stroke: white; stroke-width: 0.15; fill-opacity: 0.9; outline: none; }
.regions path { fill: none; stroke: #fbd0cc; stroke-linecap: round; } .halo { stroke-width: 28; } .link { stroke-width: 4; }
.plot text { font-size: 13px; font-weight: 600; stroke: white; stroke-width: 3; paint-order: stroke; }
.names, .pointer { pointer-events: none; } .names text { fill: #b3261e; text-anchor: middle; }
.pointer circle { fill: none; stroke: #1c2128; stroke-width: 2; } .pointer text { font-size: 16px; stroke-width: 5; }
.gaps { list-style: none; margin: 0; padding: 0; }
.gaps li { display: grid; grid-template-columns: 2em 1fr; padding: 6px 0; border-top: 1px solid #e6eaef; }
.gaps b { color: #b3261e; } .gaps p { color: #57606a; font-size: 14px; margin: 0; }
button[data-role] { background: none; border: 0; padding: 2px 10px 2px 0; cursor: pointer; text-decoration: underline dotted; }
.tag { font-size: 12.5px; border-radius: 10px; padding: 1px 8px; white-space: nowrap; background: #e6eaef; color: #1c2128; }
.missing { background: #b3261e; color: white; }
.wide { overflow-x: auto; } table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 3px 12px 3px 4px; border-bottom: 1px solid #e6eaef; text-align: left; } td { white-space: nowrap; } tbody th { font-weight: normal; }
.share { min-width: 6em; background: linear-gradient(to right, #d8ebfb var(--share), transparent 0); border-left: 6px solid white; }
#reader { background: white; overflow-y: auto; padding: 12px 16px; }
#reader h2 { margin: 0; } #reader > button { float: right; }
#reader.open > p, #reader:not(.open) > button { display: none; }
details { border-top: 1px solid #e6eaef; padding: 6px 0; } summary { cursor: pointer; }
pre { background: #f6f8fa; padding: 8px; border-radius: 6px; font-size: 12px; white-space: pre-wrap; }
@media (min-width: 1100px) {
  body { display: grid; grid-template-columns: minmax(0, 1fr) 340px; gap: 20px; align-items: start; }
  #reader { position: sticky; top: 12px; max-height: calc(100vh - 24px); border: 1px solid #d0d7de; border-radius: 6px; }
}
@media (max-width: 1099.9px) {
  html { scroll-padding-bottom: 50vh; } body { padding-bottom: 45vh; }
  #reader { position: fixed; inset: auto 0 0; max-height: 42vh; box-shadow: 0 -2px 12px #0004; }
  #reader:not(.open) { display: none; }
}
@media (max-width: 500px) { .names text { font-size: 16px; } .pointer text { font-size: 20px; } }
`;
