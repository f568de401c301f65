### Marelle in English. Every catalogue has these messages, with the same arguments.

## Words that several screens use

restart = Restart
opening = Opening…
undo = Undo
rules = Rules
sound = Sound
muted = Muted
correct = Correct
open-task = open task
to-conjugate = to conjugate
done = Done
teams-and-options = Teams and options
back = Back
new-board = New board
paste = Paste
prompt = Prompt
answer = Answer
pictures = Pictures
home = Home
resume = Resume
settings = Settings
cancel = Cancel
on = On
off = Off
what-was-typed = You had typed: “{ $text }”
quoted = “{ $name }”
your-turn = Your turn: { $name }
yes = Yes
no = No
own-picture = Your own picture…
listen = Listen
continue = Continue
next = Next
close = Close
print = Print
title = Title
level = Level
play = Play
team = Team
language-name = English
language = Language
options = Options
menu = Menu
ok = OK
picture = Picture
card-count =
    { $count ->
        [0] No cards
        [one] { $count } card
       *[other] { $count } cards
    }
team-count =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }

## The launcher

launcher-resume = Resume the match
launcher-forget = Forget the match
launcher-cannot-resume = The last match cannot be resumed
launcher-open = Open a file
launcher-boards = My boards
launcher-search = Search a title, a word…
launcher-no-match = No board has those words.
launcher-new-hint = Paste or drop a word list.
launcher-edit = Edit
launcher-play-with = Play with
launcher-show-problems = See what to mend
launcher-to-mend = To mend
launcher-new-game = New game
launcher-other-games = Other games
launcher-too-few-cards = Too few answers
launcher-classes = Classes
launcher-no-board = No board
launcher-no-board-hint = The classic games
launcher-with-no-board = With no board

## Making a game

new-game-folder = my-game
new-game-copy = copy
new-game-made = Your game is in { $path }. Edit main.lua while it plays; F12 opens the inspector.
new-game-title = Write a game
new-game-purpose = A game is a folder of Lua files, which you edit while it runs.
new-game-small = Start from a small, commented game
new-game-or-copy = Or from a copy of:
new-game-folder-taken = There is already something here, and nothing has been touched. Choose another name for the folder.

## While a board opens

opening-broken = One fix, and we can play
opening-mend = Mend the file and save it: the game will open here by itself.

## The banner

banner-outdated = The rules have changed in the file. This match keeps the old ones; the next will take the new ones.
banner-more = … and { $more } more to mend.

## Before something is lost

confirm-no = No, go on
confirm-give-up = Give up this match?
confirm-give-up-lesson = Give up this class’s unfinished lesson?
confirm-give-up-yes = Yes, give it up
confirm-forget-pupils = Forget these pupils, who have no class?
confirm-forget-pupils-yes = Yes, forget them
confirm-lose-changes = Your changes are not saved. Leave?
confirm-lose-changes-yes = Leave, and lose them

## Settings

speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-none = None
settings-no-speaker = No loudspeaker found: Marelle plays in silence.
settings-full-screen = Full screen or window (F11)
settings-unreadable = This setting cannot be read ({ $cause }). Mend this line, or delete the file.
settings-not-saved = Your settings are not being saved ({ $error }). Check that you may write in this folder.
settings-theme = Theme
settings-speed = Animations
settings-screen = Screen

## The set-up screen

setup-pick-a-pawn = To put this picture on a pawn, first click that pawn.
setup-class = Class: { $name }
setup-discover = Discover the words
setup-start = Start
setup-all-options = All the options
setup-teams = Teams
setup-who-plays = Who plays?
setup-teams-hint = Click a name or a pawn to change it.

## Classes

class-title = Class
class-promise = A class meets first the words that it is due to revisit. Pupils’ names stay on this computer.
class-new = New class: its name
class-none = No class
class-paste = Paste the list
class-shuffle = Shuffle
class-add = Add: Léa, Noé…
class-move-hint = A click on a name sends it to the next team.
class-attendance = Absent today
class-absent-hint = A click on a name marks that pupil absent until tomorrow, or present again.
class-followed = Another window has changed this class. Its changes are kept.
class-too-many = This list has more than { $most_pupils } names. Paste fewer.
class-file = File
class-rename = Correct the name
class-rename-promise = The pupil keeps all their answers.
class-list-empty = This list has no name in it. Put one pupil on each line.
class-list-unreadable = This file cannot be read as a class list. Save it as CSV or as a workbook, or copy its names and paste them.
roll-title = Pupils on this list: { $count }
roll-take = Take this list
roll-same-pupil = Is “{ $new }” a new spelling of “{ $old }”?
role-given = First name
role-family = Family name
role-given-family = First, family
role-family-given = Family, first
role-called = Known as
role-identifier = Address or number
roll-replace = Replace
roll-add = Only add
roll-keep = Change nothing
roll-leaving = Leaving: { $going }
roll-joining = Joining: { $coming }
class-from-the-future = This class file comes from a newer Marelle, and has not been touched. Update Marelle.
class-damaged = A file of this class is damaged. What could be read of it is kept, and the file is set aside.
class-damaged-lines = Damaged lines passed over: { $count }. The rest is read.
class-not-written = The class’s answers are not saved yet ({ $error }). Free some space or put the stick back, and leave Marelle open: they will be.
class-cannot-delete = This folder cannot be deleted ({ $error }).

## The offer to resume

resume-where-it-stood = It resumes where it stood.
resume-remedy = To resume it, put the file back as it was. What stands in the way:
resume-title = Resume the match?
resume-impossible = This match cannot be resumed
resume-new = New match

## A match

correction-in-list = This card is not written in the board itself. Correct it in its word list.
correction-copied = The correction is in your own copy of the board: { $name }
correction-title = Correct this card
pause-promise = You can resume this match from home.
play-sound-missing = The sound `{ $name }` is missing or cannot be read: the match goes on without it.
play-setup-changed = If `setup` has just changed, restart the match.
rules-title = Rules:
rules-done = Got it
rules-keys =
    Enter or a clicker: the main button.
    Tab or the arrows: the others. Esc: the menu.
pause-title = Pause
pause-end-now = End now
play-minutes-left = { $minutes } min

## The question card

