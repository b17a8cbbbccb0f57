//! All that a device holds as one file, and taking such a file in. An import replaces nothing, and doing it twice adds nothing.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crownfield_core::maps::{MAP_PREFIX, NewFile, OUTLINES_PREFIX, PICTURE_PREFIX};
use crownfield_core::study::library::{read_study, unpack};
use crownfield_core::table::secrets::Hashed;
use crownfield_core::table::{Moment, Table};
use crownfield_core::wire::pocket::Imported;
use crownfield_core::wire::{ErrorCode, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::layout::*;
use crate::library::{StoredCollection, StoredStudy};
use crate::maps::Shelved;
use crate::request::{Reply, reply};
use crate::tables::{ID_PREFIX, Stopwatch, put_card};
use crate::{OWNER, Pocket, training};

const KIND: &str = "crownfield-device";
const FORMAT: u32 = 1;
const LONGEST_ID: usize = 100;
const MOST_FAULTS: usize = 20;

#[derive(Serialize, Deserialize)]
struct Heading {
    kind: String,
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Export {
    kind: String,
    format: u32,
    /// Each table's log.
    tables: BTreeMap<String, Vec<String>>,
    training: Option<String>,
    studies: BTreeMap<String, StoredStudy>,
    collections: BTreeMap<String, StoredCollection>,
    shelf: BTreeMap<String, Shelved>,
    /// In base 64.
    files: BTreeMap<String, String>,
}

#[derive(PartialEq)]
pub enum Scope {
    All,
    /// For a server's page, which shows no other part of a device.
    Games,
}

impl Export {
    /// Maps' files stay, since games show their pictures. Says whether there was more.
    fn keep_only_games(&mut self) -> bool {
        let others = self.studies.len() + self.collections.len() + self.shelf.len();
        (self.studies, self.collections, self.shelf) = Default::default();
        self.files.retain(|name, _| !name.starts_with(COLLECTION_PREFIX));
        self.training.take().is_some() || others > 0
    }
}

fn damaged(cause: impl ToString) -> Problem {
    ErrorCode::Damaged.because(cause.to_string())
}

fn read(file: &[u8]) -> Result<Export, Problem> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let refuse = |why: &str| Err(ErrorCode::Malformed.because(why));
    let cut_short = "That file is cut short or damaged: export it again.";
    match serde_json::from_slice::<Heading>(file) {
        Ok(Heading { kind, format: FORMAT }) if kind == KIND => {
            serde_json::from_slice(file).or(refuse(cut_short))
        }
        Ok(Heading { kind, .. }) if kind == KIND => {
            refuse("A newer Crownfield wrote that file: update this one.")
        }
        Err(_) if file.windows(KIND.len()).any(|word| word == KIND.as_bytes()) => refuse(cut_short),
        _ => refuse(
            "That isn't a file that Export made. Games in PDN go in the library, and Risk records in a replay.",
        ),
    }
}

/// It goes into keys and addresses.
fn check_id(id: &str) -> Result<(), Problem> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_plain && (1..=LONGEST_ID).contains(&id.len()))
        .then_some(())
        .ok_or_else(|| damaged("its name is wrong"))
}

/// A name for what differs from the thing of its own name here.
fn aside(prefix: &str, contents: &str) -> String {
    format!("{prefix}{}", &Hashed::of(contents).to_hex()[..16])
}

