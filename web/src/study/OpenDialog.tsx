import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ListedGame } from "../api/generated";
import { OPENING } from "../checkers/board/notation";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { toast } from "../ui/messages";
import { useTask } from "../ui/useTask";
import { studyApi } from "./api";
import { putOnDesk, shelf } from "./desk";
import { GameSearch } from "./GameSearch";

/** Hears of a file dropped anywhere on the page, and of a file or text pasted outside a field. */
export function useIncomingFiles(receive: (file: Blob) => void): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const inField = event.target instanceof Element && event.target.closest("textarea, input:not([type=radio])");
      const text = inField ? "" : data?.getData("text/plain").trim();
      const file = data?.files[0] ?? (text ? new Blob([text]) : undefined);
      if (!file) return;
      event.preventDefault();
      receive(file);
    };
    const control = new AbortController();
    addEventListener("dragover", (event) => event.preventDefault(), control);
    addEventListener("drop", (event) => take(event, event.dataTransfer), control);
    addEventListener("paste", (event) => take(event, event.clipboardData), control);
    return () => control.abort();
  }, []);
}

export function OpenDialog({ incoming, onClose }: { incoming?: Blob; onClose: () => void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, run] = useTask(setProblem);
  const [pasting, setPasting] = useState(false);
  const list = shelf.value;

  const open = async ({ pdn, warnings: [warning] }: ListedGame): Promise<void> => {
    if (!(await putOnDesk(await studyApi.open(pdn)))) return;
    if (warning) toast(`Read with a warning. In ${warning}.`);
    onClose();
  };
  const read = (file: Blob | undefined): void =>
    run(async () => {
      if (!file) return;
      setProblem("");
      const found = await studyApi.games(file);
      const [only] = found.games;
      if (found.games.length + found.unreadable > 1) {
        shelf.value = { ...found, name: file instanceof File ? file.name : "the pasted text" };
        setPasting(false);
      } else if (only) await open(only);
      else setProblem(found.faults.join(" "));
    });
  const startAfresh = async (): Promise<void> => {
    if (await putOnDesk(await studyApi.moves(OPENING, []))) onClose();
  };
  useEffect(() => incoming && read(incoming), [incoming]);

  return (
    <Dialog title="Open games" wide onClose={onClose}>
      <div class="row">
        <Button
          kind={list ? "plain" : "primary"}
          icon="upload"
          disabled={busy}
          onClick={() => chooser.current?.click()}
        >
          {list ? "Another file" : "Choose a PDN file"}
        </Button>
        {list && (
          <Button onClick={() => setPasting(!pasting)} pressed={pasting}>
            Paste
          </Button>
        )}
        <Button disabled={busy} onClick={() => run(startAfresh)}>
          New board
        </Button>
        <span class="muted small" role="status">
          {busy ? "Reading…" : list ? "" : "Or drop a file anywhere on this page."}
        </span>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          read(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {list && !pasting ? (
        <GameSearch key={list} list={list} onOpen={(game) => run(() => open(game))} />
      ) : (
        <>
          <Field label="Or paste games or a position">
            <textarea
              class="study-text"
              rows={5}
              spellcheck={false}
              placeholder={"1. 11-15 23-19 2. 8-11 22-17\nor B:W21,22,K23:B1,2"}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          <Button disabled={busy || !text.trim()} onClick={() => read(new Blob([text]))}>
            Read this text
          </Button>
        </>
      )}
    </Dialog>
  );
}
