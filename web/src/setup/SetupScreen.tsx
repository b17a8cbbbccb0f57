import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Club, Colour, GameKind } from "../api/generated";
import { GAME_NAMES, loadGame, preferLevel, preferredLevel } from "../games/catalogue";
import type { Game } from "../games/contract";
import { FACTS } from "../games/facts";
import { whoAmI } from "../player/me";
import { rememberName, usualName } from "../player/name";
import { IS_SITE } from "../pocket/place";
import { objectionTo } from "../session/names";
import { openTable } from "../session/seating";
import { isLongClock, nextTimeOfDay } from "../table/time";
import { clubAddress } from "../table/venue";
import { Button } from "../ui/Button";
import { Choice, Switch } from "../ui/fields";
import { Frame, Waiting } from "../ui/Frame";
import { Link, navigate, queryParameter } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { ClockFields } from "./ClockFields";
import { FinishBy } from "./FinishBy";
import { HouseRulesPicker, SaveRulesDialog } from "./HouseRules";
import { clocksOf, recoloured, resized, seating, whyUnrated, type PlannedSeat } from "./plan";
import { SeatRow } from "./SeatRow";
import { useTerms } from "./terms";
import "./setup.css";

const RIVALS = [
  { value: "bot", label: "Computer", note: "Play the computer, at any level." },
  { value: "me", label: "This device", note: "Take turns on one screen." },
  { value: "open", label: "Friends", note: "You get a link and a QR code to share." },
] as const;

const RIVALS_HERE = RIVALS.filter(({ value }) => value !== "open");

const CLUB_RIVALS = [
  ...RIVALS_HERE,
  { value: "open", label: "Members", note: "The table is listed in the club, and any member can sit down." },
];

const RATED = "The result counts towards your rating. No hints or takebacks.";

/**
 * `?with=friends` opens the form ready to invite, `?with=people` for one shared screen, and `?rated=1` for a rated game.
 * `?club=ID` makes the table a club's, and `&rules=NAME` starts from house rules of its own.
 */
export function SetupScreen({ kind }: { kind: GameKind }): JSX.Element {
  const clubId = queryParameter("club");
  const { value, problem, retry } = useLoaded(
    () => Promise.all([loadGame(kind), clubId ? api.club(clubId) : undefined, whoAmI()]),
    `${kind} ${clubId ?? ""}`,
  );
  if (!value) return <Waiting problem={problem} retry={retry} />;
  const [game, club] = value;
  return (
    <Frame title={`New game of ${GAME_NAMES[kind]}`}>
      <SetupForm kind={kind} game={game} club={club} />
    </Frame>
  );
}

function firstPlan(kind: GameKind, game: Game, club?: Club): PlannedSeat[] {
  const company = club ? "friends" : queryParameter("with");
  const rival = company === null ? "bot" : company === "friends" && !IS_SITE ? "open" : "me";
  return game.colours.slice(0, game.seats.usual).map((colour, index) => ({
    player: index === 0 ? "me" : rival,
    level: preferredLevel(kind),
    name: index === 0 ? usualName() : "",
    colour,
  }));
}

