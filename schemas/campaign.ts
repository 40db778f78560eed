import {
  Bool,
  Choice,
  Flag,
  Formatted,
  Int,
  Name,
  Nullable,
  named,
  Out,
  optional,
  orElse,
  Shape,
  type Static,
} from './build.js';
import { Seconds, UserId } from './entry.js';

export const Id = (description: string) => Formatted('id', description);
export const ChosenId = optional(Id('Letters, digits, `-` and `_`. Left out, one is made.'));

export const settingsFields = {
  name: Name("The campaign's name."),
  playersMaySupplyDice: Bool('Players may send dice that they rolled themselves.'),
  playersMayAdjudicate: Bool("Players may send inline spells, downtime actions and the GM's-call inputs."),
  playersMayEditSheets: Bool('Players may create, edit and rest their own casters.'),
};

/** The settings as they are sent: whatever is not allowed is forbidden. */
export const Settings = Shape({
  name: settingsFields.name,
  playersMaySupplyDice: orElse(settingsFields.playersMaySupplyDice, false),
  playersMayAdjudicate: orElse(settingsFields.playersMayAdjudicate, false),
  playersMayEditSheets: orElse(settingsFields.playersMayEditSheets, false),
});
export type Settings = Static<typeof Settings>;

export const SettingsPatch = named(
  'CampaignPatch',
  Shape(
    {
      name: optional(settingsFields.name),
      playersMaySupplyDice: optional(settingsFields.playersMaySupplyDice),
      playersMayAdjudicate: optional(settingsFields.playersMayAdjudicate),
      playersMayEditSheets: optional(settingsFields.playersMayEditSheets),
    },
    'The settings to change.',
  ),
);

const campaignFields = {
  id: Id("The campaign's id."),
  url: Out.text('Its path.'),
  ...settingsFields,
  clock: Seconds('The game time that has passed for the whole party, in seconds.'),
};
export const Campaign = named('Campaign', Shape(campaignFields, 'A table, with its casters, house rules and log.'));
export type Campaign = Static<typeof Campaign>;

export const CreatedCampaign = named(
  'CreatedCampaign',
  Shape({ ...campaignFields, key: Out.text('Its first GM key, shown only this once.') }, 'A new campaign.'),
);

export const ProvisionerId = Id('The provisioner: the holder of keys that create campaigns, such as a bot.');

export const HostedCampaign = named(
  'HostedCampaign',
  Shape(
    {
      ...campaignFields,
      provisionerId: optional(ProvisionerId),
      entries: Int(0, Number.MAX_SAFE_INTEGER, 'How many entries its log has.'),
      bytes: Int(0, Number.MAX_SAFE_INTEGER, 'The size of its log as JSON, which is about that of its export.'),
      lastActivityAt: Nullable(Formatted('date-time', 'The time of its latest entry, or null if it has none.')),
    },
    'A campaign, and how much it is used.',
  ),
);

const KeyName = Name('What the key is for.');
const ExpiresAt = optional(Formatted('date-time', 'When it stops working. Left out, never.'));
const CreatedAt = Formatted('date-time', 'When it was made.');
const Secret = Out.text('The key itself, shown only this once.');

export const keyInputFields = {
  name: KeyName,
  role: Choice(['gm', 'player', 'viewer'], 'What it may do.'),
  userId: optional(UserId('A player key needs it, and acts for the casters with this `ownerId`.')),
  expiresAt: ExpiresAt,
};

const keyFields = {
  id: Id("The key's id."),
  ...keyInputFields,
  createdAt: CreatedAt,
};
export const Key = named('Key', Shape(keyFields, 'A key, without its secret.'));
export const CreatedKey = named('CreatedKey', Shape({ ...keyFields, key: Secret }, 'A new key.'));

export const provisionerKeyInputFields = {
  name: KeyName,
  role: Choice(['provisioner'], 'What it may do.'),
  expiresAt: ExpiresAt,
};

const provisionerKeyFields = {
  id: Id("The key's id."),
  ...provisionerKeyInputFields,
  provisionerId: ProvisionerId,
  createdAt: CreatedAt,
};
export const ProvisionerKey = named(
  'ProvisionerKey',
  Shape(provisionerKeyFields, 'A provisioner key, without its secret.'),
);
export const CreatedProvisionerKey = named(
  'CreatedProvisionerKey',
  Shape({ ...provisionerKeyFields, key: Secret }, 'A new provisioner key.'),
);

export const OwnerId = UserId('The `userId` of the player who may act for the caster.');

/** What is said of a caster besides the sheet. */
export const profileFields = {
  name: Name("The caster's name."),
  ownerId: optional(Nullable(OwnerId)),
  hidden: Flag('Only GMs and the owner see the caster and its entries.'),
  meta: optional(Out.any("Any JSON of up to 16 kB, for a tool's own data. GMs and the owner see it.")),
};

export const casterNameFields = {
  id: Id("The caster's id."),
  ruleset: Out.text("The caster's ruleset."),
  name: Name("The caster's name."),
  url: Out.text("The caster's path; add `/cast` to cast."),
};
