//! The real server, on the loopback address.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::*;
use crate::remote::{SeatedPupil, SeatedTeam, Seating};

fn open() -> (Server, Arc<Room>) {
    let room = Arc::new(Room::with_a_new_code().unwrap());
    let pupils = vec![SeatedPupil { id: Default::default(), name: "Léa".into(), is_absent: false }];
    room.set_seating(Seating {
        teams: vec![SeatedTeam { name: "Moka".into(), colors: Default::default(), pupils }],
        ..Seating::default()
    });
    (Server::start(([127, 0, 0, 1], 0).into(), room.clone()).unwrap(), room)
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(6 * PATIENCE)).unwrap();
    stream
}

fn status(server: &Server, path: &str, headers: &str) -> String {
    let mut stream = connect(server);
    _ = write!(stream, "GET {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n");
    let mut reply = Vec::new();
    _ = stream.read_to_end(&mut reply);
    String::from_utf8_lossy(&reply).split(' ').nth(1).unwrap_or("closed").into()
}

fn hello(server: &Server, number: usize, code: Option<&str>) -> (WebSocket<TcpStream>, Value) {
    let mut socket = tungstenite::client(format!("ws://{}/room/socket", server.address), connect(server)).unwrap().0;
    socket.send(Message::text(json!({ "token": format!("{number:032}"), "code": code }).to_string())).unwrap();
    let screen = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
    (socket, screen)
}

fn replies_before_it_closes(socket: &mut WebSocket<TcpStream>) -> usize {
    std::iter::from_fn(|| socket.read().ok().filter(Message::is_text)).count()
}

#[test]
fn it_serves_its_page_to_its_own_address_and_nothing_else() {
    let (server, _) = open();
    let host = format!("Host: {}", server.address);
    for (path, headers, expected) in [
        ("/", host.clone(), "200"),
        ("/123456", format!("{host}\r\nOrigin: http://{}", server.address), "200"),
        ("/", "Host: example.org".into(), "403"),
        ("/", "Host: localhost.example.org:80".into(), "403"),
        ("/room/socket", format!("{host}\r\nOrigin: http://example.org"), "403"),
        ("/page/..%2FCargo.toml", host.clone(), "404"),
        ("/page/../../Cargo.toml", host.clone(), "404"),
        ("/pictures/0", host.clone(), "404"),
    ] {
        assert_eq!(status(&server, path, &headers), expected, "{path} {headers}");
    }
    assert_ne!(status(&server, "/", &format!("{host}\r\nCookie: {}", "a".repeat(4 * LONGEST_HEADERS))), "200");
}

#[test]
fn without_the_code_it_tells_nothing_and_guessing_locks_no_pupil_out() {
    let (server, room) = open();
    let refusal = |number, code| hello(&server, number, code).1.to_string();
    let (mut socket, screen) = hello(&server, 1, Some(&room.code));
    assert!(screen.to_string().contains("Léa") && !screen.to_string().contains("Martin"));
    socket.send(Message::text(r#"{ "join": { "seat": 0, "member": 0 } }"#)).unwrap();
    socket.read().unwrap();
    assert_eq!(refusal(2, None), r#"{"reason":"needs_the_code","stage":"refused"}"#);
    let tries = (0..100).take_while(|_| refusal(2, Some("x")).contains("wrong_code")).count();
    assert!((10..20).contains(&tries), "{tries}");
    assert!(refusal(2, Some(&room.code)).contains("too_many_tries"));
    assert_eq!(hello(&server, 1, None).1["me"]["name"], "Léa");
}

#[test]
fn a_message_that_is_too_long_or_senseless_or_one_too_many_closes_its_own_socket() {
    let (server, room) = open();
    let (mut bystander, _) = hello(&server, 0, Some(&room.code));
    for (text, times, most_replies) in
        [(format!("{:5000}", "\"leave\""), 1, 0), ("{".into(), 1, 0), ("ping".into(), 2000, 500)]
    {
        let (mut socket, _) = hello(&server, 1, Some(&room.code));
        _ = (0..times).try_for_each(|_| socket.send(Message::text(text.clone())));
        _ = socket.send(Message::text("ping"));
        assert!(replies_before_it_closes(&mut socket) <= most_replies, "{text:.9}");
    }
    bystander.send(Message::text("ping")).unwrap();
    assert_eq!(bystander.read().unwrap(), Message::text("ping"));
}

#[test]
fn silent_connections_are_limited_and_dropped_and_the_port_is_freed() {
    let (server, room) = open();
    let host = format!("Host: {}", server.address);
    let (mut pupil, _) = hello(&server, 1, Some(&room.code));
    let mut silent: Vec<TcpStream> = (0..limits::MOST_FROM_ONE_ADDRESS).map(|_| connect(&server)).collect();
    assert_eq!(status(&server, "/", &host), "closed");
    pupil.send(Message::text("ping")).unwrap();
    assert_eq!(pupil.read().unwrap(), Message::text("ping"));
    silent[0].read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(status(&server, "/", &host), "200");
    let address = server.address;
    drop(server);
    assert!(Server::start(address, room).is_ok());
}

#[test]
fn the_page_is_under_100_kb() {
    let names = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/page"))
        .unwrap()
        .map(|file| file.unwrap().file_name());
    let sizes: Vec<usize> = names.filter_map(|name| Some(crate::remote::page::file(name.to_str()?)?.1.len())).collect();
    let words = serde_json::to_vec(&crate::remote::page::words()).unwrap().len();
    assert!(sizes.len() >= 8 && sizes.iter().sum::<usize>() + words < 100_000);
}
