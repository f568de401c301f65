//! Every host screen, in each language, theme and size, with long names: no text is cut, and no control is off the
//! screen or over another.

use std::collections::BTreeSet;

use super::*;
use crate::app::preferences::Preference;
use crate::scene::Mark;

const TITLE: &str = "Les commerces et les services du centre-ville (unité 12)";
const CLASS: &str = "Troisième B, groupe européen du mercredi";
const TEAM: &str = "Les Hippopotames de Saint-Barthélemy n°";
const PUPIL: &str = "Marie-Antoinette de La Fontaine";
const CARDS: [(&str, &str); 4] = [
    ("the municipal swimming pool", "la piscine municipale"),
    ("the tourist information office", "la maison du tourisme"),
    ("the underground car park", "le parking souterrain"),
    ("the pedestrian crossing", "le passage pour piétons"),
];
/// It draws no text, so all that shows is the host's.
const GAME: &str = r#"local game = { moves = {} }
function game.setup() return {} end
function game.moves.ask() quiz.ask(quiz.draw(), 1, "marked", { label = "Case 42", if_wrong = "Retour à la case 36" }) end
function game.moves.marked() end
function game.moves.finish(state) state.is_over = true end
function game.outcome(state) return state.is_over and { winners = { 1, 2 }, scores = { 63, 63, 9, 8, 7, 6, 5, 4 }, message = "Quelle arrivée !" } or nil end
function game.view() ui.area { id = "ask", key = "a", x = 0, y = 0, w = 99, h = 99 } ui.area { id = "finish", key = "f", x = 99, y = 0, w = 99, h = 99 } end
return game"#;

fn home_with_long_names(options: &str) -> Home {
    let home = Home::new();
    let cards = CARDS
        .map(|(prompt, answer)| format!("[[cards]]\nprompt = '{prompt}'\nanswer = '{answer}'\npicture = '🏊'\n"))
        .concat();
    home.write("boards/town.toml", format!("title = '{TITLE}'\nlevel = 'A2+'\n{cards}"));
    home.write("boards/asked.toml", format!("title = '{TITLE}'\ngame = 'asker'\n[options]\n{options}\n{cards}"));
    home.write("games/asker/game.toml", "api = 1\nname = 'Asker'\n[players]\nmin = 1\nmax = 8\ndefault = 8");
    home.write("games/asker/main.lua", GAME);
    let pupils: Vec<String> = (0..32).map(|number| format!("{PUPIL} {}{}", number / 4, number % 4)).collect();
    let pupils: Vec<&str> = pupils.iter().map(String::as_str).collect();
    let class = a_class(CLASS, &pupils.chunks(4).collect::<Vec<_>>(), &platform());
    let names: Vec<String> = (1..=8).map(|team| format!("{TEAM}{team}")).collect();
    home.write("settings.toml", format!("class = '{}'\nnames = {names:?}", class.id));
    home
}

fn faults_in(scene: &AppScene) -> Vec<String> {
    let mut faults = Vec::new();
    for item in &scene.items {
        // A smaller one is in the workshop's preview of a game.
        if let (Mark::Text(layout, _), true) = (&item.mark, item.transform.sx > 0.5)
            && layout.is_cut
        {
            faults.push(format!("`{}` is cut", layout.text));
        }
    }
    let stage = Rect::of_size(scene.size);
    // The keyboard and its button are meant to lie over a field.
    let placed: Vec<(&str, Rect)> = scene
        .controls
        .iter()
        .filter_map(|control| Some((&*control.id, control.area?)))
        .filter(|(id, _)| *id != "keyboard-show")
        .collect();
    for (index, (id, area)) in placed.iter().enumerate() {
        if area.is_empty() || area.union(stage) != stage {
            faults.push(format!("`{id}` is off the screen"));
        }
        let under = placed[..index].iter().filter(|(_, other)| !other.intersection(*area).inset(0.5, 0.5).is_empty());
        // A group is meant to lie under its words.
        let under = under.filter(|(other, _)| !(other.starts_with("place-") && id.starts_with("piece-")));
        faults.extend(under.map(|(other, _)| format!("`{id}` is over `{other}`")));
    }
    faults
}

