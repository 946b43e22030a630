import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../icon.tsx";

export type Offer = { title: string; help?: string } & ({ take: () => void } | { offers: Offer[] });

/** A button that unfolds into what can be added. An offer may unfold into more. */
export function Adder({ label, offers }: { label: string; offers: Offer[] }): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const [group, setGroup] = useState<number | null>(null);
  const button = useRef<HTMLButtonElement>(null);

  function fold(): void {
    setUnfolded(false);
    setGroup(null);
    button.current?.focus();
  }

  function choose(offer: Offer, place: number): void {
    if ("offers" in offer) return setGroup(place === group ? null : place);
    fold();
    offer.take();
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !unfolded) return;
    event.preventDefault();
    fold();
  }

  const chips = (listed: Offer[]): JSX.Element => (
    <div class="ed-chips ed-offers" ref={bringIntoView}>
      {listed.map((offer, place) => (
        <button
          type="button"
          title={offer.help}
          aria-expanded={"offers" in offer ? place === group : undefined}
          onClick={() => choose(offer, place)}
        >
          {offer.title}
        </button>
      ))}
    </div>
  );
  const chosen = group === null ? undefined : offers[group];
  return (
    <div class="ed-adder" onKeyDown={pressKey}>
      <button
        ref={button}
        type="button"
        class="ed-button ed-add"
        aria-expanded={unfolded}
        onClick={() => (unfolded ? fold() : setUnfolded(true))}
      >
        <Icon name={unfolded ? "minus" : "plus"} /> {label}
      </button>
      {unfolded && chips(offers)}
      {unfolded && chosen && "offers" in chosen && chips(chosen.offers)}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
