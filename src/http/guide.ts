// What a reader of Swagger UI meets: the guide and the groups.
import { pascalCase } from '../../schemas/build.js';
import type { Registry } from '../rules/registry.js';
import { EXAMPLE_CAMPAIGN, TAGS } from './paths.js';

/** What Swagger UI opens on. */
export function guide({ all: [first] }: Registry): string {
  const link = (text: string, tag = '', id = '') => `[${text}](#/${encodeURIComponent(tag)}/${id})`;
  const name = pascalCase(first?.id ?? '');
  return `Castwright resolves spells in home-brewed magic systems, explains every modifier, gives exact odds, and keeps a verifiable log of every roll.

### Your first cast

Every example is filled in: follow each link, and press **Execute**.

1. Press **Authorize**, and paste the admin key that the first start printed. This browser keeps it until you log out.
2. ${link('Create a campaign', TAGS.campaigns, 'createCampaign')} called \`${EXAMPLE_CAMPAIGN}\`. Its reply holds the GM's key, shown only once.
3. ${link('Create a caster', first?.id, `create${name}Caster`)}: ${first?.example.name}, who plays by the \`${first?.id}\` ruleset.
4. ${link('Cast a spell', first?.id, `play${name}Cast`)}, and see the roll, every modifier, and what is left in the pools.
5. ${link('Read the log', TAGS.log, 'listEntries')}, where the cast is now the newest entry.

Operations marked **Calculator** need no key and store nothing: send a sheet, and get the new one back. Their examples show how to send \`dice\` that were rolled at the table, which a stored caster's actions take too. Outcomes, effect ids and error codes are open sets, and sheets only ever gain fields with defaults.`;
}

export const tags = ({ all }: Registry) => [
  { name: TAGS.campaigns, description: 'Campaigns, their keys and their party.' },
  ...all.map(({ id, name, author, description }) => ({
    name: id,
    description: `${name}, by ${author}. ${description}`,
  })),
  { name: TAGS.log, description: 'Every change, in a hash chain: read, follow, undo, audit, export and import.' },
  { name: TAGS.houseRules, description: "A campaign's own options, tables and spells." },
  { name: TAGS.service, description: 'The service itself: provisioner keys, health and metrics.' },
  { name: TAGS.webhooks, description: 'The log, posted to a Discord channel or to a program of yours.' },
];
