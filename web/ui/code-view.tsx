import jsTokens, { type Token } from 'js-tokens';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Scroller } from './scroller.tsx';

const KEYWORDS = new Set(
  'as break case class const continue else extends false for function if let new null of override private protected readonly return super switch this true typeof undefined void while'.split(
    ' ',
  ),
);
/** Beyond this, an element for each token would stall a phone. */
const MOST_HIGHLIGHTED = 60_000;

function colourOf({ type, value }: Token, next: Token | undefined): string | undefined {
  if (type.endsWith('Comment')) return 'comment';
  if (type === 'StringLiteral' || type.includes('Template')) return 'string';
  if (type === 'NumericLiteral') return 'number';
  if (value === '@') return 'name';
  if (type !== 'IdentifierName') return undefined;
  if (KEYWORDS.has(value)) return 'keyword';
  if (/^[A-Z]/.test(value)) return 'name';
  return next?.value === '(' ? 'call' : undefined;
}

function highlight(code: string): (VNode | string)[] {
  const tokens = [...jsTokens(code.slice(0, MOST_HIGHLIGHTED))];
  const coloured = tokens.map((token, index) => {
    const colour = colourOf(token, tokens[index + 1]);
    return colour ? (
      <span key={index} class={`code-${colour}`}>
        {token.value}
      </span>
    ) : (
      token.value
    );
  });
  return [...coloured, code.slice(MOST_HIGHLIGHTED)];
}

export function CodeView({ code, label, typing }: { code: string; label: string; typing?: boolean }): VNode {
  const tokens = useMemo(() => highlight(code.trimEnd()), [code]);
  return (
    <Scroller class={typing ? 'code typing' : 'code'} label={label} follow={typing ? code.length : undefined}>
      <pre>{tokens}</pre>
    </Scroller>
  );
}
