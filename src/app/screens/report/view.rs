//! The frame of the report: its class, its tabs and its buttons.

use super::{Dialog, Message, Report, Tab};
use crate::app::parts::home_button;
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::store::Word;
use crate::ui::{Tone, View, control, font, gap, height};

impl Report {
    pub(super) fn draw(&self, canvas: &mut View<Message>) {
        let mut area = canvas.stage().inset(gap::MARGIN, gap::WIDE).at_most(1500.0, f32::MAX);
        if let Some(page) = &self.pupil {
            self.draw_a_pupil(canvas, area, page);
        } else {
            self.draw_header(canvas, area.cut_top(height::MEDIUM, gap::USUAL));
            self.draw_footer(canvas, area.cut_bottom(height::TOUCH, gap::WIDE));
            match self.tab {
                Tab::Words => self.draw_the_words(canvas, area),
                Tab::Pupils => self.draw_pupils(canvas, area),
                Tab::Homework => self.draw_the_homework(canvas, area),
            }
        }
        self.draw_the_dialog(canvas);
    }

    fn draw_header(&self, canvas: &mut View<Message>, mut header: Rect) {
        let lang = canvas.look.lang;
        canvas.button_right(&mut header, home_button(canvas), control("host-home", Message::Home));
        let homework = match self.history.hand_ins.iter().filter(|hand_in| hand_in.pupil.is_none()).count() {
            0 => lang.tr("report-homework").to_owned(),
            waiting => format!("{} ({waiting})", lang.tr("report-homework")),
        };
        for (id, words, tab) in [
            ("homework", &*homework, Tab::Homework),
            ("pupils", lang.tr("report-pupils"), Tab::Pupils),
            ("words", lang.tr("report-words"), Tab::Words),
        ] {
            canvas.button_right(&mut header, Button::toggle(words, self.tab == tab), control(id, Message::Tab(tab)));
        }
        let mut place = header.cut_left(header.w.min(560.0), 0.0);
        let mut style = font::for_a_name(font::TITLE.bold());
        if self.classes.len() > 1 {
            let ids: Vec<String> = self.classes.iter().map(|class| class.id.clone()).collect();
            place = canvas.carousel(place, "class", &ids, &self.class.id, Message::Class);
            style = style.centered();
        }
        canvas.text(&self.class.name, place, style, "ink");
    }

    fn draw_footer(&self, canvas: &mut View<Message>, mut footer: Rect) {
        let lang = canvas.look.lang;
        if self.tab == Tab::Homework {
            let add = control("add-result", Message::AddAResult).single();
            canvas.button_right(&mut footer, Button::accent(lang.tr("result-add")).icon("plus"), add);
        } else {
            let due = Word::due_among(&self.figures.words).len();
            let revisit = control("revisit", Message::Revisit).main().enabled(due > 0);
            let words = phrase!("report-revisit", due);
            canvas.button_right(&mut footer, Button::accent(words.get(lang)).icon("play"), revisit);
        }
        let export = control("export", Message::Dialog(Some(Dialog::Export)));
        canvas.button_right(&mut footer, Button::quiet(lang.tr("report-export")).icon("share"), export);
        let delete = control("delete", Message::Dialog(Some(Dialog::DeleteTheClass)));
        canvas.button_left(&mut footer, Button::quiet(lang.tr("report-delete")).icon("bin"), delete);
        if let count @ 1.. = self.history.damaged_lines() {
            canvas.notice(footer, Tone::Warning, phrase!("class-damaged-lines", count).get(lang));
        }
    }
}
