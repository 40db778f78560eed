// Has Node run the source under test by itself. Under Vite's runner, each use of an import is a call.
import { rmSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

const SOURCE = ['src', 'db', 'schemas'];
/** Inside the package, since the source finds its threads through package.json. */
const COMPILED = '.compiled';

/** A plugin for `vitest run`. Watching needs Vite to load the source. */
export const compiledSource = {
  name: 'compiled-source',
  enforce: 'pre' as const,
  apply: () => process.argv.includes('run'),
  config: () => ({ test: { server: { deps: { external: [/\/\.compiled\//] } } } }),
  async buildStart() {
    rmSync(COMPILED, { recursive: true, force: true });
    await build({
      entryPoints: [...SOURCE.map((folder) => `${folder}/**/*.ts`), 'src/rules/**/*.json'],
      outdir: COMPILED,
      loader: { '.json': 'copy' },
      target: 'node20.19',
      sourcemap: true,
    });
  },
  resolveId(specifier, importer) {
    if (!importer || !/^[./]/.test(specifier)) return;
    const path = relative('.', resolve(dirname(importer), specifier));
    if (SOURCE.includes(path.split(sep)[0])) return resolve(COMPILED, path.replace(/\.ts$/, '.js'));
  },
};
