import { describe, expect, it } from 'vitest';
import { tableFrom } from './support.js';

describe.each([
  ['a table', (text) => `| d1 | Effect |\n|-|-|\n| **1** | ${text} |`],
  ['a list', (text) => `1. ${text}`],
  ['lines', (text) => `**1.** ${text}`],
])('the text of a row in Markdown, in %s', (_, fileWith) => {
  const read = async (text) => (await tableFrom(fileWith(text), { as: 'text/markdown' })).rows[0]?.text;

  it.each([
    'Thrown 2d4*5 feet and 1d6*10 gp lost',
    '(1d4+1)*10 feet and (1d6+1)*(2d4) gp',
    '1d6*level damage for level*2 rounds',
    '[[1d4]]*10 feet and 5*[[1d6]] gp, or d%*2',
    '2*3*4 and 2**3 or 3**2',
    '2d4 * 5 feet and 1d6 * 10 gp',
    '2d4*5 feet, at most*',
    'Take [[1d4]](cold) damage',
    'Lose level*STR or level*CON',
  ])('keeps %s', async (text) => {
    expect(await read(text)).toBe(text);
  });

  it.each([
    ['*1d6* damage, **2d6** or (*3d6*)', '1d6 damage, 2d6 or (3d6)'],
    ['*Thrown 2d4*5 feet* and **1d6*10** gp', 'Thrown 2d4*5 feet and 1d6*10 gp'],
    ['`2d4*5` feet, `1d6`*10 gp and `1d4`*2 sp', '2d4*5 feet, 1d6*10 gp and 1d4*2 sp'],
    ['Two *fireball*s, **3**d6 and _1d4_', 'Two fireballs, 3d6 and 1d4'],
    ['2d4\\*5 and [1d6*10 or 1d8*10](x)', '2d4*5 and 1d6*10 or 1d8*10'],
    ['Cast *fireball*(3rd level)', 'Cast fireball(3rd level)'],
    ['你受到*1d6*点伤害', '你受到1d6点伤害'],
    ['1d6<sup>2</sup> at 3<sup>rd</sup> level', '1d6^2 at 3rd level'],
  ])('drops only the markup of %s', async (written, text) => {
    expect(await read(written)).toBe(text);
  });
});
