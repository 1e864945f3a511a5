import { readFileSync } from 'node:fs';
import { packageFile } from './package-file.ts';

export function releaseVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}
