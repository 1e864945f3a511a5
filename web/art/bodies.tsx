// Body plans. The canvas is 200 by 200, the ground is at 184, and every creature faces right.
import type { VNode } from 'preact';
import type { Plan } from './genome.ts';
import { Glyph, Limb, Mirrored, type Painted } from './parts.tsx';

type Point = readonly [x: number, y: number];

export interface Body {
  /** A head is drawn with a radius of about 40, and then scaled. */
  readonly head: readonly [x: number, y: number, scale: number];
  /** Where wings attach. */
  readonly back: Point;
  readonly floats?: boolean;
  draw(painted: Painted): VNode;
}

function Tail({ at: [x, y], genome, paints }: Painted & { at: Point }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="sway">
        <Limb d="M6 2Q-22 2-24-22" colour={paints.shadow} width={8} />
        <Glyph type={genome.tail} x={-25} y={-32} size={1.5} turn={-12} />
      </g>
    </g>
  );
}

function Leg({ x, fill }: { x: number; fill: string }): VNode {
  return <path d={`M${x - 9} 156v19q-1 9 8 9h6q7 0 5-7l-1-21M${x + 3} 184v-4`} fill={fill} />;
}

const blob = (painted: Painted): VNode => (
  <>
    <Tail {...painted} at={[60, 164]} />
    <g transform="translate(102 0)">
      <Mirrored>
        <ellipse cx={24} cy={177} rx={16} ry={8} fill={painted.paints.accent} />
        <ellipse cx={58} cy={143} rx={14} ry={8} transform="rotate(28 58 143)" fill={painted.paints.skin} />
      </Mirrored>
    </g>
  </>
);

const biped = ({ genome, paints }: Painted): VNode => (
  <>
    <Tail genome={genome} paints={paints} at={[74, 164]} />
    <g transform={`translate(100 0) scale(${genome.plumpness} 1)`}>
      <Mirrored>
        <path d="M5 166v12q0 6 7 6h14q7-1 4-7l-5-5v-10Z" fill={paints.accent} />
        <path d="M18 124q22 4 26 22q0 10-10 7l-16-12Z" fill={paints.skin} />
      </Mirrored>
      <path d="M-19 112Q-34 142-29 159Q-24 175 0 175Q24 175 29 159Q34 142 19 112Z" fill={paints.skin} />
      <ellipse cx={3} cy={152} rx={17} ry={18} fill={paints.belly} stroke="none" />
    </g>
  </>
);

const beast = ({ genome, paints }: Painted): VNode => (
  <>
    <Tail genome={genome} paints={paints} at={[52, 144]} />
    <Leg x={78} fill={paints.shadow} />
    <Leg x={130} fill={paints.shadow} />
    <Leg x={60} fill={paints.skin} />
    <Leg x={110} fill={paints.skin} />
    <ellipse cx={93} cy={145} rx={47} ry={24 * genome.plumpness} fill={paints.skin} />
    <path d="M62 130l5 13 5-16ZM78 126l5 15 5-16Z" fill={paints.marking} stroke={paints.marking} />
    <path d="M104 132q0 18 8 22l3-4 6 9 5-8 4 2q7-8 6-21Z" fill={paints.belly} stroke="none" />
  </>
);

const bird = ({ genome, paints }: Painted): VNode => (
  <>
    <g transform="translate(72 152)">
      <g class="sway">
        <path d="M4 4Q-26 14-38-2Q-28-8-20-6Q-38-14-36-28Q-10-26 6-6Z" fill={paints.accent} />
        <Glyph type={genome.tail} x={-36} y={-32} size={1} turn={-30} />
      </g>
    </g>
    <Limb d="M90 168v13m-7 1h15M114 168v13m-6 1h15" colour="#ffb43d" width={3.5} />
    <ellipse cx={102} cy={138} rx={38 * genome.plumpness} ry={34} fill={paints.skin} />
    <ellipse cx={110} cy={145} rx={23} ry={23} fill={paints.belly} stroke="none" />
    <path d="M102 146q4 5 8 0q4 5 8 0M106 156q4 5 8 0" fill="none" stroke={paints.shadow} stroke-width={2} />
    <path d="M82 124q14 10 6 26q-8 12-30 10q4-4 4-7l-7-2q8-24 27-27Z" fill={paints.accent} />
  </>
);

