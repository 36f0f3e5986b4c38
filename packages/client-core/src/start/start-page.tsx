import { render, type ComponentChild } from 'preact';
import { clickForSecondFingers } from '../input/index.ts';
import { findWantedRoom, keepInviteOutOfReferrers, readOwnInvite } from '../invite/index.ts';
import { Failure, Loading, ScreensContext, chooseScreens, type FailureKind } from '../screens/index.ts';
import { followOtherTabs } from '../settings/settings.ts';
import { createStage } from '../stage/index.ts';
import { loadTexts } from '../text/index.ts';
import { errorText } from '../ui/index.ts';
import { replaceToasts } from '../ui/toast.ts';
import { checkPageEntry, type PageEntry } from './page-entry.ts';
import { setUpPage } from './page-setup.ts';
import { PageFlow } from './page-flow.tsx';

/** Runs the game in a page that has a `<canvas id="stage">` and a `<div id="app">`. */
export function startPage(entry: PageEntry): void {
  void start(entry);
}

async function start(entry: PageEntry): Promise<void> {
  keepInviteOutOfReferrers();
  const texts = loadTexts();
  const root = document.querySelector<HTMLElement>('#app')!;
  let screens = chooseScreens({});
  /** What the HTML has there, which the server has translated, stays until there is something to show. */
  const standIns = [...root.childNodes];
  function show(content: ComponentChild): void {
    for (const node of standIns) node.remove();
    render(<ScreensContext.Provider value={screens}>{content}</ScreensContext.Provider>, root);
  }

  function orShow<Result>(kind: FailureKind, make: () => Result): Result | undefined {
    try {
      return make();
    } catch (error) {
      // A game's own error page may not show the cause.
      if (kind === 'broken') console.error(error);
      void texts.then(() => show(<Failure kind={kind} detail={errorText(error)} />));
      return undefined;
    }
  }

  clickForSecondFingers();
  followOtherTabs();
  const setup = orShow('broken', () => {
    checkPageEntry(entry);
    screens = chooseScreens(entry);
    return setUpPage(entry.features, entry);
  });
  if (!setup) return;

  replaceToasts(entry.hud?.Toast);
  // The engine's spinner has no words. A game's own loading page may, so it waits for the texts.
  if (!entry.Loading) show(<Loading />);
  const stage = orShow('no-webgl', () => createStage(document.querySelector<HTMLCanvasElement>('#stage')!));
  if (!stage) return;
  await Promise.all([
    texts.then(() => show(<Loading />)),
    readOwnInvite(entry.invite?.room).then(findWantedRoom),
  ]);
  await new PageFlow(show, stage, setup).begin();
}
