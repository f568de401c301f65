//! The types of what Rust sends to browsers and takes from them, for the type checker of `assets/page`.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::goal::GoalState;
use super::messages::{Frame, PageRequest};
use crate::content::web::Introduction;
use crate::presenter::QuestionView;
use crate::remote::{ClientMessage, DeviceScreen};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.by_name.insert(T::ident(&self.config), T::decl(&self.config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_written_from_the_rust_ones() {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    declarations.visit::<PageRequest>();
    declarations.visit::<Introduction>();
    declarations.visit::<Frame>();
    declarations.visit::<GoalState>();
    declarations.visit::<ClientMessage>();
    declarations.visit::<DeviceScreen>();
    declarations.visit::<QuestionView>();
    assert!(declarations.by_name["Tile"].contains("correction: Phrase | null"));
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/types");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("host.d.ts"), declarations.by_name.into_values().collect::<Vec<_>>().join("\n"))
        .unwrap();
}
