//! What holds whatever is pressed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::meddling::{DeviceInput, TEXTS, any_device_input, input, input_of, meddle};
use super::*;
use crate::analysis::{Simulation, Trial};
use crate::board::Draft;
use crate::content::Lineup;
use crate::testing::{Glass, cases, platform_in_memory};
use crate::words::Card;

fn now(app: &App) -> serde_json::Value {
    serde_json::to_value(played(app).now()).unwrap()
}

/// One of the values of each `name=a,b`.
fn options(table: &'static str) -> impl Strategy<Value = Vec<(String, String)>> {
    let one = |option: &'static str| {
        let (name, values) = option.split_once('=').unwrap();
        select(values.split(',').collect::<Vec<_>>()).prop_map(move |value| (name.to_owned(), value.to_owned()))
    };
    table.split(' ').map(one).collect::<Vec<_>>()
}

fn undo_reload_saving_and_replay_agree(target: &Target, plan: Plan, inputs: &[DeviceInput]) {
    let platform = platform_in_memory();
    let game = target.load(&platform).game.unwrap();
    let is_turned_round = plan.set.iter().any(|(_, value)| value == "reverse");
    let players = Some(game.manifest.seats.max.min(3).to_string());
    let mut app = App::new(platform.clone(), &Abilities::DESKTOP, Overrides::default(), Plan { players, ..plan });
    app.take(target.load(&platform));
    if app.live_match().is_none() {
        // Turned round, picture cards have no word for a grid, or to spell.
        let needs_words = game.manifest.needs_a_board || game.folder.file_name() == "hangman";
        return assert!(needs_words && is_turned_round, "{} does not start", game.folder.name());
    }
    for (step, input) in inputs.iter().enumerate() {
        meddle(&mut app, input, true);
        assert_eq!(app.errors(), [] as [&Problem; 0]);
        let before = now(&app);
        let input = app
            .scene()
            .enabled_controls()
            .filter(|control| control.kind != crate::scene::ControlKind::Drag)
            .filter_map(|control| input_of(&control.action))
            .find(|input| *input != Input::Undo);
        if played(&app).outcome().is_some() {
            break;
        } else if step % 40 == 39 {
            app.take(target.load(&platform));
            assert_eq!(now(&app), before, "a reload");
        } else if let Some(input) = input.filter(|_| played(&app).began().undo) {
            app.feed(input.clone());
            if played(&app).world().joins_undo {
                continue;
            }
            let after = now(&app);
            app.feed(Input::Undo);
            assert_eq!(now(&app), before, "undo");
            app.feed(input);
            assert_eq!(now(&app), after, "the same input again");
        }
    }
    let last = now(&app);
    drop(app);
    let saved = Saved::read(&Slot::of(&game, &platform).newest().unwrap(), &platform).unwrap().unwrap();
    assert_eq!(serde_json::to_value(&saved.now).unwrap(), last, "the save");
    assert_eq!(replay(&saved, &game).difference.map(|found| found.name + &found.what.english()), None);
}

const STARTS: [&str; 8] = [
    "no-board",
    "edit",
    "new-board",
    "play-goose",
    "play-goose start host-inspect",
    "settings",
    "play-goose class",
    "play-goose discover",
];

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn in_every_game_undo_reload_saving_and_replay_agree(
        seed: u64,
        set in options("answering=oral,typed,choice direction=forward,reverse,both seconds=2,600 help=true,false steal=true,false everyone=true,false"),
        inputs in vec(input(), 100..120),
    ) {
        for game in Location::bundled("games").children() {
            let name = if game.name().ends_with("hidden-text") { "journee" } else { "animaux" };
            let board = Target::find(name, &platform_in_memory()).unwrap().board;
            for board in [board, None].into_iter().take(1 + seed as usize % 2) {
                let target = Target { game: Some(game.clone()), board, set: Vec::new() };
                undo_reload_saving_and_replay_agree(&target, Plan { set: set.clone(), ..Plan::seeded(seed) }, &inputs);
            }
        }
    }

    #[test]
    fn no_input_panics_and_painting_what_changed_gives_the_whole_picture(runs in vec(vec(any_device_input(), 0..200), STARTS.len())) {
        for (start, inputs) in STARTS.iter().zip(runs) {
            let mut app = App::new(platform_in_memory(), &Abilities::DESKTOP, Overrides::default(), Plan::default());
            app.go_home();
            press_all(&mut app, &start.split(' ').collect::<Vec<_>>());
            let mut window = Glass::new((640, 360));
            for inputs in inputs.chunks(8) {
                for input in inputs {
                    meddle(&mut app, input, false);
                    window.show(&app.scene());
                }
                let mut whole = Glass::new((640, 360));
                whole.show(&app.scene());
                prop_assert!(window.pixels == whole.pixels, "after {start}");
            }
        }
    }
}

