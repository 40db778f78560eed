import { keepPreviousData, useInfiniteQuery } from '@tanstack/preact-query';
import { type ListedCaster, unwrap } from '../../client/index.js';
import { campaignQueryKey } from '../api/cache.js';
import { type Ruleset, useRulesets } from '../api/rulesets.js';
import { useCasters, useSeat } from '../api/seat.js';
import { findSpellNames } from '../api/spell-names.js';
import { SpellSearch } from '../forms/controls.js';
import { type Editor, Fields, useEditor, useValues } from '../forms/form.js';
import { choiceOf, type Schema, type Values } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { DownloadButton } from '../ui/files.js';
import { Card, Heading } from '../ui/page.js';
import { useSettled } from '../ui/settled.js';
import { Loaded } from '../ui/trouble.js';
import { useLatestEntries } from './entries.js';
import { EntryList } from './entry-list.js';

/** What the log holds besides the rulesets' own actions. */
const OTHER_ACTIONS = {
  roll: 'Roll',
  'roll-table': 'Roll on a table',
  note: 'Note',
  undo: 'Undo',
  'take-hit': 'Hit by a spell',
  'take-counter': 'Countered',
  'create-caster': 'Caster written',
  'edit-caster': 'Caster edited',
  'delete-caster': 'Caster deleted',
  'set-options': 'House rules changed',
  'set-table': 'Table saved',
  'delete-table': 'Table removed',
  'set-spells': 'Spells saved',
  'delete-spell': 'Spell removed',
  'ban-spell': 'Spell banned',
  'unban-spell': 'Ban lifted',
  'set-settings': 'Settings changed',
};

function filtersFor(casters: ListedCaster[], rulesets: Pick<Ruleset, 'id' | 'actions'>[], spells: string[]): Schema {
  const inPlay = rulesets.filter(({ id }) => casters.length === 0 || casters.some(({ ruleset }) => ruleset === id));
  const actions = inPlay.flatMap((ruleset) => ruleset.actions);
  return {
    properties: {
      ...(casters.length > 0 && { casterId: { title: 'Caster', ...choiceOf(casters) } }),
      action: {
        title: 'Action',
        enum: [...new Set([...actions.map(({ id }) => id), ...Object.keys(OTHER_ACTIONS)])],
        labels: OTHER_ACTIONS,
      },
      outcome: { title: 'Outcome', enum: [...new Set(actions.flatMap(({ outcomes }) => outcomes))] },
      spell: { title: 'Spell', 'x-spell-name': true, suggestions: spells },
      since: { title: 'From', format: 'date' },
      until: { title: 'To', format: 'date' },
    },
  };
}

/** A day begins and ends by the reader's own clock. */
const queryOf = ({ since, until, ...filters }: Values) => ({
  ...(filters as Record<string, string>),
  since: since ? new Date(`${since}T00:00`).toJSON() : undefined,
  until: until ? new Date(`${until}T23:59:59.999`).toJSON() : undefined,
});

/** The log finds a spell only by its whole name, so that field suggests those of late and any that match. */
function Filters({ editor }: { editor: Editor }) {
  const seat = useSeat();
  const casters = useCasters().data ?? [];
  const late = useLatestEntries().data?.filter(({ result }) => result.spell) ?? [];
  const lateSpells = late.flatMap(({ result }) => result.spell?.name ?? []);
  const inPlay = [...new Set([...casters, ...late].flatMap(({ ruleset }) => ruleset ?? []))];
  const rulesets = useRulesets().data ?? [];
  const loaded = rulesets.map(({ id }) => id).filter((id) => inPlay.includes(id));
  const find = async (q: string) => (await Promise.all(loaded.map((id) => findSpellNames(seat, id, q)))).flat();
  return (
    <SpellSearch.Provider value={{ id: `${seat.key} ${seat.path.campaignId} ${loaded}`, find }}>
      <Fields editor={editor} schema={filtersFor(casters, rulesets, lateSpells)} />
    </SpellSearch.Provider>
  );
}

export function LogScreen() {
  const { client, patient, key, path } = useSeat();
  const editor = useEditor();
  const query = queryOf(useSettled(useValues(editor)));
  const log = useInfiniteQuery({
    queryKey: [...campaignQueryKey(key, path.campaignId), 'log', query],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(
        client.GET('/v1/campaigns/{campaignId}/log', { params: { path, query: { ...query, cursor, limit: 50 } } }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
  const readCsv = () =>
    unwrap(patient.GET('/v1/campaigns/{campaignId}/log.csv', { params: { path, query }, parseAs: 'blob' }));

  return (
    <div class="stack narrow">
      <Heading title="Log" about="Every roll and every change, newest first.">
        <DownloadButton text="Download as CSV" name={`${path.campaignId}-log.csv`} read={readCsv} />
      </Heading>
      <Card>
        <Filters editor={editor} />
      </Card>
      <Card>
        <Loaded query={log}>
          {({ pages }) => {
            const entries = pages.flatMap(({ items }) => items);
            return entries.length > 0 ? (
              <EntryList entries={entries} />
            ) : (
              <p class="soft">There is no entry to show.</p>
            );
          }}
        </Loaded>
        {log.hasNextPage && (
          <Button busy={log.isFetchingNextPage} onClick={log.fetchNextPage}>
            Show older entries
          </Button>
        )}
      </Card>
    </div>
  );
}
