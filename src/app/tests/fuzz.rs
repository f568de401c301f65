//! Feeds the readers that we wrote with their samples, mangled. `MARELLE_ROUNDS` makes it last longer.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::properties::{TEXTS, seeds};
use super::*;
use crate::board::import::{Picks, WordList};
use crate::library::Saved;
use crate::words::{Card, QuizRules, Random, mark};

const PIECES: &str = "\n \r \t , ; | - – = : :: { } ~ # \\ ( ) / ' ’ \" * . 1. é œ İ \u{301} \u{feff} \0 -> <b> &amp; ___ le l' un(e) -1 0 8 99999999999999999999 null [] {}";

fn mangled(sample: &[u8], random: &mut Random) -> Vec<u8> {
    let (mut bytes, pieces) = (sample.to_vec(), PIECES.split(' ').chain(TEXTS).collect::<Vec<_>>());
    for _ in 0..random.random_range(1..6) {
        let start = random.random_range(..=bytes.len());
        let end = (start + random.random_range(..12_usize)).min(bytes.len());
        let new = match random.random_range(0..6) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(3),
            2 => vec![random.random()],
            _ => pieces.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..if random.random() { start } else { end }, new);
    }
    bytes
}

/// The input is in the message, to be kept as a test.
fn survives(input: &[u8], read: impl FnOnce()) {
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).is_ok(), "{}", input.escape_ascii());
}

#[test]
fn word_lists_and_gift() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists")).unwrap();
    let mut samples: Vec<Vec<u8>> = files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    samples.sort();
    let mut read = 0;
    for (_, mut random) in seeds(1500) {
        let input = mangled(samples.choose(&mut random).unwrap(), &mut random);
        let picks = Picks { splits_on_commas: random.random(), ..Picks::default() };
        survives(&input, || read += WordList::read(&input).and_then(|list| list.cards(picks)).map_or(0, |_| 1));
    }
    assert!(read > 500);
}

#[test]
fn answers_and_what_is_typed_for_them() {
    let samples = [
        "l’élève",
        "un(e) ami(e)",
        "le vélo / la bicyclette",
        "il/elle va",
        "(nous) allons",
        "acteur, -trice",
        "vingt-et-un",
    ];
    for (_, mut random) in seeds(5000) {
        let mut text = || {
            String::from_utf8_lossy(&mangled(samples.choose(&mut random).unwrap().as_bytes(), &mut random)).into_owned()
        };
        let (card, typed) = (Card::of("a ___ b", &text()), text());
        survives(format!("{:?} {typed:?}", card.answers).as_bytes(), || {
            _ = (mark(&card, &typed, QuizRules::default()), card.filled_prompt(), card.spelling());
            _ = (card.hint(), card.word(), card.reversed().map(|twin| twin.hint()), crate::library::names_in(&typed));
            assert!(card.answers[0].trim().is_empty() || mark(&card, &card.answers[0], QuizRules::default()).correct);
        });
    }
}

#[test]
fn saves() {
    let (home, sample) = (Home::new(), include_str!("../../../tests/formats/save-1.jsonl"));
    let digits: Vec<usize> = sample.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
    let kit = Reader::default()
        .load(&Saved::read(&home.write("a.jsonl", sample)).unwrap().unwrap().target().unwrap())
        .kit
        .unwrap();
    let mut resumed = 0;
    for (seed, mut random) in seeds(150) {
        // A changed number leaves the line sound, and so reaches further.
        let (at, number) = (
            *digits.choose(&mut random).unwrap(),
            ["0", "9", "77", "4294967296", "999999999999999999"].choose(&mut random).unwrap(),
        );
        let input = if seed % 4 == 0 {
            mangled(sample.as_bytes(), &mut random)
        } else {
            [&sample[..at], number, &sample[at + 1..]].concat().into()
        };
        survives(&input, || {
            let Ok(saved) = Saved::read_even_in_play(&home.write("a.jsonl", &input)) else { return };
            saved.replay(&kit);
            let mut app = App::new(Launch::default());
            let Ok(play) = Play::restore(
                &kit,
                &saved,
                Default::default(),
                Canvas::new(STAGE, kit.plain_look(), Attention::default()),
            ) else {
                return;
            };
            (app.kit, app.screen, resumed) = (Some(kit.clone()), Screen::Play(Box::new(play)), resumed + 1);
            for key in ["enter", "enter", "ctrl-z", "ctrl-z", "ctrl-z", "enter"] {
                strike(&mut app, key);
                app.advance(2.0);
            }
        });
    }
    assert!(resumed > 50);
}

#[test]
fn class_records() {
    let (home, sample) = (Home::new(), include_str!("../../../tests/formats/class-1/2026-12.json"));
    let (class, mut read) = (crate::library::Class::named("c").unwrap(), 0);
    for (seed, mut random) in seeds(100) {
        let number = ["0", "4294967295", "-9223372036854775808", "9223372036854775807"].choose(&mut random).unwrap();
        let input = match seed % 3 {
            0 => sample.replace("1798272915981", number).into(),
            1 => sample.replace("\"wrong\":1", &format!("\"wrong\":{number}")).into(),
            _ => mangled(sample.as_bytes(), &mut random),
        };
        home.write(&format!("classes/{}/{}.json", class.id, seed % 4), &input);
        survives(&input, || {
            let mut app = App::new(Launch { is_live: true, ..Launch::default() });
            app.act(Action::Report(report::Step::Open(None)));
            read += usize::from(shows(&mut app, "un panda"));
        });
    }
    assert!(read > 50);
}
