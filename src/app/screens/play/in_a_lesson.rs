//! A match that is a step of a lesson: it is stopped when its time is up, and leads to the next.

use super::{Message, Play};
use crate::app::context::Context;
use crate::app::screen::{Effect, Effects};
use crate::app::screens::Route;
use crate::engine::Input;
use crate::scene::{Button, Rect};
use crate::store::Course;
use crate::ui::{View, control};

fn now(context: &Context) -> i64 {
    context.platform.clock.now().timestamp_millis()
}

impl Play {
    pub(super) fn minutes_to_the_bell(&self, context: &Context) -> Option<i64> {
        Some(self.lesson.as_ref()?.minutes_left(now(context)))
    }

    pub(super) fn follow_the_lesson(&mut self, context: &Context) -> Effects {
        let Some(course) = &mut self.lesson else { return Vec::new() };
        let played = &self.live.played;
        let mut effects = Vec::new();
        let room = &played.world().devices.attendance.room;
        if course.is_due_to_be_kept(now(context)) || course.room != *room {
            course.room = room.clone();
            effects.extend(course.keep(&context.platform).err().map(|it| Effect::NoteOnce(it.with_its_file())));
            effects.push(Effect::Redraw);
        }
        if self.dialog.is_none() && course.must_stop(played, now(context)) {
            self.live.feed(Input::Bell);
        }
        // A step that nobody wins has no standings to stop at.
        if self.live.played.outcome().is_some_and(|it| it.scores.is_empty() && it.winners.is_empty()) {
            effects.extend(self.go_on(false, context));
        }
        effects
    }

    pub(super) fn go_on(&mut self, ends_the_lesson: bool, context: &Context) -> Effects {
        let Some(mut course) = self.lesson.take() else { return Vec::new() };
        course.count(&self.live.played);
        course.go_to(if ends_the_lesson { course.steps.len() } else { course.next_place(now(context)) });
        self.live.finish_the_lesson();
        vec![Route::Lesson(course).go()]
    }
}

/// These stand on the end card in place of the ways to play again.
pub fn draw_the_ways_on(canvas: &mut View<Message>, row: &mut Rect, course: &Course, context: &Context) {
    let next = course.next_place(now(context));
    let is_over = next >= course.steps.len();
    let words = if is_over {
        canvas.tr("lesson-standings")
    } else if next == course.place {
        canvas.tr("lesson-another-round")
    } else {
        canvas.tr("lesson-next")
    };
    let go_on = control("next-step", Message::GoOn { ends_the_lesson: false }).main();
    canvas.button_right(row, Button::accent(words).icon("arrow-right"), go_on);
    if !is_over {
        let end = control("end-the-lesson", Message::GoOn { ends_the_lesson: true });
        canvas.button_right(row, Button::quiet(canvas.tr("lesson-end")), end);
    }
}
