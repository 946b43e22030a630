// Plain JavaScript, with no packages, because it runs before anything is installed.

/** Reads only ranges of the form "^20.19.0 || >=24.0.0". */
function fits(version, range) {
  const [major, minor] = version.split(".").map(Number);
  return range.split("||").some((choice) => {
    const [least, leastMinor] = choice.match(/\d+/g).map(Number);
    return major === least ? minor >= leastMinor : major > least && choice.includes(">=");
  });
}

/** Null for a version that the range admits. */
export function nodeWarning(version, range) {
  if (fits(version, range)) return null;
  const choices = range.split("||").map((choice) => {
    const [major, minor] = choice.match(/\d+/g);
    return choice.includes(">=") ? `${major} or later` : `${major} (from ${major}.${minor})`;
  });
  return `Until Six needs Node ${choices.join(", or ")}. This is Node ${version}, so expect errors: nodejs.org has a newer one.`;
}
