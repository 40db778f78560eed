import { pascalCase } from '../../../schemas/build.js';
import { Menu } from '../../../schemas/result.js';
import { breathing } from '../../campaign/breathe.js';
import { calculatorOf } from '../../rules/calculator/calculator.js';
import { menuRequestShape } from '../../rules/calculator/shapes.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { rulesetUrl } from '../paths.js';

export const MENU_DESCRIPTION =
  "Takes a cast's inputs without `spell`, and previews every spell with them. A spell whose cast would be refused is left out.";

export function menuRoute(api: Api, ruleset: Ruleset): void {
  api.route({
    method: 'POST',
    url: `${rulesetUrl(ruleset)}/menu`,
    id: `calculate${pascalCase(ruleset.id)}Menu`,
    tag: ruleset.id,
    summary: 'Calculator: list what can be cast, with odds and costs',
    description: MENU_DESCRIPTION,
    access: 'open',
    body: menuRequestShape(ruleset),
    validatesOwnBody: true,
    example: { sheet: ruleset.example.sheet },
    reply: Menu,
    errors: [422],
    handle: ({ body }) => breathing(calculatorOf(ruleset).menu(body)),
  });
}
