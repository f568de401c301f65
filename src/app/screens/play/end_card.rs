//! The end screen: who won, how everyone did, and Restart.

use super::Message;
use super::in_a_lesson::draw_the_ways_on;
use crate::app::context::Context;
use crate::app::parts::standing::score_text;
use crate::app::parts::{DOT, home_button};
use crate::engine::{CardId, Input, Match, Outcome, Seat};
use crate::i18n::{Lang, phrase};
use crate::scene::{Align, Button, Rect, TextStyle};
use crate::store::Course;
use crate::ui::{View, control, font, gap, height, icon, radius};

const HEADER: f32 = 144.0;
const MESSAGE: f32 = height::TALL + gap::TIGHT;
const WORDS: f32 = 96.0;
const MOST_WORDS: usize = 60;

pub fn draw(canvas: &mut View<Message>, outcome: &Outcome, played: &Match, lesson: Option<&Course>, context: &Context) {
    if canvas.is_upright() {
        return draw_upright(canvas, outcome, played);
    }
    let players = &played.settings().players;
    let columns = if players.len() > 4 { 2 } else { 1 };
    let rows = if players.len() > 1 || !outcome.scores.is_empty() { players.len().div_ceil(columns) } else { 0 };
    let missed = played.world().to_revisit(&played.settings().board.cards);
    let has_words = !missed.is_empty();
    let message_height = if outcome.message.is_some() { MESSAGE } else { 0.0 };
    let extra = message_height + if has_words { WORDS + gap::TIGHT } else { 0.0 };
    let table_height = rows as f32 * height::MEDIUM;
    canvas.dim();
    let mut card = canvas.stage().at_most(984.0, HEADER + extra + table_height + height::TALL + 2.0 * gap::MARGIN);
    canvas.panel(card);
    draw_header(canvas, card.cut_top(HEADER, gap::USUAL), outcome, played);

    let mut inside = card.inset(gap::MARGIN, 0.0);
    if let Some(message) = &outcome.message {
        let place = inside.cut_top(height::TALL, gap::TIGHT);
        canvas.text(message.get(canvas.look.lang), place, font::HEADING.centered(), "ink");
    }
    let seats = ranked(outcome, played);
    let table = inside.cut_top(table_height, gap::TIGHT);
    for (column, seats) in table.grid(columns, 1, gap::WIDE).zip(seats.chunks(rows.max(1))) {
        for (mut cell, &seat) in column.grid(1, rows, gap::HAIR).zip(seats) {
            if let Some(points) = lesson.and_then(|course| course.points_after(outcome).get(seat).copied()) {
                let mut total = cell.cut_right(96.0, gap::TIGHT);
                canvas.rect(total, radius::SMALL, "selected");
                canvas.icon("star", total.cut_left(height::LOW, 0.0).center(), icon::SMALL, "ink");
                canvas.text(&points.to_string(), total, font::HEADING.bold().one_line(), "ink");
            }
            draw_standing(canvas, cell, seat, outcome, played);
        }
    }
    if has_words {
        draw_words_to_revisit(canvas, inside.cut_top(WORDS, 0.0), missed, played);
    }

    inside.cut_bottom(gap::WIDE, 0.0);
    let mut buttons = inside.cut_bottom(height::TALL, 0.0);
    canvas.button_left(&mut buttons, home_button(canvas), control("host-home", Message::Home));
    if let Some(course) = lesson {
        return draw_the_ways_on(canvas, &mut buttons, course, context);
    }
    let again = Button::accent(canvas.tr("end-again")).icon("again");
    canvas.button_right(&mut buttons, again, control("restart", Message::Restart).main());
    if context.abilities.can_change_the_options {
        let change = if players.len() > 1 { canvas.tr("teams-and-options") } else { canvas.tr("options") };
        canvas.button_left(&mut buttons, Button::quiet(change), control("host-setup", Message::BackToSetup));
    }
}

/// The card keeps to the top, since a page lays the form to hand in over the bottom.
fn draw_upright(canvas: &mut View<Message>, outcome: &Outcome, played: &Match) {
    const HEADER: f32 = 104.0;
    const WORDS: f32 = 168.0;
    let seats = ranked(outcome, played);
    let rows = if seats.len() > 1 || !outcome.scores.is_empty() { seats.len() } else { 0 };
    let missed = played.world().to_revisit(&played.settings().board.cards);
    let message = outcome.message.as_ref().filter(|_| rows <= 6);
    let message_height = if message.is_some() { height::TALL } else { 0.0 };
    let words_height = if missed.is_empty() { 0.0 } else { WORDS + gap::USUAL };
    let table_height = rows as f32 * height::LOW + gap::TIGHT;
    canvas.dim();
    let mut card = canvas.stage().inset(gap::TIGHT, gap::TIGHT);
    card.h = HEADER + message_height + table_height + words_height + height::TOUCH + 2.0 * gap::USUAL;
    canvas.panel(card);
    draw_header(canvas, card.cut_top(HEADER, gap::TIGHT), outcome, played);

    let mut inside = card.inset(gap::USUAL, 0.0);
    if let Some(message) = message {
        let style = canvas.text_style(font::HEADING.size).centered();
        canvas.text(message.get(canvas.look.lang), inside.cut_top(message_height, 0.0), style, "ink");
    }
    for &seat in &seats[..rows] {
        draw_standing(canvas, inside.cut_top(height::LOW, 0.0), seat, outcome, played);
    }
    inside.cut_top(gap::TIGHT, 0.0);
    if !missed.is_empty() {
        draw_words_to_revisit(canvas, inside.cut_top(WORDS, gap::USUAL), missed, played);
    }
    let mut buttons = inside.cut_top(height::TOUCH, 0.0);
    canvas.button_left(&mut buttons, home_button(canvas), control("host-home", Message::Home));
    let again = Button::accent(canvas.tr("end-again")).icon("again");
    canvas.button_in(buttons, again, control("restart", Message::Restart).main());
}