function SetupForm({ kind, game, club }: { kind: GameKind; game: Game; club?: Club }): JSX.Element {
  const [seats, setSeats] = useState(() => firstPlan(kind, game, club));
  const { terms, amend, houseRules, chosen, choose, fillings, save } = useTerms(kind, game, club);
  const [saving, setSaving] = useState(false);
  const [counts, setCounts] = useState(true);
  const [finishBy, setFinishBy] = useState<string | null>(null);
  const [whispers, setWhispers] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [busy, run] = useTask(setRefusal);

  const { fewest, most } = game.seats;
  const sizes = Array.from({ length: most - fewest + 1 }, (_, extra) => ({
    value: fewest + extra,
    label: fewest + extra,
  }));
  const rivals = new Set(seats.slice(1).map(({ player }) => player));
  const [rival = "mixed"] = rivals.size === 1 ? rivals : [];
  const inviting = seats.some(({ player }) => player === "open");
  const { options } = terms;
  const unrated = whyUnrated(seats) ?? game.whyUnrated?.(options) ?? null;
  const rated = terms.rated && unrated === null && !IS_SITE;
  const people = seats.filter(({ player }) => player !== "bot").length;
  const mayFinishBy = FACTS[kind].hasLastRound && !isLongClock(terms.turn_seconds);
  const mayWhisper = inviting && people > 2;
  const season = club?.events.find((it) => it.format === "season" && it.status === "playing" && it.game === kind);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setRefusal(undefined);
    run(async () => {
      const names = seats.flatMap(({ player, name }) => (player === "me" ? [name] : []));
      const [objection] = names.flatMap((name, index) => objectionTo(name, names.slice(0, index)) ?? []);
      if (objection) throw new Error(objection);
      const clocks = clocksOf(terms, game.replaySeconds);
      const venue = { club: club?.id, season: counts ? season?.id : undefined };
      const plan = seating(seats, game.colours, FACTS[kind].hasSides);
      const extras = {
        ...(mayFinishBy && finishBy && { ends_at: nextTimeOfDay(finishBy).toISOString() }),
        ...(mayWhisper && whispers && { whispers }),
      };
      const address = await openTable({ game: kind, ...plan, options, ...clocks, rated, ...venue, ...extras });
      const level = seats.find(({ player }) => player === "bot")?.level;
      if (level) preferLevel(kind, level);
      if (seats[0]?.player === "me") rememberName(seats[0].name);
      navigate(address);
    });
  };
  return (
    <>
      <form class="stack setup" onSubmit={submit}>
        <div class="setup-head">
          <p class="eyebrow">New game</p>
          <h1>{GAME_NAMES[kind]}</h1>
          {club && (
            <p class="muted">
              A table for{" "}
              <Link href={clubAddress(club.id)}>
                <bdi>{club.name}</bdi>
              </Link>
            </p>
          )}
        </div>
        <section class="card stack">
          <h2>Players</h2>
          <Choice<string>
            label="Play against"
            hideLabel
            value={rival}
            options={club ? CLUB_RIVALS : IS_SITE ? RIVALS_HERE : RIVALS}
            onChange={(player) =>
              setSeats(
                seats.map((seat, index) => ({
                  ...seat,
                  player: index === 0 ? "me" : (player as PlannedSeat["player"]),
                })),
              )
            }
          />
          {sizes.length > 1 && (
            <Choice
              label="Number of players"
              value={seats.length}
              options={sizes}
              onChange={(size) => setSeats(resized(seats, size, game.colours))}
            />
          )}
          {seats.map((seat, index) => (
            <SeatRow
              key={index}
              kind={kind}
              seat={seat}
              number={index + 1}
              palette={game.colours}
              inClub={club !== undefined}
              onChange={(change) => setSeats(seats.with(index, { ...seat, ...change }))}
              onColour={(colour: Colour) => setSeats(recoloured(seats, index, colour))}
            />
          ))}
        </section>
        <section class="card stack">
          <h2>The game</h2>
          <HouseRulesPicker
            saved={houseRules.filter((rules) => rules.game === kind)}
            chosen={chosen}
            onChoose={choose}
          />
          {season && (
            <Switch
              label={`Counts towards ${season.name}`}
              note="It is scored if two members or more play."
              checked={counts}
              onChange={setCounts}
            />
          )}
          {!IS_SITE && (
            <Switch
              label="Rated"
              note={unrated ?? RATED}
              checked={rated}
              disabled={unrated !== null}
              onChange={(rated) => amend({ rated })}
            />
          )}
          <game.Options
            key={fillings}
            options={options}
            seatCount={seats.length}
            isOneTable
            onChange={(options) => amend({ options })}
          />
          <ClockFields
            terms={terms}
            hasGameClock={FACTS[kind].hasGameClock}
            outOfTime={game.outOfTime}
            onChange={amend}
          />
          {mayFinishBy && <FinishBy value={finishBy} onChange={setFinishBy} />}
          {mayWhisper && (
            <Switch
              label="Whispers"
              note="A player may write to one other in secret."
              checked={whispers}
              onChange={setWhispers}
            />
          )}
          {game.Outlook && (
            <game.Outlook
              key={`outlook ${fillings}`}
              options={options}
              seatCount={seats.length}
              people={people}
              turnSeconds={terms.turn_seconds}
              onChange={(options) => amend({ options })}
            />
          )}
          {club?.organiser && (
            <Button icon="book" onClick={() => setSaving(true)}>
              Save as house rules
            </Button>
          )}
        </section>
        <div class="setup-submit stack">
          {refusal && (
            <p class="problem" role="alert">
              {refusal}
            </p>
          )}
          <Button kind="primary" large type="submit" icon={inviting ? "people" : "play"} disabled={busy}>
            {inviting ? "Open the table" : "Start the game"}
          </Button>
        </div>
      </form>
      {saving && (
        <SaveRulesDialog
          taken={houseRules.map(({ name }) => name)}
          save={(name) => save(name, rated)}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}
