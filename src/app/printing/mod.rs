//! A board on paper: the game's own pages, then the host's rules, cards to cut out, answer key and worksheet.

mod cards;
mod exercises;
mod key;
mod printer;
mod printout;
pub mod pupil_sheet;
mod worksheet;

pub use printout::{PartPreview, PrintOptions};

use super::screen::Done;
use crate::content::{Lineup, LoadedGame};
use crate::i18n::Lang;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::render::pdf;
use printout::Printout;

/// Writes the PDF among the user's prints.
pub fn print_to_a_file(
    game: &LoadedGame,
    lineup: &Lineup,
    seed: u64,
    lang: Lang,
    options: &PrintOptions,
    platform: &Platform,
) -> Result<Done, Problem> {
    let pdf = print(&game.with_its_photos(platform)?, lineup, seed, lang, options)?;
    let file = game.write_under_its_title(&pdf, &platform.home.join("prints"), "pdf")?;
    Ok(Done::Written { shown: file.clone(), file })
}

fn nothing_to_print(game: &LoadedGame, lang: Lang, options: &PrintOptions) -> Problem {
    let message = if options.is_a_worksheet { lang.tr("worksheet-nothing") } else { lang.tr("print-nothing") };
    Problem::in_file(game.board_file.as_ref().unwrap_or(&game.folder).name(), message)
}

/// `seed` lays the cards on the board.
pub fn print(
    game: &LoadedGame,
    lineup: &Lineup,
    seed: u64,
    lang: Lang,
    options: &PrintOptions,
) -> Result<Vec<u8>, Problem> {
    let settings = lineup.settings(game);
    let printout = Printout::of(game, &settings, seed, lang, options)?;
    let mut sides = printout.sides().peekable();
    let file = if sides.peek().is_some() { pdf(sides, options.paper, &game.board.title) } else { None };
    file.ok_or_else(|| nothing_to_print(game, lang, options))
}

pub fn preview(
    game: &LoadedGame,
    lineup: &Lineup,
    seed: u64,
    lang: Lang,
    options: &PrintOptions,
) -> Result<Vec<PartPreview>, Problem> {
    let parts = Printout::of(game, &lineup.settings(game), seed, lang, options)?.previews();
    if parts.is_empty() { Err(nothing_to_print(game, lang, options)) } else { Ok(parts) }
}
