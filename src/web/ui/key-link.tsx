import { Copy } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { linkWith } from '../api/keyring.js';
import { remembered } from '../api/remembered.js';
import { TextInput } from '../forms/controls.js';
import { Button } from './button.js';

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
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a home network is reached.
    setCopied(document.execCommand('copy'));
  }
  return (
    <>
      <p>Send this link, or let a phone scan it. It is shown only this once, and works for whoever has it.</p>
      <QrCode text={link} />
      <div class="item">
        <label class="field">
          <span class="label">Link</span>
          <input ref={input} type="text" readOnly value={link} />
        </label>
        <Button icon={Copy} onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </Button>
      </div>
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
