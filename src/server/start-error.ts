/** A reason that the server cannot start, in one line that tells the administrator what to do. */
export class StartError extends Error {}

/** An error's system code, such as EACCES, or else its message. */
export function codeOrMessage(error: unknown): string {
  const { code, message } = error as { code?: string; message: string };
  return code ?? message;
}
