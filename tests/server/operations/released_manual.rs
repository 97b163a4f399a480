//! A program that follows the latest release's manual still works.

use stratego_tests::{Launch, Page};

/// What is printed otherwise now: a problem has more fields, an analysis has another judge, and a bye counts in
/// tie-breaks by FIDE's rules.
const CHANGES: [(&str, &str); 3] = [
    (r#"one square at a time."}"#, r#"one square at a time.",…}"#),
    ("\"loss\":0.1…,\"verdict\":\"mistake\"}\n\"mistake\"", "\"loss\":0.…,\"verdict\":\"…\",…}\n\"…\""),
    (
        "1,cleo,3,3,6,6,0,bye,draw 2 red,false\n2,ada,1,3,5,5,1,win 3 red,draw 1 blue,false\n3,bob,2,2,5,5,0,loss 2 blue",
        "1,ada,1,3,5,5,1,win 3 red,draw 2 blue,false\n2,cleo,3,3,5,5,0,bye,draw 1 red,false\n3,bob,2,2,5,5,0,loss 1 blue",
    ),
];

#[test]
#[ignore = "needs the git history; .ci/run runs this"]
fn the_examples_of_the_released_manual_print_what_it_says() {
    let pages = ["api", "bots", "connect", "live", "public", "records", "study", "tournaments", "variants"];
    for path in pages.map(|page| format!("docs/{page}.md")).into_iter().chain(["README.md".to_owned()]) {
        Page::released(&path, &CHANGES).run(&Launch::with_limits().start());
    }
}
