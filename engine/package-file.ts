export { packageFile } from '../sandbox/package-file.ts';
