import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tableAddress } from "../../session/seating";
import { LinkButton } from "../../ui/Button";
import { Frame, Waiting } from "../../ui/Frame";
import { currentPath, navigate } from "../../ui/router";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { FileDrop, textOf } from "../setup/FileDrop";
import { FILE, gameAtTable, gameInFile, openRecord, type PastGame } from "./source";

const LARGEST_RECORD = 8 * 1024 * 1024;

const LOOKS = {
  replay: {
    title: "Replay",
    promise: "Watch it again on the map, find out whether it was the dice, and review a finished one turn by turn.",
  },
  review: { title: "Review", promise: "See the turn that decided a finished game, and how the expert would play it." },
};

type Look = keyof typeof LOOKS;

interface PastGameProps {
  look: Look;
  /** A table's, or `FILE`. Without one, the screen asks for a record. */
  id?: string;
  show: (game: PastGame) => JSX.Element;
}

/** What the replay and the review share: finding the game, and the ways between them. */
export function PastGameScreen({ look, id, show }: PastGameProps): JSX.Element {
  const load = async (): Promise<PastGame | null> => (!id ? null : id === FILE ? gameInFile() : gameAtTable(id));
  const { value: game, problem, retry } = useLoaded(load, id ?? "");
  if (!id || game === null) return <Chooser look={look} onOpen={retry} />;
  if (!game) return <Waiting problem={problem} retry={retry} />;
  const other = look === "replay" ? "review" : "replay";
  const tools = (
    <>
      {id === FILE ? (
        <LinkButton kind="quiet" icon="upload" href={`/${look}/risk`}>
          Open
        </LinkButton>
      ) : (
        <LinkButton kind="quiet" icon="back" href={tableAddress(id)}>
          Table
        </LinkButton>
      )}
      {(other === "replay" || game.replay.outcome) && (
        <LinkButton kind="quiet" icon={other === "replay" ? "play" : "chart"} href={`/${other}/risk/${id}`}>
          {LOOKS[other].title}
        </LinkButton>
      )}
    </>
  );
  return (
    <Frame title={LOOKS[look].title} width="full" tools={tools}>
      {show(game)}
    </Frame>
  );
}

function Chooser({ look, onOpen }: { look: Look; onOpen: () => void }): JSX.Element {
  const { title, promise } = LOOKS[look];
  const [problem, setProblem] = useState<string>();
  const [busy, run] = useTask(setProblem);
  const open = ([file]: File[]): void =>
    run(async () => {
      if (!file) return;
      setProblem(undefined);
      if (file.size > LARGEST_RECORD) throw new Error(`${file.name} is over 8 MB, too large to be a game's record.`);
      await openRecord(await textOf(file));
      const path = `/${look}/risk/${FILE}`;
      if (currentPath() === path) onOpen();
      else navigate(path);
    });
  return (
    <Frame title={title}>
      <div class="stack">
        <div>
          <p class="eyebrow">Risk</p>
          <h1>{title} a saved game</h1>
        </div>
        <p>{promise} A table's menu saves its record.</p>
        <FileDrop label="Choose a record" busy={busy} problem={problem} onFiles={open} />
      </div>
    </Frame>
  );
}
