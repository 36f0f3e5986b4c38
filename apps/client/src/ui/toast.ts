import { cornerElement } from './corner.tsx';
import './toast.css';

const MOST_AT_ONCE = 3;
const BASE_MS = 3000;
const READING_MS_PER_CHARACTER = 50;

let tray: HTMLElement | undefined;

function toastTray(): HTMLElement {
  tray ??= cornerElement('notice').appendChild(
    Object.assign(document.createElement('div'), { className: 'toasts', role: 'status' }),
  );
  return tray;
}

/** Shows one line of plain text for a few seconds. A repeat replaces the line it repeats. */
export function toast(text: string): void {
  const lines = toastTray();
  [...lines.children].find((line) => line.textContent === text)?.remove();
  const line = Object.assign(document.createElement('p'), { className: 'plaque', textContent: text });
  lines.append(line);
  if (lines.childElementCount > MOST_AT_ONCE) lines.firstElementChild?.remove();
  setTimeout(() => line.remove(), BASE_MS + text.length * READING_MS_PER_CHARACTER);
}

/** A modal dialog covers everything outside it, so it takes the toasts in until the returned function is called. */
export function hostToasts(host: Element): () => void {
  const lines = host.appendChild(toastTray());
  return () => {
    if (lines.parentElement === host) cornerElement('notice').append(lines);
  };
}
