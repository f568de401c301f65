//! `marelle print`.

use std::path::PathBuf;

use super::match_args::MatchArguments;
use super::{Failure, LANG, Output, Replacing, require_extension, say_written};
use crate::app::{PrintOptions, print};
use crate::i18n::Lang;
use crate::render::Paper;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-target"))]
    target: String,
    #[arg(short = 'o', long = "output", value_name = "FILE.pdf", help = LANG.tr("help-output"))]
    file: PathBuf,
    #[arg(long, default_value = "A4", value_parser = Paper::NAMED.map(|(name, _)| name), ignore_case = true, help = LANG.tr("help-print-paper"))]
    paper: String,
    #[arg(long, help = LANG.tr("help-print-ink-saving"))]
    ink_saving: bool,
    #[arg(long, help = LANG.tr("help-print-worksheet"))]
    worksheet: bool,
    #[arg(long, help = LANG.tr("help-print-poster"))]
    poster: bool,
    #[arg(long, help = LANG.tr("help-print-backs"))]
    backs: bool,
    #[arg(long, default_value = "fr", value_parser = Lang::codes(), ignore_case = true, help = LANG.tr("help-print-lang"))]
    lang: String,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    require_extension(&arguments.file, "pdf")?;
    let (game, lineup) = arguments.start.load(&arguments.target)?;
    let paper =
        Paper::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&arguments.paper)).unwrap_or_default().1;
    let lang = Lang::from_code(&arguments.lang).unwrap_or(Lang::FR);
    let options = PrintOptions {
        paper,
        saves_ink: arguments.ink_saving,
        is_a_worksheet: arguments.worksheet,
        is_a_poster: arguments.poster,
        has_backs: arguments.backs,
        left_out: Vec::new(),
    };
    let file = arguments.replacing.allowed(&arguments.file, Some(&game))?;
    file.write(&print(&game, &lineup, arguments.start.seed.unwrap_or(1), lang, &options)?)?;
    say_written(&arguments.file, arguments.output);
    Ok(())
}
