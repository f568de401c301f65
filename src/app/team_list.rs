//! The teams on the set-up screen: how many, their names, and their pawns.

use super::Action;
use super::pawn_picker::draw_token;
use super::setup::Edit;
use super::stepper::stepper;

use crate::library::Kit;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Pawn, Rect, TextStyle};

pub fn edit(id: String, edit: Edit) -> Control<Action> {
    Control::new(id, Action::Edit(edit))
}

pub fn draw(canvas: &mut Canvas<Action>, panel: Rect, players: &[Pawn], kit: &Kit) {
    canvas.panel(panel, 22.0);
    let mut inside = panel.inset(18.0, 14.0);
    let (mut heading, seats, count) = (inside.cut_top(48.0, 10.0), &kit.manifest.seats, players.len());
    if seats.min < seats.max {
        let fewer = edit("fewer".into(), Edit::Count(count - 1)).enabled(count > seats.min);
        let more = edit("more".into(), Edit::Count(count + 1)).enabled(count < seats.max);
        let middle = stepper(canvas, heading.cut_right(170.0, 0.0), ["minus", "plus"], [fewer, more]);
        canvas.text(&count.to_string(), middle, TextStyle::sized(30.0).bold().centered(), "ink");
    }
    canvas.text(
        if seats.max > 2 { canvas.tr("setup-teams") } else { canvas.tr("setup-who-plays") },
        heading,
        TextStyle::sized(28.0).bold(),
        "ink",
    );

    let height = ((inside.h + 8.0) / count as f32 - 8.0).min(68.0);
    for (seat, player) in players.iter().enumerate() {
        let mut row = inside.cut_top(height, 8.0);
        let pawn = row.cut_left(68.0, 10.0);
        canvas.button(
            pawn,
            Button::new("", ButtonStyle::Quiet),
            edit(format!("pawn-{}", seat + 1), Edit::Pick(Some(seat))),
        );
        draw_token(canvas, player, pawn, kit);
        let field = Field { value: Some(&player.name), style: Some(TextStyle::sized(26.0)), ..Field::default() };
        canvas.field(row, field, edit(format!("name-{}", seat + 1), Edit::Rename(seat, String::new())));
    }
    if inside.h > 60.0 {
        let hint = canvas.tr("setup-teams-hint");
        canvas.text(hint, inside.cut_top(52.0, 0.0), TextStyle::sized(18.0), "muted");
    }
}
