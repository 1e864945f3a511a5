// The map in words and numbers.
import { type Html, html } from '../report/html.ts';
import type { Region } from './coverage.ts';
import { type Coverage, type RoleMap, SPACES, type SpaceName, tally } from './map.ts';
import { labelOf, SPACE_TITLES, swatch, tagList } from './marks.ts';
import type { MapRole } from './roles.ts';

export function basisOf(map: RoleMap, { source }: Coverage): string {
  return source === undefined ? 'the whole pool' : `${labelOf(map, source)} alone`;
}

function roleButton({ roles }: RoleMap, role: number): Html {
  const { name, source } = roles[role] as MapRole;
  return html`<button type="button" data-role="${role}">${swatch(source)}${name}</button>`;
}

function regionList(map: RoleMap, { regions, missingTags }: Coverage, space: SpaceName): Html {
  const item = ({ gaps, lacks }: Region, index: number): Html => {
    const nearest = [...new Set(gaps.flatMap((gap) => gap.nearest ?? []))];
    return html`<li><b>${index + 1}</b><div>${gaps.map(({ role }) => roleButton(map, role))}
${nearest.length > 0 && html`<p>Nearest in the pool: ${nearest.map((role) => roleButton(map, role))}</p>`}
${lacks.length > 0 && html`<p>Lacking there: ${tagList(lacks, missingTags)}</p>`}</div></li>`;
  };
  const nothing =
    map.pictures[space].judged.length > 0 ? 'Every suite role is covered.' : 'Too few suite roles to tell.';
  return html`<div><h3>${SPACE_TITLES[space]}</h3>${regions[space].length > 0 ? html`<ul class="gaps">${regions[space].map(item)}</ul>` : html`<p>${nothing}</p>`}</div>`;
}

export function regionsSection(map: RoleMap): Html[] {
  return map.coverage.map(
    (coverage, basis) => html`<section data-basis="${basis}" ${basis > 0 && 'hidden'}>
<h2>Not covered by ${basisOf(map, coverage)}</h2>
<p>A suite role is covered if a pool role is as near to it as ${map.neighbours === 1 ? 'its nearest suite role' : `one of its ${map.neighbours} nearest suite roles`}. In Interest, the pool must also have each of its tags somewhere. This is measured before t-SNE, so it may differ from what the picture suggests.</p>
${coverage.missingTags.length > 0 && html`<p>Tags that the suites have, and no role of ${basisOf(map, coverage)}: ${tagList(coverage.missingTags, coverage.missingTags)}</p>`}
<div class="pair">${SPACES.map((space) => regionList(map, coverage, space))}</div></section>`,
  );
}

export function coverageSection(map: RoleMap): Html {
  const suites = [...map.sources.keys()].filter((source) => map.sources[source]?.isSuite);
  const columns = SPACES.flatMap((space) => suites.map((suite) => ({ space, suite })));
  const cells = (coverage: Coverage): Html[] =>
    columns.map(({ space, suite }) => {
      const { covered, of } = tally(map, coverage, space, suite);
      return html`<td>${of === 0 ? '–' : `${covered} of ${of}`}</td>`;
    });
  return html`<h2>Suite roles covered</h2><p>A larger source covers more, so compare sources of like size.</p>
<div class="wide" tabindex="0" role="group" aria-label="Suite roles covered"><table><thead><tr><th>By</th>${columns.map(({ space, suite }) => html`<th>${SPACE_TITLES[space]}, ${labelOf(map, suite)}</th>`)}</tr></thead>
<tbody>${map.coverage.map((coverage) => html`<tr><th>${basisOf(map, coverage)}</th>${cells(coverage)}</tr>`)}</tbody></table></div>`;
}

export function tagsSection(map: RoleMap): Html {
  const bySource = map.sources.map((_, index) => map.roles.filter(({ source, tags }) => source === index && tags));
  const cell = (tag: string, roles: readonly MapRole[]): Html => {
    const count = roles.filter(({ tags }) => tags?.includes(tag)).length;
    const share = ((100 * count) / Math.max(1, roles.length)).toFixed(0);
    return html`<td class="share" style="--share:${share}%">${roles.length === 0 ? '–' : count}</td>`;
  };
  return html`<h2>Roles with each Tag of Interest</h2>
<div class="wide" tabindex="0" role="group" aria-label="Roles with each tag"><table><thead><tr><th>Tag</th>${map.sources.map((_, source) => html`<th>${swatch(source)}${labelOf(map, source)}</th>`)}</tr></thead>
<tbody>${map.tags.map((tag) => html`<tr><th>${tagList([tag], map.coverage[0].missingTags)}</th>${bySource.map((roles) => cell(tag, roles))}</tr>`)}</tbody></table></div>`;
}
