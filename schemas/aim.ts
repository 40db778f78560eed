// Whom a stored caster's action is aimed at, and who gets to see it.
import { Bool, Formatted, Int, List, Name, named, optional, Shape, type Static } from './build.js';
import { MAX_TARGETS } from './play-state.js';

const CasterId = (description: string) => Formatted('id', description);

const StoredTarget = named(
  'StoredTarget',
  Shape(
    {
      name: optional(Name('Anyone, or anything.')),
      casterId: optional(CasterId('In place of `name`: a stored caster, on whom the damage or healing lands.')),
      saved: optional(Bool('The caster made the saving throw, and takes what the spell then deals: most often half.')),
      share: optional(
        Int(0, 1_000_000_000, 'The points that go to this caster, such as one missile of three. Left out, all.'),
      ),
    },
    'Whom a spell is cast on.',
  ),
);
export type StoredTarget = Static<typeof StoredTarget>;

export const aimFields = {
  targets: optional(List(StoredTarget, MAX_TARGETS, 'They are named in the summary and in `active`, unless hidden.')),
  against: optional(CasterId("The opponent. A counter that works waits a round on that caster's sheet.")),
  reveal: optional(Bool('Makes this one action of a hidden caster public.')),
};

export const Aim = named('Aim', Shape(aimFields, 'The `targets`, `against` and `reveal` of a request.'));
export type Aim = Static<typeof Aim>;
