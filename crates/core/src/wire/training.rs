//! Checkers training: the bodies of the `/page/training` routes, and the JSON of `checkers puzzles`.

use super::players::Rating;

shared! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Goal { Win, Draw }

    /// How a move that leaves an exercise's line is judged.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Manner {
        /// Only the line is right.
        Puzzle,
        /// The line is a game that people played, so a sound move is turned back without blame.
        Game,
        /// Any one move that is no error will do.
        Blunder,
        /// It is played out against the best defence.
        Ending,
        /// It is played against the book, and no move may give ground.
        Opening,
    }
}

received! {
    /// Moves from an exercise's start. The solver's try is the last.
    pub struct Attempt {
        pub fen: String,
        pub moves: Vec<String>,
        pub goal: Goal,
        pub manner: Manner,
        /// Chooses among equally good replies.
        pub seed: u32,
    }

    pub struct Today {
        /// The player's own date, in days since 1970.
        pub day: u32,
    }

    pub struct PuzzleWish {
        pub day: u32,
        pub theme: Option<String>,
        /// For a device whose results can't be kept, which would otherwise get one puzzle for ever.
        pub skip: Option<u32>,
    }

    pub struct BallotWish {
        /// The side that the player takes.
        pub black: bool,
        pub seed: u32,
    }

    /// Each counts once, however often it is sent.
    pub struct Deeds {
        pub day: u32,
        pub deeds: Vec<Deed>,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Deed {
        /// The first attempt at a puzzle.
        Puzzle { id: String, solved: bool, rated: bool },
        Daily { day: u32 },
        Blunder { id: String, day: u32, solved: bool },
        /// The daily challenge, played out with no connection. It keeps up the streak, but has no score.
        Challenge { day: u32 },
        Drill { id: String },
        Ballot { number: u32 },
        Problem { collection: String, number: u32 },
    }

    pub struct TablesWish {
        pub pieces: u32,
    }
}

sent! {
    /// A position, and the move that led to it.
    pub struct Ply {
        /// Empty at the start.
        pub action: String,
        pub fen: String,
        pub crowned: bool,
        pub legal: Vec<String>,
        /// What a file's author says of it.
        pub note: Option<String>,
    }

    /// Something to solve on the board.
    pub struct Exercise {
        pub id: String,
        pub goal: Goal,
        pub manner: Manner,
        /// What is shown first. The solver moves in the last position.
        pub prelude: Vec<Ply>,
        /// The known solution, with the replies. It may be empty.
        pub line: Vec<Ply>,
        /// What the solver should know of how it is judged.
        pub caveat: Option<String>,
    }

    pub struct PosedPuzzle {
        pub exercise: Exercise,
        pub difficulty: u32,
        pub themes: Vec<String>,
        /// The player has tried it before, so it can't change their rating.
        pub tried: bool,
    }

    /// A line of `checkers puzzles --json`.
    pub struct ListedPuzzle {
        pub id: String,
        pub fen: String,
        pub goal: Goal,
        pub solution: Vec<String>,
        pub themes: Vec<String>,
        pub difficulty: u32,
    }

    pub struct PosedBlunder {
        pub exercise: Exercise,
        /// The move that was played in the game.
        pub played: String,
        pub table: String,
        /// How many times in a row it has been put right.
        pub mended: u32,
    }

    pub struct PosedProblem {
        /// None if it has no move to find.
        pub exercise: Option<Exercise>,
        pub number: u32,
        pub title: String,
        pub set: String,
        pub problems: u32,
        pub solved: u32,
        pub is_solved: bool,
        /// The next that isn't solved, going round from this one.
        pub next: Option<u32>,
    }

    pub struct Drill {
        pub id: String,
        pub title: String,
        pub fen: String,
        pub goal: Goal,
        pub lesson: Vec<String>,
        /// It needs tables that haven't been built.
        pub is_locked: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Finding {
        /// The goal is still in hand.
        Keeps,
        /// No fault was found, but the goal isn't in sight.
        Unclear,
        /// The move is to be taken back.
        Fails,
        Solved,
        /// The goal has gone, and no one move is to blame.
        Lost,
    }

    pub struct Judged {
        pub finding: Finding,
        pub sentence: String,
        /// The try, and then the reply or the refutation.
        pub plies: Vec<Ply>,
    }

    /// All that the training screen shows of a player.
    pub struct Training {
        pub rating: Rating,
        pub solved: u32,
        pub puzzles: u32,
        pub daily: Daily,
        pub themes: Vec<ThemeTally>,
        pub blunders: u32,
        /// In how many days the next that isn't due comes back.
        pub next_blunder_in: Option<u32>,
        pub drills: Vec<String>,
        pub ballots: Vec<u32>,
    }

    /// What waits today.
    pub struct Daily {
        /// The date, as far as the server believes the device's.
        pub day: u32,
        /// The day's puzzle.
        pub id: String,
        pub fen: String,
        pub goal: Goal,
        pub is_solved: bool,
        /// Days in a row, up to today or yesterday.
        pub streak: u32,
        pub best_streak: u32,
        pub blunders_due: u32,
    }

    pub struct ThemeTally {
        pub theme: String,
        pub puzzles: u32,
        pub solved: u32,
    }

    pub struct LookedBack {
        /// Another finished game has yet to be searched for blunders.
        pub more: bool,
    }

    /// The endgame tables of this server.
    pub struct TablesState {
        /// All of this many pieces are there.
        pub pieces: u32,
        /// In percent, while a build is under way.
        pub progress: Option<u32>,
        /// Why the last build stopped.
        pub problem: Option<String>,
        pub may_build: bool,
    }
}
