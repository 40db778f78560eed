// /cast, /odds, /counter, /prepare, /pools and /recap.
import { type Caster, type Entry, unwrap } from 'castwright/client';
import { act } from './actions.js';
import { itemsOf } from './lists.js';
import type { Answer } from './messages.js';
import { Refusal, type Seat } from './seat.js';
import { castableNames, chosenSpell, listedNames } from './suggestions.js';
import { opponentOf, targetsOf } from './targets.js';
import { oddsLines, poolLines, recapLines } from './wording.js';

const visibilityOf = ({ interaction }: Seat) => (interaction.options.secret ? 'gm' : 'public');

const rulesetOf = ({ api }: Seat, { ruleset }: Caster) =>
  unwrap(api.GET('/v1/rulesets/{ruleset}', { params: { path: { ruleset } } }));

async function casterWhoCan(seat: Seat, action: string): Promise<Caster> {
  const caster = await seat.caster();
  const { name, actions } = await rulesetOf(seat, caster);
  if (actions.some(({ id }) => id === action)) return caster;
  throw new Refusal(`${caster.name} casts by ${name}, which has no /${action}.`);
}

async function castInput(seat: Seat, caster: Caster) {
  const { modifier } = seat.interaction.options;
  return {
    spell: await chosenSpell(seat, caster, castableNames),
    targets: await targetsOf(seat),
    modifiers: modifier ? [{ label: 'Modifier', value: modifier }] : [],
    visibility: visibilityOf(seat),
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

export async function counter(seat: Seat): Promise<Answer> {
  const caster = await casterWhoCan(seat, 'counter');
  const { readied, bid } = seat.interaction.options;
  const [spell, against] = [await chosenSpell(seat, caster, listedNames), await opponentOf(seat)];
  const input = { spell, against, readied, bid, visibility: visibilityOf(seat) };
  return act(seat, caster, { action: 'counter', input });
}

/** "Sleep x2" is Sleep twice. */
const spellsIn = (text: string): string[] =>
  itemsOf(text).flatMap((item) => {
    const [, name = item, times = 1] = /^(.*\S)\s+[x×](\d{1,2})$/i.exec(item) ?? [];
    return Array<string>(Number(times)).fill(name);
  });

async function lastPreparation(seat: Seat, { id, name }: Caster): Promise<Entry> {
  const wanted = seat.interaction.options.class?.toLowerCase();
  for await (const entry of seat.entries({ casterId: [id], action: ['prepare'] })) {
    if (!entry.undoneBy && (!wanted || String(entry.input.class).toLowerCase() === wanted)) return entry;
  }
  throw new Refusal(`${name} has no earlier list to prepare again. Name the spells, with commas between them.`);
}

export async function prepare(seat: Seat): Promise<Answer> {
  const caster = await casterWhoCan(seat, 'prepare');
  const { options } = seat.interaction;
  const last = options.spells ? undefined : await lastPreparation(seat, caster);
  const input = {
    spells: last?.input.spells ?? spellsIn(options.spells ?? ''),
    // A sheet with several classes has a list for each.
    class: options.class ?? last?.input.class ?? ('classes' in caster.sheet ? 'wizard' : undefined),
    visibility: last?.visibility === 'gm' ? 'gm' : visibilityOf(seat),
  };
  return act(seat, caster, { action: 'prepare', input });
}

export async function pools(seat: Seat): Promise<Answer> {
  const caster = await seat.caster();
  return { lines: poolLines(caster, await rulesetOf(seat, caster)) };
}

export async function recap(seat: Seat): Promise<Answer> {
  const { secret } = seat.interaction.options;
  const api = secret ? seat.api : seat.onlooker;
  const { items } = await unwrap(api.GET('/v1/campaigns/{campaignId}/recap', { params: { path: seat.path } }));
  if (items.length === 0) return { lines: ['Nobody has done anything in this session yet.'] };
  return { lines: recapLines(items), isPublic: !secret };
}
