// Names on a sheet that no spell answers to. They are accepted, since the spell may be sent inline or added later.
import type { CommonSheet } from '../../../schemas/sheet.js';
import { MAX_WARNINGS, type Warning } from '../../../schemas/warning.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Work } from '../work.js';
import { pointerOf, spellNamesOn } from './sheet-names.js';
import type { Spellbook } from './spellbook.js';

export function* spellWarnings(ruleset: Ruleset, sheet: CommonSheet, spellbook: Spellbook): Work<Warning[]> {
  const warnings: Warning[] = [];
  for (const { name, place } of spellNamesOn(ruleset, sheet, spellbook.hasFound)) {
    if (spellbook.lookUp(name)) continue;
    yield;
    const { detail, suggestions = [] } = spellbook.whyNot(name);
    if (warnings.push({ pointer: pointerOf(place), name, detail, suggestions }) === MAX_WARNINGS) break;
  }
  return warnings;
}
