// The commands as Discord shows them.
import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  SlashCommandStringOption,
} from 'discord.js';

export const GM_PERMISSION = PermissionFlagsBits.ManageGuild;

const command = (name: string, description: string) =>
  new SlashCommandBuilder().setName(name).setDescription(description).setContexts(InteractionContextType.Guild);

/** This only hides the command from players, and a server can override it. The handlers check again. */
const gmCommand = (name: string, description: string) =>
  command(name, description).setDefaultMemberPermissions(GM_PERMISSION);

const text = (name: string, description: string) =>
  new SlashCommandStringOption().setName(name).setDescription(description).setMaxLength(200);

const caster = (description = 'Needed unless you have exactly one') =>
  text('caster', description).setAutocomplete(true);

/** 6,000 characters is the most that Discord allows. */
const list = (name: string, description: string) => text(name, description).setMaxLength(6000).setAutocomplete(true);

const flag = (name: string, description: string) =>
  new SlashCommandBooleanOption().setName(name).setDescription(description);

const secret = () => flag('secret', 'Only you see the answer, and only you and the GMs the log entry');

const spell = (description: string) => text('spell', description).setAutocomplete(true).setRequired(true);

const spellCommand = (name: string, description: string) =>
  command(name, description)
    .addStringOption(spell('The spell'))
    .addStringOption(caster())
    .addIntegerOption((option) =>
      option.setName('modifier').setDescription('Positive helps the caster').setMinValue(-1000).setMaxValue(1000),
    );

export const slashCommands = [
  spellCommand('cast', 'Cast a spell')
    .addStringOption(list('targets', 'Casters or any names, with commas. "Mira = 4" gives Mira four points of it'))
    .addStringOption(list('saved', 'Those who made their saving throw'))
    .addBooleanOption(secret()),
  spellCommand('odds', 'See the odds and the cost of a spell, without casting it'),
  command('counter', "Counter another caster's spell")
    .addStringOption(spell("The opponent's spell"))
    .addStringOption(text('against', 'The opponent, whose next cast of it is countered').setAutocomplete(true))
    .addStringOption(caster())
    .addBooleanOption(flag('readied', 'In arduin: an action was readied against this opponent'))
    .addIntegerOption((option) => option.setName('bid').setDescription('In arduin: extra mana').setMinValue(0))
    .addBooleanOption(secret()),
  command('prepare', "Prepare the day's spells")
    .addStringOption(list('spells', 'With commas, as in "Sleep x2, Web". Left out, the same as last time'))
    .addStringOption(caster())
    .addStringOption(text('class', 'In arduin: the class that prepares, if it is not wizard'))
    .addBooleanOption(secret()),
  command('pools', "See a caster's pools, hit points, conditions and running spells").addStringOption(caster()),
  command('recap', 'Sum up this session').addBooleanOption(
    flag('secret', 'Only you see it, and it counts the secret rolls that you may see'),
  ),
  gmCommand('session', 'Start a session, from which /recap counts').addStringOption(
    text('title', 'A line for the log'),
  ),
  gmCommand('rest', 'Let the party, or one caster, rest')
    .addIntegerOption((option) => option.setName('hours').setDescription('8 if left out').setMinValue(1))
    .addStringOption(caster('Everyone, if left out')),
  gmCommand('undo', 'Take back the last action or edit').addStringOption(
    caster("That caster's last, whatever came after. Anyone's, if left out"),
  ),
  gmCommand('assign', 'Give a caster to a player')
    .addUserOption((option) => option.setName('player').setDescription('Who plays').setRequired(true))
    .addStringOption(caster('Whom they play').setRequired(true)),
  gmCommand('app', 'Get a private link to the app, to make casters and house rules'),
  gmCommand('link', 'Play a campaign that you already have').addStringOption(
    text('key', 'A GM key of the campaign').setRequired(true),
  ),
  gmCommand('unlink', "Forget this server's campaign"),
].map((each) => each.toJSON());
