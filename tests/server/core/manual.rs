//! The README and the manual say what the program does.

use std::{fs, path::Path};

use serde_json::json;
use stratego_tests::{Launch, Page, Server, program};

#[test]
fn the_readme_plays_the_first_moves_of_a_game() {
    let server = Launch::with_limits().start();
    Page::read("README.md").run(&server);
    let game = &server.anonymous().get("games")["items"][0];
    assert_eq!(json!([game["status"], game["ply"]]), json!(["playing", 3]));
}

#[test]
fn the_api_guide_plays_a_game_to_its_end() {
    let server = Launch::with_limits().start();
    Page::read("docs/api.md").run(&server);
    let game = &server.anonymous().get("games?player=ada&status=finished")["items"][0];
    assert_eq!(game["result"], json!({"winner": "red", "reason": "flag_captured"}));
}

#[test]
fn the_api_guide_names_every_error_code() {
    let (guide, document) = (Page::read("docs/api.md"), Server::start().anonymous().get("/openapi.json"));
    for code in document["components"]["examples"].as_object().unwrap().keys() {
        assert!(guide.text().contains(&format!("`{code}`")), "{code}");
    }
}

#[test]
fn the_configuration_page_has_the_flags_variables_and_defaults_of_the_help() {
    let help = String::from_utf8(program().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    let options: Vec<&str> = help.split(" --").skip(1).filter(|option| !option.starts_with("help")).collect();
    let page = Page::read("docs/configuration.md");
    let rows: Vec<&str> = page.text().lines().filter(|line| line.contains("| `--")).collect();
    assert_eq!(rows.len(), options.len());
    for (row, option) in rows.into_iter().zip(options) {
        let noted = |label| option.split_once(label).unwrap().1.split(']').next().unwrap();
        let (flag, variable) = (option.split(' ').next().unwrap(), noted("[env: ").split('=').next().unwrap());
        assert!(row.starts_with(&format!("| `{variable}` | `--{flag}` |")), "{row}\n{option}");
        // A default with spaces is a description, which the page may word otherwise.
        let default = if option.contains("[default: ") { noted("[default: ") } else { "none given" };
        assert!(default.contains(' ') || row.contains(&format!("| `{default}` |")), "{row}\n{option}");
    }
}

#[test]
fn the_readme_lists_every_page_and_every_link_leads_to_a_file() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let names = fs::read_dir(top.join("docs")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages: Vec<String> = names.filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}")).collect();
    let readme = Page::read("README.md");
    for page in &pages {
        assert!(readme.text().contains(&format!("]({page})")), "the README does not list {page}");
    }
    for page in pages.iter().map(String::as_str).chain(["README.md"]) {
        let source = Page::read(page);
        let prose: String = source.text().split('`').step_by(2).collect();
        for target in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                target.contains("://") || top.join(page).with_file_name("").join(target).exists(),
                "{page}: {target}"
            );
        }
    }
}
