// A menu against the previews that it stands for, each asked for after the last has been answered.
import { createClient } from '../../src/client/index.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { DAYS } from '../days.js';
import { load } from '../load.js';
import { failed, headline, printTable, ratio, timedInTurn, whole } from '../measure.js';
import { freshDatabase, startProduct } from '../servers.js';

const MENUS = 20;

export async function menu(postgresUrl: string): Promise<void> {
  const server = await startProduct(await freshDatabase(postgresUrl));
  const client = createClient({ baseUrl: server.url });
  const post = (path: string, body: object) =>
    client.POST(path as never, { body } as never) as Promise<{ data?: { items: object[] } }>;
  const rows = [];
  const ratios = [];
  for (const { id, spellbook } of rulesets) {
    const url = `/v1/rulesets/${id}`;
    const sheet = { ...DAYS[id]?.sheet, memorized: undefined };
    const bodies = spellbook.search('', Infinity).map(({ name }) => ({ sheet, spell: name }));
    const castable: object[] = [];
    for (const body of bodies) if ((await post(`${url}/cast/preview`, body)).data) castable.push(body);
    const lean = castable.map((body) => ({ path: `${url}/cast/preview`, body, holds: '"odds":' }));
    const { menus, previews, leanPreviews } = await timedInTurn({
      async menus() {
        for (let made = 0; made < MENUS; made++) {
          const { data } = await post(`${url}/menu`, { sheet });
          if (data?.items.length !== castable.length) failed(`The menu of ${id} differs from its previews.`);
        }
      },
      async previews() {
        for (const body of bodies) await post(`${url}/cast/preview`, body);
      },
      leanPreviews: () => load(server.url, lean, { count: bodies.length, connections: 1 }),
    });
    const one = menus / MENUS;
    ratios.push(previews / one);
    rows.push([
      id,
      bodies.length,
      castable.length,
      one.toFixed(1),
      whole(previews),
      ratio(previews, one),
      ratio(leanPreviews, one),
    ]);
  }
  headline('A menu, against its previews one by one', '40×', ratios);
  const head = ['Ruleset', 'Spells', 'Castable', 'Menu ms', 'Previews ms', '× previews', '× previews on a bare socket'];
  printTable('A menu, and its previews one by one, through the typed client', head, rows);
}
