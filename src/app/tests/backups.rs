//! Merging one computer's folder into another's.

use super::*;
use crate::store::backup::{make, merge};
use crate::testing::platform_in_memory;

fn computer(files: &[(&str, &str)]) -> Platform {
    let platform = platform_in_memory();
    files.iter().for_each(|(path, text)| platform.home.join(path).put(text.as_bytes()).unwrap());
    platform
}

fn text_of(path: &str, platform: &Platform) -> String {
    String::from_utf8(platform.home.join(path).bytes(u64::MAX).unwrap_or_default()).unwrap()
}

#[test]
fn nothing_is_replaced_and_nothing_doubled_however_often_it_is_merged() {
    let school = computer(&[
        ("boards/same.toml", "1"),
        ("boards/mine.toml", "at school"),
        ("boards/farm/farm.toml", "1"),
        ("boards/farm/cow.png", "at school"),
        ("themes/new.toml", "1"),
        (".cache/photo", "1"),
    ]);
    let laptop = computer(&[
        ("boards/same.toml", "1"),
        ("boards/mine.toml", "at home"),
        ("boards/farm/farm.toml", "1"),
        ("boards/farm/cow.png", "at home"),
    ]);
    a_class("5e", &[&["Léa Martin", "Tom Roux"]], &school);
    a_class("5e", &[&["Tom Roux", "Zoé Blanc"]], &laptop);
    laptop.home.join("settings.toml").put(b"sound = false").unwrap();
    let file = make(None, &school).unwrap();
    assert_eq!(merge(&file, &laptop).unwrap().beside, ["boards/farm-2", "boards/mine-2.toml"]);
    assert_eq!(merge(&file, &laptop).unwrap().added, 0);
    for (path, text) in [
        ("boards/mine.toml", "at home"),
        ("boards/mine-2.toml", "at school"),
        ("boards/farm/cow.png", "at home"),
        ("boards/farm-2/cow.png", "at school"),
        ("boards/farm-2/farm.toml", "1"),
        ("themes/new.toml", "1"),
        ("settings.toml", "sound = false"),
        (".cache/photo", ""),
    ] {
        assert_eq!(text_of(path, &laptop), text, "{path}");
    }
    let classes = Class::all(&laptop).0;
    assert_eq!(
        (classes.len(), classes[0].teams.concat().len(), laptop.home.join("boards").children().len()),
        (1, 3, 5)
    );
}

#[test]
fn a_file_that_is_no_sound_backup_changes_nothing() {
    let laptop = computer(&[("boards/a.toml", "1")]);
    let whole = make(None, &computer(&[("boards/b.toml", "1")])).unwrap().bytes(u64::MAX).unwrap();
    let zip = |files: &[(&str, &str)]| {
        crate::content::pack::zipped(files.iter().map(|(path, text)| (path.to_string(), text.as_bytes()))).unwrap()
    };
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (zip(&[("boards/b.toml", "1")]), "not a backup"),
        (zip(&[("marelle-backup.toml", "format = 9"), ("boards/b.toml", "1")]), "newer"),
        (zip(&[("marelle-backup.toml", "format = 1"), ("boards/b.toml", "1"), ("../c.toml", "1")]), "damaged"),
    ] {
        let file = Location::in_memory("b.zip");
        file.put(&bytes).unwrap();
        assert!(merge(&file, &laptop).unwrap_err().message.english().contains(cause), "{cause}");
        assert_eq!(laptop.home.join("boards").children().len(), 1);
    }
}

/// The sample holds a class in format 2 and a save in format 4, and must never be edited to suit a change.
#[test]
fn the_first_format_of_a_backup_is_merged_by_dropping_it_and_its_match_resumes() {
    let home = Home::new();
    let mut app = home.launch(None, None);
    app.handle(Event::File(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/backup-1.zip")));
    wait_for(&mut app, "fusionnée");
    assert_eq!(pupils_tallies(&classes()[0]), ["SAMPLE"]);
    press_all(&mut app, &["host-dismiss", "settings", "back-up"]);
    wait_for(&mut app, ".zip");
    let saved = Slot::all(&platform()).unfinished().unwrap().unwrap();
    assert!(saved.now.world.attempts.len() > 0 && saved.settings.lineup.teams().concat().len() == 3);
}
