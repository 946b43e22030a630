import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { causeOf, codeOf, wrongCall } from "./errors.ts";

const LOOPBACK = "127.0.0.1";

/** The browser keeps saves by port, so the same one is tried first every time. */
export const USUAL_PORT = 4206;
const PORTS_TRIED = 20;

/** Returns the server's address. Without a port, it takes the first free one from the usual. */
export async function listen(server: Server, port?: number): Promise<string> {
  for (let tried = port ?? USUAL_PORT; ; tried++) {
    try {
      await once(server.listen(tried, LOOPBACK), "listening");
      return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      const busy = codeOf(error) === "EADDRINUSE";
      if (busy && port === undefined && tried < USUAL_PORT + PORTS_TRIED) continue;
      throw wrongCall(
        `Cannot serve on port ${tried}: ${causeOf(error)}. Choose another with --port.`,
      );
    }
  }
}
