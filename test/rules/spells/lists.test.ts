import { describe, expect, it } from 'vitest';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import adnd from '../../../src/rules/spells/lists/adnd.json' with { type: 'json' };
import d20 from '../../../src/rules/spells/lists/d20.json' with { type: 'json' };

describe.each([
  ['d20', d20, [28, 79, 85, 76, 65, 69, 66, 52, 49, 32]],
  ['adnd', adnd, [0, 30, 24, 24, 24, 24, 24, 16, 16, 12]],
])('the %s list', (id, listed, countsByLevel) => {
  const spells = builtInSpells[id].search('', Infinity);

  it('holds no name twice', () => {
    expect(spells).toHaveLength(listed.length);
  });

  it('has as many spells of each level as the docs say', () => {
    expect(countsByLevel.map((_, level) => spells.filter((spell) => spell.level === level).length)).toEqual(
      countsByLevel,
    );
  });

  it('gives each spell a school', () => {
    expect(spells.filter(({ school }) => !school)).toEqual([]);
  });

  it('marks the damage of healing spells, and of no other, as healing', () => {
    const heals = ({ name }) => /\b(Cure \w+ Wounds|Heal|Regenerate)\b/.test(name);
    expect(spells.filter(({ damage }) => damage?.healing)).toEqual(spells.filter(heals));
  });
});

it('each d20 spell has its class levels, and its own level is one of them', () => {
  for (const { level, classLevels } of d20) expect(Object.values(classLevels)).toContain(level);
});
