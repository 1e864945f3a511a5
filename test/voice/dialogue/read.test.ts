import { describe, expect, test } from '@jest/globals';
import { DIALOGUE_LIMITS, readDialogue } from '../../../voice/index.ts';

const said = (text, options?) => readDialogue(text, options).map((turn) => `${turn.speaker}: ${turn.text}`);
const BOTH = ['Ann: Well, hello.', 'Bo: Go "away".'];

describe('Fountain', () => {
  const SCRIPT = `Title: The Ferry
Author: Nobody

FADE IN:

INT. CABIN - NIGHT #1#

THE DOOR BURSTS OPEN.

MARA (V.O.)
(whispering)
We are *late*. [[Too blunt?]]
(beat)
Very _late_.

/* CUT SCENE

TOM
Never said.
*/

!BANG
A shot.

@McCoy
Who fired?
[[A note
of two lines]]
Speak up.

CUT TO:

.THE DECK

Mara (CONT'D) is not a cue.

MARA (CONT'D)
I did.
${'  '}
So there.

ÉLISE (O.S.) ^
She did not!
`;

  test.each([
    ['by its ending', SCRIPT, { fileName: 'ferry.FOUNTAIN' }],
    ['by its content', SCRIPT, {}],
    ['as Windows saves it', `\uFEFF${SCRIPT.replaceAll('\n', '\r\n')}`, {}],
  ])('keeps only what is spoken, read %s', (_, text, options) => {
    expect(readDialogue(text, options)).toEqual([
      { speaker: 'MARA', text: 'We are late. Very late.', scene: '1' },
      { speaker: 'McCoy', text: 'Who fired? Speak up.', scene: '1' },
      { speaker: 'MARA', text: 'I did. So there.', scene: '2' },
      { speaker: 'ÉLISE', text: 'She did not!', scene: '2' },
    ]);
  });

  test('a speech may open with a lyric, which is not speech', () => {
    expect(said('TOM\n~Row, row\nYour turn.', { format: 'fountain' })).toEqual(['TOM: Your turn.']);
  });

  test('rules and centred text are passed over, however long', () => {
    const script = `${'_'.repeat(19_000)}x\n\n${'>a<'.repeat(50)}x\n\nTOM\nHi.`;
    expect(said(script, { format: 'fountain' })).toEqual(['TOM: Hi.']);
  });

  test('a boneyard that is never closed is refused, since it would hide the rest', () => {
    expect(() => said('TOM\nHi.\n\n/* old\n\nANN\nHo.', { format: 'fountain' })).toThrow(/Line 4 opens/);
  });
});

describe('NAME: line text', () => {
  test('joins wrapped lines, and leaves out narration and directions', () => {
    const text = `Title: Lift\nSCENE: a lobby\nANN: (laughing) I tell you\nthis much: no.\n\nShe leaves.\n\nScene 2\n**Mrs. Bo** (aside): At 10:30?\nann: Yes [nods].`;
    expect(readDialogue(text)).toEqual([
      { speaker: 'ANN', text: 'I tell you this much: no.', scene: '1' },
      { speaker: 'Mrs. Bo', text: 'At 10:30?', scene: '2' },
      { speaker: 'ANN', text: 'Yes.', scene: '2' },
    ]);
  });

  test.each([
    ['a speech under its name', 'Ann:\nWell, hello.\n\nBo:\n\nGo "away".'],
    ['time stamps', '[00:01] Ann: Well, hello.\n10:02:03 Bo: Go "away".'],
    ['a list', '1. Ann: Well, hello.\n- **Bo:** Go "away".'],
  ])('reads %s', (_, text) => expect(said(text)).toEqual(BOTH));

  test('where names are in capitals, a wrapped line with a colon is no new speaker', () => {
    expect(said('ANN: One.\nListen: two.\nBO: Three.\nANN: Four.\nBO: Five.\nANN: Six.')[0]).toBe(
      'ANN: One. Listen: two.',
    );
  });

  test('a file without scenes is cut into runs', () => {
    expect(new Set(readDialogue('A: Hi.\n'.repeat(81)).map(({ scene }) => scene)).size).toBe(3);
  });
});

describe('records', () => {
  test.each([
    ['CSV', 'speaker,text\nAnn,"Well, hello."\nBo,"Go ""away""."'],
    ['CSV under a title', 'My play\n\nLine;Character Name;Dialogue\n1;Ann;Well, hello.\n;;\n2;;Exit.\n3;Bo;Go "away".'],
    ['tabs', 'Name\tLine\nAnn\t"Well,\nhello."\nName\tLine\nBo\tGo "away".'],
    ['JSON Lines', '{"Character":"Ann","line":"Well, hello."}\n\n{"speaker":"Bo","text":"Go \\"away\\"."}'],
    [
      'a JSON array',
      JSON.stringify(
        [
          { name: 'Ann', text: 'Well, hello.' },
          { name: 'Bo', text: 'Go "away".' },
        ],
        null,
        2,
      ),
    ],
  ])('reads %s', (_, text) => expect(said(text)).toEqual(BOTH));

  test("labels that differ only in case, accents' encoding or a full stop are one", () => {
    const [first, second] = readDialogue(
      'work,group,name,text\nCafé,Lee,Ann,Hi\nCAFE\u0301.,LEE,ann.,\u001b[1mHi\u001b[0m',
    );
    expect(second).toEqual(first);
  });

  test('the group is a column, or the first part of the work', () => {
    expect(readDialogue('film,director,act,scene,name,text\nUp,Lee,1,2,Ann,Hi\nkim/Down,,1,3,Ann,Ho')).toEqual([
      { speaker: 'Ann', text: 'Hi', scene: '1.2', work: 'Up', group: 'Lee' },
      { speaker: 'Ann', text: 'Ho', scene: '1.3', work: 'kim/Down', group: 'kim' },
    ]);
  });
});

test.each([
  ['', {}, /No dialogue was found/],
  ['Just some prose.', {}, /choose the format "lines"/],
  ['a,b\n1,2', { fileName: 'x.csv' }, /No row names the columns/],
  ['speaker,text\nAnn,Well, hello', {}, /Line 2 has more fields/],
  ['speaker,text\nAnn,"Well', {}, /not valid CSV/],
  ['speaker,line\nAnn,1\nBo,2', {}, /holds only numbers/],
  ['{"speaker":"A","text":"B"}\n{"speaker":', {}, /Line 2 is not valid JSON/],
  ['{"speaker":"A","text":"B"}\nnull', {}, /Line 2 must be an object/],
  ['{"speaker":"A","text":["B"]}', {}, /Line 1: the text is not text/],
])('refuses %j', (text, options, message) => expect(() => readDialogue(text, options)).toThrow(message));

test('each limit is refused by name', () => {
  const { bytes, turns, turnLength } = DIALOGUE_LIMITS;
  expect(() => readDialogue('x'.repeat(bytes + 1))).toThrow(`${bytes} bytes`);
  expect(() => readDialogue('x\n'.repeat(turns + 1), { format: 'lines' })).toThrow(`limit of ${turns}`);
  expect(() => readDialogue(`A: ${'x'.repeat(turnLength + 1)}`)).toThrow(`${turnLength} characters`);
});
