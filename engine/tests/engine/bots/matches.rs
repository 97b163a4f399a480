//! Bots of one's own, the referee, and the score.

use rand::Rng;
use stratego_engine::{
    BySide, GameResult, IllegalMove, InvalidRescue, Move, Reason, Record, Rescue, Rules, Ruleset, Setup, Side,
    bot::{Bot, Foul, Level, Match, MayThink, Observation, Referee, Tally},
};

use crate::support::{mv, rescue, seeded, skirmish, sq};

/// Sets up as it is told, makes the moves that it is told, and then resigns.
struct Scripted(Setup, Vec<Move>);

impl Scripted {
    fn new(side: Side, moves: &str) -> Self {
        Self(skirmish()[side].clone(), moves.split_whitespace().rev().map(mv).collect())
    }
}

impl Bot for Scripted {
    fn choose_setup(&mut self, _: &Rules, _: Side, _: &mut dyn Rng) -> Setup {
        self.0.clone()
    }

    fn choose_move(&mut self, seen: &Observation, _: &mut dyn Rng, _: MayThink) -> Option<Move> {
        assert_eq!(seen.rank(self.0.squares().first().unwrap()), self.0.pieces().next().map(|(_, rank)| rank));
        assert_eq!(seen.hidden_squares(), seen.squares(seen.side().opponent()));
        self.1.pop()
    }
}

fn barrage() -> Match {
    Match::new(Ruleset::Barrage.rules())
}

fn scripted(terms: Match, red: &str, blue: &str) -> (GameResult, Option<Foul>, usize) {
    let [mut red, mut blue] = [Scripted::new(Side::Red, red), Scripted::new(Side::Blue, blue)];
    let played = terms.play_game(&mut red, &mut blue, &mut seeded(1));
    (played.result, played.foul, played.plies.len())
}

#[test]
fn a_game_ends_by_the_rules_by_resignation_or_at_its_greatest_length() {
    assert_eq!(scripted(barrage(), "f4-f7", ""), (GameResult::won(Side::Red, Reason::FlagCaptured), None, 1));
    assert_eq!(scripted(barrage(), "b4-b5", "e7-e6"), (GameResult::won(Side::Blue, Reason::Resigned), None, 2));
    let mut short = barrage();
    short.max_plies = 1;
    assert_eq!(scripted(short, "b4-b5", "e7-e6"), (GameResult::undecided(Reason::MoveLimit), None, 1));
    assert_eq!(scripted(short, "f4-f7", "").0.reason, Reason::FlagCaptured);
}

#[test]
fn an_illegal_move_or_setup_forfeits() {
    let (forfeit, foul) =
        (GameResult::won(Side::Red, Reason::Forfeit), Foul::Move(mv("e7-e5"), IllegalMove::TooFar(sq("e7"))));
    assert_eq!(scripted(barrage(), "b4-b5", "e7-e5"), (forfeit, Some(foul), 1));

    let mut flagless = Scripted::new(Side::Blue, "");
    flagless.0.set(sq("f7"), None);
    let played = barrage().play_game(&mut Level::Random, &mut flagless, &mut seeded(1));
    assert_eq!(played.result, forfeit);
    assert_eq!(played.foul.unwrap().to_string(), "The setup is not valid. Still to place: 1 × flag.");
}

#[test]
fn nothing_changes_a_result() {
    let mut referee = Referee::new(Ruleset::Barrage.rules(), &skirmish(), 100);
    referee.play(mv("f4-f7"), None).unwrap();
    referee.resign();
    assert_eq!(referee.play(mv("e7-e6"), None), Ok(None));
    assert_eq!((referee.result(), referee.plies().len()), (Some(GameResult::won(Side::Red, Reason::FlagCaptured)), 1));
}

#[test]
fn a_level_plays_the_same_through_the_trait_and_its_game_makes_a_record() {
    let mut terms = barrage();
    (terms.positions, terms.max_plies) = (300, 60);
    for &level in Level::ALL {
        let played = terms.play_game(&mut { level }, &mut { level }, &mut seeded(7));
        let rng = &mut seeded(7);
        let setups = BySide::from_fn(|side| level.set_up(&terms.rules, side, rng));
        let mut bout = super::Bout::new(terms.rules, &setups);
        let plies: Vec<_> = played.plies.iter().map(|_| bout.let_play(level, 300, rng)).collect();
        assert!(!plies.is_empty());
        assert_eq!((&played.setups, &played.plies), (&setups, &plies), "{level}");
        let record = Record::from_plies(Ruleset::Barrage, terms.rules, BySide::default(), setups, plies, played.result);
        assert_eq!(record.unwrap().result(), played.result);
    }
}

/// Moves like the novice, and leaves the rescues to the trait.
struct Mover;

impl Bot for Mover {
    fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, may_think: MayThink) -> Option<Move> {
        Level::Novice.choose_move(seen, rng, may_think)
    }
}

#[test]
fn a_bot_rescues_by_default_and_the_record_of_its_game_has_the_rescues() {
    let (rules, mut rescues) = (Ruleset::Lightning.rules(), 0);
    for seed in 0..6 {
        let played = Match::new(rules).play_game(&mut Mover, &mut Mover, &mut seeded(seed));
        let (plies, result) = (played.plies, played.result);
        assert_eq!(played.foul, None);
        let record =
            Record::from_plies(Ruleset::Lightning, rules, BySide::default(), played.setups, plies.clone(), result);
        let recorded: Vec<_> = record.unwrap().moves().iter().map(|played| played.rescue).collect();
        assert_eq!(recorded, plies.iter().map(|ply| ply.rescue).collect::<Vec<_>>());
        rescues += recorded.iter().flatten().count();
    }
    assert!(rescues >= 4, "only {rescues} rescues");
}

