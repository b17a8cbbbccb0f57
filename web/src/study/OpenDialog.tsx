import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { toast } from "../ui/messages";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";
import { newBoard, showStudy, studyOfGame } from "./desk";
import { collectionAddress, libraryApi } from "./library/api";
import { Shelves } from "./library/Shelves";
import { orNothing } from "./storage";
import type { Study } from "./study";

/** Text in the field outlasts the dialog, until it is read. */
const TYPED_KEY = "crownfield.study.v2.typed";

interface OpenDialogProps {
  current: Study;
  incoming?: Blob;
  onClose: () => void;
}

export function OpenDialog({ current, incoming, onClose }: OpenDialogProps): JSX.Element {
  const [text, setText] = useState(() => orNothing(() => sessionStorage.getItem(TYPED_KEY)) ?? "");
  const [problem, setProblem] = useState("");
  const [busy, run] = useTask(setProblem);
  // An answer that comes after the dialog was closed mustn't take the player anywhere.
  const wanted = useRef(true);
  useEffect(() => () => void (wanted.current = false), []);

  const type = (typed: string): void => {
    setText(typed);
    orNothing(() => sessionStorage.setItem(TYPED_KEY, typed));
  };
  const show = (study: Study): void => {
    if (!wanted.current) return;
    showStudy(study);
    onClose();
  };
  const read = (file: Blob, typed = false): void =>
    run(async () => {
      setProblem("");
      const { game, collection } = await libraryApi.add(file);
      if (collection && wanted.current) navigate(collectionAddress(collection.id));
      if (!game) return;
      const [study, [warning]] = [await studyOfGame(game), game.warnings];
      if (typed) type("");
      if (warning) toast(`Read with a warning. In ${warning}.`);
      show(study);
    });
  useEffect(() => incoming && read(incoming), [incoming]);

  return (
    <Dialog title="Open games" wide onClose={onClose}>
      <div class="row">
        <FileButton disabled={busy} onFile={read}>
          Choose a PDN file
        </FileButton>
        <Button disabled={busy} onClick={() => run(async () => show(await newBoard()))}>
          New board
        </Button>
        <span class="muted small" role="status">
          {busy ? "Reading…" : <span class="study-drop">Or drop a file anywhere on this page.</span>}
        </span>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Field label="Or paste games or a position">
        <textarea
          class="study-text"
          rows={2}
          spellcheck={false}
          placeholder={"1. 11-15 23-19 2. 8-11 22-17\nor B:W21,22,K23:B1,2"}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      <Button disabled={busy || !text.trim()} onClick={() => read(new Blob([text]), true)}>
        Read this text
      </Button>
      <Shelves current={current.id} onLeave={onClose} />
    </Dialog>
  );
}
