import { scaleLinear } from 'd3-scale';
import type { Rate } from '../interval.ts';
import { type Html, html } from './html.ts';

/** Okabe and Ito's colours, which stay distinct under colour blindness. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#555555'];
export const colourOf = (index: number): string => COLOURS[index % COLOURS.length] as string;

const WIDTH = 520;
const round = (value: number): string => value.toFixed(1);

export interface Bar {
  readonly label: string;
  readonly colour: string;
  readonly rate: Rate;
}

/** Percentages, each with its interval as a whisker. */
export function barChart(title: string, bars: readonly Bar[]): Html {
  const [left, rowHeight] = [130, 26];
  const x = scaleLinear([0, 100], [left, WIDTH - 50]);
  const height = bars.length * rowHeight;
  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${height + 22}" role="img" aria-label="${title}">
${x.ticks(5).map((tick) => html`<path class="grid" d="M${x(tick)} 0V${height}"/><text x="${x(tick)}" y="${height + 16}" text-anchor="middle">${tick}</text>`)}
${bars.map(({ label, colour, rate }, index) => {
  const y = index * rowHeight + rowHeight / 2;
  return html`<text x="${left - 8}" y="${y + 4}" text-anchor="end">${label}</text>
<rect x="${left}" y="${y - 9}" width="${round(x(rate.percent) - left)}" height="18" fill="${colour}"/>
<path class="whisker" d="M${round(x(rate.low))} ${y - 4}v8m0-4H${round(x(rate.high))}m0-4v8"/>
<text x="${WIDTH}" y="${y + 4}" text-anchor="end">${round(rate.percent)}</text>`;
})}
</svg></figure>`;
}

export interface Line {
  readonly colour: string;
  readonly dashed?: boolean;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export function lineChart(
  title: string,
  xLabel: string,
  lines: readonly Line[],
  level?: { value: number; label: string },
): Html {
  const [left, top, bottom] = [60, 10, 230];
  const most = (axis: 0 | 1): number =>
    lines.reduce((largest, { points }) => points.reduce((value, point) => Math.max(value, point[axis]), largest), 1);
  const x = scaleLinear([0, most(0)], [left, WIDTH - 24]).nice();
  const y = scaleLinear([0, Math.max(most(1), level?.value ?? 0)], [bottom, top]).nice();
  const label = (tick: number): string => tick.toLocaleString('en');
  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${bottom + 40}" role="img" aria-label="${title}">
${y.ticks(5).map((tick) => html`<path class="grid" d="M${left} ${round(y(tick))}H${WIDTH - 24}"/><text x="${left - 6}" y="${round(y(tick) + 4)}" text-anchor="end">${label(tick)}</text>`)}
${x.ticks(5).map((tick) => html`<text x="${round(x(tick))}" y="${bottom + 16}" text-anchor="middle">${label(tick)}</text>`)}
<text x="${(WIDTH + left) / 2}" y="${bottom + 36}" text-anchor="middle">${xLabel}</text>
${level && html`<path class="level" d="M${left} ${round(y(level.value))}H${WIDTH - 24}"/><text x="${WIDTH - 24}" y="${round(y(level.value) - 5)}" text-anchor="end">${level.label}</text>`}
${lines.map(({ colour, dashed, points }) => html`<polyline fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashed ? '6 4' : 'none'}" points="${points.map((point) => `${round(x(point[0]))},${round(y(point[1]))}`).join(' ')}"/>`)}
</svg></figure>`;
}
