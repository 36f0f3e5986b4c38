import type { Viewport } from '@tidewake/camera-core';

/** Reports the canvas's size in device pixels, at once and on every change. */
export function watchCanvasSize(canvas: HTMLCanvasElement, report: (size: Viewport) => void): void {
  const measure = (exact?: ResizeObserverSize) => {
    const { width, height } = canvas.getBoundingClientRect();
    report({
      width: toDevicePixels(width, exact?.inlineSize),
      height: toDevicePixels(height, exact?.blockSize),
    });
  };
  // Safari has no device-pixel box, and throws when asked for one.
  const hasExactSize = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  const observer = new ResizeObserver(([entry]) =>
    measure(hasExactSize ? entry?.devicePixelContentBoxSize[0] : undefined),
  );
  observer.observe(canvas, { box: hasExactSize ? 'device-pixel-content-box' : 'content-box' });
  measure();
}

/** Only the browser knows which way it rounded. Its figure ignores an emulated device's scale, though. */
function toDevicePixels(cssPixels: number, exact = Number.NaN): number {
  const estimate = cssPixels * devicePixelRatio;
  return Math.max(1, Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
}
