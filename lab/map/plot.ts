import { type Html, html } from '../report/html.ts';
import type { Region } from './coverage.ts';
import type { Place } from './layout.ts';
import type { RoleMap, SpaceName } from './map.ts';
import { labelOf, SPACE_TITLES } from './marks.ts';

const SIZE = 500;
const SUBTITLES: Readonly<Record<SpaceName, string>> = {
  semantics: 'what the talents say',
  interest: 'what their code does',
};

/** One space as a scatter plot, over the regions of each coverage. */
export function plot(map: RoleMap, space: SpaceName): Html {
  const { places } = map.pictures[space];
  const placed = [...places.keys()].filter((role) => places[role]);
  const poolRadius = Math.max(2.2, Math.min(6, 90 / Math.sqrt(placed.length)));
  const at = (role: number): string => (places[role] as Place).map((value) => (value * SIZE).toFixed(1)).join(' ');

  // An outline around a region would also take in whatever the picture happens to put between its roles.
  const shade = ({ gaps, links }: Region): Html =>
    html`<path class="halo" d="${gaps.map(({ role }) => `M${at(role)}h0`)}"/><path class="link" d="${links.map(([one, other]) => `M${at(one)}L${at(other)}`)}"/>`;
  const name = ({ gaps: [first] }: Region, index: number): Html =>
    html`<text transform="translate(${at(first?.role as number)})" x="13" y="-10">${index + 1}</text>`;
  const layer = (kind: string, draw: (region: Region, index: number) => Html): Html[] =>
    map.coverage.map(
      ({ regions }, basis) =>
        html`<g class="${kind}" data-basis="${basis}" aria-hidden="true" ${basis > 0 && 'hidden'}>${regions[space].map(draw)}</g>`,
    );
  const points = map.roles.map(({ name, source }, role) => {
    if (!places[role]) return undefined;
    const radius = map.sources[source]?.isSuite ? Math.max(5, poolRadius) : poolRadius;
    return html`<use href="#mark-${source}" class="point" data-role="${role}" data-source="${source}" transform="translate(${at(role)}) scale(${radius.toFixed(1)})" role="button" tabindex="${role === placed[0] ? 0 : -1}" aria-label="${name}, ${labelOf(map, source)}"/>`;
  });
  const left = map.roles.length - placed.length;
  return html`<figure><figcaption>${SPACE_TITLES[space]} <small>${SUBTITLES[space]}${left > 0 && `; roles left out for having none: ${left}`}</small></figcaption>
<svg class="plot" id="${space}" viewBox="0 0 ${SIZE} ${SIZE}" role="group" aria-label="${SPACE_TITLES[space]}. Arrow keys move between roles.">
${layer('regions', shade)}${points}${layer('names', name)}
<g class="pointer" aria-hidden="true" hidden><circle r="11"/><text y="28"></text></g></svg></figure>`;
}
