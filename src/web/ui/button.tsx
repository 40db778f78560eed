import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface Props {
  children?: ComponentChildren;
  icon?: LucideIcon;
  /** Its name, where the text alone would not tell it from its neighbours, or there is no text. */
  label?: string;
  look?: 'primary' | 'quiet' | 'danger';
  busy?: boolean;
  disabled?: boolean;
  /** Quick presses each count, as when rounds pass. Otherwise the second half of a double click does nothing. */
  repeats?: boolean;
  type?: 'button' | 'submit';
  onClick?: () => void;
}

/** A busy button keeps the keyboard's focus, which a disabled one would lose. */
export function Button(props: Props) {
  const { children, icon: Icon, label, look, busy, disabled, repeats, type = 'button', onClick } = props;
  return (
    <button
      type={type}
      class={`button ${look ?? ''}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-busy={busy}
      disabled={disabled}
      // A held Enter would press it many times a second.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={(event) => (busy || (event.detail > 1 && !repeats) ? event.preventDefault() : onClick?.())}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
