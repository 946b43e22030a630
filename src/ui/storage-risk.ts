export interface Surroundings {
  userAgent: string;
  /** In a frame of another page. */
  framed: boolean;
  /** Opened from the home screen or the Dock. */
  installed: boolean;
  /** The browser has promised to keep the storage. */
  persisted: boolean;
}

/** Safari, and every browser on an iPhone. No feature gives its storage rules away. */
function isWebKit(userAgent: string): boolean {
  return userAgent.includes("AppleWebKit") && !/Chrome\/|Chromium\/|Android/.test(userAgent);
}

/** A warning for the player, where the browser deletes saves by itself. */
export function storageRisk({
  userAgent,
  framed,
  installed,
  persisted,
}: Surroundings): string | null {
  if (!isWebKit(userAgent)) return null;
  const advice = "Export your save in Options, and download your maps.";
  if (framed) return `Inside another page, this browser forgets saves when it closes. ${advice}`;
  if (installed || persisted) return null;
  return `This browser can delete saves after seven days without a visit. ${advice}`;
}
