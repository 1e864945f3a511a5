// What a refusal suggests. A test grants every example.

/** The first whose topic the wish touches is shown. */
export const EXAMPLES: readonly (readonly [topic: RegExp, wish: string])[] = [
  [/forget|unlearn/i, 'forget Tackle'],
  [/heal|restor|recover|regen/i, 'at the end of each turn, heal 1/16 of my max HP'],
  [/burn|poison|paraly|sleep|freez|confus|flinch/i, 'a 70 power Fire move with a 30% chance to burn the target'],
  [/rain|sun|sand|snow|terrain|weather/i, 'in rain, my Speed is doubled'],
  [/shield|protect|block|guard/i, 'a move that protects me from the next attack'],
  [
    /state|curse|mark|stack|bleed/i,
    'a move that curses the target for 3 turns. During the curse, the target loses 1/8 of its max HP each turn',
  ],
  [/crit/i, 'my moves are always critical hits if the target is poisoned'],
  [/\b(when|whenever|if|after)\b/i, "when I am hit by a contact move, lower the attacker's Defense by 1 stage"],
  [/speed|fast|attack|defen|stat/i, 'a move that raises my Attack and Speed by 1 stage'],
  [/damage|power|strong/i, 'my Water moves deal 50% more damage while my HP is below half'],
  [/(?:)/, 'a 90 power Electric move that never misses in rain'],
];

export function adviceFor(words: string): string {
  const [, example] = EXAMPLES.find(([topic]) => topic.test(words)) ?? [];
  return `A wording that works offline: "${example}". For any other wish, connect a model with --proxy anthropic or --proxy openai.`;
}
