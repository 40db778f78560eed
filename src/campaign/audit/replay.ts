// Makes an entry of today's rules again, from its request and its dice, by the code that first made it.
import { Settings } from '../../../schemas/campaign.js';
import type { Entry } from '../../../schemas/entry.js';
import type { FaceSource } from '../../rules/engine/roller.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { TimeInput } from '../../rules/engine/time.js';
import { validator } from '../../rules/validation/validate.js';
import { actionEntry, planAction, recordedDice } from '../action-entry.js';
import { aimingOf, isSequel, type Sequel } from '../aim.js';
import { isAmendment, longAmendment } from '../amendments.js';
import { type Caster, loggedAt } from '../caster.js';
import { creation, deletion, edit } from '../caster-entries.js';
import { type NewEntry, placed } from '../entry.js';
import { clockMove, secondsFor, timeForNobody } from '../party-time.js';
import { requireMayKeepSheets, requireMaySend, requireMayWrite, requireOwn } from '../permissions.js';
import type { Rewound } from '../rewinding.js';
import { settingsChange } from '../settings.js';
import { freeRoll, note, tableRoll } from '../table-talk.js';
import { undoEntry } from '../undo.js';
import { fail, requireSame } from './compare.js';
import type { Ledger } from './ledger.js';

const noMoreFaces: FaceSource = (_die, id) => fail(`it has too few faces of the roll "${id}"`);

const diceOf = ({ result, input }: Entry) => recordedDice(result.rolls, input, noMoreFaces);

const readSettings = validator(Settings);

function campaignEntry(ledger: Ledger, entry: Entry): NewEntry {
  const { action, actor, input, used, visibility } = entry;
  if (action === 'roll') return freeRoll(input, diceOf({ ...entry, input: {} }), visibility);
  if (action === 'note') return note(actor, input, visibility);
  if (action === 'pass-time') return timeForNobody(ledger.clock, input, visibility);
  if (action !== 'set-settings') fail(`a campaign has no action "${action}"`);
  const before = readSettings(used?.settings);
  ledger.requireSettings(before);
  return settingsChange(before, input) ?? fail('it changes no setting');
}

function writtenSheet(ledger: Ledger, { actor, seq }: Entry, made: NewEntry & { caster: Caster }, before?: Caster) {
  requireMayKeepSheets(actor, ledger.allowsAt(seq));
  requireMayWrite(actor, made.caster, before);
  return made;
}

function casterAction(ledger: Ledger, caster: Caster, entry: Entry): NewEntry {
  const { ruleset } = caster;
  const { actor, action, aim } = entry;
  const operation = ruleset.operation(action);
  const input = operation.readInput(entry.input);
  if (!isSequel(action)) requireMaySend(actor, ledger.allowsAt(entry.seq), operation, input);
  const aiming = aim && aimingOf(actor, aim, (id) => ledger.playable(id));
  if (!aim && ((operation.takesTargets && input.targets) || (operation.counters && 'against' in input)))
    fail('it names others that it was not aimed at');
  const planned = planAction(caster, ledger.houseOf(ruleset).seenBy(actor, caster.sheet), action, input, aiming);
  const made = actionEntry(planned, diceOf(entry), entry.visibility);
  const opensParty = entry.action === 'pass-time' && entry.party?.firstSeq === entry.seq;
  if (opensParty && entry.clock) made.clock = clockMove(ledger.clock, secondsFor([caster], entry.input as TimeInput));
  return made;
}

function rulesetEntry(ledger: Ledger, ruleset: Ruleset, entry: Entry, rewound?: Rewound): NewEntry | Promise<NewEntry> {
  const { action, actor, input } = entry;
  if (isAmendment(action)) return longAmendment(ledger.houseOf(ruleset), action, input);
  if (action === 'create-caster')
    return writtenSheet(ledger, entry, creation(ruleset, ledger.newCasterId(entry), input));

  if (action === 'roll-table' && !entry.casterId) {
    const asked = ruleset.operation(action).readInput(input);
    return tableRoll(ledger.houseOf(ruleset), asked, diceOf(entry), entry.visibility);
  }

  const caster = ledger.playable(ledger.casterOf(entry).id) as Caster;
  if (rewound)
    return undoEntry({ before: caster, rewound, house: ledger.houseOf(ruleset), clock: ledger.clock }, diceOf(entry));
  if (!isSequel(action)) requireOwn(actor, caster.id, caster);
  if (action === 'edit-caster') return writtenSheet(ledger, entry, edit(caster, input), caster);
  return action === 'delete-caster' ? deletion(caster) : casterAction(ledger, caster, entry);
}

/** Throws unless every field and word of the entry is what it would be made as again. Returns the entries that must follow it. */
export async function replay(
  ledger: Ledger,
  ruleset: Ruleset | undefined,
  entry: Entry,
  rewound?: Rewound,
): Promise<readonly Sequel[]> {
  const made: NewEntry & { sequels?: readonly Sequel[] } = ruleset
    ? await rulesetEntry(ledger, ruleset, entry, rewound)
    : campaignEntry(ledger, entry);
  requireSame(entry, { ...placed(made, entry, entry), hash: entry.hash }, 'its replay differs at ');

  const { caster, amended, settings } = made;
  if (caster) ledger.keepCaster(loggedAt(caster, entry.seq), entry);
  if (amended) ledger.houses.set(entry.ruleset, amended.house);
  if (settings) {
    Object.assign(ledger.settings, settings);
    ledger.settingsSeq = entry.seq;
  }
  return made.sequels ?? [];
}
