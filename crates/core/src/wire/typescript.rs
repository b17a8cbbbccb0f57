//! Keeps the page's copy of these types current.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::challenge::*;
use super::clubs::*;
use super::coach::*;
use super::events::*;
use super::library::*;
use super::maps::*;
use super::page::*;
use super::players::*;
use super::pocket::*;
use super::profile::*;
use super::risk::RiskMap;
use super::study::*;
use super::training::*;
use super::*;

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        match self.0.insert(T::ident(&config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

macro_rules! declarations {
    ($($root:ty),* $(,)?) => {{
        let mut all = Declarations::default();
        $(all.visit::<$root>();)*
        all.0.into_values().collect::<Vec<_>>().join("\n")
    }};
}

#[test]
fn the_pages_types_are_current() {
    let types = declarations![
        Table,
        Hint,
        Problem,
        RiskMap,
        BuiltInMap,
        UploadedMap,
        MapOutlines,
        MapShelves,
        NewTable,
        Join,
        SeatChange,
        Claim,
        Act,
        Batch,
        Profile,
        NewLink,
        Chat,
        Contribute,
        Pause,
        Ballot,
        Redo,
        Rematch,
        Hello,
        ClientMessage,
        Created,
        Seated,
        SeatLink,
        ServerMessage,
        Practice,
        OddsQuestion,
        Odds,
        Opening,
        Verify,
        RiskReviewQuestion,
        RiskReview,
        ReplayRequest,
        TryAgain,
        Verified,
        Replay,
        StudyGame,
        StudyText,
        StudyMoves,
        LinesQuestion,
        ReviewQuestion,
        Reviewed,
        Turning,
        TurningKind,
        Theory,
        OpenedFile,
        Library,
        GameQuery,
        Searched,
        StudyChange,
        Sharing,
        KeptStudy,
        SharedStudy,
        Attempt,
        Deeds,
        TablesWish,
        PosedPuzzle,
        PosedBlunder,
        PosedProblem,
        Drill,
        Judged,
        Training,
        LookedBack,
        TablesState,
        BeginChallenge,
        BegunChallenge,
        ChallengeDay,
        ChallengeResult,
        BestLines,
        Verdict,
        OpenNetwork,
        Network,
        NewPlayer,
        CreatedPlayer,
        Rename,
        MyTables,
        PushSubscription,
        PushKey,
        Notice,
        Visitor,
        SignIn,
        SignedIn,
        Code,
        NewCode,
        IssuedCode,
        SettingsChange,
        GamesFilter,
        PlayedGames,
        Accuracy,
        Career,
        Rivals,
        NewClub,
        CreatedClub,
        ClubInvite,
        Renewal,
        Role,
        Sat,
        Club,
        ClubPreview,
        MyClubs,
        NewEvent,
        CreatedEvent,
        NewRuling,
        Order,
        ClubEvent,
        NextDuty,
        Imported,
    ];
    let text = format!(
        "// Generated from crates/core/src/wire by `UPDATE_GENERATED=1 cargo test -p crownfield-core wire`. Do not edit.\n\n{types}"
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/api/generated.ts");
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "run `UPDATE_GENERATED=1 cargo test -p crownfield-core wire`"
    );
}
