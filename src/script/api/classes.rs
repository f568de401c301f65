//! The shapes of the tables that pass between a game and the host.

pub struct Class {
    pub name: &'static str,
    pub doc: &'static str,
    /// Each field is a declaration such as `name?: type`, with its meaning.
    pub fields: &'static [(&'static str, &'static str)],
}

impl Class {
    pub fn field_names(&self) -> impl Iterator<Item = &'static str> {
        let length = |field: &str| field.bytes().take_while(|byte| !b"?:".contains(byte)).count();
        self.fields.iter().map(move |(field, _)| &field[..length(field)])
    }
}

pub static GLOBALS: [(&str, &str, &str); 3] = [
    ("board", "Board", "The board being played. Read-only."),
    ("players", "Player[]", "One entry for each seat, from the set-up screen. Read-only."),
    ("screen", "Screen", "What is drawn on, in `view` only."),
];

type Field = (&'static str, &'static str);

const ID: Field = ("id: string", "Unique in the view. Tests press it by this.");
const X: Field = ("x: number", "");
const Y: Field = ("y: number", "");
const W: Field = ("w: number", "");
const H: Field = ("h: number", "");
const UNSEEN_TEXT: Field = ("text?: Text", "Not drawn. Tests may press it by this.");
const MOVE: Field = ("move?: string", "The move to play; the `id` by default.");
const ARG: Field = ("arg?: any", "Handed to the move.");
const KEY: Field = ("key?: Key", "A key that presses it too.");
const ENABLED: Field = ("enabled?: boolean", "Only `false` disables it, not nil: write `state.card ~= nil`.");
const MAIN: Field = ("main?: boolean", "Pressed by Enter, Space and a presenter's clicker.");
const DOUBLE: Field =
    ("double?: string|false", "The move for the second tap of a double one, or `false` to ignore that tap.");
const OPACITY: Field = ("opacity?: number", "From 0 to 1.");
const THICKNESS: Field = ("thickness?: number", "Of the line; 3 by default.");
const SIZE: Field = ("size?: Size", "Of the text.");

