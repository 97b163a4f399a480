//! A move is judged by what its player knew. Red is to move.

use stratego_engine::{
    BySide, Move, Record, Ruleset, Side,
    bot::{
        Level, Match,
        analysis::{
            Agenda, Analysis, AnalysisStatus, JudgedPly, Judgement, Swing, SwingCause, Verdict, VerdictReason, judge,
        },
    },
};

use super::Bout;
use crate::support::{mv, seeded, sq};

#[track_caller]
fn judgement(drawing: &str, moves: &str, played: &str) -> Judgement {
    judge(&Bout::drawn(Ruleset::Tournament.rules(), drawing, moves).seen.red, mv(played))
}

#[track_caller]
fn judged(drawing: &str, moves: &str, played: &str) -> (Move, Option<Verdict>) {
    let judgement = judgement(drawing, moves, played);
    (judgement.best, judgement.verdict())
}

#[test]
fn a_general_that_attacks_or_waits_for_a_known_marshal_errs() {
    let board = "10 bF .  .  .  .  .  .  b6 b4 b9
                  6 .  .  .  .  bM
                  5 .  .  .  .  r4
                  4 .  .  .  .  r9
                  1 rF rM r6";
    for played in ["e4-e5", "c1-d1"] {
        let (best, verdict) = judged(board, "e5-e6 e6-e5", played);
        assert!(best.from == mv("e4-e5").from && verdict >= Some(Verdict::Mistake), "{played}: {best}, {verdict:?}");
    }
    assert_eq!(judged(board, "e5-e6 e6-e5", "e4-e3").1, None);
    let waiting = judgement(board, "e5-e6 e6-e5", "c1-d1");
    let line: Vec<_> = waiting.line.iter().map(|it| Move { from: it.from, to: it.to }).collect();
    assert_eq!((waiting.reason, line), (Some(VerdictReason::HangsPiece), vec![mv("c1-d1"), mv("e5-e4")]));
}

#[test]
fn leaving_a_flag_that_can_be_nowhere_else_is_an_error_even_if_it_can_be_taken_later() {
    let board = "10 .  .  .  .  .  .  .  .  .  bM
                  7 .  .  .  .  bF
                  6 .  .  .  .  rM
                  1 rF";
    let (best, verdict) = judged(board, "e6-d6 j10-j9 d6-e6 j9-j8", "e6-f6");
    assert!(best == mv("e6-e7") && verdict >= Some(Verdict::Mistake), "{best}, {verdict:?}");
    assert_eq!(judged(board, "e6-d6 j10-j9 d6-e6 j9-j8", "e6-e7"), (best, None));
}

#[test]
fn an_attack_is_judged_alike_whether_it_meets_a_bomb_or_the_flag() {
    let [unlucky, lucky] = ["bB bB bF", "bF bB bB"].map(|row| {
        let board = format!("10 {row} .  .  .  .  .  b4 bM\n9 rM\n1 rF rB rB r4");
        judgement(&board, "d1-d2 j10-j9 d2-d3 i10-i9", "a9-a10")
    });
    assert_eq!(unlucky, lucky);
}

#[test]
fn passing_up_the_last_piece_that_moves_is_a_missed_win() {
    let board = "10 bF
                  8 .  .  .  .  b2
                  6 .  .  .  .  rM
                  4 .  .  .  .  .  .  .  .  .  bM
                  3 .  .  .  .  .  .  .  .  .  rS
                  2 .  .  .  .  .  .  .  bS
                  1 rF .  .  .  .  .  .  r2";
    // Red takes blue's spy and its marshal, and blue's scout then steps up to red's marshal.
    let missed = judgement(board, "j3-j4 e8-d8 h1-h2 d8-e8 h2-h3 e8-e7", "e6-d6");
    assert_eq!((missed.best, missed.reason), (mv("e6-e7"), Some(VerdictReason::MissesWin)));
    assert!(missed.verdict() >= Some(Verdict::Mistake), "{missed:?}");
}

#[test]
fn a_threat_to_the_flag_that_nothing_meets_is_worth_more_than_a_piece() {
    let board = "10 bM .  .  .  .  .  .  .  .  b2
                  9 .  .  .  .  bF
                  8 .  .  .  .  .  .  b9
                  6 .  .  .  .  .  rM
                  2 r9 .  .  .  .  .  .  .  r2
                  1 .  .  .  .  .  .  .  rF";
    let moves = "f6-f7 j10-j9 a2-a3 a10-b10 i2-i3 g8-g7";
    let greedy = judgement(board, moves, "f7-g7");
    assert_eq!((greedy.best, greedy.reason), (mv("i3-e3"), Some(VerdictReason::MissesWin)));
    assert_eq!(judged(board, moves, "i3-e3").1, None);
}

