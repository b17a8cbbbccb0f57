//! The owner's collections and studies.

use std::cmp::Reverse;

use crownfield_core::study::collection::Collection;
use crownfield_core::study::files::LARGEST_FILE;
use crownfield_core::study::library::*;
use crownfield_core::study::tree;
use crownfield_core::table::{WallTime, rfc_3339};
use crownfield_core::wire::Problem;
use crownfield_core::wire::library::*;
use crownfield_core::wire::study::StudyText;
use serde::{Deserialize, Serialize};

use crate::layout::{COLLECTIONS, STUDIES, Span, collection_file, key};
use crate::request::{Reply, Request, done, needs_a_server, reply};
use crate::routes::NO_STOP;
use crate::{Pocket, SALT};

#[derive(Serialize, Deserialize)]
pub struct StoredCollection {
    title: String,
    games: u32,
    bytes: u64,
    added_at: WallTime,
}

#[derive(Serialize, Deserialize)]
pub struct StoredStudy {
    pub title: String,
    pub version: String,
    changed_at: WallTime,
    pub pdn: String,
}

/// The collection last asked for.
pub struct Open {
    head: CollectionHead,
    index: Collection,
}

impl StoredCollection {
    fn head(&self, id: &str) -> CollectionHead {
        CollectionHead { id: id.into(), title: self.title.clone(), games: self.games, unkept: None }
    }
}

impl StoredStudy {
    fn head(&self, id: &str) -> StudyHead {
        let (title, version) = (self.title.clone(), self.version.clone());
        StudyHead { id: id.into(), title, version, link: None, changed_at: rfc_3339(self.changed_at) }
    }
}

impl Pocket {
    pub(crate) async fn library(&mut self, method: &str, route: &[&str], request: &Request) -> Reply {
        match (method, route) {
            ("GET", []) => reply(self.list_library().await?),
            ("POST", ["files"]) => reply(self.take_in(request).await?),
            ("DELETE", ["collections", id]) => self.remove_collection(id).await,
            ("POST", ["collections", id, "search"]) => {
                let solved = self.progress().await?.solved_in(id);
                let Open { head, index } = self.open(id).await?;
                let found = Some(index.search(&request.body()?, |number| solved.contains(number))?);
                reply(Searched { head: head.clone(), indexing: None, found })
            }
            ("POST", ["collections", id, "export"]) => {
                reply(StudyText { pdn: self.open(id).await?.index.export(&request.body()?)? })
            }
            ("GET", ["collections", id, "games", number]) => {
                reply(tree::from_record(&self.open(id).await?.index.original(number.parse().unwrap_or(0))?)?)
            }
            ("GET", ["collections", id, "problems", wanted]) => {
                let solved = self.progress().await?.solved_in(id);
                let Open { head, index } = self.open(id).await?;
                let set = ProblemSet { head: head.clone(), solved };
                let number = set.number(wanted);
                let record = index.original(number)?;
                reply(set.pose(number, &record, &self.endgames_for(&record.line().start()).await?, &NO_STOP))
            }
            ("GET", ["studies", id]) => {
                let kept = |it: StoredStudy| Ok(KeptStudy { head: it.head(id), game: read_study(&it.pdn)? });
                reply(self.stored_study(id).await?.map(kept).transpose()?)
            }
            ("POST", ["studies", id]) => reply(self.save_study(id, request.body()?).await?),
            ("DELETE", ["studies", id]) => {
                let batch = self.device.begin();
                batch.remove(&Span::only(&key(STUDIES, id)));
                batch.store().await.and(done())
            }
            _ => needs_a_server(),
        }
    }

    async fn list_library(&self) -> Result<Library, Problem> {
        let mut collections = self.device.records::<StoredCollection>(&Span::under(COLLECTIONS)).await?;
        let mut studies = self.device.records::<StoredStudy>(&Span::under(STUDIES)).await?;
        collections.sort_by_key(|(_, it)| Reverse(it.added_at));
        studies.sort_by_key(|(_, it)| Reverse(it.changed_at));
        let progress = self.progress().await?;
        let shelved = |(id, it): &(String, StoredCollection)| ShelvedCollection {
            head: it.head(id),
            solved: progress.solved_in(id).count(),
        };
        let sizes = collections.iter().map(|(_, it)| it.bytes);
        Ok(Library {
            bytes: sizes
                .chain(studies.iter().map(|(_, it)| it.pdn.len() as u64))
                .fold(0, u64::saturating_add),
            most_bytes: None,
            collections: collections.iter().map(shelved).collect(),
            studies: studies.iter().map(|(id, it)| it.head(id)).collect(),
        })
    }

