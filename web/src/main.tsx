import "@fontsource-variable/figtree/wght.css";
import "@fontsource/young-serif/400.css";
import "./theme/tokens.css";
import "./theme/base.css";
import { render } from "preact";
import { watchForServer } from "./api/dispatch";
import { pause } from "./api/http";
import { App } from "./app/App";
import { keepInstalled } from "./offline/installation";
import { followPlayer } from "./player/follow";
import { IS_SITE } from "./pocket/place";
import { keepReminders } from "./reminders/device";
import { resumeOutbox } from "./session/outbox";
import { messageOf, toast } from "./ui/messages";
import { followHistory } from "./ui/router";
import { applySettings } from "./ui/settings";
import { prepareSound } from "./ui/sound";
import { guardTaps } from "./ui/taps";

const TYPEFACES_MS = 300;

applySettings();
followHistory();
prepareSound();
guardTaps();
keepInstalled();
watchForServer();
if (!IS_SITE) keepReminders();
const refused = (error: unknown): void =>
  toast(`What you did before the page closed didn’t go through. ${messageOf(error)}`, "problem");
followPlayer(refused);
resumeOutbox(refused);
// Setting the page in stand-in typefaces first would be its longest task, so it waits a moment for its own.
const typefaces = Promise.allSettled(
  ["Figtree Variable", "Young Serif"].map((name) => document.fonts.load(`1em "${name}"`)),
);
void Promise.race([typefaces, pause(TYPEFACES_MS)])
  .then(() => pause(0))
  .then(() => render(<App />, document.getElementById("app") ?? document.body));
