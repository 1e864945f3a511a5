import { createHash } from 'node:crypto';
import { Html, html } from '../report/html.ts';
import { type RoleMap, SPACES } from './map.ts';
import { labelOf, markDefinitions, swatch, tagList } from './marks.ts';
import { plot } from './plot.ts';
import type { MapRole } from './roles.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';
import { basisOf, coverageSection, regionsSection, tagsSection } from './tables.ts';

export const MAP_TITLE = 'Delta-Engine role map';

function controls(map: RoleMap): Html {
  const bySource = map.sources.map((_, index) => [...map.roles.entries()].filter(([, { source }]) => source === index));
  const toggles = bySource.map(
    ({ length }, source) =>
      html`<label><input type="checkbox" data-source="${source}" autocomplete="off" checked> ${swatch(source)}${labelOf(map, source)} <small>${length}</small></label>`,
  );
  const groups = bySource.map(
    (roles, source) =>
      html`<optgroup label="${labelOf(map, source)}">${roles.map(([role, { name }]) => html`<option value="${role}">${name}</option>`)}</optgroup>`,
  );
  const bases = map.coverage.map(
    (coverage, basis) => html`<option value="${basis}">${basisOf(map, coverage)}</option>`,
  );
  return html`<div class="controls" role="group" aria-label="Sources">${toggles}</div>
<div class="controls"><label>Red: not covered by <select id="basis" autocomplete="off">${bases}</select></label>
<label>Find <select id="finder" autocomplete="off"><option value="">a role</option>${groups}</select></label></div>`;
}

function card(map: RoleMap, { id, name, source, prototype, tags = [], talents }: MapRole, role: number): Html {
  const steps = talents.map(({ description, wish, reference }) =>
    reference === undefined
      ? html`<p>${wish}</p>`
      : html`<details><summary>${description}</summary><p class="quiet">${wish}</p><pre>${reference}</pre></details>`,
  );
  return html`<template id="role-${role}" data-name="${name}"><h2>${name}</h2>
<p class="quiet">${swatch(source)}${labelOf(map, source)} · ${id}${prototype && ` · from ${prototype}`}</p>
<p>${tagList(tags, map.coverage[0].missingTags)}</p>${steps}</template>`;
}

/** One interactive page that loads nothing. */
export function mapPage(map: RoleMap): string {
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');
  const hasSuites = map.sources.some(({ isSuite }) => isSuite);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${MAP_TITLE}</title><style>${new Html(STYLE)}</style></head>
<body><main>${markDefinitions(map)}<h1>${MAP_TITLE}</h1>
<p class="quiet">${map.roles.length} roles, embedded by ${map.model} and drawn by t-SNE with seed ${map.seed}. Near points are alike; axes and long distances mean nothing.</p>
${controls(map)}<div class="pair">${SPACES.map((space) => plot(map, space))}</div>
${hasSuites ? [regionsSection(map), coverageSection(map)] : html`<p>There is no suite to measure the pool against.</p>`}${tagsSection(map)}</main>
<aside id="reader" aria-label="The chosen role"><button type="button">Close</button><p class="quiet">Point at a role to find it in both plots, and click to read it. By keyboard: Tab, the arrows and Enter.</p><article aria-live="polite"></article></aside>
${map.roles.map((role, index) => card(map, role, index))}<script>${new Html(SCRIPT)}</script></body></html>
`.text;
}
