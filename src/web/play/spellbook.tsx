// The spells that a caster can cast now, each with its odds and its cost.
import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import { useState } from 'preact/hooks';
import { refusalIn } from '../api/connection.js';
import { actionOf } from '../api/rulesets.js';
import { TextInput, useSpellNames } from '../forms/controls.js';
import type { Values } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { useSettled } from '../ui/settled.js';
import { Loaded } from '../ui/trouble.js';
import { percent } from '../words.js';
import { costsInWords } from './numbers.js';
import type { MenuItem, Playable } from './playable.js';
import { namesOn, spellListsOf } from './spell-lists.js';

const PAGE = 12;

interface Props {
  caster: Playable;
  /** The cast's other inputs, which bear on the odds. */
  input: Values;
  onPick: (spell: string) => void;
}

function Spells({ caster, items, onPick }: Omit<Props, 'input'> & { items: MenuItem[] }) {
  const [shown, setShown] = useState(PAGE);
  const labels = actionOf(caster.ruleset, 'cast')?.labels;
  return (
    <>
      <ul class="spells">
        {items.slice(0, shown).map(({ name, level, success, costs }) => (
          <li key={name}>
            <button type="button" onClick={() => onPick(name)}>
              <span>
                <strong>{name}</strong>{' '}
                <small>{[`Level ${level}`, costsInWords(costs, labels)].filter(Boolean).join(' · ')}</small>
              </span>{' '}
              <span class="odds">
                {percent(success.probability)}
                <progress aria-hidden value={success.probability} />
              </span>
            </button>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Button look="quiet" repeats onClick={() => setShown(shown * 4)}>
          Show more of the {items.length} spells
        </Button>
      )}
    </>
  );
}

/** Picking one of these shows what stands in its way, and what would help. */
function OutOfReach({ q, castable, onPick }: { q: string; castable: MenuItem[]; onPick: Props['onPick'] }) {
  const names = useSpellNames(q)?.filter((name) => !castable.some((spell) => spell.name === name));
  if (names?.length === 0 && !castable.some(matches(q))) return <p class="soft">No spell has that name.</p>;
  if (!names?.length) return null;
  return (
    <div class="stack close">
      <small>Out of reach as things stand. Pick one to see what it would take.</small>
      <div class="row">
        {names.map((name) => (
          <Button key={name} onClick={() => onPick(name)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** A menu gives no reasons, so the rules are asked about one spell that the caster is likely to want. */
function NothingToCast({ caster, input }: Omit<Props, 'onPick'>) {
  const { ruleset, sheet, table } = caster;
  const known = spellListsOf(ruleset.schemas.sheet, sheet).filter(({ isPassing }) => !isPassing);
  const spell = table?.lateSpells[0] ?? namesOn(known)[0] ?? ruleset.example.spell;
  const { error } = useQuery({
    queryKey: ['odds', 'refusal', caster.id, sheet, spell, input],
    queryFn: () => caster.preview('cast', { ...input, spell }),
    enabled: Boolean(spell),
  });
  const problem = refusalIn(error);
  if (problem?.code === 'incapacitated') return <p class="notice">{problem.detail}</p>;
  return (
    <p class="notice">
      Nothing can be cast as things stand. {problem?.status === 422 && `${spell}, for one: ${problem.detail} `}
      Find a spell to see what it would take.
    </p>
  );
}

const matches = (q: string) => (spell: MenuItem) => spell.name.toLowerCase().includes(q.trim().toLowerCase());

export function Spellbook({ caster, input, onPick }: Props) {
  const [q = '', setQ] = useState<string>();
  const [level, setLevel] = useState<number>();
  const settled = useSettled({ q, input });
  const menu = useQuery({
    queryKey: ['odds', 'menu', caster.id, caster.sheet, settled.input],
    queryFn: () => caster.menu(settled.input),
    placeholderData: keepPreviousData,
  });
  const lateness = ({ name }: MenuItem) => caster.table?.lateSpells.toReversed().indexOf(name) ?? -1;

  return (
    <div class="stack">
      <TextInput schema={{}} title="Find a spell" value={q} onChange={setQ} />
      <Loaded query={menu}>
        {({ items }) => {
          const levels = [...new Set(items.map((spell) => spell.level))];
          const found = q
            ? items.filter(matches(q))
            : items.filter((spell) => level === undefined || !levels.includes(level) || spell.level === level);
          return (
            <>
              {items.length > PAGE && !q && (
                <fieldset class="tabs" aria-label="Spell level">
                  {[undefined, ...levels].map((each) => (
                    <button key={each} type="button" aria-pressed={each === level} onClick={() => setLevel(each)}>
                      {each === undefined ? 'All levels' : each}
                    </button>
                  ))}
                </fieldset>
              )}
              {items.length === 0 && <NothingToCast caster={caster} input={settled.input} />}
              <Spells caster={caster} items={found.toSorted((a, b) => lateness(b) - lateness(a))} onPick={onPick} />
            </>
          );
        }}
      </Loaded>
      {settled.q && !menu.isPending && <OutOfReach q={settled.q} castable={menu.data?.items ?? []} onPick={onPick} />}
    </div>
  );
}
