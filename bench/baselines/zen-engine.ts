import { serveCast } from './arduin-cast.js';
import { zenCast } from './zen-cast.js';

await serveCast(zenCast);
