// One value, one control.
import { useQuery } from '@tanstack/preact-query';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { useSettled } from '../ui/settled.js';
import { choiceInWords, inProse } from '../words.js';
import type { Schema } from './schema.js';

export interface ControlProps<Value = unknown> {
  schema: Schema;
  title: string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  required?: boolean;
  /** The service has found fault with it. */
  invalid?: boolean;
}

/** Where a field for a spell's name gets its suggestions. */
export const SpellSearch = createContext<{ id: string; find: (q: string) => Promise<string[]> } | undefined>(undefined);

export function useSpellNames(q: string): string[] | undefined {
  const search = useContext(SpellSearch);
  return useQuery({ queryKey: ['spell-names', search?.id, q], queryFn: () => search?.find(q) ?? [], enabled: q !== '' })
    .data;
}

/** A field's description, unless it only repeats the title. */
export const hintOf = ({ description = '' }: Schema, title: string) =>
  description.replace(/^(the|a|its) |\.$/gi, '').toLowerCase() === title.toLowerCase() ? '' : inProse(description);

interface Attributes {
  id: string;
  required?: boolean;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
}

type LabelledProps = Omit<ControlProps, 'value' | 'onChange'> & { children: (own: Attributes) => ComponentChildren };

function Labelled({ schema, title, required, invalid, children }: LabelledProps) {
  const id = useId();
  const hint = hintOf(schema, title);
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class={schema.type === 'boolean' ? 'field tick' : 'field'}>
      <label for={id} class="label">
        {title}
      </label>
      {children({ id, required, 'aria-invalid': invalid, 'aria-describedby': hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function Tick({ value, onChange, ...props }: ControlProps<boolean>) {
  const checked = value ?? props.schema.default === true;
  return (
    <Labelled {...props} required={false}>
      {(own) => <input {...own} type="checkbox" checked={checked} onChange={() => onChange(!checked)} />}
    </Labelled>
  );
}

export function Select({ value, onChange, ...props }: ControlProps<string | number>) {
  const { enum: choices = [], labels, default: usual } = props.schema;
  return (
    <Labelled {...props}>
      {(own) => (
        <select
          {...own}
          value={String(value ?? usual ?? '')}
          onChange={({ currentTarget }) => onChange(choices.find((choice) => String(choice) === currentTarget.value))}
        >
          {usual === undefined && <option value="">{props.required ? 'Choose…' : '—'}</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {labels?.[choice] ?? choiceInWords(choice)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function NumberInput({ value, onChange, ...props }: ControlProps<number>) {
  const { type, minimum, maximum, multipleOf, default: usual } = props.schema;
  // What was typed stays as typed, such as "1.0" on the way to "1.05".
  const [typed, setTyped] = useState('');
  return (
    <Labelled {...props}>
      {(own) => (
        <input
          {...own}
          type="number"
          min={minimum}
          max={maximum}
          step={multipleOf ?? (type === 'integer' ? 1 : 'any')}
          placeholder={usual?.toString()}
          value={typed && Number(typed) === value ? typed : (value ?? '')}
          onInput={({ currentTarget: input }) => {
            setTyped(input.value);
            onChange(input.value === '' ? undefined : input.valueAsNumber);
          }}
        />
      )}
    </Labelled>
  );
}

const LONG_TEXT = 2000;

/** A phone makes "stunned" into "Stunned", which the rules would not know. */
const loosely = (text: string) => text.toLowerCase().replaceAll('-', ' ');

export function TextInput({ value = '', onChange, ...props }: ControlProps<string>) {
  const { maxLength = 0, format, suggestions: fixed, 'x-spell-name': namesSpell } = props.schema;
  const [isEdited, setEdited] = useState(false);
  const spells = useSpellNames(useSettled(namesSpell && isEdited ? value : ''));
  const suggestions = [...new Set([...(fixed ?? []), ...(spells ?? [])])];

  function onInput({ currentTarget }: { currentTarget: { value: string } }) {
    setEdited(true);
    const typed = currentTarget.value;
    onChange(
      fixed?.includes(typed)
        ? typed
        : (fixed?.find((text) => loosely(text) === loosely(typed)) ?? (typed || undefined)),
    );
  }
  return (
    <Labelled {...props}>
      {(own) =>
        maxLength > LONG_TEXT ? (
          <textarea {...own} rows={2} value={value} onInput={onInput} />
        ) : format === 'date' ? (
          <input {...own} type="date" value={value} onInput={onInput} />
        ) : (
          <>
            <input
              {...own}
              type="text"
              autocomplete="off"
              list={fixed || namesSpell ? `${own.id}-list` : undefined}
              value={value}
              onInput={onInput}
            />
            <datalist id={`${own.id}-list`}>
              {suggestions.map((text) => (
                <option key={text} value={text} />
              ))}
            </datalist>
          </>
        )
      }
    </Labelled>
  );
}

/** A switch that stands outside any schema. */
export const Toggle = (props: { title: string; about?: string; value: boolean; onChange: (on: boolean) => void }) => (
  <Tick
    {...props}
    schema={{ type: 'boolean', description: props.about }}
    onChange={(on) => props.onChange(Boolean(on))}
  />
);
