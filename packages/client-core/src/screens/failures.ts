import { text } from '@tidewake/schema';

export const FAILURES = {
  'no-webgl': {
    title: text('This browser cannot draw the game'),
    advice: text(
      'The game needs WebGL 2. Turn on graphics acceleration in your browser’s settings, or open this link in an up-to-date browser.',
    ),
    retry: text('Try again'),
  },
  broken: {
    title: text('The game cannot start'),
    advice: text('It is not set up correctly. Whoever runs it has to mend that.'),
    retry: text('Try again'),
  },
  'no-server': {
    title: text('The server is not answering'),
    advice: text(
      'Check your connection and the link. If this is your own server, start it with “npm start”.',
    ),
    retry: text('Try again'),
  },
  takeover: {
    title: text('Your hero is playing somewhere else'),
    advice: text('Another tab or device has taken over this hero. Nothing is lost.'),
    retry: text('Play here instead'),
  },
  outdated: {
    title: text('The game has been updated'),
    advice: text('Reload the page to get the new version. Your hero is safe.'),
    retry: text('Reload'),
  },
  left: {
    title: text('You have left the game'),
    advice: text('Your hero is saved.'),
    retry: text('Play'),
  },
  removed: {
    title: text('You have been removed from the game'),
    advice: text('Whoever runs it has done this. Your hero and their things are kept.'),
    retry: text('Try again'),
  },
  'no-room': {
    title: text('There is no room with this code'),
    advice: text(
      'Check the code with your friend. A code stops working a week after its room was last used.',
    ),
    retry: text('Try again'),
  },
  full: {
    title: text('This room is full'),
    advice: text('Try again when someone has left, or play in another room.'),
    retry: text('Try again'),
  },
  denied: {
    title: text('You cannot join this room now'),
    advice: text('Try again in a moment, or play in another room.'),
    retry: text('Try again'),
  },
  closed: {
    title: text('This room has closed'),
    advice: text('Your hero is saved.'),
    retry: text('Try again'),
  },
  refused: {
    title: text('The server turned you away'),
    advice: text('Try again in a moment.'),
    retry: text('Try again'),
  },
};

export type FailureKind = keyof typeof FAILURES;
