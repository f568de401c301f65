//! `.marelle` files.

use std::io::Cursor;

use crate::support::{Desk, archive_of, project};

#[test]
fn a_pack_made_in_one_empty_home_plays_in_another() {
    let (here, there) = (Desk::new(), Desk::new());
    here.write("class/b.toml", "words = 'mots.txt'\n[[cards]]\npicture = 'Images\\A.png'")
        .write("class/mots.txt", "dog = le chien")
        .write("class/marks.txt", "private");
    here.write_picture("class/images/a.png", [200, 0, 200]);
    for target in ["class/b.toml", &project("games/simon")] {
        assert_eq!(here.run(&["pack", target, "-o", "a.marelle"]).status, 0);
        let pack = std::fs::read(here.path("a.marelle")).unwrap();
        assert!(zip::ZipArchive::new(Cursor::new(&pack)).unwrap().index_for_name("files/marks.txt").is_none());
        assert!(there.write("a.marelle", pack).shot("a.marelle") == here.shot(target));
    }
}

#[test]
fn a_pack_that_reaches_out_is_too_large_or_is_newer_is_refused_and_leaves_nothing() {
    let (label, board) =
        (("marelle.toml", &b"format = 1\nboard = 'b.toml'"[..]), ("files/b.toml", &b"title = 'a'"[..]));
    let zeros = vec![0; 201 << 20];
    for (pack, words) in [
        (archive_of(&[label, board, ("files/../../../x", b"x")]), "reaches outside"),
        (archive_of(&[label, board, ("/x", b"x")]), "reaches outside"),
        (archive_of(&[label, board, ("files/..\\x", b"x")]), "reaches outside"),
        (archive_of(&[("marelle.toml", b"game = '../x'"), ("files/game.toml", b"")]), "reaches outside"),
        (archive_of(&[label, board, ("files/zeros", &zeros)]), "over 200 MB"),
        (archive_of(&[("marelle.toml", b"format = 2"), board]), "newer Marelle"),
        (archive_of(&[label]), "damaged"),
        (b"hello".to_vec(), "damaged"),
    ] {
        let desk = Desk::new();
        let ran = desk.write("a.marelle", pack).line("check a.marelle");
        assert!(
            ran.status == 1 && ran.stdout.contains(words) && !desk.path("home").exists(),
            "{words}: {}",
            ran.stdout
        );
    }
}

/// This file was written by Marelle, and must never be edited to suit a change.
#[test]
fn the_first_format_still_opens() {
    assert_eq!(Desk::new().run(&["check", &project("tests/formats/pack-1.marelle"), "--json"]).problems(), [""; 0]);
}

#[cfg(unix)]
#[test]
fn names_that_windows_forbids_are_packed_as_look_alikes_and_older_packs_with_them_open() {
    let (here, there) = (Desk::new(), Desk::new());
    let board = "[[cards]]\npicture = 'nul.png'\n[[cards]]\npicture = 'qui est-ce ?.png'\n[[cards]]\npicture = 'un: deux./a.png'";
    let (name, pictures) = ("Leçon 1: les animaux.toml", ["nul.png", "qui est-ce ?.png", "un: deux./a.png"]);
    here.write(name, board).write("b.toml", format!("title = 'Leçon 1: les animaux'\n{board}"));
    pictures.iter().for_each(|picture| here.write_picture(picture, [200, 0, 200]));
    assert_eq!(here.run(&["pack", name, "-o", "a.marelle"]).stdout, "Written: a.marelle\n");
    let new = std::fs::read(here.path("a.marelle")).unwrap();
    for entry in zip::ZipArchive::new(Cursor::new(&new)).unwrap().file_names().map(Result::unwrap) {
        assert!(!entry.contains([':', '?']) && !entry.contains("/nul.") && !entry.contains("./"), "{entry}");
    }
    let (label, picture) = (format!("format = 1\nboard = '{name}'"), std::fs::read(here.path("nul.png")).unwrap());
    let entries = [name, pictures[0], pictures[1], pictures[2]].map(|name| format!("files/{name}"));
    let contents = [board.as_bytes(), &picture, &picture, &picture];
    let mut old = vec![("marelle.toml", label.as_bytes())];
    old.extend(entries.iter().map(String::as_str).zip(contents));
    for pack in [new, archive_of(&old)] {
        there.write("a.marelle", pack);
        assert!(
            there.shot("a.marelle") == here.shot("b.toml")
                && there.shot("a.marelle --setup") == here.shot("b.toml --setup")
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_names_that_differ_only_in_case_are_not_packed() {
    let desk = Desk::new();
    desk.write("b.toml", "[[cards]]\npicture = 'a.png'\n[[cards]]\npicture = 'A.png'");
    ["a.png", "A.png"].iter().for_each(|picture| desk.write_picture(picture, [0; 3]));
    assert!(desk.line("pack b.toml -o a.marelle").stderr.contains("are the same name"));
    assert!(desk.line("check b.toml").stdout.contains("warning: It cannot be shared."));
}

#[test]
fn a_pack_with_too_many_files_plays_with_a_warning() {
    let names: Vec<String> = (0..2001).map(|number| format!("files/{number}.txt")).collect();
    let mut entries = vec![("marelle.toml", &b"format = 1\nboard = 'b.toml'"[..]), ("files/b.toml", b"title = 'a'")];
    entries.extend(names.iter().map(|name| (name.as_str(), &b""[..])));
    let ran = Desk::new().write("a.marelle", archive_of(&entries)).line("check a.marelle");
    assert!(
        ran.status == 0 && ran.stdout.contains("warning: This pack is over 200 MB or 2000 files"),
        "{}",
        ran.stdout
    );
}
