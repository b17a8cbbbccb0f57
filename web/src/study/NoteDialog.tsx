import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import type { Study } from "./study";
import { named } from "./words";

export function NoteDialog({ study, onClose }: { study: Study; onClose: () => void }): JSX.Element {
  const move = study.at.value;
  const [text, setText] = useState(move.comments.join("\n"));
  const save = (): void => {
    study.edit(() => (move.comments = text.split("\n").filter((line) => line.trim())));
    onClose();
  };
  return (
    <Dialog title="Note" onClose={onClose}>
      <Field label={move.parent ? `After ${named(move)}` : "Before the first move"}>
        <textarea rows={4} autofocus value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <Button kind="primary" onClick={save}>
        Save note
      </Button>
    </Dialog>
  );
}
