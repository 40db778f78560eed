// Foundry's inline rolls, `[[/r 1d4]]`, and the commands that game systems add, such as `[[/save dex 12]]`.
import { formats } from '../../rules/validation/formats.js';

const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
const CHECK = /^(?:save|check|skill|tool|concentration|request)$/;
const DAMAGE = /^(?:damage|heal|healing)$/;
const ROLL = /^(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)$/;
/** These say how Foundry is to draw the button. */
const DISPLAY = /^(?:(?:average|format|activity|rules|passive|extended)\b|(?:true|false|long|short)$)/;

/** The engine rolls plain dice that stand in double brackets. Any other formula stays as words. */
const rolled = (formula: string) => (/d/i.test(formula) && formats.dice.test(formula) ? `[[${formula}]]` : formula);

/** A command's settings, without their keys: "dc=12 ability=dex" is "12" and "dex". */
const valuesOf = (settings: string) =>
  (settings.match(/(?:[^\s"]|"[^"]*")+/g) ?? [])
    .filter((setting) => !DISPLAY.test(setting))
    .map((setting) => setting.replace(/^\w+=|"/g, ''));

function checkText(settings: string): string {
  const values = valuesOf(settings).flatMap((value) => value.split('/'));
  const dc = values.find((value) => /^\d+$/.test(value));
  const abilityOf = (value: string) =>
    ABILITIES.find((name) => [name, name.slice(0, 3)].some((word) => word.toLowerCase() === value.toLowerCase()));
  const abilities = values.flatMap((value) => abilityOf(value) ?? []).join(' or ');
  const skills = values.filter((value) => value !== dc && !abilityOf(value)).join(' or ');
  return [dc && `DC ${dc}`, abilities, abilities && skills ? `(${skills})` : skills].filter(Boolean).join(' ');
}

function damageParts(settings: string): [formula: string, kinds: string] {
  const values = valuesOf(settings);
  const isKind = (value: string) => /^[a-z/|]{3,}$/i.test(value);
  return [values.filter((value) => !isKind(value)).join(' '), values.filter(isKind).join(' ')];
}

/** "(2d6+4)[persistent,fire]" is "2d6+4" and "persistent fire". */
export function rollParts(written: string): [formula: string, kinds: string] {
  const [formula = ''] = written.split('#');
  const [, bare = '', kind = ''] = /^([^[\]]*)\[([^[\]]*)\]$/.exec(formula.trim()) ?? [];
  return bare ? [bare.trim().replace(/^[({]([^(){}]*)[)}]$/, '$1'), kind.replace(/, ?/g, ' ')] : [formula.trim(), ''];
}

export function rollText(parts: [formula: string, kinds: string][], label: string | undefined): string {
  const text = parts.map(([formula, kinds]) => `${rolled(formula)} ${kinds}`.trim()).join(' plus ');
  if (!label) return text;
  // A label such as "some rats" would lose the dice, so they follow it.
  const formula = parts[0]?.[0] ?? '';
  return label.includes(formula) ? label.replace(formula, () => rolled(formula)) : `${label} (${text})`;
}

export function inlineRollText(written: string, label: string | undefined): string {
  const [whole, name = '', rest = ''] = /^\/?([a-z]+)(?: +(.*))?$/is.exec(written.trim()) ?? [];
  const command = name.toLowerCase();
  const noun = /\bformat=long\b/.test(rest) ? (command === 'save' ? ' saving throw' : ' check') : '';
  if (CHECK.test(command)) return label || checkText(rest) + noun || command;
  if (whole?.startsWith('/') && !ROLL.test(command) && !DAMAGE.test(command))
    return label || valuesOf(rest).join(' ') || command;
  const parts = DAMAGE.test(command)
    ? rest.split(' & ').map(damageParts)
    : [rollParts(ROLL.test(command) ? rest : written)];
  return rollText(parts, label);
}
