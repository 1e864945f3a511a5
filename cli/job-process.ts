// The script of the second process that `serve` starts for jobs.
import { serveParent } from '../server/jobs/job-child.ts';
import { serverOptions } from './server-options.ts';

await serveParent(serverOptions);
