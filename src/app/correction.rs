//! Correcting the open question's card during a match. The change goes to the board's own file.

use super::menu::{self, Menu};
use super::workshop::set_text;
use super::{Action, App, Screen};
use crate::board::Draft;
use crate::i18n::phrase;
use crate::library::{BoardOnDisk, Kit, Reader, Target};
use crate::problem::Problem;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, TextStyle};
use crate::words::Card;

/// A key of the card, and its text.
pub type Correction = (&'static str, String);

impl App {
    pub(super) fn correct(&mut self, key: &'static str, text: &str) {
        match (self.write_the_correction(key, text), &mut self.menu) {
            (Ok(Some(old)), Some(Menu::Correct(earlier))) => earlier.push((key, old)),
            (Ok(_), _) => {}
            (Err(problem), _) => self.note(problem.with_its_file() + super::notes::what_was_typed(text)),
        }
    }

    pub(super) fn undo_the_correction(&mut self) {
        let Some(Menu::Correct(earlier)) = &mut self.menu else { return };
        let Some((key, text)) = earlier.pop() else { return };
        if let Err(problem) = self.write_the_correction(key, &text) {
            self.note_problem(&problem);
        }
    }

    /// Returns the text that it has replaced, if it was another.
    fn write_the_correction(&mut self, key: &str, text: &str) -> Result<Option<String>, Problem> {
        let (Screen::Play(play), Some(kit)) = (&self.screen, &self.kit) else { return Ok(None) };
        let (Some(question), Some(file)) = (play.played.question(), &kit.board_file) else { return Ok(None) };
        let (card, mut disk) = (as_written(question.card(play.played.terms()), kit), BoardOnDisk::open(file.clone())?);
        let old = texts_of(card).into_iter().find(|(own, _)| *own == key).map(|(_, old)| old);
        if old.as_deref() == Some(text.trim()) {
            return Ok(None);
        }
        let is_it = |other: &Card| {
            (&other.prompt, &other.picture, &other.answers) == (&card.prompt, &card.picture, &card.answers)
        };
        let found = Draft::parse(&disk.text).and_then(|draft| Some((draft.cards().iter().position(is_it)?, draft)));
        let (index, mut draft) = found.ok_or_else(|| {
            let message = phrase!("correction-in-list");
            Problem::in_file(file.name(), message)
        })?;
        set_text(&mut draft, index, key, text);
        disk.write(draft.text(), Some(kit))?;
        let (is_a_copy, name) = (disk.file != *file, disk.file.name());
        let (target, mut reader) =
            (Target { game: Some(kit.folder.clone()), ..Target::of_board(disk.file) }, Reader::default());
        self.take(reader.load(&target));
        self.watch(target, reader);
        if is_a_copy {
            self.note(phrase!("correction-copied", name));
        }
        Ok(old)
    }
}

/// The board's own card, of which this may be the reverse.
pub fn as_written<'a>(card: &'a Card, kit: &'a Kit) -> &'a Card {
    let is_it = |other: Card| (other.prompt, other.answers) == (card.prompt.clone(), card.answers.clone());
    kit.board.cards.iter().find(|own| card.is_reversed && own.reversed().is_some_and(is_it)).unwrap_or(card)
}

fn texts_of(card: &Card) -> [Correction; 2] {
    [("prompt", card.prompt.clone().unwrap_or_default()), ("answer", card.answers.join(" / "))]
}

pub fn draw(canvas: &mut Canvas<Action>, card: &Card, can_undo: bool) {
    let mut inside = menu::card(canvas, 940.0, 440.0, canvas.tr("correction-title"));
    for ((key, text), label) in
        texts_of(card).into_iter().zip(canvas.pick(["Question", "Réponse"], ["Prompt", "Answer"]))
    {
        canvas.text(label, inside.cut_top(30.0, 2.0), TextStyle::sized(21.0).bold(), "muted");
        canvas.field(
            inside.cut_top(68.0, 12.0),
            Field { value: Some(&text), ..Field::default() },
            Control::new(format!("correct-{key}"), Action::Correct(key, String::new())),
        );
    }
    let mut footer = inside.cut_bottom(72.0, 0.0);
    canvas.button(
        footer.cut_left(190.0, 0.0).inset(0.0, 6.0),
        Button::new(canvas.tr("undo"), ButtonStyle::Quiet).icon("undo"),
        Control::new("correct-undo", Action::UndoCorrection).key("ctrl-z").enabled(can_undo),
    );
    canvas.button(
        footer.cut_right(240.0, 0.0),
        Button::new(canvas.tr("done"), ButtonStyle::Accent).icon("check"),
        menu::close(),
    );
}
