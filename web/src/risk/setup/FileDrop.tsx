import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import "./setup.css";

interface FileDropProps {
  label: string;
  note?: string;
  multiple?: boolean;
  busy: boolean;
  problem?: string;
  onFiles: (files: File[]) => void;
}

/** Takes files from a chooser, or dropped anywhere on the page, where the browser would otherwise leave for them. */
export function FileDrop({ label, note, multiple, busy, problem, onFiles }: FileDropProps): JSX.Element {
  const [hovering, setHovering] = useState(false);
  const take = useRef(onFiles);
  take.current = onFiles;
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") take.current([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      <label class={classes("risk-drop", hovering && "risk-drop-ready")}>
        <Icon name="upload" size={24} />
        <span>
          <b>{busy ? "Reading…" : label}</b>
          <span class="muted small">{note ?? "or drop it here"}</span>
        </span>
        <input
          type="file"
          class="visually-hidden"
          multiple={multiple}
          onChange={({ currentTarget }) => {
            onFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** A text file, as UTF-16 too, which is how Windows often saves one. */
export async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
