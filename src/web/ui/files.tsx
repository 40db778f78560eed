import { Download } from 'lucide-preact';
import { useWrite } from '../api/write.js';
import { Button } from './button.js';
import { Trouble } from './trouble.js';

/** The file needs the key, which a plain link cannot send. It is saved byte for byte. */
export function DownloadButton({ text, name, read }: { text: string; name: string; read: () => Promise<Blob> }) {
  const download = useWrite(read, (blob) => {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return (
    <>
      <Button icon={Download} busy={download.busy} onClick={download.run}>
        {text}
      </Button>
      <Trouble of={download} />
    </>
  );
}

export function FileInput({
  label,
  accept,
  onPick,
}: {
  label: string;
  accept?: string;
  onPick: (file?: File) => void;
}) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input type="file" accept={accept} onChange={({ currentTarget }) => onPick(currentTarget.files?.[0])} />
    </label>
  );
}
