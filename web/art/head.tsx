// A head with its ears and face, centred on the origin.
import type { VNode } from 'preact';
import { CRESTS } from './crests.tsx';
import type { Genome } from './genome.ts';
import { Glyph, INK, Mirrored, type Painted, type Paints } from './parts.tsx';
import { hsl, lit } from './type-style.ts';

const SKULLS: Readonly<Record<Genome['head'], string>> = {
  round: 'M-41 2A41 37 0 0 1 41 2A41 35 0 0 1-41 2Z',
  bun: 'M0-35C26-35 36-18 43 6C49 30 22 36 0 36C-22 36-49 30-43 6C-36-18-26-35 0-35Z',
  box: 'M0-35C34-35 41-28 41 2C41 30 34 36 0 36C-34 36-41 30-41 2C-41-28-34-35 0-35Z',
  tufted: 'M0-35Q36-35 40 0L49 7 42 12 47 20 36 23Q24 36 0 36Q-24 36-36 23L-47 20-42 12-49 7-40 0Q-36-35 0-35Z',
  drop: 'M0-37C22-35 42-14 42 8C42 28 22 37 0 37C-22 37-42 28-42 8C-42-14-22-35 0-37Z',
};

const EARS: Readonly<Record<Genome['ears'], readonly [outer: string, inner: string] | undefined>> = {
  none: undefined,
  round: ['M18-29a15 15 0 1 1 18 14Z', 'M26-29a7 7 0 1 1 9 7Z'],
  pointed: ['M14-30Q28-50 44-54Q48-32 36-12Z', 'M24-29Q31-40 39-44Q40-32 35-22Z'],
  long: ['M16-28Q18-66 42-72Q52-46 32-20Z', 'M24-30Q26-54 39-62Q42-46 30-28Z'],
  floppy: ['M22-29Q52-36 60 2Q58 18 47 12Q38 0 32-12Z', 'M40-16Q52-12 53 5Q46 2 40-16Z'],
  frill: ['M32-20 58-30 52-16 64-8 52-2 57 11 36 8Z', 'M38-13 49-19 46-11 53-7 40 2Z'],
};

const MARKINGS: Readonly<Record<Genome['marking'], (paints: Paints) => VNode | null>> = {
  none: () => null,
  muzzle: ({ belly }) => <path d="M-50 14Q-18-2 5 10Q26-2 50 14V40H-50Z" fill={belly} />,
  spots: ({ marking }) => <path d="M-27-17h.1M-15-26h.1M-35-4h.1M29-20h.1" stroke={marking} stroke-width={9} />,
  stripes: ({ marking }) => (
    <path d="M-50-6-27 0-50 4ZM-50 8-30 11-50 17ZM50-6 34 0 50 4ZM-2-38 4-16 10-38Z" fill={marking} />
  ),
  patch: ({ belly }) => (
    <path d="M5-10C-8-30-34-22-32 4C-32 26-8 31 5 31C18 31 38 26 37 4C39-22 16-30 5-10Z" fill={belly} />
  ),
  blaze: ({ marking }) => <path d="M-50-40H50V-8Q22-28 5-10Q-18-28-50-6Z" fill={marking} />,
};

const MOUTHS: Readonly<Record<Genome['mouth'], (paints: Paints) => VNode>> = {
  smile: () => <path d="M-7 17q7 7 14 0" fill="none" />,
  cat: () => <path d="M-9 17q4 6 9 0q5 6 9 0M-2 13h4l-2 2Z" fill="none" />,
  open: () => (
    <>
      <path d="M-9 16q9 2 18 0q-1 13-9 13t-9-13Z" fill="#7a2443" />
      <path d="M-5 25q5-5 10 0q-5 5-10 0Z" fill="#ff8fa3" stroke="none" />
    </>
  ),
  fangs: () => (
    <>
      <path d="M-9 19l3 7 3-5M3 21l3 5 3-7" fill="#fff" stroke-width={1.6} />
      <path d="M-12 17q12 7 24 0" fill="none" />
    </>
  ),
  tooth: () => (
    <>
      <path d="M2 21l4 6 3-8" fill="#fff" stroke-width={1.6} />
      <path d="M-8 19q10 4 19-3" fill="none" />
    </>
  ),
  snout: ({ belly }) => (
    <>
      <ellipse cy={20} rx={14} ry={10} fill={belly} stroke="none" />
      <path d="M-3 14h6l-3 3ZM0 17v4m-6 1q3 3 6-1q3 4 6 1" fill="none" />
    </>
  ),
  beak: () => <path d="M-8 14Q2 5 17 16Q4 29-8 14Zm2 1 20 1" fill="#ffb43d" stroke-width={2.2} />,
};