/// Looks at the first screen, and at each that a press leads to.
#[track_caller]
fn tour(mut app: App, presses: &str) -> App {
    let themes: Vec<String> = app.ui.host().context.preferences.themes.iter().map(|theme| theme.id.clone()).collect();
    let mut faults = BTreeSet::new();
    for press in [""].into_iter().chain(presses.split_whitespace()) {
        match press.split_once(':') {
            Some(("wait", text)) => wait_for(&mut app, text),
            Some(("type", text)) => app.handle(Event::Text(text.into())),
            Some((_, key)) => strike(&mut app, key),
            None if press.is_empty() => {}
            None => press_all(&mut app, &[press]),
        }
        for (lang, theme) in
            Lang::all().into_iter().rev().flat_map(|lang| themes.iter().map(move |theme| (lang, theme)))
        {
            app.apply(Effect::Prefer(Preference::Lang(lang)));
            app.apply(Effect::Prefer(Preference::Theme(theme.clone())));
            for (width, height) in [(1024, 768), (1280, 720), (1920, 1080)] {
                app.resize(stage_for(width, height).0);
                faults.extend(faults_in(&app.scene()));
            }
        }
    }
    assert!(faults.is_empty(), "{presses}\n{faults:#?}");
    app
}

#[test]
fn a_fault_of_each_kind_is_seen() {
    let mut canvas = Canvas::new(
        STAGE,
        Target::of_game(Location::bundled("games/simon"))
            .load(&crate::testing::platform_in_memory())
            .game
            .unwrap()
            .plain_look(),
        Default::default(),
    );
    canvas.text(TITLE, Rect::new(0.0, 0.0, 60.0, 20.0), crate::ui::font::BODY, "ink");
    canvas.area(Rect::new(0.0, 0.0, 60.0, 60.0), crate::ui::control("a", Message::DismissNote));
    canvas.area(Rect::new(-9.0, 0.0, 60.0, 60.0), crate::ui::control("b", Message::DismissNote));
    assert_eq!(faults_in(&canvas.scene), [&format!("`{TITLE}` is cut"), "`b` is off the screen", "`b` is over `a`"]);
}

#[test]
fn the_launcher_the_importer_and_the_workshop() {
    let home = home_with_long_names("");
    tour(
        home.launch(None, None),
        "settings host-resume no-board new-game host-resume new-board back board-town manage done edit wait:Environ board-details done card-1 card-details done picture topic-12 done options done spot-4 effect-next done print cancel share share-pack wait:.marelle host-dismiss add-list",
    );
    let mut app = home.launch(None, None);
    app.handle(Event::Paste(format!(
        "{TITLE}\n\n{}seul =",
        CARDS.map(|(prompt, answer)| format!("{prompt} = {answer}\n")).concat()
    )));
    tour(app, "swap column-1");
    let mut app = home.launch(None, None);
    let head = "N°\tQuestion\tType\tOption 1\tOption 2\tOption 3\tOption 4\tTime in seconds\tDivers\tCorrect Answer";
    let row = "1\tQui miaule ?\tQCM\tle chat\tla poule\tle coq\tle cheval\t20\tfacile\t1";
    app.handle(Event::Paste(format!("Choisissez la bonne réponse.\n{head}\n{row}")));
    tour(app, "next-columns");
}

#[test]
fn the_set_up_screen() {
    let home = home_with_long_names("");
    tour(
        home.launch(Some("town"), None),
        "print cancel pawn-1 done discover close host-rules host-resume more-options done class attendance absent-1-1 attendance done fewer fewer fewer fewer class",
    );
    let mut app = home.launch(Some("town"), None);
    app.handle(Event::Paste(format!("{PUPIL}\n{PUPIL} 2")));
    tour(app, "column-1 cancel keep-pupils rename-1-1");
}

#[test]
fn a_planned_lesson_and_its_homework() {
    let home = home_with_long_names("");
    for number in 2..=7 {
        a_class(&format!("{CLASS} {number}"), &[&[PUPIL], &["Léa"]], &platform());
    }
    let town = std::fs::read_to_string(super::home().join("boards/town.toml")).unwrap();
    let steps = "[[steps]]\ngame = 'asker'\nminutes = 5\n".repeat(6);
    home.write("boards/town.toml", format!("{town}{steps}"));
    home.write("boards/filed.toml", format!("folder = '{CLASS}'\n{town}"));
    home.write("games/asker/game.toml", "api = 1\nname = 'Asker'\ncards = true\nplayers = { min = 1, max = 8 }");
    let mut app = home.launch(None, None);
    press_all(&mut app, &["board-town"]);
    tour(app, "lesson wait:Garder next-steps start wait:Annuler key:a reveal wrong key:f");
    let mut app = home.launch(None, None);
    wait_for(&mut app, "Reprendre la séance");
    tour(app, "resume wait:Annuler key:a reveal wrong key:f end-the-lesson homework wait:Toute");
}

