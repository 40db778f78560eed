import { named, Out, optional, Shape, type Static } from './build.js';

export const MAX_WARNINGS = 100;

export const Warning = named(
  'Warning',
  Shape(
    {
      pointer: Out.text('Where it stands in the request, as a JSON Pointer.'),
      name: Out.text('The name as it was written.'),
      detail: Out.text('What is wrong with it.'),
      suggestions: Out.list(Out.text("A spell's name."), 'The nearest names, best first.'),
    },
    'A name on a sheet that no spell list has, or that is banned. The sheet is accepted all the same.',
  ),
);
export type Warning = Static<typeof Warning>;

export const warningsField = optional(
  Out.list(
    Warning,
    `Spells on the sheet that cannot be cast by name; at most ${MAX_WARNINGS}. Left out if there are none.`,
  ),
);
