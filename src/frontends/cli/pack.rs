//! `marelle pack`.

use std::path::PathBuf;

use super::match_args::target_help;
use super::{Failure, LANG, Output, require_extension, say_written};
use crate::library::{Reader, Target, pack, write_file};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = target_help())]
    target: String,
    #[arg(short = 'o', long = "output", value_name = "FILE.marelle", help = LANG.tr("help-output"))]
    file: PathBuf,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    require_extension(&arguments.file, pack::EXTENSION)?;
    let loaded = Reader::default().load(&Target::find(&arguments.target)?);
    write_file(&arguments.file, &pack::make(&loaded.kit.ok_or(Failure::Files(loaded.problems))?)?)?;
    say_written(&arguments.file, arguments.output);
    Ok(())
}
