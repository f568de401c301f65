//! The front of the card: its picture, or the buttons or the die that take its place, and its prompt.

use super::{Message, QuestionCard, STRIP, person_die};
use crate::app::parts::card_face::{framed_picture, highlighted};
use crate::app::parts::speech;
use crate::platform::Pace;
use crate::presenter::PromptSize;
use crate::scene::{Align, Rect};
use crate::ui::{View, control, font, gap, height, radius};

impl QuestionCard<'_> {
    pub(super) fn picture_and_prompt(&self, canvas: &mut View<Message>, area: Rect) {
        let beside = self.picture(canvas, area);
        self.prompt(canvas, beside);
    }

    /// Returns the space that is left beside the picture.
    pub(super) fn picture(&self, canvas: &mut View<Message>, mut area: Rect) -> Rect {
        let view = self.view;
        if view.is_by_ear || view.is_dictated {
            let height = if view.is_dictated { 1.5 * STRIP } else { STRIP };
            let mut place = area.cut_left(300.0, gap::MARGIN).at_most(f32::MAX, height);
            if view.is_dictated {
                let below = place.cut_bottom((place.h / 2.5).min(height::TOUCH), gap::USUAL);
                let slowly = control("say-slowly", Message::Say(Pace::Slow)).single();
                canvas.button_in(below, speech::button(canvas.tr("question-slowly")), slowly);
            }
            let listen = speech::button(canvas.tr("listen")).size(font::TITLE.size);
            canvas.button(place, listen, control("say", Message::Say(Pace::Usual)).single());
        } else if let Some(person) = view.person {
            person_die::draw(canvas, area.cut_left(person_die::WIDTH, gap::WIDE), person, self.world.rolling());
            if let Some(picture) = &view.picture {
                framed_picture(canvas, area.cut_right(STRIP, gap::USUAL).at_most(STRIP, STRIP), picture);
            }
        } else if let Some(picture) = &view.picture {
            framed_picture(canvas, area.cut_left((area.h * 1.2).clamp(200.0, 440.0), gap::MARGIN), picture);
        }
        area
    }

    pub(super) fn prompt(&self, canvas: &mut View<Message>, mut area: Rect) {
        let view = self.view;
        if let Some(hint) = &view.hint {
            let strip = area.cut_bottom((area.h / 3.0).min(height::TALL), gap::HAIR);
            canvas.rect(strip, radius::BOX, "warning-tint");
            canvas.text(hint, strip, font::LARGE.bold().centered(), "ink");
        }
        let align = if view.picture.is_some() || view.is_by_ear { Align::Start } else { Align::Center };
        let instruction = view.instruction.as_ref().map(|words| words.get(canvas.look.lang));
        let Some(prompt) = &view.prompt else {
            let style = if view.verdict.is_some() { font::HEADING } else { font::LARGE };
            canvas.text(instruction.unwrap_or_default(), area, style.bold().aligned(align), "ink");
            return;
        };
        if let Some(cue) = &view.cue {
            canvas.text(&cue.replace(" · ", "\n"), area.cut_top(area.h * 0.4, 0.0), font::LARGE.centered(), "ink");
            // The subject shows once the die has stopped.
            return canvas.scoped(|canvas| {
                canvas.pen.opacity *= self.world.rolling().map_or(1.0, |progress| (5.0 * progress - 4.0).max(0.0));
                highlighted(canvas, &prompt.text, &prompt.filled, area, font::HUGE.bold().centered());
            });
        }
        if let Some(instruction) = instruction {
            let height = (area.h * 0.38).min(if instruction.len() > 50 { height::TALL } else { height::LOW });
            canvas.text(instruction, area.cut_top(height, gap::HAIR), font::HEADING.aligned(align), "muted");
        }
        let style = match prompt.size {
            PromptSize::Short => font::HUGE,
            PromptSize::Long => font::LARGE,
            PromptSize::BesideTheFrench => font::HEADING,
        };
        highlighted(canvas, &prompt.text, &prompt.filled, area, style.bold().aligned(align));
    }
}
