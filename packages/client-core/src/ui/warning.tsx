import type { ComponentChildren } from 'preact';

/** A red plaque, which a screen reader reads out at once. */
export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="warning plaque" role="alert">
      {children}
    </p>
  );
}
