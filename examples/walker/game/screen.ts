import { styleText } from 'node:util';
import type { View } from '../rules/journey.ts';
import { GOAL, LANES } from '../rules/numbers.ts';
import { STAGES, stageAt } from '../rules/stages.ts';

type Style = Parameters<typeof styleText>[0];

const hasColour = process.stdout.isTTY && process.stdout.hasColors();
const paint = (style: Style, text: string): string => (hasColour ? styleText(style, text) : text);

const GROUND = {
  meadow: ['green', '.'],
  forest: ['green', '♣'],
  hill: ['white', '^'],
  water: ['blueBright', '~'],
  thorns: ['magenta', 'x'],
  lava: ['redBright', '#'],
} as const;
const THINGS = { berry: ['redBright', 'o'], gem: ['cyanBright', '$'], wolf: ['yellowBright', 'W'] } as const;

const glyph = ([style, text]: readonly [Style, string]): string => paint(style, text);

/** Talents write some of what is shown, and must not be able to send the terminal commands. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

function tileText({ journey, sight }: View, column: number, lane: number): string {
  const cell = journey.land[column]?.[lane];
  if (!cell || column > journey.column + sight) return column === GOAL ? paint('yellow', ' |') : '  ';
  if (column === journey.column && lane === journey.lane) return glyph(GROUND[cell.terrain]) + paint('inverse', '@');
  if (column <= journey.storm) return paint('gray', '▒▒');
  if (column === GOAL) return paint('yellow', ' |');
  return glyph(GROUND[cell.terrain]) + (cell.thing ? glyph(THINGS[cell.thing]) : ' ');
}

function gauge(label: string, style: Style, value: number, most: number): string {
  const filled = Math.min(10, Math.ceil((10 * value) / most));
  const figures = `${Number(value.toFixed(1))}/${Math.round(most)}`;
  return `${label} ${paint(style, '█'.repeat(filled))}${paint('gray', '·'.repeat(10 - filled))} ${figures}`;
}

export function screenText(view: View): string {
  const { journey, actions, notes } = view;
  const lead = journey.column - Math.floor(journey.storm);
  const storm = lead > 0 ? `storm ${lead} behind` : 'IN THE STORM';
  const title = `${stageAt(journey.stage).name} (${journey.stage + 1}/${STAGES.length})`;
  const rule = paint('gray', '─'.repeat(2 * (GOAL + 1)));
  const ground = (name: keyof typeof GROUND, price: string): string => `${glyph(GROUND[name])} ${name} ${price}`;
  return [
    `${paint('bold', title)}   turn ${journey.turn}   ${journey.weather}   ${paint(lead > 2 ? 'reset' : 'redBright', storm)}`,
    rule,
    ...Array.from({ length: LANES }, (_, lane) => journey.land.map((_, x) => tileText(view, x, lane)).join('')),
    rule,
    `${gauge('Health', 'red', journey.health, view.maxHealth)}   ${gauge('Stamina', 'yellow', journey.stamina, view.maxStamina)}   Gems ${Math.floor(journey.gems)}`,
    '',
    `Stamina (harm): ${[ground('meadow', '1'), ground('forest', '2'), ground('hill', '3'), ground('water', '3 (1)')].join('  ')}`,
    `${ground('thorns', '1 (2)')}  ${ground('lava', '2 (5)')}  ${glyph(THINGS.wolf)} wolf (3)  ${glyph(THINGS.berry)} berry  ${glyph(THINGS.gem)} gem`,
    '',
    actions
      .map(({ name, wait }, index) => {
        const entry = `[${index + 1}] ${printable(name)}`;
        return wait > 0 ? paint('gray', `${entry} (in ${wait})`) : paint('bold', entry);
      })
      .join('  '),
    paint('gray', 'A number, then w to veer up or s down, as in 1w. Or: wish …, talents, undo, quit'),
    ...notes.map(printable),
  ].join('\n');
}
