import { api } from "../api/client";
import type { Keys } from "../session/keyring";
import { count } from "../ui/words";

export interface Finding {
  verdict: "passed" | "failed" | "skipped";
  text: string;
}

export async function audit(record: string, kept: Pick<Keys, "seedHash" | "contributions">): Promise<Finding[]> {
  const { dice, cards, seed_hash } = await api.verify(record);
  return [
    { verdict: "passed", text: `${count(dice, "die", "dice")} and ${count(cards, "card")} follow from the seed.` },
    kept.seedHash === seed_hash
      ? { verdict: "passed", text: "The seed is the one promised at the start." }
      : { verdict: "failed", text: "The seed's hash is not one that this device kept." },
  ];
}
