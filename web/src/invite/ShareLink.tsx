import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../ui/Button";
import { toast } from "../ui/messages";
import { copyField } from "../ui/share";
import { originsToShare, useNetwork } from "./network";
import { Reach } from "./Reach";
import "./invite.css";

/** A link to this server that another device can open, as text and as a QR code. */
export function ShareLink({ label, path }: { label: string; path: string }): JSX.Element {
  const { network, problem, busy, setOpen } = useNetwork();
  const [chosen, setChosen] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  if (!network && !problem) return <div class="share" />;

  const origins = originsToShare(network);
  const origin = origins.find((other) => other === chosen) ?? origins[0];
  const link = (origin ?? location.origin) + path;
  const copy = async (): Promise<void> => {
    if (field.current)
      toast((await copyField(field.current)) ? "Link copied." : "The link is selected: copy it from there.");
  };
  return (
    <div class="share stack">
      {origin ? (
        <QrCode text={link} label={`QR code of the ${label.toLowerCase()}`} />
      ) : (
        <div class="share-closed stack">
          <h3>Only this computer can join so far</h3>
          {network?.may_open && !network.open ? (
            <>
              <p class="muted small">
                Let phones and laptops on the same Wi-Fi reach Crownfield. They still need your link to join.
              </p>
              <Button kind="primary" icon="network" disabled={busy} onClick={() => setOpen(true)}>
                Let this network join
              </Button>
            </>
          ) : (
            <p class="muted small">
              {problem ?? "No network address was found. Connect this computer to Wi-Fi, then reload."}
            </p>
          )}
        </div>
      )}
      <div class="inline-form">
        <input ref={field} aria-label={label} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        <Button icon="copy" onClick={copy}>
          Copy
        </Button>
      </div>
      {origins.length > 1 && (
        <select
          aria-label="This computer's address"
          value={origin}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {origins.map((other) => (
            <option key={other}>{other}</option>
          ))}
        </select>
      )}
      <Reach origin={origin} />
      {network?.may_open && network.open && (
        <Button kind="quiet" class="small" disabled={busy} onClick={() => setOpen(false)}>
          Stop letting this network join
        </Button>
      )}
    </div>
  );
}

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 4 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
