//! Over the set-up screen: the class, its pupils dealt into teams, and the options that most lessons do without.

use super::{Edit, Setup};
use crate::app::stepper::stepper;
use crate::app::team_list::edit;
use crate::app::{Action, Request, menu, options_form};
use crate::board::{Scalar, Setting};
use crate::lang::phrase;
use crate::library::{Class, Lineup};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Point, Rect, TextStyle};
use crate::words::folded;

const MOST_PUPILS: usize = 200;
const LONGEST_NAME: usize = 40;
const HEADINGS: &str = "n° nom noms prenom prenoms eleve eleves name names first last surname pupil pupils student students classe class liste list";

/// Its last teams if there are as many, or else new ones.
pub fn seat_the_class(lineup: &mut Lineup, class: &Class) {
    lineup.class = Some(class.id.clone());
    lineup.deal(class.teams.concat(), 1);
    if class.teams.len() == lineup.players.len() {
        lineup.players.iter_mut().zip(&class.teams).for_each(|(player, members)| player.members = members.clone());
    }
}

/// One a line, made of its first two cells that hold a name; or all on one line, between commas.
fn names_in(list: &str) -> Vec<String> {
    const BETWEEN_CELLS: &[char] = &[',', ';', '\t', '|'];
    let separators = if list.trim().contains(['\n', '\r']) { &['\n', '\r'] } else { BETWEEN_CELLS };
    let name_in = |cell: &str| {
        let is_a_name = |word: &&str| {
            word.contains(char::is_alphabetic) && !word.contains(|sign: char| sign == '@' || sign.is_ascii_digit())
        };
        let name = cell
            .split(|sign: char| sign.is_whitespace() || sign == '"')
            .filter(is_a_name)
            .collect::<Vec<_>>()
            .join(" ");
        // « F », or what is left of « 6e B ».
        Some(name).filter(|name| name.len() > 1)
    };
    let name = |entry: &str| {
        let name = entry.split(BETWEEN_CELLS).filter_map(name_in).take(2).collect::<Vec<_>>().join(" ");
        let first_word = folded(name.split_whitespace().next()?);
        HEADINGS.split(' ').all(|heading| heading != first_word).then(|| name.chars().take(LONGEST_NAME).collect())
    };
    list.split(separators).filter_map(name).take(MOST_PUPILS + 1).collect()
}

/// Arrows that offer the board's tags one by one. Returns the room between them, where several can be typed.
fn step_through(canvas: &mut Canvas<Action>, row: Rect, tags: &[&String], chosen: Option<&Scalar>) -> Rect {
    let round: Vec<Scalar> =
        [""].into_iter().chain(tags.iter().map(|tag| tag.as_str())).map(|tag| Scalar::Text(tag.into())).collect();
    let at = round.iter().position(|tag| Some(tag) == chosen).unwrap_or(0);
    let step =
        |id: &str, by: usize| edit(id.into(), Edit::Set("tags".into(), Some(round[(at + by) % round.len()].clone())));
    stepper(canvas, row, ["previous", "next"], [step("tags-previous", round.len() - 1), step("tags-next", 1)])
}

impl Setup {
    pub(super) fn class(&self) -> Option<&Class> {
        self.classes.iter().flatten().find(|class| self.lineup.class.as_ref() == Some(&class.id))
    }

    pub(super) fn deal(&mut self, pupils: Vec<String>) {
        self.lineup.deal(pupils, chrono::Utc::now().timestamp_micros() as u64);
    }

    pub(super) fn choose_a_class(&mut self, id: Option<&str>) {
        self.lineup.class = None;
        self.deal(Vec::new());
        id.and_then(Class::find).iter().for_each(|class| seat_the_class(&mut self.lineup, class));
    }

    /// The pupils on screen are its own, unless they are another class's.
    pub(super) fn make_a_class(&mut self, name: &str) {
        let pupils = if self.lineup.class.is_none() { self.lineup.pupils() } else { Vec::new() };
        let is_wanted = !name.is_empty() && self.classes.is_some();
        match is_wanted.then(|| Class::named(&name.chars().take(LONGEST_NAME).collect::<String>())) {
            Some(Ok(class)) => {
                self.classes = Some(Class::all().0);
                self.choose_a_class(Some(&class.id));
                if class.teams.is_empty() {
                    self.take_pupils(&pupils.join("\n"));
                }
            }
            Some(Err(problem)) => self.refusal = Some(problem.with_its_file()),
            None => {}
        }
    }

    pub(super) fn take_pupils(&mut self, list: &str) {
        let (pupils, sorted) = (names_in(list), |mut names: Vec<String>| {
            names.sort();
            names
        });
        self.dialog = Some(super::Dialog::Class);
        if pupils.len() > MOST_PUPILS {
            return self.refusal = Some(phrase!(
                "Cette liste a plus de {MOST_PUPILS} noms. Collez-en moins.",
                "This list has more than {MOST_PUPILS} names. Paste fewer."
            ));
        } else if sorted(pupils.clone()) != sorted(self.lineup.pupils()) {
            self.deal(pupils);
        }
        let teams = self.lineup.players.iter().map(|player| player.members.clone()).collect();
        let saved = self.class().map(|class| Class { teams, ..class.clone() }.save());
        self.refusal = saved.and_then(Result::err).map(|problem| problem.with_its_file());
    }

