import { catastrophic } from './mishaps/catastrophic.js';
import { major } from './mishaps/major.js';
import { minor } from './mishaps/minor.js';
import { wild } from './mishaps/wild.js';

export const standIns = {
  'minor-mishap': { description: 'A cast that falls 5 to 9 short: a nuisance.', table: minor },
  'major-mishap': {
    description: 'A cast that falls 10 to 19 short: it costs the caster the round, or some blood.',
    table: major,
  },
  'wild-mishap': {
    description: 'A cast that falls 20 to 29 short, or an overdrawn one that falls 10 short: it changes the fight.',
    table: wild,
  },
  'catastrophic-mishap': {
    description: 'A cast that falls 30 or more short: it changes the campaign.',
    table: catastrophic,
  },
};
