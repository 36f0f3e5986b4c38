import './game/no-eval.ts';
import { render } from 'preact';
import { Visit } from './game/visit.tsx';
import { clickForSecondFingers } from './input/index.ts';
import { followOtherTabs } from './settings/settings.ts';
import { createStage, type Stage } from './stage/index.ts';
import { errorText } from './ui/error-text.ts';
import { Failure } from './ui/index.ts';

const root = document.querySelector<HTMLElement>('#app')!;
const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;

clickForSecondFingers();
followOtherTabs();

let stage: Stage | undefined;
try {
  stage = createStage(canvas);
} catch (error) {
  render(<Failure kind="no-webgl" detail={errorText(error)} />, root);
}
if (stage) void new Visit(root, stage).begin();
