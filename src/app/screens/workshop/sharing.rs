//! A board as a PDF or a pack. Each is made in the background, from the file, which may be a change ahead of the screen.

use crate::app::context::Context;
use crate::app::printing::{self, PrintOptions};
use crate::app::screen::{Done, Effect};
use crate::content::{Kit, Lineup, Target, pack};
use crate::platform::Platform;
use crate::problem::Problem;

pub fn print(target: Target, options: PrintOptions, context: &Context) -> Effect {
    let platform = context.platform.clone();
    let lang = context.class_lang();
    Effect::run(move || {
        let kit = load(&target, &platform)?;
        let lineup = Lineup::given(&kit, None, &[], lang).map_err(|message| kit.folder.problem(message))?;
        printing::print_to_a_file(&kit, &lineup, 1, lang, options, &platform)
    })
}

pub fn pack(target: Target, context: &Context) -> Effect {
    let platform = context.platform.clone();
    Effect::run(move || {
        let kit = load(&target, &platform)?;
        let folder = platform.home.join("shared");
        Ok(Done::Written {
            file: kit.write_under_its_title(&pack::make(&kit, &platform)?, &folder, pack::EXTENSION)?,
            shown: folder,
        })
    })
}

fn load(target: &Target, platform: &Platform) -> Result<Kit, Problem> {
    let loaded = target.load(platform);
    loaded.kit.ok_or_else(|| loaded.problems.into_iter().find(Problem::is_error).unwrap_or(Problem::in_file("", "")))
}
