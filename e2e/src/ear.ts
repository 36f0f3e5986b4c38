import type { Page } from 'playwright-core';

declare global {
  interface Window {
    /** Hears all that the page sends to its speakers. */
    speakers?: AnalyserNode;
  }
}

/** Call before the page loads. Gives a way to ask whether a tone of some pitch is coming out of it. */
export async function listenTo(page: Page): Promise<(hz: number) => Promise<boolean>> {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      override get destination(): AudioDestinationNode {
        if (!window.speakers) {
          window.speakers = new AnalyserNode(this, { smoothingTimeConstant: 0 });
          window.speakers.connect(super.destination);
        }
        return Object.assign(window.speakers, { maxChannelCount: 2 });
      }
    };
  });
  return (hz) =>
    page.evaluate((pitch) => {
      const { speakers } = window;
      if (speakers?.context.state !== 'running') return false;
      const decibels = new Float32Array(speakers.frequencyBinCount);
      speakers.getFloatFrequencyData(decibels);
      return decibels[Math.round((pitch * speakers.fftSize) / speakers.context.sampleRate)]! > -50;
    }, hz);
}
