// Joins the handlers to Discord.
import { createClient } from 'castwright/client';
import { Client, type Interaction as DiscordInteraction, Events, GatewayIntentBits } from 'discord.js';
import { deliver, inTime } from './delivery.js';
import { answerButton, answerCommand, suggest } from './handlers.js';
import { Links } from './links.js';
import type { Bot, Interaction } from './seat.js';
import { GM_PERMISSION, slashCommands } from './slash-commands.js';

const { DISCORD_TOKEN, CASTWRIGHT_KEY, CASTWRIGHT_URL = 'http://127.0.0.1:3000' } = process.env;
const { APP_URL = CASTWRIGHT_URL, LINKS_FILE = 'links.json' } = process.env;
if (!DISCORD_TOKEN) {
  console.error("Set DISCORD_TOKEN to the bot's token.");
  process.exit(1);
}

const bot: Bot = {
  links: new Links(LINKS_FILE),
  provisionerKey: CASTWRIGHT_KEY || undefined,
  appUrl: APP_URL,
  connect: (credentials) => createClient({ baseUrl: CASTWRIGHT_URL, ...credentials }),
};

async function handle(event: DiscordInteraction): Promise<void> {
  if (!event.inGuild()) return;
  const given = event.isChatInputCommand() || event.isAutocomplete() ? event.options.data : [];
  const interaction: Interaction = {
    id: event.id,
    guildId: event.guildId,
    guildName: event.guild?.name,
    userId: event.user.id,
    isGm: event.memberPermissions.has(GM_PERMISSION),
    options: Object.fromEntries(given.map(({ name, value }) => [name, value])),
  };
  if (event.isChatInputCommand()) await deliver(event, answerCommand(bot, event.commandName, interaction));
  else if (event.isButton()) await deliver(event, answerButton(bot, event.customId, interaction));
  else if (event.isAutocomplete()) {
    const choices = await inTime(suggest(bot, event.commandName, event.options.getFocused(true).name, interaction));
    await event.respond(choices ?? []);
  }
}

const discord = new Client({ intents: [GatewayIntentBits.Guilds] });
discord.on(Events.InteractionCreate, (event) => handle(event).catch(console.error));
discord.once(Events.ClientReady, async ({ application, user }) => {
  await application.commands.set(slashCommands);
  console.log(`${user.tag} is ready, with Castwright at ${CASTWRIGHT_URL}.`);
});
await discord.login(DISCORD_TOKEN);
