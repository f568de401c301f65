//! The teams on the set-up screen: how many, their names, and their pawns.

use super::Action;
use super::setup::Edit;
use crate::board::MOST_SEATS;
use crate::library::Kit;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Pawn, Rect, TextStyle};

const FACES: [&str; 15] = ["🐶", "🐱", "🦊", "🐼", "🦁", "🐸", "🦄", "🐙", "⭐", "🚀", "⚽", "🎸", "🌈", "🍓", "🥐"];

fn edit(id: String, edit: Edit) -> Control<Action> {
    Control::new(id, Action::Edit(edit))
}

pub fn draw(canvas: &mut Canvas<Action>, panel: Rect, players: &[Pawn], kit: &Kit) {
    canvas.panel(panel, 22.0);
    let mut inside = panel.inset(18.0, 14.0);
    let (mut heading, seats, count) = (inside.cut_top(48.0, 10.0), &kit.manifest.seats, players.len());
    if seats.min < seats.max {
        let mut stepper = heading.cut_right(170.0, 0.0);
        let fewer = edit("fewer".into(), Edit::Count(count - 1)).enabled(count > seats.min);
        canvas.button(stepper.cut_left(56.0, 0.0), Button::new("", ButtonStyle::Quiet).icon("minus"), fewer);
        let more = edit("more".into(), Edit::Count(count + 1)).enabled(count < seats.max);
        canvas.button(stepper.cut_right(56.0, 0.0), Button::new("", ButtonStyle::Quiet).icon("plus"), more);
        canvas.text(&count.to_string(), stepper, TextStyle::sized(30.0).bold().centered(), "ink");
    }
    canvas.text(canvas.pick("Équipes", "Teams"), heading, TextStyle::sized(28.0).bold(), "ink");

    let height = ((inside.h + 8.0) / count as f32 - 8.0).min(68.0);
    for (seat, player) in players.iter().enumerate() {
        let mut row = inside.cut_top(height, 8.0);
        let pawn = row.cut_left(68.0, 10.0);
        canvas.button(
            pawn,
            Button::new("", ButtonStyle::Quiet),
            edit(format!("pawn-{}", seat + 1), Edit::Pick(Some(seat))),
        );
        canvas.pawn(player, pawn.center(), height - 8.0);
        let field = Field { value: Some(&player.name), style: Some(TextStyle::sized(26.0)), ..Field::default() };
        canvas.field(row, field, edit(format!("name-{}", seat + 1), Edit::Rename(seat, String::new())));
    }
    if inside.h > 60.0 {
        let hint =
            canvas.pick("Cliquez sur un nom ou sur un pion pour le changer.", "Click a name or a pawn to change it.");
        canvas.text(hint, inside.cut_top(52.0, 0.0), TextStyle::sized(18.0), "muted");
    }
}

pub fn draw_picker(canvas: &mut Canvas<Action>, seat: usize, player: &Pawn) {
    canvas.dim();
    let card = Rect::around(canvas.stage().center(), 860.0, 590.0);
    canvas.panel(card, 28.0);
    let mut inside = card.inset(34.0, 26.0);
    canvas.text(&player.name, inside.cut_top(52.0, 10.0), TextStyle::sized(36.0).bold().one_line(), "ink");

    let offer = |canvas: &mut Canvas<Action>, cell: Rect, pawn: Pawn, control: Control<Action>| {
        canvas.button(cell, Button::new("", ButtonStyle::Quiet), control);
        if pawn == *player {
            canvas.rect(cell, 16.0, "selected");
            canvas.frame(cell, 16.0, "ink", 5.0);
        }
        canvas.pawn(&pawn, cell.center(), 78.0);
    };
    canvas.text(canvas.pick("Couleur", "Colour"), inside.cut_top(32.0, 2.0), TextStyle::sized(21.0).bold(), "muted");
    for (hue, cell) in (1..).zip(inside.cut_top(94.0, 14.0).grid(MOST_SEATS, 1, 10.0)) {
        offer(canvas, cell, Pawn { hue, ..player.clone() }, edit(format!("color-{hue}"), Edit::Hue(seat, hue)));
    }
    canvas.text(canvas.pick("Image", "Picture"), inside.cut_top(32.0, 2.0), TextStyle::sized(21.0).bold(), "muted");
    let faces = std::iter::once(None).chain(FACES.map(|face| Some(face.to_owned())));
    for ((index, picture), cell) in faces.enumerate().zip(inside.cut_top(198.0, 0.0).grid(8, 2, 10.0)) {
        offer(
            canvas,
            cell,
            Pawn { picture: picture.clone(), ..player.clone() },
            edit(format!("face-{index}"), Edit::Picture(seat, picture)),
        );
    }
    let done = Button::new(canvas.pick("Terminé", "Done"), ButtonStyle::Accent).icon("check");
    canvas.button(
        inside.cut_bottom(72.0, 0.0).cut_right(240.0, 0.0),
        done,
        edit("done".into(), Edit::Pick(None)).main().key("escape"),
    );
}
