import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Colour, Seated, Table } from "../api/generated";
import { randomHex } from "../api/http";
import { GAME_NAMES, loadGame } from "../games/catalogue";
import { addToken, remember } from "../session/keyring";
import { visit } from "../session/seating";
import { Button } from "../ui/Button";
import { Emblem } from "../ui/Emblem";
import { Choice, Field, LONGEST_NAME } from "../ui/fields";
import { Crest, Frame, Waiting } from "../ui/Frame";
import { changeSettings, settings } from "../ui/settings";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { capitalised, listed } from "../ui/words";
import "./invite.css";

/** Takes a seat if the link's fragment holds an invitation or a seat's code, and then shows the table. */
export function Arrival({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const read = (): void => setFragment(location.hash);
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const secrets = new URLSearchParams(fragment.slice(1));
  const invite = secrets.get("invite");
  const code = secrets.get("seat");
  const enter = (): void => {
    history.replaceState(null, "", location.pathname);
    setFragment("");
  };
  return invite === null && code === null ? (
    <>{children}</>
  ) : (
    <Doorstep key={fragment} id={id} invite={invite} code={code} enter={enter} />
  );
}

interface DoorstepProps {
  id: string;
  invite: string | null;
  code: string | null;
  enter: () => void;
}

function Doorstep({ id, invite, code, enter }: DoorstepProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const [name, setName] = useState(settings.peek().name);
  const [wanted, setWanted] = useState<Colour>();
  // One key for every try, so that a lost answer never costs a second seat.
  const key = useMemo(randomHex, []);
  const { value, problem, retry } = useLoaded(async () => {
    const { table, tokens } = await visit(id);
    // Someone who opens their invitation again just wants their seat.
    if (invite !== null && tokens.size > 0) enter();
    return { table, palette: (await loadGame(table.game)).colours };
  }, id);
  const [busy, run] = useTask((text) => {
    setRefusal(text);
    retry();
  });
  if (!value) return <Waiting problem={problem} retry={retry} />;

  const { table, palette } = value;
  const filled = table.seats.filter(({ kind }) => kind !== "open");
  const free = palette.filter((colour) => !filled.some((seat) => seat.colour === colour));
  const colour = free.find((other) => other === wanted) ?? table.seats.find(({ kind }) => kind === "open")?.colour;
  const full = invite !== null && filled.length === table.seats.length;
  const ask = (): Promise<Seated> => {
    if (invite === null) return api.claim(id, { code: code ?? "", key });
    changeSettings({ name: name.trim() });
    // Without a choice of colour the server picks, so friends who join together never collide.
    return api.join(id, {
      invite,
      name: name.trim() || undefined,
      colour: colour === wanted ? wanted : undefined,
      key,
    });
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(async () => {
      addToken(id, table.game, (await ask()).token);
      if (invite !== null) remember(id, table.game, () => ({ invite }));
      enter();
    });
  };
  return (
    <Frame title={`Join ${GAME_NAMES[table.game]}`}>
      <form class="card stack doorstep" onSubmit={submit}>
        <Welcome table={table} title={invite === null ? "Your seat is waiting" : "You’re invited"} />
        {full && <p class="problem">This table is full. You can watch, or ask the host for a seat.</p>}
        {invite !== null && !full && (
          <>
            <Field label="Your name">
              <input
                value={name}
                maxLength={LONGEST_NAME}
                dir="auto"
                autocomplete="nickname"
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </Field>
            {colour && free.length > 1 && (
              <Choice label="Your colour" value={colour} options={free.map(colourOption)} onChange={setWanted} />
            )}
          </>
        )}
        {refusal && !full && (
          <p class="problem" role="alert">
            {refusal}
          </p>
        )}
        {!full && (
          <Button kind="primary" large type="submit" disabled={busy}>
            {invite === null ? "Play on this device" : "Take a seat"}
          </Button>
        )}
        <Button kind={full ? "primary" : "quiet"} icon="eye" onClick={enter}>
          Just watch
        </Button>
      </form>
    </Frame>
  );
}

function colourOption(colour: Colour): { value: Colour; label: JSX.Element } {
  const label = (
    <>
      <Emblem colour={colour} />
      {capitalised(colour)}
    </>
  );
  return { value: colour, label };
}

function Welcome({ table, title }: { table: Table; title: string }): JSX.Element {
  const people = table.seats.filter(({ kind }) => kind === "human").map(({ name }) => name);
  return (
    <div class={`lid welcome cloth-${table.game}`}>
      <Crest size={40} />
      <h1>{title}</h1>
      <p>
        A game of {GAME_NAMES[table.game]}
        {people.length > 0 && ` with ${listed(people)}`}
      </p>
    </div>
  );
}
