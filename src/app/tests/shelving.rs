//! Renaming, duplicating and deleting a board from the launcher.

use super::*;

fn home_with_a_board() -> Home {
    let home = Home::new();
    home.write("boards/b/b.toml", "# Mine\ntitle = \"Mare\"\n[[cards]]\npicture = 'a.svg'\nanswer = 'la mare'\n");
    home.write("boards/b/a.svg", include_str!("../../../tests/formats/board-1/pond.svg"));
    home
}

fn text_of(name: &str) -> Option<String> {
    std::fs::read_to_string(home().join(name)).ok()
}

#[test]
fn a_renaming_and_a_deletion_are_undone_whole() {
    let home = home_with_a_board();
    let before = text_of("boards/b/b.toml");
    let mut app = home.launch(None, None);
    press_all(&mut app, &["manage"]);
    fill(&mut app, "rename", "L’étang");
    assert_eq!(text_of("boards/b/b.toml"), before.as_ref().map(|text| text.replace("Mare", "L’étang")));
    press_all(&mut app, &["done", "undo"]);
    assert_eq!(text_of("boards/b/b.toml"), before);
    press_all(&mut app, &["manage", "delete"]);
    assert!(!super::home().join("boards/b").exists());
    press_all(&mut app, &["undo"]);
    assert!(text_of("boards/b/b.toml") == before && text_of("boards/b/a.svg").is_some());
}

#[test]
fn a_board_that_shares_its_folder_is_deleted_alone() {
    let home = home_with_a_board();
    home.write("boards/b/other.toml", "title = 'Zut'\n[[cards]]\npicture = 'a.svg'\nanswer = 'x'");
    press_all(&mut home.launch(None, None), &["board-b", "manage", "delete"]);
    assert!(text_of("boards/b/b.toml").is_none() && text_of("boards/b/a.svg").is_some());
}

#[test]
fn a_copy_has_its_own_title_and_pictures() {
    let home = home_with_a_board();
    let mut app = home.launch(None, None);
    press_all(&mut app, &["manage", "duplicate"]);
    let copy = super::home().join("boards/mare-copie/mare-copie.toml");
    let game = load(copy.to_str().unwrap()).game.unwrap();
    assert!(game.board.title == "Mare (copie)" && game.pictures.contains_key("a.svg"));
    press_all(&mut app, &["undo"]);
    assert!(!copy.exists() && text_of("boards/b/b.toml").is_some());
}

#[test]
fn lists_with_no_title_are_named_by_their_topic_or_else_by_number() {
    let clothes =
        "a skirt = une jupe\na shirt = une chemise\na dress = une robe\na coat = un manteau\na tie = une cravate";
    let spanish =
        "a skirt = una falda\na shirt = una camisa\na dress = un vestido\na coat = un abrigo\na tie = una corbata";
    let mixed = format!("{clothes}\nbut = mais\nso = donc\nwith = avec\nalso = aussi\nvery = très\nnever = jamais");
    let home = Home::new();
    for (list, name, title) in [
        (clothes, "les-vetements", "Les vêtements"),
        (clothes, "les-vetements-2", "Les vêtements 2"),
        (spanish, "mon-plateau", "Mon plateau"),
        (&mixed, "mon-plateau-2", "Mon plateau 2"),
    ] {
        let mut app = home.launch(None, None);
        app.handle(Event::Paste(list.into()));
        press_all(&mut app, &["accept"]);
        let board = text_of(&format!("boards/{name}/{name}.toml")).expect(name);
        assert!(board.contains(&format!("title = \"{title}\"")), "{board}");
    }
}
