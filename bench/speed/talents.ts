// Talents that no run has seen before. Half of them stack on hooks.
import { TYPES } from '../../battle/vocabulary.ts';

const BODIES: readonly ((id: number, type: string) => string)[] = [
  (
    id,
    type,
  ) => `@Move({ type: '${type}', category: 'Physical', power: ${50 + (id % 40)}, accuracy: 95, tags: ['contact'] })
  strike${id}(): void {
    if (this.strike().landed) this.secondary(0.2, () => this.foe.inflict('burn'));
  }`,
  (_id, type) => `override getPower(move: Move): number {
    return super.getPower(move) * (move.type === '${type}' ? 1.01 : 1);
  }`,
  (id, type) => `@Move({ type: '${type}', category: 'Special', power: ${40 + (id % 30)} })
  hex${id}(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Hex ${id}', { turns: 3, hooks: { onTurnEnd: (holder) => holder.damage(holder.maxHp / 16) } });
  }`,
  (id) => `override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.field.turn % 50 === ${id % 50}) this.heal(this.maxHp / 32);
  }`,
  (id, type) => `@Move({ type: '${type}', category: 'Special', power: ${60 + (id % 20)} })
  leech${id}(): void {
    this.drain(this.strike().damage / 2);
  }`,
  (id, type) => `private bruises${id} = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.type === '${type}' && ++this.bruises${id} === 2) this.boost('defense', 1);
  }`,
];

export function talentSource(id: number): string {
  const body = BODIES[id % BODIES.length]?.(id, TYPES[(id * 7) % 17] ?? 'Normal');
  return `@Increment({ name: 'Talent ${id}', effect: 'Talent ${id} of the benchmark.' })\nclass Talent${id} extends GreenBug {\n  ${body}\n}\n`;
}
