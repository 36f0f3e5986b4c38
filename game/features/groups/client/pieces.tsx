import { t, tRich, type Game } from '@tidewake/client-core';
import { Meter, Panel } from '@tidewake/client-core/ui';
import type { Group, ListedFriend, ListedInvite } from './group.ts';

export function FriendList({ friends }: { friends: readonly ListedFriend[] }) {
  return (
    <>
      {friends.map(({ id, name, healthPercent, place }) => (
        <div key={id} class="friend">
          <bdi>{name}</bdi>
          {place === undefined ? (
            <Meter label={name} value={healthPercent} max={100} />
          ) : (
            <small>{place}</small>
          )}
        </div>
      ))}
    </>
  );
}

interface InviteProps {
  group: Group;
  invite: ListedInvite;
  /** The key that opens the panel, where a keyboard or a pad can answer. */
  keyLabel?: string;
  onAnswer?: () => void;
}

export function InviteCard({ group, invite: { id, name }, keyLabel, onAnswer }: InviteProps) {
  const answerWith = (send: Group['accept']) => () => void send(id).then((isDone) => isDone && onAnswer?.());
  return (
    <div class="group-invite">
      <p>
        {tRich('{name} invites you to a group.', { name: <bdi>{name}</bdi> })} <kbd>{keyLabel}</kbd>
      </p>
      <div class="row">
        <button type="button" class="primary" autofocus={!!onAnswer} onClick={answerWith(group.accept)}>
          {t('Accept')}
        </button>
        <button type="button" onClick={answerWith(group.decline)}>
          {t('Decline')}
        </button>
      </div>
    </div>
  );
}

interface PanelProps {
  group: Group;
  controls: Game['controls'];
  close: () => void;
}

export function GroupPanel({ group, controls, close }: PanelProps) {
  const [friends, invites] = [group.friends.value, group.invites.value];
  return (
    <Panel title={t('Group')} class="group-panel" controls={controls} onClose={close}>
      <div class="stack">
        {invites.map((invite) => (
          <InviteCard key={invite.id} group={group} invite={invite} onAnswer={close} />
        ))}
        <FriendList friends={friends} />
        <p class="quiet">{t('To invite a player, open the list of who is here.')}</p>
        {friends.length > 0 && (
          <button type="button" onClick={() => void group.leave().then((isDone) => isDone && close())}>
            {t('Leave the group')}
          </button>
        )}
      </div>
    </Panel>
  );
}
