//! Making and ending push subscriptions.

use serde_json::{Value, json};
use stratego_tests::{Launch, PASSWORD, column};

use super::push_service::{Device, start};

#[test]
fn only_a_named_host_and_true_keys_are_taken() {
    let server = start(Launch::on_new_database());
    let ada = server.account("ada");
    let good = Device::of(&ada).subscription();
    let by_another_name = good["endpoint"].as_str().unwrap().replace("127.0.0.1", "localhost");
    let off_the_curve = format!("B{}", "A".repeat(86));
    for (field, value) in [
        ("endpoint", by_another_name.as_str()),
        ("endpoint", "send"),
        ("keys.p256dh", &off_the_curve),
        ("keys.p256dh", "?"),
        ("keys.auth", "c2hvcnQ"),
    ] {
        let mut wrong = good.clone();
        *wrong.pointer_mut(&format!("/{}", field.replace('.', "/"))).unwrap() = value.into();
        let refusal = ada.call("POST", "me/push", wrong);
        assert_eq!((refusal.status, &refusal.json()["field"]), (422, &json!(field)), "{value}");
    }
    assert_eq!(column(&json!(ada.all("me/push")), "host"), json!(["127.0.0.1"]));

    let by_default = Launch::on(server.database()).start();
    assert!(ada.at(&by_default).call("POST", "me/push", good).refused(422, "invalid_request").contains("127.0.0.1"));
    assert_eq!(by_default.anonymous().get("push/key"), ada.get("push/key"));
}

#[test]
fn an_account_has_ten_and_renewing_one_takes_no_further_place() {
    let server = start(Launch::with_limits());
    let ada = server.account("ada");
    let devices: Vec<Device> = (0..10).map(|_| Device::of(&ada)).collect();
    let mut another = devices[0].subscription();
    let first = ada.post("me/push", another.clone());
    assert_eq!(Some(&first), ada.all("me/push?limit=3").last());
    another["endpoint"] = format!("{}2", another["endpoint"].as_str().unwrap()).into();
    ada.call("POST", "me/push", another.clone()).refused(403, "quota_exceeded");
    let path = format!("me/push/{}", first["id"].as_str().unwrap());
    server.guest().send("DELETE", &path, "").refused(404, "not_found");
    ada.send("DELETE", &path, "").success();
    ada.post("me/push", another);
}

#[test]
fn a_subscription_ends_with_what_made_it() {
    let server = start(Launch::on_new_database());
    let (ada, anyone) = (server.account("ada"), server.anonymous());
    let session: Value = anyone.post("auth/login", json!({"username": "ada", "password": PASSWORD}));
    let (phone, app) = (anyone.signed_in(session.clone()), ada.scoped(&["play"]));
    let devices = [&phone, &app, &ada, &ada.lasting()].map(Device::of);
    let (all, own) = (ada.all("me/push"), app.all("me/push"));
    assert_eq!(own, all[2..3]);
    app.send("DELETE", &format!("me/push/{}", all[3]["id"].as_str().unwrap()), "").refused(404, "not_found");
    anyone.post("auth/logout", json!({"refresh_token": session["refresh_token"]}));
    assert_eq!(server.count("push_subscriptions"), 3);
    phone.call("POST", "me/push", devices[0].subscription()).refused(401, "unauthenticated");
    anyone.send("POST", "/oauth/revoke", format!("token={}", app.bearer()));
    assert_eq!(server.count("push_subscriptions"), 2);
    ada.put("me/password", json!({"current": PASSWORD, "new": "another password"}));
    assert_eq!(server.count("push_subscriptions"), 1);
    ada.post("me/delete", json!({"password": "another password"}));
    assert_eq!(server.count("push_subscriptions"), 0);
}