const serpent = ({ genome, paints }: Painted): VNode => (
  <>
    <Tail genome={genome} paints={paints} at={[56, 168]} />
    <ellipse cx={98} cy={168} rx={52} ry={16} fill={paints.skin} />
    <ellipse cx={98} cy={150} rx={39} ry={15} fill={paints.skin} />
    <path
      d="M60 166l6 9 6-6ZM82 171l7 8 7-7ZM108 172l7 7 6-9ZM68 148l6 8 5-7Z"
      fill={paints.marking}
      stroke={paints.marking}
    />
    <path d="M88 148Q80 126 94 96H124Q110 126 122 148Q106 158 88 148Z" fill={paints.skin} />
    <path d="M106 106h12Q109 128 118 147q-7 4-14 4Q97 128 106 106Z" fill={paints.belly} stroke="none" />
    <path d="M102 126h11M102 135h11M104 143h11" stroke={paints.shadow} stroke-width={2} />
  </>
);

const spirit = ({ genome, paints }: Painted): VNode => (
  <>
    <g transform="translate(104 0)">
      <path d="M-36 104Q-36 140-58 152Q-42 164-26 156Q-18 172-2 160Q12 170 20 154Q38 150 36 104Z" fill={paints.skin} />
      <ellipse cx={4} cy={136} rx={17} ry={15} fill={paints.belly} stroke="none" opacity={0.7} />
      <Mirrored>
        <path d="M28 126q18-8 25 0q0 12-24 14" fill={paints.skin} />
      </Mirrored>
    </g>
    <g class="drift">
      <Glyph type={genome.tail} x={34} y={130} size={1.1} turn={-14} />
    </g>
  </>
);

const crawler = ({ genome, paints }: Painted): VNode => (
  <>
    <Tail genome={genome} paints={paints} at={[52, 146]} />
    <Limb d="M62 160l-12 8-2 13M84 164l-6 7v11M104 164l4 7-1 11M124 160l14 8 2 13" colour={paints.shadow} width={4} />
    <ellipse cx={80} cy={140} rx={41} ry={27 * genome.plumpness} fill={paints.accent} />
    <path d="M62 119q-11 21 0 42M82 116q-11 24 0 48" fill="none" stroke={paints.belly} stroke-width={6} />
    <ellipse cx={80} cy={140} rx={41} ry={27 * genome.plumpness} fill="none" />
    <ellipse cx={114} cy={148} rx={22} ry={19} fill={paints.skin} />
  </>
);

const fish = ({ genome, paints }: Painted): VNode => (
  <>
    <g transform="translate(70 122)">
      <g class="sway">
        <path
          d="M4-14Q-12-10-18-18Q-28-34-46-32Q-44-10-34 0Q-44 10-44 30Q-26 30-18 16Q-12 10 4 16Z"
          fill={paints.accent}
        />
        <path d="M-20-6-34-20M-20 6-33 19" stroke={paints.belly} />
      </g>
    </g>
    <path d="M98 150q-8 16-22 20q-4-16 4-30ZM128 152q4 14 16 16q4-12-2-22Z" fill={paints.accent} />
    <g class="drift">
      <Glyph type={genome.tail} x={174} y={82} size={0.8} turn={12} />
    </g>
  </>
);

const shell = ({ genome, paints }: Painted): VNode => (
  <>
    <Leg x={128} fill={paints.shadow} />
    <Leg x={56} fill={paints.skin} />
    <Leg x={104} fill={paints.skin} />
    <Glyph type={genome.tail} x={60} y={96} size={1.4} turn={-24} />
    <path d="M36 158Q36 100 84 100Q132 100 132 158Z" fill={paints.accent} />
    <path
      d="M66 122l18-7 18 7v18l-18 7-18-7ZM66 122l-12-9M66 140l-26 5M84 147v10M84 115v-14"
      fill="none"
      stroke-width={2}
      opacity={0.5}
    />
    <rect x={30} y={154} width={108} height={13} rx={6.5} fill={paints.belly} />
  </>
);

export const BODIES: Readonly<Record<Plan, Body>> = {
  blob: { head: [102, 128, 1.24], back: [102, 106], draw: blob },
  biped: { head: [102, 88, 1], back: [100, 126], draw: biped },
  beast: { head: [122, 104, 0.96], back: [92, 126], draw: beast },
  bird: { head: [108, 90, 0.92], back: [100, 122], draw: bird },
  serpent: { head: [110, 82, 0.92], back: [102, 120], draw: serpent },
  spirit: { head: [104, 92, 1.04], back: [102, 118], floats: true, draw: spirit },
  crawler: { head: [130, 122, 0.9], back: [90, 122], draw: crawler },
  fish: { head: [114, 118, 1.14], back: [104, 98], floats: true, draw: fish },
  shell: { head: [134, 126, 0.82], back: [90, 118], draw: shell },
};
