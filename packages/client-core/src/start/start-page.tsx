import type { FeatureModules } from '@tidewake/schema/internal';
import { render, type ComponentChild, type FunctionComponent } from 'preact';
import { clickForSecondFingers } from '../input/index.ts';
import { Failure, PlainTitle, TitleArtContext, type FailureKind } from '../screens/index.ts';
import { followOtherTabs } from '../settings/settings.ts';
import { createStage } from '../stage/index.ts';
import { errorText } from '../ui/index.ts';
import { setUpPage } from './page-setup.ts';
import { PageFlow } from './page-flow.tsx';

export interface PageEntry {
  /** Each feature's `shared` and `client` modules. */
  features: FeatureModules;
  /** Shown on the hero picker and the error pages, in place of the page's title. */
  TitleArt?: FunctionComponent;
}

/** Runs the game in a page that has a `<canvas id="stage">` and a `<div id="app">`. */
export function startPage({ features, TitleArt = PlainTitle }: PageEntry): void {
  const root = document.querySelector<HTMLElement>('#app')!;
  const art = { TitleArt };
  const show = (content: ComponentChild) =>
    render(<TitleArtContext.Provider value={art}>{content}</TitleArtContext.Provider>, root);

  function orShow<Result>(kind: FailureKind, make: () => Result): Result | undefined {
    try {
      return make();
    } catch (error) {
      show(<Failure kind={kind} detail={errorText(error)} />);
      return undefined;
    }
  }

  clickForSecondFingers();
  followOtherTabs();
  const setup = orShow('broken', () => setUpPage(features));
  const stage =
    setup && orShow('no-webgl', () => createStage(document.querySelector<HTMLCanvasElement>('#stage')!));
  if (setup && stage) void new PageFlow(show, stage, setup).begin();
}
