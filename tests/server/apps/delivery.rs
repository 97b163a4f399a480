//! Sending to push services that fail in each way.

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, DAY, HOUR, Launch, Match, SECOND, Server, at_once, eventually, path_of};

use super::push_service::{
    Answer::{Hang, With},
    Device, start,
};

fn invite(server: &Server, user: &Client) -> Value {
    server.guest().post("games", json!({"opponent": {"user": user.user()["username"]}}))
}

fn wait_until_sent(server: &Server) {
    eventually("the queue is empty", || (server.count("push_messages") == 0).then_some(()));
}

#[test]
fn two_servers_send_each_message_once() {
    let server = start(Launch::on_new_database());
    let other = server.sibling();
    let users: Vec<Client> = (0..8).map(|number| server.account(&format!("user{number}"))).collect();
    let devices: Vec<Device> =
        users.iter().enumerate().map(|(at, user)| Device::of(&user.at([&server, &other][at % 2]))).collect();
    let invited = at_once(8, |user| [&server, &other, &server].map(|server| invite(server, &users[user])["id"].take()));
    for (device, games) in devices.iter().zip(invited) {
        assert_eq!([(); 3].map(|()| device.next()["game"].take()), games);
    }
    wait_until_sent(&server);
    assert!(devices.iter().all(Device::has_nothing));
}

#[test]
fn a_subscription_that_is_gone_is_dropped_and_other_refusals_drop_only_the_message() {
    let server = start(Launch::on_new_database());
    let ada = server.account("ada");
    let answers = [With(404, "A: b"), With(410, "A: b"), With(400, "A: b"), With(307, "Location: /send/secret-path")];
    let devices = answers
        .map(|answer| (Device::of(&ada), answer))
        .map(|(device, answer)| (device.will_answer(&[answer]), device).1);
    invite(&server, &ada);
    devices.iter().for_each(|device| device.expect(&["invitation"]));
    wait_until_sent(&server);
    assert!(devices.iter().all(Device::has_nothing));
    assert_eq!(ada.all("me/push").len(), 2);
    assert!(server.log().contains("status=400") && !server.log().contains("secret-path"), "{}", server.log());
}

#[test]
fn a_busy_service_is_left_alone_for_as_long_as_it_asks_also_across_a_restart() {
    let mut server = start(Launch::on_new_database());
    let ada = server.account("ada");
    let device = Device::of(&ada);
    device.will_answer(&[With(500, "A: b"), With(429, "Retry-After: 1800")]);
    let first = invite(&server, &ada);
    let (refused, again) = (device.timed(), device.timed());
    assert!(again.0 - refused.0 > SECOND && again.1 == refused.1);
    let postponed = "push_messages WHERE due_at > stratego_now() + interval '29 min'";
    eventually("it is postponed", || (server.count(postponed) == 1).then_some(()));

    let (withdrawn, last) = (invite(&server, &ada), invite(&server, &ada));
    ada.post(&format!("{}/abort", path_of(&withdrawn)), json!({}));
    server.stop(Signal::SIGKILL);
    server.resume();
    server.wait_until_ready();
    assert!(device.has_nothing());
    server.skip(HOUR / 2);
    assert_eq!(
        [device.next(), device.next()].map(|mut it| it["game"].take()),
        [first["id"].clone(), last["id"].clone()]
    );
}

#[test]
fn a_service_that_hangs_holds_up_no_move_and_no_other_device() {
    let server = start(Launch::on_new_database());
    let ada = server.account("ada");
    let (stuck, working) = (Device::of(&ada), Device::of(&ada));
    stuck.will_answer(&[Hang]);
    let game = Match::endless_between(&ada, &server.guest(), json!({}));
    stuck.expect(&["game_started"]);
    (0..4).for_each(|ply| drop(game.shuttle(ply)));
    game.act(Side::Red, "resign");
    working.expect(&["game_started", "game_over"]);
    stuck.expect(&["game_started", "game_over"]);
}

#[test]
fn what_waits_for_a_device_is_bounded_in_number_and_in_time() {
    let server = start(Launch::on_new_database());
    let ada = server.account("ada");
    let device = Device::of(&ada.lasting());
    device.will_answer(&[With(503, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT")]);
    invite(&server, &ada);
    device.expect(&["invitation"]);
    (0..105).for_each(|_| drop(invite(&server, &ada)));
    assert_eq!(server.count("push_messages"), 100);
    server.skip(DAY + HOUR);
    wait_until_sent(&server);
    assert!(device.has_nothing());
}
