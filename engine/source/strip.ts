import { transform } from 'esbuild';
import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

const stripped = new LRUCache<string, string>({
  maxSize: 8_000_000,
  sizeCalculation: (_code, source) => source.length,
});

/** TypeScript as JavaScript. Throws a `Refusal` for source that only this final parser rejects. */
export async function stripTypes(source: string): Promise<string> {
  const known = stripped.get(source);
  if (known !== undefined) return known;
  const { code } = await transform(source, {
    loader: 'ts',
    target: 'es2022',
    minifyWhitespace: true,
    legalComments: 'none',
    // To TypeScript this is an operator, and to esbuild a comment, in which code without fuel could hide.
    logOverride: { 'html-comment-in-js': 'error' },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true, alwaysStrict: true } },
  }).catch((error: { errors?: { text: string }[] }) => {
    const [first] = error.errors ?? [];
    throw first ? new Refusal('syntax', `${first.text}.`) : error;
  });
  stripped.set(source, code);
  return code;
}
