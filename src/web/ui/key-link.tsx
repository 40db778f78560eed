import { encode } from 'uqr';
import { linkWith } from '../api/keyring.js';
import { remembered } from '../api/remembered.js';
import { TextInput } from '../forms/controls.js';
import { Copyable } from './copyable.js';

const ON_THIS_MACHINE = /^(localhost|127\.|0\.0\.0\.0|\[::1\])/;

const networkAddress = remembered(localStorage, 'network-address', '');
const ADDRESS = {
  description:
    'Such as 192.168.1.20. Without it, the link works only on this computer. Castwright must have been started with --host 0.0.0.0.',
};

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** A new key, as a link to send or to scan. */
export function KeyLink({ secret }: { secret: string }) {
  const host = networkAddress.use();
  const link = linkWith(secret, host.trim());
  return (
    <>
      <p>Send this link, or let a phone scan it. It is shown only this once, and works for whoever has it.</p>
      <QrCode text={link} />
      <Copyable label="Link" text={link} />
      <details class="slim">
        <summary>The key alone, for a bot or a VTT</summary>
        <code>{secret}</code>
      </details>
      {ON_THIS_MACHINE.test(location.hostname) && (
        <TextInput
          schema={ADDRESS}
          title="This computer's network address"
          value={host}
          onChange={(text = '') => networkAddress.set(text)}
        />
      )}
    </>
  );
}
