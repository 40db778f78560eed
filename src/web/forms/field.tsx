// Any value of any schema: a control, or a group or list of further fields.
import { Plus, X } from 'lucide-preact';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { choiceInWords, inWords } from '../words.js';
import { type ControlProps, hintOf, NumberInput, Select, TextInput, Tick, Toggle } from './controls.js';
import { blankOf, foldTitle, isNumeric, isValues, only, type Schema, type Values, without } from './schema.js';

/** JSON Pointers to the values that the service has found fault with. */
export const Faults = createContext<string[]>([]);

const MOST_OPTIONAL_IN_VIEW = 3;

type FieldProps<Value = unknown> = ControlProps<Value> & { pointer: string };

function Group({
  title,
  schema,
  invalid,
  children,
}: Omit<FieldProps, 'value' | 'onChange'> & { children: ComponentChildren }) {
  return (
    <fieldset class={invalid ? 'group invalid' : 'group'}>
      <legend>{title}</legend>
      {hintOf(schema, title) && <small>{hintOf(schema, title)}</small>}
      {children}
    </fieldset>
  );
}

function Members({ schema, value = {}, onChange, pointer }: FieldProps<Values>) {
  return (
    <div class="fields">
      {Object.entries(schema.properties ?? {}).map(([name, member]) => (
        <Field
          key={name}
          schema={member}
          title={member.title ?? inWords(name)}
          pointer={`${pointer}/${name}`}
          required={schema.required?.includes(name)}
          value={value[name]}
          onChange={(next) => onChange({ ...value, [name]: next })}
        />
      ))}
    </div>
  );
}

/** Where being there at all has a meaning, as with an overdraw or a list of known spells, a tick puts it there. */
function Optional({ children, ...props }: FieldProps & { children: ComponentChildren }) {
  const { schema, title, value, onChange, required, invalid } = props;
  if (required || schema.default !== undefined) return <Group {...props}>{children}</Group>;
  const isThere = value !== undefined;
  return (
    <fieldset class={`group optional ${invalid ? 'invalid' : ''}`} aria-label={title}>
      <Toggle
        title={title}
        about={schema.description}
        value={isThere}
        onChange={(on) => onChange(on ? blankOf(schema) : undefined)}
      />
      {isThere && children}
    </fieldset>
  );
}

function Choices({ value = [], onChange, ...props }: FieldProps<unknown[]>) {
  const { enum: choices = [], labels } = props.schema.items ?? {};
  const toggled = (choice: unknown) => choices.filter((each) => value.includes(each) !== (each === choice));
  return (
    <Group {...props}>
      <div class="row">
        {choices.map((choice) => (
          <label key={choice} class="choice">
            <input type="checkbox" checked={value.includes(choice)} onChange={() => onChange(toggled(choice))} />
            {labels?.[choice] ?? choiceInWords(choice)}
          </label>
        ))}
      </div>
    </Group>
  );
}

/** One of a list. Where it has many fields that may be left out, they are folded away. */
function Item(props: FieldProps<Values>) {
  const { schema, title, value = {} } = props;
  const { required = [], properties = {} } = schema;
  const isLong = Object.keys(properties).length - required.length > MOST_OPTIONAL_IN_VIEW;
  const folded = without(schema, ...required);
  return (
    <fieldset aria-label={title}>
      <Members {...props} schema={isLong ? only(schema, (name) => required.includes(name)) : schema} />
      {isLong && (
        <details class="slim">
          <summary>{foldTitle('More', folded, value)}</summary>
          <Members {...props} schema={folded} />
        </details>
      )}
    </fieldset>
  );
}

function Items({ schema, title, value = [], onChange, pointer }: FieldProps<unknown[]>) {
  const { items = {}, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  return (
    <>
      <div class={items.properties ? 'stack' : 'fields plain-items'}>
        {value.map((item, index) => {
          const name = `${title} ${index + 1}`;
          const props = { schema: { ...items, description: undefined }, title: name, pointer: `${pointer}/${index}` };
          const set = (next: unknown) => onChange(value.with(index, next));
          return (
            <div key={index} class="item">
              {items.properties ? (
                <Item {...props} value={item as Values} onChange={set} />
              ) : (
                <Field {...props} required value={item} onChange={set} />
              )}
              {value.length > minItems && (
                <Button
                  look="quiet"
                  icon={X}
                  label={`Remove ${name}`}
                  onClick={() => onChange(value.toSpliced(index, 1))}
                />
              )}
            </div>
          );
        })}
      </div>
      {value.length < maxItems && (
        <Button icon={Plus} label={`Add to ${title}`} repeats onClick={() => onChange([...value, blankOf(items)])}>
          Add
        </Button>
      )}
    </>
  );
}

/** Values under names of the user's choosing. */
function Named({ schema, title, value = {}, onChange, pointer }: FieldProps<Values>) {
  const [name, setName] = useState<string>();
  const each = schema.additionalProperties as Schema;
  const set = (key: string, next: unknown) => onChange({ ...value, [key]: next });
  function add() {
    if (name && !Object.hasOwn(value, name)) set(name, blankOf(each));
    setName(undefined);
  }
  return (
    <>
      {Object.entries(value).map(([key, item]) => {
        const { [key]: _, ...others } = value;
        return (
          <div key={key} class="item">
            <Field
              schema={each}
              title={key}
              pointer={`${pointer}/${key}`}
              required
              value={item}
              onChange={(next) => set(key, next)}
            />
            <Button look="quiet" icon={X} label={`Remove ${key}`} onClick={() => onChange(others)} />
          </div>
        );
      })}
      <div class="item">
        <TextInput schema={schema.propertyNames ?? {}} title="New entry" value={name} onChange={setName} />
        <Button icon={Plus} label={`Add to ${title}`} disabled={!name} onClick={add}>
          Add
        </Button>
      </div>
    </>
  );
}

export function Field(given: FieldProps) {
  const { schema, value, pointer } = given;
  // The schema says which type the value has, and so which control takes it.
  const props = { ...given, value: value as never, invalid: useContext(Faults).includes(pointer) };
  const filled = { ...props, value: (value ?? schema.default) as never };
  if (schema.else && isValues(value)) return <Field {...given} schema={schema.else} required />;
  if (schema.enum) return <Select {...props} />;
  if (schema.type === 'boolean') return <Tick {...props} />;
  if (isNumeric(schema)) return <NumberInput {...props} />;
  if (schema.items?.enum && schema.uniqueItems) return <Choices {...filled} />;
  if (schema.type !== 'array' && schema.type !== 'object') return <TextInput {...props} />;
  const Parts = schema.items ? Items : schema.properties ? Members : Named;
  return (
    <Optional {...given} invalid={props.invalid}>
      <Parts {...filled} />
    </Optional>
  );
}
