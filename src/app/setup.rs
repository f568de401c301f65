//! The set-up screen before a match: what can be edited there, and its frame.

mod class_dialog;
mod discovery;
mod roll;
mod roll_question;

pub use roll::{Roll, seat_the_class};

use super::preferences::Preferences;
use super::team_list::edit;
use super::{Action, launcher, options_form, pawn_picker, team_list};
use crate::board::{Scalar, Values};
use crate::i18n::{Lang, Phrase, phrase};
use crate::library::{Class, Kit, Lineup};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Pawn, Rect, TextStyle};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Count(usize),
    Rename(usize, String),
    /// Opens the pawn picker for a seat, or closes it.
    Pick(Option<usize>),
    Hue(usize, usize),
    Picture(usize, Option<String>),
    Set(String, Option<Scalar>),
    /// An option's value, as typed.
    Type(String, String),
    Page(usize),
    Dialog(Option<Dialog>),
    Roll(Roll),
    /// The last change to the teams or their pupils.
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Class,
    RollChange(roll::RollChange),
    /// The cards one by one, at this one.
    Discovery(usize),
}

pub struct Setup {
    pub lineup: Lineup,
    /// Every option's value.
    pub options: Values,
    pub page: usize,
    pub picking: Option<usize>,
    dialog: Option<Dialog>,
    /// None where the user's files are left alone.
    classes: Option<Vec<Class>>,
    earlier_teams: Vec<roll::Teams>,
    /// The board's cards that are in play.
    cards: Vec<usize>,
    /// Why the match cannot start.
    obstacle: Option<Phrase>,
    /// Why what was last typed was not taken.
    refusal: Option<Phrase>,
}

impl Setup {
    pub fn new(lineup: Lineup, kit: &Kit, lang: Lang, is_live: bool) -> Setup {
        let (classes, problems) = is_live.then(Class::all).unzip();
        let refusal = problems.and_then(|problems| Some(problems.first()?.with_its_file()));
        let mut setup = Setup {
            lineup,
            options: Values::new(),
            page: 0,
            picking: None,
            dialog: None,
            classes,
            earlier_teams: Vec::new(),
            cards: Vec::new(),
            obstacle: None,
            refusal,
        };
        // After a match, another window may have changed the class.
        if let Some(class) = setup.class().cloned() {
            setup.lineup.join(&class);
        }
        setup.refit(kit, lang);
        setup
    }

    /// After the lineup or the files have changed.
    pub fn refit(&mut self, kit: &Kit, lang: Lang) {
        self.lineup.resize(self.lineup.players.len(), kit, lang);
        self.lineup
            .options
            .retain(|name, value| kit.manifest.parse_options(&[(name.clone(), value.to_string())]).is_ok());
        Pawn::tell_apart(&mut self.lineup.players);
        self.picking = self.picking.filter(|&seat| seat < self.lineup.players.len());
        let terms = self.lineup.terms(kit);
        self.cards = (0..kit.board.cards.len()).filter(|card| !terms.board.cards[*card].removed).collect();
        (self.options, self.obstacle) = (terms.options, self.lineup.obstacle(kit));
    }

