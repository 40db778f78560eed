// /link, /unlink, /assign, /rest and /undo.
import { type Entry, type ListedCaster, unwrap } from 'castwright/client';
import { type Answer, bold, plain } from './messages.js';
import { act } from './player-commands.js';
import { type Bot, type Interaction, Refusal, type Seat } from './seat.js';
import { summaryLine } from './wording.js';

/** The key is the proof of a right to the campaign. The bot has no key of its own that could reach another. */
export async function link({ links, connect }: Bot, { guildId, options }: Interaction): Promise<Answer> {
  const key = options.key?.trim() ?? '';
  if (!/^[!-~]+$/.test(key)) throw new Refusal('That is not a key: a key is one word of ASCII characters.');
  const { role, campaign } = await unwrap(connect({ key }).GET('/v1/me'));
  if (role !== 'gm' || !campaign) throw new Refusal(`I need a campaign's GM key; that key's role is ${role}.`);
  links.set(guildId, { campaignId: campaign.id, key });
  return { lines: [`This server now plays ${bold(campaign.name)}.`] };
}

export async function unlink({ links }: Bot, { guildId }: Interaction): Promise<Answer> {
  links.delete(guildId);
  return { lines: ['This server has no campaign now, and I have forgotten its key.'] };
}

export async function assign(seat: Seat): Promise<Answer> {
  const { url, name, hidden } = await seat.caster();
  const { ownerId } = await unwrap(seat.api.caster(url).edit({ ownerId: seat.interaction.options.player }));
  return { lines: [`<@${ownerId}> now plays ${bold(name)}.`], isPublic: !hidden };
}

const once = ({ interaction }: Seat) => ({ 'Idempotency-Key': interaction.id });
const castersById = async (seat: Seat) => new Map((await seat.casters()).map((caster) => [caster.id, caster]));

export async function rest(seat: Seat): Promise<Answer> {
  const { hours = 8, caster } = seat.interaction.options;
  const body = { hours, resting: true };
  if (caster) return act(seat, await seat.caster(), { action: 'pass-time', input: body });

  const params = { path: seat.path, header: once(seat) };
  const { items } = await unwrap(seat.api.POST('/v1/campaigns/{campaignId}/pass-time', { params, body }));
  const shown = items.filter(({ entry }) => entry.visibility !== 'gm');
  const lines = shown.map(({ casterName, summary }) => summaryLine(casterName, summary));
  return lines.length ? { lines, isPublic: true } : { lines: ['Time passes, for nobody that the players can see.'] };
}

const stands = ({ action, undoneBy }: Entry) => !undoneBy && action !== 'undo' && action !== 'create-caster';

async function lastDeed(seat: Seat, party: Map<string, ListedCaster>, casterId: string | undefined) {
  for (let cursor: string | undefined; ; ) {
    const params = { path: seat.path, query: { casterId, cursor } };
    const { items, next } = await unwrap(seat.api.GET('/v1/campaigns/{campaignId}/log', { params }));
    for (const entry of items.filter(stands)) {
      const caster = entry.casterId && party.get(entry.casterId);
      if (caster) return { entry, caster };
    }
    if (!next) throw new Refusal('There is nothing to undo.');
    cursor = next;
  }
}

export async function undo(seat: Seat): Promise<Answer> {
  const chosen = seat.interaction.options.caster ? await seat.caster() : undefined;
  const { entry, caster } = await lastDeed(seat, await castersById(seat), chosen?.id);
  const params = { path: { ...seat.path, seq: entry.seq }, header: once(seat) };
  const { items } = await unwrap(seat.api.POST('/v1/campaigns/{campaignId}/log/{seq}/undo', { params, body: {} }));
  const whose = items.length > 1 ? 'the party' : bold(caster.name);
  return {
    lines: [`Undone for ${whose}: ${plain(entry.result.summary)}`],
    isPublic: items.every((item) => item.entry.visibility !== 'gm'),
  };
}