pub static CLASSES: &[Class] = &[
    Class {
        name: "Game",
        doc: "What `main.lua` returns.",
        fields: &[
            (
                "setup: fun(kept: table, is_restart: boolean): table",
                "Returns the state. `kept` is the last match's `state.kept`, even from another day, or an empty table. `is_restart` is true straight after that match.",
            ),
            (
                "moves: table<string, fun(state: any, arg: any)>",
                "Each changes the state in place. A move that fails changes nothing.",
            ),
            ("view: fun(state: any)", "Draws and offers controls. It changes nothing."),
            (
                "device?: fun(state: any, device: integer): DeviceView?",
                "What the device with that id shows while no question is open on it. It changes nothing.",
            ),
            ("outcome?: fun(state: any): Outcome?", "Nil while playing."),
            ("update?: fun(state: any, dt: number)", "For real-time games: 60 steps a second."),
            (
                "bot?: fun(state: any, accuracy: number): (string|Steering)?, any",
                "A move and its arg, or nil to wait. `accuracy` is the share of answers to get right, for a game that marks its own. Without it, bots press controls at random.",
            ),
            ("check?: fun(board: Board): Finding[]?", "What is wrong with a board, beyond what the manifest can say."),
            (
                "reloaded?: fun(state: any)",
                "Played like a move after the files have changed, to mend what the state holds of the cards.",
            ),
            ("standing?: fun(state: any): Standing", "Shown with the offer to resume a saved match."),
            ("rules_page?: fun(): Rule[]", "The rules of this match, for the host bar's « Règles » and for print."),
            (
                "pages?: fun(state: any): Printed[]",
                "What to print, from a new match's state: pages of your own, and the host's rules, cards to cut out, answer key and worksheet. Without it, the first three.",
            ),
        ],
    },
    Class {
        name: "Steering",
        doc: "What the bot of a real-time game does with its hands. It is asked ten times a second.",
        fields: &[
            ("hold?: Key|Key[]", "Any other key is let go."),
            ("x?: number", "Where the pointer goes, like `y`."),
            ("y?: number", ""),
            ("pressed?: boolean", ""),
        ],
    },
    Class {
        name: "Standing",
        doc: "Where a match stands.",
        fields: &[("turn?: integer", "The seat to play."), ("scores?: number[]", "One for each seat.")],
    },
    Class {
        name: "Page",
        doc: "A page to print.",
        fields: &[
            (
                "draw?: fun(state: any)",
                "Draws it as `view` would. `screen` has the paper's shape, 1280 on its long side.",
            ),
            ("upright?: boolean", "Portrait rather than landscape."),
            ("name?: Text", "What the print preview calls it."),
            ("poster?: boolean", "The teacher may spread it over four sheets."),
            ("answers?: KeyLine[]", "In place of `draw`: the answer key, with these lines before the other cards."),
        ],
    },
    Class {
        name: "KeyLine",
        doc: "A line of the answer key.",
        fields: &[("card: integer", ""), ("label: Text", "Where the card is, such as its square.")],
    },
    Class {
        name: "Rule",
        doc: "A line of the rules page.",
        fields: &[("text: Text", ""), ("picture?: string", "As for `draw.picture`.")],
    },
    Class {
        name: "Outcome",
        doc: "How a match ended.",
        fields: &[
            ("winners?: integer[]", "Seats. There may be none."),
            ("scores?: number[]", "One for each seat."),
            ("message?: Text", "Shown on the end screen."),
            ("restart_after?: number", "Seconds after which a new match starts by itself."),
        ],
    },
    Class {
        name: "Finding",
        doc: "A problem with a board. The host finds its line.",
        fields: &[
            ("message: Text", "The cause, then the remedy."),
            ("list?: string", "`cards` or one of the game's lists. Without it, `key` is an option."),
            ("index?: integer", "The entry in that list."),
            ("key?: string", "The key in that entry."),
            ("warning?: boolean", "The board plays all the same."),
        ],
    },
    Class {
        name: "Board",
        doc: "It also has each list that the manifest declares.",
        fields: &[
            ("title: string", "The game's name when there is no board file."),
            ("level?: string", ""),
            ("icon?: string", ""),
            ("instruction?: string", ""),
            ("options: table<string, any>", "The game's own are fixed for a match."),
            ("cards: Card[]", "Those that the host makes of builders and texts come last."),
            ("texts: BoardText[]", ""),
            (
                "topics: table<string, integer>",
                "How many of its first 100 cards are in each table of the picture library, as in `{ food = 12 }`.",
            ),
            ("script?: string", "For `require`, when the board has a Lua file of its own."),
            ("[string]: any", ""),
        ],
    },
    Class {
        name: "BoardText",
        doc: "An entry of `board.texts`.",
        fields: &[
            ("title?: string", ""),
            ("text: string", "Without the stars of its gaps."),
            ("meaning?: string", ""),
            ("sentences: string[]", "A sentence ends with a line break where the text has one."),
        ],
    },
    Class {
        name: "Card",
        doc: "An entry of `board.cards`.",
        fields: &[
            ("prompt?: string", ""),
            ("picture?: string", "For `draw.picture`."),
            ("answer?: string", "The first of its answers, as written. Nil for an open task."),
            ("spelling?: string", "That answer without its variants: `un(e) ami(e)` gives `un ami`."),
            ("word?: string", "That spelling without its article: `ami`."),
            ("answers: string[]", ""),
            ("choices: string[]", "The wrong answers that the teacher wrote on it. Most cards have none."),
            ("gaps?: string[]", "One answer for each `___` of the prompt. `answer` then has them all."),
            (
                "verb?: string",
                "An infinitive. `prompt` and `answer` then hold one of its forms; the question card throws for another.",
            ),
            ("fields: table<string, any>", "Those that the manifest declares in `card_fields`."),
            ("instruction?: string", "Its own, in place of the board's."),
            ("note?: string", ""),
            ("square?: integer", "Where the teacher pinned it."),
            ("tags: string[]", ""),
            (
                "removed?: boolean",
                "Left out by the option `tags`, or deleted from the file during this match. It is never drawn.",
            ),
        ],
    },
    Class {
        name: "Player",
        doc: "An entry of `players`.",
        fields: &[
            ("name: string", ""),
            ("initial: string", "A letter or a digit, or two where it would be another player's."),
            ("color: Color", ""),
            ("text_color: Color", "Readable on `color`."),
            ("picture?: string", "For `draw.picture`."),
        ],
    },
    Class {
        name: "Screen",
        doc: "At least 1280 by 720, grown to the window's shape: 4:3 gives 1280 by 960. On an upright phone, an `upright` game gets at least 456 by 800.",
        fields: &[
            ("x: number", "0, like `y`, so that it serves as a `Box`."),
            Y,
            W,
            H,
            ("bar: Box", "The corner to leave free for the host bar."),
            (
                "purpose: \"play\"|\"preview\"|\"print\"",
                "The workshop's preview and printed pages have no host bar, and nothing in them can be pressed.",
            ),
            ("plain: boolean", "Leave decoration out: the theme is for high contrast, or ink is being saved."),
            ("upright: boolean", "This is the narrow stage of an upright phone, where texts need 20 and controls 64."),
        ],
    },
    Class { name: "Box", doc: "A rectangle, as in `{ x = 0, y = 0, w = 200, h = 80 }`.", fields: &[X, Y, W, H] },
    Class {
        name: "Translations",
        doc: "A text in each language. Where one is missing, the other stands in.",
        fields: &[("fr?: string", ""), ("en?: string", "")],
    },
    Class {
        name: "ShapeOptions",
        doc: "For `draw.rect`, `draw.circle` and `draw.polygon`.",
        fields: &[
            ("radius?: number|number[]", "Rounds the corners: all alike, or one by one."),
            ("outline?: Color", ""),
            THICKNESS,
            OPACITY,
        ],
    },
    Class {
        name: "LineOptions",
        doc: "For `draw.line`, `draw.polyline` and `draw.arc`.",
        fields: &[THICKNESS, OPACITY],
    },
    Class {
        name: "TextOptions",
        doc: "For `draw.text` and `draw.measure`.",
        fields: &[
            ("size?: Size", "`body` by default."),
            ("min_size?: Size", "How far it may shrink; 16 by default."),
            ("color?: Color", "`ink` by default."),
            ("bold?: boolean", ""),
            ("align?: \"left\"|\"center\"|\"right\"", ""),
            ("valign?: \"top\"|\"middle\"|\"bottom\"", ""),
            ("w?: number", "The width of its box."),
            ("h?: number", "The height of its box."),
            ("wrap?: boolean", "`false` keeps it on one line."),
            OPACITY,
        ],
    },
    Class {
        name: "PictureOptions",
        doc: "For `draw.picture`.",
        fields: &[
            ("rotation?: number", "In radians, clockwise, around its centre."),
            ("flip?: boolean", "Mirrors it from left to right."),
            ("columns?: integer", "Of a sprite sheet, whose frames all have one size."),
            ("rows?: integer", "Likewise; 1 by default."),
            ("frame?: integer", "The one to draw, from 1, row by row. Past the last it starts again."),
            ("smooth?: boolean", "`false` keeps pixel art sharp."),
            OPACITY,
        ],
    },
    Class { name: "PawnOptions", doc: "For `draw.pawn`.", fields: &[OPACITY] },
    Class {
        name: "DieOptions",
        doc: "For `draw.die`.",
        fields: &[
            ("rolling?: number", "A timer's progress: the die tumbles until it is nil. 0.8 seconds suits it."),
            OPACITY,
        ],
    },
    Class {
        name: "PushOptions",
        doc: "For `draw.push`.",
        fields: &[
            ("x?: number", "The new origin, which it turns and scales around."),
            ("y?: number", ""),
            ("rotation?: number", "In radians, clockwise."),
            ("scale?: number", ""),
            ("scale_x?: number", ""),
            ("scale_y?: number", ""),
            OPACITY,
            ("clip?: Box", "Measured from the new origin. It stays upright."),
        ],
    },
    Class {
        name: "Button",
        doc: "For `ui.button`.",
        fields: &[
            ID,
            X,
            Y,
            W,
            H,
            ("text?: Text", ""),
            ("icon?: Icon", ""),
            ("style?: \"plain\"|\"accent\"|\"right\"|\"wrong\"|\"quiet\"", "`accent` for a main button, else `plain`."),
            ("color?: Color", "In place of the style's. Its text is dark or light, whichever reads better."),
            SIZE,
            MOVE,
            ARG,
            KEY,
            ENABLED,
            MAIN,
            DOUBLE,
        ],
    },
    Class {
        name: "Area",
        doc: "For `ui.area`.",
        fields: &[ID, X, Y, W, H, UNSEEN_TEXT, MOVE, ARG, KEY, ENABLED, MAIN, DOUBLE],
    },
    Class {
        name: "Field",
        doc: "For `ui.field`.",
        fields: &[
            ID,
            X,
            Y,
            W,
            H,
            ("value?: string|number", "What it holds when not being edited. Without one it keeps what was typed."),
            ("placeholder?: Text", "Shown while it is empty."),
            ("enter_only?: boolean", "Leaving it plays nothing, so a click elsewhere does only what it says."),
            ("numeric?: boolean", "It takes digits only, and gives a whole number. Empty, it plays nothing."),
            ("arg?: any", "With one, the move gets `{ arg = …, text = … }`."),
            SIZE,
            MOVE,
            ENABLED,
        ],
    },
    Class {
        name: "KeyOptions",
        doc: "For `input.key`.",
        fields: &[("repeats?: boolean", "Held down, the key plays its move again and again.")],
    },
    Class {
        name: "Piece",
        doc: "For `ui.drag`.",
        fields: &[ID, X, Y, W, H, UNSEEN_TEXT, ("arg?: any", "The move's `from`; the `id` by default."), KEY, ENABLED],
    },
    Class {
        name: "Target",
        doc: "For `ui.drop`.",
        fields: &[
            ID,
            X,
            Y,
            W,
            H,
            UNSEEN_TEXT,
            MOVE,
            ("arg?: any", "The move's `to`; the `id` by default."),
            KEY,
            ENABLED,
        ],
    },
    Class {
        name: "Spot",
        doc: "For `ui.spot`.",
        fields: &[
            X,
            Y,
            W,
            H,
            ("list: string", "One of the manifest's lists."),
            ("key: integer", "The value of that list's `key` here, which is also the `square` of a card pinned here."),
            ("text?: Text", "Its name in the workshop."),
        ],
    },
    Class {
        name: "Map",
        doc: "For `ui.map`.",
        fields: &[
            X,
            Y,
            W,
            H,
            ("list: string", "One of the manifest's lists."),
            (
                "places?: MapPlace[]",
                "The places that the drawing now goes by. Any that the board lacks is written with the next drag.",
            ),
        ],
    },
    Class {
        name: "MapPlace",
        doc: "Where an entry of a list lies on a map.",
        fields: &[("key: integer", ""), ("x: number", "From 0 to 1 across the picture, like `y`."), Y],
    },
    Class {
        name: "SoundOptions",
        doc: "For `sound.play`.",
        fields: &[
            ("times?: integer", "How many times it plays."),
            ("during?: integer", "The timer over which those are spread."),
        ],
    },
    Class {
        name: "CardFilter",
        doc: "A `Needs` in full. A card must meet all that it says.",
        fields: &[
            ("answer?: boolean", "It has an answer."),
            ("choices?: boolean", "`quiz.choices` has something for it."),
            ("tag?: string", "It has this tag, whatever the capitals and accents."),
            ("among?: integer[]", "It is one of these cards."),
        ],
    },
    Class {
        name: "AskOptions",
        doc: "For `quiz.ask`.",
        fields: &[
            ("label?: Text", "Shown at the top of the card."),
            ("if_wrong?: Text", "What a wrong answer leads to."),
            (
                "skip?: boolean|Needs",
                "`false` takes away the button for another card. Otherwise, what the other card must meet.",
            ),
        ],
    },
    Class {
        name: "Result",
        doc: "What the move named in `quiz.ask` gets.",
        fields: &[
            ("correct: boolean", ""),
            ("card?: integer", "The card answered, which is another if the first was skipped."),
            (
                "right: integer[]",
                "Every seat that got it right, which with `steal`, `everyone` or devices may be others.",
            ),
            ("stolen_by?: integer", "The seat that got it right after a miss."),
            ("help?: integer", "1 if the first letter was shown, 2 if the choices were too."),
            ("late?: boolean", "The countdown ran out."),
        ],
    },
    Class {
        name: "DeviceView",
        doc: "What `game.device` returns. Only that device is sent it.",
        fields: &[
            ("text?: Text", "Its first line is large, and any others are small."),
            ("picture?: string", "As for `draw.picture`."),
            ("buttons?: DeviceButton[]", "Twelve at most."),
        ],
    },
    Class {
        name: "DeviceButton",
        doc: "A press counts only while that device is shown this button, with this move and this `arg`.",
        fields: &[ID, ("text: Text", ""), MOVE, ("arg?: any", "The move finds it in its `DevicePress`.")],
    },
    Class {
        name: "DevicePress",
        doc: "What the move of a `DeviceButton` gets.",
        fields: &[("device: integer", ""), ("seat: integer", ""), ("arg: any", "")],
    },
    Class {
        name: "Device",
        doc: "What `match:device` gives in a test.",
        fields: &[
            (
                "shows: fun(self: Device, text: string): boolean",
                "Whether its text, a button or its picture's name contains this.",
            ),
            ("press: fun(self: Device, button: string)", "Presses the button with this id or this text."),
        ],
    },
    Class {
        name: "OwnResult",
        doc: "What the move named in `quiz.ask_each` gets.",
        fields: &[
            ("correct: boolean", ""),
            ("card: integer", ""),
            ("seat: integer", ""),
            ("device: integer", "Its id, as `quiz.pupils` gives it."),
        ],
    },
    Class {
        name: "Mark",
        doc: "What `quiz.mark` and `text.mark` give.",
        fields: &[
            ("correct: boolean", ""),
            ("expected: string", "The accepted answer nearest to the typed one."),
            (
                "remark?: string",
                "`accents`, `hyphen`, `elision`, `gender`, `other-article`, `missing-article`, `spelling` or `different`; for a verb also `agreement`, `auxiliary`, `pronoun`, `person` or `tense`.",
            ),
            ("message?: Text", "The remark, in words."),
        ],
    },
    Class {
        name: "PlayOptions",
        doc: "For `play` and `check`, in tests.",
        fields: &[
            ("players?: integer|string[]", "How many, or their names."),
            ("speed?: \"slow\"|\"normal\"|\"fast\"|\"none\"", "Of animations."),
            ("theme?: string", ""),
            ("dice?: integer[]", "What the next `dice.roll` and `dice.rolls` give."),
            (
                "board?: string|table",
                "A path from the game's folder, a name from `marelle list`, or the board itself as a table. A bundled board brings its own game, unless `game` is given.",
            ),
            (
                "game?: string",
                "Another game: its id, or a path from this one's folder. `\".\"` plays this one with another game's board.",
            ),
            ("options?: table<string, any>", ""),
            ("state?: table", "Fields to put over those that `setup` gives, to start from the middle of a match."),
            ("kept?: table", "What `setup` gets from the last match."),
            ("is_restart?: boolean", "Likewise."),
            ("seed?: integer", "1 by default."),
            ("lang?: \"fr\"|\"en\"", "`fr` by default."),
            ("window?: string", "`1280x720` by default."),
        ],
    },
    Class {
        name: "Problem",
        doc: "What `check` finds, in tests.",
        fields: &[
            ("severity: \"error\"|\"warning\"", ""),
            ("file: string", ""),
            ("line: integer", ""),
            ("message: string", ""),
        ],
    },
];