question-what-do-you-see = What do you see?
question-what-is-this = What is this?
question-stop = Stop
question-skip = Another card
question-help = Help
question-help-choices = Choices
question-late = Time is up
question-second-chance = Second chance
question-what-do-you-hear = What do you hear?
question-if-wrong = If wrong:
question-reveal = Reveal
question-miss = Missed: who tries?
question-on-slates = Every team writes on its slate.
question-on-devices = Everyone answers on their device.
question-on-devices-or-slates = Answer on your device, or on your slate.
question-show-texts = Show what was written
question-right-of-all = Right: { $right } / { $all }
question-aloud = Answer aloud.
question-refuse = Refuse anyway
question-accept = Accept anyway
question-type = Type your answer
question-submit = Check
question-pass = I don’t know
question-number-on-slates = Every team writes the number on its slate.
question-also = Also: { $others }
question-right-answer = The right answer
question-remember = One to remember
question-well-done = Well done!
question-accepted = The answer counts as right.
question-who-is-right = Who is right?
question-all = All
question-not-that = It is not “{ $text }”. Which team will try?
question-missed = Missed! Which team will try?
question-no-steal = No one: reveal
question-round-label = Review: { $left } to go
question-task-done = Well done
question-task-needs-work = Needs work
question-right = Right
question-wrong = Wrong
question-none = None
question-sort = Put each word in its group.
question-pair = Match the pairs.
question-pair-forms = Match the pairs: { $verb }
question-order-letters = Put the letters in order.
question-order-words = Put the words in order.
question-order-sentences = Put the sentences in order.
question-order-what-follows = What comes next? Put the sentences in order.
question-build = Build the sentence, chunk by chunk.
question-dictation = Listen, then write it.
question-slowly = Slowly
question-wrong-order = Not in that order
question-here-is-the-order = Here is the right order
question-right-out-of = { $right } out of { $count }
question-and-not = not “{ $text }”
question-left-out = left out

## Marking

mark-hyphen = Mind the hyphen
mark-accents = Mind the accents
mark-elision = Mind the elision
mark-gender = Mind the gender
mark-article = Mind the article
mark-no-article = The article is missing
mark-spelling = Mind the spelling
mark-different = That is not it
mistake-negation = Negative
mistake-hyphen = Hyphens
mistake-accents = Accents
mistake-elision = Elision
mistake-gender = Gender
mistake-article = Wrong article
mistake-no-article = No article
mistake-agreement = Agreement
mistake-auxiliary = Auxiliary
mistake-pronoun = Pronoun
mistake-person = Person
mistake-tense = Tense
mistake-spelling = Spelling
mark-feminine = This noun is feminine.
mark-masculine = This noun is masculine.
mark-no-elision = There is no elision before this word.
mark-elide = Before a vowel or a silent h, write l’.
mark-learn-the-article = Learn each noun with its article.
mark-compare = Compare letter by letter.
mark-agreement = Mind the agreement
mark-auxiliary = Wrong auxiliary
mark-pronoun = Mind the pronoun
mark-negation = Mind the negative
mark-negative-wraps = “ne” and “{ $negation }” go around the word that is conjugated.
mark-de-after-a-negative = After a negative, “du”, “des” and “un” become “de”.
mark-follows-the-subject = What follows the verb changes with the subject too.
mark-person = Wrong person
mark-tense = Wrong tense
mark-person-wanted = The subject is “{ $person }”.
mark-person-given = That form goes with “{ $person }”.
mark-tense-given = That form is the “{ $tense }”.
mark-auxiliary-wanted = This verb takes “{ $auxiliary }”.
mark-agrees = The participle agrees with the subject.
mark-does-not-agree = Here the participle does not agree.
mark-pronoun-wanted = “{ $verb }” needs the pronoun of its subject.
mark-elide-the-pronoun = Before a vowel or a mute h, write j’, m’, t’, s’.
verb-unknown = Marelle cannot conjugate `{ $verb }`.
verb-one-phrase = Write one phrase with one verb, and no brackets or punctuation.
verb-unsure-person = `{ $word }` may or may not change with the subject. Write « son », « ses » or « soi » if it does.
verb-unsure-agreement = `{ $word }` may have to agree with the subject. Give the card a prompt and an answer instead.
verb-unsure-article = After this verb, `{ $word }` may be an article or a preposition. Give the card a prompt and an answer instead.
verb-unsure-negative = In the negative, `{ $word }` may have to change. Write the phrase as it is after « ne pas ».
verb-is-weather = It has only « il » as its subject. Give the card a prompt and an answer instead.
verbs-refused = Phrases that are not conjugated: { $count }.
conjugate = Conjugate
option-conjugate = Conjugate the verbs
option-persons = Persons
option-negative = In the negative
verb-needs-se = `{ $verb }` is only used with « se ».
verb-write-the-infinitive = Write one infinitive, or give the card a prompt and an answer instead.

## The end of a match

end-over = Game over
end-bell = Here is where everyone stands.
end-well-done = Well done, { $names }!
end-you-win = Well done!
end-winner =
    { $count ->
        [one] Winner: { $names }!
       *[other] Winners: { $names }!
    }
end-again = Restart
end-revise = Go over them
end-revised = Gone over: { $words }
end-to-revisit = To revisit ({ $count }): { $words }
end-tally = { $right } of { $asked }

## The on-screen keyboard

keyboard-space = space
keyboard-upper-row = qwertyuiop-
keyboard-middle-row = asdfghjkl’m
keyboard-lower-row = zxcvbn

## The inspector

inspector-test-written = The test is written: { $file }
inspector-outlines = Outlines
inspector-title = Inspector
inspector-costs = view { $view } ms  ·  moves { $moves } ms  ·  Lua { $megabytes } MB
inspector-state = State
inspector-moves = Moves
inspector-log = Log
inspector-rewind = Play from here
inspector-save-test = Save as a test
inspector-dice = Next dice
inspector-dice-hint = at random, or 6 6 1
inspector-timers = timers
inspector-log-empty = What the game writes with print shows here.

## Importing a list

import-untitled = My board
shape-list = Word list
shape-builder = Sentence builder
shape-text = Text
builder-sentences =
    { $count ->
        [one] One sentence.
       *[other] { $count } sentences.
    }
builder-hint = Click one chunk to change it, or two that should not combine.
builder-other-sentences = Other sentences
builder-meaning = Meaning
builder-keep-apart = Never put these together
builder-never-meet = No sentence has all of these
builder-not-sentences = Read from left to right, this table does not make French sentences.
builder-too-large = A sentence builder may have { $bands } bands, each of { $columns } columns of { $chunks } chunks. Cut this one into several.
text-too-long = This text has { $length } characters, and may have { $most }. Cut it into several.
text-not-one = These lines are not sentences of French.
workshop-texts =
    { $count ->
        [one] Text
       *[other] { $count } texts
    }
workshop-stars-hint = Put stars around a word to make it a gap: Je me *lève* tôt. With no stars, Marelle picks the gaps.
play-table = Table
voice-title = Your voice
voice-record = Record
voice-record-mine = Record my voice
voice-again = Record again
voice-record-all = Record them all ({ $left })
voice-stop = Stop
voice-next = Keep, then next
voice-speak = Speak… { $seconds } s
voice-hint = The silence before and after is cut off.
voice-kept = Recorded. Pupils will hear your voice.
voice-no-microphone = No microphone was found. Plug one in, or allow Marelle to use it in the system’s settings.
voice-heard-nothing = Nothing was heard, so nothing was kept. Speak nearer the microphone, and check that it is on.
help-import-as = Take the file for a word list, a sentence builder or a text
cli-import-other-shape = This file can also be read with `--as { $shape }`.
import-add-title = Add a list
import-invitation = Paste or drop your list, just as it is
import-sources = Word, Excel, LibreOffice, Quizlet, Anki, Moodle, or plain notes.
import-file-kind = Lists
import-choose = Choose a file
import-blank = Start from nothing
import-add = Add the cards ({ $count })
import-make = Make the board ({ $count })
import-title = The board’s title
import-swap = Swap
import-table = Table { $number }
import-role-of = What is the column “{ $name }” for?
import-check-the-roles = Click a column to change it.
import-unused = This is on no card.
import-left-aside = Left aside: { $count }

