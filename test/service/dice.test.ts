import { describe, expect, it, vi } from 'vitest';
import { readConfig } from '../../src/config.js';
import { buildApp } from '../../src/http/app.js';
import { loadRegistry } from '../../src/rules/registry.js';
import { resetDice } from '../support/dice.js';
import { playEvening } from '../support/evening.js';
import { useService } from '../support/service.js';
import { bearer } from '../support/wire.js';

const service = useService();

describe("a service's dice", () => {
  it('are the ones that it was built with, in every kind of entry and in the calculator', async () => {
    async function rollsOfAnEvening() {
      resetDice();
      const table = await service.campaign();
      await playEvening(table);
      const cast = { sheet: { level: 9 }, spell: 'Fireball' };
      const { body } = await service.open.post('/v1/rulesets/enervation/cast', cast).expect(200);
      return [...(await table.log()).flatMap(({ result }) => result.rolls), ...body.rolls];
    }
    const first = await rollsOfAnEvening();
    expect(first.length).toBeGreaterThan(10);
    expect(await rollsOfAnEvening()).toEqual(first);
  });

  it("come from the system's secure source when it is built from settings, whatever they say", async ({
    onTestFinished,
  }) => {
    const config = readConfig({ ...service.settings, dice: 'lowest', DICE: 'lowest', TEST_DICE: 'lowest' });
    const app = await buildApp(config, service.db, await loadRegistry());
    onTestFinished(() => app.close());
    const { url, gm } = await service.campaign();
    const source = vi.spyOn(crypto, 'getRandomValues');
    // More dice than are drawn from the system at a time.
    for (let rolls = 0; rolls < 11; rolls++) {
      const request = { method: 'POST', url: `${url}/rolls`, headers: bearer(gm.key), payload: { dice: '100d6' } };
      expect((await app.inject(request)).statusCode).toBe(200);
    }
    expect(source).toHaveBeenCalled();
  });
});
