import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { closePopup, showPopup } from "./popup.tsx";

function LinkBox({ link }: { link: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("This page may not use the clipboard by itself.");
  function copy(): void {
    box.current?.select();
    // The older way to copy needs only a click, and no permission from the page around a frame.
    const copied = document.execCommand("copy");
    setStatus(copied ? "Link copied." : "The link is selected. Copy it as you would any text.");
  }
  return (
    <>
      <p role="status">{status}</p>
      <textarea
        ref={box}
        class="link-box"
        aria-label="Link"
        readOnly
        rows={4}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
        <button type="button" onClick={closePopup}>
          Close
        </button>
      </div>
    </>
  );
}

/** Shows the whole of a link, which the browser's own `prompt` would cut short. */
export function showLink(link: string): void {
  showPopup("Copy this link", <LinkBox link={link} />);
}
