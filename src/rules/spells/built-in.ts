import { Spell } from '../../../schemas/spell.js';
import { validator } from '../validation/validate.js';
import adnd from './lists/adnd.json' with { type: 'json' };
import d20 from './lists/d20.json' with { type: 'json' };
import { Spellbook } from './spellbook.js';

const readSpell = validator(Spell);

export const builtInSpells = {
  d20: new Spellbook(d20.map(readSpell)),
  adnd: new Spellbook(adnd.map(readSpell)),
};