impl Pocket {
    pub(crate) async fn export(&self) -> Reply {
        let mut tables = BTreeMap::new();
        for (id, _) in self.device.texts(&Span::under(CARDS)).await? {
            tables.insert(id.clone(), self.rows(&id, 0).await?);
        }
        let files = self.device.files(&Span::under(FILES)).await?.into_iter();
        reply(Export {
            kind: KIND.into(),
            format: FORMAT,
            tables,
            training: self.device.text(TRAINING).await?,
            studies: self.all(STUDIES).await?,
            collections: self.all(COLLECTIONS).await?,
            shelf: self.all(SHELF).await?,
            files: files.map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))).collect(),
        })
    }

    async fn all<T: DeserializeOwned>(&self, kind: &str) -> Result<BTreeMap<String, T>, Problem> {
        Ok(self.device.records(&Span::under(kind)).await?.into_iter().collect())
    }

    /// What is damaged is named and left out. Storage that is full ends it, and what came before stays.
    pub(crate) async fn import(&self, file: &[u8], scope: Scope) -> Result<Imported, Problem> {
        let (mut export, mut faults) = (read(file)?, Vec::new());
        if scope == Scope::Games && export.keep_only_games() {
            faults.push("Its training, library and maps were left out: here, the server keeps those.".into());
        }
        let mut count = |what: &str, name: &str, added: Result<bool, Problem>| match added {
            Err(Problem { error: ErrorCode::Damaged, message, .. }) => {
                faults
                    .push(format!("The {what} {name:.40} was left out: {}.", message.trim_end_matches('.')));
                Ok(0)
            }
            added => added.map(u32::from),
        };
        let (mut games, mut others) = (0, 0);
        for (id, log) in &export.tables {
            games += count("game", id, self.import_table(id, log).await)?;
        }
        for (id, study) in export.studies {
            others += count("study", &id, self.import_study(&id, study).await)?;
        }
        for (name, text) in &export.files {
            count("file", name, self.import_file(name, text).await)?;
        }
        for (id, record) in &export.collections {
            others +=
                count("collection", id, self.list(COLLECTIONS, id, record, &collection_file(id)).await)?;
        }
        for (name, record) in &export.shelf {
            others += count("map", name, self.list(SHELF, name, record, &key(FILES, name)).await)?;
        }
        let training = count("progress in", "training", self.import_training(export.training).await)? > 0;
        faults.truncate(MOST_FAULTS);
        Ok(Imported { games, others, training, faults })
    }

    /// Makes a table of a server's spare, and gives its id.
    pub(crate) async fn take_up_spare(&self, row: &[u8]) -> Reply {
        let row = String::from_utf8_lossy(row).into_owned();
        let id = aside(ID_PREFIX, &row);
        self.import_table(&id, &[row]).await.and(reply(&id))
    }

    /// The longer of two logs of one game stands. If they have gone different ways, both are kept.
    async fn import_table(&self, id: &str, log: &[String]) -> Result<bool, Problem> {
        check_id(id.strip_prefix(ID_PREFIX).unwrap_or_default())?;
        let table = Table::replay(id.into(), log).map_err(damaged)?;
        let cards = table.cards().filter(|cards| cards.players == [OWNER] && !table.is_rated());
        let cards = cards.ok_or_else(|| damaged("it was played on a server"))?;
        for id in [id, &aside(ID_PREFIX, &log.concat())] {
            let here = self.rows(id, 0).await?;
            if here.starts_with(log) {
                return Ok(false);
            }
            let batch = self.device.begin();
            batch.expect(&row(id, here.len() as u32), None);
            (0..).zip(log).for_each(|(sequence, text)| batch.put(&row(id, sequence), text));
            put_card(&batch, id, &cards);
            Stopwatch::note(&batch, id, Moment { running: table.tip().running, wall: None });
            if log.starts_with(&here) && self.store_and_announce(id, batch).await? {
                return Ok(true);
            }
        }
        Err(damaged("another game here has its name"))
    }

    async fn import_study(&self, id: &str, mut study: StoredStudy) -> Result<bool, Problem> {
        check_id(id)?;
        read_study(&study.pdn).map_err(damaged)?;
        let id = match self.stored_study(id).await? {
            Some(here) if here.pdn != study.pdn => {
                study.title += " (imported)";
                aside("aside-", &study.pdn)
            }
            _ => id.into(),
        };
        self.add(&key(STUDIES, &id), &study).await
    }

    async fn import_file(&self, name: &str, text: &str) -> Result<bool, Problem> {
        check_id(name)?;
        let mut bytes = BASE64_STANDARD.decode(text).map_err(|_| damaged("it is damaged"))?;
        match [MAP_PREFIX, PICTURE_PREFIX, OUTLINES_PREFIX]
            .into_iter()
            .find(|prefix| name.starts_with(prefix))
        {
            Some(prefix) => {
                let file = NewFile::of(prefix, bytes);
                bytes = (file.name == name).then_some(file.bytes).ok_or_else(|| damaged("it is damaged"))?;
            }
            None => drop(unpack(&bytes)?),
        }
        let batch = self.device.begin();
        batch.expect(&key(FILES, name), None);
        batch.put_file(&key(FILES, name), &bytes);
        batch.store().await
    }

    /// Adds the record that lists a file.
    async fn list(
        &self,
        kind: &str,
        name: &str,
        record: &impl Serialize,
        file: &str,
    ) -> Result<bool, Problem> {
        self.device.file(file).await?.ok_or_else(|| damaged("its file is missing"))?;
        self.add(&key(kind, name), record).await
    }

    async fn add(&self, key: &str, record: &impl Serialize) -> Result<bool, Problem> {
        let batch = self.device.begin();
        batch.expect(key, None);
        batch.put_record(key, record);
        batch.store().await
    }

    async fn import_training(&self, text: Option<String>) -> Result<bool, Problem> {
        let (other, before) = (training::decode(text.as_deref())?, self.progress().await?);
        Ok(self.change_progress(&|progress| progress.absorb(&other, self.tomorrow())).await? != before)
    }
}
