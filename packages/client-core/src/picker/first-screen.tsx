import { useSignal } from '@preact/signals';
import { offeredBodies, newHeroName, type Body, type ItemsFile } from '@tidewake/schema/internal';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { WebGLRenderer } from 'three';
import { startPadNavigation } from '../input/index.ts';
import { RoomChoice, chooseRoom, roomFor, wantedRoom } from '../invite/index.ts';
import { Failure } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { errorText, ownOr } from '../ui/index.ts';
import { problemWithName } from './name-problem.ts';
import { Preview } from './preview.tsx';
import { randomBody } from './random-hero.ts';
import type { SavedHero } from './saved-heroes.ts';
import { starterGear } from './starter-gear.ts';

/** What a player has chosen on the game's own first screen. All of it may be left out. */
export interface JoinChoice {
  /** A new hero's name, or a guest's new name. Without one, a name is made up. */
  name?: string | undefined;
  /** The id of one of `bodies`, for a new hero. Without one, any is chosen. */
  body?: string | undefined;
  /** One of `heroes`, to carry on with. A guest carries on without this. */
  hero?: FirstScreenProps['heroes'][number] | undefined;
  /** A hero code that the player has pasted. Guests have none. */
  heroCode?: string | undefined;
  /** A code or invite link as typed, 'new' for a private room, or null for quick play. Without it, the props' `room` holds. */
  room?: string | null | undefined;
}

/** What the game's own first screen is given. */
export interface FirstScreenProps {
  /** Starts the game, which then replaces the screen. If it cannot, `error` says why. */
  join(this: void, choice?: JoinChoice): void;
  /** True from a call of `join` until it has failed. Further calls do nothing meanwhile. */
  isJoining: boolean;
  /** Why the last join failed, in the player's language. */
  error: string | undefined;
  /** The heroes that this browser has saved, the last played first. For a guest, only the one who will play. */
  heroes: readonly { readonly name: string }[];
  /** The bodies that the game offers, with their names in the player's language. */
  bodies: readonly { id: string; name: string }[];
  /** Draws one of `bodies` in its starter gear. */
  Preview: FunctionComponent<{ body: string }>;
  /** The game's sign-in has given a token. An account brings its own name, so do not ask for one. */
  isSignedIn: boolean;
  /** Where `join` leads: the code of an invite or of the tab's private room, 'new', or null for quick play. */
  room: string | null;
  /** Whether players may open private rooms. */
  hasPrivateRooms: boolean;
  /** Says where `join` leads, with a button to change that. It is empty while there is nothing to say or choose. */
  RoomChoice: FunctionComponent;
}

/** A choice that has been checked and filled in. */
export interface CheckedChoice {
  name: string | undefined;
  body: Body;
  hero: SavedHero | undefined;
  heroCode: string | undefined;
}

interface OwnFirstScreenProps {
  Given: FunctionComponent<FirstScreenProps>;
  renderer: WebGLRenderer;
  items: ItemsFile;
  heroes: readonly SavedHero[];
  isSignedIn: boolean;
  hasPrivateRooms: boolean;
  join: (choice: CheckedChoice) => Promise<void>;
  /** Why the player is here, when it was not their choice. */
  failure?: unknown;
}

/** Runs the game's own first screen. */
export function OwnFirstScreen({
  Given,
  renderer,
  items,
  heroes,
  isSignedIn,
  hasPrivateRooms,
  join,
  failure,
}: OwnFirstScreenProps) {
  const View = useMemo(() => ownOr('FirstScreen', Given, () => <Failure kind="broken" />), [Given]);
  const error = useSignal(failure);
  const isJoining = useSignal(false);
  useLayoutEffect(startPadNavigation, []);
  const { bodyOf, BodyPreview } = useMemo(() => bodyChoices(renderer, items), [renderer, items]);
  const OwnRoomChoice = useMemo(
    () => () => <RoomChoice hasPrivateRooms={hasPrivateRooms} />,
    [hasPrivateRooms],
  );
  // The view is not handed the heroes' keys.
  const listed = useMemo(() => heroes.map(({ name }) => ({ name })), [heroes]);

  async function tryJoining({ name, body, hero, heroCode, room }: JoinChoice): Promise<void> {
    const typed = name?.trim() || undefined;
    const problem = typed && problemWithName(typed);
    if (problem) throw new Error(problem);
    // An empty field for a code is no choice.
    if (room === null || room?.trim()) chooseRoom(roomFor(room));
    await join({
      name: typed && newHeroName.parse(typed),
      body: bodyOf(body),
      hero: hero && heroes[listed.indexOf(hero)],
      heroCode,
    });
  }

  function start(choice: JoinChoice = {}): void {
    if (isJoining.value) return;
    isJoining.value = true;
    error.value = undefined;
    tryJoining(choice).catch((cause: unknown) => {
      error.value = cause;
      isJoining.value = false;
    });
  }

  return (
    <View
      join={start}
      isJoining={isJoining.value}
      error={error.value === undefined ? undefined : errorText(error.value)}
      heroes={listed}
      bodies={offeredBodies(items).map(({ id, name }) => ({ id, name: t(name) }))}
      Preview={BodyPreview}
      isSignedIn={isSignedIn}
      room={wantedRoom() ?? null}
      hasPrivateRooms={hasPrivateRooms}
      RoomChoice={OwnRoomChoice}
    />
  );
}

/** Each body gets its random colours once, so that the hero looks like their preview. */
function bodyChoices(renderer: WebGLRenderer, items: ItemsFile) {
  const bodies = new Map(offeredBodies(items).map(({ id }) => [id, randomBody(items, id)]));
  const bodyOf = (id?: string): Body => bodies.get(id ?? '') ?? randomBody(items, id);
  function BodyPreview({ body: id }: { body: string }) {
    const look = useMemo(() => ({ body: bodyOf(id), worn: starterGear(items, id) }), [id]);
    return <Preview renderer={renderer} items={items} {...look} />;
  }
  return { bodyOf, BodyPreview };
}
