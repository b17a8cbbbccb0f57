import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { toast } from "../ui/messages";

/** Browsers withhold notifications on plain http. */
export function notificationPermission(): NotificationPermission {
  return isSecureContext && "Notification" in window ? Notification.permission : "denied";
}

/** Shown only where the browser would ask, and hasn't yet. */
export function NotifyButton(): JSX.Element | null {
  const [permission, setPermission] = useState(notificationPermission);
  if (permission !== "default") return null;
  const ask = async (): Promise<void> => {
    const answer = await Notification.requestPermission();
    setPermission(answer);
    if (answer === "granted") toast("You’ll be told when it’s your turn.");
  };
  return (
    <Button icon="bell" onClick={ask}>
      Notify me on my turn
    </Button>
  );
}
