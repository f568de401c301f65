//! The answer that was marked unseen, over the game.

use super::Message;
use super::question_card::feedback;
use crate::app::parts::card_face::highlighted;
use crate::live::LastAnswer;
use crate::scene::Rect;
use crate::ui::{View, font, gap, height, icon, radius};

pub fn draw(canvas: &mut View<Message>, &LastAnswer { ref card, correct, .. }: &LastAnswer) {
    // The panel keeps clear of the side where games have their buttons.
    let panel = if canvas.is_upright() {
        Rect::new(gap::USUAL, canvas.bar_area().bottom() + gap::USUAL, canvas.stage().w - 2.0 * gap::USUAL, 132.0)
    } else {
        Rect::new(gap::MARGIN, gap::MARGIN, canvas.stage().w - 400.0, 168.0)
    };
    canvas.panel(panel);
    canvas.frame(panel, radius::PANEL, if correct { "right" } else { "accent" }, gap::TIGHT);
    let mut inside = panel.inset(gap::MARGIN, gap::USUAL);
    if let Some(picture) = &card.picture {
        canvas.picture(picture, inside.cut_right(inside.h, gap::USUAL));
    }
    if correct {
        feedback::badge(canvas, inside.cut_left(icon::LARGE, gap::WIDE).center(), true, icon::LARGE);
    } else {
        // A cross beside the right French would say that it is wrong.
        let mut label = inside.cut_top(height::LOW - gap::TIGHT, 0.0);
        canvas.icon_left(&mut label, "star", icon::MEDIUM, "ink");
        canvas.text(canvas.tr("question-remember"), label, font::HEADING.bold(), "ink");
    }
    let (text, answers) = card.filled_prompt().unwrap_or((card.answers.join(" / "), Vec::new()));
    highlighted(canvas, &text, &answers, inside, font::HUGE.bold());
}
