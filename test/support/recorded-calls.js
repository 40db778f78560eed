// Records a service's calculator, and makes the same calls of the library. It imports nothing, so a page can load it.

function facesOf(rolls) {
  const dice = {};
  for (const { id, faces } of rolls) dice[id] = [...(dice[id] ?? []), ...faces];
  return dice;
}

/**
 * Each calculator example of the OpenAPI document, and some refusals, as `{ruleset, method, args, reply}`.
 * A simulation is seeded, so a few runs show any difference that many would.
 */
export async function recordCalls(baseUrl) {
  async function ask(path, body) {
    const sent = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(baseUrl + path, sent)).json();
  }
  const calls = [];
  for (const [path, { post }] of Object.entries((await ask('/openapi.json')).paths)) {
    const [, ruleset, last, preview] = /^\/v1\/rulesets\/([\w-]+)(?:\/([\w-]+))?(\/preview)?$/.exec(path) ?? [];
    if (!ruleset || last === 'spells') continue;
    const body = post?.requestBody.content['application/json'].example;
    const record = async (method, ...args) =>
      calls.push({ ruleset, method, args, reply: await ask(path, args.at(-1)) });
    if (!last) await record('describe');
    else if (preview) await record('preview', last, body);
    else if (last === 'simulate') await record(last, { ...body, runs: 50 });
    else if (last === 'menu' || last === 'pools') await record(last, body);
    else await record('act', last, { ...body, dice: facesOf((await ask(path, body)).rolls), rollMissing: false });
    if (last !== 'cast' || preview) continue;
    for (const wrong of [{ spell: 'Firebll' }, { rollMissing: false }, { sheet: { levle: 'three' } }]) {
      await record('act', last, { ...body, ...wrong });
    }
  }
  return calls;
}

/** The library's reply to each call. That of a refusal is the error's own members. */
export const replayCalls = (rulesets, calls) =>
  calls.map(({ ruleset, method, args }) => {
    try {
      return rulesets[ruleset][method](...args);
    } catch (error) {
      return { ...error };
    }
  });
