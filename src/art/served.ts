/** Why a host's answer is not the file that was asked for. Null if it is. */
export function whyNotServed({ ok, status, headers }: Response): string | null {
  // Some hosts answer every unknown address with the game's own page.
  if (ok && !headers.get("Content-Type")?.startsWith("text/html")) return null;
  return ok || status === 404 ? "there is no such file" : `the server answered ${status}`;
}
