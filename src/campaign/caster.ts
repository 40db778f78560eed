import type { CasterRow } from '../../db/tables.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import { campaignUrl } from '../http/paths.js';
import { nameKey } from '../rules/engine/names.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Registry } from '../rules/registry.js';

/** What a GM says of a caster besides his sheet. */
export interface Profile {
  name: string;
  ownerId?: string;
  hidden: boolean;
}

export interface Caster extends Profile {
  id: string;
  ruleset: Ruleset;
  sheet: CommonSheet;
  deleted: boolean;
  /** His latest entry, which is his ETag. */
  seq: number;
}

export const profileOf = ({ name, ownerId, hidden }: Profile): Profile => ({
  name,
  ...(ownerId && { ownerId }),
  hidden,
});

export const casterName = (campaignId: string, { id, name, ruleset }: Pick<CasterRow, 'id' | 'name' | 'ruleset'>) => ({
  id,
  ruleset,
  name,
  url: `${campaignUrl(campaignId)}/casters/${ruleset}/${id}`,
});

export const shownCaster = (
  campaignId: string,
  { id, name, ruleset, ownerId, hidden, sheet }: Caster,
  options: object,
) => ({
  ...casterName(campaignId, { id, name, ruleset: ruleset.id }),
  ownerId: ownerId ?? null,
  hidden,
  sheet,
  pools: ruleset.pools(sheet, options),
});

/** Reading the sheet gives it the fields that its ruleset has gained since it was stored. */
export function casterFromRow(row: CasterRow, registry: Registry): Caster {
  const { id, name, hidden, deleted, seq } = row;
  const ruleset = registry.get(row.ruleset);
  return {
    id,
    ruleset,
    name,
    ownerId: row.owner_id ?? undefined,
    hidden,
    deleted,
    seq,
    sheet: ruleset.readSheet(JSON.parse(row.sheet)),
  };
}

export const casterToRow = (campaignId: string, caster: Caster): CasterRow => ({
  campaign_id: campaignId,
  id: caster.id,
  ruleset: caster.ruleset.id,
  name: caster.name,
  name_key: nameKey(caster.name),
  owner_id: caster.ownerId ?? null,
  hidden: caster.hidden,
  deleted: caster.deleted,
  seq: caster.seq,
  sheet: JSON.stringify(caster.sheet),
});
