import { DeltaError } from '../../engine/errors.ts';
import { refuseUnwritable, writeWholeFile } from '../../engine/write-file.ts';
import { type Embedder, localEmbedder } from '../../lab/embeddings.ts';
import { openaiEmbedder } from '../../lab/embeddings-openai.ts';
import { type MapOptions, mapRoles, type RoleMap, SPACES, type SpaceName, tally } from '../../lab/map/map.ts';
import { MAP_TITLE, mapPage } from '../../lab/map/page.ts';
import { progressBar } from '../lab-run.ts';
import { inline, note, type Outcome } from '../output.ts';
import { refuseForeignPage } from '../page-file.ts';
import { type WorldFlags, worldFor } from '../world.ts';

interface MapFlags extends WorldFlags {
  readonly output: string;
  readonly suites?: readonly string[];
  readonly seed?: number;
  readonly neighbours?: number;
  readonly embedder: 'local' | 'openai';
  readonly model?: string;
  readonly baseUrl?: string;
  readonly timeout?: number;
}

function embedderFor({ embedder, model, baseUrl, timeout }: MapFlags): Embedder {
  if (embedder === 'openai') return openaiEmbedder({ model, baseUrl, timeoutSeconds: timeout });
  if (baseUrl !== undefined || timeout !== undefined)
    throw new DeltaError('input', 'usage', '--base-url and --timeout need --embedder openai.');
  return localEmbedder({ model });
}

function showProgress(): MapOptions['onProgress'] {
  const bars = {
    embeddings: progressBar('talents embedded'),
    semantics: progressBar('t-SNE steps for semantics'),
    interest: progressBar('t-SNE steps for interest'),
  };
  return (stage, done, total) => {
    if (stage === 'embeddings' || process.stderr.isTTY) bars[stage](done, total);
    else if (done === 1) note(`· Laying out ${stage}`);
    if (done === total && process.stderr.isTTY) note('');
  };
}

function summaryOf(map: RoleMap, space: SpaceName) {
  const [whole] = map.coverage;
  const regions = whole.regions[space].map(({ gaps, lacks }) => ({
    roles: gaps.map(({ role }) => map.roles[role]?.id),
    lacks,
  }));
  return { ...tally(map, whole, space), regions };
}

export async function drawMap(pools: readonly string[], flags: MapFlags): Promise<Outcome> {
  const { output, suites, seed, neighbours } = flags;
  const embedder = embedderFor(flags);
  await refuseForeignPage(output, MAP_TITLE, 'map');
  await refuseUnwritable(output);
  const world = await worldFor(flags);
  note(`Mapping with the embedding model ${inline(embedder.model)}.`);
  const options = { pools: pools.length > 0 ? pools : undefined, suites, seed, neighbours, embedder };
  const map = await mapRoles(world, { ...options, onProgress: showProgress() });
  // Minutes may have passed.
  await refuseForeignPage(output, MAP_TITLE, 'map');
  await writeWholeFile(output, mapPage(map));

  const [{ missingTags }] = map.coverage;
  const spaces = { semantics: summaryOf(map, 'semantics'), interest: summaryOf(map, 'interest') };
  const lines = [
    `Wrote ${output}, a map of ${map.roles.length} roles.`,
    ...SPACES.filter((space) => spaces[space].of > 0).map(
      (space) => `In ${space}, the pool covers ${spaces[space].covered} of ${spaces[space].of} suite roles.`,
    ),
    ...(missingTags.length > 0 ? [`Tags that the suites have and the pool lacks: ${missingTags.join(', ')}.`] : []),
  ];
  return {
    json: { map: output, model: map.model, roles: map.roles.length, missingTags, ...spaces },
    text: () => lines.map(inline).join('\n'),
  };
}
