//! The question card on the projector: its frame, and the controls that every task has. It lays out what the presenter
//! gives, with one file for each kind of task.

mod arranging;
mod building;
mod choosing;
pub mod feedback;
mod ordering;
mod pairing;
mod passage;
mod person_die;
mod prompt;
mod saying;
mod sorting;
mod spread;
mod teams;
mod typing;

use super::Message;
use crate::app::parts::speech;
use crate::engine::{Input, MatchSettings, Question, Reply, Stage, World};
use crate::i18n::phrase;
use crate::platform::Pace;
use crate::presenter::{QuestionView, TaskView, label};
use crate::scene::{Align, Button, Control, Rect};
use crate::ui::{Action, Keyboard, View, control, font, gap, height, radius};

/// The answer comes out in a strip of this height.
const STRIP: f32 = 124.0;

fn reply(reply: Reply) -> Control<Action<Message>> {
    Control::new(reply.control(), Action::SendAndClear(Message::Input(Input::Reply(reply))))
}

pub struct QuestionCard<'a> {
    pub view: &'a QuestionView,
    pub question: &'a Question,
    pub settings: &'a MatchSettings,
    pub world: &'a World,
    /// The teacher has chosen to show what pupils wrote on their devices.
    pub shows_texts: bool,
    pub keyboard: Option<Keyboard>,
}

impl QuestionCard<'_> {
    pub fn draw(&self, canvas: &mut View<Message>) {
        let QuestionCard { question, settings, .. } = self;
        canvas.dim();
        let mut body = canvas.stage().inset(0.0, gap::WIDE).at_most(984.0, 840.0);
        canvas.panel(body);
        self.header(canvas, body.cut_top(height::TALL, 0.0));
        body = body.inset(gap::MARGIN, gap::WIDE);
        let actions = &mut body.cut_bottom(height::TALL, gap::USUAL);
        match (&question.stage, &self.view.task) {
            (Stage::Missed(response), _) => return self.offer_to_steal(canvas, body, actions, response),
            (Stage::Ticking { right, .. }, _) => self.slates(canvas, body, actions, right),
            (_, TaskView::Choose { choices }) => self.choose(canvas, body, actions, choices),
            (
                _,
                TaskView::Letters(pieces)
                | TaskView::Words(pieces)
                | TaskView::Sentences(pieces)
                | TaskView::Build { pieces, .. }
                | TaskView::Sort(pieces)
                | TaskView::Pairs(pieces),
            ) => {
                self.arrange(canvas, body, actions, pieces);
            }
            (Stage::Writing(_), _) | (_, TaskView::Say) => self.say(canvas, body, actions),
            (_, TaskView::Type { field }) => self.type_in(canvas, body, actions, field),
            (_, TaskView::Fill { fields }) => self.fill_in(canvas, body, actions, fields),
        }
        // A verb is thrown again, which makes it another card.
        let is_another = |card| card != question.subject.card || question.subject.conjugation.is_some();
        let has_another_card = (0..settings.board.cards.len())
            .any(|card| is_another(card) && question.origin.allows_instead(card, settings));
        let help =
            if question.help.is_none() { canvas.tr("question-help") } else { canvas.tr("question-help-choices") };
        let offers =
            [(canvas.tr("question-stop"), Reply::Stop), (canvas.tr("question-skip"), Reply::Skip), (help, Reply::Help)];
        for (words, offered) in offers {
            if self.takes(&offered) && (offered != Reply::Skip || has_another_card) {
                canvas.button_left(actions, Button::quiet(words), reply(offered).single());
            }
        }
        self.consequence(canvas, *actions);
    }

    fn takes(&self, reply: &Reply) -> bool {
        self.question.takes(reply, self.settings)
    }

    fn header(&self, canvas: &mut View<Message>, area: Rect) {
        let QuestionCard { question, settings, world, .. } = self;
        let lang = canvas.look.lang;
        let player = &settings.players[question.seat()];
        let ink = player.text_color();
        canvas.fill(area.outline([radius::PANEL, radius::PANEL, 0.0, 0.0]), &*player.color());
        let mut row = area.inset(gap::MARGIN, gap::HAIR);
        let badge = row.cut_left(height::MEDIUM, gap::USUAL).center();
        canvas.circle(badge, height::MEDIUM / 2.0, "piece");
        canvas.pawn(player, badge, height::LOW);
        if self.view.answer().is_some() {
            canvas.button_right(&mut row, speech::button(""), control("say", Message::Say(Pace::Usual)).single());
        }
        if let Some(countdown) = question.countdown(settings, world.tick) {
            let clock = row.cut_right(96.0, gap::USUAL).inset(0.0, gap::HAIR);
            let is_urgent = countdown.seconds_left <= 5 && countdown.seconds > 5;
            let (fill, ink) = if is_urgent { ("wrong", "on-wrong") } else { ("piece", "on-piece") };
            canvas.rect(clock, clock.h / 2.0, fill);
            canvas.text(&countdown.seconds_left.to_string(), clock, font::TITLE.bold().centered(), ink);
        }
        self.draw_the_count(canvas, &mut row);
        if let Some(label) = label(question, world) {
            let style = font::HEADING.bold().aligned(Align::End);
            canvas.text(label.get(lang), row.cut_right(250.0, gap::USUAL), style, &*ink);
        }
        let name = match question.speaker_for(question.seat(), &world.turns, settings) {
            Some(member) if self.poll().is_none() => format!("{} ({})", member.called, player.name),
            _ => player.name.clone(),
        };
        canvas.text(phrase!("your-turn", name).get(lang), row, font::HEADING.bold(), &*ink);
    }

    /// Says what a wrong answer leads to.
    fn consequence(&self, canvas: &mut View<Message>, mut area: Rect) {
        let Some(consequence) = self.question.origin.request().and_then(|request| request.if_wrong.as_ref()) else {
            return;
        };
        if self.view.is_correct() == Some(true) || self.question.stage.steal().is_some() || area.w <= 120.0 {
            return;
        }
        if self.view.is_correct().is_none() {
            canvas.line_top(&mut area, canvas.tr("question-if-wrong"), font::SMALL.centered(), "muted");
        }
        canvas.text(consequence.get(canvas.look.lang), area, font::BODY.centered(), "ink");
    }
}

fn reveal_button(canvas: &mut View<Message>, actions: &mut Rect) {
    canvas.button_right(actions, Button::accent(canvas.tr("question-reveal")).icon("eye"), reply(Reply::Reveal).main());
}

fn continue_button(canvas: &mut View<Message>, actions: &mut Rect) {
    let button = Button::accent(canvas.tr("continue")).icon("arrow-right");
    canvas.button_right(actions, button, reply(Reply::Continue).main());
}
