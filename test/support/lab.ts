import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { increment } from './increments.ts';

export const mend = (share: number, extra = '') =>
  increment('Mend', `onTurnEnd() { super.onTurnEnd(); this.heal(this.maxHp / ${share}); ${extra} }`);
export const jab = (power: number) =>
  increment('Jab', `@Move({ type: 'Fighting', category: 'Physical', power: ${power} }) jab() { this.strike(); }`);

/** A scratch folder with a suite in it: two roles, each with the steps Mend and Jab. */
export function labFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'delta-lab-'));
  const write = (name: string, content: unknown) => {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const species of ['Ant', 'Bee']) {
    const steps = [
      { wish: `${species}: heal 1/16 each turn`, reference: 'mend.ts' },
      { wish: `${species}: a <b>jab</b> of 60 power`, reference: 'jab.ts' },
    ];
    write(`tiny/${species}/role.json`, { birth: { species, types: ['Bug'] }, steps });
    write(`tiny/${species}/mend.ts`, mend(16));
    write(`tiny/${species}/jab.ts`, jab(60));
  }
  return { path: (name: string) => join(folder, name), write, remove: () => rmSync(folder, { recursive: true }) };
}
