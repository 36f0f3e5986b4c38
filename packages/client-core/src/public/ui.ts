export {
  CopyField,
  Corner,
  Glyph,
  Meter,
  Panel,
  Warning,
  createRegistry,
  errorText,
  pixelPath,
  toast,
} from '../ui/index.ts';
