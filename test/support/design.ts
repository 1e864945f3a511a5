import { increment } from './increments.ts';
import { fence, type RecordedRequest, type ScriptedReply, startModelServer } from './model-server.ts';

/** The code of each talent that the scripted designer may ask for. */
export const TALENTS: Record<string, string> = {
  Sap: `onHit(hit: Hit) { super.onHit(hit); if (this.hpFraction < 0.5) this.drain(hit.damage / 4); else this.foe.boost('speed', -1); }`,
  Gamble: `@Move({ type: 'Dark', category: 'Status' }) gamble() { for (const fighter of [this, this.foe]) fighter.inflict(this.pick(['burn', 'poison'])); this.field.setWeather('sand'); }`,
  Mirror: `getTypes() { const own = super.getTypes(); return this.field.turn % 2 === 0 && this.hp > 9 ? [this.foe.history.lastMove?.type ?? 'Ice'] : own; }`,
  Poke: `@Move({ type: 'Bug', category: 'Physical', power: 50 }) poke() { this.strike(); }`,
  Typo: 'onTurnEnd() { super.onTurnEnd(); this.hael(1); }',
  Crash: 'onTurnEnd() { super.onTurnEnd(); this.heal(-1); }',
};

export const codeOf = (talent: string) => increment(talent, TALENTS[talent]);

export function scriptOf(species: string, talents: string[]) {
  const ability = Object.fromEntries(talents.map((talent) => [talent, `What ${talent} does.`]));
  return { species, types: ['Bug'], ability, moves: {} };
}

/** Its text tells the scripted designer what to write. */
export const prototype = (title: string, ...talents: string[]) => ({ title, text: `Talents: ${talents.join(' ')}` });

export const isDesign = ({ system }: RecordedRequest) => system.startsWith('You design');

export function answer(request: RecordedRequest): string {
  const task = request.messages[0].content;
  if (!isDesign(request)) {
    const [, talent] = /The wish[\s\S]*New ability "(\w+)"/.exec(task);
    return talent in TALENTS ? fence(codeOf(talent)) : 'DECLINE: This world has no such thing.';
  }
  const [, title, talents] = /```text\n(.*)\n\nTalents: (.*)/.exec(task) ?? [];
  return title ? `Here it is.\n\`\`\`json\n${JSON.stringify(scriptOf(title, talents.split(' ')))}\n\`\`\`` : 'No idea.';
}

/** After `first`, it answers as both designer and coder. */
export const startStudio = (...first: ScriptedReply[]) => startModelServer([...first, ...Array(200).fill(answer)]);
