//! Events from their making to their winner, on real tables.

use super::*;
use crate::eventually;
use crate::players::push_service::PushService;
use crate::support::Server;

on_both_databases!(
    a_round_robin_runs_to_its_winner,
    a_league_runs_to_its_winner,
    a_season_counts_the_clubs_own_games,
    a_deadline_ends_a_round_with_nobody_asking,
    a_live_game_waits_for_its_players,
    withdrawals_and_rulings_end_their_tables,
);

fn a_round_robin_runs_to_its_winner(one: &Client, other: &Client) {
    let club = Club::of(3, [one, other]);
    club.try_event(json!({"format": "swiss", "rounds": 4})).refused(422, "too many rounds");
    let request =
        json!({"format": "round-robin", "options": {"ballot": "random"}, "rated": true, "key": "k"});
    let event = club.event(request.clone());
    assert_eq!(club.event(request).id, event.id);
    club.try_event(json!({"format": "swiss", "key": "k"})).refused(409, "different event");

    let first = event.seen();
    let [pairing, bye] = &first["rounds"][0].as_array().unwrap()[..] else { panic!("{first}") };
    assert_eq!((bye["players"].as_array().unwrap().len(), &bye["tables"]), (1, &json!([])));
    for (game, table) in pairing["tables"].as_array().unwrap().iter().enumerate() {
        let (seen, white) =
            (event.table(table), &club.members[club.number_of(&pairing["players"][1 - game])]);
        assert_eq!(
            (&seen["options"]["ballot"], &seen["seats"][1]["player"]),
            (&pairing["ballot"], &json!(white.id))
        );
        assert!(white.tables().iter().any(|it| it["id"] == *table && it["waiting"] == true));
        let path = format!("/tables/{}", text(table));
        white
            .post(
                &format!("{path}/actions"),
                json!({"version": 0, "action": white.get(&path).ok()["legal"][0]}),
            )
            .ok();
    }
    std::thread::scope(|scope| {
        let waiting =
            scope.spawn(|| club.members[1].get(&event.path(&format!("?after={}", first["version"]))).ok());
        (0..3).for_each(|_| event.play_round());
        assert_ne!(waiting.join().unwrap()["version"], first["version"]);
    });
    assert_eq!((event.points(), &event.seen()["status"]), (vec![8, 4, 0], &json!("over")));
    assert_eq!(
        (&club.seen()["events"][0]["winners"], club.members[1].rating("checkers").1),
        (&json!(["Member 0"]), 1)
    );

    let pdn = club.members[1].get(&event.path("/pdn")).text;
    for tag in [
        "[Event \"The Cup\"]",
        "[Site \"The Club\"]",
        "[Round \"",
        "[Opening \"",
        "[Black \"Member ",
        "\n1. ",
    ] {
        assert_eq!(pdn.matches(tag).count(), 6, "{tag} in {pdn}");
    }
    assert_eq!(one.post("/page/verify", None, &json!({"record": pdn})).ok()["actions"], 6 * 3 + 2);
    assert!(club.members[1].get(&event.path("/csv")).text.contains("\r\n1,\"Member 0\",8,"));
    club.members[0].delete(&event.path("")).ok();
    assert_eq!(club.seen()["events"], json!([]));
}

fn a_league_runs_to_its_winner(one: &Client, other: &Client) {
    let club = Club::of(7, [one, other]);
    let event = club.event(json!({"format": "league", "rounds": 3, "options": {"start": "dealt"}}));
    (0..3).for_each(|_| event.play_round());
    let (seen, points) = (event.seen(), event.points());
    // A member who is never dealt to the first one's table wins every game too.
    assert_eq!((&seen["status"], &seen["standings"][0]["points"]), (&json!("over"), &json!(30)));
    assert_eq!((points[0], points[6], points.iter().sum::<u64>()), (30, 3, 3 * (22 + 17)));
}

fn a_season_counts_the_clubs_own_games(one: &Client, other: &Client) {
    let club = Club::of(3, [one, other]);
    let [ann, bo, _] = &club.members[..] else { panic!() };
    let season = club.event(json!({"format": "season"}));
    let request = |game, season: Option<&str>| json!({"game": game, "seats": ["me", "open"], "club": club.id, "season": season});
    bo.post("/tables", request("checkers", Some(&season.id))).refused(400, "no season");
    for counts in [Some(&*season.id), None] {
        let table = bo.create(request("risk", counts));
        ann.join(&table).ok();
        ann.act(&table, "resign").ok();
        ann.post(&table.path("/chat"), json!({"text": "well played"})).ok();
    }
    assert_eq!(season.points(), [1, 10]);
    season.organise("/orders", json!({"order": "end"})).ok();
    bo.post("/tables", request("risk", Some(&season.id))).refused(409, "over");
}