    pub fn is_choosing_a_class(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Class | Dialog::RollChange(_)))
    }

    pub fn edit(&mut self, edit: &Edit, kit: &Kit, preferences: &Preferences) {
        self.refusal = None;
        let lang = preferences.lang();
        self.follow_the_class(kit, lang);
        let before = self.teams();
        match edit {
            Edit::Undo => self.undo(kit, lang),
            _ => self.change(edit.clone(), kit, preferences),
        }
        self.refit(kit, lang);
        if *edit != Edit::Undo {
            self.remember_for_undo(before);
        }
    }

    fn change(&mut self, edit: Edit, kit: &Kit, preferences: &Preferences) {
        let (players, lang) = (&mut self.lineup.players, preferences.lang());
        match edit {
            // Another window has just taken that team away.
            Edit::Rename(seat, _) | Edit::Hue(seat, _) | Edit::Picture(seat, _) if seat >= players.len() => {}
            Edit::Undo => {}
            Edit::Count(count) => {
                let (seated, pupils) = (players.len(), self.lineup.teams().concat());
                self.lineup.resize(count, kit, lang);
                self.lineup.seat(pupils);
                self.save(self.lineup.teams());
                preferences.settings.name_from(seated, &mut self.lineup);
            }
            Edit::Rename(_, name) if name.trim().is_empty() => {}
            Edit::Rename(seat, name) => players[seat].name = name.trim().chars().take(LONGEST_NAME).collect(),
            Edit::Pick(seat) => self.picking = seat,
            Edit::Hue(seat, hue) => {
                let own = players[seat].hue;
                players.iter_mut().filter(|other| other.hue == hue).for_each(|other| other.hue = own);
                players[seat].hue = hue;
            }
            Edit::Picture(seat, picture) => players[seat].picture = picture,
            Edit::Set(name, value) => self.set(name, value, kit),
            Edit::Type(name, text) if text.trim().is_empty() => self.set(name, None, kit),
            Edit::Type(name, text) => match kit.manifest.parse_options(&[(name.clone(), text)]) {
                Ok(mut parsed) => self.set(name.clone(), parsed.remove(&name), kit),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Edit::Page(page) => self.page = page,
            Edit::Dialog(dialog) => self.dialog = dialog,
            Edit::Roll(change) => {
                let seated = players.len();
                self.change_the_roll(change, kit, lang);
                preferences.settings.name_from(seated, &mut self.lineup);
            }
        }
    }

    fn set(&mut self, name: String, value: Option<Scalar>, kit: &Kit) {
        let Lineup { options, cleared, .. } = &mut self.lineup;
        options.remove(&name);
        cleared.remove(&name);
        // Choosing a preset shows its own values, not those tried before it.
        if let Some(preset) = value.as_ref().filter(|_| name == "preset").and_then(|value| kit.manifest.preset(value)) {
            options.retain(|option, _| !preset.contains_key(option));
        }
        match value {
            Some(value) => _ = options.insert(name, value),
            None if kit.manifest.options.iter().any(|option| option.name == name && option.default.is_none()) => {
                _ = cleared.insert(name)
            }
            None => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<Action>, kit: &Kit) {
        let lang = canvas.look.lang;
        canvas.scene.background = canvas.color("table");
        let mut area = canvas.stage().inset(24.0, ((canvas.stage().h - 880.0) / 2.0).max(16.0));
        area = area.inset(((area.w - 1500.0) / 2.0).max(0.0), 0.0);

        let mut header = area.cut_top(76.0, 10.0);
        launcher::home_button(canvas, header.cut_right(170.0, 12.0).inset(0.0, 6.0));
        let rules = Button::new(canvas.tr("rules"), ButtonStyle::Quiet).icon("help");
        canvas.button(
            header.cut_right(160.0, 16.0).inset(0.0, 6.0),
            rules,
            Control::new("host-rules", Action::ShowRules).key("f1"),
        );
        if !self.earlier_teams.is_empty() {
            self.draw_undo(canvas, header.cut_right(64.0, 16.0).inset(0.0, 6.0));
        }
        if let Some(icon) = kit.board.icon.as_ref().or(kit.manifest.icon.as_ref()) {
            let place = Rect::around(header.cut_left(72.0, 16.0).center(), 72.0, 72.0);
            canvas.rect(place, 18.0, "picture");
            canvas.picture(icon, place.inset(8.0, 8.0));
        }
        let (game, cards) = (kit.manifest.name.get(lang), kit.board.card_count());
        let counted = if cards == 1 {
            crate::i18n::pair!("1 carte", "1 card")
        } else {
            crate::i18n::pair!("{cards} cartes", "{cards} cards")
        };
        let details = [Some(game), kit.board.level.as_deref(), kit.uses_cards().then(|| counted.get(lang))];
        if kit.board.is_from_a_file() {
            let details = details.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
            canvas.text(&details, header.cut_bottom(28.0, 0.0), TextStyle::sized(21.0).one_line(), "soft");
        }
        let title = if kit.board.is_from_a_file() { &kit.board.title } else { game };
        canvas.text(title, header, TextStyle::sized(38.0).bold().one_line(), "on-table");

        let mut footer = area.cut_bottom(72.0, 18.0).moved(0.0, -4.0);
        let start_area = footer.cut_right(300.0, 20.0);
        if kit.uses_cards() {
            let name = match self.class() {
                Some(Class { name, .. }) => phrase!("setup-class", name),
                None => phrase!("class-title"),
            };
            let button = Button::new(name.get(lang), ButtonStyle::Quiet).icon("settings").size(21.0);
            canvas.button(
                footer.cut_left(260.0, 12.0).inset(0.0, 6.0),
                button,
                edit("class".into(), Edit::Dialog(Some(Dialog::Class))),
            );
        }
        if !self.draw_obstacle(canvas, footer) && kit.uses_cards() {
            let button = Button::new(lang.tr("setup-discover"), ButtonStyle::Quiet).icon("eye").size(21.0);
            let control = edit("discover".into(), Edit::Dialog(Some(Dialog::Discovery(0))));
            canvas.button(footer.cut_left(260.0, 0.0).inset(0.0, 6.0), button, control);
        }

        let mut fields = options_form::shown_options(kit);
        let further: Vec<_> = fields.extract_if(.., |option| option.is_for_going_further()).collect();
        let teams =
            if fields.is_empty() { area.inset((area.w - 640.0) / 2.0, 0.0) } else { area.cut_left(440.0, 20.0) };
        team_list::draw(canvas, teams, &self.lineup.players, kit);
        if !fields.is_empty() {
            options_form::draw(canvas, area, &fields, &self.options, self.page);
        }
        let start = Control::new("start", Action::Start).main().enabled(self.obstacle.is_none());
        canvas.button(start_area, Button::new(canvas.tr("setup-start"), ButtonStyle::Accent).icon("play"), start);
        if let Some(seat) = self.picking {
            pawn_picker::draw(canvas, seat, &self.lineup.players[seat], kit);
        }
        match &self.dialog {
            Some(Dialog::RollChange(change)) => roll_question::draw(canvas, change),
            Some(Dialog::Class) => self.draw_class_dialog(canvas, &further, &kit.board.tags()),
            Some(Dialog::Discovery(place)) => discovery::draw(canvas, &kit.board.cards, &self.cards, *place),
            None => {}
        }
    }

    fn draw_undo(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let control = edit("undo-teams".into(), Edit::Undo).key("ctrl-z").enabled(!self.earlier_teams.is_empty());
        canvas.button(area, Button::new("", ButtonStyle::Quiet).icon("undo"), control);
    }

    /// Returns whether there is one.
    fn draw_obstacle(&self, canvas: &mut Canvas<Action>, area: Rect) -> bool {
        let Some(message) = self.refusal.as_ref().or(self.obstacle.as_ref()) else { return false };
        canvas.rect(area, 16.0, "wrong-tint");
        let mut inside = area.inset(16.0, 4.0);
        canvas.icon("warning", inside.cut_left(36.0, 12.0).center(), 32.0, "wrong");
        canvas.text(message.get(canvas.look.lang), inside, TextStyle::sized(22.0), "ink");
        true
    }
}
