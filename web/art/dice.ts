export interface Dice {
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** Rolls that depend only on `text`, so that a creature looks the same in every browser. */
export function diceFor(text: string): Dice {
  let state = 0x811c9dc5;
  for (const character of text) state = Math.imul(state ^ (character.codePointAt(0) ?? 0), 0x01000193);
  const roll = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    between: (least, most) => least + roll() * (most - least),
    pick: <Item>(items: readonly Item[]): Item => items[Math.floor(roll() * items.length)] as Item,
  };
}
