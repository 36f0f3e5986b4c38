export { createAdmission } from './admission.ts';
export { matchmakingRoute } from './route.ts';
export { createSignIn } from './sign-in.ts';
export { acceptsSocket } from './sockets.ts';
