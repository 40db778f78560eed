// What a player may do with a caster.
import type { CampaignRow } from '../../db/tables.js';
import { gmCallIn, type Input, type Operation } from '../rules/engine/operation.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { forbidden, notFound } from '../rules/problems.js';
import { type Actor, isGm, owns } from './actor.js';
import type { Caster } from './caster.js';

/** To a player, a hidden caster that is not his does not exist. */
export function requireCaster(actor: Actor, id: string, caster: Caster | undefined, ruleset?: Ruleset): Caster {
  const mayAct = isGm(actor) || owns(actor, caster);
  if (!caster || caster.deleted || (ruleset && caster.ruleset !== ruleset) || (caster.hidden && !mayAct)) {
    throw notFound(`${ruleset ? `${ruleset.id} ` : ''}caster "${id}" in this campaign`);
  }
  if (!mayAct) throw forbidden(`${caster.name} is not one of your casters.`);
  return caster;
}

export function requireMaySend(actor: Actor, campaign: CampaignRow, operation: Operation, input: Input): void {
  if (isGm(actor)) return;
  const gmOnly = operation.action.gmOnly?.(input);
  if (gmOnly) throw forbidden(`Only a GM may do this: ${gmOnly}.`);
  if (!campaign.players_may_supply_dice && Object.values(input.dice ?? {}).some((faces) => faces?.length)) {
    throw forbidden('Players may supply dice only with the campaign setting playersMaySupplyDice.');
  }
  const gmCall = !campaign.players_may_adjudicate && gmCallIn(operation, input);
  if (gmCall) throw forbidden(`This is the GM's call, without the campaign setting playersMayAdjudicate: ${gmCall}.`);
}
