import { type Settings, SettingsPatch } from '../../schemas/campaign.js';
import { changesBetween } from '../rules/engine/changes.js';
import { validator } from '../rules/validation/validate.js';
import { CAMPAIGN_RULES, type NewEntry, plainResult } from './entry.js';

export type Permission = Exclude<keyof Settings, 'name'>;

const PERMISSIONS: Record<Permission, string> = {
  playersMaySupplyDice: 'supply their own dice',
  playersMayAdjudicate: "make the GM's calls",
  playersMayEditSheets: 'keep their own sheets',
};

const readPatch = validator(SettingsPatch);

function inWords(name: keyof Settings, after: Settings): string {
  if (name === 'name') return `The campaign is now called ${after.name}.`;
  return `Players may ${after[name] ? 'now' : 'no longer'} ${PERMISSIONS[name]}.`;
}

/** It is public, since it decides whose dice the others are looking at. There is no entry if nothing changes. */
export function settingsChange(before: Settings, patch: unknown): NewEntry | undefined {
  const input = readPatch(patch);
  const settings = { ...before, ...input };
  const changes = changesBetween(before, settings);
  if (changes.length === 0) return undefined;
  const summary = changes.map(({ path }) => inWords(path.slice(1) as keyof Settings, settings)).join(' ');
  const result = { ...plainResult(CAMPAIGN_RULES, 'set-settings', summary), changes };
  return { rules: CAMPAIGN_RULES, visibility: 'public', input, used: { settings: before }, result, settings };
}
