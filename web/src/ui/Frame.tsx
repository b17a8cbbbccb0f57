import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "../api/connection";
import { Button, IconButton, LinkButton } from "./Button";
import { Dialog } from "./Dialog";
import { Choice, Switch } from "./fields";
import { Banner, connectionNotice } from "./Notice";
import { Link } from "./router";
import { changeSettings, settings } from "./settings";
import "./frame.css";

interface FrameProps {
  /** For the tab. */
  title: string;
  /** `narrow` and `wide` scroll like a page; `full` is exactly the window, for a table. */
  width?: "narrow" | "wide" | "full";
  /** What every control here means beyond its words, such as whose it is. See `guardTaps`. */
  meaning?: string;
  /** Extra buttons for the top bar. */
  tools?: ComponentChildren;
  /** One more button for the top bar, which unlike the tools leaves the name in view. */
  corner?: ComponentChildren;
  /** Takes the place of the usual banner, which only tells of a request that is held up. */
  banner?: ComponentChildren;
  children: ComponentChildren;
}

/** What surrounds every screen: the top bar, with the way home, the mute and the settings. */
export function Frame({ title, width = "narrow", meaning, tools, corner, banner, children }: FrameProps): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const { sound } = settings.value;
  useEffect(() => {
    document.title = title ? `${title} · Crownfield` : "Crownfield";
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`frame frame-${width}`}>
      <header class={tools ? "bar bar-crowded" : "bar"}>
        <Link href="/" class="wordmark" aria-label="Crownfield home">
          <Crest />
          <span>Crownfield</span>
        </Link>
        {tools}
        {corner}
        <IconButton
          icon={sound ? "sound" : "muted"}
          label={sound ? "Mute" : "Unmute"}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <IconButton icon="settings" label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main ref={main} tabIndex={-1} data-meaning={meaning}>
        {banner ?? (connection.holding.value && <Banner notices={[connectionNotice()]} />)}
        {children}
      </main>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}

/** The crown of the wordmark and of every king, on a 32 by 32 grid. */
export const CROWN = "M3 9.5l7 6L16 4l6 11.5 7-6-3 13H6zM6 24.5h20V28H6z";

export function Crest({ size = 26 }: { size?: number }): JSX.Element {
  return (
    <svg class="crest" width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d={CROWN} />
    </svg>
  );
}

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { theme, sound, calm } = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice label="Theme" value={theme} options={THEMES} onChange={(theme) => changeSettings({ theme })} />
      <Switch label="Sounds" checked={sound} onChange={(sound) => changeSettings({ sound })} />
      <Switch
        label="Less motion"
        note="Pieces and dice appear in place."
        checked={calm}
        onChange={(calm) => changeSettings({ calm })}
      />
    </Dialog>
  );
}

/** A screen that is still loading, or that says why it couldn't. */
export function Waiting({ problem, retry }: { problem?: string; retry?: () => void }): JSX.Element {
  if (problem) return <Setback title="That didn't open" text={problem} retry={retry} />;
  return (
    <Frame title="">
      <div class="setback setback-waiting" role="status">
        <Crest size={56} />
        <p class="muted">Setting the table…</p>
      </div>
    </Frame>
  );
}

interface SetbackProps {
  title: string;
  text: string;
  retry?: () => void;
  /** Another way on. */
  children?: ComponentChildren;
}

export function Setback({ title, text, retry, children }: SetbackProps): JSX.Element {
  return (
    <Frame title={title}>
      <div class="setback">
        <Crest size={56} />
        <h1>{title}</h1>
        <p role="alert">{text}</p>
        <div class="row">
          {retry && (
            <Button kind="primary" icon="again" onClick={retry}>
              Try again
            </Button>
          )}
          {children}
          <LinkButton href="/">Go home</LinkButton>
        </div>
      </div>
    </Frame>
  );
}
