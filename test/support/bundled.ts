import { build } from 'esbuild';

/** The files that a built module is made of, and the packages that it imports. */
export async function partsOf(entry) {
  const options = { bundle: true, packages: 'external', format: 'esm', metafile: true, write: false } as const;
  const { inputs, outputs } = (await build({ entryPoints: [entry], ...options })).metafile;
  const packages = Object.values(outputs).flatMap(({ imports }) => imports.map(({ path }) => path.split('/')[0]));
  return { files: Object.keys(inputs), packages: new Set(packages) };
}
