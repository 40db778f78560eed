// One switch for all that a tab casts, rolls and notes. It stays as it is until it is pressed, through a reload too.
import { remembered } from '../api/remembered.js';
import { Toggle } from '../forms/controls.js';

const secretly = remembered(sessionStorage, 'secret', false);

export const chosenVisibility = (): 'gm' | 'public' => (secretly.get() ? 'gm' : 'public');

export const SecretToggle = () => <Toggle title="Secret" value={secretly.use()} onChange={secretly.set} />;
