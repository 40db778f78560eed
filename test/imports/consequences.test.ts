import { describe, expect, it } from 'vitest';
import { readTable } from './support.js';

async function read(cells: Record<string, string>) {
  const { table, notes } = await readTable(
    `d1;Effect;${Object.keys(cells).join(';')}\n1;Ouch.;${Object.values(cells).join(';')}`,
  );
  return { ...table.rows[0], notes };
}

const rounds = { amount: '1d4', unit: 'rounds' };

describe("a table's columns become consequences", () => {
  it.each([
    [{ Condition: 'Stunned', Duration: '1d4 rounds' }, [{ kind: 'condition', id: 'stunned', duration: rounds }]],
    [{ Condition: 'blinded and ill fated' }, ['blinded', 'ill-fated'].map((id) => ({ kind: 'condition', id }))],
    [{ Damage: '2d4 + 1 fire damage', Modifier: 'None' }, [{ kind: 'damage', amount: '2d4+1' }]],
    [{ Damage: '1d6 per spell level' }, [{ kind: 'damage', amount: '1d6', perSpellLevel: true }]],
    [
      { Modifier: '−2 to casting', Duration: '1d4 rds.' },
      [{ kind: 'modifier', label: 'Ouch.', value: -2, duration: rounds }],
    ],
    [
      { Modifier: 'Headache: -2', Duration: 'One hour/spell level' },
      [
        {
          kind: 'modifier',
          label: 'Headache',
          value: -2,
          duration: { amount: '1', unit: 'hours', perSpellLevel: true },
        },
      ],
    ],
  ])('%j', async (cells, consequences) => {
    const row = await read(cells);
    expect(row.consequences).toEqual(consequences);
    expect(row.text).toMatch(/^Ouch\.( Modifier: None\.)?$/);
  });

  it('that wait on the save, if the row has one', async () => {
    expect(await read({ Damage: '1d6', Save: 'Will DC 15' })).toMatchObject({
      text: 'Ouch. Save: Will DC 15.',
      consequences: [{ kind: 'damage', if: 'the caster fails the save (Will DC 15)' }],
    });
  });

  it.each([
    [{ Duration: '1d4 rounds', Save: 'Will DC 15' }, 0],
    [{ Damage: '1d6', Target: 'Nearest ally' }, 0],
    [{ Condition: 'stunned', Duration: 'Until dawn' }, 1],
    [{ Condition: 'Only if it is night' }, 1],
    [{ Damage: '1d6/level' }, 1],
    [{ Damage: '2-8' }, 1],
    [{ Damage: '999d6 per spell level' }, 1],
    [{ Modifier: '-2 to AC' }, 1],
    [{ Modifier: '-10%' }, 1],
  ])('but %j stays text', async (cells, notes) => {
    const row = await read(cells);
    const details = Object.entries(cells).map(([label, cell]) => ` ${label}: ${cell}.`);
    expect([row.consequences, row.text, row.notes.length]).toEqual([undefined, `Ouch.${details.join('')}`, notes]);
  });
});
