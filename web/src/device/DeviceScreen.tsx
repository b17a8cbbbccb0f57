import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Imported } from "../api/generated";
import { checkInstallation, offlineCopy } from "../offline/installation";
import { askToPersist, deviceSettings, isVolatile } from "../pocket/database";
import { IS_SITE } from "../pocket/place";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { Frame } from "../ui/Frame";
import { Link } from "../ui/router";
import { saveFile } from "../ui/share";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { count, listed } from "../ui/words";
import { deviceApi } from "./api";

const COPIES: Record<typeof offlineCopy.value, string> = {
  ready: "Crownfield is kept on this device, and opens with no connection.",
  coming: "Crownfield is being copied to this device, so that it opens with no connection.",
  lacking: "The latest Crownfield isn’t all on this device yet. It takes about 4 MB.",
  never: "Browsers keep a page for use with no connection only if its address begins with https.",
};

/** What this device keeps by itself, how safe that is, and the way to take it elsewhere. */
export function DeviceScreen(): JSX.Element {
  return (
    <Frame title="This device">
      <div class="stack">
        <h1>This device</h1>
        <Offline />
        <Keeping />
      </div>
    </Frame>
  );
}

function Offline(): JSX.Element {
  return (
    <section class="card stack">
      <h2>With no connection</h2>
      <p role="status">{COPIES[offlineCopy.value]}</p>
      {offlineCopy.value === "lacking" && (
        <Button icon="download" onClick={() => checkInstallation(true)}>
          Copy it now
        </Button>
      )}
      {!IS_SITE && (
        <>
          <p class="muted small">
            A game that you start with no connection is kept here, and is never rated. One that began on the server
            waits for the connection, but if it is unrated and nobody is elsewhere, you can play on here.
          </p>
          <Switch
            label="Always keep my games here"
            note="For unrated games with nobody elsewhere. They never wait for a connection, but your profile and other devices won’t have them."
            checked={deviceSettings.value.keepHere}
            onChange={(keepHere) => deviceSettings.update((old) => ({ ...old, keepHere }))}
          />
        </>
      )}
    </section>
  );
}

async function lookAtStorage(): Promise<{ games: number; lasting: boolean }> {
  const lasting = "storage" in navigator && (await navigator.storage.persisted().catch(() => false));
  return { games: (await deviceApi.tables()).length, lasting };
}

function Keeping(): JSX.Element {
  const { value, problem, retry } = useLoaded(lookAtStorage, "");
  const [outcome, setOutcome] = useState<{ words: string[]; failed?: boolean }>();
  const [busy, run] = useTask((text) => setOutcome({ words: [text], failed: true }));
  const exportAll = async (): Promise<void> => {
    saveFile(`crownfield-${new Date().toISOString().slice(0, 10)}.json`, await deviceApi.export());
    setOutcome(undefined);
  };
  const importAll = async (file: File): Promise<void> => {
    setOutcome({ words: ["Importing…"] });
    const imported = await deviceApi.import(file).finally(retry);
    setOutcome({ words: [wordsFor(imported), ...imported.faults], failed: imported.faults.length > 0 });
  };
  const protect = async (): Promise<void> => {
    const text = "The browser said no. Most agree once Crownfield is added to the home screen.";
    setOutcome((await askToPersist()) ? undefined : { words: [text], failed: true });
    retry();
  };
  return (
    <section class="card stack">
      <h2>Kept here</h2>
      {problem && <p class="problem">{problem}</p>}
      {value && (
        <>
          <p>
            {value.games === 0 ? (
              "No games yet."
            ) : (
              <>
                {count(value.games, "game")}, <Link href="/">listed at home</Link>.
              </>
            )}{" "}
            {IS_SITE && "Your training, library and maps are kept here too, and nowhere else."}
          </p>
          <p class="muted small">
            {isVolatile.value
              ? "This browser refuses storage, so they last only until this tab closes. Export them to keep them."
              : value.lasting
                ? "The browser has agreed to keep them until you clear this site’s data."
                : "The browser may clear them if space runs short, or after a long absence."}
          </p>
          {!value.lasting && !isVolatile.value && "storage" in navigator && (
            <Button icon="shield" disabled={busy} onClick={() => run(protect)}>
              Ask it to keep them
            </Button>
          )}
        </>
      )}
      <div class="row">
        <Button icon="download" disabled={busy} onClick={() => run(exportAll)}>
          Export
        </Button>
        <FileButton kind="plain" disabled={busy} onFile={(file) => run(() => importAll(file))}>
          Import
        </FileButton>
      </div>
      <p class="muted small">Export saves it all as one file. Import adds such a file, and replaces nothing.</p>
      <div role="status">
        {outcome?.words.map((text) => (
          <p key={text} class={outcome.failed ? "problem" : undefined}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}

function wordsFor({ games, others, training }: Imported): string {
  const added = [
    games > 0 && count(games, "game"),
    others > 0 && count(others, "study, collection or map", "studies, collections and maps"),
    training && "your progress in training",
  ].filter((part) => part !== false);
  return added.length > 0 ? `Added ${listed(added)}.` : "That file had nothing that isn’t here already.";
}
