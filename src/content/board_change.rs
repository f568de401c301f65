//! Renaming, moving, duplicating and deleting a board. Each change returns the one that undoes it.

use super::{EditedBoard, LoadedGame, Target};
use crate::board::{Draft, FOLDER, Scalar, Step};
use crate::i18n::phrase;
use crate::platform::{Location, Platform};
use crate::problem::Problem;

#[derive(Clone)]
pub enum BoardChange {
    Rename { board: Location, title: Option<String> },
    Move { board: Location, folder: Option<String> },
    Duplicate { board: Location, title: String },
    Delete { board: Location },
    Restore { trashed: Location, place: Location, board: Location },
}

impl BoardChange {
    pub fn apply(self, platform: &Platform) -> Result<BoardChange, Problem> {
        match self {
            BoardChange::Rename { board, title } => {
                Ok(BoardChange::Rename { title: replace(&board, "title", title, platform)?, board })
            }
            BoardChange::Move { board, folder } => {
                Ok(BoardChange::Move { folder: replace(&board, FOLDER, folder, platform)?, board })
            }
            BoardChange::Duplicate { board, title } => duplicate(board, &title, platform),
            BoardChange::Delete { board } => {
                let place = with_its_folder(&board, platform);
                let trashed = platform.home.join(".trash").free_name(&board.stem(), "").join(&place.file_name());
                relocate(&place, &trashed)?;
                Ok(BoardChange::Restore { trashed, place, board })
            }
            BoardChange::Restore { trashed, place, board } => {
                relocate(&trashed, &place)?;
                Ok(BoardChange::Delete { board })
            }
        }
    }
}

/// Returns the text that the key had.
fn replace(board: &Location, key: &str, text: Option<String>, platform: &Platform) -> Result<Option<String>, Problem> {
    let mut edited = EditedBoard::open(board.clone(), platform)?;
    let mut draft = draft_of(&edited)?;
    let before = draft.get(key);
    draft.set(key, text.map(Scalar::Text).as_ref());
    edited.write(draft.text(), None)?;
    Ok(before)
}

/// Returns the file that has them: a copy, if the board is one of Marelle's own.
pub fn write_the_steps(game: &LoadedGame, steps: &[Step], platform: &Platform) -> Result<Location, Problem> {
    let board = game.board_file.clone().ok_or_else(|| game.folder.problem(phrase!("plan-needs-words")))?;
    let mut edited = EditedBoard::open(board, platform)?;
    let mut draft = draft_of(&edited)?;
    draft.replace_the_steps(steps);
    edited.write(draft.text(), Some(game))?;
    Ok(edited.file)
}

fn draft_of(board: &EditedBoard) -> Result<Draft, Problem> {
    Draft::parse(&board.text).ok_or_else(|| board.file.problem(phrase!("board-mend-first")))
}

fn duplicate(board: Location, title: &str, platform: &Platform) -> Result<BoardChange, Problem> {
    let loaded = Target::of_board(board.clone()).load(platform);
    let game = loaded.game.ok_or_else(|| board.problem(phrase!("board-mend-first")))?;
    let original = EditedBoard::open(board, platform)?;
    let mut draft = draft_of(&original)?;
    draft.set("title", Some(&Scalar::Text(title.into())));
    // Away from its game's folder, a board has to name it.
    if draft.get("game").is_none() {
        draft.set("game", Some(&Scalar::Text(game.folder.file_name())));
    }
    Ok(BoardChange::Delete { board: original.copy(title, draft.text(), Some(&game))?.file })
}

/// A board alone in its folder goes with its pictures.
fn with_its_folder(board: &Location, platform: &Platform) -> Location {
    let is_its_own = |folder: &Location| {
        folder.parent() == Some(platform.home.join("boards"))
            && folder.children().iter().filter(|file| file.is_toml()).count() == 1
    };
    board.parent().filter(is_its_own).unwrap_or(board.clone())
}

fn relocate(from: &Location, to: &Location) -> Result<(), Problem> {
    if to.exists() {
        return Err(to.problem(phrase!("board-place-taken", kept = from.name())));
    }
    let moved = to.make_its_folder().and_then(|()| from.rename(to));
    moved.map_err(|error| to.problem(phrase!("file-cannot-write", error)))
}
