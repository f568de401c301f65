//! What the question card shows.

use super::*;

#[test]
fn four_long_choices_show_whole_on_the_smallest_screens() {
    let home = Home::new();
    let choice = |start: &str| {
        format!("{start} {}fin", "prend le train du matin avec sa grand-mère, ".repeat(6))[..253].to_owned()
    };
    let [right, wrong @ ..] = ["Il", "Elle", "On", "Chacun"].map(choice);
    home.write(
        "boards/b.toml",
        format!("[options]\nanswering = 'choice'\n[[cards]]\nprompt = 'x'\nanswer = '{right}'\nchoices = {wrong:?}"),
    );
    for (width, height, least_size) in [(1024, 768, 20.0), (1280, 720, 16.0)] {
        let mut app = home.launch(Some("b"), Some("2"));
        app.resize(stage_for(width, height).0);
        press_all(&mut app, &["roll", "go"]);
        let scene = app.scene();
        let shown: Vec<_> = scene.layouts().filter(|layout| layout.text.len() > 250).collect();
        let is_whole = |layout: &&crate::scene::Layout| {
            layout.glyphs.len() > 220 && layout.glyphs[0].size >= least_size && !layout.areas_of(&(252..253)).is_empty()
        };
        assert!(shown.len() == 4 && shown.iter().all(is_whole), "{width}x{height}");
    }
}
