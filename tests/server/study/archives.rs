//! Importing many games at once.

use std::{
    io::{Cursor, Read, Write},
    sync::Arc,
};

use serde_json::{Value, json};
use stratego_tests::{Database, Launch, Match, PASSWORD, Server, column, eventually};

use super::support::{gzipped, import, send, tarred};
use crate::records::support::zipped;

fn game(plies: u16) -> String {
    Match::shuttle_record(plies)
}

fn bzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    bzip2::read::BzEncoder::new(bytes, bzip2::Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

#[test]
fn every_kind_of_archive_gives_a_line_for_each_record() {
    let server = Server::start();
    let (first, second) = (game(1), game(2));
    let members = [("2005/a.json", &*first), ("notes.txt", "notes"), ("2005/b.json", &second), ("again.json", &first)];
    let (tar, mut xz) = (tarred(&members), Vec::new());
    liblzma::read::XzEncoder::new(&*tar, 1).read_to_end(&mut xz).unwrap();
    let ndjson = format!("\u{feff}{first}\r\nnotes\r\n\r\n{second}\r\n{first}");
    let (files, lines) = (json!(members.map(|(name, _)| name)), json!(["line 1", "line 2", "line 4", "line 5"]));
    let inner_lines = json!([1, 2, 4, 5].map(|line| format!("all.ndjson, line {line}")));
    for (archive, names) in [
        (zipped(&members), &files),
        (gzipped(&tar), &files),
        (xz, &files),
        // As macOS's tar pads them, and in two streams.
        ([gzipped(&tar[..700]), gzipped(&tar[700..]), vec![0; 9000]].concat(), &files),
        ([bzipped(&tar), vec![0; 9000]].concat(), &files),
        ([gzipped(&tarred(&members[..1])), gzipped(&tarred(&members[1..]))].concat(), &files),
        (zipped(&[("all.ndjson", &ndjson)]), &inner_lines),
        (tarred(&[("all.ndjson", &ndjson)]), &inner_lines),
        (tar, &files),
        (gzipped(ndjson.as_bytes()), &lines),
        (ndjson.encode_utf16().flat_map(u16::to_le_bytes).collect(), &lines),
        (ndjson.clone().into(), &lines),
    ] {
        let ada = server.guest();
        let answer = send(&ada, "?visibility=private", &archive);
        assert_eq!(&column(&answer, "file"), names);
        assert_eq!(column(&answer, "status"), json!(["imported", "refused", "imported", "duplicate"]));
        assert!(answer[1]["detail"].as_str().unwrap().contains("not a stratego-record") && answer[1]["game"].is_null());
        assert_eq!((&answer[3]["game"], &answer[3]["detail"]), (&answer[0]["game"], &Value::Null));
        let view = ada.get(&format!("games/{}", answer[2]["game"].as_str().unwrap()));
        let title = if names == &lines { Value::Null } else { names[2].clone() };
        assert_eq!([&view["ply"], &view["title"], &view["visibility"]], [&json!(2), &title, &json!("private")]);
        let again = column(&send(&ada, "", &archive), "status");
        assert_eq!(again, json!(["duplicate", "refused", "duplicate", "duplicate"]));
    }
}

#[test]
fn a_zips_members_may_share_a_name_and_each_is_read_or_its_obstacle_named() {
    let server = Server::start();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..5 {
        let method = if number == 1 { zip::CompressionMethod::Bzip2 } else { zip::CompressionMethod::Deflated };
        writer
            .start_file(format!("game{number}"), zip::write::SimpleFileOptions::default().compression_method(method))
            .unwrap();
        writer.write_all(game(number + 1).as_bytes()).unwrap();
    }
    let mut archive = writer.finish().unwrap().into_inner();
    let entries: Vec<usize> = (0..archive.len()).filter(|&at| archive[at..].starts_with(b"PK\x01\x02")).collect();
    let (flags, method, name) = (8, 10, 46);
    entries.iter().for_each(|entry| archive[entry + name + 4] = b'0');
    // A short text in Deflate is valid Deflate64 too.
    (archive[entries[2] + method], archive[entries[3] + method]) = (9, 14);
    archive[entries[4] + flags] |= 1;
    let answer = send(&server.guest(), "", archive);
    assert_eq!(column(&answer, "file"), json!(vec!["game0"; 5]));
    assert_eq!(
        column(&answer, "status"),
        json!(["imported", "imported", "imported", "refused", "refused"]),
        "{answer}"
    );
    assert!(
        answer[3]["detail"].as_str().unwrap().contains("LZMA")
            && answer[4]["detail"].as_str().unwrap().contains("password"),
        "{answer}"
    );
}

#[test]
fn what_macos_and_windows_add_is_passed_over_and_names_are_only_labels() {
    let server = Server::start();
    let (ada, games) = (server.guest(), [1, 2, 3, 4].map(game));
    let long = "x".repeat(300);
    let members = [
        ("games/", ""),
        ("games/Jose\u{301}.json", &*games[0]),
        ("__MACOSX/games/._a.json", "\0\u{5}"),
        ("games/.DS_Store", ""),
        ("games\\Thumbs.db", ""),
        ("games\\b.json", &games[1]),
        ("../../tmp/c\n\0.json", &games[2]),
        (&long, &games[3]),
    ];
    assert_eq!(column(&send(&ada, "", zipped(&members)), "status"), json!(vec!["imported"; 4]));
    let titles = column(&ada.get("me/games")["items"], "title");
    assert_eq!(titles, json!([long[..200], "../../tmp/c  .json", "games\\b.json", "games/José.json"]));
}

#[test]
fn a_record_that_came_alone_or_with_the_first_release_is_a_duplicate_too() {
    let database = Arc::new(Database::of_release("0.1.0"));
    let server = Launch::on(&database).start();
    let importer = "SELECT username FROM users JOIN participants ON user_id = id WHERE stage = 'imported'";
    let username: String = database.connect().query(importer, &[]).unwrap()[0].get(0);
    let ada = server.anonymous();
    let ada = ada.signed_in(ada.post("auth/login", json!({"username": username, "password": PASSWORD})));
    import(&ada, &game(3).parse().unwrap(), "private");
    let imports = ada.all("me/games?source=imported");
    let export = |game: &Value| ada.get(&format!("games/{}/export", game["id"].as_str().unwrap())).to_string() + "\n";
    let statuses = column(&send(&ada, "", imports.iter().map(export).collect::<String>()), "status");
    assert!(imports.len() >= 2 && statuses == json!(vec!["duplicate"; imports.len()]), "{statuses}");
}

#[test]
fn an_archive_that_goes_wrong_midway_keeps_what_was_imported() {
    let server = Server::start();
    let (first, filler) =
        (game(1), (0..40_000_u64).map(|n| (n * n * 2_654_435_761 % 1009).to_string()).collect::<String>());
    let whole = tarred(&[("a.json", &first), ("b.json", &filler)]);
    let claiming = |size: u64, kind| {
        let mut header = tar::Header::new_gnu();
        header.set_size(size);
        header.set_entry_type(kind);
        header.set_cksum();
        [&whole[..1024], header.as_bytes(), &vec![b'x'; 2 << 20]].concat()
    };
    let packed = gzipped(&whole);
    for (archive, words) in [
        (whole[..5000].to_vec(), "cut off"),
        (whole[..1024].to_vec(), "cut off"),
        (packed[..packed.len() - 100].to_vec(), "cut off"),
        (gzipped(&claiming(2 << 30, tar::EntryType::Regular)), "more than 1 GiB"),
        (gzipped(&claiming(900 << 20, tar::EntryType::GNULongName)), "names take too much room"),
    ] {
        let ada = server.guest();
        let answer = send(&ada, "", archive);
        assert_eq!(column(&answer, "status"), json!(["imported", "refused"]), "{answer}");
        assert!(answer[1]["file"].is_null() && answer[1]["detail"].as_str().unwrap().contains(words), "{answer}");
        assert_eq!(ada.all("me/games").len(), 1);
    }
}

#[test]
fn what_is_wrong_from_the_start_is_refused_like_any_request() {
    let server = Server::start();
    let (ada, zip) = (server.guest(), zipped(&[("a.json", game(1))]));
    for (archive, words) in [
        (b"notes".to_vec(), "not a zip, tar or NDJSON"),
        (Vec::new(), "empty"),
        (zipped(&[("folder/", "")]), "no files"),
        (zip[..100].to_vec(), "cut off"),
        (gzipped(&zip), "within an archive"),
        (b"7z\xbc\xaf\x27\x1c".to_vec(), "7z, which is not supported"),
    ] {
        let detail = ada.send("POST", "imports/archive", archive).refused(422, "invalid_record");
        assert!(detail.contains(words), "{detail}");
    }
    let head = format!("POST /api/v1/imports/archive HTTP/1.1\nHost: x\nAuthorization: Bearer {}\n", ada.token());
    assert_eq!(server.raw(&format!("{head}Content-Length: {}\n\n", (64 << 20) + 1)).status(), Some(413));

    let nested = send(&ada, "", zipped(&[("inner.zip", zip), ("b.json", game(2).into())]));
    assert_eq!(column(&nested, "status"), json!(["refused", "imported"]));
    assert!(nested[0]["detail"].as_str().unwrap().contains("within an archive"));
}

#[test]
fn an_archive_has_fifty_thousand_records_at_most() {
    let server = Server::start();
    let answer = send(&server.guest(), "", gzipped((game(1) + &"\n?".repeat(50_000)).as_bytes()));
    assert_eq!((answer.as_array().unwrap().len(), &answer[0]["status"]), (50_001, &json!("imported")));
    assert_eq!(answer[50_000]["detail"], "The archive has more than 50000 records: split it.");
}

#[test]
fn a_line_has_only_the_end_of_a_long_name_and_the_start_of_a_long_reason() {
    let server = Server::start();
    let (name, record) = ("é".repeat(30_000) + ".json", game(1).replacen("a1", &"x".repeat(1_000_000), 1));
    for archive in [tarred(&[(&name, &record)]), zipped(&[(&name, &record)])] {
        let line = &send(&server.guest(), "", archive)[0];
        assert_eq!(line["file"], format!("…{}.json", "é".repeat(509)));
        assert!(
            line["status"] == "refused" && line["detail"].as_str().unwrap().len() < 1300,
            "{:.2000}",
            line.to_string()
        );
    }
}

#[test]
fn the_quota_refuses_what_does_not_fit_until_a_deletion_makes_room() {
    let server =
        Launch::with_limits().set("STRATEGO_IMPORT_QUOTA", "260").set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1").start();
    let (ada, archive) = (server.guest(), [200, 100, 1].map(game).join("\n"));
    let answer = send(&ada, "", &archive);
    assert_eq!(column(&answer, "status"), json!(["imported", "refused", "imported"]));
    assert!(answer[1]["detail"].as_str().unwrap().contains("limit of 260"), "{answer}");
    ada.send("DELETE", &format!("games/{}", answer[0]["game"].as_str().unwrap()), "").success();
    let answer = send(&ada, "", [100, 1].map(game).join("\n"));
    assert_eq!(column(&answer, "status"), json!(["imported", "duplicate"]));
}

#[test]
fn an_account_sends_one_archive_at_a_time() {
    let server = Launch::with_limits().set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1").start();
    let ada = server.guest();
    let head = format!("POST /api/v1/imports/archive HTTP/1.1\nHost: x\nAuthorization: Bearer {}\n", ada.token());
    let mut stalled = server.raw(&format!("{head}Content-Length: 60000000\n\n"));
    // More than the kernel buffers, so the server is reading the archive by the time that this is sent.
    stalled.send(&" ".repeat(48 << 20));
    ada.send("POST", "imports/archive", game(1)).refused(429, "rate_limited");
    send(&server.guest(), "", game(1));
    drop(stalled);
    eventually("the place is free", || (ada.send("POST", "imports/archive", game(1)).status == 200).then_some(()));
}

#[test]
fn the_importers_stream_passes_over_an_archive() {
    let server = Server::start();
    let ada = server.guest();
    let mut stream = ada.stream("me/stream");
    // More than the stream lists at once.
    send(&ada, "", (1..=210).map(|plies| game(plies) + "\n").collect::<String>());
    eventually("they are settled", || (server.count("games WHERE position IS NOT NULL") == 210).then_some(()));
    let path = import(&ada, &game(0).parse().unwrap(), "private");
    assert_eq!(stream.next().unwrap().data["id"], path[6..]);
}
