// A Discord server whose members talk to the bot's handlers, and through them to a real service.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { answerButton, answerCommand, suggest } from '../../examples/discord-bot/src/handlers.js';
import { Links } from '../../examples/discord-bot/src/links.js';
import { createClient } from '../../src/client/index.js';
import { scratchFolder, useService } from '../support/service.js';

export function useBot() {
  const service = useService();
  const linksFile = join(scratchFolder(), 'links.json');
  const bot = {
    links: new Links(linksFile),
    appUrl: 'https://castwright.example',
    connect: (settings) => createClient({ baseUrl: service.url, ...settings }),
  };

  /** Adds the text that a reader sees. */
  const read = (answer) => ({ ...answer, text: answer.lines.join('\n').replace(/\\(.)|\*\*/g, '$1') });

  function member(guildId, userId, via = bot) {
    const interaction = (options, id = randomUUID()) => ({ id, guildId, userId, isGm: userId === 'gm', options });
    return {
      say: async (name, options = {}, id?) => read(await answerCommand(via, name, interaction(options, id))),
      press: async (button, id?) => read(await answerButton(via, button.id, interaction({}, id))),
      type: (option, options, command = 'cast') => suggest(via, command, option, interaction(options)),
    };
  }

  /** Ann plays the ruleset's example caster; Bob has none. */
  async function table(ruleset = 'arduin', fields = {}) {
    const campaign = await service.campaign();
    const caster = await campaign.caster(ruleset, { ownerId: 'ann', ...fields });
    const guildId = randomUUID();
    const [gm, ann, bob] = ['gm', 'ann', 'bob'].map((userId) => member(guildId, userId));
    await gm.say('link', { key: campaign.gm.key });
    return { campaign, caster, guildId, gm, ann, bob, latest: async () => (await campaign.log()).at(-1) };
  }

  return { service, linksFile, bot, member, table };
}
