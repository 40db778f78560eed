// How what an earlier version of a ruleset stored is read by today's shapes.

type Fields = Record<string, unknown>;

/** Takes what the version before stored, and returns it in this version's shape. A new field with a default needs none. */
export interface Upgrade {
  sheet?(sheet: Fields): Fields;
  /** Gets only the options that were set, so any of them may be missing. */
  options?(options: Fields): Fields;
  input?(input: Fields, action: string): Fields;
}

export type Upgrades = Readonly<Record<number, Upgrade>>;

interface Versioned {
  rulesVersion: number;
  upgrades?: Upgrades;
}

/** Runs each upgrade after `from`, up to `to`, on a copy of the value. */
export function upgraded(
  { rulesVersion, upgrades }: Versioned,
  part: keyof Upgrade,
  value: object,
  { from, to = rulesVersion, action = '' }: { from: number; to?: number; action?: string },
): Fields {
  let fields = structuredClone(value) as Fields;
  for (let version = from + 1; version <= to; version++)
    fields = upgrades?.[version]?.[part]?.(fields, action) ?? fields;
  return fields;
}
