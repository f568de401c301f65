//! `marelle new`.

use std::path::PathBuf;

use super::{Failure, LANG, help, say, write_new};
use crate::lang::phrase;

#[derive(clap::Subcommand)]
pub enum Kind {
    #[command(about = help("Un plateau commenté, prêt à jouer", "A commented board, ready to play"))]
    Board { path: PathBuf },
}

pub fn run(Kind::Board { path }: &Kind) -> Result<(), Failure> {
    let path = if path.extension().is_none() { path.with_extension("toml") } else { path.clone() };
    // If this fails, so will the write, with its reason.
    _ = path.parent().map(std::fs::create_dir_all);
    write_new(&path, include_str!("../../assets/new-board.toml"), false)?;
    let path = path.display();
    say(phrase!("Pour y jouer : marelle {path}", "To play it: marelle {path}").get(*LANG));
    Ok(())
}
