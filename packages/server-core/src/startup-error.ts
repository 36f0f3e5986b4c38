/** A reason not to start, or not to carry out a command, that the user can mend. Its message is all they see: no stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}
