// Rebuilds a campaign from its entries, playing each one again with the dice that it recorded.
import type { Entry } from '../../../schemas/entry.js';
import type { Input } from '../../rules/engine/operation.js';
import { planOf, playPlanned } from '../../rules/engine/play.js';
import { type FaceSource, suppliedFaces } from '../../rules/engine/roller.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Registry } from '../../rules/registry.js';
import { Spellbook } from '../../rules/spells/spellbook.js';
import { type AmendmentAction, amendments, isAmendment } from '../amendments.js';
import type { Caster } from '../caster.js';
import { action, changedBy, creation, type Deed, deletion, edit, type Undoable, undoing } from '../caster-events.js';
import { type LoggedResult, plainResult } from '../entry.js';
import { HouseRules } from '../house-rules.js';
import { firstDifference } from './compare.js';

/** An undo that reaches further back is carried forward by its recorded changes, which keeps memory flat. */
const UNDO_DEPTH = 200;

interface History {
  /** His latest entries that still stand, oldest first. */
  standing: Undoable[];
  cutShort: boolean;
}

function fail(reason: string): never {
  throw new Error(reason);
}

/** The faces that the server rolled: all that were recorded, less those that came with the request. */
function recordedDice({ rolls }: Entry['result'], { dice }: Input): FaceSource {
  const left = new Map<string, number[]>();
  for (const { id, faces } of rolls) left.set(id, [...(left.get(id) ?? []), ...faces]);
  for (const [id, faces] of left) left.set(id, faces.slice(suppliedFaces(dice, id)?.length ?? 0).reverse());
  return (_die, id) => left.get(id)?.pop() ?? fail(`it has too few faces of the roll "${id}"`);
}

function replayAction(caster: Caster, entry: Entry): Deed {
  const { ruleset, sheet } = caster;
  const { options = {}, spells = [], tables = {} } = entry.used ?? {};
  const operation = ruleset.operation(entry.action);
  const input = operation.readInput(entry.input);
  const { find, lookUp } = new Spellbook(spells);
  const rulebook = {
    options: ruleset.readOptions(options),
    tables: new Map(Object.entries(tables)),
    findSpell: find,
    lookUp,
  };
  const played = playPlanned(planOf({ ruleset, operation, sheet, input, rulebook }), recordedDice(entry.result, input));
  return action(caster, input, played, entry.visibility);
}

export class Replay {
  readonly casters = new Map<string, Caster>();
  readonly houseRules = new Map<string, HouseRules>();
  private readonly histories = new Map<string, History>();

  constructor(private readonly registry: Registry) {}

  /** Throws if the entry does not follow from those before it. */
  take(entry: Entry): 'replayed' | 'skipped' {
    const ruleset = this.registry.get(entry.ruleset);
    const sameRules = entry.rulesVersion === ruleset.rulesVersion;
    const result = isAmendment(entry.action)
      ? this.amend(ruleset, entry.action, entry)
      : entry.action === 'create-caster'
        ? this.create(ruleset, entry)
        : this.change(ruleset, entry, sameRules);
    if (!sameRules || !result) return 'skipped';
    const difference = firstDifference(entry.result, result);
    return difference ? fail(`its replay differs at result${difference}`) : 'replayed';
  }

  private amend(ruleset: Ruleset, action: AmendmentAction, { input }: Entry): LoggedResult {
    const house = this.houseRules.get(ruleset.id) ?? new HouseRules(ruleset);
    const { rules, summary } = amendments[action](house, input);
    this.houseRules.set(ruleset.id, house.apply(rules));
    return plainResult(ruleset, action, summary);
  }

  private create(ruleset: Ruleset, { casterId = fail('it names no caster'), input, seq }: Entry): LoggedResult {
    if (this.casters.has(casterId)) fail(`the caster "${casterId}" already exists`);
    const { caster, result } = creation(ruleset, casterId, input);
    this.casters.set(casterId, { ...caster, seq });
    this.histories.set(casterId, { standing: [], cutShort: false });
    return result;
  }

  /** Returns the new result, if the entry could be played again. */
  private change(ruleset: Ruleset, entry: Entry, sameRules: boolean): LoggedResult | undefined {
    const { casterId = '', seq, result } = entry;
    const caster = this.casters.get(casterId);
    if (caster?.ruleset !== ruleset || caster.deleted) fail(`there is no ${ruleset.id} caster "${casterId}"`);
    const undone = this.keepHistory(casterId, entry);
    const deed = sameRules ? deedOf(caster, entry, undone) : undefined;

    // The recorded changes have the wording of their day, as the stored sheet does.
    const after = { ...changedBy(caster, result), seq, deleted: entry.action === 'delete-caster' };
    this.casters.set(casterId, deed ? after : { ...after, sheet: ruleset.readSheet(after.sheet) });
    return deed?.result;
  }

  /** For an undo, returns the entry that it takes back, if that is still remembered. */
  private keepHistory(casterId: string, { seq, action, visibility, input, result }: Entry): Undoable | undefined {
    const history = this.histories.get(casterId) ?? fail('it names no caster');
    if (action !== 'undo') {
      history.standing.push({
        seq,
        action,
        visibility,
        result: { changes: result.changes, casterChanges: result.casterChanges },
      });
      if (history.standing.length > UNDO_DEPTH) history.cutShort = history.standing.shift() !== undefined;
      return undefined;
    }
    const latest = history.standing.pop();
    if (latest ? latest.seq !== input.seq : !history.cutShort) fail("it does not undo the caster's latest entry");
    return latest;
  }
}

function deedOf(caster: Caster, entry: Entry, undone: Undoable | undefined): Deed | undefined {
  if (entry.action === 'undo') return undone && undoing(caster, undone);
  if (entry.action === 'edit-caster') return edit(caster, entry.input);
  return entry.action === 'delete-caster' ? deletion(caster) : replayAction(caster, entry);
}
