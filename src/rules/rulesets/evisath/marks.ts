// The two tables that others lead to. A curse or a deformity stays on the sheet as a condition.
import { ILL_FATED } from '../../engine/conditions.js';
import { condition } from '../../engine/row-parts.js';
import { tableOf } from '../../engine/tables.js';
import { row } from './rows.js';

export const marks = {
  curse: {
    description: 'Rolled when another table calls for it. That row says how long the curse lasts.',
    table: tableOf([
      row(
        'The caster is blind and deaf: −4 to hit, 4 worse armour class, and no reading.',
        condition('blind', 'Cursed: blind'),
        condition('deaf', 'Cursed: deaf'),
      ),
      row(
        'In each round of combat there is a 25% chance that the caster attacks whatever is nearest.',
        condition('berserk', 'Cursed: may attack whatever is nearest'),
      ),
      row(
        'Every natural 20 that the caster rolls counts as a 1.',
        condition(ILL_FATED, 'Cursed: a natural 20 counts as a 1'),
      ),
      row(
        'The caster grows older by one age category, with its changes to their abilities.',
        condition('aged', 'Cursed: one age category older'),
      ),
      row(
        'Whenever the caster helps an ally, there is a 50% chance that the ally fails because of it.',
        condition('jinx', 'Cursed: help may make an ally fail'),
      ),
      row(
        'Each stranger has a 50% chance of taking the caster for an enemy, a criminal or a lunatic.',
        condition('mistrusted', 'Cursed: mistrusted by strangers'),
      ),
      row(
        'One kind of creature, which the GM picks in secret, is invisible to the caster without see invisibility or true seeing.',
        condition('blind-spot', 'Cursed: cannot see one kind of creature'),
      ),
      row(
        'Within 7 days the caster is robbed of all their money.',
        condition('ill-starred', 'Cursed: will be robbed', { amount: '7', unit: 'days' }),
      ),
      row(
        'The next stranger that the caster meets hates them for life, even once the curse is lifted.',
        condition('hated', 'Cursed: hated by the next stranger'),
      ),
      row(
        'Animals keep 5 feet away from the caster, and none will obey or carry them.',
        condition('shunned', 'Cursed: shunned by animals'),
      ),
      row('The caster is sterile.', condition('sterile', 'Cursed: sterile')),
    ]),
  },
  deformity: {
    description: 'Rolled when another table calls for it. That row says how long the deformity lasts.',
    table: tableOf([
      row('One leg twists and goes lame: the caster moves at half speed.', condition('lame', 'Lame: half speed')),
      row("The caster's body ages by 1d20 years.", { ...condition('withered', 'Years withered'), amount: '1d20' }),
      row(
        "The caster's face becomes that of an animal: −6 on reaction rolls.",
        condition('animal-face', 'The face of an animal'),
      ),
      row(
        'A stench or a chill aura reaches 10 feet from the caster: −4 on reaction rolls, and they surprise nobody within it.',
        condition('stench', 'A stench or a chill aura'),
      ),
      row(
        "The caster's back hunches: they stand 6 inches shorter, but are not hindered in combat.",
        condition('hunched', 'A hunched back'),
      ),
      row(
        "Useless wings sprout from the caster's shoulders: −4 on reaction rolls, and a 10-pound burden that no cloak hides.",
        condition('wings', 'Useless wings'),
      ),
      row(
        "Fur or scales cover the caster's skin: −4 on reaction rolls unless they are hooded and gloved.",
        condition('fur-or-scales', 'Fur or scales'),
      ),
      row(
        "A second mouth opens on the caster's body, and mutters: a 1 in 6 chance of giving them away when they hide.",
        condition('second-mouth', 'A second mouth'),
      ),
      row(
        "The caster's fingers end in claws: 1d2 damage, but writing takes twice as long.",
        condition('claws', 'Claws'),
      ),
      row(
        "Horns [[1d6]] inches long grow from the caster's brow: −3 on reaction rolls when they are seen.",
        condition('horns', 'Horns'),
      ),
      row(
        'The caster has the pallor of a corpse: −2 on reaction rolls, and 1 priest in 4 takes them for undead.',
        condition('pallor', 'The pallor of a corpse'),
      ),
      row(
        "The caster's voice is no longer human: −2 on reaction rolls when they speak.",
        condition('inhuman-voice', 'An inhuman voice'),
      ),
      row(
        'The caster grows a tail 3 feet long: −2 on reaction rolls unless a robe hides it.',
        condition('tail', 'A tail'),
      ),
      row(
        "The caster's eyes become those of a cat, goat or snake: −2 on reaction rolls within 10 feet.",
        condition('animal-eyes', 'The eyes of an animal'),
      ),
      row(
        "The caster's tongue forks, and they hiss: −1 on reaction rolls when they speak.",
        condition('forked-tongue', 'A forked tongue'),
      ),
      row(
        "The caster's mouth sets in a cruel smile: −1 on reaction rolls, except when they threaten.",
        condition('cruel-smile', 'A cruel smile'),
      ),
      row(
        "The caster's hands turn black or blood red: −1 on reaction rolls unless they wear gloves.",
        condition('stained-hands', 'Black or red hands'),
      ),
      row(
        "The caster's teeth or ears grow points: −1 on reaction rolls within 5 feet.",
        condition('pointed', 'Pointed teeth or ears'),
      ),
      row(
        'The caster has six fingers on each hand, or six toes on each foot: gloves or boots cost double.',
        condition('six-digits', 'Six fingers or toes'),
      ),
      row("The caster's hair turns white or falls out.", condition('white-hair', 'White or lost hair')),
    ]),
  },
};
