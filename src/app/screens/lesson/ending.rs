//! The end of a lesson: its standings, the words to learn, and the way to its homework.

use crate::app::context::Context;
use crate::app::parts::{DOT, home_button};
use crate::app::screen::{Effects, Lifecycle, Screen};
use crate::app::screens::Route;
use crate::content::Target;
use crate::scene::{Align, Button, Rect};
use crate::store::Course;
use crate::ui::{View, control, font, gap, height, radius};

const MOST_WORDS: usize = 40;

pub struct Ending {
    pub course: Box<Course>,
}

#[derive(Clone)]
pub enum Message {
    Homework,
    Home,
}

impl Lifecycle for Ending {}

impl Screen for Ending {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        let lineup = &self.course.lineup;
        let set = lineup.options.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
        let target = Target { set, ..Target::of_board(self.course.board(&context.platform)) };
        match message {
            Message::Homework => vec![Route::SetHomework(target, lineup.class.clone()).go()],
            Message::Home => vec![Route::Home().go()],
        }
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look.lang = context.class_lang();
        canvas.scene.background = canvas.color("table");
        let mut area = canvas.stage().inset(gap::WIDE, gap::USUAL).at_most(1500.0, 880.0);
        let mut header = area.cut_top(height::TALL, gap::USUAL);
        canvas.text_left(&mut header, canvas.tr("lesson-over"), font::LARGE.bold(), "on-table");
        canvas.text(&self.course.title, header, font::HEADING.aligned(Align::End), "soft");
        let mut footer = area.cut_bottom(height::TALL + gap::HAIR, gap::USUAL);
        footer.h = height::TALL;
        let homework = Button::accent(canvas.tr("lesson-set-homework")).icon("share");
        canvas.button_right(&mut footer, homework, control("homework", Message::Homework).main());
        canvas.button_left(&mut footer, home_button(canvas), control("host-home", Message::Home));
        self.draw_the_standings(canvas, area.cut_left(480.0, gap::USUAL));

        canvas.panel(area);
        let mut inside = area.inset(gap::MARGIN, gap::USUAL);
        canvas.line_top(&mut inside, canvas.tr("lesson-to-learn"), font::TITLE.bold(), "ink");
        // A word is kept whole on its line.
        let words: Vec<String> = self.course.missed.iter().take(MOST_WORDS).map(|word| whole(word)).collect();
        let words = if words.is_empty() { canvas.tr("lesson-nothing-missed").into() } else { words.join(DOT) };
        canvas.text(&words, inside, font::LARGE.centered(), "ink");
    }
}

fn whole(word: &str) -> String {
    if word.chars().count() < 24 { word.replace(' ', "\u{a0}") } else { word.into() }
}

impl Ending {
    fn draw_the_standings(&self, canvas: &mut View<Message>, panel: Rect) {
        let Course { lineup, points, .. } = &*self.course;
        canvas.panel(panel);
        let mut inside = panel.inset(gap::USUAL, gap::USUAL);
        let mut seats: Vec<usize> = (0..points.len()).collect();
        seats.sort_by_key(|seat| std::cmp::Reverse(points[*seat]));
        let best = points.iter().copied().max().filter(|best| *best > 0);
        let row_height = (inside.h / seats.len() as f32).min(110.0);
        for seat in seats {
            let cell = inside.cut_top(row_height - gap::HAIR, gap::HAIR);
            let mut row = cell.inset(gap::TIGHT, gap::HAIR);
            let score = row.cut_right(height::TALL, gap::TIGHT);
            if Some(points[seat]) == best {
                canvas.rect(cell, radius::SMALL, "warning-tint");
                canvas.picture("🏆", row.cut_right(height::MEDIUM, gap::TIGHT).inset(0.0, gap::HAIR));
            }
            let size = row.h.min(height::TALL);
            canvas.pawn(&lineup.players[seat], row.cut_left(size, gap::TIGHT).center(), size);
            canvas.text(&lineup.players[seat].name, row, font::for_a_name(font::TITLE.bold()), "ink");
            canvas.text(&points[seat].to_string(), score, font::LARGE.bold().one_line().aligned(Align::End), "ink");
        }
    }
}
