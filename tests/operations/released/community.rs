//! A store with players, clubs and libraries, and what its release answered about it, which is in `seen.json`.
//!
//! The release's clock was set back to January 2025, so every deadline in it has passed whenever this runs. Its
//! subscriptions name a plain loopback address, to which a server without `--push-allow` posts nothing.

use serde_json::{Value, json};

use super::Release;
use super::tables::{assert_keeps, served_picture, table_made, take_an_action};
use crate::eventually;
use crate::support::{Client, Player, Server, Table, bold_action, text};

const KINDS_OF_JOB: [&str; 7] = ["advance", "announce", "erase", "expire", "forget", "rate", "remind"];

/// `jobs` gives each one's kind, subject and time, as JSON.
pub fn check(release: Release, start: impl Fn() -> Server, jobs: impl Fn() -> String) {
    let jobs = || serde_json::from_str::<Vec<Value>>(&jobs()).unwrap();
    let (seen, left) = (release.json("seen.json"), jobs());
    for kind in KINDS_OF_JOB {
        assert!(left.iter().any(|job| job[0] == kind), "the {kind} job is lost");
    }
    let server = start();
    // A job that the server can't read stays where it is.
    eventually(|| !jobs().iter().any(|job| left.contains(job)));
    let community = Community { seen: &seen, client: &server };
    community.answers_are_the_same();
    community.jobs_had_their_effect();
    community.devices_keep_their_rights();
    assert_eq!(served_picture(&server, &seen), std::fs::read(release.sample("moor.png")).unwrap());
    community.plays_on();
    community.outlives_a_player();

    // The release's rows now have today's after them.
    let before = community.histories();
    drop(server);
    assert_eq!(Community { seen: &seen, client: &start() }.histories(), before);
}

struct Community<'a> {
    seen: &'a Value,
    client: &'a Client,
}

impl Community<'_> {
    /// Routes under `/page` may change. When one does, ask its successor here, and leave the sample as it is.
    fn answers_are_the_same(&self) {
        for then in self.seen["answers"].as_array().unwrap() {
            let (path, token) = (text(&then["path"]), then["token"].as_str());
            let (method, body) =
                then.get("body").map_or(("GET", String::new()), |it| ("POST", it.to_string()));
            let reply = match then["player"].as_str() {
                Some(name) => self.player(name).try_to_send(method, &path, &body).unwrap(),
                None => self.client.authorised(method, &path, token, &body),
            };
            let now = if then["answer"].is_string() { json!(reply.text) } else { reply.ok() };
            assert_keeps(&then["answer"], &now, &format!("{}: {path}", text(&then["about"])));
        }
    }

    fn jobs_had_their_effect(&self) {
        assert_eq!(self.player("Hal").rating("checkers").1, 1, "the last result was yet to be counted");
        let event = |name: &str| {
            self.player("Ed").get(&format!("/events/{}", text(&self.seen["overdue"][name]))).ok()
        };
        assert_eq!([&event("round")["status"], &event("start")["status"]], ["over", "playing"]);
        assert_eq!(self.client.get(&self.path_of("removed"), None).status, 404);
        let left = self.client.get(&self.path_of("left"), None).ok();
        assert!(left["seats"][0]["player"].is_null() && !left.to_string().contains("Ivy"), "{left}");
    }

    fn devices_keep_their_rights(&self) {
        let headers = [("x-player", "cookie"), ("cookie", &text(&self.seen["cookie"]))];
        assert_eq!(self.client.send("GET", "/api/v1/me", &headers, b"").unwrap().ok()["name"], "Ann");
        let expired = self.client.post("/page/code", None, &json!({"code": self.seen["expired_link"]}));
        assert!((400..500).contains(&expired.status), "{}", expired.text);
    }

    fn plays_on(&self) {
        self.table("paused").as_host("/pause", json!({"paused": false})).ok();
        ["paused", "fog", "again"].iter().for_each(|name| take_an_action(&self.table(name)));

        let (cy, challenge) = (self.player("Cy"), self.path_of("challenge"));
        let now = cy.get(&challenge).ok();
        cy.post(
            &format!("{challenge}/actions"),
            json!({"version": now["version"], "action": bold_action(&now)}),
        )
        .ok();

        let league = || cy.get(&format!("/events/{}", text(&self.seen["league"]))).ok();
        let actions = format!("/tables/{}/actions", text(&league()["rounds"][0][0]["tables"][0]));
        for name in ["Bo", "Di"] {
            self.player(name).post(&actions, json!({"version": 0, "action": "resign"})).ok();
        }
        eventually(|| league()["rounds"].as_array().unwrap().len() == 2);
        assert_eq!(league()["standings"][0]["name"], "Cy");
    }

    /// Forgetting one rewrites the release's rows.
    fn outlives_a_player(&self) {
        let (ann, bo) = (self.player("Ann"), self.player("Bo"));
        let (tables, rating) = (ann.tables(), bo.rating("checkers"));
        ann.delete("/me").ok();
        for table in tables {
            let path = format!("/api/v1/tables/{}?since=0", text(&table["id"]));
            eventually(|| !self.client.get(&path, None).ok().to_string().contains(&ann.id));
        }
        assert!(!bo.get("/me/export").ok().to_string().contains(&ann.id));
        assert_eq!(bo.rating("checkers"), rating);
    }

    /// The events of the tables where no computer plays on by itself.
    fn histories(&self) -> [Value; 2] {
        let tables = ["paused", "fog"].map(|name| self.table(name));
        tables.map(|table| table.get("?since=0", table.token(0)).ok()["events"].take())
    }

    fn player(&self, name: &str) -> Player {
        let token = text(&self.seen["players"][name]);
        let me = self.client.send("GET", "/api/v1/me", &[("x-player", &token)], b"").unwrap().ok();
        Player { client: self.client.clone(), id: text(&me["id"]), token }
    }

    fn table(&self, name: &str) -> Table {
        let made = &self.seen["under_way"][name];
        table_made(made, &made["tokens"], self.client)
    }

    fn path_of(&self, table: &str) -> String {
        format!("/api/v1/tables/{}", text(&self.seen[table]))
    }
}
