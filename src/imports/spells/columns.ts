// Which header means which field of a spell.
import { distance } from 'fastest-levenshtein';
import { headerKey } from '../files/grid.js';
import { knownClass } from './level-cells.js';

/** Where a sheet has two headers for a field, the earlier one here is read. */
const HEADERS = {
  name: ['spellname', 'name', 'spell', 'nameen', 'title'],
  level: ['spelllevel', 'level', 'levels', 'lvl', 'lv', 'spelllvl', 'baselevel'],
  classes: ['classlevels', 'classlevel', 'classes', 'class', 'classname'],
  school: ['school', 'schools', 'spellschool', 'schoolofmagic'],
  components: ['components', 'component', 'comps', 'comp'],
  verbal: ['verbal', 'v'],
  somatic: ['somatic', 's'],
  material: ['material', 'm', 'materials'],
  focus: ['focus', 'f', 'arcanefocus'],
  divineFocus: ['divinefocus', 'df'],
  castingTime: ['castingtime', 'casttime', 'casting', 'time', 'ct'],
  range: ['range', 'rng'],
  area: ['areaofeffect', 'area', 'aoe'],
  duration: ['duration', 'dur'],
  damage: ['damage', 'dmg', 'damagedice'],
  healing: ['healing'],
  save: ['savingthrow', 'save', 'savingthrows', 'saves'],
  affectsCreatures: ['affectscreatures'],
  needsObject: ['needsobject'],
  secret: ['secret', 'hidden', 'gmonly'],
  description: ['description', 'desc', 'text'],
};

export type Field = keyof typeof HEADERS;

export interface Column {
  index: number;
  /** From a header such as "Range (ft)", for cells that hold a bare number. */
  unit?: string;
}

export interface Columns {
  fields: Map<Field, Column>;
  /** Columns headed by a class, which hold that class's level. */
  classes: Map<string, number>;
  /** Columns whose header is one letter away from a field that the sheet lacks, such as "Duraton". */
  misspelt: Map<Field, number>;
  /** The first header that appears twice and is one that we read. */
  repeated?: string;
}

export interface SheetRow {
  columns: Columns;
  cells: readonly string[];
}

export const cellOf = ({ columns, cells }: SheetRow, field: Field): string =>
  cells[columns.fields.get(field)?.index ?? -1] ?? '';

const FIELDS = new Map(
  Object.entries(HEADERS).flatMap(([field, keys]) =>
    keys.map((key, rank) => [key, { field: field as Field, rank }] as const),
  ),
);

const OFTEN_MISSPELT: Field[] = ['school', 'components', 'castingTime', 'range', 'duration', 'damage'];

function addOtherColumn(columns: Columns, key: string, index: number): void {
  const classes = key === 'sorwiz' ? ['sorcerer', 'wizard'] : [knownClass(key) ?? []].flat();
  for (const name of classes) columns.classes.set(name, index);
  const meant = OFTEN_MISSPELT.find((field) => distance(key, field.toLowerCase()) === 1);
  if (meant && !classes.length) columns.misspelt.set(meant, index);
}

export function columnsOf(headers: readonly string[]): Columns {
  const columns: Columns = { fields: new Map(), classes: new Map(), misspelt: new Map() };
  const ranks = new Map<Field, number>();
  for (const [index, header] of headers.entries()) {
    const key = headerKey(header);
    const { field, rank = 0 } = FIELDS.get(key) ?? {};
    if (!field) {
      addOtherColumn(columns, key, index);
      continue;
    }
    const best = ranks.get(field) ?? Infinity;
    if (rank === best) columns.repeated ??= header;
    if (rank >= best) continue;
    ranks.set(field, rank);
    columns.fields.set(field, { index, unit: /\((?:in )?([a-z.]{1,10})\)$/i.exec(header)?.[1] });
  }
  for (const field of columns.fields.keys()) columns.misspelt.delete(field);
  return columns;
}

export const hasLevels = ({ fields, classes }: Columns): boolean =>
  fields.has('level') || fields.has('classes') || classes.size > 0;