#[test]
fn an_illegal_rescue_forfeits() {
    struct Cheat;

    impl Bot for Cheat {
        fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, may_think: MayThink) -> Option<Move> {
            Mover.choose_move(seen, rng, may_think)
        }

        fn choose_rescue(&mut self, _: &Observation, _: Move, _: &mut dyn Rng) -> Option<Rescue> {
            Some(rescue("flag a1"))
        }
    }

    let mut games =
        (0..10).map(|seed| Match::new(Ruleset::Lightning.rules()).play_game(&mut Cheat, &mut Cheat, &mut seeded(seed)));
    let played = games.find(|played| played.foul.is_some()).expect("no game came to a rescue");
    assert_eq!(played.result.reason, Reason::Forfeit);
    assert!(matches!(played.foul, Some(Foul::Move(_, IllegalMove::Rescue(InvalidRescue::NotCaptured)))));
}

#[test]
fn sides_alternate_and_the_tally_is_the_first_bots() {
    /// Resigns, noting its side.
    struct Quitter(Vec<Side>);

    impl Bot for Quitter {
        fn choose_move(&mut self, seen: &Observation, _: &mut dyn Rng, _: MayThink) -> Option<Move> {
            self.0.push(seen.side());
            None
        }
    }

    let mut quitter = Quitter(Vec::new());
    let tally = Match::new(Ruleset::Classic.rules()).play(&mut quitter, &mut Level::Random, 3, &mut seeded(1));
    assert_eq!((tally.to_string(), quitter.0), ("+0 =0 -3".to_owned(), vec![Side::Red, Side::Blue, Side::Red]));
}

#[test]
fn the_score_has_wilsons_interval_and_leaves_forfeits_out() {
    let mut tally = Tally::default();
    tally.add(Side::Red, GameResult::won(Side::Red, Reason::Forfeit));
    assert_eq!((tally.forfeits, tally.score()), ([0, 1], None));
    for (winner, games) in [(Some(Side::Blue), 7), (None, 2), (Some(Side::Red), 1)] {
        (0..games).for_each(|_| tally.add(Side::Blue, GameResult { winner, reason: Reason::NoMoves }));
    }
    let score = tally.score().unwrap();
    assert_eq!((tally.games(), tally.to_string()), (11, "+7 =2 -1".to_owned()));
    assert_eq!(format!("{:.3} {:.3} {:.3}", score.mean, score.least, score.most), "0.800 0.490 0.943");
}

fn tally_of([wins, draws, losses]: [u32; 3]) -> Tally {
    let mut tally = Tally::default();
    (tally.wins, tally.draws, tally.losses) = (wins, draws, losses);
    tally
}

#[test]
fn elo_follows_the_score_and_has_one_open_end_when_every_game_went_one_way() {
    let elo = |results| tally_of(results).score().unwrap().elo();
    assert_eq!(elo([70, 10, 20]).map(f64::round), [191.0, 113.0, 269.0]);
    for games in 1..200 {
        // Wilson's bound is then n / (n + 1.96²).
        let bound = 400.0 * (f64::from(games) / 1.96 / 1.96).log10();
        let ([mean, least, most], [lost, lowest, highest]) = (elo([games, 0, 0]), elo([0, 0, games]));
        assert_eq!([mean, most, -lost, -lowest], [f64::INFINITY; 4], "{games} games");
        assert!((least - bound).abs() < 1e-6 && (highest + bound).abs() < 1e-6, "{games} games");
    }
}

/// The ratios come from a search through a grid of the chances of a win, a draw and a loss.
#[test]
fn the_sequential_test_weighs_two_leads_by_their_likelihoods() {
    for (results, [low, high], ratio, answer) in [
        ([60, 0, 40], [0.0, 20.0], "0.986", None),
        ([130, 40, 100], [0.0, 20.0], "1.503", None),
        ([400, 200, 400], [0.0, 30.0], "-4.653", Some(false)),
        ([53, 0, 0], [0.0, 20.0], "2.963", Some(true)),
        ([0, 50, 0], [0.0, 20.0], "-2.961", Some(false)),
        ([3, 90, 0], [-10.0, 10.0], "4.775", Some(true)),
        ([10, 5, 85], [-400.0, -200.0], "-3.897", Some(false)),
    ] {
        let tally = tally_of(results);
        assert_eq!(format!("{:.3}", tally.log_likelihood_ratio(low, high)), ratio, "{tally}");
        assert_eq!(tally.sprt(low, high), answer, "{tally}");
    }
    assert_eq!(Tally::default().sprt(0.0, 20.0), None);
}

#[test]
fn levels_are_ordered_by_strength() {
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    assert_eq!(names, ["random", "beginner", "novice", "amateur", "expert", "master"]);
    assert!(Level::ALL.is_sorted_by(|weaker, stronger| weaker < stronger));
    assert!(Level::ALL.iter().all(|&level| level.to_string().parse() == Ok(level)));
}
