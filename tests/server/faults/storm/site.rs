//! Two servers, each with its own link to one database.

use nix::sys::signal::Signal;
use stratego_tests::{Launch, Server, at_once, eventually};

use super::{clients::Clients, cluster::Cluster};
use crate::faults::proxy::Proxy;

pub struct Site<'a> {
    pub clients: &'a Clients,
    servers: Vec<Server>,
    /// Kept for their logs.
    killed: Vec<Server>,
    pub proxies: [Proxy; 2],
    pub cluster: Cluster,
}

impl<'a> Site<'a> {
    pub fn start(clients: &'a Clients) -> Self {
        let cluster = Cluster::start();
        let proxies = [(); 2].map(|()| Proxy::to(cluster.postgres.socket()));
        let launch = Launch::private(cluster.folder.path());
        let servers = at_once(2, |index| launch.clone().set("DATABASE_URL", proxies[index].url("postgres")).start());
        clients.register(&servers[0]);
        (0..).zip(&servers).for_each(|(index, server)| clients.direct(index, Some(server)));
        Self { clients, servers, killed: Vec::new(), proxies, cluster }
    }

    pub fn kill(&mut self, server: usize) {
        // Its port may go to anybody, so only requests that are already under way get there.
        self.clients.direct(server, None);
        assert_eq!(self.servers[server].stop(Signal::SIGKILL).code(), None, "the server had ended by itself");
    }

    pub fn replace(&mut self, server: usize) {
        let fresh = self.servers[server].sibling();
        self.clients.direct(server, Some(&fresh));
        self.killed.push(std::mem::replace(&mut self.servers[server], fresh));
    }

    /// Returns once each server has taken some more moves.
    pub fn wait_for_play(&self) {
        let before = self.clients.tally().moves;
        let has_played = |server: usize| self.clients.tally().moves[server] >= before[server] + 25;
        eventually("both servers take moves", || (has_played(0) && has_played(1)).then_some(()));
    }
}

impl Drop for Site<'_> {
    fn drop(&mut self) {
        self.clients.dismiss();
        (0..2).for_each(|server| self.clients.direct(server, None));
        for server in &mut self.servers {
            server.stop(Signal::SIGKILL);
        }
    }
}
