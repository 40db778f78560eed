// /link, /unlink, /app, /assign, /session, /rest and /undo.
import { type Entry, unwrap } from 'castwright/client';
import { act, answerFor } from './actions.js';
import { type Answer, bold, plain } from './messages.js';
import { type Bot, type Interaction, Refusal, type Seat } from './seat.js';
import { resultLines } from './wording.js';

/** The key is the proof of a right to the campaign. Nothing else that a member types can name another. */
export async function link({ links, connect }: Bot, { guildId, options }: Interaction): Promise<Answer> {
  const key = options.key?.trim() ?? '';
  if (!/^[!-~]+$/.test(key)) throw new Refusal('That is not a key: a key is one word of ASCII characters.');
  const { role, campaign } = await unwrap(connect({ key }).GET('/v1/me'));
  if (role !== 'gm' || !campaign) throw new Refusal(`I need a campaign's GM key; that key's role is ${role}.`);
  links.set(guildId, { campaignId: campaign.id, key });
  return { lines: [`This server now plays ${bold(campaign.name)}.`] };
}

export async function unlink({ links, provisionerKey }: Bot, { guildId }: Interaction): Promise<Answer> {
  links.delete(guildId);
  const next = provisionerKey ? 'The next command plays the one that I keep for it.' : 'It has none now.';
  return { lines: [`I have forgotten this server's campaign and its key. ${next}`] };
}

const APP_HOURS = 12;

/** Casters and house rules are made in the app. The key expires, so a member who stops being a GM does not keep it. */
export async function app({ api, bot, path, interaction }: Seat): Promise<Answer> {
  const id = `discord-${interaction.userId}`;
  // A 404 only means that this member has had no link before.
  await api.DELETE('/v1/campaigns/{campaignId}/keys/{keyId}', { params: { path: { ...path, keyId: id } } });
  const expiresAt = new Date(Date.now() + APP_HOURS * 60 * 60 * 1000).toISOString();
  const body = { id, name: 'A GM from Discord', role: 'gm', expiresAt } as const;
  const { key } = await unwrap(api.POST('/v1/campaigns/{campaignId}/keys', { params: { path }, body }));
  const link = new URL(`#key=${key}`, bot.appUrl);
  return { lines: [`This link makes whoever has it a GM for ${APP_HOURS} hours. Keep it to yourself.`, `<${link}>`] };
}

export async function assign(seat: Seat): Promise<Answer> {
  const { url, name, hidden } = await seat.caster();
  const { ownerId } = await unwrap(seat.api.caster(url).edit({ ownerId: seat.interaction.options.player }));
  return { lines: [`<@${ownerId}> now plays ${bold(name)}.`], isPublic: !hidden };
}

const once = ({ interaction }: Seat) => ({ 'Idempotency-Key': interaction.id });

export async function session(seat: Seat): Promise<Answer> {
  const { title = 'A new session starts.' } = seat.interaction.options;
  const params = { path: seat.path, header: once(seat) };
  const body = { text: title, startsSession: true };
  await unwrap(seat.api.POST('/v1/campaigns/{campaignId}/notes', { params, body }));
  return { lines: [bold(title)], isPublic: true };
}

export async function rest(seat: Seat): Promise<Answer> {
  const { hours = 8, caster } = seat.interaction.options;
  const body = { hours, resting: true };
  if (caster) return act(seat, await seat.caster(), { action: 'pass-time', input: body });

  const params = { path: seat.path, header: once(seat) };
  const { items } = await unwrap(seat.api.POST('/v1/campaigns/{campaignId}/pass-time', { params, body }));
  return items.length > 0 ? answerFor(items, resultLines) : { lines: ['Time passes, but there is nobody to rest.'] };
}

/** What landed on a target is undone with the action that caused it. */
const PASSED_OVER = ['undo', 'create-caster', 'take-hit', 'take-counter'];
const stands = ({ action, casterId, undoneBy }: Entry) => casterId && !undoneBy && !PASSED_OVER.includes(action);

async function undoLatest(seat: Seat) {
  for await (const entry of seat.entries({})) {
    if (!stands(entry)) continue;
    const params = { path: { ...seat.path, seq: entry.seq }, header: once(seat) };
    return unwrap(seat.api.POST('/v1/campaigns/{campaignId}/log/{seq}/undo', { params, body: {} }));
  }
  throw new Refusal('There is nothing to undo.');
}

export async function undo(seat: Seat): Promise<Answer> {
  const { id, options } = seat.interaction;
  const { items } = options.caster
    ? await unwrap(seat.api.caster((await seat.caster()).url).undo({}, { idempotencyKey: id }))
    : await undoLatest(seat);
  const undone = await seat.entriesAt(items.map((item) => item.undone));
  return answerFor(items, (item, inPublic) => {
    const entry = undone.find(({ seq }) => seq === item.undone);
    const maySay = entry && !(inPublic && entry.visibility === 'gm');
    return [maySay ? `Undone: ${plain(entry.result.summary)}` : plain(item.summary)];
  });
}
