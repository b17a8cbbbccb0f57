import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IS_SITE } from "../../pocket/place";
import { LinkButton } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Frame } from "../../ui/Frame";
import { currentPath, navigate } from "../../ui/router";
import { useTask } from "../../ui/useTask";
import { collectionAddress, libraryApi } from "./api";
import { Shelves } from "./Shelves";
import { useIncomingFiles } from "./useIncomingFiles";

export function LibraryScreen(): JSX.Element {
  const [problem, setProblem] = useState("");
  const [busy, run] = useTask(setProblem);
  const add = (file: Blob): void =>
    run(async () => {
      setProblem("");
      const { collection } = await libraryApi.add(file, true);
      if (collection && currentPath() === "/library") navigate(collectionAddress(collection.id));
    });
  useIncomingFiles(add);
  return (
    <Frame title="Library">
      <div class="stack">
        <header>
          <h1>Library</h1>
          <p class="muted">
            Your checkers games, studies and problem sets, {IS_SITE ? "kept on this device" : "on each of your devices"}
            .
          </p>
        </header>
        <div class="row">
          <FileButton disabled={busy} onFile={add}>
            Add a PDN file
          </FileButton>
          <LinkButton icon="search" href="/study">
            Analysis board
          </LinkButton>
          <span class="muted small" role="status">
            {busy && "Reading…"}
          </span>
        </div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Shelves />
      </div>
    </Frame>
  );
}
