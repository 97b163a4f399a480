//! What an observation remembers besides ranks.

use stratego_engine::{Behaviour, Command, IllegalMove, Observation, Ply, Position, Rank, Ruleset, Side};

use crate::support::{Session, mv, skirmish, sq};

/// What red knows of [`skirmish`] after some moves.
pub fn red_after(moves: &str) -> Observation {
    let (rules, setups) = (Ruleset::Barrage.rules(), skirmish());
    let mut position = Position::new(rules, &setups);
    let mut seen = Observation::new(rules, Side::Red, &setups.red, setups.blue.squares());
    moves.split_whitespace().map(mv).for_each(|mv| seen.observe(Ply::new(mv, position.play(mv).unwrap(), None)));
    seen
}

fn behaviour(seen: &Observation, square: &str) -> Behaviour {
    seen.piece(sq(square)).unwrap().behaviour
}

#[test]
fn a_piece_is_followed_from_where_it_was_set_up() {
    let seen = red_after("a4-a7 e7-e6 b4-b5");
    let marshal = seen.piece(sq("e6")).unwrap();
    assert_eq!((marshal.origin, marshal.rank, marshal.moved), (sq("e7"), None, true));
    let ranks = ["a4", "a7", "b4", "e7"].map(|origin| seen.starting_rank(sq(origin)));
    assert_eq!(ranks, [Some(Rank::Scout), Some(Rank::Miner), None, None]);
    assert_eq!(seen.starting_squares(), skirmish().red.squares() | skirmish().blue.squares());
    assert_eq!((seen.ply(), seen.quiet_plies()), (3, 2));
    assert_eq!(format!("{:?}", seen.movers()), "{e4, f4, i4, j4, b5}");
}

#[test]
fn meeting_and_sparing_hidden_enemies_is_counted() {
    let marshal = behaviour(&red_after("b4-b5 j7-j6 e4-e5 e7-e6 b5-b4 j6-j5"), "e6");
    assert_eq!((marshal.idle_turns, marshal.moves, marshal.hidden_approached, marshal.hidden_spared), (1, 1, 1, 1));
    assert_eq!((marshal.approached, marshal.spared), (None, None));
}

#[test]
fn meeting_and_sparing_a_known_enemy_is_remembered_by_its_rank() {
    let met = behaviour(&red_after("f4-f6 e7-e6"), "e6");
    assert_eq!((met.approached, met.spared), (Some(Rank::Scout), None));
    let spared = behaviour(&red_after("f4-f6 e7-e6 b4-b5 e6-e7"), "e7");
    assert_eq!((spared.spared, spared.hidden_spared), (Some(Rank::Scout), 0));
}

#[test]
fn repetitions_are_counted_since_the_latest_fight() {
    let counts = |moves| {
        let seen = red_after(moves);
        (seen.visits(mv("b4-b5")), seen.repetitions(mv("b4-b5")))
    };
    assert_eq!(counts("b4-b5 e7-e6 b5-b4 e6-e7"), (1, 1));
    assert_eq!(counts("b4-b5 e7-e6 b5-b4 j7-j6"), (1, 0));
    assert_eq!(counts("b4-b5 e7-e6 b5-b4 e6-e7 a4-a7 j7-j6"), (0, 0));
}

#[test]
fn without_habits_it_keeps_the_facts_alone() {
    let (mut seen, moves) = (red_after("").without_habits(), "e4-e5 e7-e6 e5-e4 e6-e7");
    moves.split_whitespace().map(mv).for_each(|mv| seen.observe(Ply::new(mv, None, None)));
    let full = red_after(moves);
    assert_eq!((seen.to_string(), seen.legal_moves()), (full.to_string(), full.legal_moves()));
    assert_eq!((behaviour(&seen, "e7").moves, behaviour(&full, "e7").moves), (0, 2));
    assert_eq!((seen.visits(mv("e4-e5")), full.visits(mv("e4-e5"))), (0, 1));
}

#[test]
fn only_a_rank_of_the_opponent_can_be_forgotten() {
    let mut seen = red_after("a4-a7");
    assert_eq!(seen.rank(sq("a7")), Some(Rank::Miner));
    ["a7", "e4", "e5"].into_iter().for_each(|square| seen.forget(sq(square)));
    assert_eq!((seen.rank(sq("a7")), seen.starting_rank(sq("a7"))), (None, None));
    assert_eq!(seen.rank(sq("e4")), red_after("").rank(sq("e4")));
}

#[test]
fn a_move_is_checked_only_on_the_sides_own_turn() {
    assert_eq!(red_after("").check(mv("e4-e5")), Some(Ok(())));
    assert_eq!(red_after("").check(mv("e7-e6")), Some(Err(IllegalMove::NotYourPiece(sq("e7")))));
    assert_eq!(red_after("e4-e5").check(mv("e7-e6")), None);
}

#[test]
fn it_is_drawn_with_the_ranks_that_are_known() {
    let text = red_after("a4-a7 e7-e6").to_string();
    let rows: Vec<&str> = text.lines().collect();
    assert!(rows[3].starts_with(" 7 [3]") && rows[3].contains("[?]"), "{text}");
    assert_eq!(rows[4], " 6  .    .   ~~~  ~~~  [!]   .   ~~~  ~~~   .    .");
}

#[test]
fn an_observation_that_is_brought_up_to_date_is_like_a_new_one() {
    let mut session = Session::barrage();
    let mut kept = session.game.observation(Side::Red).unwrap();
    let known = |seen: &Observation| {
        let pieces: Vec<_> = seen.pieces(seen.squares(Side::Red) | seen.squares(Side::Blue)).collect();
        format!("{} {pieces:?} {}", seen.ply(), seen.visits(mv("b4-b5")))
    };
    for moves in ["a4-a7", "", "e7-e6 b4-b5 j7-j6 b5-b4 j6-j5"] {
        for text in moves.split_whitespace() {
            session
                .run(Command::Move {
                    side: session.game.header().turn().unwrap(),
                    mv: mv(text),
                    rescue: None,
                    after_ply: None,
                })
                .unwrap();
        }
        session.game.update_observation(&mut kept);
        assert_eq!(known(&kept), known(&session.game.observation(Side::Red).unwrap()), "after {moves}");
    }
}
