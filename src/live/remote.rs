//! What the teacher's phone shows of a match, and what each of its buttons does.

use super::LiveMatch;
use crate::engine::{Input, MatchSettings, Question, Reply, Stage};
use crate::i18n::{Phrase, phrase};
use crate::remote::{RemoteButton, RemoteView, Room};
use crate::scene::ControlKind;

/// With more buttons than this the game is a grid, and only its main button is repeated.
const MOST_OF_THE_GAMES: usize = 8;

struct Offer {
    text: Phrase,
    input: Input,
    is_main: bool,
}

fn replies_to(question: &Question, settings: &MatchSettings) -> Vec<Offer> {
    let teams = || settings.players.iter().enumerate();
    let mut replies = Vec::new();
    match &question.stage {
        Stage::Ticking { .. } => {
            replies.push((phrase!("continue"), Reply::Continue));
            for (seat, team) in teams() {
                let sign = if question.stage.is_ticked(seat) { "✓" } else { "✕" };
                replies.push((format!("{sign} {}", team.name).into(), Reply::Tick(seat)));
            }
        }
        Stage::Missed(_) => {
            replies.push((phrase!("question-no-steal"), Reply::Steal(None)));
            replies.extend(teams().map(|(seat, team)| (Phrase::from(&team.name), Reply::Steal(Some(seat)))));
        }
        stage if stage.is_writing() => replies.push((phrase!("question-reveal"), Reply::Reveal)),
        _ => {
            let miss = if question.takes(&Reply::Miss, settings) { Reply::Miss } else { Reply::Judge(false) };
            replies.push((phrase!("continue"), Reply::Continue));
            replies.push((phrase!("question-right"), Reply::Judge(true)));
            replies.push((phrase!("question-wrong"), miss));
            replies.push((phrase!("question-reveal"), Reply::Reveal));
        }
    }
    replies.extend([(phrase!("question-help"), Reply::Help), (phrase!("question-skip"), Reply::Skip)]);
    replies.retain(|(_, reply)| question.takes(reply, settings));
    let offer = |(place, (text, reply))| Offer { text, input: Input::Reply(reply), is_main: place == 0 };
    replies.into_iter().enumerate().map(offer).collect()
}

impl LiveMatch {
    fn moves_on_the_wall(&self) -> Vec<Offer> {
        let controls = self.fresh_view().into_iter().flat_map(|view| view.enabled_controls());
        let buttons = controls.filter(|control| control.kind == ControlKind::Press && !control.text.is_empty());
        let mut offers: Vec<Offer> = buttons
            .map(|it| Offer { text: Phrase::from(&it.text), input: Input::Move(it.action.clone()), is_main: it.main })
            .collect();
        if offers.len() > MOST_OF_THE_GAMES {
            offers.retain(|offer| offer.is_main);
        }
        offers
    }

    /// Returns the view, and each button's input under its id. An id is for one stage of one question, so that a late
    /// press never marks the next.
    pub(super) fn for_the_remote(&self, room: &Room) -> (RemoteView, Vec<(String, Input)>) {
        let (played, settings) = (&self.played, self.played.settings());
        let question = played.question();
        let mut offers = question.map_or_else(|| self.moves_on_the_wall(), |open| replies_to(open, settings));
        if played.can_undo() {
            offers.push(Offer { text: phrase!("undo"), input: Input::Undo, is_main: false });
        }
        let card = question.map(|open| open.card(settings));
        let seat = question.map(Question::seat).or(played.turn()).filter(|_| played.outcome().is_none());
        let mut view = RemoteView {
            heading: seat.map(|seat| phrase!("your-turn", name = settings.players[seat].name)),
            prompt: card.and_then(|card| card.prompt.clone()),
            answer: card.filter(|card| !card.answers.is_empty()).map(|card| card.answers.join(" / ")),
            buttons: Vec::new(),
        };
        let moment = question.map(|open| (open.key(), std::mem::discriminant(&open.stage)));
        let mut inputs = Vec::new();
        for Offer { text, input, is_main } in offers {
            let id = room.secret.opaque_id((moment, serde_json::to_string(&input).unwrap_or_default()));
            view.buttons.push(RemoteButton { id: id.clone(), text, is_main });
            inputs.push((id, input));
        }
        (view, inputs)
    }
}
