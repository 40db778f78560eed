import { Moon, Sun, SunMoon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { remembered } from '../api/remembered.js';
import { Button } from './button.js';

const THEMES = {
  auto: { icon: SunMoon, next: 'dark', label: 'Colours follow the device. Switch to dark' },
  dark: { icon: Moon, next: 'light', label: 'Colours are dark. Switch to light' },
  light: { icon: Sun, next: 'auto', label: 'Colours are light. Follow the device' },
} as const;
export const theme = remembered<keyof typeof THEMES>(localStorage, 'theme', 'auto');

function ThemeButton() {
  const chosen = theme.use();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const { icon, next, label } = THEMES[chosen];
  return <Button look="quiet" icon={icon} label={label} onClick={() => theme.set(next)} />;
}

interface FrameProps {
  /** What the bar says beside the mark. */
  name?: string;
  bar?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ name = 'Castwright', bar, children }: FrameProps) {
  return (
    <>
      <header class="bar">
        <Link href="~/" class="brand" title="All campaigns">
          <span>{name}</span>
        </Link>
        {bar}
        <ThemeButton />
      </header>
      <main class="stack">{children}</main>
    </>
  );
}

/** A screen's title. It takes the focus, so that a keyboard or a screen reader starts at the new screen. */
export function Heading({ title, about, children }: { title: string; about?: string; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    document.title = title === 'Castwright' ? title : `${title} · Castwright`;
  }, [title]);
  return (
    <div class="heading">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {about && <p class="soft">{about}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function Card({
  title,
  aside,
  children,
}: {
  title?: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack">
      {title && (
        <div class="spread">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** Links to the parts of one screen, by path. */
export function Tabs({ label, links }: { label: string; links: [href: string, text: string][] }) {
  const [location] = useLocation();
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(([href, text]) => (
        <Link key={href} href={href} aria-current={href === location ? 'page' : undefined}>
          {text}
        </Link>
      ))}
    </nav>
  );
}

export const Empty = ({ children }: { children: ComponentChildren }) => <div class="empty stack">{children}</div>;

export function NotFound() {
  return (
    <Heading title="There is no such screen">
      <Link href="~/" class="button">
        Go to the start
      </Link>
    </Heading>
  );
}
