// The licences that must travel with a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';

export const BETWEEN_NOTICES = '\n\n----------\n\n';

export function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence && license === 'Unlicense') return `${name} ${version}\n\nIn the public domain (the Unlicense).`;
  if (!licence) throw new Error(`${name} has no licence file to ship with it.`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, 'utf8').trim()}`;
}

/** The folders of the packages that a bundle was made from. */
export const packagesIn = ({ inputs }: Metafile): string[] => [
  ...new Set(Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])),
];
