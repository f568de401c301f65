//! The workshop's cards. The selected one opens for editing, and each shows its own problems.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dialog, Edit, List, Message, Picker, Subject, Voice, Workshop};
use crate::app::parts::card_field::CardField;
use crate::app::parts::card_table::{self, ROW};
use crate::app::parts::proofreading::draw_slip;
use crate::app::parts::tense_ticks;
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::scene::{Align, Button, Control, Rect};
use crate::ui::{Action, Rows, Tone, View, control, field, font, gap, height, radius};
use crate::words::Slip;

const OPEN_ROW: f32 = 3.0 * height::LOW + 5.0 * gap::TIGHT;

fn edit(id: impl Into<String>, edit: Edit) -> Control<Action<Message>> {
    control(id, Message::Edit(edit))
}

fn tone_of(problem: &Problem) -> Tone {
    if problem.is_error() { Tone::Wrong } else { Tone::Warning }
}

impl Workshop {
    /// Returns the list and the entry in it that a problem is about.
    pub(super) fn entry_of(&self, problem: &Problem) -> Option<(&str, usize)> {
        if self.board.draft.is_some() { self.board.game.as_ref()?.board.entry_at(problem) } else { None }
    }

    pub(super) fn draw_table(&mut self, canvas: &mut View<Message>, mut panel: Rect) {
        let lang = canvas.look.lang;
        let board = &self.board;
        if let Some(draft) = board.draft.as_ref().filter(|draft| draft.cards().iter().any(|card| card.verb.is_some())) {
            let strip = panel.cut_top(tense_ticks::HEIGHT, gap::USUAL);
            tense_ticks::draw(canvas, strip, draft.option("tenses").as_ref(), Message::Set);
        }
        self.draw_the_ways_to_the_prose(canvas, &mut panel);
        let (mut rows, mut track) = card_table::open(canvas, panel);
        let footer = rows.cut_bottom(height::TALL, 0.0).union(track.cut_bottom(height::TOUCH, 0.0));
        let mut on_cards: BTreeMap<usize, &Problem> = BTreeMap::new();
        let mut others = Vec::new();
        for problem in &self.problems {
            match self.entry_of(problem) {
                Some(("cards", index)) => _ = on_cards.entry(index).or_insert(problem),
                _ => others.push(problem),
            }
        }
        for problem in others.into_iter().take(if board.draft.is_some() { 2 } else { 7 }) {
            let message = problem.place() + "·".into() + problem.message.clone();
            canvas.notice(rows.cut_top(height::TOUCH, gap::HAIR), tone_of(problem), &message.on_screen(lang));
        }

        let slips = self.proofreader.slips.iter();
        let slips = slips.filter(|slip| board.cards().get(slip.card).is_some_and(|card| card.has(slip)));
        let slips: BTreeMap<usize, &Slip> = slips.map(|slip| (slip.card, slip)).collect();
        let to_check: BTreeSet<usize> = on_cards.keys().chain(slips.keys()).copied().collect();

        let written =
            board.cards().len() + usize::from(board.selected == Some(board.cards().len()) && board.draft.is_some());
        let made = self.made_cards();
        let total = written + made.len();
        let texts = board.game.iter().flat_map(|game| &game.board.prose.texts);
        let sentences_a_text: Vec<usize> = texts.map(|text| text.sentence_count()).collect();
        let height_of = |index: usize| {
            let problem = if to_check.contains(&index) { ROW } else { 0.0 };
            problem + if board.selected == Some(index) { OPEN_ROW } else { ROW }
        };
        // This gives the first row from which `last` is still wholly on screen.
        let first_for = |last: usize| {
            let mut space = rows.h;
            let fits = |index: &usize| {
                space -= height_of(*index);
                space >= 0.0
            };
            (0..=last).rev().take_while(fits).last().unwrap_or(last)
        };
        let lowest = first_for(total.saturating_sub(1));
        let followed = if self.follows_selection { board.selected } else { None };
        let first =
            followed.map_or(self.first_row, |selected| self.first_row.clamp(first_for(selected), selected)).min(lowest);
        for index in first..total {
            if height_of(index) > rows.h {
                break;
            }
            let mut row = rows.cut_top(height_of(index), 0.0);
            if let Some(card) = index.checked_sub(written).map(|place| &made[place]) {
                let open = Message::Dialog(Some(Workshop::dialog_for(card, &sentences_a_text)));
                if canvas.area(row, control(format!("made-{}", index + 1), open)) {
                    canvas.rect(row, radius::SMALL, "selected");
                }
                card_table::draw_row(canvas, row, card);
                continue;
            } else if let Some(problem) = on_cards.get(&index) {
                let strip = row.cut_bottom(ROW, 0.0).inset(0.0, 1.0);
                canvas.notice(strip, tone_of(problem), &problem.message.on_screen(lang));
            } else if let Some(slip) = slips.get(&index) {
                let settle = |slip, is_mended| Message::Edit(Edit::Settle(slip, is_mended));
                draw_slip(canvas, row.cut_bottom(ROW, 0.0).inset(0.0, 1.0), slip, settle);
            }
            if board.selected == Some(index) {
                self.draw_open_row(canvas, row.inset(0.0, gap::HAIR), index);
                continue;
            } else if canvas.area(row, edit(format!("card-{}", index + 1), Edit::Select(index))) {
                canvas.rect(row, radius::SMALL, "selected");
            }
            card_table::draw_row(canvas, row, &board.cards()[index]);
        }
        canvas.scroller(track, Rows { first, shown: total - lowest, total }, Message::Scroll);
        let footer = footer.inset(gap::TIGHT, 0.0).at_most(f32::MAX, height::LOW);
        self.draw_footer(canvas, footer, to_check.into_iter().collect());
        self.first_row = first;
        self.follows_selection = false;
    }

