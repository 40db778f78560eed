import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useWrite } from '../api/write.js';
import { Button } from './button.js';
import { Trouble } from './trouble.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input, select, textarea')?.focus();
    // Closing hands the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}>
      <div class="stack">
        <div class="spread">
          <h2 id={id}>{title}</h2>
          <Button look="quiet" icon={X} label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface OpenerProps extends Omit<Parameters<typeof Button>[0], 'children' | 'onClick'> {
  text?: string;
  title: string;
  children: (close: () => void) => ComponentChildren;
}

export function DialogButton({ text, title, children, ...button }: OpenerProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface Question {
  text: string;
  /** What would be lost. */
  warning: string;
  action: () => Promise<unknown>;
}

function Answers({ text, warning, action, close }: Question & { close: () => void }) {
  const write = useWrite(action, close);
  return (
    <>
      <p>{warning}</p>
      <Trouble of={write} />
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <Button look="danger" busy={write.busy} onClick={write.run}>
          {text}
        </Button>
      </div>
    </>
  );
}

/** A button that destroys something, and so asks first. */
export function AskFirst({ title, label, ...question }: Question & { title: string; label?: string }) {
  return (
    <DialogButton text={question.text} label={label} title={title} look="quiet">
      {(close) => <Answers {...question} close={close} />}
    </DialogButton>
  );
}
