//! What opens over any screen and stops game time: the menu with its settings, the rules, and a question before a
//! match is given up.

use super::correction::Correction;
use super::preferences::{Preference, Preferences};
use super::stepper::stepper;
use super::{Action, Request, Screen, rules_page};
use crate::engine::{Rule, Speed};
use crate::i18n::{Lang, Phrase};
use crate::library::Location;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Rect, TextStyle};

#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Main,
    Rules {
        title: Phrase,
        rules: Vec<Rule>,
        page: usize,
    },
    /// Before an action that gives up the match, or pupils who are in no class.
    Confirm(Box<Action>),
    /// The open question's card, which the match's screen draws. With the texts that undo would bring back.
    Correct(Vec<Correction>),
    /// With the games that can be copied.
    NewGame(Vec<(Location, Phrase)>),
}

pub fn close() -> Control<Action> {
    Control::new("host-resume", Action::Menu(None)).main().key("escape")
}

/// Dims the screen under a card with this title. Returns the room in it.
pub fn card(canvas: &mut Canvas<Action>, width: f32, height: f32, title: &str) -> Rect {
    canvas.dim();
    canvas.scene.animated = false;
    let card = Rect::around(canvas.stage().center(), width, height);
    canvas.panel(card, 28.0);
    let mut inside = card.inset(34.0, 26.0);
    canvas.text(title, inside.cut_top(56.0, 16.0), TextStyle::sized(40.0).bold().one_line(), "ink");
    inside
}

impl Menu {
    pub(super) fn draw(&self, canvas: &mut Canvas<Action>, preferences: &Preferences, screen: &Screen) {
        match self {
            Menu::Main if matches!(screen, Screen::Play(_)) => {
                let mut inside = card(canvas, 1160.0, 540.0, "Pause");
                draw_match_buttons(canvas, inside.cut_left(320.0, 26.0));
                canvas.rect(inside.cut_left(2.0, 24.0), 1.0, "card-outline");
                draw_settings(canvas, inside, preferences);
            }
            Menu::Main => {
                let mut inside = card(canvas, 800.0, 630.0, canvas.tr("settings"));
                let done = Button::new(canvas.tr("done"), ButtonStyle::Accent).icon("check");
                canvas.button(inside.cut_bottom(72.0, 18.0).cut_right(240.0, 0.0), done, close());
                draw_settings(canvas, inside, preferences);
            }
            Menu::Correct(_) => {}
            Menu::NewGame(models) => draw_new_game(canvas, models),
            Menu::Rules { title, rules, page } => rules_page::draw(canvas, title, rules, *page),
            Menu::Confirm(action) => {
                let (question, yes) = match screen {
                    Screen::Setup(_) => canvas.pick(
                        ("Oublier ces élèves sans classe ?", "Oui, les oublier"),
                        ("Forget these pupils, who have no class?", "Yes, forget them"),
                    ),
                    _ => canvas.pick(
                        ("Abandonner cette partie ?", "Oui, abandonner"),
                        ("Give up this match?", "Yes, give it up"),
                    ),
                };
                let mut inside = card(canvas, 680.0, 296.0, question);
                canvas.button(
                    inside.cut_top(72.0, 18.0),
                    Button::new(canvas.tr("confirm-no"), ButtonStyle::Accent),
                    close(),
                );
                let give_up = Button::new(yes, ButtonStyle::Plain).size(26.0);
                canvas.button(inside.cut_top(72.0, 0.0), give_up, Control::new("host-confirm", Action::clone(action)));
            }
        }
    }
}

fn draw_new_game(canvas: &mut Canvas<Action>, models: &[(Location, Phrase)]) {
    let (lang, mut inside) = (canvas.look.lang, card(canvas, 900.0, 580.0, canvas.tr("new-game-title")));
    let purpose = lang.tr("new-game-purpose");
    canvas.text(purpose, inside.cut_top(32.0, 16.0).moved(0.0, -8.0), TextStyle::sized(22.0), "muted");
    let small = Button::new(lang.tr("new-game-small"), ButtonStyle::Accent);
    canvas.button(
        inside.cut_top(72.0, 22.0),
        small.icon("plus"),
        Control::new("new-small", Action::NewGame(None)).main(),
    );
    let cancel = Button::new(lang.tr("cancel"), ButtonStyle::Quiet);
    canvas.button(inside.cut_bottom(56.0, 22.0).cut_left(170.0, 0.0), cancel, Control { main: false, ..close() });
    canvas.text(lang.tr("new-game-or-copy"), inside.cut_top(36.0, 10.0), TextStyle::sized(24.0).bold(), "ink");
    for ((folder, name), cell) in models.iter().zip(inside.grid(4, models.len().div_ceil(4).max(2), 14.0)) {
        let copy = Control::new(format!("copy-{}", folder.file_name()), Action::NewGame(Some(folder.clone())));
        canvas.button(cell, Button::new(name.get(lang), ButtonStyle::Plain).size(22.0), copy);
    }
}

