//! The board as text.

use serde_json::json;
use stratego_engine::{Command, Perspective, Ruleset, Settings, Side, TimeControl, User, UserKind, printable};

use crate::support::{Session, changed, setups, skirmish};

#[test]
fn red_sees_the_military_board_from_the_south() {
    let mut settings = Settings::new(Ruleset::Barrage);
    settings.clock = TimeControl::with_increment(3600, 5).ok();
    let mut session = Session::playing(settings, &skirmish());
    session.play("a4-a7 j7-j4 i4-j4 b7-b6 f4-f6 e7-e6 f6-e6 j8-i8");
    session.run(Command::OfferDraw(Side::Blue)).unwrap();
    session.wait_ms(30_000);
    let expected = "\
Game 00000000-0000-0000-0000-00000000006a (barrage)
 red: ada (you), 0:59:50
blue: bob, 1:00:20, offers a draw

10  .    .    .    .    .    .    .    .    .    .
 9  .    .    .    .    .    .    .    .    .    .
 8  .    .    .    .   [?]   .    .    .   [!]   .
 7 [3]   .    .    .    .   [?]   .    .   [?]   .
 6  .   [!]  ~~~  ~~~  [M]   .   ~~~  ~~~   .    .
 5  .    .   ~~~  ~~~   .    .   ~~~  ~~~   .    .
 4  .   (M)   .    .   (9)   .    .    .    .   (3)
 3  .    .    .    .    .    .    .    .    .    .
 2 (B)   .    .    .    .    .    .    .    .    .
 1 (F)   .    .    .    .    .    .    .    .    .
    a    b    c    d    e    f    g    h    i    j

(red), [blue], ? hidden, ! hidden and has moved
M marshal, 9 general, 3 miner, 2 scout, S spy, B bomb
F flag
Lost by red: 2 S 2
Lost by blue: 2
Ply 7: red f6-e6, scout loses to marshal
Ply 8: blue j8-i8
To move: red, after ply 8
   b4 to b3 a4 c4 b5
   e4 to e3 d4 f4 e5
   j4 to j3 i4 j5
";
    assert_eq!(session.view(Some(Side::Red)).to_string(), expected);
}

#[test]
fn blue_sees_the_animals_from_the_north_with_their_own_numbers() {
    let mut settings = Settings::new(Ruleset::Animals);
    settings.rules = changed(Ruleset::Animals, json!({"army": {"elephant": 1, "mouse": 1, "trap": 1, "apple": 1}}));
    let mut session = Session::playing(settings, &setups("10 bF bB \n 7 . . bS bM \n 4 rS . rM \n 1 rF rB"));
    session.play("c4-c5 c7-c6 a4-a5 c6-c5");
    let expected = "\
Game 00000000-0000-0000-0000-00000000006a (animals)
 red: ada
blue: bob (you)

 1  .    .    .    .    .    .    .    .   (?)  (?)
 2  .    .    .    .    .    .    .    .    .    .
 3  .    .    .    .    .    .    .    .    .    .
 4  .    .    .    .    .    .    .    .    .    .
 5  .    .    .    .    .    .    .   [10]  .   (!)
 6  .    .    .    .    .    .    .    .    .    .
 7  .    .    .    .    .    .   [1]   .    .    .
 8  .    .    .    .    .    .    .    .    .    .
 9  .    .    .    .    .    .    .    .    .    .
10  .    .    .    .    .    .    .    .   [T]  [A]
    j    i    h    g    f    e    d    c    b    a

(red), [blue], ? hidden, ! hidden and has moved
1 elephant, 10 mouse, T trap, A apple
Lost by red: 1
Ply 3: red a4-a5
Ply 4: blue c6-c5, mouse takes elephant
To move: red, after ply 4
";
    assert_eq!(session.view(Some(Side::Blue)).to_string(), expected);
}

#[test]
fn before_play_the_text_says_who_is_awaited() {
    let mut session = Session::waiting(Settings::new(Ruleset::Barrage));
    let text = session.view(None).to_string();
    assert!(
        text.contains(" red: ada, setting up\nblue: empty seat\n") && text.ends_with("Status: waiting\n"),
        "{text}"
    );
    session.ready(Side::Red, &skirmish().red).unwrap();
    assert!(session.view(None).to_string().contains(" red: ada, ready\n"));
}

#[test]
fn a_frame_is_drawn_with_its_ply_and_the_result() {
    let mut session = Session::barrage();
    session.play("f4-f7");
    let frame = session.game.clone().replay(session.log.to_vec()).unwrap().frame(1, Perspective::All).unwrap();
    let text = frame.diagram(&Ruleset::Barrage.rules(), Perspective::Red).to_string();
    assert!(text.starts_with("After ply 1 of 1\n"), "{text}");
    assert!(text.contains("\n 7 [3]  [S]   .    .   [M]  (2)   .    .   [B]  [2]\n"), "{text}");
    assert!(text.ends_with("Ply 1: red f4-f7, scout takes flag\nResult: red wins (flag_captured)\n"), "{text}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let session = Session::barrage();
    let imported = |_| User::new(None, "\u{1b}[2J\n\u{202e}".to_owned(), UserKind::Imported);
    let text = session.game.view(None, None, session.now, imported).to_string();
    assert!(text.contains(r" red: \u{1b}[2J\n\u{202e}"), "{text}");
    assert_eq!(printable("Zoë O'Neil 将"), "Zoë O'Neil 将");
}
