// A sheet for a player who may not change it.
import { Link } from 'wouter-preact';
import { isEmpty, readable } from '../forms/reading.js';
import { isSame, type Schema } from '../forms/schema.js';
import { Card, Heading } from '../ui/page.js';
import { capitalised, inWords } from '../words.js';
import { type CasterProps, WithCaster } from './with-caster.js';

const linesOf = (field: Schema, value: unknown): string[] =>
  field.items?.properties && Array.isArray(value)
    ? value.map((item) => readable(field, [item]))
    : [readable(field, value)];

function ReadSheet({ caster: { id, name, sheet }, ruleset }: CasterProps) {
  // What play has not touched would only be a long list of noughts.
  const filled = Object.entries(ruleset.schemas.sheet.properties ?? {}).filter(
    ([key, field]) => !isEmpty(sheet[key]) && !(field['x-state'] && isSame(sheet[key], field.default)),
  );
  return (
    <div class="stack narrow">
      <Heading title={`${name}'s sheet`} about="Only the GM can change it.">
        <Link class="button" href={`/casters/${id}`}>
          Back to play
        </Link>
      </Heading>
      <Card>
        <dl class="sheet">
          {filled.map(([key, field]) => (
            <div key={key}>
              <dt>{field.title ?? inWords(key)}</dt>
              <dd>{linesOf(field, sheet[key]).map(capitalised).join('\n')}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </div>
  );
}

export const ReadSheetScreen = ({ casterId }: { casterId: string }) => (
  <WithCaster id={casterId}>{(props) => <ReadSheet {...props} />}</WithCaster>
);
