//! The files of `assets/pictures`: for each topic, a table of senses and a folder of drawings.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::Dir;

#[cfg(feature = "desktop")]
static FILES: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
#[cfg(not(feature = "desktop"))]
static FILES: Dir = Dir::new("", &[]);

/// Each name leads to its topic and its file.
static DRAWINGS: LazyLock<BTreeMap<&str, (&str, &[u8])>> = LazyLock::new(|| {
    let files = FILES.dirs().flat_map(|folder| folder.files().map(move |file| (folder, file)));
    let named = files.filter_map(|(folder, file)| {
        Some((file.path().file_stem()?.to_str()?, (folder.path().to_str()?, file.contents())))
    });
    named.collect()
});

pub fn drawing(name: &str) -> Option<&'static str> {
    str::from_utf8(DRAWINGS.get(name)?.1).ok()
}

/// A part is only for other drawings to use.
pub fn is_a_part(name: &str) -> bool {
    name.starts_with("part-")
}

/// Each name has its `@`, and comes with its topic.
pub fn drawing_names() -> impl Iterator<Item = (String, &'static str)> {
    DRAWINGS.iter().filter(|(name, _)| !is_a_part(name)).map(|(name, (topic, _))| (format!("@{name}"), *topic))
}

/// A sense is one row of a table.
#[derive(Clone, Copy)]
pub struct Sense {
    pub topic: &'static str,
    pictures: &'static str,
    french: &'static str,
    english: &'static str,
}

impl Sense {
    /// The best comes first. A sense that has none is only there to show that its word has several.
    pub fn pictures(self) -> impl Iterator<Item = &'static str> {
        self.pictures.split(' ').filter(|picture| *picture != "-")
    }

    pub fn french(self) -> impl Iterator<Item = &'static str> {
        self.french.split('|')
    }

    pub fn english(self) -> impl Iterator<Item = &'static str> {
        self.english.split('|')
    }
}

pub fn senses() -> impl Iterator<Item = Sense> {
    let tables = FILES.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".tsv")?, file)));
    tables.flat_map(|(topic, file)| {
        file.contents_utf8().unwrap_or_default().lines().filter_map(move |line| {
            let mut cells = line.split('\t');
            Some(Sense { topic, pictures: cells.next()?, french: cells.next()?, english: cells.next()? })
        })
    })
}
