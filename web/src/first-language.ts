// The language to speak before the game runs.

function chosen(): string[] {
  try {
    return /\blanguage: *"([\w-]+)"/.exec(localStorage.getItem("halma/settings.ron") ?? "")?.slice(1) ?? [];
  } catch {
    return [];
  }
}

/** The one of `tags` that the player has chosen, or else the browser. It matches as `Language::nearest` does. */
export function firstLanguage(tags: string[]): string {
  const firstPart = (tag: string) => tag.toLowerCase().split("-")[0];
  const nearest = (wanted: string) =>
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags.find((tag) => firstPart(tag) === firstPart(wanted));
  return [...chosen(), ...navigator.languages].map(nearest).find(Boolean) ?? "en";
}
