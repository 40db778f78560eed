import type { Settings } from '../../../schemas/campaign.js';
import type { Entry } from '../../../schemas/entry.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Registry } from '../../rules/registry.js';
import type { CampaignState } from '../campaign.js';
import { type Caster, type CasterRecord, casterOf, isPlayable } from '../caster.js';
import { HouseRules } from '../house-rules.js';
import type { Allows } from '../permissions.js';
import { pastOf, Rewinding, type Rewound } from '../rewinding.js';
import type { Permission } from '../settings.js';
import { fail, requireSame } from './compare.js';
import { AuditFault } from './fault.js';
import { History } from './history.js';

/** A campaign as its entries have made it so far. */
export class Ledger {
  readonly casters = new Map<string, CasterRecord>();
  readonly houses = new Map<string, HouseRules>();
  readonly rulesVersions = new Map<string, number>();
  /** A campaign's first settings are in no entry, so each is known only once an entry has changed it or relied on it. */
  readonly settings: Partial<Settings> = {};
  settingsSeq = 0;
  /** By setting: the first entry that relied on it while it was not known. */
  readonly reliedOn = new Map<Permission, number>();
  clock = 0;
  private readonly histories = new Map<string, History>();

  constructor(private readonly registry: Registry) {}

  allowsAt(seq: number): Allows {
    return (permission) => {
      if (this.settings[permission] === undefined) this.reliedOn.set(permission, seq);
      this.settings[permission] ??= true;
      return this.settings[permission];
    };
  }

  houseOf(ruleset: Ruleset): HouseRules {
    const house = this.houses.get(ruleset.id) ?? new HouseRules(ruleset);
    this.houses.set(ruleset.id, house);
    return house;
  }

  /** The caster that an entry is about, as it stood before. */
  casterOf({ casterId = '', ruleset, action }: Entry): CasterRecord {
    const caster = this.casters.get(casterId);
    if (caster?.rulesetId === ruleset && (!caster.deleted || action === 'undo')) return caster;
    return fail(`there is no ${ruleset} caster "${casterId}"`);
  }

  /** A caster with its sheet in today's shape. */
  playable(id: string): Caster | undefined {
    const caster = this.casters.get(id);
    return !caster || isPlayable(caster) ? caster : casterOf(caster, this.registry.get(caster.rulesetId));
  }

  newCasterId({ casterId = fail('it names no caster') }: Entry): string {
    return this.casters.has(casterId) ? fail(`the caster "${casterId}" already exists`) : casterId;
  }

  rewind(undo: Entry): Rewound {
    const caster = this.casterOf(undo);
    const rewinding = new Rewinding(caster, Number(undo.input.seq));
    this.histories.get(caster.id)?.feed(rewinding);
    return rewinding.finish(undo.rulesVersion);
  }

  keepCaster(caster: CasterRecord, entry: Entry): void {
    this.casters.set(caster.id, caster);
    const history = this.histories.get(caster.id);
    // A creation cannot be undone, so it is not kept.
    if (history) history.push(pastOf(entry));
    else this.histories.set(caster.id, new History());
  }

  /** The settings that an entry, or the campaign itself, says it has must be those that the log knows. */
  requireSettings(settings: Settings): void {
    for (const [permission, seq] of this.reliedOn) {
      if (!settings[permission])
        throw new AuditFault(`Entry ${seq} fails: its player was not allowed ${permission}.`, seq);
    }
    this.reliedOn.clear();
    requireSame(settings, { ...settings, ...this.settings }, "The campaign's settings are not what its log left, at ");
  }

  /** The campaign's state, given the settings that it has now. */
  stateWith(settings: Settings): CampaignState {
    this.requireSettings(settings);
    const { settingsSeq, clock } = this;
    return { settings, settingsSeq, clock, rulesVersions: Object.fromEntries(this.rulesVersions) };
  }
}
