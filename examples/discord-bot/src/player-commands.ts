// /cast, /odds, /pools, their autocomplete, and the follow-up buttons.
import { type Caster, type FollowUp, unwrap } from 'castwright/client';
import { type Answer, type Choice, MAX_CHOICES, shortenedIn, valueFor } from './messages.js';
import { Refusal, type Seat } from './seat.js';
import { oddsLines, poolLines, summaryLine } from './wording.js';

/** Plays an action. The answer is public exactly when its log entry is. */
export async function act(
  { api, interaction }: Seat,
  caster: Caster,
  { action, input }: Omit<FollowUp, 'label'>,
  ifMatch?: number,
): Promise<Answer> {
  const call = api.caster(caster.url).act(action, input, { ifMatch, idempotencyKey: interaction.id });
  const { summary, followUps, entry } = await unwrap(call);
  return {
    lines: [summaryLine(caster.name, summary)],
    isPublic: entry.visibility !== 'gm',
    // An input may not fit in a button's 100 characters, so the button points into the log.
    buttons: followUps.map(({ label }, index) => ({ id: `${entry.seq}:${index}:${entry.hash}`, label })),
  };
}

export async function pressButton(seat: Seat, buttonId: string): Promise<Answer> {
  const [seq, index, hash] = buttonId.split(':');
  const params = { path: { ...seat.path, seq: Number(seq) } };
  const entry = await unwrap(seat.api.GET('/v1/campaigns/{campaignId}/log/{seq}', { params }));
  if (entry.hash !== hash) throw new Refusal('That button is from another campaign.');
  const followUp = entry.result.followUps?.[Number(index)];
  if (!followUp) throw new Refusal("That button is for the caster's player, or a GM.");
  const url = `/v1/campaigns/${seat.path.campaignId}/casters/${entry.ruleset}/${entry.casterId}`;
  return act(seat, await unwrap(seat.api.caster(url).get()), followUp, entry.seq);
}

async function spellNames({ api }: Seat, caster: Caster, typed: string): Promise<string[]> {
  const { items } = await unwrap(api.caster(caster.url).spells({ q: typed || undefined, limit: MAX_CHOICES }));
  return items.map(({ name }) => name);
}

async function castInput(seat: Seat, caster: Caster) {
  const { spell = '', modifier, secret } = seat.interaction.options;
  const start = shortenedIn(spell);
  const longNames = start ? await spellNames(seat, caster, start) : [];
  return {
    spell: longNames.find((name) => valueFor(name) === spell) ?? spell,
    modifiers: modifier ? [{ label: 'Modifier', value: modifier }] : [],
    visibility: secret ? 'gm' : 'public',
  };
}

export async function cast(seat: Seat): Promise<Answer> {
  const caster = await seat.caster();
  return act(seat, caster, { action: 'cast', input: await castInput(seat, caster) });
}

export async function odds(seat: Seat): Promise<Answer> {
  const caster = await seat.caster();
  const preview = await unwrap(seat.api.caster(caster.url).preview('cast', await castInput(seat, caster)));
  return { lines: oddsLines(caster, preview) };
}

export const pools = async (seat: Seat): Promise<Answer> => ({ lines: poolLines(await seat.caster()) });

export async function suggestSpells(seat: Seat): Promise<Choice[]> {
  const names = await spellNames(seat, await seat.caster(), seat.interaction.options.spell ?? '');
  return names.map((name) => ({ name, value: valueFor(name) }));
}

export async function suggestCasters(seat: Seat): Promise<Choice[]> {
  const typed = seat.interaction.options.caster?.toLowerCase() ?? '';
  const matches = (await seat.casterNames()).filter(({ name }) => name.toLowerCase().includes(typed));
  return matches.map(({ id, name, ruleset }) => ({ name: `${name} (${ruleset})`, value: id }));
}
