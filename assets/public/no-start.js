// Says why the game has not started. It is no module, since a page opened from disk loads none.
function explain() {
  const waiting = document.getElementById("not-started");
  if (!waiting) return;
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.cssText = "max-width: 44ch; margin: 30vh auto; padding: 1em; font: 20px monospace";
  message.textContent =
    location.protocol === "file:"
      ? "Until Six cannot start from a file, because browsers load its code only from a web " +
        'server. Run "npm start" in its source folder, or put the built folder on any web host.'
      : "Until Six could not load its code, or this browser is too old for it. " +
        "Check your connection, and reload the page.";
  waiting.replaceWith(message);
}

// By then the game's module has either run or failed.
if (document.readyState === "complete") explain();
else addEventListener("load", explain);
