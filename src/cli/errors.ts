/** A failure that the user can mend. Its message is all that they see of it. */
export class CliError extends Error {
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2) {
    super(message);
    this.status = status;
  }
}

/** Exit status 1: a file was read, and what it holds is wrong. */
export function badContent(message: string): CliError {
  return new CliError(message, 1);
}

/** Exit status 2: the call is wrong, or a file cannot be read or written. */
export function wrongCall(message: string): CliError {
  return new CliError(message, 2);
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk's quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EIO: "the disk has failed",
  EBADF: "it is not open for that",
  ELOOP: "its symbolic links lead in a circle",
  ENAMETOOLONG: "its name is too long",
  EADDRINUSE: "another program is using it",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? "";
}

/** Finishes the sentence "Cannot do that: …". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}
