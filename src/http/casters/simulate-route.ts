// Simulates a stored caster, under the campaign's options, tables and spells.
import { described, named, optional, pascalCase, Shape } from '../../../schemas/build.js';
import { Simulation } from '../../../schemas/simulation.js';
import type { Spell } from '../../../schemas/spell.js';
import { isGm } from '../../campaign/actor.js';
import { breathe } from '../../campaign/breathe.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { mergePatch } from '../../campaign/merge-patch.js';
import { nameKey } from '../../rules/engine/names.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { reachableTables } from '../../rules/engine/tables.js';
import { within } from '../../rules/problems.js';
import { completeScript, type Script, scriptFields } from '../../rules/simulation/request.js';
import { keyOf } from '../../rules/spells/spell-keys.js';
import type { Api } from '../api.js';
import { exampleScript } from '../calculator/simulate-route.js';
import type { Simulator } from '../calculator/simulator.js';
import { optionsPatchShape } from '../house-rules/option-routes.js';
import { casterIn, casterRoute } from './caster-request.js';

const optionsWith = ({ ruleset, ownOptions }: HouseRules, patch: object, pointer: string) =>
  within(pointer, () => ruleset.readOptions(structuredClone(mergePatch(ownOptions, patch))));

/** Every text and key, since any of them may name a spell. */
function wordsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [value] : [];
  return (Array.isArray(value) ? value : Object.entries(value).flat()).flatMap(wordsIn);
}

/** Copying a campaign's whole list to another thread would hold this one, so only the spells that can come up go. */
async function ownSpellsNamedIn(value: unknown, { spellbook, ownSpells, bans }: HouseRules): Promise<Spell[]> {
  // Without its spell, a banned "Zed's Fireball" would be read as a ban of Fireball.
  const keys = new Set(Array.from(bans.values(), nameKey));
  for (const word of new Set(wordsIn(value))) {
    const spell = spellbook.lookUp(word);
    if (spell) keys.add(nameKey(spell.name));
    await breathe();
  }
  // A secret spell may share its name with the built-in one that a player's spellbook finds.
  const isSeen = ({ name, secret }: Spell) => !secret || spellbook.lookUp(name)?.secret;
  return [...ownSpells.values()].filter((spell) => keys.has(keyOf(spell)) && isSeen(spell));
}

function ownTablesInUse({ ruleset, rulebook, ownTables }: HouseRules) {
  const inUse = reachableTables(rulebook.tables, ruleset.tables.keys());
  return Object.fromEntries([...ownTables].filter(([id]) => inUse.has(id)));
}

export function storedSimulateRoute(api: Api, simulator: Simulator, ruleset: Ruleset): void {
  const { url, params, tag } = casterRoute(ruleset);
  const name = pascalCase(ruleset.id);
  const patch = optionsPatchShape(ruleset);
  const options = optional(described(patch, "Laid over the campaign's options. `null` stands for the default."));

  api.route({
    method: 'POST',
    url: `${url}/simulate`,
    id: `simulate${name}Caster`,
    tag,
    summary: 'Simulate an adventuring day',
    description:
      "Plays the same steps many times from the caster's present sheet, under the campaign's options, tables and spells. Nothing is stored. A player's simulation uses the built-in tables.",
    access: 'players',
    params,
    headers: ['If-Match'],
    body: named(
      `${name}SimulationStoredRequest`,
      Shape({ ...scriptFields(ruleset, patch), options }, "The steps to play from the caster's sheet."),
    ),
    example: exampleScript(ruleset),
    reply: Simulation,
    errors: [422],
    async handle(request, reply) {
      const { actor, params } = request;
      const { caster, house } = await api.run(actor, params.campaignId, (draft) => casterIn(draft, request, ruleset));
      const script = request.body as object as Script & { options?: object };
      completeScript(ruleset, script, house.spellbook);
      const { steps, options = {}, compare } = script;
      const played = {
        ...script,
        sheet: caster.sheet,
        options: optionsWith(house, options, '/options'),
        compare: compare && { options: optionsWith(house, compare.options, '/compare/options') },
        // Shares of conditions and effects would spell out a GM's table row by row.
        tables: isGm(actor) ? ownTablesInUse(house) : undefined,
        customSpells: await ownSpellsNamedIn([caster.sheet, steps], house),
        banned: [...house.bans.values()],
      };
      const simulation = await simulator.run(ruleset, played, reply);
      return isGm(actor) ? simulation : { ...simulation, builtInTables: true };
    },
  });
}
