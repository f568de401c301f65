//! `.marelle` files.

use std::io::{Cursor, Write};

use crate::support::{Desk, project};

fn pack_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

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
        (pack_of(&[label, board, ("files/../../../x", b"x")]), "reaches outside"),
        (pack_of(&[label, board, ("/x", b"x")]), "reaches outside"),
        (pack_of(&[label, board, ("files/..\\x", b"x")]), "reaches outside"),
        (pack_of(&[("marelle.toml", b"game = '../x'"), ("files/game.toml", b"")]), "reaches outside"),
        (pack_of(&[label, board, ("files/zeros", &zeros)]), "over 200 MB"),
        (pack_of(&[("marelle.toml", b"format = 2"), board]), "newer Marelle"),
        (pack_of(&[label]), "damaged"),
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
