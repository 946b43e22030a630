/** The worn cabinet around the tube. Nothing in it moves, so the browser draws it only once. */
import type { ComponentChildren, JSX } from "preact";
import { BandCard, type Program, RulesCard } from "./cards.tsx";
import { paintwork } from "./paintwork.ts";
import { Panel } from "./panel.tsx";
import "./cabinet.css";
import "./panel.css";
import "./small-screens.css";

interface CabinetProps {
  program: Program;
  children: ComponentChildren;
}

export function Cabinet({ program, children }: CabinetProps): JSX.Element {
  return (
    <div class="arcade" style={paintwork()}>
      <div class="cabinet">
        <div class="cabinet-marquee" role="img" aria-label="After Hours" />
        <div class="cabinet-bezel">
          <BandCard program={program} />
          <div class="tube">
            {children}
            <div class="tube-glass" />
          </div>
          <RulesCard program={program} />
        </div>
        <Panel />
      </div>
    </div>
  );
}
