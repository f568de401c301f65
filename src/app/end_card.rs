//! The end screen: who won, how everyone did, and Restart.

use super::Action;
use crate::engine::{Match, Outcome};
use crate::i18n::phrase;
use crate::scene::{Align, Button, ButtonStyle, Canvas, Control, Point, Rect, TextStyle};

const ROW: f32 = 54.0;

pub fn draw(canvas: &mut Canvas<Action>, outcome: &Outcome, played: &Match) {
    let players = &played.terms().players;
    let columns = if players.len() > 4 { 2 } else { 1 };
    let rows = if players.len() > 1 || !outcome.scores.is_empty() { players.len().div_ceil(columns) } else { 0 };
    let message_height = if outcome.message.is_some() { 84.0 } else { 0.0 };
    let cards = &played.terms().board.cards;
    let to_revisit = played.world().to_revisit(cards);
    let missed: Vec<String> = to_revisit.iter().filter_map(|&card| cards[card].french()).collect();
    let (header_height, review_height) = if missed.is_empty() { (176.0, 0.0) } else { (144.0, 104.0) };
    canvas.dim();
    let card = Rect::around(
        canvas.stage().center(),
        if columns == 2 || !missed.is_empty() { 984.0 } else { 820.0 },
        154.0 + header_height + review_height + message_height + rows as f32 * ROW,
    );
    canvas.panel(card, 28.0);

    let mut inside = card;
    let mut header = inside.cut_top(header_height, 0.0);
    let (fill, ink) = match outcome.winners[..] {
        [seat] => (players[seat].color(), players[seat].text_color()),
        [] => ("table".into(), "on-table".into()),
        _ => ("accent".into(), "on-accent".into()),
    };
    canvas.fill(header.outline([28.0, 28.0, 0.0, 0.0]), &*fill);
    header = header.inset(34.0, 16.0);
    let badge = header.cut_left(136.0, 24.0).center();
    canvas.circle(badge, header_height / 2.0 - 16.0, "piece");
    canvas.picture(
        if outcome.winners.is_empty() { "🏁" } else { "🏆" },
        Rect::around(badge, header_height * 0.52, header_height * 0.52),
    );
    let names = outcome.winners.iter().map(|&seat| players[seat].name.as_str()).collect::<Vec<_>>().join(", ");
    let title = match outcome.winners.len() {
        0 => phrase!("end-over"),
        _ if players.len() == 1 => phrase!("end-well-done", names),
        count => phrase!("end-winner", count, names),
    };
    canvas.text(title.get(canvas.look.lang), header, TextStyle::sized(60.0).bold(), &*ink);

    inside = inside.inset(34.0, 0.0);
    inside.cut_top(20.0, 0.0);
    if let Some(message) = &outcome.message {
        canvas.text(
            message.get(canvas.look.lang),
            inside.cut_top(message_height - 8.0, 8.0),
            TextStyle::sized(30.0).centered(),
            "ink",
        );
    }
    let mut seats: Vec<usize> = (0..players.len()).collect();
    let score = |seat: usize| outcome.scores.get(seat).copied().unwrap_or(0.0);
    seats.sort_by(|&a, &b| {
        outcome.winners.contains(&b).cmp(&outcome.winners.contains(&a)).then(score(b).total_cmp(&score(a)))
    });
    let table = inside.cut_top(rows as f32 * ROW, 0.0);
    for (column, seats) in table.grid(columns, 1, 24.0).zip(seats.chunks(rows.max(1))).take(rows) {
        for (cell, &seat) in column.grid(1, rows, 4.0).zip(seats) {
            draw_standing(canvas, cell, seat, outcome, played);
        }
    }

    if !missed.is_empty() {
        let are_revised = to_revisit.iter().all(|&card| played.world().has_revised(card));
        draw_words_to_revisit(canvas, inside.cut_top(review_height - 6.0, 0.0).moved(0.0, 12.0), &missed, are_revised);
    }

    inside.cut_bottom(32.0, 0.0);
    let mut buttons = inside.cut_bottom(72.0, 0.0);
    let again = Button::new(canvas.tr("end-again"), ButtonStyle::Accent).icon("again");
    canvas.button(buttons.cut_right(280.0, 0.0), again, Control::new("restart", Action::Restart).main());
    let change =
        Button::new(if players.len() > 1 { canvas.tr("teams-and-options") } else { "Options" }, ButtonStyle::Quiet);
    super::launcher::home_button(canvas, buttons.cut_left(170.0, 12.0).inset(0.0, 4.0));
    canvas.button(buttons.cut_left(256.0, 0.0).inset(0.0, 4.0), change, Control::new("host-setup", Action::OpenSetup));
}

fn draw_words_to_revisit(canvas: &mut Canvas<Action>, strip: Rect, words: &[String], are_revised: bool) {
    canvas.rect(strip, 16.0, if are_revised { "right-tint" } else { "selected" });
    let mut inside = strip.inset(16.0, 4.0);
    if are_revised {
        canvas.icon("check", inside.cut_left(36.0, 12.0).center(), 36.0, "right");
    }
    let button = Button::new(canvas.tr("end-revise"), ButtonStyle::Plain).icon("play").size(25.0);
    canvas.button(
        inside.cut_right(210.0, 14.0).inset(0.0, 13.0).moved(0.0, -2.0),
        button,
        Control::new("revisit", Action::Revisit),
    );
    let (count, words) = (words.len(), words[..words.len().min(60)].join("  ·  "));
    let text = match are_revised {
        true => phrase!("end-revised", words),
        false => phrase!("end-to-revisit", count, words),
    };
    canvas.text(text.get(canvas.look.lang), inside, TextStyle::sized(30.0).bold(), "ink");
}

pub fn score_text(score: f64) -> String {
    ((score * 100.0).round() / 100.0).to_string()
}

fn draw_standing(canvas: &mut Canvas<Action>, cell: Rect, seat: usize, outcome: &Outcome, played: &Match) {
    let (player, has_won) = (&played.terms().players[seat], outcome.winners.contains(&seat));
    if has_won {
        canvas.rect(cell, 12.0, "warning-tint");
    }
    let (mut cell, style) = (cell.inset(12.0, 0.0), TextStyle { bold: has_won, ..TextStyle::sized(28.0).one_line() });
    canvas.pawn(player, Point { x: cell.cut_left(36.0, 12.0).center().x, y: cell.center().y }, 44.0);
    if let Some(score) = outcome.scores.get(seat) {
        canvas.text(&score_text(*score), cell.cut_right(76.0, 8.0), style.bold().aligned(Align::End), "ink");
    }
    let answers = || played.world().answers.iter().filter(|answer| answer.seat == seat && !answer.is_revision);
    if let asked @ 1.. = answers().count() {
        let right = answers().filter(|answer| answer.correct).count();
        let mut tally = cell.cut_right(140.0, 8.0);
        canvas.icon("check", tally.cut_left(22.0, 6.0).center(), 22.0, "right");
        let text = phrase!("end-tally", right, asked);
        canvas.text(text.get(canvas.look.lang), tally, TextStyle::sized(22.0).one_line(), "right");
    }
    canvas.text(&player.name, cell, style, "ink");
}
