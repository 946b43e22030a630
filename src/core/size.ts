/** "32 MB", in the megabytes of 1,024 × 1,024 bytes that every limit is stated in. */
export function megabytesLabel(bytes: number): string {
  return `${Number((bytes / 1024 / 1024).toPrecision(3))} MB`;
}
