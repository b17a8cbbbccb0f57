import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameKind } from "../api/generated";
import { GAME_NAMES, loadGame } from "../games/catalogue";
import type { Game } from "../games/contract";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Frame, Waiting } from "../ui/Frame";
import { useLoaded } from "../ui/useLoaded";

export function RulesScreen({ kind }: { kind: GameKind }): JSX.Element {
  const { value: game, problem, retry } = useLoaded(() => loadGame(kind), kind);
  if (!game) return <Waiting problem={problem} retry={retry} />;
  return (
    <Frame title={`${GAME_NAMES[kind]} rules`}>
      <div class="stack" style={{ "--gap": "1.5rem" }}>
        <div>
          <p class="eyebrow">The rules</p>
          <h1>{GAME_NAMES[kind]}</h1>
        </div>
        <game.Rules />
        <div class="dialog-actions">
          <LinkButton kind="primary" icon="learn" href={`/learn/${kind}`}>
            Learn by playing
          </LinkButton>
          <LinkButton href={`/new/${kind}`}>Set up a game</LinkButton>
        </div>
      </div>
    </Frame>
  );
}

/** The rules, one tap away, over the game in play. */
export function RulesButton({ kind, game }: { kind: GameKind; game: Game }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="book" onClick={() => setOpen(true)}>
        Rules
      </Button>
      {open && (
        <Dialog title={`${GAME_NAMES[kind]} rules`} wide onClose={() => setOpen(false)}>
          <game.Rules />
        </Dialog>
      )}
    </>
  );
}
