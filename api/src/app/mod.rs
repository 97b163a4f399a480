//! Starting and stopping the server.

mod listen;
mod routes;
mod server;
mod services;

use std::{
    io::{self, Write},
    net::TcpListener,
};

use actix_web::web::Data;
use tokio_util::sync::CancellationToken;

use crate::platform::{
    cancel_on_signal,
    config::Config,
    db::{Connector, Db},
    logging,
    postgres::Database,
};

/// Serves until SIGTERM or Ctrl-C.
pub fn serve(config: Config) -> anyhow::Result<()> {
    logging::start(&config.log, config.log_format)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(async { listen::bind(&config.listen) })?;
    let database = Database::to_serve(&config.database)?;
    let served = runtime.block_on(run(&config, listener, &database));
    runtime.shutdown_background();
    served
}

async fn run(config: &Config, listener: TcpListener, database: &Database) -> anyhow::Result<()> {
    let connector = Connector::new(&database.url)?;
    let place =
        database.private.as_ref().map_or_else(|| connector.place(), |private| private.data_dir().display().to_string());
    let replica = config.replica_url.as_deref().map(Connector::for_replica).transpose()?;
    let mut db = Db::open(connector, config.database_connections.into()).await?;
    if let Some(replica) = replica {
        db = db.with_replica(replica)?;
    }
    let (document, closing) = (Data::new(routes::document()), CancellationToken::new());
    let address = listener.local_addr()?;
    let origin = config.public_url.clone().unwrap_or_else(|| format!("http://{address}"));
    let services = services::start(config, origin, db, closing.clone()).await?;
    cancel_on_signal(&closing)?;

    let server = server::start(config, listener, document, services, closing)?;
    // Standard output may be closed, which must not stop the server.
    drop(writeln!(
        io::stdout(),
        "Play Stratego: http://{address}\nAPI docs:      http://{address}/docs\nData:          {place}"
    ));
    Ok(server.await?)
}
