/** Relative to the page: its own folder, unless the client was built to be hosted apart from its server. */
export const SERVER_URL: string = import.meta.env.VITE_SERVER_URL || '.';
