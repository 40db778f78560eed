import type { Settings } from '../../schemas/campaign.js';
import { conflict } from '../rules/problems.js';
import type { NewEntry } from './entry.js';

/** What a campaign keeps besides its casters, its house rules and its log. */
export interface CampaignState {
  settings: Settings;
  /** The entry that last changed the settings, which is the campaign's ETag. */
  settingsSeq: number;
  clock: number;
  /** By ruleset: the version of its latest entry. */
  rulesVersions: Record<string, number>;
}

export const newCampaign = (settings: Settings): CampaignState => ({
  settings,
  settingsSeq: 0,
  clock: 0,
  rulesVersions: {},
});

/** The same object if the entry changes none of it, as nearly all do. */
export function stateAfter(state: CampaignState, { rules, settings, clock }: NewEntry, seq: number): CampaignState {
  const { id, rulesVersion } = rules;
  const latest = state.rulesVersions[id];
  if (latest !== undefined && latest > rulesVersion) {
    const versions = `This campaign has played version ${latest} of ${id}, and this server has version ${rulesVersion}.`;
    throw conflict('ruleset-unavailable', `${versions} Ask its host to upgrade it.`);
  }
  if (latest === rulesVersion && !settings && !clock) return state;
  return {
    settings: settings ?? state.settings,
    settingsSeq: settings ? seq : state.settingsSeq,
    clock: clock?.to ?? state.clock,
    rulesVersions: { ...state.rulesVersions, [id]: rulesVersion },
  };
}
