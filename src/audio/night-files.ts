/** The addresses of a night's banks. They are apart from banks.ts so that the title need not load them. */
import { addAddresses } from "./banks.ts";

// An export has all of its addresses in its page.
if (import.meta.env.MODE !== "player") {
  addAddresses(
    import.meta.glob<string>(["../../assets/sounds/*.{webm,m4a}", "!../../assets/sounds/title.*"], {
      query: "?url",
      import: "default",
      eager: true,
    }),
  );
}
