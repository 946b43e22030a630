import { buildCommandLine, buildSite } from "./bundles.ts";

await buildSite();
await buildCommandLine();
// Not standard output, where `npm pack` prints the name of its tarball.
console.error("Built the site in dist/web and the command line in dist/cli.");
