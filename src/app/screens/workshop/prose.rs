//! The board's sentence builder and its texts, each in a dialog of its own.

use super::{Dialog, Message, Subject, Voice, Workshop};
use crate::app::parts::builder_editor::{BuilderEditor, Step};
use crate::app::parts::card_field::as_scalar;
use crate::board::{BUILDERS, Board, Draft, Prose, TEXTS};
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, View, control, field, font, gap, height};
use crate::words::{Card, Material, sentence_places};

#[derive(Clone)]
pub enum ProseEdit {
    Builder(Step),
    /// Texts and their sentences count from 0.
    Sentence {
        text: usize,
        sentence: usize,
        written: String,
    },
    Title(usize, String),
    RemoveText(usize),
}

/// Returns None if an entry has a mistake, or is in the board's word list, since the others would then be miscounted.
fn editable(draft: &Draft) -> Option<Prose> {
    let prose = Prose::in_a_draft(draft);
    (prose.builders.len() == draft.count(BUILDERS) && prose.texts.len() == draft.count(TEXTS)).then_some(prose)
}

impl Workshop {
    pub(super) fn edit_the_prose(&mut self, edit: ProseEdit) {
        if let (ProseEdit::Builder(step), Some(Dialog::Builder(editor))) = (&edit, &mut self.dialog)
            && !step.changes_the_table()
        {
            return editor.take(step.clone(), &mut Vec::new());
        }
        let loaded = self.board.game.as_ref().map(|game| game.board.clone());
        let dialog = &mut self.dialog;
        let mut is_refused = false;
        self.board.change(|draft, _| {
            if let Some(board) = loaded.filter(|board| !board.listed_prose.is_empty()) {
                draft.adopt(&board);
            }
            match editable(draft) {
                Some(prose) => apply(edit, &prose, draft, dialog),
                None => is_refused = true,
            }
        });
        if is_refused {
            self.dialog = None;
            self.board.remark = Some(phrase!("board-mend-first"));
        }
    }

    /// Returns the cards that the builder and the texts give.
    pub(super) fn made_cards(&self) -> &[Card] {
        self.board.game.as_ref().map_or(&[], |game| &game.board.cards[game.board.written_cards().len()..])
    }

    pub(super) fn dialog_for(card: &Card, sentences_a_text: &[usize]) -> Dialog {
        let Some(Material::Sentences(shown)) = &card.made_of else { return Dialog::Builder(BuilderEditor::default()) };
        let mut before = 0;
        let holds_it = |count: &usize| {
            before += count;
            shown.start < before
        };
        Dialog::Text(sentences_a_text.iter().position(holds_it).unwrap_or(0), 0)
    }

    pub(super) fn draw_the_ways_to_the_prose(&self, canvas: &mut View<Message>, panel: &mut Rect) {
        let Some(prose) = self.board.game.as_ref().map(|game| &game.board.prose).filter(|it| !it.is_empty()) else {
            return;
        };
        let mut row = panel.cut_top(height::LOW, gap::TIGHT);
        if !prose.builders.is_empty() {
            let open = control("builder", Message::Dialog(Some(Dialog::Builder(BuilderEditor::default()))));
            canvas.button_left(&mut row, Button::plain(canvas.tr("shape-builder")).icon("table"), open);
        }
        if !prose.texts.is_empty() {
            let words = phrase!("workshop-texts", count = prose.texts.len());
            let open = control("texts", Message::Dialog(Some(Dialog::Text(0, 0))));
            canvas.button_left(&mut row, Button::plain(words.get(canvas.look.lang)).icon("pencil"), open);
        }
    }

    pub(super) fn draw_the_builder(&self, canvas: &mut View<Message>, editor: &BuilderEditor, board: &Board) {
        let mut inside = canvas.bare_dialog(1200.0, canvas.stage().h - gap::MARGIN);
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        let done = control("done", Message::Dialog(None)).key("escape");
        canvas.button_right(&mut heading, Button::accent(canvas.tr("done")).icon("check"), done);
        canvas.text(canvas.tr("shape-builder"), heading, font::HEADING.bold(), "ink");
        editor.draw(canvas, inside, &board.prose.builders, |step| Message::Prose(ProseEdit::Builder(step)));
    }

    pub(super) fn draw_a_text(&self, canvas: &mut View<Message>, board: &Board, wanted: usize, page: usize) {
        let lang = canvas.look.lang;
        let texts = &board.prose.texts;
        let number = wanted.min(texts.len().saturating_sub(1));
        let Some(text) = texts.get(number) else { return };
        let mut inside = canvas.bare_dialog(1200.0, canvas.stage().h - gap::MARGIN);
        let mut footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        let mut heading = inside.cut_top(height::LOW, gap::TIGHT);
        let pager = Pages { has_the_wheel: false, ..Pages::new("text", number, 1) };
        pager.draw(canvas, &mut heading, texts, |other| Message::Dialog(Some(Dialog::Text(other, 0))));
        let remove = control("remove-text", Message::Prose(ProseEdit::RemoveText(number))).single();
        canvas.button_right(&mut heading, Button::quiet("").icon("bin"), remove);
        let title = field("text-title", move |title| Message::Prose(ProseEdit::Title(number, title)));
        canvas.field_in(heading, text.title.as_deref().unwrap_or_default(), lang.tr("title"), title);
        canvas.line_top(&mut inside, lang.tr("workshop-stars-hint"), font::SMALL, "muted");
        let record = control("record-text", Message::Voice(Voice::Open(Subject::Text(number))));
        canvas.button_left(&mut footer, Button::quiet(lang.tr("voice-record-mine")).icon("microphone"), record);
        let sentences: Vec<_> = sentence_places(&text.written).into_iter().enumerate().collect();
        let pager = Pages::new("sentences", page, (inside.h / (height::LOW + gap::TIGHT)) as usize);
        let turn = |page| Message::Dialog(Some(Dialog::Text(number, page)));
        for (sentence, place) in pager.draw(canvas, &mut footer, &sentences, turn).iter().cloned() {
            let edit = move |written| Message::Prose(ProseEdit::Sentence { text: number, sentence, written });
            let row = inside.cut_top(height::LOW, gap::TIGHT);
            canvas.field_in(
                row,
                &text.written[place].replace('\n', " "),
                "",
                field(format!("sentence-{}", sentence + 1), edit),
            );
        }
    }
}

fn apply(edit: ProseEdit, prose: &Prose, draft: &mut Draft, dialog: &mut Option<Dialog>) {
    match edit {
        ProseEdit::Builder(step) => {
            let Some(Dialog::Builder(editor)) = dialog else { return };
            let mut bands = prose.builders.clone();
            editor.take(step, &mut bands);
            draft.replace_builders(&prose.builders, &bands);
        }
        ProseEdit::Sentence { text, sentence, written } => {
            let Some(mut whole) = prose.texts.get(text).map(|text| text.written.clone()) else { return };
            let Some(place) = sentence_places(&whole).into_iter().nth(sentence) else { return };
            whole.replace_range(place, written.trim());
            if whole.contains(char::is_alphabetic) {
                draft.set_field(TEXTS, text, "text", as_scalar(&whole).as_ref());
            }
        }
        ProseEdit::Title(text, title) => draft.set_field(TEXTS, text, "title", as_scalar(&title).as_ref()),
        ProseEdit::RemoveText(text) => {
            draft.remove_entry(TEXTS, text);
            *dialog = None;
        }
    }
}
