export const rulings = {
  edition: "Slots, saves and magic resistance are those of AD&D 1st edition and OSRIC, which the author's numbers fit.",
  'minimum-caster-level': 'However low the shift, the effective caster level is at least 1.',
  'falls-short':
    "A spell aimed beyond its shifted range lands at the end of that range: the author's weakened web was aimed at its full range. A spell without a range never falls short.",
  'resisted-spells':
    'A spell that the target resists is spent or kept, and stuns its caster, as if it had got through.',
  'other-classes':
    'A caster with `maxSpellLevel` may prepare any number of spells up to that level and none above it, so the `memory` pool has no `max`.',
  'class-lists':
    "A caster has the spells of the class, at its levels and with its figures. A magic-user's sheet with `maxSpellLevel` stands for any other class, and takes every spell as it is. A spell whose `classLevels` name none of the four classes is open to all, and a wizard's or mage's to a magic-user.",
  'highest-levels': "OSRIC's tables end at level 24, and a druid's at 14. Past its end, a table's last row holds.",
  'slots-by-level': 'A slot holds a spell of its own level only.',
  'cantrips-in-memory': 'A cantrip takes no slot, but counts among the spells in the `memory` pool.',
};