/** Drawn for the right side, and mirrored by `side` where the two differ. */
function Eye({ genome, paints, side }: Painted & { side: number }): VNode {
  const { eyes, accent } = genome;
  if (eyes === 'bead') {
    return (
      <g stroke="none">
        <ellipse cy={2} rx={5} ry={6.5} fill={INK} />
        <circle cx={1.5} cy={-0.5} r={2} fill="#fff" />
      </g>
    );
  }
  if (eyes === 'shiny') {
    return (
      <g stroke="none">
        <ellipse rx={8.5} ry={10.5} fill={INK} />
        <path d="M-6 3q6 4 12 0q-1 6-6 6t-6-6Z" fill={hsl(lit(accent, 62))} />
        <circle cx={2.5} cy={-4} r={3.6} fill="#fff" />
        <circle cx={-3.5} cy={2} r={1.5} fill="#fff" />
      </g>
    );
  }
  const white = eyes === 'fierce' ? 'M-9-3 9-9Q12 10 0 10Q-9 10-9-3Z' : 'M-9.5 0A9.5 10.5 0 1 1-9.5 .1Z';
  return (
    <g stroke-width={2.2} transform={eyes === 'single' ? 'translate(0 -4) scale(1.5)' : undefined}>
      <path d={white} transform={`scale(${side} 1)`} fill="#fff" />
      <ellipse cx={1.5} cy={2} rx={5.8} ry={6.6} fill={hsl(lit(accent, 40))} stroke="none" />
      <ellipse cx={1.8} cy={2} rx={3.4} ry={4.6} fill={INK} stroke="none" />
      <circle cx={3.8} cy={-0.5} r={2} fill="#fff" stroke="none" />
      {eyes === 'sleepy' && <path d="M-9.5-1A9.5 10 0 0 1 9.5-1Z" fill={paints.shadow} />}
      {eyes === 'fierce' && <path d="M-10-3 11-10" transform={`scale(${side} 1)`} stroke-width={3.6} />}
    </g>
  );
}

export function Head({ genome, paints, clipId }: Painted & { clipId: string }): VNode {
  const skull = SKULLS[genome.head];
  const ears = EARS[genome.ears];
  return (
    <>
      {ears && (
        <Mirrored>
          <path d={ears[0]} fill={genome.ears === 'frill' ? paints.accent : paints.skin} />
          <path d={ears[1]} fill={genome.ears === 'frill' ? paints.belly : paints.marking} stroke="none" />
        </Mirrored>
      )}
      <clipPath id={clipId}>
        <path d={skull} />
      </clipPath>
      <g clip-path={`url(#${clipId})`} stroke="none">
        <path d={skull} fill={paints.skin} />
        {MARKINGS[genome.marking](paints)}
        <path d="M-30-14Q-26-25-15-28" fill="none" stroke="#fff" stroke-width={4} opacity={0.55} />
      </g>
      <path d={skull} fill="none" />
      {CRESTS[genome.crest](paints)}
      {genome.emblem && <Glyph type={genome.emblem} x={-33} y={-22} size={0.9} turn={-20} />}
      <g transform="translate(5 0)" stroke-width={2.5}>
        <Mirrored>
          <ellipse cx={genome.eyeGap + 9} cy={15} rx={6} ry={4} fill="#ff6f91" stroke="none" opacity={0.5} />
        </Mirrored>
        <g class="blink">
          {(genome.eyes === 'single' ? [0] : [-1, 1]).map((side) => (
            <g key={side} transform={`translate(${side * genome.eyeGap} 0)`}>
              <Eye genome={genome} paints={paints} side={side || 1} />
            </g>
          ))}
        </g>
        {MOUTHS[genome.mouth](paints)}
      </g>
    </>
  );
}
