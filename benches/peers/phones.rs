//! Simulated devices, each on its own thread, and a bare server to compare with. All on the loopback address.

use std::collections::HashMap;
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

use crate::desk::pause;

pub const TEAMS: usize = 8;
/// What a pupil takes over a word of their own.
const THINKING_SECONDS: f64 = 4.0;

pub enum News {
    Joined,
    Asked(Instant, String),
    /// The host holds its answer.
    Counted,
    Marked,
}

/// They stop when this is dropped.
pub struct Phones {
    news: Receiver<News>,
    count: usize,
    is_over: Arc<AtomicBool>,
}

struct Phone {
    address: SocketAddr,
    code: String,
    number: usize,
    has_a_name: bool,
    news: Sender<News>,
    /// How far it has got with each question.
    stages: HashMap<String, u8>,
}

impl Phones {
    pub fn join(link: &str, count: usize, has_a_name: bool) -> Phones {
        let (address, code) = link.trim_start_matches("http://").split_once('/').unwrap();
        let (sender, news) = channel();
        let is_over = Arc::new(AtomicBool::new(false));
        for number in 0..count {
            let mut phone = Phone {
                address: address.parse().unwrap(),
                code: code.into(),
                number,
                has_a_name,
                news: sender.clone(),
                stages: HashMap::new(),
            };
            let is_over = is_over.clone();
            std::thread::spawn(move || {
                while !is_over.load(Ordering::Relaxed) {
                    phone.stay_a_while();
                    pause(0.02);
                }
            });
        }
        let phones = Phones { news, count, is_over };
        phones.all(|news| matches!(news, News::Joined).then_some(()));
        phones
    }

    /// Waits for one such piece of news from each.
    pub fn all<T>(&self, pick: impl FnMut(News) -> Option<T>) -> Vec<T> {
        let news =
            std::iter::repeat_with(|| self.news.recv_timeout(Duration::from_secs(30)).expect("a device was left out"));
        news.filter_map(pick).take(self.count).collect()
    }
}

impl Drop for Phones {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

impl Phone {
    /// Returns whether this is its first time there.
    fn reach(&mut self, question: &str, stage: u8) -> bool {
        let reached = self.stages.entry(question.into()).or_default();
        std::mem::replace(reached, stage.max(*reached)) < stage
    }

    /// Until it is cut off. At each question a tenth of them hang up as they answer, and so answer twice.
    fn stay_a_while(&mut self) -> Option<()> {
        let stream = TcpStream::connect(self.address).ok()?;
        stream.set_nodelay(true).ok()?;
        let mut socket = tungstenite::client(format!("ws://{}/room/socket", self.address), stream).ok()?.0;
        let mut wish = Some(json!({ "token": format!("{:032}", self.number), "code": self.code }));
        let mut has_sent = String::new();
        loop {
            if let Some(wish) = wish.take() {
                socket.send(tungstenite::Message::text(wish.to_string())).ok()?;
            }
            let text = socket.read().ok()?.into_text().ok()?;
            let arrival = Instant::now();
            let screen: Value = serde_json::from_str(&text).ok()?;
            if screen["stage"] == "choose" {
                let join =
                    json!({ "seat": self.number % TEAMS, "member": self.has_a_name.then_some(self.number / TEAMS) });
                wish = (std::mem::replace(&mut has_sent, "join".into()) != "join").then(|| json!({ "join": join }));
                continue;
            } else if !screen["me"].is_null() && self.reach("", 1) {
                self.news.send(News::Joined).ok()?;
            }
            if let Some(words) = screen["view"]["text"]["fr"].as_str()
                && self.reach(words, 1)
            {
                self.news.send(News::Asked(arrival, text.to_string())).ok()?;
            }
            let Some(id) = screen["id"].as_str() else { continue };
            let answer = |response: Value| json!({ "answer": { "question": id, "response": response } });
            let is_new = self.reach(id, 1);
            if is_new {
                self.news.send(News::Asked(arrival, text.to_string())).ok()?;
            }
            if !screen["verdict"].is_null() {
                self.reach(id, 3).then(|| self.news.send(News::Marked));
                wish = (screen["is_own"] == true).then(|| answer(Value::Null));
            } else if !screen["given"].is_null() {
                self.reach(id, 2).then(|| self.news.send(News::Counted));
            } else if std::mem::replace(&mut has_sent, id.into()) != id {
                // No pupil answers before the others have the question.
                pause(if screen["is_own"] == true {
                    THINKING_SECONDS * (0.5 + self.number as f64 * 0.618 % 1.0)
                } else {
                    0.03
                });
                let typed = screen["prompt"]["text"]
                    .as_str()?
                    .replace("word", ["le mot", "le mot", "la mot", "mot"][self.number % 4]);
                socket.send(tungstenite::Message::text(answer(json!({ "typed": typed })).to_string())).ok()?;
                if is_new && (self.number + self.stages.len()).is_multiple_of(10) {
                    return None;
                }
            }
        }
    }
}

/// The same crate on one thread, which sends every socket whatever it is given. It stops when this is dropped.
pub struct BareServer {
    pub link: String,
    pub screen: watch::Sender<String>,
    _stop: oneshot::Sender<()>,
}

impl BareServer {
    pub fn start() -> BareServer {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let link = format!("http://{}/0", listener.local_addr().unwrap());
        let (screen, screens) = watch::channel(json!({ "me": {} }).to_string());
        let upgrade =
            async move |request: WebSocketUpgrade| request.on_upgrade(async |socket| _ = echo(socket, screens).await);
        let router = axum::Router::new().route("/room/socket", axum::routing::get(upgrade));
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || {
            runtime.spawn(async { axum::serve(listener, router).await });
            _ = runtime.block_on(stopped);
        });
        BareServer { link, screen, _stop: stop }
    }
}

async fn echo(mut socket: WebSocket, mut screens: watch::Receiver<String>) -> Option<()> {
    screens.mark_changed();
    loop {
        tokio::select! {
            _ = screens.changed() => {
                let screen = screens.borrow().clone();
                socket.send(Message::text(screen)).await.ok()?;
            }
            message = socket.recv() => drop(message?.ok()?),
        }
    }
}
