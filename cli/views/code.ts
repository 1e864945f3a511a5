import jsTokens from 'js-tokens';
import { colors, plain } from '../output.ts';

const KEYWORDS = new Set(
  (
    'as boolean break case class const continue default else extends false for get if let new null number of override ' +
    'private readonly return string super switch this true undefined void while'
  ).split(' '),
);

export function highlight(source: string): string {
  const text = plain(source.trimEnd());
  if (!colors.isColorSupported) return text;
  let previous = '';
  const painted = Array.from(jsTokens(text), ({ type, value }) => {
    const isDecorator = value === '@' || previous === '@';
    const isKeyword = type === 'IdentifierName' && previous !== '.' && KEYWORDS.has(value);
    previous = value;
    if (type.endsWith('Comment')) return colors.dim(value);
    if (type === 'StringLiteral' || type.includes('Template')) return colors.green(value);
    if (type === 'NumericLiteral') return colors.yellow(value);
    return isDecorator ? colors.cyan(value) : isKeyword ? colors.magenta(value) : value;
  });
  return painted.join('');
}
