// What a player may do with a caster. Requests and the audit both ask here.
import type { EntryActor } from '../../schemas/entry.js';
import { gmCallIn, type Input, type Operation } from '../rules/engine/operation.js';
import { suppliesDice } from '../rules/engine/roller.js';
import { conflict, forbidden, notFound } from '../rules/problems.js';
import { isGm, owns } from './actor.js';
import { type Caster, type CasterRecord, isPlayable, type Profile } from './caster.js';
import type { Permission } from './settings.js';

/** Whether the campaign's settings allow players something. */
export type Allows = (permission: Permission) => boolean;

/** To a player, another's hidden caster does not exist. */
export function requireVisible(actor: EntryActor, id: string, caster: CasterRecord | undefined, rulesetId?: string) {
  const isThere = caster && !caster.deleted && (!rulesetId || caster.rulesetId === rulesetId);
  if (isThere && (!caster.hidden || isGm(actor) || owns(actor, caster))) return caster;
  throw notFound(`${rulesetId ? `${rulesetId} ` : ''}caster "${id}" in this campaign`);
}

export function requirePlayable(caster: CasterRecord): Caster {
  if (isPlayable(caster)) return caster;
  const rules = `version ${caster.rulesVersion} of the ruleset "${caster.rulesetId}"`;
  throw conflict('ruleset-unavailable', `${caster.name}'s sheet needs ${rules}, which this server has not loaded.`);
}

/** A caster that this actor may read, and act for. */
export function requireOwn(actor: EntryActor, id: string, found: CasterRecord | undefined, rulesetId?: string): Caster {
  const caster = requireVisible(actor, id, found, rulesetId);
  if (!isGm(actor) && !owns(actor, caster)) throw forbidden(`${caster.name} is not one of your casters.`);
  return requirePlayable(caster);
}

export function requireMaySend(actor: EntryActor, allows: Allows, operation: Operation, input: Input): void {
  if (isGm(actor)) return;
  const gmOnly = operation.action.gmOnly?.(input);
  const setting = operation.id === 'pass-time' ? 'playersMayEditSheets' : undefined;
  if (gmOnly && !(setting && allows(setting)))
    throw forbidden(`Only a GM may do this: ${gmOnly}. Ask your GM.`, setting);
  if (suppliesDice(input.dice) && !allows('playersMaySupplyDice'))
    throw forbidden(
      'Players do not roll their own dice in this campaign. Let the server roll, or ask your GM to allow it.',
      'playersMaySupplyDice',
    );
  const gmCall = gmCallIn(operation, input);
  if (gmCall && !allows('playersMayAdjudicate'))
    throw forbidden(
      `This is the GM's call: ${gmCall}. Ask your GM to do it, or to let players make such calls.`,
      'playersMayAdjudicate',
    );
}

export function requireMayKeepSheets(actor: EntryActor, allows: Allows): void {
  if (!isGm(actor) && !allows('playersMayEditSheets'))
    throw forbidden(
      'Only a GM creates and edits casters in this campaign. Ask your GM to do it, or to let players keep their own sheets.',
      'playersMayEditSheets',
    );
}

/** For a creation or an edit: who owns a caster, and who sees it, is for a GM to say. */
export function requireMayWrite(actor: EntryActor, after: Profile, before?: Profile): void {
  if (isGm(actor)) return;
  if (!owns(actor, after)) throw forbidden('Only a GM may give a caster to someone else.', 'ownerId');
  if (after.hidden !== (before?.hidden ?? false)) throw forbidden('Only a GM may hide or reveal a caster.', 'hidden');
}
