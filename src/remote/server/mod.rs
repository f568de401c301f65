//! The web server, on a thread of its own. It runs until it is dropped.

mod limits;
mod networks;
mod routes;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};

pub use networks::addresses;

use super::Room;
use limits::{LONGEST_HEADERS, Limits, PATIENCE};

const TIME_FOR_THE_LAST_SCREENS: Duration = Duration::from_millis(40);

pub struct Server {
    pub address: SocketAddr,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

struct Shared {
    room: Arc<Room>,
    changes: watch::Receiver<()>,
    limits: Arc<Limits>,
    pictures: routes::PictureFiles,
}

impl Server {
    pub fn start(address: SocketAddr, room: Arc<Room>) -> io::Result<Server> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(1).build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let address = listener.local_addr()?;
        let (changed, changes) = watch::channel(());
        room.on_change(move || _ = changed.send(()));
        let shared = Arc::new(Shared { room, changes, limits: Arc::default(), pictures: Default::default() });
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().spawn(move || {
            runtime.spawn(accept(listener, shared.clone()));
            runtime.block_on(async {
                _ = stopped.await;
                if shared.room.is_closed() {
                    tokio::time::sleep(TIME_FOR_THE_LAST_SCREENS).await;
                }
            });
        })?;
        Ok(Server { address, stop: Some((stop, thread)) })
    }
}

impl Drop for Server {
    /// The port is free once this returns.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.stop.take() {
            _ = stop.send(());
            _ = thread.join();
        }
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let router = routes::router(shared.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely the system has no file left to give, until a connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(permit) = shared.limits.admit(peer.ip()) else { continue };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone().layer(Extension(Arc::new(permit))));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEADERS);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        // A socket outlives this timeout, once it is open. Any other client that lasts so long is not reading.
        tokio::spawn(tokio::time::timeout(6 * PATIENCE, connection));
    }
}

#[cfg(test)]
mod tests;
