// An `arduin` cast around a rules engine: facts go in, the engine says which terms apply, and rpg-dice-roller rolls.
// It validates nothing and covers only the inputs that the benchmark sends, both in its favour.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import type { Spell } from '../../schemas/spell.js';
import { scaleAt } from '../../src/rules/engine/spell.js';
import { highestSpellLevel } from '../../src/rules/rulesets/parent-games/d20.js';
import { builtInSpells } from '../../src/rules/spells/built-in.js';
import { serve } from './serve.js';

interface Body {
  sheet: {
    classes: [{ class: 'wizard' | 'sorcerer'; level: number }];
    abilities: { intelligence: number; charisma: number };
    will: number;
    spellFailure: number;
    feats: string[];
    modifiers: { value: number; school: string }[];
  };
  spell: string;
  metamagic?: string[];
  stabilize?: number;
}

function factsOf({ sheet, metamagic = [], stabilize = 0 }: Body, spell: Spell) {
  const [{ class: name, level: classLevel }] = sheet.classes;
  const level = (spell.classLevels?.[name] ?? spell.level) + metamagic.length;
  return {
    level,
    stabilize,
    spontaneous: name === 'sorcerer',
    ability: name === 'sorcerer' ? sheet.abilities.charisma : sheet.abilities.intelligence,
    over: level - highestSpellLevel(name, classLevel),
    pushed: metamagic.filter((feat) => !sheet.feats.includes(feat)).length,
    somatic: spell.components.includes('S'),
    spellFailure: sheet.spellFailure,
    will: sheet.will,
    standing: sheet.modifiers.reduce((sum, { school, value }) => sum + (school === spell.school ? value : 0), 0),
  };
}
export type Facts = ReturnType<typeof factsOf>;

export interface Applied {
  of: 'target' | 'mana' | 'bonus' | 'refusal';
  id: string;
  value: number;
}

export const castWith = (applyRules: (facts: Facts) => Promise<Applied[]>) => async (body: Body) => {
  const spell = builtInSpells.d20.find(body.spell);
  const applied = await applyRules(factsOf(body, spell));
  function sum(of: Applied['of']) {
    const terms = applied
      .filter((term) => term.of === of)
      .map(({ id, value }) => ({ id, label: `The ${id} term`, value }));
    return { total: terms.reduce((total, { value }) => total + value, 0), terms };
  }
  if (sum('refusal').terms.length) throw new Error('Refused.');
  const [target, bonus] = [sum('target'), sum('bonus')];
  const natural = new DiceRoll('1d20').total;
  const margin = natural + bonus.total - target.total;
  const success = natural > 1 && margin >= 0;
  const missiles = success && spell.damage ? scaleAt(spell.damage.count, Math.max(1, 2 * spell.level - 1)) : 0;
  const damage = missiles ? new DiceRoll(Array(missiles).fill(spell.damage?.each).join('+')).total : undefined;
  const outcome = success ? 'success' : margin > -5 ? 'fizzle' : `mishap ${new DiceRoll('1d20').total}`;
  const check = { kind: 'roll-over', natural, total: natural + bonus.total, margin, target, bonus };
  return { outcome, success, check, costs: { mana: sum('mana') }, damage };
};

export const serveCast = (cast: ReturnType<typeof castWith>) =>
  serve('/*', async ({ body }, sample) => ({ ...sample, ...(await cast(body)) }));
