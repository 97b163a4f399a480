//! The manual's procedures, carried out with its own commands.

use std::fs;

use nix::sys::signal::Signal;
use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Launch, Match, PASSWORD, assert_says, outcome, program, scratch_folder};

use super::support::{rated_game, run_example};

/// Backs up a running server, loses a later move with it, and plays on from the backup.
fn assert_restores(old: Launch, back_up: &str, new: Launch, restore: &str) {
    let (folder, server) = (scratch_folder(), old.clone().start());
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let (over, going) = (rated_game(&ada, &bob, "classic"), Match::endless_between(&ada, &bob, json!({})));
    going.shuttle(0);
    let paths = [&going.path, &over.at("replay"), "me/games", "users/ada", "leaderboard"];
    let before = paths.map(|path| ada.get(path));
    run_example(back_up, folder.path(), &old);
    going.shuttle(1);
    drop(server);

    assert_says(&run_example(restore, folder.path(), &new), &["Games: 2,", "ratings: 2, faults: 0"]);
    let server = new.start();
    let (ada, bob) = (ada.at(&server), bob.at(&server));
    assert_eq!(paths.map(|path| ada.get(path)), before);
    assert_eq!(bob.post(&going.at("moves"), Match::shuttle_move(1))["ply"], 2);
    ada.post("auth/login", json!({"username": "ada", "password": PASSWORD}));
    // The sequences have come along if a new game is listed first.
    assert_eq!(rated_game(&ada, &bob, "duel").view(Side::Red)["id"], ada.get("games")["items"][0]["id"]);
}

const DUMP: &str = r#"pg_dump --dbname="$DATABASE_URL""#;
const RESTORE: &str = r#"pg_restore --dbname="$DATABASE_URL""#;
const DUMP_PRIVATE: &str = "stratego postgres pg_dump";
const RESTORE_PRIVATE: &str = "stratego postgres pg_restore";

#[test]
fn the_private_database_is_backed_up_and_restored() {
    let (old, new) = (scratch_folder(), scratch_folder());
    assert_restores(
        Launch::private(old.path()),
        DUMP_PRIVATE,
        Launch::private(new.path().join("new")),
        RESTORE_PRIVATE,
    );
}

#[test]
fn an_existing_database_is_backed_up_and_restored() {
    assert_restores(Launch::on_new_database(), DUMP, Launch::on_new_database(), RESTORE);
}

#[test]
fn a_backup_moves_the_private_database_to_an_existing_one() {
    let old = scratch_folder();
    assert_restores(Launch::private(old.path()), DUMP_PRIVATE, Launch::on_new_database(), RESTORE);
}

#[test]
fn a_backup_needs_no_server_but_is_never_of_a_database_made_for_it() {
    let folder = scratch_folder();
    let run =
        |arguments: &[&str]| outcome(program().arg("postgres").args(arguments).env("STRATEGO_DATA_DIR", folder.path()));
    let (status, text) = run(&["pg_dump"]);
    assert!(status == 1 && text.starts_with("There is no private database"), "{text}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    Launch::private(folder.path()).start().account("ada_lovelace");
    assert_says(&run(&["pg_dump"]).1, &["ada_lovelace"]);
    let mut elsewhere = program();
    elsewhere.args(["postgres", "psql", "--version"]).env("STRATEGO_DATA_DIR", folder.path());
    assert_says(&outcome(elsewhere.env("DATABASE_URL", "postgres:///other")).1, &["not the one that DATABASE_URL"]);
    assert_eq!(run(&["psql", "--command", "SELECT nonsense"]).0, 1);
    assert_says(&run(&["pg_dumb"]).1, &["Cannot run", "pg_dumb"]);
}

#[test]
fn a_new_secret_voids_signed_tokens_and_sessions_go_on() {
    let (folder, launch) = (scratch_folder(), Launch::on_new_database());
    let mut server = launch.clone().start();
    let ada = server.guest();
    let bot = ada.lasting();
    run_example("jwt_secret", folder.path(), &launch);
    server.stop(Signal::SIGTERM);
    server.resume();
    for client in [&ada, &bot] {
        client.at(&server).send("GET", "me", "").refused(401, "unauthenticated");
    }
    let session = server.anonymous().post("auth/refresh", json!({"refresh_token": ada.session["refresh_token"]}));
    assert_eq!(&server.anonymous().signed_in(session).me(), ada.user());
}
