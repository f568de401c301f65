//! How much one device, and all of them, may ask of the server. docs/devices.md states these figures.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// In bytes.
pub const LONGEST_MESSAGE: usize = 4096;
pub const LONGEST_HEADERS: usize = 16 * 1024;
/// For a request to arrive, or a message to leave.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The page says something three times as often.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const MOST_CONNECTIONS: usize = 700;
/// A whole class may come through one router.
pub const MOST_FROM_ONE_ADDRESS: usize = 350;
const MOST_ADDRESSES: usize = 4096;
const MESSAGES_A_SECOND: f64 = 20.0;
const MESSAGES_AT_ONCE: f64 = 100.0;
const GUESSES_A_SECOND: f64 = 0.1;
const GUESSES_AT_ONCE: f64 = 10.0;

/// It fills at a steady rate, up to its size.
pub struct Allowance {
    left: f64,
    size: f64,
    rate: f64,
    since: Instant,
}

impl Allowance {
    fn full(size: f64, rate: f64) -> Allowance {
        Allowance { left: size, size, rate, since: Instant::now() }
    }

    pub fn of_messages() -> Allowance {
        Allowance::full(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
    }

    fn left(&self) -> f64 {
        (self.left + self.since.elapsed().as_secs_f64() * self.rate).min(self.size)
    }

    /// Returns whether there was one to spend.
    pub fn spend(&mut self) -> bool {
        let left = self.left();
        self.since = Instant::now();
        self.left = if left >= 1.0 { left - 1.0 } else { left };
        left >= 1.0
    }
}

struct Peer {
    connections: usize,
    guesses: Allowance,
}

#[derive(Default)]
pub struct Limits(Mutex<HashMap<IpAddr, Peer>>);

/// For one connection, which counts until this is dropped.
pub struct Pass {
    limits: Arc<Limits>,
    address: IpAddr,
}

impl Limits {
    fn peers(&self) -> MutexGuard<'_, HashMap<IpAddr, Peer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(self: &Arc<Limits>, address: IpAddr) -> Option<Pass> {
        let mut peers = self.peers();
        peers.retain(|_, peer| peer.connections > 0 || peer.guesses.left() < GUESSES_AT_ONCE);
        let is_crowded = peers.len() >= MOST_ADDRESSES && !peers.contains_key(&address);
        if is_crowded || peers.values().map(|peer| peer.connections).sum::<usize>() >= MOST_CONNECTIONS {
            return None;
        }
        let peer = peers
            .entry(address)
            .or_insert_with(|| Peer { connections: 0, guesses: Allowance::full(GUESSES_AT_ONCE, GUESSES_A_SECOND) });
        (peer.connections < MOST_FROM_ONE_ADDRESS).then(|| {
            peer.connections += 1;
            Pass { limits: self.clone(), address }
        })
    }
}

impl Pass {
    pub fn may_try_a_code(&self) -> bool {
        self.limits.peers().get(&self.address).is_some_and(|peer| peer.guesses.left() >= 1.0)
    }

    pub fn note_a_wrong_code(&self) {
        self.limits.peers().entry(self.address).and_modify(|peer| _ = peer.guesses.spend());
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.limits.peers().entry(self.address).and_modify(|peer| peer.connections -= 1);
    }
}
