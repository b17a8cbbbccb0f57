//! One suite for both stores, and what only a shared one does.

#[cfg(unix)]
#[path = "../../../tests/operations/rig/postgres.rs"]
mod database;
#[cfg(unix)]
mod shared;

use std::time::Duration;

use futures_util::future::join_all;

use super::*;

fn row(table: &str, sequence: u32, body: &str, due: DueChange) -> Append {
    Append { table: table.to_owned(), sequence, body: body.to_owned(), due }
}

fn due(at: u64, leased_until: u64) -> DueChange {
    DueChange::Set { at, leased_until }
}

#[tokio::test]
async fn sqlite_keeps_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    contract(async || Sqlite::open(&folder.path().join(Sqlite::FILE)).unwrap()).await;
}

async fn contract<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    rows_come_back_in_order(&store).await;
    a_race_has_one_winner(&store).await;
    a_crowd_is_stored_whole(&store).await;
    due_tables_are_leased_once(&store).await;
    files_never_change(&store).await;
    let time = time_runs(&store).await;
    let salt = store.salt();
    drop(store);

    let store = open().await;
    assert_eq!(store.salt(), salt);
    assert!(store.tick().await.unwrap() >= time);
    assert_eq!(store.read("order", 0).await.unwrap().len(), 12);
    assert_eq!(store.claim_due(u64::MAX / 4, 0, 10).await.unwrap(), ["timed"]);
}

async fn rows_come_back_in_order(store: &dyn Store) {
    let bodies: Vec<String> =
        (0..12).map(|n| format!("{n} '\"; -- \\ {{}} \n 王冠 👑 {}", "x".repeat(n * 9_000))).collect();
    for (sequence, body) in (0..).zip(&bodies) {
        store.append(row("order", sequence, body, DueChange::None)).await.unwrap();
    }
    assert_eq!(store.read("order", 0).await.unwrap(), bodies);
    assert_eq!(store.read("order", 9).await.unwrap(), bodies[9..]);
    assert!(store.read("order", 12).await.unwrap().is_empty());
    assert!(store.read("Order", 0).await.unwrap().is_empty());
}

async fn a_race_has_one_winner(store: &dyn Store) {
    let racing = (0..20).map(|n| store.append(row("race", 0, &n.to_string(), DueChange::None)));
    let results = join_all(racing).await;
    assert_eq!(results.iter().filter(|result| matches!(result, Err(StoreError::Conflict))).count(), 19);
    let winner = results.iter().position(Result::is_ok).unwrap();
    assert_eq!(store.read("race", 0).await.unwrap(), [winner.to_string()]);

    assert!(store.append(row("race", 0, "late", due(0, 0))).await.is_err());
    assert!(store.claim_due(1, 2, 10).await.unwrap().is_empty(), "the loser changes nothing");
}

async fn a_crowd_is_stored_whole(store: &dyn Store) {
    let name = |n| format!("{n:064}");
    let crowd = 0..2 * MOST_WRITES_A_COMMIT + 1;
    let results = join_all(crowd.clone().map(|n| store.append(row(&name(n), 0, &name(n), DueChange::None))));
    assert!(results.await.iter().all(Result::is_ok));
    for n in crowd.step_by(128) {
        assert_eq!(store.read(&name(n), 0).await.unwrap(), [name(n)]);
    }
}

async fn due_tables_are_leased_once(store: &dyn Store) {
    let claim = async |now, most| store.claim_due(now, now + 100, most).await.unwrap();
    store.append(row("deadline", 0, "", due(50, 0))).await.unwrap();
    store.append(row("thinking", 0, "", due(0, 70))).await.unwrap();
    assert!(claim(49, 10).await.is_empty());
    assert_eq!(join_all((0..6).map(|_| claim(50, 10))).await.concat(), ["deadline"]);
    assert_eq!(claim(70, 10).await, ["thinking"]);
    assert!(claim(149, 10).await.is_empty());
    assert_eq!(claim(200, 1).await, ["deadline"], "a clock comes before a computer");

    store.append(row("thinking", 1, "", DueChange::Clear)).await.unwrap();
    store.append(row("deadline", 1, "", due(1_000, 0))).await.unwrap();
    store.append(row("deadline", 2, "", DueChange::None)).await.unwrap();
    assert!(claim(999, 10).await.is_empty());
    assert_eq!(claim(1_000, 10).await, ["deadline"]);
    store.append(row("deadline", 3, "", DueChange::Clear)).await.unwrap();
}

async fn files_never_change(store: &dyn Store) {
    let bytes: Vec<u8> = (0..=255).cycle().take(1_000_000).collect();
    assert_eq!(store.file("map").await.unwrap(), None);
    store.put_file("map", bytes.clone()).await.unwrap();
    store.put_file("map", b"other".to_vec()).await.unwrap();
    assert_eq!(store.file("map").await.unwrap(), Some(bytes));
}

async fn time_runs(store: &dyn Store) -> u64 {
    store.append(row("timed", 0, "", due(u64::MAX / 8, 0))).await.unwrap();
    let start = store.tick().await.unwrap();
    for _ in 0..100 {
        tokio::time::sleep(Duration::from_millis(10)).await;
        let now = store.tick().await.unwrap();
        if now >= start + 50 {
            return now;
        }
    }
    panic!("the running time stands still");
}
