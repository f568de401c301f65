//! `marelle pack`.

use std::path::PathBuf;

use super::match_args::target_help;
use super::{Failure, LANG, Output, PLATFORM, require_extension, say_written};
use crate::content::{Reader, Target, pack};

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
    let loaded = Reader::new(&PLATFORM).load(&Target::find(&arguments.target, &PLATFORM)?);
    PLATFORM
        .file(&arguments.file)
        .write(&pack::make(&loaded.kit.ok_or(Failure::Files(loaded.problems))?, &PLATFORM)?)?;
    say_written(&arguments.file, arguments.output);
    Ok(())
}
