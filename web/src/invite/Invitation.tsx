import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../session/keyring";
import type { LiveSession } from "../session/live";
import { tableAddress } from "../session/seating";
import { Choice } from "../ui/fields";
import { ShareLink } from "./ShareLink";

const AUDIENCES = [
  { value: "players", label: "Players", note: "Friends scan the code or open the link, and take a seat." },
  { value: "spectators", label: "Spectators", note: "Anyone with this link can watch. They see no hidden cards." },
] as const;

/** The link for players while a seat is open and this device has the invite, and the one for spectators. */
export function Invitation({ session }: { session: LiveSession }): JSX.Element {
  const [audience, setAudience] = useState<"players" | "spectators">("players");
  const invite = session.table.value.seats.some(({ kind }) => kind === "open") ? keysOf(session.id)?.invite : undefined;
  const path = tableAddress(session.id);
  return (
    <>
      {invite ? (
        <Choice label="Link for" hideLabel value={audience} options={AUDIENCES} onChange={setAudience} />
      ) : (
        <p class="muted small">{AUDIENCES[1].note}</p>
      )}
      {invite && audience === "players" ? (
        <ShareLink label="Invitation link" path={`${path}#invite=${encodeURIComponent(invite)}`} />
      ) : (
        <ShareLink label="Spectators’ link" path={path} />
      )}
    </>
  );
}
