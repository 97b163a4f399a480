//! TLS to the database. Where libpq of every version can say, `psql` must come to the same outcome.

mod hosted;

use std::{fs, process::Command};

use stratego_tests::{assert_says, eventually, outcome};

use super::support::refusal;
use hosted::Hosted;

/// Whether the link is encrypted, or words of the refusal.
type Outcome = Result<bool, &'static str>;

const TLS: Outcome = Ok(true);
const PLAIN: Outcome = Ok(false);
const UNTRUSTED: Outcome = Err("not from an authority in sslrootcert");
const OTHER_HOST: Outcome = Err("is for another host");
const VERIFIED: &str = "db.test/either?sslmode=verify-full&sslrootcert=~/authority.crt";

#[track_caller]
fn assert_outcome(found: Result<bool, String>, expected: Outcome, case: &str) {
    match (&found, expected) {
        (Ok(found), Ok(expected)) if *found == expected => {}
        (Err(log), Err(words)) if log.contains(words) && log.lines().count() == 2 => {}
        _ => panic!("{case}: {found:?}, but expected {expected:?}"),
    }
}

#[track_caller]
fn assert_like_libpq(hosted: &Hosted, cases: &[(&str, Outcome)]) {
    for &(target, expected) in cases {
        assert_eq!(hosted.try_psql(target), expected.ok(), "psql on {target}");
        assert_outcome(hosted.try_server(hosted.launch(target)), expected, target);
    }
}

#[test]
fn each_mode_encrypts_when_libpq_would() {
    let hosted = Hosted::start();
    assert_like_libpq(&hosted, &[("db.test/either", PLAIN), ("db.test/either?sslmode=require", Err("TLS"))]);
    hosted.present("named", "TLSv1.3");
    let cases = [
        ("db.test/either", TLS),
        ("db.test/either?sslmode=disable", PLAIN),
        ("db.test/only_tls?sslmode=disable", Err("pg_hba.conf")),
        ("db.test/either?sslmode=allow", PLAIN),
        ("db.test/only_tls?sslmode=allow", TLS),
        ("db.test/either?sslmode=prefer", TLS),
        ("db.test/only_plain?sslmode=prefer", PLAIN),
        ("wrong.test/either?sslmode=require&channel_binding=require", TLS),
        ("db.test/only_plain?sslmode=require", Err("pg_hba.conf")),
        ("db.test/either?sslmode=verify", Err("choose disable, allow")),
    ];
    assert_like_libpq(&hosted, &cases);
}

#[test]
fn each_mode_verifies_what_libpq_would() {
    let hosted = Hosted::start();
    hosted.present("named", "TLSv1.3");
    let cases = [
        ("db.test/either?sslmode=prefer&sslrootcert=~/stranger.crt", PLAIN),
        ("db.test/either?sslmode=require&sslrootcert=~/stranger.crt", UNTRUSTED),
        ("db.test/either?sslmode=require&sslrootcert=~/missing.crt", TLS),
        ("db.test/either?sslmode=verify-ca", Err(".postgresql/root.crt does not exist")),
        ("db.test/either?sslmode=verify-ca&sslrootcert=~/access", Err("Cannot read certificates")),
        ("db.test/either?sslmode=verify-ca&sslrootcert=~/stranger.crt", UNTRUSTED),
        ("wrong.test/either?sslmode=verify-ca&sslrootcert=~/authority.crt", TLS),
        (VERIFIED, TLS),
        ("db.test/either?sslmode=verify-full&sslrootcert=~/stranger.crt", UNTRUSTED),
        // Its common name, which the alternative names outrank.
        ("other.test/either?sslmode=verify-full&sslrootcert=~/authority.crt", OTHER_HOST),
        ("db.test/by_certificate?sslmode=require", Err("valid client certificate")),
        ("db.test/by_certificate?sslmode=require&sslcert=~/ada.crt&sslkey=~/ada.key", TLS),
        ("db.test/by_certificate?sslmode=require&sslcert=~/ada.crt&sslkey=~/named.key", Err("does not fit")),
    ];
    assert_like_libpq(&hosted, &cases);
    fs::create_dir(hosted.file(".postgresql")).unwrap();
    fs::copy(hosted.file("authority.crt"), hosted.file(".postgresql/root.crt")).unwrap();
    // Older versions of libpq look for the home folder in the list of users, and not in `HOME`.
    let by_default = "db.test/either?sslmode=verify-full";
    assert_outcome(hosted.try_server(hosted.launch(by_default)), TLS, by_default);
}

