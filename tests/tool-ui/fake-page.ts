/** As much of a page as the tools' screens touch when they are imported. */
const stored = new Map<string, string>();

const page = {
  addEventListener() {},
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  localStorage: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
  },
};

for (const [name, fake] of Object.entries(page)) (globalThis as any)[name] ??= fake;