#[test]
fn a_line_ends_where_a_hidden_rank_would_decide() {
    let board = "10 bF bB .  .  .  .  .  b2 b6 b9
                  9 bB .  .  .  .  .  .  .  .  bM
                  8 rM
                  2 rB .  .  .  .  .  .  r2 r6 r9
                  1 rF rB";
    let gamble = judgement(board, "h2-h3 h10-h9 i2-i3 i10-i9 h3-h4 j9-j8 h4-g4 j10-j9", "a8-a9");
    let [step] = gamble.line[..] else { panic!("{gamble:?}") };
    assert_eq!((gamble.reason, step.outcome, step.odds), (Some(VerdictReason::BadGamble), None, gamble.odds));
    assert!(gamble.odds.is_some_and(|odds| odds.loses > 0.5 && odds.ties == 0.0), "{gamble:?}");
}

fn ply(ply: u16, loss: f32) -> JudgedPly {
    JudgedPly { ply, judgement: Judgement { loss, ..Judgement::sound(mv("a4-a5")) }, luck: 0.0, swing: None }
}

#[test]
fn a_report_names_and_counts_the_losses_of_each_side() {
    let judged: Vec<_> = (1..).zip([0.049, 0.05, 0.1, 0.2, 0.3]).map(|(number, loss)| ply(number, loss)).collect();
    let report = Analysis::new("1".into(), judged.clone(), 5);
    let verdicts: Vec<_> = report.plies.iter().map(|ply| ply.verdict).collect();
    let [inaccuracy, mistake, blunder] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder].map(Some);
    assert_eq!(verdicts, [None, inaccuracy, mistake, blunder, blunder]);
    let sums = [report.sides.red, report.sides.blue].map(|it| ([it.inaccuracies, it.mistakes, it.blunders], it.loss));
    assert_eq!(sums, [([0, 1, 1], 0.449), ([1, 0, 1], 0.25)]);
    let status = |done: usize| Analysis::new("1".into(), judged[..done].to_vec(), 5).status;
    assert_eq!([0, 4, 5].map(status), [AnalysisStatus::Queued, AnalysisStatus::Running, AnalysisStatus::Done]);
}

#[test]
fn a_chance_that_is_missed_again_counts_once() {
    let judged = (1..=30).map(|number| {
        let mut judged = ply(number, if [1, 3, 4, 7, 29].contains(&number) { 0.1 } else { 0.0 });
        judged.judgement.subject = judged.judgement.verdict().map(|_| sq("e7"));
        judged
    });
    let report = Analysis::new("1".into(), judged, 30);
    let of = |number: usize| (report.plies[number - 1].verdict.is_some(), report.plies[number - 1].repeats);
    assert_eq!(
        [1, 3, 4, 7, 29].map(of),
        [(true, None), (false, Some(1)), (true, None), (false, Some(1)), (true, None)]
    );
    assert_eq!((report.sides.red.mistakes, report.sides.red.loss), (2, 0.2));
}

#[test]
fn a_turning_point_is_blamed_on_an_error_only_if_that_explains_it() {
    let swung =
        |number, loss, size, is_in_reply| JudgedPly { swing: Some(Swing { size, is_in_reply }), ..ply(number, loss) };
    let judged = [swung(3, 0.05, 0.4, true), ply(8, 0.1), swung(10, 0.0, 0.2, true), swung(21, 0.15, 0.3, false)];
    let report = Analysis::new("1".into(), judged, 30);
    let points: Vec<_> = report.turning_points.iter().map(|it| (it.ply, it.side, it.cause)).collect();
    assert_eq!(
        points,
        [
            (4, Side::Red, SwingCause::Luck),
            (21, Side::Red, SwingCause::Decision),
            (8, Side::Blue, SwingCause::Decision)
        ]
    );
    assert_eq!((report.status, report.analysed), (AnalysisStatus::Running, 0));
}

#[test]
fn an_error_that_takes_two_turns_to_tell_is_one_turning_point() {
    let swung = |number, loss| JudgedPly { swing: Some(Swing { size: 0.4, is_in_reply: true }), ..ply(number, loss) };
    let [point] = Analysis::new("1".into(), [swung(3, 0.5), swung(5, 0.0)], 30).turning_points[..] else { panic!() };
    assert_eq!((point.ply, point.swing, point.cause), (3, 0.8, SwingCause::Decision));
}

#[test]
fn the_turning_points_are_final_after_ten_plies_and_any_turn_goes_on_alike() {
    let terms = Match { max_plies: 60, positions: 0, ..Match::new(Ruleset::Barrage.rules()) };
    let game = terms.play_game(&mut Level::Beginner, &mut Level::Beginner, &mut seeded(3));
    let length = game.plies.len() as u16;
    let record =
        Record::from_plies(Ruleset::Barrage, terms.rules, BySide::default(), game.setups, game.plies, game.result)
            .unwrap();
    let agenda = Agenda::new(&record);
    let judged: Vec<_> = agenda.judged(0).collect();
    let [early, whole] = [10, judged.len()].map(|done| Analysis::new("1".into(), judged[..done].to_vec(), length));
    assert!(length > 20 && !whole.turning_points.is_empty(), "{whole:?}");
    assert_eq!((&early.turning_points, usize::from(early.analysed)), (&whole.turning_points, agenda.unbroken(10)));
    assert_eq!(agenda.judged(7).collect::<Vec<_>>(), judged[7..]);
}
