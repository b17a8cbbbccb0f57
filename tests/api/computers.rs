use serde_json::json;

use crate::support::*;

#[test]
fn every_level_answers_in_both_games() {
    let server = Server::start();
    for level in ["bot:beginner", "bot:casual", "bot:club", "bot:expert"] {
        let checkers = server.checkers([level, "me"]);
        assert_eq!(checkers.wait_for_turn(1)["version"], 1);
        let options = json!({"start": "dealt", "rounds": 2});
        let risk = server.create(json!({"game": "risk", "seats": [level, level, level], "options": options}));
        assert_eq!(risk.wait_for_end()["view"]["phase"], "over");
    }
}

#[test]
fn a_restart_resumes_the_computers_turn_with_nobody_asking() {
    let server = Server::start();
    let table = server.checkers(["me", "bot:expert"]);
    // From this position the computer has to search, which takes longer than the crash.
    table.act_at(0, 0, "12-16").ok();
    let risk = server.create(json!({"game": "risk", "seats": ["bot:casual", "bot:casual", "bot:casual"]}));

    let server = server.crash_and_restart();
    assert_eq!(table.through(&server).wait_for_turn(0)["view"]["moves"][0], "12-16");
    assert!(risk.through(&server).wait_for_end()["outcome"]["winner"].is_number());
}

#[test]
fn the_computer_answers_a_draw_offer() {
    let server = Server::start();
    for (fen, answer) in
        [("B:WK1:BK30,K31,K32,12,8", "accept-draw"), ("B:WK1,K2,K3,21,25:BK32", "decline-draw")]
    {
        let table =
            server.create(json!({"game": "checkers", "seats": ["me", "bot:club"], "options": {"fen": fen}}));
        table.act(0, "offer-draw").ok();
        assert_eq!(table.get("?after=1", None).ok()["events"][0]["action"], answer);
    }
}

#[test]
fn hints_are_legal_explained_and_only_against_the_computer() {
    let server = Server::start();
    let table = server.checkers(["me", "bot:beginner"]);
    let hint = table.get("/hint", table.token(0)).ok();
    assert!(!text(&hint["reason"]).is_empty());
    table.act(0, &text(&hint["action"])).ok();

    let mut table = server.checkers(["me", "open"]);
    table.join("Ann");
    table.get("/hint", table.token(0)).refused(403, "other people");
}

#[test]
fn takeback_and_redo_work_against_the_computer_after_the_end_too() {
    let server = Server::start();
    let table = server.checkers(["me", "bot:beginner"]);
    let take_back = || {
        table.post(
            "/votes",
            table.token(0),
            json!({"version": table.version(), "motion": "takeback", "agree": true}),
        )
    };
    take_back().refused(422, "no move to take back");
    table.act(0, "11-15").ok();
    let played = table.wait_for_turn(0)["view"].clone();

    assert_eq!(take_back().ok()["view"]["moves"], json!([]));
    assert_eq!(table.post("/redo", table.token(0), json!({"version": table.version()})).ok()["view"], played);
    table.post("/redo", table.token(0), json!({"version": table.version()})).refused(409, "nothing to redo");

    assert_eq!(table.act(0, "resign").ok()["status"], "over");
    let revived = take_back().ok();
    assert_eq!((&revived["status"], &revived["view"]), (&json!("playing"), &played));
}

#[test]
fn the_computer_places_the_rest_and_then_hands_the_seat_back() {
    let server = Server::start();
    let table = server.create(
        json!({"game": "risk", "seats": ["me", "bot:casual", "bot:casual"], "options": {"defence": "most"}}),
    );
    table.post("/finish-setup", table.token(0), json!({})).ok();
    let seen = table.wait_until(table.token(0), |it| it["view"]["phase"] == "reinforce" && it["to_act"] == 0);
    assert_eq!((&seen["view"]["round"], &seen["seats"][0]["finishing_setup"]), (&json!(1), &json!(false)));
    table.act(0, &bold_action(&seen)).ok();
}
