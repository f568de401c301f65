//! The room for pupils' devices while it is open. It lasts from screen to screen.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::Attendance;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Job, Listening, Network, Platform};
use crate::remote::{Room, RoomSnapshot, Seating};

/// IT staff are told to allow this port.
const USUAL_PORT: u16 = 8642;
const SECONDS_BETWEEN_LOOKS: u64 = 2;

pub struct OpenRoom {
    pub room: Arc<Room>,
    listening: Listening,
    /// Pupils are given this address.
    pub address: SocketAddr,
    /// These are this computer's addresses, the likeliest first.
    pub networks: Vec<IpAddr>,
    /// The room had to leave this address. Pupils' devices will come back to it if its network does.
    lost: Option<IpAddr>,
    /// The command line has named the address, or the room was kept to this computer though there is a network.
    is_fixed: bool,
    look: Job<Vec<IpAddr>>,
    last_look_second: i64,
}

pub enum RoomCommand {
    Open,
    /// The room moves with its code and its devices.
    MoveTo(IpAddr),
    Close,
    /// A match that is being resumed gets its room back.
    Reopen(SavedRoom, Seating),
}

#[derive(Serialize, Deserialize)]
pub struct SavedRoom {
    address: SocketAddr,
    #[serde(rename = "ticket")]
    snapshot: RoomSnapshot,
}

impl RoomCommand {
    /// `room` is what an [`Attendance`] holds of it.
    pub fn reopening(room: &serde_json::Value, seating: Seating) -> Option<RoomCommand> {
        Some(RoomCommand::Reopen(SavedRoom::deserialize(room).ok()?, seating))
    }
}

impl SavedRoom {
    /// Pupils' devices are let in again, and choose their names anew.
    pub fn forget_the_pupils(&mut self) {
        self.snapshot.forget_the_pupils();
    }
}

impl OpenRoom {
    pub fn link(&self) -> String {
        format!("http://{}/{}", self.address, self.room.code)
    }

    pub(super) fn saved_in(attendance: &Attendance) -> Option<SavedRoom> {
        SavedRoom::deserialize(&attendance.room).ok()
    }

    pub fn attendance(&self) -> Attendance {
        let (present, snapshot) = self.room.attendance();
        Attendance {
            present,
            room: serde_json::to_value(SavedRoom { address: self.listening.address, snapshot }).unwrap_or_default(),
        }
    }

    /// Unless the port was asked for, any other will do when it is taken.
    fn listen(room: Arc<Room>, address: SocketAddr, is_asked_for: bool, network: Network) -> Result<OpenRoom, Phrase> {
        let serve = |address| (network.serve)(address, room.clone());
        let listening = serve(address)
            .or_else(|error| if is_asked_for { Err(error) } else { serve(SocketAddr::new(address.ip(), 0)) })
            .map_err(|error| phrase!("room-cannot-open", address, error))?;
        let networks = (network.addresses)();
        let ip = if address.ip().is_unspecified() { likeliest(&networks) } else { address.ip() };
        Ok(OpenRoom {
            is_fixed: ip.is_loopback() && !networks.is_empty(),
            address: SocketAddr::new(ip, listening.address.port()),
            room,
            listening,
            networks,
            lost: None,
            look: Job::default(),
            last_look_second: 0,
        })
    }

    /// Looks at this computer's addresses now and then, in the background. Returns the one to move to, if any.
    pub fn follow_the_network(&mut self, platform: &Platform) -> Option<IpAddr> {
        if self.is_fixed {
            return None;
        }
        let network = platform.network?;
        let now = platform.clock.now().timestamp();
        if !self.look.is_running() && now.abs_diff(self.last_look_second) >= SECONDS_BETWEEN_LOOKS {
            self.last_look_second = now;
            self.look = Job::start(&*platform.workers, network.addresses).unwrap_or_default();
        }
        let earlier = std::mem::replace(&mut self.networks, self.look.finished()?);
        let (own, likeliest) = (self.address.ip(), *self.networks.first()?);
        if let Some(lost) = self.lost.take_if(|lost| self.networks.contains(lost)) {
            return Some(lost);
        } else if !self.networks.contains(&own) {
            self.lost = self.lost.or((!own.is_loopback()).then_some(own));
            return Some(likeliest);
        }
        // A network that is joined while the room is empty is joined for the room.
        let joined = self.networks.iter().find(|address| !earlier.contains(address));
        joined.copied().filter(|address| *address == likeliest && self.room.joined_devices().is_empty())
    }

    /// Opens, moves or closes the room. `named` is the address that the command line gives. Returns whether the room is
    /// now at a new link.
    pub fn carry_out(
        slot: &mut Option<OpenRoom>,
        command: RoomCommand,
        named: Option<SocketAddr>,
        network: Network,
    ) -> Result<bool, Phrase> {
        let lost = slot.as_ref().and_then(|open| open.lost);
        let is_empty = slot.as_ref().is_none_or(|open| open.room.joined_devices().is_empty());
        let (room, address, is_asked_for) = match (command, slot.take()) {
            (RoomCommand::Open, None) => {
                let address = named.unwrap_or_else(|| SocketAddr::new(likeliest(&(network.addresses)()), USUAL_PORT));
                let room = Room::with_a_new_code().map_err(|error| phrase!("room-cannot-open", address, error))?;
                (room.into(), address, named.is_some())
            }
            (RoomCommand::MoveTo(ip), Some(open)) if open.listening.address.ip().is_unspecified() => {
                *slot = Some(OpenRoom { address: SocketAddr::new(ip, open.address.port()), ..open });
                return Ok(true);
            }
            (RoomCommand::MoveTo(ip), Some(open)) => {
                (open.room.clone(), SocketAddr::new(ip, open.address.port()), false)
            }
            (RoomCommand::Reopen(SavedRoom { mut address, snapshot }, seating), _) if is_empty => {
                let networks = (network.addresses)();
                if !address.ip().is_loopback() && !address.ip().is_unspecified() && !networks.contains(&address.ip()) {
                    address.set_ip(likeliest(&networks));
                }
                // The command line has the last word on which network is served.
                address.set_ip(named.unwrap_or(address).ip());
                (Room::reopened(snapshot, seating).into(), address, false)
            }
            (RoomCommand::Close, open) => {
                open.inspect(|open| open.room.close());
                return Ok(false);
            }
            (_, open) => {
                *slot = open;
                return Ok(false);
            }
        };
        let is_named = named.is_some_and(|given| !given.ip().is_unspecified());
        let open = OpenRoom::listen(room, address, is_asked_for, network)?;
        *slot = Some(OpenRoom { lost, is_fixed: is_named || open.is_fixed, ..open });
        Ok(true)
    }
}

/// With no network, the room still opens for this computer, and says so.
fn likeliest(networks: &[IpAddr]) -> IpAddr {
    networks.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into())
}
