//! The launcher's classes, each with what it did last. The chosen one gets the next match.

use super::{Launcher, Message};
use crate::app::context::Context;
use crate::app::parts::DOT;
use crate::app::parts::pupil_page::short_date;
use crate::app::preferences::Preference;
use crate::platform::Platform;
use crate::scene::{Button, Rect};
use crate::store::{Class, Course, Lesson, Slot};
use crate::ui::{Pages, View, control, font, gap, height, icon};

const CLASSES_A_PAGE: usize = 5;
const LETTER_WIDTH: f32 = 8.0;

pub struct ClassNews {
    id: String,
    last_lesson: Option<Lesson>,
    is_paused: bool,
}

/// This reads every class's record, so it is for the background.
pub fn news_of(classes: &[Class], platform: &Platform) -> Vec<ClassNews> {
    let paused = Slot::all(platform).paused_classes();
    let news = |class: &Class| ClassNews {
        id: class.id.clone(),
        last_lesson: class.history(platform).lessons().pop(),
        is_paused: paused.contains(&class.id) || Course::paused(Some(&class.id), platform).is_some(),
    };
    classes.iter().map(news).collect()
}

/// A tile is narrow, and the start of a title is enough to know it by.
fn shortened(text: &str, width: f32) -> String {
    let most = (width / LETTER_WIDTH) as usize;
    if text.chars().count() <= most { text.into() } else { format!("{}…", format!("{text:.most$}").trim_end()) }
}

impl Launcher {
    pub(super) fn draw_classes(&self, canvas: &mut View<Message>, area: &mut Rect, context: &Context) {
        if self.classes.is_empty() {
            return;
        }
        let lang = canvas.look.lang;
        let mut row = area.cut_top(height::TOUCH, gap::USUAL);
        let chosen =
            self.classes.iter().position(|class| Some(&class.id) == context.preferences.settings.class.as_ref());
        let wanted = self.classes_page.unwrap_or(chosen.unwrap_or(0) / CLASSES_A_PAGE);
        let pages = Pages { has_the_wheel: false, ..Pages::new("classes", wanted, CLASSES_A_PAGE) };
        let shown = pages.draw(canvas, &mut row, &self.classes, Message::ClassesPage);
        for (class, cell) in shown.iter().zip(row.grid(self.classes.len().clamp(3, CLASSES_A_PAGE), 1, gap::TIGHT)) {
            let is_chosen = chosen.is_some_and(|place| self.classes[place].id == class.id);
            let choose = control(format!("class-{}", class.id), Message::Prefer(Preference::Class(class.id.clone())));
            canvas.button(cell, Button { icon: None, ..Button::toggle("", is_chosen) }, choose.text(&class.name));
            let ink = if is_chosen { "surface" } else { "ink" };
            let mut inside = cell.inset(gap::USUAL - gap::HAIR, gap::HAIR);
            let news = self.news.iter().find(|news| news.id == class.id);
            let last = match news.map(|news| &news.last_lesson) {
                Some(Some(lesson)) => format!("{}{DOT}{}", short_date(lesson.date, lang), lesson.title),
                Some(None) => lang.tr("launcher-no-lesson").into(),
                None => String::new(),
            };
            let last = shortened(&last, inside.w);
            canvas.text(
                &last,
                inside.cut_bottom(font::SMALL.line_height(), 0.0),
                font::for_a_name(font::SMALL.one_line()),
                ink,
            );
            if news.is_some_and(|news| news.is_paused) {
                canvas.icon("pause", inside.cut_right(icon::SMALL, gap::HAIR).center(), icon::SMALL, ink);
            }
            canvas.text(&shortened(&class.name, inside.w), inside, font::for_a_name(font::BODY.bold().one_line()), ink);
        }
    }
}