#[test]
fn certificates_are_judged_as_libpq_judges_them() {
    let hosted = Hosted::start();
    let by_stranger = VERIFIED.replace("authority", "stranger");
    for version in ["TLSv1.3", "TLSv1.2"] {
        hosted.present("common_name_only", version);
        assert_like_libpq(
            &hosted,
            &[(VERIFIED, TLS), (&by_stranger, UNTRUSTED), (&format!("x{VERIFIED}"), OTHER_HOST)],
        );
    }
    assert_like_libpq(&hosted, &[(&format!("{VERIFIED}&ssl_min_protocol_version=TLSv1.3"), Err("Cannot reach"))]);
    hosted.present("self_signed", "TLSv1.3");
    let by_itself = VERIFIED.replace("authority", "self_signed");
    assert_like_libpq(&hosted, &[(&by_itself, TLS), (VERIFIED, UNTRUSTED), ("db.test/either?sslmode=require", TLS)]);
    hosted.present("chained", "TLSv1.3");
    assert_like_libpq(&hosted, &[(&format!("one.{VERIFIED}"), TLS), (&format!("a.b.{VERIFIED}"), OTHER_HOST)]);

    hosted.present("expired", "TLSv1.3");
    let mut openssl = Command::new("openssl");
    openssl.args(["x509", "-noout", "-checkend", "0", "-in"]).arg(hosted.file("expired.crt"));
    eventually("the certificate has expired", || (outcome(&mut openssl).0 == 1).then_some(()));
    assert_like_libpq(&hosted, &[(VERIFIED, Err("has expired")), ("db.test/either?sslmode=require", TLS)]);
}

#[test]
fn addresses_variables_and_the_systems_authorities_count_too() {
    let hosted = Hosted::start();
    hosted.present("named", "TLSv1.3");
    let trusting = |authority, target| {
        let launch = hosted.launch(target).set("SSL_CERT_DIR", hosted.file("data/none"));
        launch.set("SSL_CERT_FILE", hosted.file(authority))
    };
    let demanding = |target| hosted.launch(target).set("PGSSLMODE", "verify-full");
    let cases = [
        (hosted.launch(&VERIFIED.replace("db.test", "127.0.0.1")), TLS),
        (demanding("wrong.test/either").set("PGSSLROOTCERT", hosted.file("authority.crt")), OTHER_HOST),
        (demanding("db.test/either?sslmode=disable"), PLAIN),
        (trusting("authority.crt", "db.test/either?sslrootcert=system"), TLS),
        (trusting("authority.crt", "wrong.test/either?sslrootcert=system"), OTHER_HOST),
        (trusting("stranger.crt", "db.test/either?sslrootcert=system"), UNTRUSTED),
        (hosted.launch("db.test/either?sslrootcert=system&sslmode=require"), Err("needs sslmode=verify-full")),
    ];
    for (index, (launch, expected)) in cases.into_iter().enumerate() {
        assert_outcome(hosted.try_server(launch), expected, &format!("case {index}"));
    }
    // To pass over a list of revocations would be to trust too much.
    assert_says(&refusal(hosted.launch(&format!("{VERIFIED}&sslcrl=~/root.crl"))), &["DATABASE_URL", "sslcrl"]);
}
