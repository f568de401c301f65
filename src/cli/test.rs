//! `marelle test`.

use std::rc::Rc;

use rayon::prelude::*;
use serde_json::json;

use super::{Failure, LANG, Output, conclude, help, problems_json, say};
use crate::app::TestStage;
use crate::board::Values;
use crate::lang::phrase;
use crate::library::{Loaded, Location, Reader, Target, Watcher};
use crate::problem::Problem;
use crate::script::{TestResult, run_tests};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = help("Le dossier du jeu, ou son identifiant", "The game's folder, or its id"))]
    folder: String,
    #[arg(long, help = help("Les relance à chaque enregistrement, jusqu’à Ctrl+C", "Run them again at every save, until Ctrl+C"))]
    watch: bool,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let folder =
        Target::find_game(&arguments.folder).map_err(|message| Problem::in_file(&arguments.folder, message))?;
    if !arguments.watch {
        return run_once(&folder, Reader::default().load(&Target::of_game(folder.clone())), arguments.output);
    }
    let watched = folder.clone();
    let load = move |reader: &mut Reader| {
        // Its tests may play any of its boards.
        reader.files_below(&watched, "").iter().flatten().for_each(|(_, file)| _ = reader.watch(file));
        reader.load(&Target::of_game(watched.clone()))
    };
    let watcher = Watcher::start(Reader::default(), load, |loaded| loaded.kit.is_some());
    while let Some(loaded) = watcher.wait() {
        conclude(run_once(&folder, loaded, arguments.output), arguments.output);
        eprintln!(
            "{}\n",
            help("En attente d’un changement ; Ctrl+C pour finir.", "Waiting for a change; Ctrl+C to stop.")
        );
    }
    Ok(())
}

fn run_once(folder: &Location, loaded: Loaded, output: Output) -> Result<(), Failure> {
    let kit = loaded.kit.ok_or(Failure::Files(loaded.problems))?;
    let terms = kit.usual_terms(&Values::new());
    // Files further down are the tests' helpers.
    let files: Vec<&String> = kit
        .code
        .files
        .keys()
        .filter(|path| path.strip_prefix("tests/").is_some_and(|name| !name.contains('/')))
        .collect();
    let run_file = |path: &String| run_tests(&kit.code, path, &terms, Rc::new(TestStage { folder: folder.clone() }));
    let results: Vec<TestResult> = files.into_par_iter().flat_map_iter(run_file).collect();
    if results.is_empty() {
        let message = phrase!(
            "Ce jeu n’a aucun test. Ajoutez dans tests/ un fichier .lua qui appelle test(nom, fonction).",
            "This game has no tests. Add a .lua file in tests/ that calls test(name, function)."
        );
        return Err(Problem::in_file(folder.name(), message).into());
    }

    let failures = || results.iter().filter_map(|result| result.failure.as_ref());
    let (failed, passed) = (failures().count(), results.len() - failures().count());
    if output.json {
        let one = |result: &TestResult| json!({ "file": result.file, "name": result.name, "passed": result.failure.is_none() });
        say(
            json!({ "passed": passed, "failed": failed, "tests": results.iter().map(one).collect::<Vec<_>>(), "problems": problems_json(failures()) }),
        );
    } else {
        for TestResult { name, failure, .. } in &results {
            match failure {
                None => say(format!("ok    {name}")),
                Some(problem) => say(format!("{} {name}\n{}\n", help("ÉCHEC", "FAIL "), problem.render(*LANG))),
            }
        }
        say(phrase!("Réussis : {passed}. Échoués : {failed}.", "{passed} passed, {failed} failed.").get(*LANG));
    }
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}
