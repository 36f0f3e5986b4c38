import { HISTORY_SECONDS, type LagSample } from './readings.ts';

const WIDTH = 600;
const HEIGHT = 140;
const TOP_MARGIN = 34;

export function createLagPlot(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEIGHT,
    className: 'lag-plot',
    role: 'img',
    ariaLabel: 'Camera lag over the last few seconds',
  });
}

/** Time runs to the right. Each rule is one unit of lag, and each upright line a cut. */
export function drawLagPlot(canvas: HTMLCanvasElement, samples: readonly LagSample[]): void {
  const pen = canvas.getContext('2d');
  const newest = samples.at(-1);
  if (!pen || !newest) return;
  const peak = Math.max(...samples.map(({ lag }) => lag));
  const top = Math.max(1, Math.ceil(peak));
  const xOf = ({ atSeconds }: LagSample) => WIDTH * (1 - (newest.atSeconds - atSeconds) / HISTORY_SECONDS);
  const yOf = (lag: number) => HEIGHT - 3 - (lag / top) * (HEIGHT - TOP_MARGIN);

  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = '#ffffff26';
  for (let lag = 0; lag <= top; lag += Math.ceil(top / 8)) pen.fillRect(0, yOf(lag) - 1, WIDTH, 2);
  pen.fillStyle = '#ffc94d';
  for (const sample of samples) if (sample.cut) pen.fillRect(xOf(sample) - 1, 0, 3, HEIGHT);

  pen.beginPath();
  for (const sample of samples) pen.lineTo(xOf(sample), yOf(sample.lag));
  pen.strokeStyle = '#6fd3cf';
  pen.lineWidth = 3;
  pen.stroke();

  pen.fillStyle = '#ebebeb';
  pen.font = '22px system-ui, sans-serif';
  pen.fillText(`lag ${newest.lag.toFixed(2)} u, peak ${peak.toFixed(2)} u`, 8, 22);
}
