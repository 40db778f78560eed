import { Copy } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.js';

export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a home network is reached.
    setCopied(document.execCommand('copy'));
  }
  return (
    <div class="item">
      <label class="field">
        <span class="label">{label}</span>
        <input ref={input} type="text" readOnly value={text} />
      </label>
      <Button icon={Copy} onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
