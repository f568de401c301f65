//! `quiz`.

use std::rc::Rc;

use mlua::Error;

use super::{Arg, Call, Function, Host, Module, Place};
use crate::engine::{Ask, GameRequest, MatchSettings, Practice, Skipping};
use crate::script::budget;
use crate::sound::{Cue, Source};
use crate::words::{Needs, choices, folded, mark};

const MOST_ANSWERS: usize = 20_000;

pub static QUIZ: Module = Module {
    name: "quiz",
    doc: "The board's cards. A card is its number in `board.cards`, and keeps it when the file is edited. \
          With no cards `draw` gives nil and `ask` answers at once, so a game runs without a board.",
    functions: &[
        Function {
            signature: "draw(seat?: integer, needs?: Needs): integer?",
            place: Place::Move,
            doc: "The next card, for that seat if one is given. A missed card comes back after the cards that were asked less, for another seat; otherwise every card comes once before any comes again. Nil if no card meets `needs`.",
            example: "state.card = quiz.draw()\nstate.riddle = quiz.draw(state.turn, \"answer\")",
            call: |call| {
                let seat = asking_seat(call)?;
                let needs = needs(call, call.arg(1))?;
                let Host { world, settings, .. } = &mut *call.host;
                let suits = |card| meets(card, &needs, settings);
                let card = world.review.next(seat, &mut world.deck, &settings.choice(&suits));
                call.give(card.map(|card| card + 1))
            },
        },
        Function {
            signature: "review(seat?: integer, needs?: Needs): integer?",
            place: Place::Move,
            doc: "For a game that has laid its cards out: one to ask in place of the next, because it was missed or the class is due to see it. Otherwise nil.",
            example: "state.card = quiz.review(state.turn) or state.card",
            call: |call| {
                let seat = asking_seat(call)?;
                let needs = needs(call, call.arg(1))?;
                let Host { world, settings, .. } = &mut *call.host;
                let suits = |card| meets(card, &needs, settings);
                let choice = settings.choice(&suits);
                let card = world.review.take_missed(seat, &choice).or_else(|| world.review.take_due(choice.suits));
                call.give(card.map(|card| card + 1))
            },
        },
        Function {
            signature: "can_wait(card: integer, needs?: Needs): boolean",
            place: Place::Move,
            doc: "For a game that has laid its cards out: whether others, of those that meet `needs`, should be asked before this one.",
            example: "state.card = quiz.can_wait(state.card) and quiz.draw(state.turn) or state.card",
            call: |call| {
                let card = card(call, call.arg(0))?;
                let needs = needs(call, call.arg(1))?;
                let settings = &call.host.settings;
                let suits = |card| meets(card, &needs, settings);
                call.give(call.host.world.review.can_wait(card, &settings.choice(&suits)))
            },
        },
        Function {
            signature: "say(card?: integer)",
            place: Place::Move,
            doc: "Plays the card's own recording, or else says its French with the host's voice. With no card it does nothing.",
            example: "quiz.say(state.card)",
            call: |call| match call.arg(0).optional(|given| card(call, given))? {
                Some(card) => super::sound::play(call, Cue::once(Source::Card(card))),
                None => call.give(()),
            },
        },
        Function {
            signature: "deal(count: integer, needs?: Needs): integer[]",
            place: Place::Move,
            doc: "Several different cards; fewer if the board runs short.",
            example: "state.cards = quiz.deal(6)",
            call: |call| {
                let count = call.arg(0).count(0, 1_000_000)?;
                let needs = needs(call, call.arg(1))?;
                let Host { world, settings, .. } = &mut *call.host;
                let cards = world.deck.deal(&settings.board.cards, count, |card| !meets(card, &needs, settings));
                call.give(cards.into_iter().map(|card| card + 1).collect::<Vec<_>>())
            },
        },
        Function {
            signature: "ask(card?: integer, seat: integer, move: string, options?: AskOptions)",
            place: Place::Move,
            doc: "Returns at once. When this move ends the host puts the card, marks it, and plays `move` with a `Result`. \
                  Until then the game gets no input, timers or updates.",
            example: r#"quiz.ask(quiz.draw(state.turn), state.turn, "answered", { label = "Bonus" })"#,
            call: |call| {
                let options = call.record(3)?;
                let card = call.arg(0).optional(|given| card(call, given))?;
                let seat = seat(call, call.arg(1))?;
                let request = GameRequest {
                    then: call.arg(2).string()?,
                    label: options.get("label").optional(Arg::phrase)?,
                    if_wrong: options.get("if_wrong").optional(Arg::phrase)?,
                    skipping: skipping(call, options.get("skip"))?,
                };
                call.host.require_move(&request.then)?;
                if call.host.world.ask.replace(Box::new(Ask { card, seat, request })).is_some() {
                    let message = "A move can ask only one question. Ask the next in the move that gets the answer.";
                    return Err(Error::runtime(message));
                }
                call.give(())
            },
        },
        Function {
            signature: "ask_each(move: string, needs?: Needs, clock?: integer)",
            place: Place::Move,
            doc: "From now on each pupil's device asks that pupil's own words, at their own pace, while the game goes on. The host marks and records each answer, and plays `move` with an `OwnResult`. `quiz.ask` holds this up for as long as its question is open. Devices show the time left on the timer `clock`.",
            example: r#"quiz.ask_each("answered")"#,
            call: |call| {
                let then = call.arg(0).string()?;
                call.host.require_move(&then)?;
                let practice = Practice::new(then, needs(call, call.arg(1))?, call.arg(2).optional(Arg::integer)?);
                Rc::make_mut(&mut call.host.world.devices).practice = Some(practice);
                call.give(())
            },
        },
        Function {
            signature: "stop_each()",
            place: Place::Move,
            doc: "Ends what `quiz.ask_each` began. So does the end of the match.",
            example: "quiz.stop_each()",
            call: |call| {
                Rc::make_mut(&mut call.host.world.devices).practice = None;
                call.give(())
            },
        },
        Function {
            signature: "devices(seat?: integer): integer",
            place: Place::Anywhere,
            doc: "How many pupils' devices have joined that seat, or the whole room.",
            example: "state.sizes = { quiz.devices(1), quiz.devices(2) }",
            call: |call| {
                let seat = call.arg(0).optional(|given| seat(call, given))?;
                call.give(call.host.world.devices.count_in(seat))
            },
        },
        Function {
            signature: "pupils(seat?: integer): integer[]",
            place: Place::Anywhere,
            doc: "The ids of the devices that have joined that seat, or the whole room. An id lasts as long as the match. Devices join after `setup`, and at any time.",
            example: "state.speaker = quiz.pupils(1)[1]",
            call: |call| {
                let seat = call.arg(0).optional(|given| seat(call, given))?;
                call.give(call.host.world.devices.ids_in(seat).map(|id| id + 1).collect::<Vec<_>>())
            },
        },
        Function {
            signature: "choices(card: integer, count?: integer): string[]?, integer?",
            place: Place::Move,
            doc: "For a question screen of your own: up to `count` answers (4), shuffled, and the place of the right one. \
                  Nil when the card has no plausible wrong answer.",
            example: "state.answers, state.right = quiz.choices(state.card, 3)",
            call: |call| {
                let card = card(call, call.arg(0))?;
                let count = call.arg(1).optional(|count| count.count(2, 20))?.unwrap_or(4);
                let card = call.host.settings.card_as_asked(card);
                let rules = card.rules(call.host.settings.quiz.rules);
                match choices(&call.host.settings.board.cards, &card, count, rules, &mut call.host.world.deck.random) {
                    Some(offered) => call.give((offered.answers, offered.right + 1)),
                    None => call.give(()),
                }
            },
        },
        Function {
            signature: "mark(card: integer, text: string): Mark",
            place: Place::Anywhere,
            doc: "Marks a typed answer as the host would, without recording it. The answer of a card that shows the same thing, or under `listen` sounds the same, is right too.",
            example: r#"local is_right = quiz.mark(state.card, "le chien").correct"#,
            call: |call| {
                let card = &call.host.settings.card_as_asked(card(call, call.arg(0))?);
                let marked = mark(card, &call.arg(1).string()?, card.rules(call.host.settings.quiz.rules));
                super::text::give_a_mark(call, &marked)
            },
        },
        Function {
            signature: "record(card?: integer, seat: integer, correct: boolean)",
            place: Place::Move,
            doc: "Counts an answer that you marked yourself, as `ask` does. With no card it does nothing.",
            example: "quiz.record(state.card, state.turn, true)",
            call: |call| {
                let Some(card) = call.arg(0).optional(|given| card(call, given))? else { return call.give(()) };
                let seat = seat(call, call.arg(1))?;
                let correct = call.arg(2).is_true();
                if call.host.world.answers.len() >= MOST_ANSWERS {
                    return Err(Error::runtime(format!(
                        "This match has recorded {MOST_ANSWERS} answers. Look for a loop that runs too far."
                    )));
                }
                call.host.world.record(card, seat, correct);
                call.give(())
            },
        },
    ],
};

