// Compiled by walker-game.test.ts, and never run.
import { createEngine, entryPoints, type Named } from 'delta-engine';
import type guest from '../../examples/walker/guest.ts';
import world from '../../examples/walker/world.ts';

const engine = createEngine({ world });
const sandbox = entryPoints<typeof guest, Named>(engine);
const role = await engine.create({ name: 'Typed' });
const { journey } = await sandbox.begin([role], { seed: 1, stage: 0 });

(await sandbox.turn([role], { journey, action: 0, heading: 'up' })).journey.health satisfies number;
// @ts-expect-error There is no such heading.
await sandbox.turn([role], { journey, action: 0, heading: 'back' });
// @ts-expect-error The stage is missing.
await sandbox.begin([role], { seed: 1 });
// @ts-expect-error There is no such entry point.
await sandbox.teleport([role], { journey });
// @ts-expect-error The output is typed too.
journey.health satisfies string;
