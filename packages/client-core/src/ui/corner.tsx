import { type ComponentChildren, createPortal } from 'preact';
import './corner.css';

export type CornerName = `${'top' | 'bottom'}-${'left' | 'center' | 'right'}` | 'notice';

function addBox(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

/** The element that holds everything shown at one place of the HUD. */
export function cornerElement(at: CornerName): HTMLElement {
  const found = document.querySelector<HTMLElement>(`.corner[data-at="${at}"]`);
  if (found) return found;
  const corner = addBox(document.querySelector('.corners') ?? addBox(document.body, 'corners'), 'corner');
  corner.dataset.at = at;
  corner.style.gridArea = at;
  return corner;
}

interface CornerProps {
  at: CornerName;
  /** Lower is nearer the screen's top or bottom edge. */
  order?: number;
  children: ComponentChildren;
}

/** Stacks a piece of HUD with whatever other features show at the same place. */
export function Corner({ at, order = 0, children }: CornerProps) {
  return createPortal(<div style={{ order }}>{children}</div>, cornerElement(at));
}