## What is wrong in a word list

list-bad-cloze = A gap is empty, left open or inside another. Write each like {"{"}{"{"}c1::suis{"}"}{"}"}.
list-part-without-french = This part has no French column beside another. Import it on its own.
list-repeat = This is the same card as on line { $first }.
list-text-too-long = This text is longer than { $longest_text } characters. Shorten it.
list-card-without-prompt = The prompt is missing. Complete the line.
list-no-card = No line gives a card. Line { $line }:
list-empty = This list has no words. Write one card a line, like le chien = the dog, or fill in two columns.
list-too-many-signs = This line has more `{ $sign }` than the others. Put each side between straight quotes.
list-too-many-gaps = This text has more than { $most_gaps } gaps. Cut it into sentences.
list-gift-feedback = Feedback on wrong answers
list-gift-no-answer = There is no answer between a pair of braces. Write it like {"{"}=le chat{"}"}.
list-gift-unsupported = True-or-false and numerical questions do not become cards.
list-gift-no-full-marks = No answer earns full marks. Mark the right one with an equals sign.
list-too-long = This list has more than { $most } cards. Spread them over several lists.
list-is-a-class = This is a list of pupils, not of words. Open a board, click “Class”, and drop it there.
list-unreadable = This file is { $kind }. Copy its words and paste them into Marelle, or save them as DOCX, ODT, XLSX, ODS, CSV or text.
list-is-a-picture = This file is a picture, in which Marelle cannot read words. Type them, one card a line, like chien = dog
list-kind-pdf = a PDF
list-kind-rtf = an RTF document
list-kind-unknown = in an unknown format
list-kind-web = a web page or XML
list-unformatted-number = Marelle cannot tell how this number is shown. Copy the cells and paste them, or save as ODS.
list-protected = This file is protected by a password. Save a copy without one, or copy its words and paste them into Marelle.
list-kind-damaged = damaged, or is neither a document nor a workbook
list-too-large = This file is over { $most_unpacked_mb } MB once unpacked. Copy its words into a new file.
list-kind-doc = an old Word document (DOC)
list-is-anki = This file is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and drop that file here.
list-is-iwork = This file is from Numbers or Pages. There, choose File, Export To, then CSV, Excel or Word, and drop that file here.
list-kind-slides = a slide show
list-hidden-sheet = Hidden sheet
list-outside-the-table = This text is outside the table. Put it inside to make it a card.
list-heading = This is a heading.
list-columns-beyond = Columns { $number } and beyond
list-column = Column { $number }
list-alone = This text is alone on its line.
list-no-answer = The answer is missing.
list-no-prompt = The prompt is missing.
list-complete-the-line = Complete the line.
list-empty-column = Column { $number } is empty. Choose from: { $all }.
list-no-verb-form = This line has no verb form.
list-garbled = The accents in this file cannot be read, as in `{ $word }` on line { $line }: it is in an old encoding. Save it again as “CSV UTF-8”, or as an XLSX workbook.
list-no-person = The person is missing.
list-no-such-choice = `{ $key }` is none of the choices. Write the number, letter or text of one.
list-no-right-choice = Nothing says which choice is right. Write its number, letter or text.
list-to-be-matched = These columns are shuffled, to be matched. Put each word beside its partner.
list-lines-out-of-step = One cell has { $longest } lines and another { $shortest }. Add the missing line.
list-hidden-rows = Hidden rows
list-hidden-columns = Hidden columns
list-hidden-text = Hidden text
list-struck-text = Text that is struck out
list-text-box = Text box
list-pictures-on-lines = Pictures, on lines
list-drawings = Pictures or text boxes
list-guess-direction = The direction of the cards is a guess.
list-guess-no-role = Column { $number } ({ $name }) has no role, so this reading is a guess.
list-guess-note = That column { $number } ({ $name }) holds notes is a guess.
list-guess-key = How column { $number } points to the right choice is a guess.
list-guess-first-choice = Nothing says which choice is right. That it is column { $number } is a guess.
role-article = Article
role-choice = Choice
role-right-choice = Right choice
role-person = Person
role-tense = Tense
role-topic = Topic
role-note = Note
role-none = Left aside

## The workshop

