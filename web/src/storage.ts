// A browser may refuse storage, as in a private window. The page then works without a memory.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`twentyfour.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`twentyfour.${key}`, value);
  } catch {
    return;
  }
}
