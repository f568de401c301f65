//! A teacher's own list on its way to the wall: pictures, slips, sceneries, her map, and the print dialog.

use std::sync::Arc;

use super::*;
use crate::content::ThemeSources;
use crate::scene::{Attention, Canvas, Color, Look, Mark, Scene, Theme};

const CLOTHES: &str =
    "skirt = la jupe\ntrousers = le pantalon\nshirt = la chemize\ncoat = la manteau\nbelt = la ceinture";
const SCENERIES: [&str; 14] = [
    "plain",
    "town",
    "home",
    "school",
    "market",
    "sea",
    "countryside",
    "travel",
    "winter",
    "fashion",
    "sport",
    "health",
    "party",
    "sky",
];

fn settle(app: &mut App) {
    let began = std::time::Instant::now();
    while {
        app.poll();
        app.ui.host().top().status().is_busy
    } {
        assert!(began.elapsed().as_secs() < 60);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

fn board_text() -> String {
    let file = files_below(&home().join("boards")).into_iter().find(|file| file.extension().unwrap() == "toml");
    std::fs::read_to_string(file.unwrap()).unwrap()
}

fn in_the_workshop(home: &Home) -> App {
    let mut app = home.launch(None, None);
    press_all(&mut app, &["new-board"]);
    app.handle(Event::Paste(CLOTHES.into()));
    wait_for(&mut app, "chemize");
    settle(&mut app);
    press_all(&mut app, &["mend-3", "accept"]);
    wait_for(&mut app, "masculin");
    app
}

#[test]
fn a_pasted_list_gets_its_pictures_a_short_board_and_each_slip_mended_by_a_click() {
    let home = Home::new();
    let mut app = in_the_workshop(&home);
    for line in ["picture = \"@jupe\"", "picture = \"@chemise\"\nanswer = \"la chemise\"", "length = 23"] {
        assert!(board_text().contains(line), "{line} in {}", board_text());
    }
    press_all(&mut app, &["keep-4"]);
    assert!(board_text().contains("spelling = false") && !shows(&mut app, "masculin"));
    press_all(&mut app, &["undo"]);
    wait_for(&mut app, "masculin");
    press_all(&mut app, &["mend-4"]);
    assert!(board_text().contains("\"le manteau\"") && !board_text().contains("spelling"));

    app.handle(Event::Paste("skirts = les jupes\ntie = la cravate".into()));
    press_all(&mut app, &["accept"]);
    assert_eq!(["@jupe", "@cravate"].map(|picture| board_text().matches(picture).count()), [1, 1]);
}

#[test]
fn a_dropped_photo_is_a_map_on_which_a_dragged_square_stays() {
    let home = Home::new();
    let mut app = in_the_workshop(&home);
    let photo = resvg::tiny_skia::Pixmap::new(80, 60).unwrap().encode_png().unwrap();
    app.handle(Event::File(home.write("../paris.png", photo)));
    while app.scene().controls.iter().all(|control| control.id != "spot-0") {
        app.poll();
    }
    let (from, other) = (center_of(&mut app, "spot-3"), center_of(&mut app, "spot-20"));
    let to = from + Point { x: 20.0, y: -70.0 };
    for event in [Event::PointerPressed(from), Event::PointerMoved(to), Event::PointerReleased] {
        app.handle(event);
    }
    assert!(board_text().contains("background = \"paris.png\"") && board_text().contains("at = 3\nx = "));
    while center_of(&mut app, "spot-3") == from {
        app.poll();
    }
    assert!(center_of(&mut app, "spot-3").distance(to) < 1.5 && center_of(&mut app, "spot-20").distance(other) < 1.5);
    press_all(&mut app, &["free-3"]);
    assert!(!board_text().contains("at = 3\n"));
    press_all(&mut app, &["remove-map"]);
    assert!(!board_text().contains("squares") && !board_text().contains("background"));
}

#[test]
fn only_the_ticked_parts_are_printed() {
    let home = Home::new();
    let mut app = in_the_workshop(&home);
    press_all(&mut app, &["print"]);
    assert!(shows(&mut app, "4 feuilles"));
    press_all(&mut app, &["part-2", "poster", "part-4", "backs"]);
    assert!(shows(&mut app, "5 feuilles"));
    press_all(&mut app, &["make-pdf"]);
    wait_for(&mut app, ".pdf");
    let pdf = std::fs::read(&files_below(&super::home().join("prints"))[0]).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 10"));
}

fn first_view(board: &str, options: &[(&str, &str)], theme: Arc<Theme>) -> Scene<crate::engine::Move> {
    let game = load(board).game.unwrap();
    let given: Vec<(String, String)> = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let settings = game.usual_settings(&game.manifest.parse_options(&given).unwrap());
    let canvas = Canvas::new(STAGE, Look { theme, ..game.plain_look() }, Attention::default());
    game.start(settings, Default::default()).unwrap().view(canvas).unwrap()
}

#[test]
fn no_text_on_a_board_is_under_18_pixels_or_cut() {
    let _home = Home::new();
    for board in ["debat", "conjugaison", "papiers", "phrases", "surprises", "classique"] {
        for path in ["spiral", "snake", "loop", "trail"] {
            for length in ["63", "120"] {
                for layout in first_view(board, &[("path", path), ("length", length)], Theme::base()).layouts() {
                    let reads = layout.glyphs.iter().all(|glyph| glyph.size >= 17.99) && !layout.is_cut;
                    // A pawn's initial is part of its drawing.
                    let is_an_initial = layout.text.len() == 1 && layout.text.starts_with(char::is_uppercase);
                    assert!(reads || is_an_initial, "{} on {board}, {path}, {length}", layout.text);
                }
            }
        }
    }
}

fn contrast(a: Color, b: Color) -> f32 {
    let light = |Color(channels): Color| {
        let linear = channels.map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    light(a).max(light(b)) / light(a).min(light(b))
}

#[test]
fn every_scenery_keeps_each_themes_contrast_and_is_plain_under_high_contrast() {
    let _home = Home::new();
    for entry in Reader::new(&platform()).themes(&ThemeSources::default()) {
        let mut grounds = Vec::new();
        for scenery in SCENERIES {
            let scene = first_view("animaux", &[("scenery", scenery), ("length", "35")], entry.theme.clone());
            for item in &scene.items {
                let Mark::Text(layout, ink) = &item.mark else { continue };
                let lies_under = |other: &&crate::scene::Item| other.bounds().contains(item.bounds().center());
                let below = scene.items.iter().take_while(|other| !std::ptr::eq(*other, item)).filter(lies_under);
                let fills = below.filter_map(|it| if let Mark::Fill(_, fill) = it.mark { Some(fill) } else { None });
                let ground = fills.last().unwrap_or(scene.background);
                assert!(contrast(*ink, ground) >= 4.5, "{} in {scenery}, {}", layout.text, entry.id);
            }
            crate::words::add_missing(&mut grounds, [scene.background]);
        }
        assert_eq!(grounds.len(), if entry.id == "contrast" { 1 } else { SCENERIES.len() });
    }
}

#[test]
fn a_boards_words_choose_its_scenery() {
    let _home = Home::new();
    let ground = |board, scenery| first_view(board, &[("scenery", scenery)], Theme::base()).background;
    for (board, scenery) in [("maison", "home"), ("nourriture", "market"), ("ville", "town"), ("classique", "plain")] {
        assert_eq!(ground(board, "auto"), ground(board, scenery), "{board}");
    }
}
