//! Merging one computer's folder into another's.

use super::*;
use crate::board::import::ClassList;
use crate::people::Id;
use crate::store::backup::{make, merge};
use crate::store::{HandedIn, Pupil};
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
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa MARTIN 3/1", "Tom ROUX 1/0", "Zoé BLANC 1/0"]);
    press_all(&mut app, &["host-dismiss", "settings", "back-up"]);
    wait_for(&mut app, ".zip");
    let saved = Slot::all(&platform()).unfinished().unwrap().unwrap();
    assert!(saved.now.world.attempts.len() == 4 && saved.settings.lineup.teams().concat().len() == 3);
}

fn take_the_list(list: &str, platform: &Platform) -> Class {
    let pupils = ClassList::read(format!("Nom;Prénom;Email\n{list}").as_bytes()).unwrap().pupils();
    let mut class = Class::named("5e", platform).unwrap();
    class.change(platform, |class| class.take_the_list(&class.compare_with(&pupils), false)).unwrap();
    class
}

fn hand_in(name: &str, file_name: &str, right: usize, platform: &Platform) {
    let file = Location::in_memory(file_name);
    file.put(super::homework::result_of(name, right).as_bytes()).unwrap();
    assert!(HandedIn::to_any_class(&[file], None, platform).receipts[0].pupil.is_some());
}

fn rights(platform: &Platform) -> Vec<String> {
    let class = Class::all(platform).0.remove(0);
    let line =
        |pupil: &Pupil| format!("{} {}", class.whole_name(pupil.id), class.history(platform).score_of(pupil.id).right);
    class.pupils.iter().map(line).collect()
}

#[test]
fn a_sibling_with_the_same_address_and_a_look_alike_with_another_are_other_pupils() {
    let school = computer(&[]);
    take_the_list("MARTIN;Léa;parents@x.fr\nDURAND;René;a@x.fr", &school);
    hand_in("Léa Martin", "r.json", 2, &school);
    take_the_list("MARTIN;Hugo;parents@x.fr\nDURAND;Renée;b@x.fr", &school);
    assert_eq!(rights(&school), ["Léa MARTIN 2", "René DURAND 0", "Hugo MARTIN 0", "Renée DURAND 0"]);
}

#[test]
fn pupils_who_were_listed_in_other_ways_on_two_computers_are_merged_with_their_own_answers() {
    let (school, laptop) = (computer(&[]), computer(&[]));
    take_the_list("MARTIN;Léa;1@x.fr\nMARTIN;Léa;2@x.fr\nLEFEBVRE;Zoé;", &school);
    take_the_list("MARTIN;Léa;1@x.fr\nMARTIN;Léa;2@x.fr\nLEFEVRE;Zoé;", &school);
    take_the_list("MARTIN;Léa;2@x.fr\nMARTIN;Léa;1@x.fr\nLEFEVRE;Zoé;", &laptop);
    hand_in("Léa Martin", "Léa Martin (1).json", 3, &laptop);
    hand_in("Zoé Lefevre", "r.json", 5, &laptop);
    for _ in 0..2 {
        merge(&make(None, &laptop).unwrap(), &school).unwrap();
        merge(&make(None, &school).unwrap(), &laptop).unwrap();
    }
    for platform in [&school, &laptop] {
        let class = Class::all(platform).0.remove(0);
        let right_of = |address: &str| {
            let key = (!address.is_empty()).then(|| Id::of(&[&address]));
            class.history(platform).score_of(class.pupils.iter().find(|it| it.school_key == key).unwrap().id).right
        };
        assert_eq!((class.pupils.len(), ["1@x.fr", "2@x.fr", ""].map(right_of)), (3, [0, 3, 5]));
    }
}

#[test]
fn two_versions_that_are_merged_back_and_forth_stay_two() {
    let version = |text| computer(&[("boards/a.toml", text), ("games/g/main.lua", text)]);
    let (school, laptop) = (version("1"), version("2"));
    for _ in 0..3 {
        merge(&make(None, &laptop).unwrap(), &school).unwrap();
        merge(&make(None, &school).unwrap(), &laptop).unwrap();
    }
    let counts = [&school, &laptop].map(|it| ["boards", "games"].map(|kind| it.home.join(kind).children().len()));
    assert_eq!(counts, [[2, 2], [2, 2]]);
}
