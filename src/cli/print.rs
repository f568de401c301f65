//! `marelle print`.

use std::path::PathBuf;

use super::match_args::{MatchArguments, target_help};
use super::{Failure, Output, help, require_extension, say_written};
use crate::app::{PrintOptions, print};
use crate::export::Paper;
use crate::lang::Lang;
use crate::library::{Reader, write_file};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = target_help())]
    target: String,
    #[arg(short = 'o', long = "output", value_name = "FILE.pdf", help = help("Le fichier à écrire", "The file to write"))]
    file: PathBuf,
    #[arg(long, default_value = "A4", value_parser = Paper::NAMED.map(|(name, _)| name), ignore_case = true, help = help("Le format du papier", "The paper's size"))]
    paper: String,
    #[arg(long, help = help("Des traits sur fond blanc, pour économiser l’encre", "Outlines on white, to save ink"))]
    ink_saving: bool,
    #[arg(long, default_value = "fr", value_parser = Lang::CODES, ignore_case = true, help = help("La langue des pages", "The language of the pages"))]
    lang: String,
    #[command(flatten)]
    start: MatchArguments,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    require_extension(&arguments.file, "pdf")?;
    let (kit, lineup) = arguments.start.ready(&Reader::default().load(&arguments.start.target(&arguments.target)?))?;
    let paper =
        Paper::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&arguments.paper)).unwrap_or_default().1;
    let (lang, options) =
        (Lang::from_code(&arguments.lang).unwrap_or(Lang::Fr), PrintOptions { paper, saves_ink: arguments.ink_saving });
    write_file(&arguments.file, &print(&kit, &lineup, arguments.start.seed.unwrap_or(1), lang, options)?)?;
    say_written(&arguments.file, arguments.output);
    Ok(())
}
