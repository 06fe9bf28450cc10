/** A mistake in the user's files or settings. Its message names the place, the cause and the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
