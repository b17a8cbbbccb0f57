import type { JSX } from "preact";
import type { Device, Me } from "../api/generated";
import { Button } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/messages";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";
import { count } from "../ui/words";
import { signOut, silence } from "./account";

const DAY_MS = 86_400_000;

export function DeviceList({ owner, devices }: { owner: Me; devices: readonly Device[] }): JSX.Element {
  const ordered = [...devices].sort((a, b) => Number(b.current) - Number(a.current));
  return (
    <ul class="plain-list devices">
      {ordered.map((device) => (
        <DeviceRow key={device.id} owner={owner} device={device} />
      ))}
    </ul>
  );
}

function DeviceRow({ owner, device }: { owner: Me; device: Device }): JSX.Element {
  const [busy, run] = useTask();
  const { label, current, reminders } = device;
  const leave = async (): Promise<void> => {
    const title = current ? "Sign this device out?" : `Sign out ${label}?`;
    if (!(await confirm({ title, text: consequence(owner, device), yes: "Sign out", danger: true }))) return;
    await signOut(device);
    toast(`${current ? "This device" : label} has been signed out.`);
    if (current) navigate("/");
  };
  return (
    <li>
      <Icon name={/phone|android|ipad/i.test(label) ? "phone" : "globe"} />
      <div class="device-words">
        <strong>{label}</strong>
        <span class="muted small">
          {current ? "This device" : lastSeen(device)} · Reminders&nbsp;{reminders ? "on" : "off"}
        </span>
      </div>
      <div class="row">
        {reminders && !current && (
          <Button
            kind="quiet"
            disabled={busy}
            aria-label={`Stop reminders on ${label}`}
            onClick={() => run(() => silence(device))}
          >
            Stop reminders
          </Button>
        )}
        <Button disabled={busy} aria-label={`Sign out ${current ? "this device" : label}`} onClick={() => run(leave)}>
          Sign out
        </Button>
      </div>
    </li>
  );
}

function consequence({ devices, has_recovery_code }: Me, { current }: Device): string {
  if (!current) return "It loses your games and gets no more reminders. You can add it again later.";
  if (devices.length > 1)
    return "Your games and ratings stay on your other devices, and leave this one, but for those marked “kept here”.";
  return has_recovery_code
    ? "This is your only device. Only your recovery code will bring your games and ratings back."
    : "This is your only device and you have no recovery code, so your games and ratings will be lost for good.";
}

/** The server knows it to within a day. */
function lastSeen({ seen_at, added_at }: Device): string {
  const days = Math.floor((Date.now() - Date.parse(seen_at ?? added_at ?? "")) / DAY_MS);
  return days >= 1 ? `Used ${count(days, "day")} ago` : "Used lately";
}