#[test]
fn each_kind_of_question() {
    for (options, presses) in [
        (
            "steal = true\nhelp = true\nseconds = 600",
            "help steal steal-2 reveal host-correct host-resume right key:a help help choice-1",
        ),
        ("answering = 'typed'\nhelp = true", "help type:piscine keyboard-show submit continue key:a pass"),
        ("answering = 'typed'\nsteal = true", "type:piscine submit no-steal"),
        ("answering = 'choice'\neveryone = true", "reveal tick-1"),
        ("brisk = true\nhelp = true\nsteal = true", "right key:a steal host-pause host-end"),
        ("listen = true\neveryone = true", "reveal"),
        ("answering = 'order'\nsteal = true", "piece-1 piece-2 submit steal-2 piece-3 submit"),
        ("answering = 'sort'", "place-1 place-1 place-1 place-1 submit"),
        ("answering = 'pairs'\nsteal = true", "piece-1 place-2 submit steal-2 piece-2 place-1 piece-1 place-2 submit"),
        ("answering = 'pairs'\neveryone = true", "reveal"),
        ("answering = 'dictation'", "type:piscine keyboard-show submit"),
    ] {
        let home = home_with_long_names(options);
        tour(home.launch(Some("asked"), None), &format!("start key:a {presses}"));
    }
}

#[test]
fn the_room_and_a_question_on_devices() {
    use super::devices::{Device, catch_up};
    use serde_json::json;
    for (answering, responses) in [
        (
            "typed",
            ["la piscine municipale", "le piscine municipale", "piscine", "la pisine municipale", ""]
                .map(|text| json!({ "typed": text })),
        ),
        ("choice", [0, 1, 2, 3, 0].map(|choice| json!({ "chosen": choice }))),
        ("pairs", [[0, 1], [1, 0], [2, 3], [3, 2], [1, 2]].map(|placed| json!({ "arranged": { "placed": placed } }))),
    ] {
        let home = home_with_long_names(&format!("answering = '{answering}'\nseconds = 600"));
        let app = tour(home.launch(Some("asked"), None), "devices network-next");
        let devices: Vec<Device> =
            (0..60).map(|number| Device::join(&app, number, number % 8, (number < 30).then_some(number / 8))).collect();
        let mut app = tour(app, "pupil-1-1 advice advice lock done start key:a");
        for (device, response) in devices.iter().zip(responses.iter().cycle()) {
            device.answer(response.clone());
        }
        catch_up(&mut app);
        tour(app, if answering == "typed" { "reveal show-texts host-pause" } else { "reveal" });
    }
}

#[test]
fn verbs_and_gaps() {
    for (answering, card, presses) in [
        ("oral", "verb = 's’entre-déchirer'", "reveal"),
        ("choice", "verb = 'se recroqueviller'", "choice-1"),
        ("typed", "verb = 'se recroqueviller'", "type:recroquevillé keyboard-show submit"),
        (
            "typed",
            "prompt = 'Hier, nous ___ au cinéma, où nous ___ un film qui ___ trois heures.'\ngaps = ['sommes allés', 'avons vu', 'durait']",
            "type:allés keyboard-show submit",
        ),
    ] {
        let home = home_with_long_names("");
        let options = format!("[options]\nanswering = '{answering}'\ntenses = 'passé composé'");
        home.write("boards/asked.toml", format!("title = '{TITLE}'\ngame = 'asker'\n{options}\n[[cards]]\n{card}"));
        tour(home.launch(Some("asked"), None), &format!("start key:a {presses}"));
    }
}

#[test]
fn a_match_its_offer_its_end_and_the_report() {
    let home = home_with_long_names("");
    tour(
        home.launch(Some("asked"), None),
        "start key:a reveal wrong key:a reveal wrong host-pause host-again host-resume",
    );
    a_class(&format!("{CLASS} 2"), &[&[PUPIL]], &platform());
    let mut app = home.launch(None, None);
    for name in [format!("{PUPIL} 00"), PUPIL.into(), "Personne".into()] {
        app.handle(Event::File(home.write(&format!("{name}.json"), super::homework::result_of(&name, 3))));
    }
    wait_for(&mut app, "attribuer");
    tour(app, "host-dismiss whose-1 its-class-next cancel class-next");
    let mut app = home.launch(None, None);
    app.apply(Route::Report(Some(classes().remove(0).id)).go());
    tour(app, "homework pupils next-pupils pupil-32 edit erase keep back hide-names words export cancel delete keep");
    home.write("settings.toml", format!("class = '{}'", classes()[0].id));
    tour(
        home.launch(Some("asked"), None),
        "host-resume host-inspect inspect-moves inspect-log inspect-close key:f revisit",
    );
}

#[test]
fn broken_files() {
    let home = home_with_long_names("");
    let mut app = home.launch(Some("asked"), Some("2"));
    home.write("boards/asked.toml", "titel = 'a'\ngame = 'asker'\nlevle = 1\n[[cards]]\nanwser = 'b'\npromt = 'c'");
    app.take(load("asked"));
    tour(app, "");
    tour(home.launch(Some("asked"), None), "");
    tour(home.launch(None, None), "board-asked edit wait:titel");
}
