//! Picks a team's colour and picture, on the set-up screen.

use super::setup::Edit;
use super::team_list::edit;
use super::{Action, Request, menu};
use crate::board::MOST_SEATS;
use crate::library::{Kit, PICTURE_EXTENSIONS, is_own_pawn};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Pawn, Rect};

const FACES: [&str; 15] = ["🐶", "🐱", "🦊", "🐼", "🦁", "🐸", "🦄", "🐙", "⭐", "🚀", "⚽", "🎸", "🌈", "🍓", "🥐"];
const COLUMNS: usize = 8;
const CELL: f32 = 88.0;

/// A pawn or, in a game that has pictures of its own, that picture over the team's colour.
pub fn draw_token(canvas: &mut Canvas<Action>, pawn: &Pawn, cell: Rect, kit: &Kit) {
    match pawn.picture.as_ref().filter(|_| !kit.manifest.seats.pictures.is_empty()) {
        Some(picture) => {
            let mut inside = cell.inset(10.0, 7.0);
            canvas.rect(inside.cut_bottom(cell.h * 0.14, 2.0), 5.0, &*pawn.color());
            canvas.picture(picture, inside);
        }
        None => canvas.pawn(pawn, cell.center(), cell.h - 12.0),
    }
}

pub fn draw(canvas: &mut Canvas<Action>, seat: usize, player: &Pawn, kit: &Kit) {
    let mut pictures: Vec<Option<String>> =
        kit.manifest.seats.pictures.iter().take(2 * COLUMNS).cloned().map(Some).collect();
    if pictures.is_empty() {
        pictures.extend(std::iter::once(None).chain(FACES.map(|face| Some(face.into()))));
    }
    let mut own: Vec<Option<String>> =
        kit.pictures.keys().filter(|name| is_own_pawn(name)).cloned().map(Some).collect();
    own.sort();
    // The one in use is never among those left out.
    let room = 3 * COLUMNS - pictures.len();
    let first =
        own.iter().position(|picture| *picture == player.picture).map_or(0, |place| (place + 1).saturating_sub(room));
    pictures.extend(own.into_iter().skip(first).take(room));
    let rows = pictures.len().div_ceil(COLUMNS);

    let mut inside = menu::card(canvas, 860.0, 336.0 + rows as f32 * (CELL + 10.0), &player.name);
    let offer = |canvas: &mut Canvas<Action>, cell: Rect, pawn: Pawn, control: Control<Action>| {
        canvas.button(cell, Button::new("", ButtonStyle::Quiet), control);
        if pawn == *player {
            canvas.rect(cell, 16.0, "selected");
            canvas.frame(cell, 16.0, "ink", 5.0);
        }
        draw_token(canvas, &pawn, cell, kit);
    };
    for (hue, cell) in (1..).zip(inside.cut_top(CELL, 16.0).grid(MOST_SEATS, 1, 10.0)) {
        offer(canvas, cell, Pawn { hue, ..player.clone() }, edit(format!("color-{hue}"), Edit::Hue(seat, hue)));
    }
    canvas.rect(inside.cut_top(2.0, 16.0), 1.0, "card-outline");
    let cells = inside.cut_top(rows as f32 * (CELL + 10.0) - 10.0, 0.0).grid(COLUMNS, rows, 10.0);
    for ((index, picture), cell) in pictures.into_iter().enumerate().zip(cells) {
        offer(
            canvas,
            cell,
            Pawn { picture: picture.clone(), ..player.clone() },
            edit(format!("face-{index}"), Edit::Picture(seat, picture)),
        );
    }

    let mut buttons = inside.cut_bottom(72.0, 0.0);
    let choose = Request::ChooseFile { kind: "Images", extensions: &PICTURE_EXTENSIONS };
    let own = Button::new(canvas.tr("own-picture"), ButtonStyle::Quiet).icon("folder");
    canvas.button(
        buttons.cut_left(290.0, 0.0).inset(0.0, 4.0),
        own,
        Control::new("own-picture", Action::Request(choose)).single(),
    );
    let done = Button::new(canvas.tr("done"), ButtonStyle::Accent).icon("check");
    canvas.button(buttons.cut_right(240.0, 0.0), done, edit("done".into(), Edit::Pick(None)).main().key("escape"));
}
