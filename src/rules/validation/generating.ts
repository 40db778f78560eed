import { Environment } from 'typebox/system';

/**
 * Whether code may be generated, which makes validation several times faster. The only way to find out is to try, and a
 * browser reports that as a breach of the page's Content-Security-Policy, so only a server tries.
 */
export const mayGenerateCode = (): boolean =>
  'process' in globalThis && !('document' in globalThis) && Environment.CanEvaluate();
