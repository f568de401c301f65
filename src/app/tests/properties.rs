//! What holds whatever is pressed. Each run is seeded; `MARELLE_ROUNDS=50` makes them fifty times as long.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Draft;
use crate::engine::Moment;
use crate::library::{Lineup, Slot, Trial, games};
use crate::words::{Card, Random};

pub const TEXTS: [&str; 16] = [
    "le chien",
    "é",
    "7",
    "-1",
    "1e99",
    "",
    " ",
    "\"",
    "'''",
    "\\",
    "a\tb\nc\td",
    "🐕",
    "مرحبا",
    "{name}",
    "=1+1",
    "a / (b) #c",
];
const KEYS: &str = "enter enter enter space tab shift-tab pageup pagedown left right up down backspace delete home end a p 1 2 ctrl-z ctrl-a wheel-down";

pub fn seeds(count: u64) -> impl Iterator<Item = (u64, Random)> {
    let rounds = std::env::var("MARELLE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..count * rounds).map(|seed| (seed, Random::seed_from_u64(seed)))
}

/// One thing that a user might do, among the controls that `is_wanted`.
fn meddle(app: &mut App, random: &mut Random, is_wanted: fn(&Action) -> bool) {
    let scene = app.scene();
    let anywhere = Point { x: random.random_range(-9.0..1290.0), y: random.random_range(-9.0..600.0) };
    let key = KEYS.split(' ').collect::<Vec<_>>().choose(random).unwrap().to_string();
    match random.random_range(0..12) {
        0 => app.handle(Event::PointerMoved(anywhere)),
        1 => app.handle(Event::PointerReleased),
        2 => app.handle(Event::Text(TEXTS.choose(random).unwrap().to_string())),
        3 => app.handle(Event::KeyUp(key)),
        4 if app.attention.focused.is_none() || is_wanted(&Action::Home) => strike(app, &key),
        5 | 6 => app.advance(random.random_range(0.0..3.0)),
        _ => {
            let offered: Vec<_> = scene.enabled_controls().filter(|control| is_wanted(&control.action)).collect();
            match offered.choose(random) {
                Some(control) if let Some(area) = control.area => app.handle(Event::PointerPressed(area.center())),
                Some(control) => app.press((*control).clone()),
                None => {}
            }
            app.advance(0.4);
        }
    }
    app.poll();
}

fn as_json(moment: &Moment) -> serde_json::Value {
    serde_json::to_value(moment).unwrap()
}

fn now(app: &App) -> serde_json::Value {
    let Screen::Play(play) = &app.screen else { panic!("not in a match") };
    as_json(play.played.now())
}

#[test]
fn in_every_game_undo_reload_saving_and_replay_agree() {
    let in_the_match = |action: &Action| matches!(action, Action::Game(_) | Action::Reply(_) | Action::Undo);
    for (seed, mut random) in seeds(2) {
        for game in games().into_iter().filter(|game| game.on_disk().is_none()) {
            let (_home, case) = (Home::new(), format!("{} with seed {seed}", game.name()));
            let mut target = Target { game: Some(game), ..Target::find("animaux").unwrap() };
            target.board.take_if(|_| seed % 2 == 0);
            let kit = Reader::default().load(&target).kit.unwrap();
            let options = "answering=oral,typed,choice direction=forward,reverse,both seconds=2,600 help=true,false steal=true,false everyone=true,false";
            let choose = |(name, values): (&str, &str)| {
                (name.into(), values.split(',').collect::<Vec<_>>().choose(&mut random).unwrap().to_string())
            };
            let set = options.split(' ').filter_map(|option| option.split_once('=')).map(choose).collect();
            let (players, start) = (kit.manifest.seats.max.min(3).to_string(), Start { seed, ..Start::default() });
            let mut app = App::new(Launch { players: Some(players), set, start, is_live: true, ..Launch::default() });
            app.take(Reader::default().load(&target));
            for step in 0..120 {
                meddle(&mut app, &mut random, in_the_match);
                assert!(app.errors().is_empty(), "{case}: {:?}", app.errors());
                let Screen::Play(play) = &app.screen else { panic!("{case}") };
                let (before, has_undo) = (now(&app), play.played.began().undo);
                if play.played.outcome().is_some() {
                    break;
                } else if step % 40 == 39 {
                    app.take(Reader::default().load(&target));
                    assert_eq!(now(&app), before, "a reload of {case}");
                } else if has_undo
                    && let Some(control) = app.find(|control| {
                        matches!(control.action, Action::Game(_) | Action::Reply(_)) && !input::is_field(control)
                    })
                {
                    app.act(control.action.clone());
                    let after = now(&app);
                    app.act(Action::Undo);
                    assert_eq!(now(&app), before, "undo in {case}");
                    app.act(control.action);
                    assert_eq!(now(&app), after, "the same input again in {case}");
                }
            }
            let last = now(&app);
            drop(app);
            let saved = crate::library::Saved::read(&Slot::of(&kit).newest().expect(&case)).unwrap().unwrap();
            assert_eq!(as_json(&saved.now), last, "the save of {case}");
            assert_eq!(saved.replay(&kit).difference.map(|found| found.name + &found.what.english()), None, "{case}");
        }
    }
}

#[test]
fn no_run_of_inputs_on_the_hosts_screens_panics() {
    let mut visited = std::collections::HashSet::new();
    let starts: [&[&str]; 8] = [
        &[],
        &["edit"],
        &["new-board"],
        &["play-goose"],
        &["play-goose", "start", "host-inspect"],
        &["settings"],
        &["play-goose", "class"],
        &["play-goose", "discover"],
    ];
    for (seed, mut random) in seeds(8) {
        let _home = Home::new();
        let mut app = App::new(Launch::default());
        app.go_home();
        starts[seed as usize % starts.len()].iter().for_each(|control| app.press_named(control).unwrap());
        for _ in 0..200 {
            meddle(&mut app, &mut random, |_| true);
            match random.random_range(0..60) {
                0 => {
                    app.resize(crate::scene::stage_for(random.random_range(1..3000), random.random_range(300..2000)).0)
                }
                1 => app.handle(Event::Paste(TEXTS.choose(&mut random).unwrap().repeat(3))),
                2 => strike(&mut app, "escape"),
                _ => {}
            }
            visited.insert((std::mem::discriminant(&app.screen), app.importer.is_some()));
        }
        app.jobs.iter_mut().for_each(|job| _ = job.wait());
    }
    assert!(visited.len() >= 5);
}

#[test]
fn any_board_that_loads_plays_without_error() {
    let (home, mut sound) = (Home::new(), 0);
    for (seed, mut random) in seeds(40) {
        let mut pick = |values: &str| values.split(' ').collect::<Vec<_>>().choose(&mut random).unwrap().to_string();
        let mut text = String::from("[options]\n");
        for (option, values) in [
            ("preset", "'classroom' 'simple' 'french' 'dutch'"),
            ("length", "10 12 17 30 63 120"),
            ("dice", "1 2 3"),
            ("finish", "'reach' 'bounce'"),
            ("meeting", "'share' 'swap' 'return'"),
            ("wrong", "'back' 'stay' 'wait'"),
            ("answering", "'oral' 'typed' 'choice'"),
        ] {
            text += &format!("{option} = {}\n", pick(values));
        }
        for at in ["1 2", "3 4 5", "6 7 8", "9 9 11"] {
            let effect = pick("'goose' 'wait' 'hold' 'again' 'none' 'jump'\nto=0 'jump'\nto=10 'jump'\nto=3");
            text += &format!("[[squares]]\nat = {}\neffect = {effect}\n", pick(at));
            text += &pick(&format!(
                "# [[cards]]\npicture='🐕' [[cards]]\nprompt='a'\nanswer='b'\nsquare={}",
                at.as_bytes()[0] as char
            ));
            text += "\n";
        }
        let file = home.write("boards/b.toml", &text);
        let Some(kit) = Reader::default().load(&Target::find(file.to_str().unwrap()).unwrap()).kit else { continue };
        let lineup = Lineup::given(&kit, None, &[], Lang::FR).unwrap();
        let simulation =
            crate::library::Simulation { kit: &kit, terms: lineup.terms(&kit), games: 20, seed, accuracy: 0.6 };
        assert_eq!(simulation.run(|_| {}).failure, None, "{text}");
        if seed % 8 == 0 {
            assert_eq!(Trial { kit: &kit, lineup: &lineup, keeps_the_players: false }.run(&[seed / 8]), [], "{text}");
        }
        sound += 1;
    }
    assert!(sound > 15);
}

#[test]
fn the_workshops_toml_reads_back_equal() {
    let home = Home::new();
    for (_, mut random) in seeds(100) {
        let mut text = || format!("x{}{}y", TEXTS.choose(&mut random).unwrap(), TEXTS.choose(&mut random).unwrap());
        let card = |count: usize| Card {
            prompt: Some(text()),
            answers: (0..count).map(|_| text()).collect(),
            choices: (1..count).map(|_| text()).collect(),
            tags: vec![text()],
            note: (count == 1).then(&mut text),
            ..Card::default()
        };
        let mut cards: Vec<Card> = (0..4).map(card).collect();
        let mut draft = Draft::parse(&Draft::new(&text(), cards.clone()).text()).unwrap();
        let (swapped, removed) = (random.random_range(..3_usize), random.random_range(..4_usize));
        draft.swap_down("cards", swapped);
        cards.swap(swapped, swapped + 1);
        draft.remove_entry("cards", removed);
        cards.remove(removed);
        let file = home.write("boards/b.toml", draft.text());
        let loaded = Reader::default().load(&Target::find(file.to_str().unwrap()).unwrap());
        assert_eq!(loaded.kit.unwrap_or_else(|| panic!("{}", draft.text())).board.cards, cards);
        assert_eq!(draft.cards().len(), 3);
    }
}
