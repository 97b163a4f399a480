//! Which of the hosts in `DATABASE_URL` is used.

use std::{net::TcpListener, process::Command};

use stratego_tests::{assert_says, at_once, eventually, outcome, postgres_programs, printed, program};

use super::node::Node;
use crate::operations::support::refusal;

/// What takes connections and never says a word, and its address.
fn silent_host() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

#[test]
fn the_forms_that_lead_psql_to_the_primary_lead_a_server_there() {
    let (primary, standby) = Node::pair();
    let (port, other, both) = (primary.port, standby.port, format!("{},{}", standby.address(), primary.address()));
    let (folder, port_text) = (primary.socket_folder(), port.to_string());
    let variables = [("PGHOST", &*folder), ("PGPORT", &port_text), ("PGUSER", "stratego"), ("PGDATABASE", "postgres")];
    for url in [
        format!("postgres://stratego@{both}/postgres?target_session_attrs=primary"),
        format!("postgres://stratego@{both}/postgres?target_session_attrs=read-write"),
        format!("postgres://stratego@127.0.0.1:{other}/postgres?port={port}"),
        format!(
            "postgres:///postgres?user=stratego&host=127.0.0.1,127.0.0.1&port={other},{port}&target_session_attrs=primary"
        ),
        format!(
            "host=127.0.0.1,{folder} port={other},{port} user=stratego dbname=postgres target_session_attrs=primary"
        ),
        "postgres://".to_owned(),
    ] {
        let mut psql = Command::new(postgres_programs().join("psql"));
        // The libpq of PostgreSQL 13 has only this way to ask for a primary.
        let for_psql = url.replace("=primary", "=read-write");
        assert_eq!(
            printed(psql.envs(variables).args([&for_psql, "-XAtc", "SELECT pg_is_in_recovery()"])),
            "f\n",
            "{url}"
        );
        variables.iter().fold(primary.launch(&url), |launch, (name, value)| launch.set(name, value)).start().guest();
    }
}

#[test]
fn a_server_never_takes_a_standby_but_a_check_may() {
    let (primary, standby) = Node::pair();
    let url = |hosts: [&Node; 2], wanted: &str| {
        let [first, second] = hosts.map(Node::address);
        format!("postgres://stratego@{first},{second}/postgres?target_session_attrs={wanted}")
    };
    for wanted in ["", "any", "prefer-standby"] {
        primary.launch(&url([&standby, &primary], wanted)).start().guest();
    }
    assert_says(&refusal(primary.launch(&standby.url())), &[&standby.address(), "it is a standby"]);
    for (wanted, words) in [("standby", "must write"), ("read-only", "must write"), ("leader", "prefer-standby")] {
        assert_says(&refusal(primary.launch(&url([&primary, &standby], wanted))), &["target_session_attrs", words]);
    }

    let check = |hosts, wanted| outcome(program().arg("check").env("DATABASE_URL", url(hosts, wanted)));
    eventually("the standby has the tables", || standby.sql().batch_execute("TABLE games").ok());
    for wanted in ["any", "standby", "read-only", "prefer-standby"] {
        assert_says(&check([&standby, &standby], wanted).1, &["faults: 0"]);
    }
    assert_says(&check([&primary, &primary], "prefer-standby").1, &["faults: 0"]);
    assert_says(&check([&primary, &primary], "standby").1, &["it is a primary"]);
    assert_says(&check([&standby, &standby], "primary").1, &["it is a standby"]);
}

#[test]
fn a_server_leaves_a_primary_that_has_been_made_read_only() {
    let (old, new) = Node::pair();
    let server = old.launch(&format!("postgres://stratego@{},{}/postgres", old.address(), new.address())).start();
    let guest = server.guest();
    for statement in ["ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()"] {
        old.sql().batch_execute(statement).unwrap();
    }
    new.promote();
    eventually("the server writes again", || (guest.send("POST", "games", "{}").status == 201).then_some(()));
    assert_eq!(new.sql().query("SELECT FROM games", &[]).unwrap().len(), 1);
}

#[test]
fn each_silent_host_has_its_own_time_out_and_is_not_asked_again() {
    let ((primary, _standby), silent) = (Node::pair(), [silent_host(), silent_host()]);
    let hosts = format!("postgres://stratego@{},{}", silent[0].1, silent[1].1);
    let server = primary.launch(&format!("{hosts},{}/postgres?connect_timeout=3", primary.address())).start();
    at_once(8, |_| server.guest());
    assert_eq!(silent.each_ref().map(|(listener, _)| listener.incoming().map_while(Result::ok).count()), [1, 1]);

    let sentence = refusal(primary.launch(&format!("{hosts}/postgres?connect_timeout=1")));
    for (_, address) in &silent {
        assert_says(&sentence, &[&format!("{address}: it did not answer within 1 s")]);
    }
}
