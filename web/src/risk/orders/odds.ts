import type { Odds } from "../../api/generated";
import { request } from "../../api/http";
import { useLoaded } from "../../ui/useLoaded";

const known = new Map<string, Odds>();

/** The exact odds of a blitz from a territory holding `armies`, once the server has given them. */
export function useOdds(armies: number, defenders: number, keep = 1): Odds | undefined {
  const query = `attackers=${armies - 1}&defenders=${defenders}&keep=${keep}`;
  useLoaded(async () => {
    if (armies > 1 && defenders > 0 && !known.has(query)) known.set(query, await request(`/page/odds?${query}`));
  }, query);
  return known.get(query);
}

/** A chance as a percentage. No attack is certain or hopeless, so it never reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0.9999) return ">99.99%";
  if (chance < 0.0001) return "<0.01%";
  return `${(chance * 100).toFixed(chance > 0.999 || chance < 0.001 ? 2 : 1)}%`;
}
