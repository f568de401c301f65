//! Feeds the readers that we wrote with their samples, mangled.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::meddling::TEXTS;
use super::*;
use crate::board::import::ClassList;
use crate::board::import::{Picks, WordList};
use crate::testing::{cases, platform_in_memory};
use crate::words::{Card, QuizRules, mark};

const PIECES: &str = "\n \r \t , ; | - – = : :: { } ~ # \\ ( ) / ' ’ \" * . 1. é œ İ \u{301} \u{feff} \0 -> <b> &amp; ___ le l' un(e) -1 0 8 99999999999999999999 null [] {}";
const ANSWERS: [&str; 7] = [
    "l’élève",
    "un(e) ami(e)",
    "le vélo / la bicyclette",
    "il/elle va",
    "(nous) allons",
    "acteur, -trice",
    "vingt-et-un",
];
const SAVE: &str = include_str!("../../../tests/formats/save-1.jsonl");
const MONTH: &str = include_str!("../../../tests/formats/class-1/2026-12.json");

/// Where, how many bytes go, and what comes in their place. With nothing, they are there three times.
type Splice = (Index, usize, Option<Vec<u8>>);

fn splices() -> impl Strategy<Value = Vec<Splice>> {
    let pieces: Vec<&str> = PIECES.split(' ').chain(TEXTS.iter().copied()).collect();
    let new = prop_oneof![1 => Just(None), 1 => vec(any::<u8>(), 0..2).prop_map(Some), 3 => select(pieces).prop_map(|piece| Some(piece.into()))];
    vec((any::<Index>(), prop_oneof![Just(0), 0..12usize], new), 1..6)
}

fn mangled(sample: &[u8], splices: Vec<Splice>) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for (at, length, new) in splices {
        let start = at.index(bytes.len() + 1);
        let old = start..(start + length).min(bytes.len());
        bytes.splice(old.clone(), new.unwrap_or(bytes[old].repeat(3)));
    }
    bytes
}

/// A changed number leaves the file sound, and so reaches further.
fn mangled_json(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let digits: Vec<usize> = sample.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
    let numbers = select(vec!["0", "9", "77", "4294967295", "999999999999999999", "-9223372036854775808"]);
    prop_oneof![
        1 => splices().prop_map(|splices| mangled(sample.as_bytes(), splices)),
        3 => (select(digits), numbers).prop_map(|(at, number)| [&sample[..at], number, &sample[at + 1..]].concat().into()),
    ]
}

fn answer() -> impl Strategy<Value = String> {
    (select(&ANSWERS[..]), splices())
        .prop_map(|(answer, splices)| String::from_utf8_lossy(&mangled(answer.as_bytes(), splices)).into())
}

fn list() -> impl Strategy<Value = Vec<u8>> {
    let files = platform_at("".into()).file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists")).children();
    (select(files), splices()).prop_map(|(file, splices)| mangled(&file.bytes(u64::MAX).unwrap(), splices))
}

fn launcher_with(name: &str, bytes: &[u8]) -> App {
    let platform = platform_in_memory();
    platform.records.join(name).put(bytes).unwrap();
    let mut app = App::new(
        platform,
        &Abilities::DESKTOP,
        Overrides { lang: Some(Lang::FR), ..Overrides::default() },
        Plan::default(),
    );
    app.go_home();
    app
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_word_list_gives_cards_or_a_reason(input in list(), splits_on_commas: bool) {
        match WordList::read(&input).and_then(|list| list.cards(&Picks { splits_on_commas, ..Picks::default() })) {
            Ok(imported) => prop_assert!(!imported.cards.is_empty() || !imported.prose.is_empty()),
            Err(reason) => prop_assert!(reason.english().contains(' ')),
        }
    }

    #[test]
    fn any_answer_accepts_itself(answer in answer(), typed in answer()) {
        let card = Card::of("a ___ b", &answer);
        _ = (mark(&card, &typed, QuizRules::default()), card.filled_prompt(), card.spelling());
        _ = (card.hint(), card.word(), card.reversed().map(|twin| twin.hint()), ClassList::of_text(&typed, true).map(|it| it.pupils()), card.item());
        prop_assert!(answer.trim().is_empty() || mark(&card, &answer, QuizRules::default()).correct);
    }
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn a_save_resumes_or_says_why_not(input in mangled_json(SAVE)) {
        let mut app = launcher_with("saves/sample/1.jsonl", &input);
        if app.press_named("resume").is_err() {
            prop_assert!(shows(&mut app, "ne peut pas reprendre"));
            return Ok(());
        }
        let platform = app.ui.host().context.platform.clone();
        let saved = Saved::read(&Slot::all(&platform).newest().unwrap(), &platform).unwrap().unwrap();
        replay(&saved, &saved.target(&platform).unwrap().load(&platform).game.unwrap());
        for key in ["enter", "enter", "enter", "ctrl-z", "ctrl-z", "ctrl-z", "enter"] {
            strike(&mut app, key);
            app.advance(2.0);
        }
    }

    #[test]
    fn a_class_record_shows_or_is_reported(input in mangled_json(MONTH)) {
        let mut app = launcher_with("classes/c/2026-12.json", &input);
        press_all(&mut app, &["classes"]);
        let signs = ["Leçons\u{a0}: 1", "Leçons\u{a0}: 2", "2026-12"]; prop_assert!(signs.iter().any(|text| shows(&mut app, text)));
    }
}
