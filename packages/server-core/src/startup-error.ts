/** A reason not to start that the user can mend. Its message is all they see: no stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}
