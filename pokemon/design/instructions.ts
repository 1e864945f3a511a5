import { CATEGORIES } from '../../battle/vocabulary.ts';
import { NEVER_MISSES } from '../script/script.ts';

/** The paper's role script, as a designer model is told it. */
export const SCRIPT_INSTRUCTIONS = `\
One JSON object with these keys:
- \`species\`: a new name, which no official Pokémon has.
- \`types\`: a list of one or two.
- \`gender\`: any text.
- \`base\`: the base stats \`hp\`, \`atk\`, \`def\`, \`spa\`, \`spd\` and \`spe\`, about 500 in all.
- \`ability\`: each passive ability's effect, by its name. Give one or two.
- \`moves\`: each move by its name, as an object with \`power\` (0 for a Status move), \`accuracy\` (a percentage, or \
${NEVER_MISSES} if it never misses or is used on itself), \`category\` (${CATEGORIES.join(', ')}), \`type\`, \`effect\`, \
and where they apply \`priority\` and \`property\` (a list of tags, such as "contact"). Give one to three.

Abilities are coded first and then moves, each in its order, so a talent may build only on those before it. The role \
is born with Tackle and a plain attack of its first type: list neither. There are no items, PP, allies or switching.`;
