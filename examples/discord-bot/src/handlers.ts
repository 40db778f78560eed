// From an interaction to its answer. Nothing here or below knows discord.js.
import { pressButton } from './actions.js';
import { app, assign, link, rest, session, undo, unlink } from './gm-commands.js';
import { type Answer, type Choice, choicesOf, plain } from './messages.js';
import { cast, counter, odds, pools, prepare, recap } from './player-commands.js';
import { type Bot, type Interaction, Refusal, reasonOf, requireGm, type Seat } from './seat.js';
import { seatFor } from './setup.js';
import { suggestions } from './suggestions.js';

type Handler = (bot: Bot, interaction: Interaction) => Promise<Answer>;

const seated = (handlers: Record<string, (seat: Seat) => Promise<Answer>>) =>
  Object.entries(handlers).map(([name, handle]): [string, Handler] => [
    name,
    async (bot, interaction) => handle(await seatFor(bot, interaction)),
  ]);

const PLAYER_COMMANDS = new Map(seated({ cast, odds, counter, prepare, pools, recap }));
const GM_COMMANDS = new Map([...Object.entries({ link, unlink }), ...seated({ app, assign, session, rest, undo })]);

/** A failure is told privately, so it gives away no secret. */
async function orExcuse(answer: () => Promise<Answer>): Promise<Answer> {
  try {
    return await answer();
  } catch (error) {
    const reason = reasonOf(error);
    if (reason) return { lines: [plain(reason)] };
    console.error(error);
    return { lines: ['I got no answer from Castwright. It may have gone through: check /pools before you try again.'] };
  }
}

export const answerCommand = (bot: Bot, name: string, interaction: Interaction): Promise<Answer> =>
  orExcuse(() => {
    if (GM_COMMANDS.has(name)) requireGm(interaction);
    const handle = GM_COMMANDS.get(name) ?? PLAYER_COMMANDS.get(name);
    if (!handle) throw new Refusal(`I have no command /${name}.`);
    return handle(bot, interaction);
  });

export const answerButton = (bot: Bot, buttonId: string, interaction: Interaction): Promise<Answer> =>
  orExcuse(async () => pressButton(await seatFor(bot, interaction), buttonId));

/** Autocomplete has no way to show an error. */
export async function suggest(bot: Bot, command: string, option: string, interaction: Interaction): Promise<Choice[]> {
  try {
    return choicesOf(await suggestions(await seatFor(bot, interaction), command, option));
  } catch (error) {
    if (!reasonOf(error)) console.error(error);
    return [];
  }
}
