import { DataUtils } from 'three';

/** A high dynamic range is shown as it is up to this, and above it is squeezed into what a screen has left. */
const KNEE = 0.5;
const EXR_MAGIC = 'v/1\x01';

/** A panorama of any format, as an image that a browser can draw. `gain` is the brightness that is still to be applied. */
export async function decodePanorama(
  file: Blob,
  brightness: number,
): Promise<{ image: Blob | ImageData; gain: number }> {
  const magic = await file.slice(0, 4).text();
  if (magic.startsWith('#?')) {
    const { HDRLoader } = await import('three/addons/loaders/HDRLoader.js');
    return { image: toneMap(new HDRLoader().parse(await file.arrayBuffer()), brightness), gain: 1 };
  }
  if (magic === EXR_MAGIC) {
    const { EXRLoader } = await import('three/addons/loaders/EXRLoader.js');
    return { image: toneMap(new EXRLoader().parse(await file.arrayBuffer()), brightness), gain: 1 };
  }
  return { image: file, gain: brightness };
}

/** What three's loaders give: four half floats to a pixel. With `flipY`, the top row is first. */
interface HalfFloats {
  width?: number;
  height?: number;
  data?: ArrayLike<number>;
  flipY?: boolean;
}

function toneMap({ width = 0, height = 0, data = [], flipY }: HalfFloats, brightness: number): ImageData {
  const byteOf = Uint8ClampedArray.from({ length: 2 ** 16 }, (_, half) => {
    const light = DataUtils.fromHalfFloat(half) * brightness;
    const shown = light < KNEE ? light : 1 - (1 - KNEE) ** 2 / (light + 1 - 2 * KNEE);
    return 255 * (shown < 0.0031308 ? 12.92 * shown : 1.055 * shown ** (1 / 2.4) - 0.055);
  });
  const image = new ImageData(width, height);
  const bytes = image.data;
  const rowLength = 4 * width;
  for (let row = 0; row < height; row++) {
    const [from, to] = [(flipY ? row : height - 1 - row) * rowLength, row * rowLength];
    for (let at = 0; at < rowLength; at++) bytes[to + at] = at % 4 === 3 ? 255 : byteOf[data[from + at]!]!;
  }
  return image;
}
