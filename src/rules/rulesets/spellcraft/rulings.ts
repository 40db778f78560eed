export const rulings = {
  'universal-spells': "A universal spell is cast or studied with the caster's best school.",
  'trained-only': 'Spellcraft is trained only, as in the SRD: a school left off the sheet cannot be cast or studied.',
  'failure-spends':
    'A failed cast spends its vitality and the memorized spell or slot, and has no mishap; `failureSpendsSpell` spares the spell. A scroll survives a failure.',
  'take-10': 'A threatened caster cannot take 10, as in the SRD. Nobody can take 20.',
  cantrips: 'A cantrip counts as level 1 for the time, gold and skill points of copying and study.',
  'vitality-returns':
    "Each hour returns as much vitality as the caster's level, at Unearthed Arcana's rate. Part of an hour carries over.",
  'vitality-and-wounds':
    'Damage comes off vitality, and what is left off wound points, on a sheet that has `hp`. Healing closes wounds first. No vitality at all does not stop a caster from acting; no wound points does.',
  'save-dc': "The DC of a save against a spell is the SRD's, with the caster's own ability even from writing.",
  'class-list':
    "From memory, a spell must be on the caster's class list. Any arcane spell may be cast from writing, copied or studied: one that is off the list has its wizard level, or else its bard level.",
  'open-slots':
    'A `prepare` without a night of sleep before it adds to memory, in the slots that were left open. A slot whose spell has been cast is not open.',
  'contents-of-writing':
    "Only the caster's own book has its contents tracked. What a scroll or another's book holds is for the GM to say.",
  'scrolls-survive-reading': 'Preparing or studying from a scroll does not use it up; only a cast that works does.',
};
