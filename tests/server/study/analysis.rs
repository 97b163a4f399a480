//! Asking for an analysis, and how the server gets it done.

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_tests::{Launch, Match, Server, column, eventually, printed, program, scratch_folder};

use super::support::{analysed, import, record, twin};

#[test]
fn an_analysis_is_made_once_for_everybody_and_is_what_the_command_prints() {
    let (server, record) = (Server::start(), record(1, 12));
    let ada = server.guest();
    let route = format!("{}/analysis", import(&ada, &record, "unlisted"));
    ada.send("GET", &route, "").refused(404, "not_found");
    let asked = ada.send("POST", &route, "");
    assert_eq!((asked.status, &asked.json()["status"], &asked.json()["analysed"]), (202, &json!("queued"), &json!(0)));
    let done = eventually("it is done", || Some(server.anonymous().get(&route)).filter(|it| it["status"] == "done"));
    assert_eq!((&done["analysed"], column(&done["plies"], "ply")), (&json!(12), (1..=12).collect()));
    let again = server.guest().send("POST", &route, "");
    assert_eq!((again.status, again.json()), (200, done.clone()));

    let folder = scratch_folder();
    std::fs::write(folder.path().join("game"), record.to_string()).unwrap();
    assert_eq!(printed(program().arg("analyse").arg(folder.path().join("game"))).parse::<Value>().unwrap(), done);
}

#[test]
fn ranks_that_red_had_not_seen_change_nothing_that_is_said_of_its_moves() {
    let (server, record) = (Server::start(), record(2, 30));
    let ada = server.guest();
    let [one, other] = [&record, &twin(&record)].map(|record| {
        let plies = analysed(&ada, &import(&ada, record, "private"))["plies"].take();
        plies.as_array().unwrap().iter().step_by(2).cloned().collect::<Vec<_>>()
    });
    assert_eq!((one.len(), one), (15, other));
}

#[test]
fn a_game_without_moves_is_done_at_once() {
    let server = Server::start();
    let guest = server.guest();
    let path = import(&guest, &Match::shuttle_record(0).parse().unwrap(), "private");
    let answer = guest.send("POST", &format!("{path}/analysis"), "");
    assert_eq!((answer.status, &answer.json()["plies"]), (200, &json!([])));
    assert_eq!(guest.get(&format!("{path}/analysis"))["status"], "done");
}

#[test]
fn it_goes_on_after_a_crash_with_what_was_stored() {
    let mut server = Server::start();
    let ada = server.guest();
    let route = format!("{}/analysis", import(&ada, &record(3, 60), "private"));
    ada.post(&route, json!({}));
    eventually("some plies are judged", || (server.count("analysed_plies") > 0).then_some(()));
    server.stop(Signal::SIGKILL);
    // A mark that no second judging would leave.
    let marked = server.database().tamper("UPDATE analysed_plies SET loss = 0.75");
    assert!(marked < 60);
    server.resume();
    let done = eventually("it is done", || Some(ada.at(&server).get(&route)).filter(|it| it["status"] == "done"));
    assert_eq!(column(&done["plies"], "ply"), (1..=60).collect::<Value>());
    assert_eq!(done["plies"].as_array().unwrap().iter().filter(|it| it["loss"] == 0.75).count() as u64, marked);
}

#[test]
fn asking_again_replaces_another_analysers_work() {
    let server = Server::start();
    let ada = server.guest();
    let path = import(&ada, &record(4, 4), "private");
    let first = analysed(&ada, &path);
    server.database().tamper("UPDATE analyses SET analyser = '0'");
    server.database().tamper("UPDATE analysed_plies SET loss = 1, details = DEFAULT");
    let old = ada.get(&format!("{path}/analysis"));
    assert_eq!((&old["analyser"], &old["status"], &old["turning_points"]), (&json!("0"), &json!("done"), &json!([])));
    assert_eq!((&old["plies"][3]["verdict"], &old["plies"][3]["reason"]), (&json!("blunder"), &Value::Null));
    assert_eq!(analysed(&ada, &path), first);
}

#[test]
fn askers_take_turns_and_each_may_wait_for_twenty() {
    let server = Launch::with_limits().start();
    let (ada, bob) = (server.guest(), server.guest());
    let shuttle = |plies| import(&ada, &Match::shuttle_record(plies).parse().unwrap(), "private");
    let games: Vec<_> = [9000].into_iter().chain([2; 20]).map(shuttle).collect();
    for path in &games[..20] {
        ada.post(&format!("{path}/analysis"), json!({}));
    }
    let detail = ada.send("POST", &format!("{}/analysis", games[20]), "").refused(403, "quota_exceeded");
    assert!(detail.contains("20 analyses"), "{detail}");
    assert_eq!(ada.send("POST", &format!("{}/analysis", games[19]), "").status, 202);
    analysed(&bob, &import(&bob, &record(6, 4), "private"));
    assert_eq!(ada.get(&format!("{}/analysis", games[1]))["status"], "queued");

    assert_eq!(ada.send("DELETE", &games[0], "").status, 204);
    analysed(&ada, &games[1]);
}
