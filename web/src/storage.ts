// A browser may refuse storage, as in a private window. The page then works without a memory.

/** The second belongs to one tab, and goes when that is closed. */
type Store = "localStorage" | "sessionStorage";

const prefix = "twentyfour.";

export function recall(key: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(prefix + key);
  } catch {
    return null;
  }
}

/** What was remembered as a JSON object. Nothing, if that is damaged. */
export function recallFields(key: string, store?: Store): Partial<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(recall(key, store) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function remember(key: string, value: string, store: Store = "localStorage"): void {
  try {
    window[store].setItem(prefix + key, value);
  } catch {
    return;
  }
}
