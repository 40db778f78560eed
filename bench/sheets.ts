// Varied calculator requests for each ruleset. A large sheet has the long lists of an old character.
import { seededDice } from '../src/rules/simulation/simulate.js';

export type Size = 'small' | 'large';

const dice = seededDice(Number(process.env.BENCH_SEED ?? 2027));
const between = (low: number, high: number) => dice({ lowest: low, sides: high - low + 1 }, '');
const oneOf = <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T;
const sometimes = <T>(value: T) => (between(1, 3) === 1 ? value : undefined);

interface Drawn {
  level: number;
  large: boolean;
  /** Spells that the caster knows, among them the one that is cast. */
  names: string[];
}

const REQUESTS: Record<string, (drawn: Drawn) => { sheet: object; [input: string]: unknown }> = {
  arduin: ({ level, large, names }) => ({
    sheet: {
      classes: [
        { class: oneOf(['wizard', 'sorcerer']), level },
        ...(large ? [{ class: 'fighter', level: between(1, 4) }] : []),
      ],
      abilities: { intelligence: between(15, 22), charisma: between(15, 22) },
      will: between(2, 12),
      spellFailure: 5 * between(0, 3),
      feats: ['silent', 'extend'],
      spellLists: large ? { wizard: names.slice(0, 40), sorcerer: names.slice(0, 40) } : undefined,
      alwaysAvailable: large ? names.slice(40) : undefined,
    },
    metamagic: sometimes([oneOf(['silent', 'extend', 'enlarge'])]),
    stabilize: sometimes(between(1, 3)),
  }),
  okeefe: ({ level, large, names }) => ({
    sheet: {
      level,
      intelligence: between(13, 19),
      constitution: between(9, 16),
      hp: { max: 40, current: between(15, 40) },
      race: oneOf(['human', 'elf', 'gnome']),
      fatigue: sometimes(between(1, 20) / 5),
      spells: names.slice(0, large ? undefined : 3).map((name) => ({ name, level: between(1, 5), inBook: true })),
    },
    area: sometimes(between(-3, 3)),
  }),
  evisath: ({ level, large, names }) => ({
    sheet: {
      level,
      intelligence: between(14, 19),
      constitution: 13,
      hp: { max: 30 },
      alignment: oneOf(['NG', 'CG', 'LE']),
      spells: large ? names : undefined,
    },
    materials: sometimes('inferior'),
  }),
  spellcraft: ({ level, large, names }) => ({
    sheet: {
      level,
      intelligence: 17,
      vitality: 40,
      spellcraft: {
        evocation: between(6, 18),
        conjuration: 9,
        transmutation: 11,
        enchantment: 8,
        abjuration: 10,
        illusion: 7,
      },
      ...(large && { book: names, memorized: names.slice(0, 30), studied: names.slice(20, 30) }),
    },
  }),
  enervation: ({ level, large, names }) => ({
    sheet: { level, memorized: names.slice(0, large ? 40 : 4) },
    magicResistance: sometimes(5 * between(1, 10)),
  }),
};

export function drawRequest(rulesetId: string, size: Size, spellNames: string[]): object {
  const large = size === 'large';
  const names = [...new Set(Array.from({ length: large ? 110 : 4 }, () => oneOf(spellNames)))];
  const { sheet, ...inputs } = REQUESTS[rulesetId]?.({ level: between(3, 18), large, names }) ?? { sheet: {} };
  const modifiers = Array.from({ length: large ? 8 : between(0, 1) }, (_, index) => ({
    label: `Charm ${index + 1}`,
    value: between(-2, 2),
    school: oneOf(['evocation', 'illusion', 'necromancy']),
  }));
  const conditions = large
    ? [
        { id: 'blessed', secondsLeft: 600 },
        { id: 'marked', label: 'Marked by the hag' },
      ]
    : undefined;
  return { sheet: { ...sheet, modifiers, conditions }, spell: oneOf(names.slice(0, large ? 30 : 3)), ...inputs };
}
