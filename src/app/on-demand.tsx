import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toTitle } from "./flow.ts";
import { Loading, Trouble } from "./screens/trouble.tsx";

const STALL_MS = 45_000;

/** A screen whose code is fetched only when it first shows. */
export function onDemand<P extends object>(
  what: string,
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  let Screen: ComponentType<P> | null = null;
  return function OnDemand(props: P): JSX.Element {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      if (Screen) return;
      const stall = setTimeout(() => setState("failed"), STALL_MS);
      load()
        .then((loaded) => (Screen = loaded))
        .then(
          () => setState("loaded"),
          () => setState("failed"),
        )
        .finally(() => clearTimeout(stall));
    }, []);
    if (Screen) return <Screen {...props} />;
    if (state !== "failed") return <Loading />;
    // A browser remembers a failed import until the page is loaded again.
    const message = `The ${what} could not be loaded. Check your connection.`;
    return <Trouble message={message} onRetry={() => location.reload()} onBack={toTitle} />;
  };
}
