import './game/no-eval.ts';
import { render } from 'preact';
import { Visit } from './game/visit.tsx';
import { createStage, type Stage } from './stage/index.ts';
import { errorText } from './ui/error-text.ts';
import { Failure } from './ui/index.ts';

const root = document.querySelector<HTMLElement>('#app')!;
const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;

let stage: Stage | undefined;
try {
  stage = createStage(canvas);
} catch (error) {
  render(<Failure kind="no-webgl" detail={errorText(error)} />, root);
}
if (stage) void new Visit(root, stage).begin();