fn draw_match_buttons(canvas: &mut Canvas<Action>, mut area: Rect) {
    let plain = |french, english| Button::new(canvas.pick(french, english), ButtonStyle::Plain).size(25.0);
    let buttons = [
        (Button::new(canvas.tr("resume"), ButtonStyle::Accent).icon("play"), close()),
        (plain("Recommencer", "Restart").icon("again"), Control::new("host-again", Action::Restart.confirmed())),
        (
            plain("Équipes et options", "Teams and options").icon("settings"),
            Control::new("host-setup", Action::OpenSetup.confirmed()),
        ),
        (plain("Accueil", "Home").icon("home"), Control::new("host-home", Action::Home)),
    ];
    for (button, control) in buttons {
        canvas.button(area.cut_top(72.0, 16.0), button, control);
    }
    let promise = canvas.tr("pause-promise");
    canvas.text(promise, area.moved(0.0, -6.0), TextStyle::sized(19.0).centered(), "muted");
}

fn draw_settings(canvas: &mut Canvas<Action>, mut area: Rect, preferences: &Preferences) {
    let (settings, lang) = (&preferences.settings, canvas.look.lang);
    let mut row = |canvas: &mut Canvas<Action>, french, english| {
        let mut row = area.cut_top(64.0, 24.0);
        canvas.text(
            lang.pick(french, english),
            row.cut_left(150.0, 8.0),
            TextStyle::sized(24.0).bold().one_line(),
            "muted",
        );
        row
    };

    let (place, themes, chosen) = (row(canvas, "Thème", "Theme"), &preferences.themes, preferences.chosen_theme());
    let step = |id: &str, by: usize| {
        Control::new(id, Action::Prefer(Preference::Theme(themes[(chosen + by) % themes.len()].id.clone())))
    };
    let middle = stepper(
        canvas,
        place,
        ["previous", "next"],
        [step("host-previous-theme", themes.len() - 1), step("host-next-theme", 1)],
    );
    canvas.rect(middle, 14.0, "selected");
    canvas.text(
        themes[chosen].theme.name.get(lang),
        middle.inset(8.0, 0.0),
        TextStyle::sized(26.0).centered().one_line(),
        "ink",
    );

    let place = row(canvas, "Langue", "Language");
    let languages = [("host-fr", "Français", Lang::FR), ("host-en", "English", Lang::EN)];
    choices(canvas, place, &languages, lang, Preference::Lang);

    let place = row(canvas, "Animations", "Animations");
    let speeds = [
        ("host-slow", lang.tr("speed-slow"), Speed::Slow),
        ("host-normal", lang.tr("speed-normal"), Speed::Normal),
        ("host-fast", lang.tr("speed-fast"), Speed::Fast),
        ("host-none", lang.tr("speed-none"), Speed::None),
    ];
    choices(canvas, place, &speeds, settings.speed, Preference::Speed);

    let mut place = row(canvas, "Son", "Sound");
    if preferences.is_speaker_missing {
        let note = lang.tr("settings-no-speaker");
        canvas.text(note, place.cut_right(place.w / 2.0 - 8.0, 12.0), TextStyle::sized(19.0), "warning");
    }
    let sounds = [("host-sound-on", lang.tr("on"), true), ("host-sound-off", lang.tr("off"), false)];
    choices(canvas, place, &sounds, settings.sound, Preference::Sound);

    let place = row(canvas, "Écran", "Screen");
    let button = Button::new(lang.tr("settings-full-screen"), ButtonStyle::Quiet).icon("full-screen");
    canvas.button(place, button, Control::new("host-full-screen", Action::Request(Request::ToggleFullScreen)).single());
}

/// A row of buttons, of which the one in force has a tick.
fn choices<T: Copy + PartialEq>(
    canvas: &mut Canvas<Action>,
    area: Rect,
    values: &[(&str, &str, T)],
    chosen: T,
    prefer: fn(T) -> Preference,
) {
    for (&(id, text, value), cell) in values.iter().zip(area.grid(values.len(), 1, 8.0)) {
        canvas.toggle(cell, text, value == chosen, Control::new(id, Action::Prefer(prefer(value))));
    }
}