    pub(super) fn draw_class_dialog(&self, canvas: &mut Canvas<Action>, options: &[&Setting], tags: &[&String]) {
        let (lang, mut inside) = (
            canvas.look.lang,
            menu::card(canvas, 1200.0, 680.0, canvas.pick("Classe et révisions", "Class and review")),
        );
        let mut footer = inside.cut_bottom(60.0, 14.0);
        let done = Button::new(lang.pick("Terminé", "Done"), ButtonStyle::Accent).icon("check");
        canvas.button(
            footer.cut_right(210.0, 14.0),
            done,
            edit("done".into(), Edit::Dialog(None)).main().key("escape"),
        );
        if !self.draw_obstacle(canvas, footer) {
            let promise = lang.pick(
                "Une classe retrouve d’abord les mots qu’elle doit revoir. Les prénoms restent sur cet ordinateur.",
                "A class meets first the words that it is due to revisit. Pupils’ names stay on this computer.",
            );
            canvas.text(promise, footer, TextStyle::sized(19.0), "muted");
        }
        let mut side = inside.cut_right(340.0, 22.0).moved(0.0, -64.0);
        canvas.rect(inside.cut_right(2.0, 22.0), 1.0, "card-outline");
        for option in options {
            let (label, value) = (option.label.get(lang), self.options.get(&option.name));
            if option.name != "tags" || !tags.is_empty() || value.is_some() {
                canvas.text(label, side.cut_top(26.0, 0.0), TextStyle::sized(18.0).bold().one_line(), "muted");
                let row = side.cut_top(44.0, 6.0);
                let row = if option.name == "tags" { step_through(canvas, row, tags, value) } else { row };
                options_form::draw_value(canvas, row, option, value);
            }
        }
        self.draw_class_picker(canvas, inside.cut_top(52.0, 14.0));
        self.draw_pupils(canvas, inside);
    }

    fn draw_class_picker(&self, canvas: &mut Canvas<Action>, mut row: Rect) {
        let (lang, style) = (canvas.look.lang, TextStyle::sized(22.0));
        let field = Field {
            value: Some(""),
            placeholder: lang.pick("Nouvelle classe : son nom", "New class: its name"),
            style: Some(style),
            sticky: false,
        };
        let new = row.cut_right(340.0, 14.0);
        let ids: Vec<Option<String>> =
            [None].into_iter().chain(self.classes.iter().flatten().map(|class| Some(class.id.clone()))).collect();
        let at = ids.iter().position(|id| *id == self.lineup.class).unwrap_or(0);
        let step = |id: &str, by: usize| {
            edit(id.into(), Edit::Class(ids[(at + by) % ids.len()].clone())).enabled(ids.len() > 1)
        };
        let middle =
            stepper(canvas, row, ["previous", "next"], [step("class-previous", ids.len() - 1), step("class-next", 1)]);
        canvas.rect(middle, 10.0, "selected");
        let name = self.class().map_or(lang.pick("Sans classe", "No class"), |class| &class.name);
        canvas.text(name, middle.inset(6.0, 0.0), style.centered().one_line(), "ink");
        canvas.field(new, field, edit("new-class".into(), Edit::NewClass(String::new())));
    }

    fn draw_pupils(&self, canvas: &mut Canvas<Action>, mut area: Rect) {
        let (lang, mut row, pupils) = (canvas.look.lang, area.cut_top(52.0, 14.0), self.lineup.pupils());
        let quiet = |words, icon| Button::new(words, ButtonStyle::Quiet).icon(icon).size(20.0);
        canvas.button(
            row.cut_left(200.0, 12.0),
            quiet(lang.pick("Coller la liste", "Paste the list"), "paste"),
            Control::new("paste-pupils", Action::Request(Request::Paste)),
        );
        let again = edit("deal".into(), Edit::DealAgain).enabled(!pupils.is_empty());
        canvas.button(row.cut_right(160.0, 12.0), quiet(lang.pick("Mélanger", "Shuffle"), "swap"), again);
        let field = Field {
            value: Some(&pupils.join(", ")),
            placeholder: lang.pick("ou : Léa, Noé, Inès…", "or: Léa, Noé, Inès…"),
            style: Some(TextStyle::sized(20.0)),
            sticky: false,
        };
        canvas.field(row, field, edit("pupils".into(), Edit::Pupils(String::new())));
        let players = &self.lineup.players;
        for (player, cell) in players.iter().zip(area.grid(2, players.len().div_ceil(2).max(2), 10.0)) {
            canvas.rect(cell, 14.0, "background");
            let mut inside = cell.inset(10.0, 4.0);
            let mut heading = inside.cut_top(30.0, 0.0);
            canvas.pawn(player, Point { x: heading.cut_left(24.0, 8.0).center().x, y: heading.center().y }, 28.0);
            canvas.text(&player.name, heading, TextStyle::sized(21.0).bold().one_line(), "ink");
            canvas.text(&player.members.join(", "), inside, TextStyle::sized(26.0), "ink");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_list_reads_alike_however_it_was_copied() {
        for list in [
            "Léa Martin\nNoé",
            "Léa Martin, Noé,",
            "Prénom;Nom\r\n\"Léa\";Martin\r\n\r\nNoé;\r\n",
            "6e B\n\nN°;NOM;Prénom;Sexe;Régime\n1;Léa;Martin;F;externe\n2;Noé;;M",
            "Liste des élèves\n1. Léa\tMartin\tlea@example.org\n- Noé\t12/03/2012",
        ] {
            assert_eq!(names_in(list), ["Léa Martin", "Noé"], "{list}");
        }
        assert_eq!(names_in("La, De"), ["La", "De"]);
    }
}
