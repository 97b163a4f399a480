//! `stratego replay`.

use stratego_tests::{Server, path_of, scratch_folder};

use super::support::{illegal_sample, import, run, sample, write};

fn replay(file: &str, arguments: &str) -> (i32, String, String) {
    let folder = scratch_folder();
    write(&folder, "game", file);
    run(&folder, format!("replay game {arguments}").trim_end())
}

#[test]
fn by_default_the_end_is_drawn_with_every_rank() {
    let (status, output, errors) = replay(&sample("ucc"), "");
    assert_eq!((status, &*errors), (0, ""));
    assert!(output.starts_with("ada (red) against bob (blue), classic\nAfter ply 5 of 5\n"), "{output}");
    assert!(output.ends_with("Result: red wins (flag_captured)\n") && !output.contains("[?]"), "{output}");
}

#[test]
fn each_ply_and_perspective_is_drawn_as_the_server_draws_it() {
    let server = Server::start();
    let (file, client) = (sample("json"), server.guest());
    let path = path_of(&import(&client, &file).success());
    for ply in 0..=3 {
        for perspective in ["all", "red", "blue", "spectator"] {
            let route = format!("{path}/replay/{ply}?perspective={perspective}");
            let drawn = client.with("Accept", "text/plain").send("GET", &route, "").text;
            let (_, output, _) = replay(&file, &format!("--ply {ply} --perspective {perspective}"));
            assert_eq!(output, format!("ada (red) against bob (blue), barrage\n{drawn}"));
        }
    }
}

#[test]
fn a_mistake_is_named_and_nothing_is_drawn() {
    for (file, arguments, expected_status, message) in [
        (sample("xml"), "--ply 4", 1, "choose --ply from 0 to 3"),
        (sample("xml"), "--perspective green", 2, "is not a perspective"),
        (illegal_sample(), "", 1, "game: Line 6, ply 2: "),
    ] {
        let (status, output, errors) = replay(&file, arguments);
        assert_eq!((status, &*output), (expected_status, ""));
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn a_players_name_cannot_control_the_terminal() {
    let (_, output, _) = replay(&sample("json").replace("ada", r"\u001b[2J\u202e"), "");
    assert!(output.starts_with("\u{fffd}[2J\\u{202e} (red)"), "{output}");
}

#[test]
fn a_name_with_combining_marks_or_quotes_is_printed_as_it_is() {
    for name in ["Zoe\u{308}", "अर्जुन", "ผู้เล่น", r#"O'Neil "Jr""#] {
        let (_, output, _) = replay(&sample("ucc").replace("ada", name), "");
        assert!(output.starts_with(&format!("{name} (red)")), "{output}");
    }
}