fn needs(call: &Call, given: Arg) -> mlua::Result<Needs> {
    if !given.value.is_table() {
        let named = given.optional(|given| given.one_of(&[("answer", false), ("choices", true)]))?;
        return Ok(Needs { answer: named.is_some(), choices: named == Some(true), ..Needs::default() });
    }
    let given = given.record("CardFilter")?;
    let among = |list: Arg| list.list()?.into_iter().map(|number| card(call, number)).collect();
    Ok(Needs {
        answer: given.get("answer").is_true(),
        choices: given.get("choices").is_true(),
        tag: given.get("tag").optional(Arg::string)?.map(|tag| folded(tag.trim())),
        among: given.get("among").optional(among)?,
    })
}

/// Each look for choices goes through the whole board, so it counts against the game's time.
fn meets(card: usize, needs: &Needs, settings: &MatchSettings) -> bool {
    !(needs.choices && budget::is_spent(0)) && needs.are_met_by(card, &settings.board.cards, settings.quiz.rules)
}

fn skipping(call: &Call, given: Arg) -> mlua::Result<Skipping> {
    Ok(match given.value {
        mlua::Value::Nil | mlua::Value::Boolean(true) => Skipping::Free,
        mlua::Value::Boolean(false) => Skipping::Never,
        _ => Skipping::Only(needs(call, given)?),
    })
}

/// Reads a call's first argument. Returns None where any team may have a missed card.
fn asking_seat(call: &Call) -> mlua::Result<Option<usize>> {
    let seat = call.arg(0).optional(|given| seat(call, given))?;
    Ok(if call.host.settings.players.len() > 1 { seat } else { None })
}

fn card(call: &Call, card: Arg) -> mlua::Result<usize> {
    match call.host.settings.board.cards.len() {
        0 => card.refuse("nil, since this board has no cards"),
        _ if card.value.is_table() => card.refuse("the card's number in `board.cards`"),
        count => card.ordinal(count),
    }
}

fn seat(call: &Call, seat: Arg) -> mlua::Result<usize> {
    seat.ordinal(call.host.settings.players.len())
}
