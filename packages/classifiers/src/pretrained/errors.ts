import { InputError } from '@sr/linalg';

/**
 * The weights of a backbone, or a runtime for it, cannot be obtained. The message says how to get
 * them. Weights that are corrupt or have an unexpected digest throw `FormatError` instead.
 */
export class BackboneUnavailableError extends InputError {
  /** The name of the class. */
  override name = 'BackboneUnavailableError';
}

/** Returns the first line of the message of a dependency's error, followed by that of its cause. */
export function formatCause(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error))
    .split('\n')[0]
    .replace(/\.$/, '');
  return error instanceof Error && error.cause
    ? `${message}: ${formatCause(error.cause)}`
    : message;
}
