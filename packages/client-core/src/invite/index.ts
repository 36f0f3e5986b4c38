export { ChangeRoomContext, RoomChange } from './change-room.ts';
export { isRoomEnding, joinWantedRoom } from './join-wanted-room.ts';
export { readOwnInvite } from './own-invite.ts';
export { keepInviteOutOfReferrers } from './referrer.ts';
export { RoomChoice } from './room-choice.tsx';
export { RoomFailure } from './room-failure.tsx';
export { chooseRoom, findWantedRoom, forgetPublicRoom, roomFor, wantedRoom } from './wanted-room.ts';
