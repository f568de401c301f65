//! The classroom's network, on which pupils' devices reach the room.

use std::any::Any;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use crate::remote::Room;

#[derive(Clone, Copy)]
pub struct Network {
    /// This computer's, the likeliest first.
    pub addresses: fn() -> Vec<IpAddr>,
    pub serve: fn(SocketAddr, Arc<Room>) -> io::Result<Listening>,
}

pub struct Listening {
    /// With the port that the system has picked, if it was asked to.
    pub address: SocketAddr,
    /// The server stops when this is dropped.
    pub _server: Box<dyn Any>,
}

impl Network {
    /// For tests and pictures. It opens no socket, and its addresses are among those reserved for examples.
    pub const PRETENDED: Network = Network {
        addresses: || vec![Ipv4Addr::new(192, 0, 2, 10).into(), Ipv4Addr::new(198, 51, 100, 100).into()],
        serve: |address, _| Ok(Listening { address, _server: Box::new(()) }),
    };
}
