//! Wiring the features to each other, to their jobs and to their routes.

use std::sync::Arc;

use actix_web::web::{Data, ServiceConfig};
use tokio_util::sync::CancellationToken;

use crate::{
    accounts::Accounts,
    bots::BotTurns,
    chat::Chat,
    departures::Departures,
    follow::{Follow, socket::Sockets},
    games::{Games, counts},
    http::{Health, RequestMetrics, limits::Limits},
    live::{self, Hub},
    lobby::Lobby,
    moderation::Moderation,
    platform::{config::Config, db::Db, jobs::Jobs, metrics::Census},
    push::{Push, PushServices},
    ratings::Ratings,
    records::Records,
    reports::{self, Reports},
    setups::Setups,
    study::{self, Study},
    tournaments::Tournaments,
};

/// Starts the features and their jobs, which run until `closing`. What it returns hands the features to the routes.
pub(super) async fn start(
    config: &Config,
    origin: String,
    db: Db,
    closing: CancellationToken,
) -> anyhow::Result<impl Fn(&mut ServiceConfig) + Clone + Send + use<>> {
    let hub = Hub::default();
    let limits = Limits::new(config, closing.clone());
    let secret = config.jwt_secret.as_deref();
    let accounts = Arc::new(Accounts::open(db.clone(), limits.clone(), secret, origin.clone()).await?);
    let games =
        Arc::new(Games::new(db.clone(), hub.clone(), accounts.clone(), limits.clone(), config.import_quota > 0));
    let follow = Arc::new(Follow::new(db.clone(), hub.clone(), accounts.clone(), games.clone(), limits.clone()));
    let lobby = Data::new(Lobby::new(db.clone(), accounts.clone(), games.clone(), limits.clone()));
    let setups = Arc::new(Setups::new(db.clone(), accounts.clone(), games.clone(), limits.clone()));
    let records = Data::new(Records::new(db.clone(), accounts.clone(), games.clone(), limits.clone()));
    let ratings = Arc::new(Ratings::new(db.clone(), accounts.clone(), games.clone()));
    let study = Arc::new(Study::new(db.clone(), accounts.clone(), games.clone(), limits.clone()));
    let tournaments =
        Arc::new(Tournaments::new(db.clone(), hub.clone(), accounts.clone(), games.clone(), limits.clone()));
    let chat = Arc::new(Chat {
        db: db.clone(),
        accounts: accounts.clone(),
        games: games.clone(),
        tournaments: tournaments.clone(),
        limits: limits.clone(),
    });
    let reports = Arc::new(Reports {
        db: db.clone(),
        accounts: accounts.clone(),
        games: games.clone(),
        tournaments: tournaments.clone(),
        chat: chat.clone(),
        limits: limits.clone(),
    });
    let services = PushServices::new(db.clone(), config.push_hosts.clone(), origin);
    let push = Arc::new(Push {
        db: db.clone(),
        accounts: accounts.clone(),
        games: games.clone(),
        limits: limits.clone(),
        services,
    });
    let sockets = Arc::new(Sockets::new(follow.clone(), tournaments.clone(), study.clone(), chat.clone()));
    let departures = Arc::new(Departures {
        db: db.clone(),
        accounts: accounts.clone(),
        games: games.clone(),
        setups: setups.clone(),
        ratings: ratings.clone(),
        tournaments: tournaments.clone(),
        chat: chat.clone(),
        reports: reports.clone(),
        has_begun: Default::default(),
    });
    let moderation = Data::new(Moderation {
        db: db.clone(),
        accounts: accounts.clone(),
        setups: setups.clone(),
        chat: chat.clone(),
        reports: reports.clone(),
        departures: departures.clone(),
    });
    let census = Data::new(
        Census::new(db.clone())
            .with("games_in_play", "Games that are being played, on all servers", counts::in_play)
            .with("open_reports", "Reports that no administrator has closed", reports::count_open)
            .with("analysis_queue", "Analyses that are not done, on all servers", study::queue_length),
    );
    let (health, metrics) =
        (Data::new(Health::new(db.clone(), closing.clone())), Data::new(RequestMetrics::register()));

    let jobs = Jobs::new(closing);
    let cached = (accounts.clone(), games.clone());
    live::spawn_listener(&jobs, db.clone(), hub, move || {
        cached.0.directory.clear();
        cached.1.clear_cache();
    });
    db.watch_replica(&jobs);
    limits.spawn_jobs(&jobs);
    accounts.spawn_jobs(&jobs);
    games.spawn_jobs(&jobs);
    follow.spawn_jobs(&jobs);
    sockets.spawn_jobs(&jobs);
    tournaments.spawn_upkeep(&jobs);
    jobs.spawn("departures", departures.clone());
    jobs.for_play().spawn("bots", BotTurns::new(db.clone(), games.clone())?);
    ratings.spawn_jobs(&jobs);
    study.spawn_jobs(&jobs);
    chat.spawn_jobs(&jobs);
    reports.spawn_jobs(&jobs);
    push.spawn_jobs(&jobs);
    tournaments.spawn_rounds(&jobs);

    let signatures = Data::new(accounts.signatures());
    let (limits, accounts, games) = (Data::from(limits), Data::from(accounts), Data::from(games));
    let (ratings, departures, tournaments) = (Data::from(ratings), Data::from(departures), Data::from(tournaments));
    let (follow, sockets, push) = (Data::from(follow), Data::from(sockets), Data::from(push));
    let (setups, study, chat, reports) = (Data::from(setups), Data::from(study), Data::from(chat), Data::from(reports));
    Ok(move |app: &mut ServiceConfig| {
        app.app_data(limits.clone()).app_data(health.clone()).app_data(metrics.clone());
        app.app_data(accounts.clone()).app_data(games.clone()).app_data(follow.clone()).app_data(sockets.clone());
        app.app_data(lobby.clone()).app_data(setups.clone()).app_data(records.clone());
        app.app_data(ratings.clone()).app_data(study.clone()).app_data(tournaments.clone());
        app.app_data(departures.clone()).app_data(moderation.clone()).app_data(signatures.clone());
        app.app_data(chat.clone()).app_data(reports.clone()).app_data(census.clone()).app_data(push.clone());
    })
}
