import type { JSX } from "preact";
import type { GameKind } from "../api/generated";
import { NEEDS_SERVER } from "../device/NeedsServer";
import { HomeScreen } from "../home/HomeScreen";
import { Arrival } from "../invite/Arrival";
import { CourseScreen } from "../lessons/CourseScreen";
import { LessonScreen } from "../lessons/LessonScreen";
import { RulesScreen } from "../lessons/RulesScreen";
import { IS_SITE } from "../pocket/place";
import { SetupScreen } from "../setup/SetupScreen";
import { TableScreen } from "../table/TableScreen";
import { Setback } from "../ui/Frame";
import { Lazy } from "./Lazy";

const profile = (): Promise<typeof import("../profile/ProfileScreen")> => import("../profile/ProfileScreen");
const study = (): Promise<typeof import("../study/screens")> => import("../study/screens");
const training = () => import("../training/screens");
const riskReview = () => import("../risk/coach/ReviewScreen");
const newClub = () => import("../clubs/NewClubScreen");
const club = () => import("../clubs/club/ClubScreen");
const newEvent = () => import("../clubs/plan/NewEventScreen");
const event = () => import("../clubs/event/EventScreen");
const challenge = () => import("../risk/challenge/ChallengeScreen");
const board = () => import("../clubs/board/BoardScreen");
const device = () => import("../device/DeviceScreen");

const absent = (): JSX.Element => <Setback title="That needs a server" text={NEEDS_SERVER} />;

type Route = [pattern: RegExp, screen: (...parts: string[]) => JSX.Element];

const SERVER_ROUTES: Route[] = [
  [
    /^\/me\/devices$/,
    () => <Lazy load={() => import("../player/DevicesScreen")} show={({ DevicesScreen }) => <DevicesScreen />} />,
  ],
  [/^\/link$/, () => <Lazy load={() => import("../player/LinkScreen")} show={({ LinkScreen }) => <LinkScreen />} />],
  [/^\/me$/, () => <Lazy load={profile} show={({ ProfileScreen }) => <ProfileScreen />} />],
  [/^\/clubs\/new$/, () => <Lazy load={newClub} show={({ NewClubScreen }) => <NewClubScreen />} />],
  [/^\/c\/([\w-]+)$/, (id) => <Lazy load={club} show={({ ClubScreen }) => <ClubScreen id={id} />} />],
  [
    /^\/c\/([\w-]+)\/new-event$/,
    (id) => <Lazy load={newEvent} show={({ NewEventScreen }) => <NewEventScreen id={id} />} />,
  ],
  [/^\/e\/([\w-]+)$/, (id) => <Lazy load={event} show={({ EventScreen }) => <EventScreen id={id} />} />],
  [/^\/e\/([\w-]+)\/board$/, (id) => <Lazy load={board} show={({ BoardScreen }) => <BoardScreen id={id} />} />],
  [/^\/s\/([\w-]+)$/, (link) => <Lazy load={study} show={({ SharedScreen }) => <SharedScreen link={link} />} />],
];

const ROUTES: Route[] = [
  ...SERVER_ROUTES.map(([pattern, screen]): Route => [pattern, IS_SITE ? absent : screen]),
  [/^\/device$/, () => <Lazy load={device} show={({ DeviceScreen }) => <DeviceScreen />} />],
  [/^\/$/, () => <HomeScreen />],
  [/^\/new\/(checkers|risk)$/, (kind) => <SetupScreen kind={kind as GameKind} />],
  [/^\/study$/, () => <Lazy load={study} show={({ AnalysisScreen }) => <AnalysisScreen />} />],
  [
    /^\/review\/risk(?:\/([\w-]+))?$/,
    (id) => <Lazy load={riskReview} show={({ ReviewScreen }) => <ReviewScreen id={id} />} />,
  ],
  [/^\/review\/([\w-]+)$/, (id) => <Lazy load={study} show={({ ReviewScreen }) => <ReviewScreen id={id} />} />],
  [/^\/library$/, () => <Lazy load={study} show={({ LibraryScreen }) => <LibraryScreen />} />],
  [/^\/library\/(\w+)$/, (id) => <Lazy load={study} show={({ CollectionScreen }) => <CollectionScreen id={id} />} />],
  [
    /^\/library\/(\w+)\/solve$/,
    (id) => <Lazy load={training} show={({ ProblemScreen }) => <ProblemScreen collection={id} />} />,
  ],
  [/^\/train$/, () => <Lazy load={training} show={({ TrainingScreen }) => <TrainingScreen />} />],
  [/^\/puzzles$/, () => <Lazy load={training} show={({ PuzzleScreen }) => <PuzzleScreen />} />],
  [/^\/puzzles\/daily$/, () => <Lazy load={training} show={({ DailyScreen }) => <DailyScreen />} />],
  [/^\/challenge$/, () => <Lazy load={challenge} show={({ ChallengeScreen }) => <ChallengeScreen />} />],
  [/^\/blunders$/, () => <Lazy load={training} show={({ BlunderScreen }) => <BlunderScreen />} />],
  [/^\/drills$/, () => <Lazy load={training} show={({ DrillsScreen }) => <DrillsScreen />} />],
  [/^\/drills\/([\w-]+)$/, (id) => <Lazy load={training} show={({ DrillScreen }) => <DrillScreen id={id} />} />],
  [/^\/ballots$/, () => <Lazy load={training} show={({ BallotsScreen }) => <BallotsScreen />} />],
  [
    /^\/ballots\/(\d+)$/,
    (number) => <Lazy load={training} show={({ BallotScreen }) => <BallotScreen number={number} />} />,
  ],
  [/^\/rules\/(checkers|risk)$/, (kind) => <RulesScreen kind={kind as GameKind} />],
  [
    /^\/replay\/risk(?:\/([\w-]+))?$/,
    (id) => (
      <Lazy load={() => import("../risk/replay/ReplayScreen")} show={({ ReplayScreen }) => <ReplayScreen id={id} />} />
    ),
  ],
  [/^\/learn\/(checkers|risk)$/, (kind) => <CourseScreen kind={kind as GameKind} />],
  [/^\/learn\/(checkers|risk)\/([\w-]+)$/, (kind, id) => <LessonScreen kind={kind as GameKind} id={id} />],
  [
    /^\/t\/([\w-]+)$/,
    (id) => (
      <Arrival id={id}>
        <TableScreen id={id} />
      </Arrival>
    ),
  ],
];

export function screenAt(path: string): JSX.Element {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(path.replace(/(.)\/$/, "$1"));
    if (match) return screen(...match.slice(1));
  }
  return <Setback title="No such page" text="Check the link, or start from home." />;
}