workshop-broken-elsewhere = Another program has just broken this board.
workshop-picture-title = Choose a picture
workshop-picture-search = Search in French or English
workshop-no-picture = No picture
workshop-picture-none = No picture for “{ $words }”. Try another word or a topic, or paste a copied image.
workshop-picture-paste = Search, choose a topic, or paste a copied image.
topic-faces = Faces and feelings
topic-people = People and the body
topic-animals = Animals
topic-plants = Plants
topic-food = Food and drink
topic-places = Places and buildings
topic-transport = Transport
topic-weather = Time and weather
topic-leisure = Sports and leisure
topic-clothes = Clothes
topic-things = School, music and tools
topic-home = At home
topic-signs = Signs and symbols
workshop-board-details = This board
workshop-card-details = This card
workshop-instruction = Instruction
workshop-instruction-hint = Shown over the question
workshop-illustrate = Find the missing pictures
map-title = Background picture
map-drop = Drop a photo or a map on this window, or choose one. You then drag the squares where they belong.
map-drag = Drag a square to where it belongs. It stays pinned there, and those between two pins line up. A click on a pin frees its square.
map-remove = Remove the picture
map-start-again = Free every square
spelling-unknown = `{ $word }` is not in the French dictionary.
spelling-masculine = `{ $noun }` is masculine.
spelling-feminine = `{ $noun }` is feminine.
spelling-elision = The article loses its vowel before `{ $noun }`.
spelling-if-meant = If it is meant, add `spelling = false` to the card or the board.
spelling-mend = Mend
spelling-keep = Keep
workshop-icon = Icon
workshop-choices = Wrong choices
workshop-choices-hint = One / another
workshop-tags = Tags
workshop-tags-hint = With commas between them
workshop-as-the-board = As the board does
workshop-games-fields = For this game
workshop-choose-a-picture = Choose…
workshop-empty-list = This list is empty.
workshop-add-entry = Add
workshop-remove-entry = Remove
workshop-adopt-list = Edit the list’s words ({ $listed })
board-mend-first = This board has an error. Mend it first.
board-place-taken = Something else is there now. The deleted board is kept in { $kept }.
launcher-manage = Rename, duplicate or delete
launcher-duplicate = Duplicate
launcher-delete = Delete
launcher-copy-title = { $title } (copy)
launcher-undo-rename = Undo the renaming
launcher-undo-duplicate = Undo the copy
launcher-undo-delete = Undo the deletion
launcher-bundled = This board comes with Marelle. Duplicate it to have your own.
launcher-folder-hint = Its folder, such as a level or a term
launcher-board-count = { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
launcher-no-lesson = Nothing yet
lesson-title = A lesson
lesson-short = Lesson
lesson-planning = Planning…
lesson-keep = Keep in the board
lesson-kept = The plan is now in the board.
lesson-propose = Propose another
lesson-not-on-offer = May be passed over
lesson-next = Next step
lesson-another-round = One more round
lesson-standings = The standings
lesson-end = End the lesson
lesson-over = End of the lesson
lesson-to-learn = Words to learn
lesson-nothing-missed = No word was missed.
lesson-set-homework = Set homework
lesson-resume = Resume the lesson
lesson-stands = { $title }  ·  step { $step } of { $steps }  ·  { $minutes } min left
ways-change = Change the way of answering
step-minutes = A step takes from 1 to { $most } minutes.
step-option-shape = The option `{ $name }` must be a text, a number, true or false.
step-too-many = A lesson has { $most } steps at most. Take some out.
step-unplayable = The step `{ $game }` cannot be played.
step-passed-over = The step “{ $game }” is passed over.
step-takes-no-cards = That game has no use for a board’s words. Name another.
step-needs-devices = It needs pupils’ devices, and the room is closed.
plan-needs-words = A lesson needs a board that has cards.
plan-rehearsed = Lessons that ended within two minutes of the bell: { $on_time } of { $lessons }.
help-plan = Propose the steps of a lesson
help-plan-minutes = How long the lesson is
help-plan-class = Start from this class’s record
help-plan-devices = Pupils have devices
help-plan-write = Put the steps in the board
help-plan-rehearse = Have bots play the lesson N times, and say how often it ends on time
workshop-pin = Pin the selected card here
workshop-pin-nothing = To pin a card, select it first
workshop-will-copy = Your first change will make a copy.
workshop-saved = Saved
workshop-not-saved = Not saved yet
workshop-changes-wait = Your changes are kept, and will be written once they can be.
workshop-kept-in-a-copy = The board’s own file could not take your changes. They are in a copy: `{ $name }`.
workshop-deleted-elsewhere = Another program has deleted this card. Edit it to keep it.
workshop-changed-elsewhere = Another program has just changed this card.
workshop-repeats = Cards already on this board, not added: { $repeats }.
workshop-select-first = First click the card that is to get this file.
workshop-square-hint = Click a square to give it an effect, or to pin the selected card there.
workshop-no-forecast = The length shows once the board has no error.
workshop-fit = Fit in { $minutes } min
workshop-forecasting = Bots are trying the board…
workshop-assumed = With 7 answers in 10 right.
workshop-add-card = Add a card
workshop-add-list = Paste a list
workshop-to-check = { $count } to check
workshop-card-count = Cards: { $own }
workshop-answer-hint = Answer / other answer
workshop-note-hint = Note, shown with the answer
workshop-more-pictures = Another picture…

## The forecast

forecast-no-length-option = This game has no option that shortens a match.
forecast-too-long = No length fits in { $minutes } minutes.
forecast-fewer-teams = Try with fewer teams.
forecast-length = About { $median } min; 9 matches in 10 within { $most } min.
forecast-cards = Cards seen: about { $seen } of { $total }.
forecast-no-deadlock = No deadlock.
forecast-deadlocks = { $share }% of matches draw, or deadlock with no winner.

## Printing

print-nothing = This game has no page to print. Give it a board with cards.
print-cards = Cards
print-card-number = no. { $number }
print-page = Page { $number }
print-sheets =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
print-poster = A poster, on 4 sheets
print-backs = Answers on the backs
print-backs-advice = Print on both sides, turning on the long edge.
print-answers = Answer key
print-save-ink = Save ink
print-make = Make the PDF
print-the-game = The game
print-a-worksheet = A worksheet
print-worksheet = Worksheet
worksheet-name = Name:
worksheet-date = Date:
worksheet-pairs = Join each pair with a line.
worksheet-sort = Write each word in its group.
worksheet-order = Put in order.
worksheet-number = Number the sentences in order.
worksheet-complete = Fill in the gaps.
worksheet-write = Write the answers.
worksheet-choose = Tick the right answer.
worksheet-dictation = Dictation: listen, then write.
worksheet-nothing = A worksheet needs cards that have an answer. Add some to the board.

## The report

report-totals = Lessons: { $lessons }  ·  Words seen: { $words }
report-revisit = To revisit: { $due }
report-delete = Delete the class
report-hardest = The hardest words
report-words = Words
report-pupils = Pupils
report-no-pupils = Paste the class list before a match: each pupil’s answers will show here.
report-hide-names = Hide the names
report-not-asked = Not asked yet: { $waiting } of { $all }
report-not-yet = no question yet
report-pupil = Pupil { $number }
report-erase-loss = Their name and their answers will be erased for good, from the exports and backups in the Marelle folder too.
report-progress = Right answers, by lesson
report-empty = Pick this class before a match: its answers will show here.
report-percent-sign = %
report-delete-title = Delete “{ $name }”?
report-delete-loss = Its names and all its answers will be erased for good. Exports and backups stay.
pupil-in-class = Right answers in class: { $score }
pupil-at-home = In homework: { $score }
pupil-weeks = Right answers, week by week
pupil-hard-words = Words to work on
pupil-no-hard-words = None just now.
pupil-no-homework = None yet.
pupil-not-handed-in = not handed in
pupil-edit = Edit
pupil-erase = Erase
pupil-has-left = Has left the class
pupil-other-class = Another class
pupil-move = Move there
pupil-moved = { $name } is now in { $class }, with all their answers.
homework-none = Share a board as a web page. Pupils send you a result file: drop those here, all at once.
homework-count = { $done } of { $all } in
homework-missing = Not handed in: { $names }
report-keep = No, keep it
report-delete-yes = Yes, delete it
report-nothing-due = This class has nothing to revisit just now.
report-homework = Homework
report-export = Export
report-mistakes = Commonest mistakes
report-short-date = %d/%m
report-full-date = %d/%m/%Y

## A class’s exports

export-yes = yes
export-no = no
export-board-title = To revisit: { $class }, { $today }
export-separator = ,
export-word = Word
export-right = Right
export-wrong = Wrong
export-last-lesson = Last lesson
export-due = Due
export-markbook = Markbook
export-markbook-why = A spreadsheet with a row for each pupil, and a column for each lesson or homework.
export-words = Words
export-words-why = A spreadsheet with a row for each word, and the class’s marks.
export-anki-why = The class’s words, as a file to import into Anki.
markbook-lesson = Lesson { $date } { $title } (%)
markbook-homework = Homework { $date } { $title } (%)
markbook-asked = Asked
markbook-left = Has left
backup-make = Back up everything
backup-merge = Merge a backup
backup-merged = The backup is merged. Files added: { $added }. Already here: { $known }.
backup-beside = Different from yours, and put beside them: { $count } ({ $names }).
backup-foreign = This is not a backup made by Marelle. If it holds pupils’ results, unzip it and drop those.
backup-damaged = This backup is damaged, and nothing was taken from it. Copy it again, or make another.
backup-too-large = A backup holds { $most_mb } MB and { $most_files } files at most. Move the largest files out of the Marelle folder.

## Options

option-preset = Variant
option-unknown = This game has no option `{ $name }`.
option-retired = `review` no longer does anything: missed words always come back after the others. Delete it.
option-answering-oral = Aloud
option-answering-typed = Typed
option-answering-choice = Multiple choice
option-answering-order = Put in order
option-answering-build = Build the sentence
option-answering-sort = Sort
option-answering-pairs = Match pairs
option-answering-dictation = Dictation
option-answering-mixed = Mixed, step by step
option-tenses = Tenses
option-accents-lenient = Slips allowed
option-accents-strict = Required
option-articles-lenient = “le” or “un”
option-articles-exact = As on the card
option-direction-forward = Into French
option-direction-reverse = From French
option-direction-both = Both
option-seconds = Seconds to answer
option-answering = Answers
option-accents = Accents
option-articles = Article
option-direction = Direction
option-tags = Only these tags
option-help = Help: a letter, then choices
option-steal = Another team may try
option-everyone = Everyone, on slates
option-listen = By ear
option-brisk = Brisk: mark without revealing
option-minutes = Time limit, in minutes
option-unknown-tag = No card has the tag `{ $tag }`.
option-cannot-reverse = These cards cannot be turned round: they are gaps, photos or open tasks. Play into French.
option-needs-integer = `{ $name }` takes a whole number, not `{ $text }`.
option-needs-number = `{ $name }` takes a number, not `{ $text }`.
option-needs-boolean = `{ $name }` takes true or false, not `{ $text }`.
option-bad-choice = `{ $name }` cannot be `{ $text }`.
option-between = Choose a number from { $min } to { $max }.
option-at-least = Choose { $min } or more.
option-at-most = Choose { $max } or less.
option-out-of-range = `{ $name }` cannot be { $value }.
seats-exactly = This game is for { $min }.
seats-between = This game is for { $min } to { $max } players.

## What is wrong in a board

board-card-empty = This card has nothing to show. Add prompt = "…" or picture = "…", or remove it.
board-verb-and = A card with a `verb` makes its own question. Remove `{ $key }`, or `verb`.
board-gaps-and-answer = `gaps` takes the place of `answer`. Remove one of them.
board-gaps-differ = Gaps (___) in the prompt: { $blanks }. Answers in `gaps`: { $answers }. Give one answer for each gap.
unfit-cards =
    { $count ->
        [one] 1 card of { $total } will be asked another way.
       *[other] { $count } cards of { $total } will be asked another way.
    }
unfit-for-order = Ordering needs one answer of 2 to 24 letters, or of 3 to 14 words.
unfit-for-build = Building needs a sentence builder of up to 6 columns, with its meanings.
unfit-for-sort = Sorting needs four words or more, with articles that show both genders (le, la, un, une) or with two different tags.
unfit-for-pairs = Matching needs four short cards whose prompts and answers all differ.
unfit-for-dictation = A dictation needs an answer in French.
unfit-verbs = Verbs left out for having none of these tenses: { $count }, such as “{ $verb }”.
option-no-such-forms = None of these verbs has any of these tenses. Tick another.
board-too-few-cards = This game needs at least { $needed } cards with an answer, and this board has { $found }. Add some, or choose another game.
board-too-few-texts =
    { $needed ->
        [one] This game needs a text. Paste a paragraph or a dialogue into the board.
       *[other] This game needs { $needed } texts. Paste paragraphs or dialogues into the board.
    }
board-too-many-entries = A board may have { $most } `[[{ $list }]]` at most. Make several boards of this one.
builder-needs-columns = `columns` is a list of 1 to { $columns } columns, each a list of 1 to { $chunks } chunks, as in `columns = [["je"], ["lis", "chante"]]`.
builder-chunk-length = A chunk needs a text, and neither it nor its meaning may be over { $most } characters.
text-empty = This text has no words. Write some, or delete it.
board-empty = This file is empty. A board starts with a title, like title = "Les animaux".
board-takes-no-script = This game takes no script from a board. Remove this line.
board-too-many-cards = This board has more than { $most_cards } cards. Spread them over several boards.
board-entry-twice = Two [[{ $name }]] entries have { $key } = { $value }; the other is on line { $line }. Keep one, or change `{ $key }`.
board-value-missing = A value is missing in this entry. Fill it in.
board-move-to-the-top = Move this line to the top of the file, above the first heading in brackets.
board-move-under = Put this line under a { $heading } heading.
board-card-twice = This card is the same as on line { $line }, and will come twice as often. Remove one.
board-wordless-answer = The answer `{ $answer }` has no word in it. Write it, or remove it for an open task.
board-guessed-slash = `{ $answer }` is read as `{ $shown }`. To be sure, write each answer whole, with a spaced slash between them.
board-sound-extension = A sound is a WAV, OGG, MP3 or FLAC file.
board-script-extension = A script's name ends in .lua
board-line-without-card = This line gives no card.
board-head-the-columns = Give its columns headings such as Question, Answer or Note.
named-picture = The picture `{ $name }`
named-list = The list `{ $name }`
named-sound = The sound `{ $name }`
named-script = The script `{ $name }`
named-outside = is outside the board's folder. Copy it beside the board, and write only its name.
named-missing = cannot be found.
named-put-beside = Put it beside the board.
named-picture-remedy = Write a single emoji, or the name of a PNG, JPEG, WebP or SVG file that lies beside the board.

## What is wrong in TOML

toml-unknown-key = Unknown key `{ $key }`.
toml-key-twice = `{ $key }` is written twice. Remove one.
toml-key-missing = `{ $key }` is missing here. Add a line like { $key } = { $example }
toml-needs-section = `{ $key }` is a section. Write [{ $key }], in single brackets, with its keys below it.
toml-needs-list = `{ $key }` is a list. Start each entry with [[{ $key }]], in double brackets.
toml-needs-text = `{ $key }` takes one text, in quotes. Write { $key } = "…"
toml-needs-integer = `{ $key }` takes a whole number. Write it in digits, without quotes.
toml-needs-number = `{ $key }` takes a number. Write it in digits, without quotes.
toml-needs-boolean = `{ $key }` takes true or false, without quotes.
toml-not-text = This file is not plain text. Save it as text (UTF-8), with Notepad for instance.
toml-key-twice-in-entry = `{ $key }` is written twice. Remove one or, if this starts a new entry, put its heading above it, such as [[cards]].
toml-heading-twice = The heading [{ $name }] is already used. Merge the two sections or, for a list, write [[{ $name }]] each time.
toml-bad-heading = This heading is not written right. Put it alone on its line with all its brackets, like [options] or [[cards]].
toml-bad-key = `{ $key }` cannot be a key. Keys are English words with no accent or space, like title, prompt or answer.
toml-bad-line = This line is not of the form key = "value". Complete it, or start it with # to make it a comment.
toml-colon = A key takes an equals sign, not a colon. Write { $key } = …
toml-no-break-space = A word processor put a no-break space in this line. Delete the spaces around the equals sign and type them again.
toml-no-value = `{ $key }` has no value. Add one, or remove the line.
toml-quote-missing = A quote is missing. Text starts and ends with a straight quote, like { $key } = "…".
toml-backslash = A backslash has a special meaning between quotes. Write / in a path, or double it (\\).
toml-bad-list = This list is not written right. It needs both brackets, quotes and commas: { $key } = ["one", "two"].
toml-too-many-quotes = There are too many quotes. For several values write { $key } = ["one", "two"]; inside a text write \".
toml-lower-case = Write it in lower case: { $key } = { $value }
toml-yes-or-no = For yes or no, write { $key } = true or { $key } = false. Text needs straight quotes around it.
toml-bare-text = Text needs straight quotes around it. Write { $key } = "{ $bare }"
toml-outside-the-quotes = There is text outside the quotes. Move it inside, remove it, or put # before it to make it a comment.
toml-curly-quotes = These curly quotes come from a word processor. Replace them with straight quotes: { $example }
toml-unreadable = This line cannot be read ({ $parser_says }). Check its quotes, commas and brackets.

## Files

file-ready = The file is ready: { $file }
file-open = Open
file-is-used = The board or the game uses this file, so it has not been touched.
file-is-not-ours = This file already exists and Marelle did not make it, so it has not been touched.
file-force = Choose another name, or add --force to replace it.
file-one-at-a-time = Only `{ $first }` was taken. Give these one at a time: { $others }.
file-from-the-future = This file ({ $key } = { $version }) is for a newer Marelle; this one reads up to { $newest }. Update Marelle.
file-no-such-version = There is no version { $version }. Write { $key } = { $newest }.
file-cannot-write = This file cannot be written ({ $error }). Check that its folder exists and that you may write there.
file-would-be-too-large = This file would be over { $most_mb } MB and would not open again, so it has not been written. Put fewer cards in it.
file-missing = This file cannot be found. Check its name, or put it back.
file-too-large = This file is over { $most_mb } MB. Make it smaller.
file-cannot-open = This file cannot be opened ({ $error }). Check your rights, and close the program that is using it.
target-not-a-game = This folder is not a game: it has no game.toml or main.lua. For a board, give its .toml file.
target-unknown = There is no file, game or board of this name.
target-check-the-path = Check the path, or see `marelle list`.
target-unknown-game = There is no game `{ $id }`.

## Packs

pack-too-large = This pack is over { $most_mb } MB or { $most_files } files, once unpacked. It must be made smaller.
pack-case-twins = To Windows and macOS, `{ $twin }` and `{ $path }` are the same name. Rename one of them.
pack-damaged = This file is damaged, or is not a Marelle pack. Ask for it to be sent again.
pack-outside = This pack reaches outside its folder, with `{ $name }`. It has not been opened.
pack-installed-beside = You already had `{ $old }`, which is unchanged. This one is installed beside it, in `{ $new }`.

## Pictures, sounds and themes

pawn-cannot-copy = This picture cannot be copied into { $folder } ({ $error }). Check that you may write there.
picture-not-in-the-library = Marelle has no picture named `{ $name }`.
picture-look-in-the-workshop = Look for one in the workshop.
picture-unreadable = The picture `{ $name }` cannot be read.
theme-unknown = There is no theme `{ $name }`.
theme-circle = These themes are each other's base. Change `base`.
picture-too-slow = This drawing takes too long to show. Save it as a PNG file.
picture-damaged = The file is damaged or in another format. Save the picture again as PNG, JPEG, WebP or SVG.
picture-is-heic = It is in the HEIC or AVIF format. Open it in Photos or Preview and export it as JPEG, or take a screenshot of it.
picture-too-large = It is over { $most_megapixels } megapixels. Make it smaller.
theme-bad-color = `{ $text }` is not a colour. Write # and six hexadecimal digits, like "#FFB627".
sound-damaged = This sound is damaged or in another format, and will be silent. Save it again as WAV, OGG, MP3 or FLAC.
sound-too-long = This sound is over { $longest_seconds } seconds long, and will be silent. Shorten it.

## Speech

voice-blocked = The Windows voice goes through PowerShell, which seems to be blocked here. Ask your IT staff, or drop recordings of your own on the cards.
voice-missing = This computer has no French voice.
voice-add-on-windows = Add one in Settings, Time & language, Speech.
voice-add-on-macos = Add “Thomas” in System Settings, Accessibility, Spoken Content.
voice-add-on-linux = Install the espeak-ng package.

## Saves

replay-differs-at-once = The match differs from `setup` on.
replay-differs = Move { $number }, `{ $name }`, at { $time } s, is the first that differs.
replay-same = Moves played again: { $moves }, all as they were.
save-failing = The match goes on, but is not being saved ({ $error }). Make room, or check that you may write in this folder.
save-damaged = The saved match is damaged and cannot go on. Its file stays as it is; start a new match.
save-from-the-future = The saved match comes from a newer Marelle. Update Marelle to resume it.
save-file-gone = { $name } cannot be found. Put it back to resume.
save-game-changed = The game has changed since this match.
save-board-changed = The board has changed since this match.
save-last-move-lost = The very last move was not saved whole: the match resumes just before it.
save-damaged-at = The save is damaged at line { $line } of { $lines }: the match resumes from there.
replay-fails = It now fails:
replay-damaged = The save is damaged there.
replay-other-dice = It no longer rolls the same dice.
replay-other-value = `{ $path }` was { $before }, and is now { $after }.

## Games’ tests

control-disabled = No enabled control is called `{ $name }`. It is there, but disabled.
control-unknown = No enabled control is called `{ $name }`.
test-bundled-game = A bundled game cannot take a test. First make a copy of it, with “New game” at home.
test-start-unknown = The start of this match is no longer known. Restart it to make a test of it.
test-with-devices = A match with pupils' devices cannot be saved as a test. Write one with `match:join` and `match:answer`.
test-move-gone = With the game as it now is, this match no longer leads to the move `{ $name }`. Restart it to make a test of it.

## The parts of a problem

problem-error = error:
problem-seed = To see it again: --seed { $seed }
problem-place = { $file }, line { $line }
problem-warning = warning:
problem-in = in
problem-called-from = called from
suggest-likely = Did you mean `{ $likely }`?
suggest-nothing = There are none here.
suggest-all = Choose from: { $all }.

## The computer

window-size = Write a width and a height from 160 to 8192, like 1024x768.
crash-notice = Marelle has hit a fault, which is none of your doing. Your match is saved.
crash-log = To report it, attach { $log }
dialog-failed = The dialog for choosing a file does not open. Drop the file here.
dialog-missing = This computer has no dialog for choosing a file. Drop the file here, or install zenity.
window-impossible = Marelle cannot open a window: there is no display, or its driver has no OpenGL. These commands need none: list, check, simulate, shot, test, import, print, pack, replay, new and api.
job-cannot-start = The computer refuses to start this work ({ $error }). Close other programs, then try again.

## The command line

cli-check-clean = No problems.
cli-check-with-board = This happens with the cards of the board `{ $board }`.
cli-check-totals = Errors: { $errors }. Warnings: { $warnings }.
cli-check-unshareable = It cannot be shared.
cli-import-same-column = --prompt and --answer need two different columns.
cli-import-unused = { $name }, on no card: { $text }
cli-bad-role = Write a column’s number, then = and one of: { $roles }.
cli-import-roles = Columns: { $roles }. To change one, add --role N=ROLE
cli-import-swap = If prompts and answers are the wrong way round, add { $swap }
cli-import-totals = Cards: { $cards }. Lines skipped: { $skipped }.
cli-list-games = Games
cli-list-boards = Boards
cli-list-details = { $game }; cards: { $cards }
cli-list-themes = Themes
cli-bad-assignment = Write OPTION=VALUE, with no space.
cli-needs-a-target = With --players or --set, name a board or a game too.
cli-wrong-extension = The file's name must end in .{ $extension }
cli-file-exists = This file already exists, and has not been touched.
cli-written = Written: { $file }
cli-class-line = { $name }, pupils: { $count }
cli-class-none = There is no class yet. Make one with: marelle class NAME --roster FILE
cli-class-no-name = Give the class a name.
cli-class-unknown = There is no class called `{ $name }`. --roster FILE makes it.
cli-class-homework = Homework “{ $title }”, handed in: { $done }
cli-class-settle = Say whose these are in the window, under “Classes” then “Homework”, or name each file after its pupil and give it again.
cli-new-play = To play it: marelle { $path }
cli-new-edit = Edit main.lua while it plays; F12 opens the inspector. Then: marelle test { $path }, marelle check { $path }
cli-bad-share = Write a number from 0 to 1, like 0.7.
cli-simulate-again = To play that match again: --games 1 --seed { $seed }
cli-simulate-games = Matches played: { $games }
cli-simulate-mean-score = mean score
cli-simulate-no-winner = no winner
cli-simulate-ties = shared wins
cli-simulate-unfinished = unfinished
cli-test-waiting = Waiting for a change; Ctrl+C to stop.
cli-test-none = This game has no tests. Add a .lua file in tests/ that calls test(name, function).
cli-test-failed = FAIL{" "}
cli-test-totals = { $passed } passed, { $failed } failed.

## The command line’s help

help-import-list = A document, a workbook, or a CSV, Anki, Quizlet, GIFT or text file
help-import-output = The board to write; without it, shows the cards
help-import-prompt = The column of prompts, from 1
help-import-answer = The column of answers, from 1
help-import-role = What a column is for, as in 3=note; may be repeated
help-import-split = A comma parts two right answers
help-import-no-pictures = Add no pictures
help-target = A board file, a pack, a game's folder, or a name from `marelle list`
help-players = The number of teams, or their names between commas
help-pupils = That many pupils’ devices, played by bots
help-seed = The same seed gives the same dice
help-game = Play the board's cards in another game
help-set = Set an option; may be repeated
help-window = The size, in pixels (1280x720 by default)
help-theme = A theme's name, or its file
help-lang = The language of the screens
help-marelle = Games for the language classroom.
help-list = List the games, boards and themes
help-check = Report every problem in a board or a game
help-simulate = Have bots play: win shares and length
help-shot = Save a picture of a match
help-test = Run a game's Lua tests
help-import = Make a board from a word list
help-print = Write a PDF: board, rules, cards and answer key
help-pack = Put a board or a game in one file to share
help-web = Write a board as a web page
help-web-output = FILE.html for one file, FILE.zip for Moodle, or else a folder
help-class = List the classes, or report on one
help-class-name = The class
help-class-roster = Make the class from this list, or bring its list up to date. It removes nobody
help-class-role = Give column N of the list a role: given, family, given-family, family-given, called, id or none
help-class-results = Take in these pupils’ results
help-class-markbook = Also write the markbook, among the reports
help-backup = Write the whole Marelle folder to one file, or merge such a file into it
help-backup-output = The .zip file to write, in place of one in the folder backups
help-backup-merge = Add what this backup has and the Marelle folder lacks
help-replay = Play a saved match again, and say where it differs
help-new = Write a working start
help-api = Print the Lua API, as LuaCATS stubs for your editor
help-api-markdown = As a reference page instead
help-api-editor = Into this game's folder instead, with editor settings
help-json = Print one JSON object
help-new-board = A commented board, ready to play
help-new-game = A small commented game, with its tests and editor settings
help-new-from = A copy of this game instead
help-output = The file to write
help-force = Replace the file that is there, whoever made it
help-fullscreen = Fill the screen
help-devices = Open the room for pupils' devices, and print its link
cli-bad-address = Give an address and a port, as in 192.168.1.20:8642, after the board.
help-print-paper = The paper's size
help-print-ink-saving = Outlines on white, to save ink
help-print-lang = The language of the pages
help-print-poster = Spread the board over four sheets
help-print-backs = Put each card's answer on its back, for printing on both sides
help-print-worksheet = A pupil’s sheet of exercises and its key, in place of the game
help-replay-save = A file from the `saves` folder, or else a game or a board for its last match
help-replay-game = With this other copy of the game
help-shot-output = The picture to write
help-shot-press = Press this control first; may be repeated
help-shot-setup = Begin on the set-up screen
help-simulate-games = How many matches to play
help-simulate-accuracy = The share of right answers, from 0 to 1
help-simulate-fit = First find the length that fits in this time
help-test-folder = The game's folder, or its id
help-test-watch = Run them again at every save, until Ctrl+C

## The room for pupils' devices

room-open = Devices
room-button = Devices: { $count }
room-cannot-open = The room cannot be opened at { $address }: { $error }. Try another network or another port.
room-code = Code { $code }
room-network = Network { $number } of { $count }
room-count = Devices in the room: { $count }
room-how = Scan the square, or type the address in a browser, then the code.
room-no-network = Only this computer can join. For other devices, connect it to a network: the square will follow.
room-nobody = Is nobody arriving?
room-try-network = The devices and this computer must be on the same network.
room-try-firewall = The computer's firewall may be blocking Marelle. Allow it, or ask your IT staff.
room-try-hotspot = A school's Wi-Fi often keeps devices apart. Use a hotspot: one device a team is enough.
room-hint = Click a name to free it, or to remove its device. Yellow means that its screen is off.
room-free = Free this place
room-remove = Remove the device
room-lock = Lock
room-close = Close the room
room-let-back = Let the removed back ({ $removed })
room-let-in = Arrived late: let in
room-away = { $name } (away)
room-remote = My remote
room-remote-how = Scan this with your own phone. It works once, then leaves the screen. If your phone is refused, ask for another: that cuts off any earlier remote.
room-has-moved = This computer’s network has changed. Show “Devices” again, so that pupils can scan the new square.

## The page on a device

page-your-answer = Your answer
page-gap = Gap
page-accents = Accents
page-picture = Picture
page-tiles = Tiles to place
page-sent = Answer sent. You can still change it.
page-not-sent = Your change is not sent yet.
page-too-late = Your answer came too late, and was not counted.
page-really-change = Change to another name or team?
page-stay = No, stay
page-remote = Remote
page-remote-waits = The buttons come once the match is under way.
page-awaited = Not answered yet
page-sending = Sending…
page-code = The code on the screen
page-enter = Join
page-wrong-code = That is not the code.
page-too-many-tries = Too many tries. Wait a moment.
page-locked = The room is locked. Ask your teacher.
page-full = The room is full.
page-removed = This device has been removed from the room.
page-who = Who are you?
page-which-team = Which is your team?
page-shared = A shared device? Choose your team.
page-watch = Watch the screen.
page-your-throw = Your team's turn!
page-throw = Roll
page-not-me = Change
page-offline = No connection. Trying again…
page-closed = The room is closed. You may close this page.
page-won = Your team wins!
page-result = Your right answers: { $right } of { $asked }
page-time-left = Time left
page-not-listed = Your name is not here? Tell your teacher.

## Sharing, web pages and their results

share = Share
share-pack = With a colleague
share-pack-why = A small file that they drop on their own Marelle, to play it and change it.
share-file = As one web page
share-file-why = One file to send to pupils, which plays offline in a browser, except on an iPhone or an iPad.
share-folder = For a website
share-folder-why = A folder to put on the school's site, which gives a link that works on every device.
share-moodle = For Moodle
share-moodle-why = A package to add as a SCORM activity, which gives Moodle each pupil's score.
share-going = What goes in
share-board = { $path } (cards: { $cards })
share-staying = What stays with you: { $what }.
share-taken-out = a board’s comments, and what pictures and sounds say of who made them and where
share-not-toml = This file is not TOML, so it cannot be shared. Mend it, or move it out of the folder.
web-no-player = The web player is not installed: run packaging/web.sh in Marelle's source, or copy the folder marelle-player from a release beside the program.
web-too-large = This page would hold over { $most_mb } MB. Shorten or remove its heaviest files: { $heaviest }.
web-folder-taken = Something else is already there. Choose a new folder, or a name that ends with .html or .zip.
web-no-script = To play, open this page in a browser. Here are its words.
web-too-old = The game cannot start: this browser may be too old. Here are its words.
web-me = Me
web-rival = Robot
web-play = Play
web-play-why = By yourself, against a robot where the game has turns.
web-revise = Revise
web-revise-why = Only the words. Those that you miss come back.
web-class = Play in class
web-class-why = In teams, on a large screen. It counts for nobody’s homework.
web-grade-sent = Your score has been saved.
web-grade-not-sent = The school’s site has not received your work yet. Keep this page open: it is trying again.
web-no-credit = This visit is not graded.
web-no-platform = The school’s site does not answer, so your score will not reach it. Save your result, and send it to your teacher.
web-ungraded-teams = This page is for teams at one screen, and gives no result to hand in. For homework, leave out --players.
web-needs-devices = “{ $game }” is played on pupils’ devices in class, so this page offers only “Revise”. For a game at home, pick another.
web-needs-a-class = “{ $game }” cannot be played alone. This page offers it on a large screen, and pupils get only “Revise”.
web-uses-devices = “{ $game }” uses pupils’ devices, and a page has none. Try the page before you send it.
web-not-here = This game is played in class.
web-ungraded-page = Nothing on this page is marked, so pupils will have no result to hand in.
web-ungraded-game = On this page, { $game } gives no grade. Only “Revise” makes a result to hand in, and the page tells pupils so.
web-ungraded-tasks = Cards with no answer are left out of pupils’ results. This page has { $open }.
web-name = Your first name and surname
web-save = Save my result
web-save-why = This makes a file to send to your teacher.
web-not-kept = This browser keeps nothing: your match will be lost if you close the page.
web-no-voice = This browser has no French voice.
web-self-mark = Answer aloud, then say how it went.
web-crashed = Something went wrong. Reload the page to go on.
web-board = The game
web-who = Who is playing?
web-go = That’s me
web-or-new = Someone else: first and last name
web-not-me = This is not me
web-saved = Your result is in your downloads. Send that file to your teacher.
web-play-ungraded = Just for fun: this game does not count towards your result.
result-add = Add results
result-waiting = Waiting for you to say whose: { $waiting }.
result-left-out = Left out: { $count }; OK says why.
result-classes =
    { $count ->
        [one] Class: { $classes }.
       *[other] Classes: { $classes }.
    }
result-taken = Results added: { $taken }. Already there: { $repeated }.
result-foreign = This is not a pupil's result, and was left out.
result-damaged = This result is damaged, and was left out. Ask the pupil to save it again.
result-whose = Who is “{ $name }”?
result-signed = signed “{ $name }”
result-change = Change
result-choose = Choose…
result-other = Other…
result-throw-away = Throw this result away
result-moved = This result now belongs to { $name }, in { $class }.
result-empty = This result has no answer in it, and is left out.
result-from-the-future = This result comes from a newer Marelle, and is left out. Update Marelle.
result-of-the-erased = This is the result of a pupil who was erased, and is left out.
result-no-class = There is no class for this result yet. Open a board, click “Class” and make one, then drop it again.
code-of = The line of “{ $name }” is left out.
code-slip = Its code has a slip in it. Ask the pupil to copy it again.
code-of-another-homework = It is for a homework that none of your classes has on this computer.
code-of-another-class = It is for a homework of the class { $class }.
code-pasted = Pasted message
homework-title = Homework
homework-set = Homework for a class
homework-set-why = With a goal and a date. Each pupil sends back one line of text.
homework-words = Words
homework-all-words = The whole list ({ $count })
homework-missed-words = Those missed ({ $count })
homework-earlier-words = With { $count } due from other lists.
homework-target = Right answers for each word
homework-due = Due
homework-for = Class
homework-no-class = No class: pupils hand in a file.
homework-no-words = No card of this board has an answer to mark.
homework-how = Send the page to your pupils. Then paste their messages on this window, all at once.
homework-due-on = due { $date }
homework-words-done = Words: { $done } of { $all }
homework-hardest = Hardest: { $words }
homework-paste = To take in lines of text, copy your pupils’ messages and press Ctrl+V.
weekday = { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[other] Sunday
    }
web-homework = Do the homework
web-homework-on = Go on with the homework
web-goal = { $all ->
        [one] 1 word
       *[other] { $all } words
    } to get right { $target ->
        [one] once
       *[other] { $target } times
    }
web-goal-due = Due on
web-goal-so-far = Words done: { $done } of { $all }
web-goal-reached = Homework done. Well done!
web-line-why = Copy this line, and send it to your teacher in a message.
web-copy = Copy
web-copied = Copied. Now paste it in a message to your teacher.
help-web-class = List the homework in this class, and add its due words
help-web-due = The day by which it is due, as 2027-01-31 or 31/01/2027
help-web-target = How many times each word must be right
cli-bad-date = Write a day as 2027-01-31 or 31/01/2027.
cli-no-goal-for-teams = A page with --players is for teams, and cannot be a homework.