fn ranked(outcome: &Outcome, played: &Match) -> Vec<Seat> {
    let mut seats: Vec<Seat> = (0..played.settings().players.len()).collect();
    let score = |seat: Seat| outcome.scores.get(seat).copied().unwrap_or(0.0);
    let has_won = |seat: Seat| outcome.winners.contains(&seat);
    seats.sort_by(|&a, &b| has_won(b).cmp(&has_won(a)).then(score(b).total_cmp(&score(a))));
    seats
}

fn draw_header(canvas: &mut View<Message>, header: Rect, outcome: &Outcome, played: &Match) {
    let players = &played.settings().players;
    let (fill, ink) = match outcome.winners[..] {
        [seat] => (players[seat].color(), players[seat].text_color()),
        [] => ("table".into(), "on-table".into()),
        _ => ("accent".into(), "on-accent".into()),
    };
    canvas.fill(header.outline([radius::PANEL, radius::PANEL, 0.0, 0.0]), &*fill);
    let mut inside = header.inset(if canvas.is_upright() { gap::USUAL } else { gap::MARGIN }, gap::USUAL);
    let badge = inside.cut_left(inside.h, gap::WIDE);
    canvas.circle(badge.center(), badge.h / 2.0, "piece");
    canvas.picture(if outcome.winners.is_empty() { "🏁" } else { "🏆" }, badge.inset(badge.w * 0.18, badge.h * 0.18));
    let names = outcome.winners.iter().map(|&seat| players[seat].name.as_str()).collect::<Vec<_>>().join(", ");
    let title = match outcome.winners.len() {
        0 => phrase!("end-over"),
        _ if Lang::all().iter().any(|lang| names == lang.tr("web-me")) => phrase!("end-you-win"),
        _ if players.len() == 1 => phrase!("end-well-done", names),
        count => phrase!("end-winner", count, names),
    };
    canvas.text(title.get(canvas.look.lang), inside, font::LARGE.bold(), &*ink);
}

fn draw_words_to_revisit(canvas: &mut View<Message>, strip: Rect, mut missed: Vec<CardId>, played: &Match) {
    let cards = &played.settings().board.cards;
    let mut words_seen = std::collections::HashSet::new();
    missed.retain(|&card| words_seen.insert(cards[card].item()));
    let are_revised = missed.iter().all(|&card| played.world().has_revised(card));
    canvas.rect(strip, radius::BOX, if are_revised { "right-tint" } else { "selected" });
    let mut row = strip.inset(gap::USUAL, gap::USUAL);
    if are_revised && !canvas.is_upright() {
        canvas.icon_left(&mut row, "check", icon::MEDIUM, "right");
    }
    let revise = Button::plain(canvas.tr("end-revise")).icon("play");
    let revisit = control("revisit", Message::Input(Input::Revisit));
    if canvas.is_upright() {
        canvas.button_in(row.cut_bottom(height::TOUCH, gap::USUAL), revise, revisit);
    } else {
        canvas.button_right(&mut row, revise, revisit);
    }
    let as_missed = |&card: &CardId| match played.world().missed_forms(card).last() {
        Some(form) => cards[card].conjugated(form)?.french(),
        None => cards[card].french(),
    };
    let words = missed.iter().filter_map(as_missed).take(MOST_WORDS).collect::<Vec<_>>().join(DOT);
    let count = missed.len();
    let text = if are_revised { phrase!("end-revised", words) } else { phrase!("end-to-revisit", count, words) };
    let style = canvas.text_style(font::HEADING.size).bold();
    canvas.text(text.get(canvas.look.lang), row.inset(0.0, gap::HAIR - gap::USUAL), style, "ink");
}

fn draw_standing(canvas: &mut View<Message>, cell: Rect, seat: Seat, outcome: &Outcome, played: &Match) {
    let player = &played.settings().players[seat];
    let has_won = outcome.winners.contains(&seat);
    if has_won {
        canvas.rect(cell, radius::SMALL, "warning-tint");
    }
    let mut row = cell.inset(gap::TIGHT, 0.0);
    canvas.pawn(player, row.cut_left(height::LOW, gap::TIGHT).center(), height::LOW);
    if let Some(score) = outcome.scores.get(seat) {
        let style = font::HEADING.bold().one_line().aligned(Align::End);
        canvas.text(&score_text(*score), row.cut_right(height::TALL, gap::TIGHT), style, "ink");
    }
    let answers = || played.world().answers.iter().filter(|answer| answer.seat == seat && !answer.is_revision);
    if let asked @ 1.. = answers().count() {
        let right = answers().filter(|answer| answer.correct).count();
        let mut tally = row.cut_right(132.0, gap::TIGHT);
        canvas.icon_left(&mut tally, "check", icon::SMALL, "right");
        canvas.text(phrase!("end-tally", right, asked).get(canvas.look.lang), tally, font::BODY.one_line(), "right");
    }
    canvas.text(&player.name, row, TextStyle { bold: has_won, ..font::for_a_name(font::HEADING) }, "ink");
}
