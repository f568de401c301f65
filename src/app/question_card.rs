//! The question card: its frame, its prompt, and the controls that every way of answering has.

mod answering;
pub(super) mod feedback;
mod teams;

use super::Action;
use super::keyboard::Keyboard;
use crate::board::Board;
use crate::engine::{Question, Reply, Stage, Terms, World};
use crate::i18n::Lang;
use crate::scene::{Align, Button, ButtonStyle, Canvas, Control, Rect, TextStyle};
use crate::words::{Answering, Card};

const FIELD: &str = "answer";
const STRIP: f32 = 124.0;

fn reply(id: &str, reply: Reply) -> Control<Action> {
    Control::new(id, Action::Reply(reply))
}

/// A picture alone needs some question, even where the board gives none.
pub fn instruction_for<'a>(card: &'a Card, board: &'a Board, lang: Lang) -> Option<&'a str> {
    let usual =
        if card.answers.is_empty() { lang.tr("question-what-do-you-see") } else { lang.tr("question-what-is-this") };
    card.instruction.as_deref().or(board.instruction.as_deref()).or(card.prompt.is_none().then_some(usual))
}

struct Asked<'a> {
    question: &'a Question,
    terms: &'a Terms,
    card: &'a Card,
    world: &'a World,
}

/// Says the card's French aloud. A narrow one has no words.
pub fn speaker(canvas: &mut Canvas<Action>, area: Rect, card: &Card) {
    let words = if area.w > 120.0 { canvas.tr("listen") } else { "" };
    let button = Button::new(words, ButtonStyle::Quiet).icon("sound").size((area.h * 0.4).max(24.0));
    canvas.button(area, button, Control::new("say", Action::Say(Box::new(card.clone()))).single());
}

pub fn draw(
    canvas: &mut Canvas<Action>,
    question: &Question,
    world: &World,
    terms: &Terms,
    keyboard: Option<Keyboard>,
) {
    let asked = Asked { question, terms, card: question.card(terms), world };
    canvas.dim();
    let mut body = Rect::around(canvas.stage().center(), 984.0, (canvas.stage().h - 56.0).min(840.0));
    canvas.panel(body, 28.0);
    asked.header(canvas, body.cut_top(72.0, 0.0));
    body = body.inset(34.0, 22.0);
    let mut actions = body.cut_bottom(70.0, 20.0);
    match (question.answering(terms), &question.choices) {
        _ if matches!(question.stage, Stage::Open(_)) => return asked.offer_to_steal(canvas, body, actions),
        _ if question.is_for_everyone(terms) && question.stage == Stage::Revealed => {
            asked.slates(canvas, body, &mut actions)
        }
        (Answering::Choice, Some(choices)) => asked.choice(canvas, body, &mut actions, choices),
        (Answering::Typed, _) => asked.typed(canvas, body, &mut actions, keyboard),
        (_, Some(choices)) => asked.choice_on_slates(canvas, body, &mut actions, choices),
        _ => asked.oral(canvas, body, &mut actions),
    }
    let quiet = |words| Button::new(words, ButtonStyle::Quiet).size(22.0);
    if question.ask.is_the_hosts_own() {
        canvas.button(
            actions.cut_left(130.0, 12.0).inset(0.0, 3.0),
            quiet(canvas.tr("question-stop")),
            reply("stop", Reply::Stop),
        );
    } else if question.is_correct(terms).is_none()
        && question.thief.is_none()
        && terms.board.card_count() > usize::from(!asked.card.removed)
    {
        canvas.button(
            actions.cut_left(176.0, 16.0).inset(0.0, 3.0),
            quiet(canvas.tr("question-skip")),
            reply("skip", Reply::Skip).single(),
        );
    }
    if question.can_be_helped(terms) {
        let words = if question.help == 0 { canvas.tr("question-help") } else { canvas.tr("question-help-choices") };
        canvas.button(actions.cut_left(116.0, 12.0).inset(0.0, 3.0), quiet(words), reply("help", Reply::Help).single());
    }
    asked.consequence(canvas, actions);
}

