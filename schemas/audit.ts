import { Bool, named, Out, optional, Shape, type Static } from './build.js';
import { Seq } from './entry.js';

export const AuditReport = named(
  'AuditReport',
  Shape(
    {
      ok: Bool('The chain holds, every entry follows from those before, and the campaign is what its log makes it.'),
      entries: Seq('How many entries passed.', 0),
      replayed: Seq('Of those, how many were played again and gave the same result.', 0),
      skipped: Seq('How many are of an earlier `rulesVersion`, and so were checked only for what needs no rules.', 0),
      lastSkippedSeq: optional(Seq('The last of those. Every entry after it was played again.')),
      head: Out.text('The hash of the last entry that passed.'),
      firstBadSeq: optional(Seq('The first entry at fault, where one can be named.')),
      reason: optional(Out.text('What is wrong.')),
    },
    'The result of an audit.',
  ),
);
export type AuditReport = Static<typeof AuditReport>;
