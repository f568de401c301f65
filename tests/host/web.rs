//! `marelle web`, with a stand-in for the player. `tests/browser` has the real one.

use crate::support::{Desk, Ran, finish};

pub fn web(desk: &Desk, line: &str) -> Ran {
    let words: Vec<&str> = ["web"].into_iter().chain(line.split(' ')).collect();
    finish(desk.command(&words).env("MARELLE_PLAYER", desk.path("player")))
}

pub fn with_a_player() -> Desk {
    let desk = Desk::new();
    for name in ["engine-2.js", "player.js", "player.css"] {
        desk.write(&format!("player/{name}"), "/* player */");
    }
    desk
}

#[test]
fn without_the_player_it_says_in_one_line_how_to_get_it() {
    let desk = Desk::new();
    let ran = web(&desk, "animaux -o a.html");
    assert!(
        ran.status == 1 && ran.stderr.trim().lines().count() == 1 && ran.stderr.contains("packaging/web.sh"),
        "{}",
        ran.stderr
    );
    assert!(!desk.path("a.html").exists());
}

#[test]
fn a_folder_is_written_again_but_never_over_another_site() {
    let desk = with_a_player();
    desk.write("mine/index.html", "mine");
    assert_eq!(["site", "site", "mine"].map(|folder| web(&desk, &format!("animaux -o {folder}")).status), [0, 0, 1]);
    assert_eq!(std::fs::read_to_string(desk.path("mine/index.html")).unwrap(), "mine");
}

#[test]
fn photos_are_shrunk_and_a_page_that_is_still_too_large_names_its_heaviest_files() {
    let desk = with_a_player();
    let noise = |x: u32, y: u32| {
        image::Rgb((x * 7919 + y * y).wrapping_mul(2_654_435_761).to_le_bytes()[1..].try_into().unwrap())
    };
    image::RgbImage::from_fn(2000, 1500, noise).save(desk.path("photo.jpg")).unwrap();
    desk.write("b.toml", "[[cards]]\npicture = './Photo.JPG'");
    let bytes = web(&desk, "b.toml -o a.html --json").json()["bytes"].as_u64().unwrap();
    assert!((30_000..desk.path("photo.jpg").metadata().unwrap().len() / 3).contains(&bytes), "{bytes}");

    desk.write("long.mp3", vec![0; 19 << 20]).write("short.mp3", vec![0; 12 << 20]);
    desk.write("b.toml", "cards = [{ prompt = 'a', audio = 'short.mp3' }, { prompt = 'b', audio = 'long.mp3' }]");
    let ran = web(&desk, "b.toml -o b.html");
    assert!(
        ran.status == 1 && ran.stderr.contains("30 MB") && ran.stderr.contains("long.mp3 (19922 kB), short.mp3"),
        "{}",
        ran.stderr
    );
}

#[test]
fn the_teacher_is_told_what_a_page_does_not_grade() {
    let desk = with_a_player();
    desk.write("open.toml", "cards = [{ prompt = 'a' }]")
        .write("some.toml", "cards = [{ prompt = 'a' }, { prompt = 'b', answer = 'c' }]");
    for (target, caution) in [
        ("animaux", None),
        ("animaux --game crossword", None),
        ("animaux --game hangman", Some("Only “Revise”")),
        ("animaux --game memory", Some("Only “Revise”")),
        ("animaux --players 2", Some("leave out --players")),
        ("open.toml", Some("no result")),
        ("some.toml", Some("This page has 1")),
    ] {
        let problems = web(&desk, &format!("{target} -o a.html --json")).problems();
        assert!(
            problems.len() == caution.iter().count() && problems.concat().contains(caution.unwrap_or("")),
            "{target}: {problems:?}"
        );
    }
}