impl Asked<'_> {
    fn header(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let player = &self.terms.players[self.question.seat()];
        let (name, ink, lang) = (&player.name, player.text_color(), canvas.look.lang);
        canvas.fill(area.outline([28.0, 28.0, 0.0, 0.0]), &*player.color());
        let mut area = area.inset(34.0, 0.0);
        let badge = area.cut_left(54.0, 14.0).center();
        canvas.circle(badge, 27.0, "piece");
        canvas.pawn(player, badge, 42.0);
        let style = TextStyle::sized(30.0).bold().one_line();
        if self.is_answer_out() && !self.card.answers.is_empty() {
            speaker(canvas, area.cut_right(64.0, 16.0).inset(0.0, 4.0).moved(10.0, 0.0), self.card);
        }
        if let Some((left, whole)) = self.question.countdown(self.terms, self.world.tick) {
            let (clock, is_short) = (area.cut_right(96.0, 16.0).inset(0.0, 8.0), left <= 5 && whole > 5);
            canvas.rect(clock, 28.0, if is_short { "wrong" } else { "piece" });
            canvas.text(
                &left.to_string(),
                clock,
                TextStyle::sized(42.0).bold().centered(),
                if is_short { "on-wrong" } else { "on-piece" },
            );
        }
        let late = self.question.is_late.then(|| lang.tr("question-late"));
        let stolen = self.question.thief.map(|_| lang.tr("question-second-chance"));
        if let Some(label) = late.or(stolen).or(self.question.ask.label.as_ref().map(|label| label.get(lang))) {
            canvas.text(
                label,
                area.cut_right(270.0, 12.0),
                TextStyle { size: 26.0, ..style.aligned(Align::End) },
                &*ink,
            );
        }
        let turns = self.world.turns[self.question.seat()];
        let who = player
            .members
            .get(turns % player.members.len().max(1))
            .map_or(name.clone(), |member| format!("{member} ({name})"));
        canvas.text(crate::i18n::pair!("À vous : {who}", "Your turn: {who}").get(lang), area, style, &*ink);
    }

    fn is_answer_out(&self) -> bool {
        !matches!(self.question.stage, Stage::Asking | Stage::Open(_))
    }

    /// The sound stands for the picture and the prompt.
    fn is_by_ear(&self) -> bool {
        self.terms.is_on("listen") && !self.is_answer_out() && !self.card.answers.is_empty()
    }

    /// Draws the picture, and returns the room left beside it.
    fn picture(&self, canvas: &mut Canvas<Action>, mut area: Rect) -> Rect {
        if self.is_by_ear() {
            let frame = area.cut_left(300.0, 30.0);
            speaker(canvas, Rect::around(frame.center(), frame.w, frame.h.min(110.0)), self.card);
        } else if let Some(picture) = &self.card.picture {
            let frame = area.cut_left((area.h * 1.2).clamp(200.0, 440.0), 30.0);
            canvas.rect(frame, 20.0, "picture");
            canvas.picture(picture, frame.inset(16.0, 16.0));
        }
        area
    }

    fn prompt(&self, canvas: &mut Canvas<Action>, mut area: Rect) {
        let Asked { card, terms, question, .. } = self;
        if let Some(hint) =
            card.hint().filter(|_| question.help > 0 && !self.is_answer_out() && question.choices.is_none())
        {
            let strip = area.cut_bottom((area.h * 0.3).min(80.0), 4.0);
            canvas.rect(strip, 16.0, "warning-tint");
            canvas.text(&hint, strip, TextStyle::sized(52.0).bold().centered().one_line(), "ink");
        }
        if self.is_by_ear() {
            canvas.text(canvas.tr("question-what-do-you-hear"), area, TextStyle::sized(52.0).bold(), "ink");
            return;
        }
        let align = if card.picture.is_some() { Align::Start } else { Align::Center };
        let instruction = instruction_for(card, &terms.board, canvas.look.lang);
        let style = TextStyle::sized(52.0).bold().aligned(align);
        let Some(prompt) = &card.prompt else {
            canvas.text(instruction.unwrap_or_default(), area, style, "ink");
            return;
        };
        if let Some(instruction) = instruction {
            let height = (area.h * 0.38).min(if instruction.len() > 50 { 68.0 } else { 44.0 });
            canvas.text(instruction, area.cut_top(height, 4.0), TextStyle::sized(30.0).aligned(align), "muted");
        }
        let style = TextStyle { size: if prompt.chars().count() <= 30 { 76.0 } else { 52.0 }, ..style };
        match card.filled_prompt().filter(|_| self.is_answer_out()) {
            Some((filled, answer)) => feedback::highlighted(canvas, &filled, &answer, area, style),
            None => _ = canvas.text(prompt, area, style, "ink"),
        }
    }

    /// What a wrong answer leads to.
    fn consequence(&self, canvas: &mut Canvas<Action>, mut area: Rect) {
        let verdict = self.question.is_correct(self.terms);
        let Some(consequence) = self
            .question
            .ask
            .if_wrong
            .as_ref()
            .filter(|_| (verdict != Some(true) && self.question.thief.is_none()) && area.w > 120.0)
        else {
            return;
        };
        if verdict.is_none() {
            canvas.text(
                canvas.tr("question-if-wrong"),
                area.cut_top(28.0, -4.0),
                TextStyle::sized(17.0).centered(),
                "muted",
            );
        }
        canvas.text(consequence.get(canvas.look.lang), area, TextStyle::sized(24.0).centered(), "ink");
    }
}

fn reveal_button(canvas: &mut Canvas<Action>, actions: &mut Rect) {
    let button = Button::new(canvas.tr("question-reveal"), ButtonStyle::Accent).icon("eye");
    canvas.button(actions.cut_right(330.0, 16.0), button, reply("reveal", Reply::Reveal).main());
}

fn continue_button(canvas: &mut Canvas<Action>, actions: &mut Rect) {
    let button = Button::new(canvas.tr("continue"), ButtonStyle::Accent).icon("arrow-right");
    canvas.button(actions.cut_right(256.0, 16.0), button, reply("continue", Reply::Continue).main());
}
