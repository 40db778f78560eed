// A Discord server's campaign: the one that a GM linked, or else one that the bot makes for it.
import { CastwrightError, unwrap } from 'castwright/client';
import { type Bot, type Interaction, Refusal, Seat } from './seat.js';

/** The id comes from the server's own, so two first commands at once make one campaign, and a lost file loses none. */
async function provide({ connect }: Bot, key: string, { guildId, guildName }: Interaction): Promise<string> {
  const api = connect({ key });
  const campaignId = `discord-${guildId}`;
  const body = { id: campaignId, name: guildName ?? 'A Discord server' };
  await unwrap(api.POST('/v1/campaigns', { body })).catch(async (error) => {
    if (!(error instanceof CastwrightError && error.status === 409)) throw error;
    const found = api.GET('/v1/campaigns/{campaignId}', { params: { path: { campaignId } } });
    if ((await found).response.status === 404)
      throw new Refusal(`Someone else has the campaign id ${campaignId}. A GM can give me a campaign with /link.`);
    await unwrap(found);
  });
  return campaignId;
}

export async function seatFor(bot: Bot, interaction: Interaction): Promise<Seat> {
  const link = bot.links.get(interaction.guildId);
  const key = link?.key ?? bot.provisionerKey;
  if (!key) throw new Refusal('This server has no campaign yet. A GM can give it one with /link.');
  const campaignId = link?.campaignId ?? (await provide(bot, key, interaction));
  // Unless a GM has linked another meanwhile.
  if (!bot.links.get(interaction.guildId)) bot.links.set(interaction.guildId, { campaignId });
  return new Seat(bot, interaction, campaignId, key);
}
