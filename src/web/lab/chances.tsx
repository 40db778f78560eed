// The chance of success by spell level and caster level, from the exact odds of the caster's menu at each level.
import { useQuery } from '@tanstack/preact-query';
import { unwrap } from '../../client/index.js';
import { keyless, refusalIn } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import type { Schema, Values } from '../forms/schema.js';
import { Table } from '../ui/table.js';
import { Loaded } from '../ui/trouble.js';
import { percent } from '../words.js';

const CASTER_LEVELS = [1, 3, 5, 7, 9, 12, 15, 18];

/** The level is on the sheet itself, or in the first item of a list such as its classes. */
function atLevel({ properties = {} }: Schema, sheet: Values, level: number): Values | undefined {
  if (properties.level) return { ...sheet, level };
  const list = Object.keys(properties).find(
    (name) => properties[name]?.items?.properties?.level && !properties[name]['x-state'],
  );
  const [first, ...rest] = (list && (sheet[list] as Values[])) || [];
  return list && first ? { ...sheet, [list]: [{ ...first, level }, ...rest] } : undefined;
}

/** Without what play has done to it, and without the lists that hold it to a few spells. */
const afresh = ({ properties = {}, required = [] }: Schema, sheet: Values): Values =>
  Object.fromEntries(
    Object.entries(sheet).filter(([name]) => {
      const field = properties[name];
      return required.includes(name) || !(field?.['x-state'] || field?.items?.['x-spell-name']);
    }),
  );

/** By spell level: the best spell's chance. A typical spell would be of another school from one level to the next. */
async function chancesOf(ruleset: string, sheet: Values, options: Values): Promise<Map<number, number>> {
  const menu = keyless.patient.POST('/v1/rulesets/{ruleset}/menu', {
    params: { path: { ruleset } },
    body: { sheet, options },
  });
  // The sheet may not be one that a caster of this level can have.
  const { items } = await unwrap(menu).catch((error) =>
    refusalIn(error)?.status === 422 ? { items: [] } : Promise.reject(error),
  );
  const best = new Map<number, number>();
  for (const { level, success } of items) best.set(level, Math.max(best.get(level) ?? 0, success.probability));
  return best;
}

async function gridOf({ id, schemas }: Ruleset, sheet: Values, options: Values) {
  const grid = [];
  // One after another, so that the table's own requests are not kept waiting.
  for (const level of CASTER_LEVELS) {
    const leveled = atLevel(schemas.sheet, afresh(schemas.sheet, sheet), level);
    if (leveled) grid.push({ level, chances: await chancesOf(id, leveled, options) });
  }
  return grid;
}

const Heat = ({ chance }: { chance?: number }) =>
  chance === undefined ? null : (
    <span class="heat" style={{ '--chance': chance }}>
      {percent(chance)}
    </span>
  );

export function Chances({
  name,
  ruleset,
  sheet,
  options,
}: {
  name: string;
  ruleset: Ruleset;
  sheet: Values;
  options: Values;
}) {
  const grid = useQuery({
    queryKey: ['chances', ruleset.id, afresh(ruleset.schemas.sheet, sheet), options],
    queryFn: () => gridOf(ruleset, sheet, options),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <div class="stack close chances">
      <h3>{name}</h3>
      <Loaded query={grid}>
        {(rows) => {
          const levels = [...new Set(rows.flatMap(({ chances }) => [...chances.keys()]))].sort((a, b) => a - b);
          if (levels.length === 0) return <p class="soft">This caster has no level to vary, or nothing to cast.</p>;
          return (
            <Table
              caption={`The chance of success: ${name}`}
              columns={['Spell level', ...levels.map(String)]}
              rows={rows.map(({ level, chances }) => [
                `Caster ${level}`,
                ...levels.map((each) => <Heat key={each} chance={chances.get(each)} />),
              ])}
            />
          );
        }}
      </Loaded>
    </div>
  );
}
