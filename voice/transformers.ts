// transformers.js is an optional peer dependency of about 470 MB, so neither the build nor a plain install has it.
import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** A variable, so that the compiler does not look for the package. */
const PACKAGE: string = '@huggingface/transformers';

/** The package is missing, or is there and does not load. */
export class TransformersError extends Error {
  override readonly name = 'TransformersError';
  readonly code: 'no-transformers' | 'broken-transformers';

  constructor(code: TransformersError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Where downloaded models are kept. The package's own default lies in node_modules, which an install may wipe. */
export function modelCacheFolder(): string {
  return resolve(process.env.DELTA_CACHE || envPaths('delta-engine', { suffix: '' }).cache, 'models');
}

function explain(cause: NodeJS.ErrnoException): TransformersError {
  // Without the variable, the install script fetches GPU libraries that nothing here uses.
  const advice = `Install it beside delta-engine with: ONNXRUNTIME_NODE_INSTALL=skip npm install ${PACKAGE}`;
  return cause.code === 'ERR_MODULE_NOT_FOUND' && cause.message.includes(`'${PACKAGE}'`)
    ? new TransformersError(
        'no-transformers',
        `Running a model on this machine needs transformers.js, which a plain install leaves out. ${advice}`,
      )
    : new TransformersError('broken-transformers', `transformers.js did not load (${cause.message}). ${advice}`, {
        cause,
      });
}

/**
 * The package, with its downloads directed to `modelCacheFolder()`. `Library` declares the part that the caller uses.
 *
 * @example const { pipeline } = await loadTransformers<{ pipeline(task: string, model: string): Promise<unknown> }>();
 */
export async function loadTransformers<Library>(): Promise<Library> {
  const library: Library & { env: { cacheDir: string } } = await import(PACKAGE).catch((cause) => {
    throw explain(cause);
  });
  library.env.cacheDir = modelCacheFolder();
  return library;
}
