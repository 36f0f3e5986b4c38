import { useLayoutEffect, useState } from 'preact/hooks';
import { useGame } from '../game/game-context.ts';
import type { EngineGame } from '../game/game.ts';
import { t, tRich } from '../text/index.ts';
import { CopyField } from '../ui/index.ts';
import { addressOfRoom } from './wanted-room.ts';
import './invite.css';

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** Gives the function that makes a link to the hero's room, or undefined in a game with no invites. */
export function inviteLinkMaker({ page: { invite }, connection }: EngineGame) {
  if (invite === null) return undefined;
  return async (): Promise<string> => {
    const link: unknown = await (invite?.link ?? addressOfRoom)(connection.roomCode);
    if (typeof link === 'string') return link;
    throw new TypeError(`invite.link must give a string, and gave ${String(link)}`);
  };
}

/** This room's link and, in a game with private rooms, its code, with buttons that copy them. It is empty in a game with neither. */
export function InviteLink() {
  const game = useGame();
  const { roomCode, isPrivateRoom, data } = game.connection;
  /** Undefined while it is being made, and null if that failed. */
  const [link, setLink] = useState<string | null>();
  useLayoutEffect(() => {
    inviteLinkMaker(game)?.().then(setLink, (error: unknown) => {
      console.error("The game's own invite.link failed", error);
      setLink(null);
    });
  }, [game, roomCode]);

  const hasLink = game.page.invite !== null;
  if (!hasLink && !data.world.privateRooms) return null;
  return (
    <div class="field">
      <h3>{t('Invite a friend')}</h3>
      {data.world.privateRooms && (
        <>
          <p>
            {isPrivateRoom
              ? t('This room is private. Only players with its code can join.')
              : t('This room is public. Anyone can join.')}
          </p>
          <div class="room-code-field" dir="ltr">
            <CopyField label={t('Room code')} value={roomCode} button={t('Copy code')} />
          </div>
        </>
      )}
      {link === null ? (
        <p class="problem" role="alert">
          {t('The invite link could not be made. Try again in a moment.')}
        </p>
      ) : (
        hasLink && <CopyField label={t('Invite link')} value={link ?? ''} button={t('Copy link')} />
      )}
      {link && LOOPBACK.test(link) && (
        <p class="quiet">
          {tRich(
            'This link works only on this computer. For a friend on your network, start the server with {flag} and open the address that it prints.',
            { flag: <code>--host</code> },
          )}
        </p>
      )}
    </div>
  );
}
