import { named, Out, optional, Shape, type Static } from './build.js';
import { Seq } from './entry.js';

const FieldError = named(
  'FieldError',
  Shape(
    {
      pointer: Out.text('A JSON Pointer to the value at fault.'),
      detail: Out.text('What is wrong, and what is allowed there.'),
      row: optional(Out.int('In an imported file: the row, counted from 1.')),
    },
    'One fault in a request or a file.',
  ),
);
export type FieldError = Static<typeof FieldError>;

export const ProblemReply = named(
  'Problem',
  Shape(
    {
      type: Out.text('A URI for this kind of problem.'),
      title: Out.text('The code, in words.'),
      status: Out.int('The HTTP status.'),
      detail: Out.text('What went wrong this time, with the numbers.'),
      code: Out.text('What a program should branch on, such as `not-enough-mana`. An open set.'),
      errors: optional(Out.list(FieldError, 'Each fault in the request or file.')),
      roll: optional(
        Shape(
          { id: Out.text('The key to use in `dice`.'), notation: Out.text('The dice still to throw.') },
          'With `dice-needed`: the roll to make.',
        ),
      ),
      suggestions: optional(Out.list(Out.text('A name.'), 'With `unknown-spell`: the nearest names.')),
      field: optional(
        Out.text(
          'The input, option or campaign setting that would help. With `spell-incomplete`: the field that the spell lacks.',
        ),
      ),
      step: optional(Out.int('In a simulation: the step at fault, counted from 0.')),
      firstBadSeq: optional(Seq('With `audit-failed`: the first entry at fault.')),
      blockedBy: optional(Out.list(Seq('An entry.'), 'With `later-entry-stands`: what to undo first, newest first.')),
    },
    'An error, as RFC 9457 defines it.',
  ),
);
export type ProblemReply = Static<typeof ProblemReply>;
