//! `marelle backup`.

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, LANG, Output, PLATFORM, Replacing, require_extension, say, say_written};
use crate::i18n::phrase;
use crate::store::backup;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(short = 'o', long = "output", value_name = "FILE", help = LANG.tr("help-backup-output"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "file", help = LANG.tr("help-backup-merge"))]
    merge: Option<PathBuf>,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(file) = &arguments.merge {
        let merged = backup::merge(&PLATFORM.file(file), &PLATFORM)?;
        if arguments.output.json {
            say(json!({ "added": merged.added, "known": merged.known, "beside": merged.beside }));
        } else {
            say(merged.summary().get(*LANG));
        }
        return Ok(());
    }
    let to = arguments.file.as_ref().map(|file| PLATFORM.file(file));
    if let Some(to) = &to {
        require_extension(to.path(), backup::EXTENSION)?;
        // An earlier backup may be the only one of what has been lost since.
        if to.exists() && !arguments.replacing.force {
            return Err(to.problem(phrase!("cli-file-exists") + phrase!("file-force")).into());
        }
    }
    say_written(backup::make(to, &PLATFORM)?.path(), arguments.output);
    Ok(())
}
