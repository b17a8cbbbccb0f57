//! A player's collections and studies: the bodies of the `/page/library` routes.

use super::study::{ExploredMove, StudyGame};

received! {
    pub struct FileName {
        pub name: Option<String>,
        /// Make a collection of it even if it holds one game.
        pub collect: Option<bool>,
    }

    /// What is left out matches every game.
    #[derive(Default)]
    pub struct GameQuery {
        pub player: Option<String>,
        pub event: Option<String>,
        pub result: Option<String>,
        /// A position that the main line reaches.
        pub fen: Option<String>,
        pub skip: Option<u32>,
        pub limit: Option<u32>,
    }

    pub struct StudyChange {
        pub game: StudyGame,
        /// A random name for this state of the study.
        pub version: String,
        /// The versions that it may replace.
        pub over: Vec<String>,
    }

    pub struct Sharing {
        pub shared: bool,
    }
}

sent! {
    /// What a file held: one game to show, or a collection.
    pub struct OpenedFile {
        pub game: Option<OpenedGame>,
        pub collection: Option<CollectionHead>,
    }

    pub struct OpenedGame {
        pub pdn: String,
        pub plies: u32,
        pub warnings: Vec<String>,
    }

    pub struct CollectionHead {
        pub id: String,
        pub title: String,
        pub games: u32,
        /// Why it isn't stored, and so is open only for a while.
        pub unkept: Option<String>,
    }

    pub struct Library {
        /// The newest first, as are the studies.
        pub collections: Vec<ShelvedCollection>,
        pub studies: Vec<StudyHead>,
        #[cfg_attr(test, ts(type = "number"))]
        pub bytes: u64,
        /// A device's own library has no limit but its storage.
        #[cfg_attr(test, ts(type = "number | null"))]
        pub most_bytes: Option<u64>,
    }

    pub struct ShelvedCollection {
        pub head: CollectionHead,
        /// As problems.
        pub solved: u32,
    }

    pub struct StudyHead {
        pub id: String,
        pub title: String,
        pub version: String,
        /// What follows `/s/` in its link, while it is shared.
        pub link: Option<String>,
        pub changed_at: Option<String>,
    }

    pub struct KeptStudy {
        pub head: StudyHead,
        pub game: StudyGame,
    }

    pub struct SharedStudy {
        pub version: String,
        pub author: Option<String>,
        pub game: StudyGame,
    }

    pub struct Searched {
        pub head: CollectionHead,
        /// In percent, until the collection is indexed. The caller asks again.
        pub indexing: Option<u32>,
        pub found: Option<FoundGames>,
    }

    pub struct FoundGames {
        pub total: u32,
        pub games: Vec<ListedGame>,
        /// How they go on from the position, if one was asked for.
        pub moves: Vec<ExploredMove>,
        /// How many of the file's games couldn't be read, and the first few causes.
        pub unreadable: u32,
        pub faults: Vec<String>,
    }

    pub struct ListedGame {
        /// From 1.
        pub number: u32,
        pub black: String,
        pub white: String,
        pub event: String,
        pub date: String,
        /// None for a problem, whose answer it would give away.
        pub result: Option<String>,
        pub plies: u32,
        pub is_edited: bool,
        pub is_solved: bool,
        /// What it plays in the position asked for.
        pub next: Option<String>,
    }
}
