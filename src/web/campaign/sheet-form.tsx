import { Link, useLocation } from 'wouter-preact';
import type { Caster, Schemas } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import { useKeys, useSeat } from '../api/seat.js';
import { type Once, useWrite } from '../api/write.js';
import { Fields, Form, refill, useEditor, valuesOf } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { SheetFields } from '../forms/sheet-fields.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';

type Saved = Pick<Caster, 'id' | 'name'> & { warnings?: Schemas['Warning'][] };

function useProfile(): Schema {
  const { isGm } = useSeat();
  const name = { title: 'Name' };
  const suggestions = useKeys().data?.flatMap(({ userId }) => userId ?? []);
  const ownerId = {
    title: 'Player',
    description: 'The name on the invitation. Leave it empty for your own casters.',
    suggestions,
  };
  const hidden = { type: 'boolean', title: 'Hidden', description: 'The players see neither the caster nor its rolls.' };
  return { required: ['name'], properties: isGm ? { name, ownerId, hidden } : { name } };
}

interface SheetFormProps {
  ruleset: Ruleset;
  initial: { profile: Values; sheet: Values };
  submit: string;
  send: (profile: Values, sheet: Values, once: Once) => Promise<Saved>;
  offersExample?: boolean;
  /** Opens the saved sheet afresh, after a warning. */
  onMend?: () => void;
}

function Warnings({ saved: { id, name, warnings = [] }, onMend }: { saved: Saved; onMend?: () => void }) {
  return (
    <div class="notice warn" role="alert">
      <p>{name} is saved, but some spells on the sheet cannot be cast.</p>
      <ul>
        {warnings.map(({ pointer, detail }) => (
          <li key={pointer}>{detail}</li>
        ))}
      </ul>
      <div class="row">
        <Link class="button" href={`/casters/${id}`}>
          Carry on
        </Link>
        <Link class="button" href={`/casters/${id}/sheet`} onClick={onMend}>
          Mend the sheet
        </Link>
      </div>
    </div>
  );
}

export function SheetForm({ ruleset, initial, submit, send, offersExample, onMend }: SheetFormProps) {
  const [, navigate] = useLocation();
  const profileSchema = useProfile();
  const [profile, sheet] = [useEditor(initial.profile), useEditor(initial.sheet)];
  const write = useWrite(
    // A phone's keyboard adds a space, and the name would then not be that of the invitation.
    ([who, what]: [Values, Values], once) =>
      send({ ...who, ownerId: `${who.ownerId ?? ''}`.trim() || undefined }, what, once),
    (saved) => saved.warnings || navigate(`/casters/${saved.id}`),
  );
  const schema = { properties: { ...profileSchema.properties, sheet: ruleset.schemas.sheet } };
  const example = <Button onClick={() => refill(sheet, ruleset.example.sheet)}>Fill in an example</Button>;

  if (write.data?.warnings) return <Warnings saved={write.data} onMend={onMend} />;
  return (
    <Form
      submit={submit}
      schema={schema}
      write={write}
      onSubmit={() => write.run([valuesOf(profile), valuesOf(sheet)])}
    >
      <Card>
        <Fields editor={profile} schema={profileSchema} />
      </Card>
      <Card title="Sheet" aside={offersExample && example}>
        <SheetFields editor={sheet} schema={ruleset.schemas.sheet} />
      </Card>
    </Form>
  );
}
