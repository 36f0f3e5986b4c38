export { createAdmission } from './admission.ts';
export { createRoomChoice } from './choose-room.ts';
export { matchmakingRoute } from './route.ts';
export { Seating } from './seating.ts';
export { createSignIn } from './sign-in.ts';
export { acceptsSocket } from './sockets.ts';
