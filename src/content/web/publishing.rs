//! Puts a bundle and the player together: as one file, as a folder, or as a SCORM 1.2 package.

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use html_escape::encode_safe;

use super::{Introduction, PageBundle, WebSettings};
use crate::content::replacing::{check_folder_replaceable, check_replaceable};
use crate::content::{Inventory, LoadedGame, pack};
use crate::i18n::{Lang, phrase};
use crate::people::Id;
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::scene::Theme;
use crate::words::{Card, is_emoji};

/// A player's folder holds this file. A bundle that older players cannot read needs another name.
const ENGINE: &str = "engine-2.js";

#[derive(Clone, Copy, PartialEq)]
pub enum WebFormat {
    OneFile,
    Folder,
    Scorm,
}

type Files = BTreeMap<String, Vec<u8>>;

impl WebFormat {
    pub fn ending(self) -> &'static str {
        match self {
            WebFormat::OneFile => ".html",
            WebFormat::Folder => "",
            WebFormat::Scorm => ".zip",
        }
    }

    pub fn of(path: &Location) -> WebFormat {
        match &*path.extension() {
            "html" | "htm" => WebFormat::OneFile,
            "zip" => WebFormat::Scorm,
            _ => WebFormat::Folder,
        }
    }
}

pub struct Published {
    pub bytes: usize,
    pub inventory: Inventory,
    pub homework: Id,
}

/// Unless `is_forced`, it replaces only another page.
pub fn publish(
    game: &LoadedGame,
    settings: WebSettings,
    theme: &Theme,
    to: &Location,
    is_forced: bool,
    platform: &Platform,
) -> Result<Published, Problem> {
    let player = platform.player_folders.iter().find(|folder| folder.join(ENGINE).is_file());
    let player = player.ok_or_else(|| to.problem(phrase!("web-no-player")))?;
    let lang = settings.lang;
    let (bundle, contents) = PageBundle::of(game, settings, theme, platform)?;
    let published = |bytes| Published { bytes, inventory: contents.inventory(), homework: bundle.homework_id() };
    let mut files = Files::from([("board.js".into(), script_of(&bundle))]);
    for name in [ENGINE, "player.js", "player.css"] {
        let file = player.join(name);
        files.insert(name.into(), file.read(100).map_err(|message| file.problem(message))?);
    }
    let format = WebFormat::of(to);
    let about = Introduction::of(game, &bundle, theme);
    let page = page(game, &about, (format == WebFormat::OneFile).then_some(&files)).into_bytes();
    let file = match format {
        WebFormat::OneFile => page,
        WebFormat::Scorm => {
            files.insert("index.html".into(), page);
            files.insert("imsmanifest.xml".into(), manifest(title_of(game, lang), &files).into_bytes());
            let entries = files.iter().map(|(name, bytes)| (name.clone(), &bytes[..]));
            pack::zipped(entries).map_err(|message| to.problem(message))?
        }
        WebFormat::Folder if to.is_file() => return Err(to.problem(phrase!("web-folder-taken"))),
        WebFormat::Folder => {
            files.insert("index.html".into(), page);
            if !is_forced {
                check_folder_replaceable(to, files.keys())?;
            }
            to.put_folder(&files)?;
            return Ok(published(files.values().map(Vec::len).sum()));
        }
    };
    if !is_forced {
        check_replaceable(to, Some(game))?;
    }
    to.write(&file)?;
    Ok(published(file.len()))
}

/// In base 64 no text of a board's can end the script.
fn script_of(bundle: &PageBundle) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    let bytes = packed.write_all(&bundle.to_bytes()).and_then(|()| packed.finish()).unwrap_or_default();
    format!("var MARELLE_BOARD = \"{}\";\n", BASE64_STANDARD.encode(bytes)).into_bytes()
}

fn title_of(game: &LoadedGame, lang: Lang) -> &str {
    if game.board.is_from_a_file() { &game.board.title } else { game.manifest.name.get(lang) }
}

/// Escapes text for both HTML and XML.
fn escaped(text: &str) -> String {
    let is_unprintable = |letter: char| letter.is_control() || "\u{fffe}\u{ffff}".contains(letter);
    encode_safe(&text.replace(is_unprintable, " ")).into()
}

/// Where no script runs, as in an iPad's preview of a file, the page is the list of the words.
fn page(game: &LoadedGame, about: &Introduction, inlined: Option<&Files>) -> String {
    let (lang, about) = (about.lang, about.as_json());
    let text_of = |name: &str| inlined.map(|files| String::from_utf8_lossy(&files[name]));
    let style = text_of("player.css")
        .map_or(r#"<link rel="stylesheet" href="player.css">"#.into(), |css| format!("<style>{css}</style>"));
    let script = |name| {
        text_of(name).map_or(format!(r#"<script src="{name}"></script>"#), |code| format!("<script>{code}</script>"))
    };
    // The player comes first, and so greets the pupil while the rest is on its way.
    let scripts = ["player.js", "board.js", ENGINE].map(script).join("\n");
    let row = |card: &Card| {
        let card = card.as_written();
        let front = [card.picture.filter(|picture| is_emoji(picture)), card.prompt, card.verb];
        let front = escaped(&front.into_iter().flatten().collect::<Vec<_>>().join(" "));
        let back = escaped(&[card.answers, card.gaps].concat().join(" / "));
        format!("<li>{front} <b lang=\"fr\">{back}</b></li>\n")
    };
    let rows = if game.takes_cards() { game.board.cards.iter().map(row).collect() } else { String::new() };
    let (code, title, notice) = (lang.code(), escaped(title_of(game, lang)), escaped(lang.tr("web-no-script")));
    let (loading, too_old) = (escaped(lang.tr("opening")), escaped(lang.tr("web-too-old")));
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
{style}
</head>
<body data-too-old="{too_old}">
<main id="main">
<h1>{title}</h1>
<p id="notice">{notice}</p>
<ul id="words">
{rows}</ul>
</main>
<script>document.getElementById("words").hidden = true; document.getElementById("notice").innerHTML = "{loading}";</script>
<script type="application/json" id="about">{about}</script>
{scripts}
</body>
</html>
"#
    )
}

fn manifest(title: &str, files: &Files) -> String {
    let (title, id) = (escaped(title), crc32fast::hash(title.as_bytes()));
    let listed: String = files.keys().map(|name| format!("      <file href=\"{name}\"/>\n")).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="marelle-{id:08x}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>{title}</title>
      <item identifier="match" identifierref="page"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
{listed}    </resource>
  </resources>
</manifest>
"#
    )
}
