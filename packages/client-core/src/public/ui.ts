export { CopyField, Corner, Glyph, Meter, Panel, Warning, errorText, pixelPath, toast } from '../ui/index.ts';
export { useLive } from '../ui/use-live.ts';