fn board_of_squares() -> impl Strategy<Value = String> {
    let options = options(
        "preset='classroom','simple','french','dutch' length=10,12,17,30,63,120 dice=1,2,3 finish='reach','bounce' meeting='share','swap','return' wrong='back','stay','wait' answering='oral','typed','choice'",
    );
    let effect = select(vec![
        "'goose'",
        "'wait'",
        "'hold'",
        "'again'",
        "'none'",
        "'jump'\nto=0",
        "'jump'\nto=10",
        "'jump'\nto=3",
    ]);
    let card = select(vec!["#", "[[cards]]\npicture='🐕'\n#", "[[cards]]\nprompt='a'\nanswer='b'\nsquare="]);
    (options, vec((0..3, effect, card), 4)).prop_map(|(options, squares)| {
        let mut text = String::from("[options]\n");
        for (name, value) in options {
            text += &format!("{name} = {value}\n");
        }
        for (first, (offset, effect, card)) in (1..).step_by(3).zip(squares) {
            text += &format!("[[squares]]\nat = {}\neffect = {effect}\n{card}{first}\n", first + offset);
        }
        text
    })
}

fn load_text(text: &str) -> Option<LoadedGame> {
    let platform = platform_in_memory();
    let file = platform.home.join("b.toml");
    file.put(text.as_bytes()).unwrap();
    Target::of_board(file).load(&platform).game
}

fn card() -> impl Strategy<Value = Card> {
    let text = || (select(TEXTS), select(TEXTS)).prop_map(|(first, second)| format!("x{first}{second}y"));
    (text(), vec(text(), 0..4), vec(text(), 0..3), text(), proptest::option::of(text())).prop_map(
        |(prompt, answers, choices, tag, note)| {
            let choices = if answers.is_empty() { Vec::new() } else { choices };
            Card { prompt: Some(prompt), answers, choices, tags: vec![tag], note, ..Card::default() }
        },
    )
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn any_board_that_loads_plays_without_error(text in board_of_squares(), seed in 0..1000u64) {
        let game = load_text(&text).ok_or(TestCaseError::reject("it does not load"))?;
        let lineup = Lineup::given(&game, None, &[], Lang::FR).unwrap();
        let simulation = Simulation { game: &game, settings: lineup.settings(&game), pupils: 0, games: 20, seed, accuracy: 0.6 };
        prop_assert_eq!(simulation.run(|_| {}).failure, None);
        if seed % 6 == 0 {
            prop_assert_eq!(Trial { game: &game, lineup: &lineup, keeps_the_players: false, pupils: None }.run(&[seed / 6]), []);
        }
    }

    #[test]
    fn the_workshops_toml_reads_back_equal(mut cards in vec(card(), 4), swapped in 0..3usize, removed in 0..4usize) {
        let mut draft = Draft::parse(&Draft::new(cards[0].prompt.as_ref().unwrap(), cards.clone()).text()).unwrap();
        draft.swap_down("cards", swapped);
        cards.swap(swapped, swapped + 1);
        draft.remove_entry("cards", removed);
        cards.remove(removed);
        prop_assert_eq!(&load_text(&draft.text()).unwrap().board.cards, &cards);
        prop_assert_eq!(draft.cards().len(), 3);
    }
}
