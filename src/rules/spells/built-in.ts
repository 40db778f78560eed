import { Spell } from '../../../schemas/spell.js';
import { validator } from '../validation/validate.js';
import osric from './lists/adnd.json' with { type: 'json' };
import d20 from './lists/d20.json' with { type: 'json' };
import secondEdition from './second-edition/wizard.json' with { type: 'json' };
import { Spellbook } from './spellbook.js';

const readSpell = validator(Spell);

/** The magic-user spells that 2nd edition dropped. A wizard who has one keeps OSRIC's. */
const FIRST_EDITION_ONLY = ['Push', 'Write', 'Spirit-Rack', 'Cacodemon'];

const keptFromFirstEdition = () =>
  osric.filter(({ name }) => FIRST_EDITION_ONLY.includes(name)).map(({ classLevels, ...spell }) => spell);

export const builtInSpells = {
  d20: new Spellbook(() => d20.map(readSpell)),
  /** 1st edition, as OSRIC has it. */
  adnd: new Spellbook(() => osric.map(readSpell)),
  adnd2e: new Spellbook(() => [...secondEdition, ...keptFromFirstEdition()].map(readSpell)),
};
