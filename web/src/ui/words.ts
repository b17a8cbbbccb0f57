/** "1 army", "3 armies", "1,310 puzzles". */
export function count(amount: number, one: string, many = `${one}s`): string {
  // The first use of a locale takes a slow phone a twentieth of a second.
  const digits = amount < 1000 ? amount : amount.toLocaleString("en");
  return `${digits} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1) ?? ""}`;
}

/** The text as a sentence, with its capital and its full stop. */
export function sentence(text: string): string {
  return capitalised(/[.!?]$/.test(text) ? text : `${text}.`);
}

export function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  return minutes < 1440
    ? `${count(Math.floor(minutes / 60), "hour")} ago`
    : `${count(Math.floor(minutes / 1440), "day")} ago`;
}
