// The service speaks of an import's query and headers. Here they are the fields under "How to read it".
import { CastwrightError } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import type { Schema } from '../forms/schema.js';

const PARAMETER = /\?(\w+)=(\w+(?:,\w+)*)?/g;
const ABOUT_CHARSET = /(?<=^|\. )[^.]*\bcharset\b[^.]*\./;

export const byFields = (text: string, { properties = {} }: Schema): string =>
  text
    .replace(/^The body\b/, 'The file')
    .replace(ABOUT_CHARSET, 'Choose another “Encoding”, or save the file as UTF-8.')
    // The app always asks for a table to be created.
    .replace(/,? with \?create=true,/, '')
    .replace(PARAMETER, (whole, name, value = 'true') =>
      properties[name] ? `“${properties[name].title}”${value === 'true' ? '' : ` set to ${value}`}` : whole,
    );

/** For a `catch`. */
export const refusingByFields = (settings: Schema) => (error: unknown) => {
  const problem = refusalIn(error);
  if (!problem) throw error;
  const errors = problem.errors?.map((fault) => ({ ...fault, detail: byFields(fault.detail, settings) }));
  throw new CastwrightError(problem.status, { ...problem, detail: byFields(problem.detail, settings), errors });
};

/** Of a refusal that has been reworded. */
export function namesField(error: unknown, { properties = {} }: Schema): boolean {
  const { detail = '', errors = [] } = refusalIn(error) ?? {};
  const said = [detail, ...errors.map((fault) => fault.detail)].join();
  return Object.values(properties).some(({ title }) => said.includes(`“${title}”`));
}
