import { readFileSync } from 'node:fs';

export function readIncrement(name: string): string {
  return readFileSync(new URL(`./increments/${name}.ts`, import.meta.url), 'utf8');
}
