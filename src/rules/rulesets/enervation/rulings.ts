export const rulings = {
  edition: "Slots, saves and magic resistance are those of AD&D 1st edition and OSRIC, which the author's numbers fit.",
  'minimum-caster-level': 'However low the shift, the effective caster level is at least 1.',
  'falls-short':
    "A spell aimed beyond its shifted range lands at the end of that range: the author's weakened web was aimed at its full range. A spell without a range never falls short.",
  'resisted-spells':
    'A spell that the target resists is spent or kept, and stuns its caster, as if it had got through.',
  'other-classes':
    'A caster with `maxSpellLevel` may prepare any number of spells up to that level and none above it, so the `memory` pool has no `max`.',
  'slots-by-level': 'A slot holds a spell of its own level only.',
  'cantrips-in-memory': 'A cantrip takes no slot, but counts among the spells in the `memory` pool.',
};