    fn draw_footer(&self, canvas: &mut View<Message>, mut footer: Rect, to_check: Vec<usize>) {
        let lang = canvas.look.lang;
        let own = self.board.cards().len();
        let is_readable = self.board.draft.is_some();
        let add = edit("add", Edit::Select(own)).enabled(is_readable);
        canvas.button_left(&mut footer, Button::plain(lang.tr("workshop-add-card")).icon("plus"), add);
        let add_list = control("add-list", Message::Import(List::NoneYet)).enabled(is_readable);
        canvas.button_left(&mut footer, Button::plain(lang.tr("workshop-add-list")), add_list);
        if let Some(&next) = to_check.iter().find(|&&card| Some(card) > self.board.selected).or(to_check.first()) {
            let words = phrase!("workshop-to-check", count = to_check.len());
            canvas.button_right(&mut footer, Button::quiet(words.get(lang)), edit("next-problem", Edit::Select(next)));
        }
        let board = self.board.game.as_ref().map(|game| &game.board).filter(|board| board.words.is_some());
        let listed = board.map_or(0, |board| board.listed_cards().len());
        if listed > 0 {
            let adopt = edit("adopt-list", Edit::AdoptTheList).enabled(is_readable);
            canvas.button_in(footer, Button::quiet(phrase!("workshop-adopt-list", listed).get(lang)), adopt);
        } else {
            let count = phrase!("workshop-card-count", own = own + self.made_cards().len());
            canvas.text(count.get(lang), footer, font::SMALL.aligned(Align::End), "muted");
        }
    }

    fn draw_open_row(&self, canvas: &mut View<Message>, row: Rect, index: usize) {
        let lang = canvas.look.lang;
        let card = self.board.card().cloned().unwrap_or_default();
        let count = self.board.cards().len();
        canvas.rect(row, radius::BOX, "selected");
        canvas.frame(row, radius::BOX, "ink", 2.5);
        canvas.scene.controls.push(edit("deselect", Edit::Deselect).key("escape"));
        let mut inside = row.inset(0.0, gap::TIGHT);
        let [picture, prompt, answer] = card_table::columns(inside.cut_top(height::LOW, gap::TIGHT));
        let pictures = |id: &str| control(id, Message::Dialog(Some(Dialog::Pictures(Picker::default()))));
        let button = Button { icon: card.picture.is_none().then_some("picture"), ..Button::quiet("") };
        canvas.button_in(picture, button, pictures("picture"));
        if let Some(source) = &card.picture {
            canvas.picture(source, picture.inset(gap::HAIR, gap::HAIR));
        }
        let mut tools = inside.cut_top(height::LOW, gap::TIGHT).inset(gap::TIGHT, 0.0);
        let note = tools.cut_left(tools.w - 4.0 * (height::LOW + gap::TIGHT), 0.0);
        for (part, place, placeholder) in [
            (CardField::Prompt, prompt, lang.tr("prompt")),
            (CardField::Answer, answer, lang.tr("workshop-answer-hint")),
            (CardField::Note, note, lang.tr("workshop-note-hint")),
        ] {
            let typed = field(part.key(), move |text| Message::Edit(Edit::Card(part, text)));
            canvas.field_in(place, &part.text_in(&card), placeholder, typed);
        }
        for (icon, control) in [
            ("bin", edit("remove", Edit::Remove).single()),
            ("arrow-down", edit("down", Edit::Move { is_down: true }).enabled(index + 1 < count)),
            ("arrow-up", edit("up", Edit::Move { is_down: false }).enabled((1..count).contains(&index))),
            ("settings", control("card-details", Message::Dialog(Some(Dialog::CardDetails))).enabled(index < count)),
        ] {
            canvas.button_right(&mut tools, Button::quiet("").icon(icon), control);
        }

        let mut last = inside.inset(gap::TIGHT, 0.0);
        if let Some(square) = card.square {
            let unpin = edit("unpin", Edit::Pin(None));
            canvas.button_right(&mut last, Button::quiet(&format!("{square}  ×")).icon("pin"), unpin);
        }
        if card.can_be_recorded() {
            let record =
                control("record", Message::Voice(Voice::Open(Subject::Card(index)))).text(lang.tr("voice-record"));
            canvas.button_right(&mut last, Button::quiet("").icon("microphone"), record);
        }
        if card.audio.is_some() {
            let remove = edit("remove-audio", Edit::Card(CardField::Audio, String::new()));
            canvas.button_right(&mut last, Button::quiet("×").icon("sound"), remove);
        }
        let more = Button::quiet(lang.tr("workshop-more-pictures")).icon("search");
        let space = ((last.w - more.width_in(last)) / (height::MEDIUM + gap::TIGHT)) as usize;
        for (rank, suggestion) in (1..).zip(self.board.suggested_pictures.iter().take(space)) {
            let cell = last.cut_left(height::MEDIUM, gap::TIGHT);
            let choose = edit(format!("suggestion-{rank}"), Edit::Card(CardField::Picture, suggestion.to_string()));
            canvas.button(cell, Button::quiet(""), choose);
            canvas.picture(suggestion, cell.inset(gap::HAIR, gap::HAIR));
        }
        canvas.button_left(&mut last, more, pictures("more-pictures"));
    }
}
