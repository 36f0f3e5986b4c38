import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { Corner } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import { FriendList, GroupPanel, InviteCard } from './client/pieces.tsx';
import { createGroup } from './client/group.ts';
import { groups } from './shared.ts';
import './client/groups.css';

export default defineClient(groups, {
  actions: {
    group: { title: text('Group'), keyboard: ['KeyG'], pad: ['Pad15'], togglesPanel: true, yields: true },
  },
  setup({ connection, controls, menuActions, playerActions }) {
    const group = createGroup(connection);
    const isOpen = signal(false);
    const open = () => void (isOpen.value = true);

    function choiceFor(heroId: string): { label: string; run(): void } {
      if (group.friends.value.some(({ id }) => id === heroId))
        return { label: t('In your group'), run: open };
      if (group.invites.value.some(({ id }) => id === heroId))
        return { label: t('Join their group'), run: () => void group.accept(heroId) };
      return { label: t('Invite to group'), run: () => void group.invite(heroId) };
    }

    controls.onPress('group', () => (isOpen.value = !isOpen.value && !controls.held.value));
    menuActions.add({ label: text('Group'), run: open });
    playerActions.add({ label: ({ id }) => choiceFor(id).label, run: ({ id }) => choiceFor(id).run() });

    function Hud() {
      const [invite] = group.invites.value;
      const key = controls.device.value === 'touch' ? '' : controls.label('group');
      return (
        <>
          {group.friends.value.length > 0 && (
            <Corner at="top-left" order={40}>
              <button type="button" class="plaque group-list" title={t('Group')} onClick={open}>
                <FriendList friends={group.friends.value} />
              </button>
            </Corner>
          )}
          {invite && !isOpen.value && (
            <Corner at="top-left" order={50}>
              <div class="plaque" role="status">
                <InviteCard key={invite.id} group={group} invite={invite} keyLabel={key} />
              </div>
            </Corner>
          )}
          {isOpen.value && (
            <GroupPanel group={group} controls={controls} close={() => (isOpen.value = false)} />
          )}
        </>
      );
    }

    return { update: group.update, Hud };
  },
});