fn a_deadline_ends_a_round_with_nobody_asking(one: &Client, other: &Client) {
    let club = Club::of(2, [one, other]);
    let event = club.event(json!({"format": "swiss", "round_seconds": 3600}));
    let tables = event.seen()["rounds"][0][0]["tables"].take();
    club.members[0]
        .post(&format!("/tables/{}/actions", text(&tables[0])), json!({"version": 0, "action": "11-15"}))
        .ok();
    let soon = || {
        crownfield_core::table::rfc_3339(std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 + 1_000)
    };
    eventually(|| {
        event.organise("/orders", json!({"order": "extend", "round": 1, "until": soon()})).status == 200
    });
    eventually(|| club.seen()["events"][0]["status"] == "over");
    assert_eq!(
        (event.points(), &event.table(&tables[1])["outcome"]["code"]),
        (vec![4, 0], &json!("forfeit"))
    );
}

fn a_live_game_waits_for_its_players(one: &Client, other: &Client) {
    let club = Club::of(2, [one, other]);
    let event = club.event(json!({"format": "swiss", "game_seconds": 300, "increment_seconds": 3}));
    for game in 0..2 {
        let tables = event.seen()["rounds"][0][0]["tables"].take();
        assert_eq!(
            (tables.as_array().unwrap().len(), &event.table(&tables[game])["status"]),
            (game + 1, &json!("lobby"))
        );
        for member in &club.members {
            assert_eq!(member.tables()[0]["reason"], "pairing");
            member.post(&format!("/tables/{}/accept", text(&tables[game])), json!({})).ok();
        }
        assert_eq!(event.table(&tables[game])["game_clock"]["running"], 0);
        event.play_round();
    }
    assert_eq!(event.points(), [4, 0]);
    let deserted = club.event(json!({"format": "swiss", "arrival_seconds": 1}));
    eventually(|| club.seen()["events"][0]["status"] == "over");
    assert_eq!(deserted.points(), [0, 0]);
}

fn withdrawals_and_rulings_end_their_tables(one: &Client, other: &Client) {
    let (club, late) = (Club::of(4, [one, other]), other.player("Late"));
    let event = club.event(json!({"format": "swiss", "rounds": 2}));
    let round = event.seen()["rounds"][0].take();
    club.join(&late).ok();
    assert_eq!(late.get(&event.path("")).ok()["may_enter"], true);
    late.post(&event.path(&format!("/players/{}", late.id)), json!({})).ok();
    club.members[2].delete(&event.path(&format!("/players/{}", club.members[2].id))).ok();
    for game in 1..=2 {
        event
            .organise(
                "/results",
                json!({"round": 1, "pairing": 2, "game": game, "places": [1, 1], "note": "<b>"}),
            )
            .ok();
    }
    let codes = [0, 1].map(|pairing| event.table(&round[pairing]["tables"][1])["outcome"]["code"].take());
    assert_eq!((codes, event.points()), ([json!("forfeit"), json!("called-off")], vec![4, 2, 0, 2]));
    let seen = late.get(&event.path("")).ok();
    assert_eq!(
        json!([seen["rulings"][1]["by_name"], seen["rounds"][0][1]["games"][1]["ruled"]]),
        json!(["Member 0", true])
    );
    assert_eq!(late.tables().len(), 2);

    club.members[0].delete(&event.path("")).refused(409, "end it first");
    event.organise("/orders", json!({"order": "end"})).ok();
    assert!(late.tables().iter().all(|table| table["status"] == "over"));
}

#[test]
fn players_are_reminded_of_their_games_and_of_the_end() {
    let service = PushService::start();
    let server = Server::start_with(&["--push-allow", &service.address]);
    let club = Club::of(2, [&server, &server]);
    service.subscribe(&club.members[0], "/phone");
    let event = club.event(json!({"format": "swiss"}));
    let turn = service.next().notice;
    assert_eq!(
        json!([turn["title"], turn["body"]]),
        json!(["Your turn", "Checkers with Member 1: The Cup, round 1"])
    );
    event.play_round();
    let end = service.next().notice;
    assert_eq!(json!([end["title"], end["url"]]), json!(["You have won", format!("/e/{}", event.id)]));
}
