// What a person does with the app, in that person's words.
import { expect } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { useBrowser } from './browser.js';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
export const WIDE = { viewport: { width: 1360, height: 860 } };

/** Chromium logs every refusal and lost connection, which are part of play. */
const NETWORK = /^Failed to load resource/;

/** The verbs for one page, or for one part of it. */
export function using(scope) {
  const named = (role, name) => scope.getByRole(role, { name, exact: true });
  const field = (label) => scope.getByLabel(label, { exact: true }).and(scope.locator('input, select, textarea'));
  const button = (name) => named('button', name);
  return {
    field,
    button,
    press: (name) => button(name).and(scope.locator(':not([aria-busy="true"])')).first().click(),
    follow: (name) => named('link', name).first().click(),
    fill: (label, value) => field(label).first().fill(`${value}`),
    choose: (label, option) => field(label).first().selectOption({ label: option }),
    tick: (label, on = true) => field(label).first().setChecked(on),
    unfold: (text) => scope.locator('summary').filter({ hasText: text }).first().click(),
    sees: (text) => scope.getByText(text).filter({ visible: true }).first().waitFor(),
    lacks: (text) => eventually(() => scope.getByText(text).filter({ visible: true }).count()).toBe(0),
  };
}

export const eventually = (read) => expect.poll(read, { interval: 50 });

export function personAt(page) {
  const person = using(page);
  const form = using(page.locator('.doing form'));
  const result = page.locator('.result .summary');

  async function pick(spell) {
    await page
      .locator('.doing')
      .getByRole('button', { name: 'Choose another' })
      .or(person.field('Find a spell'))
      .waitFor();
    if (await person.button('Choose another').isVisible()) await person.press('Choose another');
    await person.fill('Find a spell', spell);
    await page
      .locator('.doing button')
      .filter({ has: page.getByText(spell, { exact: true }) })
      .or(person.button(spell))
      .first()
      .click();
  }

  return {
    ...person,
    page,
    form,
    pick,
    dialog: using(page.getByRole('dialog')),
    feed: using(page.getByRole('log')),
    result: using(page.locator('.result')),
    summary: () => result.innerText(),
    begin: (action) => using(page.getByRole('group', { name: 'Actions' })).press(action),
    card: (name) => using(page.locator('.caster').filter({ hasText: name })),
    /** What a pool holds, on the caster's own screen or else on the party's. */
    pool: async (name, caster?) =>
      Number(
        await (caster ? page.locator('.caster').filter({ hasText: caster }) : page)
          .locator('.pools li')
          .filter({ hasText: name })
          .locator('strong')
          .innerText(),
      ),
    /** Answers the prompt for the table's dice with these faces, and leaves any further roll to the server. */
    async throws(...faces) {
      const dialog = page.getByRole('dialog');
      for (const [index, face] of faces.entries()) await dialog.locator('input').nth(index).fill(`${face}`);
      await using(dialog).press('Let the server roll the rest');
      await dialog.waitFor({ state: 'detached' });
    },
  };
}

/** One Chromium for a test file. The result opens a link in a browser profile of its own. */
export function useApp() {
  const newPage = useBrowser();
  return async (url, key?, { screen = WIDE, path = '', before = async (_page) => {} } = {}) => {
    const page = await newPage(screen, NETWORK);
    await before(page);
    await page.goto(key ? `${url}/#key=${key}` : `${url}/`);
    await page.locator('h1').waitFor();
    if (path) await page.goto(`${url}/#${path}`);
    return personAt(page);
  };
}

/** Opens a new campaign's one caster, as its player or as the GM. `inputs` reads those of its casts from the log. */
export const seating =
  (service, open) =>
  async (
    ruleset,
    { role = 'player', sheet = {}, settings = { playersMaySupplyDice: true }, url = service.url, before } = {},
  ) => {
    const table = await service.campaign(settings);
    const { example } = rulesets.find(({ id }) => id === ruleset);
    const caster = await table.caster(ruleset, { ownerId: 'Robin', sheet: { ...example.sheet, ...sheet } });
    const { key } = role === 'gm' ? table.gm : await table.member('player', 'Robin');
    const person = await open(url, key, { before, path: `/campaigns/${table.id}/casters/${caster.id}` });
    await person.sees('Find a spell');
    const inputs = async () => (await table.log()).filter(({ action }) => action === 'cast').map(({ input }) => input);
    return { person, table, caster, key, inputs };
  };