    /// A collection that can't be kept still opens. So does a visitor's, who is a server's player with no connection.
    async fn take_in(&mut self, request: &Request) -> Result<OpenedFile, Problem> {
        if request.body.len() > LARGEST_FILE {
            return Err(too_large());
        }
        let (mut head, body) = match take_in(&request.body, request.query()?, &SALT)? {
            Intake::Game(game) => return Ok(OpenedFile { game: Some(game), collection: None }),
            Intake::Collection(head, body) => (head, body),
        };
        let (title, bytes, added_at) = (head.title.clone(), body.len() as u64, self.device.wall_time());
        let batch = self.device.begin();
        batch.expect(&key(COLLECTIONS, &head.id), None);
        batch.put_record(
            &key(COLLECTIONS, &head.id),
            &StoredCollection { title, games: head.games, bytes, added_at },
        );
        batch.put_file(&collection_file(&head.id), &body);
        head.unkept = match request.token {
            Some(_) => batch.store().await.err().map(|refusal| refusal.message),
            None => Some("Your library is on the server, which isn't answering.".into()),
        };
        if head.unkept.is_some() {
            self.collection =
                Some(Open { head: head.clone(), index: Collection::index(unpack(&body)?, drop) });
        }
        Ok(OpenedFile { game: None, collection: Some(head) })
    }

    /// The games that were edited stay, as studies.
    async fn remove_collection(&mut self, id: &str) -> Reply {
        let batch = self.device.begin();
        batch.remove(&Span::only(&key(COLLECTIONS, id)));
        batch.remove(&Span::only(&collection_file(id)));
        batch.store().await?;
        self.collection = None;
        self.change_progress(&|progress| progress.forget_set(id)).await.and(done())
    }

    /// With the owner's edits as they stand now.
    async fn open(&mut self, id: &str) -> Result<&Open, Problem> {
        let kept = self.device.records::<StoredCollection>(&Span::only(&key(COLLECTIONS, id))).await?.pop();
        let edits = self.device.records::<StoredStudy>(&Span::under(&format!("{STUDIES}{id}-"))).await?;
        let held = self.collection.take_if(|open| open.head.id == id);
        let mut open = match (kept, held) {
            (Some((_, kept)), Some(Open { index, .. })) => Open { head: kept.head(id), index },
            (Some((_, kept)), None) => {
                let body = self.device.file(&collection_file(id)).await?.ok_or_else(no_collection)?;
                Open { head: kept.head(id), index: Collection::index(unpack(&body)?, drop) }
            }
            (None, held) => held.filter(|open| open.head.unkept.is_some()).ok_or_else(no_collection)?,
        };
        let mut made = open.index.edits();
        for (number, StoredStudy { version, pdn, .. }) in edits {
            let Ok(number) = number.parse() else { continue };
            if made.remove(&number).as_ref() != Some(&version) {
                open.index.edit(number, Some((version, pdn)));
            }
        }
        made.into_keys().for_each(|withdrawn| open.index.edit(withdrawn, None));
        Ok(self.collection.insert(open))
    }

    pub(crate) async fn stored_study(&self, id: &str) -> Result<Option<StoredStudy>, Problem> {
        Ok(self.device.records(&Span::only(&key(STUDIES, id))).await?.pop().map(|(_, study)| study))
    }

    async fn save_study(&self, id: &str, change: StudyChange) -> Result<StudyHead, Problem> {
        let ((title, pdn), key) = (write_study(id, &change)?, key(STUDIES, id));
        let stored = self.device.text(&key).await?;
        match stored.as_deref().and_then(|text| serde_json::from_str::<StoredStudy>(text).ok()) {
            Some(present) if present.version == change.version => return Ok(present.head(id)),
            Some(present) if !change.over.contains(&present.version) => return Err(changed_elsewhere()),
            _ => {}
        }
        let study = StoredStudy { title, version: change.version, changed_at: self.device.wall_time(), pdn };
        let batch = self.device.begin();
        batch.expect(&key, stored.as_deref());
        batch.put_record(&key, &study);
        batch.store().await?.then(|| study.head(id)).ok_or_else(changed_elsewhere)
    }
}
