// What the engine keeps on every sheet as play goes on.
import {
  Bool,
  Count,
  Dictionary,
  Formatted,
  Int,
  Items,
  List,
  Name,
  Num,
  named,
  optional,
  Shape,
  SpellName,
  type Static,
  state,
  titled,
} from './build.js';

export const MAX_SECONDS = 1e15;
export const MAX_TARGETS = 50;
export const MAX_USES = 1_000_000;
const DAY = 86_400;
/** A rest that goes on past this is counted from a day earlier. */
export const MAX_REST = 100_000 * DAY;

export const SecondsLeft = (description: string) => Int(1, MAX_SECONDS, description);

export const targetNames = optional(List(Name("A target's name."), MAX_TARGETS, 'Whom it was cast on.'));

export const targetIds = optional(
  List(
    Formatted('id', "A caster's id."),
    MAX_TARGETS,
    'The stored casters among the targets, since two may share a name.',
  ),
);

const ActiveSpell = named(
  'ActiveSpell',
  Shape(
    {
      name: SpellName("The spell's name."),
      secondsLeft: SecondsLeft('Until it ends.'),
      targets: targetNames,
      casterIds: targetIds,
      onOthers: optional(Bool('It also has targets that the sheet does not name, so no later cast replaces it.')),
    },
    'A spell that still runs.',
  ),
);
export type ActiveSpell = Static<typeof ActiveSpell>;

export const activeField = (most = 100) =>
  titled(
    'Running spells',
    state(Items(ActiveSpell, most, "The caster's spells that still run. A full list drops the one that ends soonest.")),
  );

const Elapsed = named(
  'Elapsed',
  Shape(
    {
      round: Count(DAY - 1, 'Seconds into the present round.'),
      hour: Count(3599, 'Seconds into the present hour.'),
      rest: Count(MAX_REST, 'Seconds of the present, unbroken rest.'),
      awake: Count(DAY - 1, 'Seconds not spent resting since the last night.'),
    },
    'Time that carries over from one passage to the next.',
  ),
);
export type Elapsed = Static<typeof Elapsed>;

const Loss = named(
  'Loss',
  Shape(
    {
      of: titled('Score', Name('Such as `wisdom` or `level`. The sheet shows it lowered.')),
      amount: Int(1, 100_000, 'How much returns.'),
      secondsLeft: SecondsLeft('Until it returns.'),
    },
    'Points of a score that are lost for a time.',
  ),
);

const BarredSpell = named(
  'BarredSpell',
  Shape(
    { name: SpellName("The spell's name."), secondsLeft: optional(SecondsLeft('Without it, for good.')) },
    'A spell that the caster cannot cast.',
  ),
);

export const CounterValues = Dictionary(
  Name('What is counted.'),
  Num(-1e9, 1e9, 'Its value.'),
  10,
  'How strong it is, in the terms of its ruleset.',
);

const WaitingCounter = named(
  'WaitingCounter',
  Shape(
    {
      spell: SpellName('The spell that it counters.'),
      from: Name('Who made it.'),
      values: CounterValues,
      secondsLeft: SecondsLeft('Until it lapses.'),
    },
    "A counter that bears on the caster's next cast of a spell.",
  ),
);
export type WaitingCounter = Static<typeof WaitingCounter>;

export const playStateFields = {
  active: activeField(),
  elapsed: optional(state(titled('Time carried over', Elapsed))),
  losses: optional(state(titled('Passing losses', List(Loss, 200, 'What will return to a score, and when.')))),
  forgotten: optional(state(titled('Spells forgotten', List(BarredSpell, 200, 'Spells that a mishap has barred.')))),
  counters: optional(state(titled('Counters waiting', List(WaitingCounter, 50, "Other casters' counters.")))),
  uses: optional(
    state(Dictionary(Name('A risk.'), Int(0, MAX_USES, 'How often.'), 100, 'How often each growing risk was run.')),
  ),
};

export type PlayState = Static<ReturnType<typeof Shape<typeof playStateFields>>>;
