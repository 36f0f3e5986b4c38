export { Corner } from './corner.tsx';
export { Failure, type FailureKind } from './failure.tsx';
export { useFocusOnMount } from './focus.ts';
export { Glyph } from './glyph.tsx';
export { Meter } from './meter.tsx';
export { Panel } from './panel.tsx';
export { Screen } from './screen.tsx';
export { toast } from './toast.ts';
