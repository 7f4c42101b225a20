### Every word for players, in English. https://projectfluent.org/fluent/guide/ explains the syntax.
###
### docs/languages.md says how to translate it.
###
### Where a message chooses by `$game`, that is `star` or `halma`. Other choices between two variants are `yes` or
### `no`.

## The language itself

# In its own words. This and the font are plain text on one line.
language_name = English
# The font that is tried first: Inter, NotoSansSC, NotoSansTC, NotoSansJP or NotoSansKR.
language_font = Inter
# The order in which the title offers the games. The first two are the larger.
language_games = halma star ugolki diamond
# As in 1,234.5
thousands_mark = ,
decimal_mark = .

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } and { $last }

## Names

game_halma = Halma
game_star = Chinese Checkers
game_ugolki = Ugolki
# Chinese Checkers on the small star of 73 holes, as it is played in Japan and Korea.
game_diamond = Diamond
board_size = { $side }×{ $side }
board_players = { $players } players
# There are 9, 10 or 12.
board_pieces = { $pieces } pieces
variant = { $game }, { $board }
player_person = Person
level_easy = Easy
level_normal = Normal
level_expert = Expert
level_number = Level { $number }
colour_pink = Pink
colour_jade = Jade
colour_orange = Orange
colour_blue = Blue
colour_pearl = Pearl
colour_violet = Violet
colour_amber = Amber
rule_long = Long hops
rule_fifteen = 15 marbles
rule_six = Short game
rule_closed = Closed points
rule_lock = Home to stay
rule_noblock = No blocking
rule_even = Equal turns
rule_places = Play on for places
rule_teams = Partners
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Why a record or a position cannot be read

# Each is a clause to follow a colon, with no full stop. `$text` is quoted from the file. Tags, and the names of
# variants and players, are what must be typed, so they are not translated.

error_file_missing = there is no such file
error_file_forbidden = you do not have permission to read it
error_file_is_folder = it is a folder, not a file
error_file_unreadable = the system could not read it
error_too_large = the file is over 1 MiB, too large to be a game record
error_file_over_limit = it is over { $mebibytes } MiB
error_empty = the file is empty
error_no_variant = there is no Variant tag: a game record starts with a line such as [Variant "star2"]
error_line = line { $line }: { $reason }
error_moves_before_tags = the moves "{ $text }" come before the tags
error_unclosed_comment = "{ $text }" opens a comment that no "{ "}" }" closes
error_not_a_tag = "{ $text }" is not a tag: write it as [Name "value"]
error_tag_after_moves = the { $tag } tag comes after the moves: a file holds one game, tags first
error_tags_disagree = the { $tag } tag says "{ $text }", but line { $first_line } says "{ $first_text }"
error_player_count = "{ $text }" names { $found } players, but { $variant } has { $seats } seats
error_not_a_seed = "{ $text }" is not a seed: use a whole number from 0 to { $most }
error_not_a_position = "{ $text }" is not a position: { $reason }
error_unclosed_variation = "{ $text }" opens a variation that no ")" closes
error_unopened_variation = "{ $text }" closes no variation
error_follows_no_move = "{ $text }" must follow a move
error_not_a_mark = "{ $text }" is not a mark: use !, ?, !!, ??, !? or ?!
error_second_mark = "{ $text }" is a second mark, but a move has only one
error_too_deep = "{ $text }" is one variation too deep: they nest at most { $most } deep
error_too_many_variation_moves = "{ $text }" is one move too many: the variations have at most { $most } moves in all
error_too_many_moves = "{ $text }" is one move too many: a game has at most { $most } moves
error_wrong_round = "{ $text }" is the wrong round number: the moves before it lead to round { $round }
error_result_before_end = "{ $text }" is a result, but more follows it
error_resigner_not_seated = "{ $text }" cannot resign: it is not a seat of this game
error_resigned_after_end = "{ $text }" cannot resign: the moves have already ended the game
error_not_a_result = "{ $text }" is not a result: use a seat's letter, draw or *
error_result_is_win = "{ $text }" is not the result: { $seat } has won
error_result_is_open = "{ $text }" is not the result: the game is not over
error_result_is_draw = "{ $text }" is not the result: the game is drawn
error_result_is_resignation = "{ $text }" is not the result: a resignation ended the game with no winner
error_not_a_move = "{ $text }" is not a move: write cells with "-" or ":" between them
error_unknown_cell = "{ $text }" is not a move: { $variant } has no cell "{ $cell }"
error_illegal_move = "{ $text }" is not legal for { $colour }: { $reason }
error_no_hop = there is no hop from { $from } to { $to }
error_game_over = the game is over
error_no_piece = there is no piece on { $from }
error_not_your_piece = the piece on { $from } belongs to another seat
error_goes_nowhere = a move must end on another cell
error_occupied = { $to } is taken
error_unreachable = no chain of hops reaches { $to }
error_returns_to_camp = a piece that has left its camp may not end a move in it
error_must_leave_camp = a piece that can leave its camp must leave it
error_position_parts = a position has three parts (the rows, the seat to move and the round), not { $found }
error_row_count = { $variant } has { $expected } rows, not { $found }
error_row_length = row { $row } from the top should have { $expected } cells, not { $found }
error_row_symbol = row { $row } from the top has { $symbol }, which is neither a number nor a seat of this game
error_army_size = seat { $seat } has { $found } pieces, but needs 1 to { $most }
error_turn = "{ $text }" is not a seat of this game, so it cannot be the one to move
error_round = "{ $text }" is not a round: use a whole number from 1
error_unknown_variant = "{ $text }" is not a variant: use { $choices }
error_unknown_seat = "{ $text }" is not a seat: use { $choices }
error_unknown_level = "{ $text }" is not a level: use { $choices }
error_unknown_player = "{ $text }" is not a player: use { $choices }
error_unknown_rule = "{ $text }" is not a house rule: use { $choices }
error_unsuited_rule = { $variant } cannot take the house rule "{ $rule }"
error_clashing_rules = the house rules "{ $first }" and "{ $second }" cannot be played together
error_finished = "{ $text }" is not a list of finished seats: it names each seat without pieces once, and no other
error_locked = under the house rule "lock", a piece in its target must stay there
error_closed = under the house rule "closed", a move may not end in a point that is neither home nor target
error_choices = { $first } or { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma and Chinese Checkers, against the computer or friends.
page_loading = Loading…
page_loading_share = Loading… { $percent }%
page_loaded = Setting out the marbles…
page_game = This link opens a game.
page_invitation = You are invited to a game online.
page_room_invitation = You are invited to a club room.
page_no_script = The game needs JavaScript. Allow it for this site, then reload the page.
page_download = The game could not be downloaded
page_download_advice = Check your connection, then try again. Your saved games are safe.
page_no_wasm = This browser cannot run the game
page_no_wasm_advice = The game needs WebAssembly, which is switched off or too old here. Try an up-to-date browser.
page_no_webgl = This browser cannot draw the game
page_no_webgl_advice = The game needs WebGL 2. Turn on graphics acceleration in the settings, or try another browser.
page_graphics_lost = The graphics were interrupted
page_graphics_lost_advice = The browser has reset its graphics. Games are saved after every move, so you can carry on.
page_crash = Something went wrong
page_crash_advice = The game has stopped. Games are saved after every move, so you can carry on.
page_back_to_game = Back to the game
page_details = Details
page_window_blocked = The browser has blocked the new window. Open the page from here.
page_install_offer = Install the game, to start it with one tap, offline too.
page_at_risk = Safari deletes your games if you stay away for a week.
page_keep = Keep them safe
page_keep_title = Keep your games safe
page_keep_back_up = Save a backup. It holds your games, points and streak, and can play for you online, so keep it to yourself.
page_keep_save = Save a backup
page_keep_home_screen = Tap Share, then Add to Home Screen. Safari leaves an installed game alone.
page_keep_dock = In the File menu, choose Add to Dock. Safari leaves an installed game alone.
page_keep_restore = Open the installed game. It asks for the backup, and takes everything over.
page_bring_games = Have you played in Safari? Bring your games here with the backup that you saved there.
page_install = Install
page_update_ready = A new version is ready.
page_update = Update
page_not_now = Not now
page_paste_here = Paste it here
page_copy_by_hand = The browser would not copy the link. Copy it from here.

## The server's pages

site_name = Halma & Chinese Checkers
site_title = { $page } · { site_name }
site_play = Play
site_leaderboard = Leaderboard
site_account = Account
site_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }

# The leaderboard

site_points_for_winning = Points for beating the computer: { $levels }.
site_level_points = { $points } for { $level }
site_boards = Boards
site_overall = Overall
site_nobody_has_won = Nobody has won here yet. Be the first.
site_column_rank = Rank
site_column_player = Player and best win
site_column_points = Points
site_you = You
site_best_win =
    { $moves ->
        [one] { $level } in { $moves } move
       *[other] { $level } in { $moves } moves
    }
site_pages = Pages
site_previous = Previous
site_next = Next
site_page_of = Page { $page } of { $pages }
site_sign_in_for_rank = Sign in to see your own rank

# Signing in

site_sign_in = Sign in
site_player_name = Name
site_name_hint = Everyone sees it. Up to { $most } characters.
site_password = Password
site_password_hint = At least { $least } characters.
site_show_password = Show password
site_hide_password = Hide password
site_repeat_password = Type it again, to be sure (optional)
site_new_here = New here?
site_have_account = Have an account?
site_create_an_account = Create an account
site_create_account = Create account
site_create_from_game = New here? Create an account from the game.

# The game's code

site_enter_code = Enter the code that the game shows.
site_code = Code
site_continue = Continue
site_compare_code = Go on only if your own game shows this code.
site_confirm_code = Confirm the code
site_will_sign_in_as = The game will be signed in as { $name }
site_not_you = Not you?
site_use_another_account = Use another account
site_confirm = Confirm
site_deny = Deny
site_signed_in = You are signed in
site_welcome = Welcome, { $name }
site_back_to_game = Close this page and go back to the game. It will send your wins by itself.
site_denied = Sign-in denied
site_denied_hint = The game was not signed in. You can close this page.

# The recovery code

site_save_recovery_code = Save your recovery code
site_save_recovery_code_hint = It is the only way back in if you forget your password, and it is shown only this once.
site_forgot_password = Forgot your password?
site_remember_password = Remember it after all?
site_reset_your_password = Reset your password
site_recovery_code = Recovery code
site_recovery_code_hint = The 20 letters that you were given to save.
site_reset_password = Reset password
site_get_recovery_code =
    { $has_code ->
        [yes] Renew your recovery code
       *[no] Get a recovery code
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] A recovery code resets a forgotten password. Making a new one ends the old one.
       *[no] You have none yet. Without one, a forgotten password cannot be reset.
    }
site_make_recovery_code = Make a code

# The account

site_your_account = Your account
site_games_account = The game’s account is { $name }
site_browser_has_other = This browser is signed in to another account. Sign in here to change to the game’s.
site_browser_has_none = This browser is not signed in to it yet.
site_standing = Rank { $rank } · { $points } · { $wins }
site_no_wins = No wins yet. Beat the computer to earn points.
site_sign_out = Sign out of this browser
site_sign_out_everywhere = Sign out everywhere
site_sign_out_hint = Games that were signed in from this browser are signed out with it.
site_signed_out = This browser is signed out, and so are the games that were signed in from it.
site_signed_out_everywhere = Every game and browser is signed out.
site_change_your_name = Change your name
site_new_name = New name
site_change_name = Change name
site_renamed = The name is changed. Sign in with the new one from now on.
site_change_your_password = Change your password
site_change_password_hint = This signs out your games and other browsers, and gives you a new recovery code.
site_your_password = Your password
site_current_password = Current password
site_new_password = New password
site_change_password = Change password
site_password_changed = The password is changed. Your games must sign in again, and any earlier recovery code no longer works.
site_delete_your_account = Delete your account
site_delete_hint = This removes your name, wins and rank for good. The scores on your devices stay.
site_delete_account = Delete account
site_deleted = The account and its wins are deleted.

# What went wrong

site_trouble = That did not work
site_not_found = Nothing here
site_to_leaderboard = Go to the leaderboard
site_no_such_page = There is no page at this address. It may be mistyped or out of date.
site_wrong_method = This address cannot be opened that way.
site_bad_address = Part of this address is mistyped or cut short.
site_unknown_board = There is no board called “{ $name }”.
site_page_size = A page lists from 1 to { $most } players. Change “per_page” in the address.
site_bad_form = The form could not be read. Go back, reload it and try again.
site_form_cut_off = The form did not arrive whole. Check your connection and try again.
site_form_too_large = The form holds far too much text. Go back and shorten it.
site_stale_form = The form was out of date, or cookies are blocked. Nothing was changed; try again.
site_busy = Too many people are signing in. Try again in a moment.
site_database_busy = The server is busy. Try again in a moment.
site_fault = The server has run into a fault. Try again later.
site_sign_in_first = Sign in first.
site_name_empty = Choose a name.
site_name_too_long = A name has at most { $most } characters, and this one has { $length }.
site_name_invisible = The name holds an invisible character, { $number }. Type it afresh.
site_name_not_in_font = The game cannot draw “{ $symbol }” ({ $number }). It has Latin, Greek, Cyrillic and Korean letters, and the usual Chinese and Japanese characters.
site_name_taken = That name is taken. Choose another, or sign in if it is yours.
site_unknown_name = No account has that name.
site_unknown_account = The game’s account is no longer on this server. Sign in again from the game.
site_password_length = A password has from { $least } to { $most } characters.
site_passwords_differ = The two passwords differ. Type them again.
site_wrong_password = The password is wrong.
site_wrong_recovery_code = That is not this account’s recovery code. Only the newest one works.
site_bad_code = A code is eight consonants, such as BCDF-GHJK.
site_unknown_code = That code is mistyped, used or expired. Check it, or get a new one in the game.
site_too_many_codes = Too many wrong codes.
site_too_many_accounts = Too many new accounts from this address.
site_too_many_sign_ins = Too many sign-in attempts from this address.
site_too_many_passwords = Too many wrong passwords.
site_too_many_passwords_for_account = Too many wrong passwords for this account.
site_too_many_recovery_codes = Too many wrong recovery codes.
site_try_again =
    { $minutes ->
        [one] Try again in a minute.
       *[other] Try again in { $minutes } minutes.
    }

## Files and storage

file_damaged = { $what } is damaged, so the game goes on without it. Nothing else is lost. In case it can be mended, it is kept as { $kept } in { $place }.
file_newer = { $what } comes from a newer version of the game. It is kept as { $kept } in { $place }. To use it, update the game and rename it to { $file }.
storage_failed = Games and settings cannot be saved in { $place }: { $why }. You can still play, and the game keeps trying while it is open.
storage_unreadable = Some of what is saved in { $place } cannot be opened: { $why }. It is left as it is, and the game goes on without it.
storage_full = its storage is full
storage_blocked = its storage is blocked
this_browser = this browser
file_kind_records = Game records
file_kind_all = All files
no_file_dialog = this system has no file dialog (on Linux, install xdg-desktop-portal or zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Fill the screen, or go back to a window
file_window = The note of the window’s size
desktop_no_graphics = The game cannot start, because it found no graphics driver that it can use. It needs { $needs }. Install or update the driver of your graphics card, then try again.
desktop_graphics_of_windows = Direct3D 12 or Vulkan
desktop_no_window = The game cannot start, because it could not open a window.
app_crash = Something went wrong, and the game has stopped. Games are saved after every move, so you can start it again and carry on.
desktop_log_kept = The details are in { $place }
desktop_log_not_kept = The details could not be saved in { $place }: { $why }.

## Trouble with the server

server_no_connection = The leaderboard cannot be reached. Check your connection.
server_host_error = The leaderboard cannot be reached: its host answered with error { $status }.
server_foreign_page = The leaderboard cannot be reached: a web page answered in its place. If this network has a sign-in page, go there first.
server_no_leaderboard = There is no leaderboard at this address.
server_code_denied = The code was turned down in the browser.
server_code_expired = The code has expired.
server_busy = The leaderboard is busy. Try again in a few minutes.
server_error = Something went wrong at the leaderboard. Try again later.
# `$english` is the server's own sentence. A translation leaves it out, and says what the comment says.
# The server has turned the request down. It may need a newer version of the game.
server_refusal = { $english }
# The server has another version of the computer or the rules, and cannot replay the game.
win_unchecked = { $english }
# The game did not pass the server's check.
win_refused = { $english }

## Phones

# Each is the `$why` of a message such as `file_not_saved`.
no_file_chooser = this device has no app for choosing files
file_not_written = the system could not write it

## Controls

ok = OK
back = Back
close = Close
cancel = Cancel
try_again = Try again
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, button.
spoken_slider = { $words }, slider, { $value } of { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, on.
       *[no] { $words }, off.
    }

## The board

board_name = Board. Arrow keys choose, Enter moves
board_name_editable = Board. Arrow keys choose, Enter places or removes
whole_board = Whole board
leave_board = Leave the board
dismiss = Dismiss
moved_out_of_view = { $colour } moved { $from } to { $to }, out of view.
cell_yours =
    { $game ->
        [star] your marble
       *[halma] your piece
    }
cell_piece =
    { $game ->
        [star] { $colour } marble
       *[halma] { $colour } piece
    }
cell_empty = empty
cell_at_best = at best { $progress }
cell_in_target = in the target
way_step = a step
way_unmarked = not marked
hops =
    { $hops ->
        [one] { $hops } hop
       *[other] { $hops } hops
    }
gain_none = sideways
gain_forward = { $gain } forward
gain_back = { $loss } back

## A game in words
##
## `$you` says whether the seat is that of the only person. Otherwise it goes by `$colour`, which is its player's
## name if it has one.

seat_name =
    { $you ->
        [yes] You
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Your move
       *[no] { $colour } to move
    }
thinking = { $colour } is thinking
moving = { $colour } is moving
you_are_moving = You are moving
replay_move = Replay { $colour }’s last move, { $route }
draw = A draw
game_over = Game over
wins = { $colour } wins
played_by_computer = { $colour } is the computer ({ $level }).
team_wins = { $colour }’s team wins
partners_win = { $colour } and { $partner } win
nth =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
placed = { $place } { $name }
finished =
    { $you ->
        [yes] You finished { $place }.
       *[no] { $colour } finished { $place }.
    }
finished_before_partner =
    { $you ->
        [yes] You are home. Now it is up to { $partner }.
       *[no] { $colour } is home. Now it is up to { $partner }.
    }
finished_by_anti_block = The target was full, and under the anti-block rule other colours count too.
partner_is_home = Home
reason_partners = { $colour } and { $partner } are both home.
you_win =
    { $heading ->
        [yes] You win!
       *[no] You win
    }
across =
    { $heading ->
        [yes] Across!
       *[no] Across
    }
reason_draw = Round { $round } ended with no winner.
reason_both_arrived = Both reached their targets in the same round.
# `$colour` is the loser.
reason_in_camp =
    { $you ->
        [yes] Round { $round } ended with a piece of yours in your starting corner.
       *[no] { $colour } had a piece in the starting corner when round { $round } ended.
    }
reason_both_in_camp = Both had a piece in their starting corner when round { $round } ended.
# The numbers are the winner's and the loser's.
reason_more_in_target = After round { $round }, the pieces in the targets were counted: { $most } against { $fewest }.
reason_as_many_in_target = After round { $round }, the pieces in the targets were counted: { $most } each.
reason_resigned =
    { $you ->
        [yes] You resigned.
       *[no] { $colour } resigned.
    }
reason_filled =
    { $you ->
        [yes] You filled the target.
       *[no] { $colour } filled the target.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] You filled the target in { $moves } move.
               *[other] You filled the target in { $moves } moves.
            }
       *[no]
            { $moves ->
                [one] { $colour } filled the target in { $moves } move.
               *[other] { $colour } filled the target in { $moves } moves.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Your target is full. Under the anti-block rule, the other colours in it count too.
       *[no] { $colour }’s target is full. Under the anti-block rule, the other colours in it count too.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] The ringed marble on { $cells } counted.
               *[other] The ringed marbles on { $cells } counted.
            }
       *[halma]
            { $count ->
                [one] The ringed piece on { $cells } counted.
               *[other] The ringed pieces on { $cells } counted.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] The ringed hole { $cells } is sealed off, and counted too.
               *[other] The ringed holes { $cells } are sealed off, and counted too.
            }
       *[halma]
            { $count ->
                [one] The ringed square { $cells } is sealed off, and counted too.
               *[other] The ringed squares { $cells } are sealed off, and counted too.
            }
    }
reason_stuck =
    { $you ->
        [yes] You have no legal move.
       *[no] { $colour } has no legal move.
    }
round = Round { $round }
# A route. With hops, `$from` is itself a route: "a1 to a3 to c5". It stands alone in lists, and in sentences as
# `$route`, `$span`, `$ends`, `$played` and `$better`.
from_to = { $from } to { $to }
moved =
    { $you ->
        [yes] You moved { $route }.
       *[no] { $colour } moved { $route }.
    }
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
nothing = nothing
army = { $name }: { $cells }.
board_read_out = Round { $round }. { $armies } Still to fill: { $open }.
camp_rule_return = Corner rule: a piece that has left its starting corner may not end a move in it.
camp_rule_leave = Corner rule: this piece can leave its starting corner, so its move must end outside.
refused_by_closed = Closed points: a move may pass through another point of the star, but not end there.
refused_by_lock =
    { $game ->
        [star] Home to stay: a marble in its target may only move within it.
       *[halma] Home to stay: a piece in its target may only move within it.
    }
piece_stuck =
    { $game ->
        [star] That marble has nowhere to go.
       *[halma] That piece has nowhere to go.
    }
piece_foreign =
    { $game ->
        [star] It is { $colour }’s turn. Choose one of { $colour }’s marbles.
       *[halma] It is { $colour }’s turn. Choose one of { $colour }’s pieces.
    }

## The menu

menu = Menu
new_game = New game
restart = Restart
resign = Resign
save_as_file = Save as a file
copy_link = Share for review
share_picture = Share as a picture
# The two kinds of picture, side by side: a still one of the board, and a moving one (a GIF) of all the moves.
picture_position = This position
picture_game = Whole game
picture_making = Making the picture, { $percent }%
picture_ready = Your picture is ready.
picture_not_saved = The picture was not saved: { $why }.
picture_not_made = The picture could not be made: { $why }.
# Each is the `$why` of `picture_not_made`.
picture_needs_network = the first one needs the internet
picture_needs_reload = the game has been updated, so reload the page
picture_failed = this device may be short of memory
title_screen = Title screen

## Playing

ranked = Ranked
unranked = Unranked
par = Par { $par }
# What the three badges above mean. A tap on one shows it.
ranked_meaning = A win earns points, and the result moves your rating. After an undo or a hint the game no longer counts, so you are asked first.
unranked_meaning = This game earns no points, and leaves your rating alone. Points are for one person against one level of the computer, without house rules, undo or hints.
par_meaning = Par is the fewest moves in which anybody is known to have crossed this board. See how near you can get.
looking_back = This is an earlier position.
back_to_present = Back to now
no_moves_yet = The moves will be listed here. Choose one to look back at it.
move_number = Move { $number }
game_is_over = The game is over
pieces_arrived = { $arrived } of { $all } in
undo = Undo
redo = Redo
hint = Hint
hint_is = Hint: { $route }.
hint_piece =
    { $game ->
        [star] Hint: move the marble on { $cell }.
       *[halma] Hint: move the piece on { $cell }.
    }
again = Again
rematch = Rematch
see_the_board = See the board
end_game = End game
next_game_unblocked = Try “No blocking”
skip_to_end = Skip to the end
send_link = Send link
copy_move = Copy link
paste_link = Paste link
send_result = Send the result
advice_send_link = send the link
evening_tally = Wins this evening
tally_of = { $name }: { $wins }
player_by_link = By link
hand_over_advice = Any colour can go to the computer or to another person, and come back at any time.
hand_over_question = Change who plays?
hand_over = Change
let_computer_play = Let the computer play on
leaving_upshot =
    { $has_winner ->
        [yes] Resigning ends the game for everybody. The computer can play this colour instead.
       *[no] Resigning ends the game for everybody, with no winner. The computer can play this colour instead.
    }
tip_goal =
    { $game ->
        [star] Bring all your marbles here. Start with the one that is lit.
       *[halma] Bring all your pieces into this corner. Start with the one that is lit.
    }
tip_zoom = Spread two fingers on the board to zoom in.
advice_pick_piece =
    { $game ->
        [star] pick a marble
       *[halma] pick a piece
    }
advice_pick_destination =
    { $game ->
        [star] pick a yellow hole
       *[halma] pick a yellow square
    }
advice_tap_again = tap again to move
advice_finding_hint = finding a hint
advice_hint_again = press Hint again for the move
advice_hint_shown = a good move is shown
advice_anti_block = anti-block rule applies
turn_skipped =
    { $you ->
        [yes] You have no legal move, so the turn is skipped.
       *[no] { $colour } has no legal move, so the turn is skipped.
    }
anti_block_ahead =
    { $game ->
        [star] From round { $round } the anti-block rule applies: a full target wins, whoever’s marbles fill it, if at least one is your own.
       *[halma] From round { $round } the anti-block rule applies: a full target wins, whoever’s pieces fill it, if at least one is your own.
    }
# Ugolki. The pieces that must leave have rings round them.
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Last turn! Bring the ringed piece out of your corner, or you lose.
               *[other] You have { $turns } turns to bring the ringed pieces out of your corner, or you lose.
            }
       *[no]
            { $turns ->
                [one] { $colour } has { $turns } turn to clear the starting corner, or loses.
               *[other] { $colour } has { $turns } turns to clear the starting corner, or loses.
            }
    }
deadline_missed =
    { $you ->
        [yes] You have a piece in your starting corner, and no turn left to move it.
       *[no] { $colour } has a piece in the starting corner, and no turn left to move it.
    }
deadline_count =
    { $rounds ->
        [one] { $rounds } round is left. Then whoever has more pieces in the target wins.
       *[other] { $rounds } rounds are left. Then whoever has more pieces in the target wins.
    }
round_of = Round { $round } of { $last }
return_to_camp_question = Move back into your corner?
return_to_camp_upshot = From round { $round }, a piece in your starting corner loses the game.
move_anyway = Move there
# The first player has filled the target. `$colour` moves second.
last_answer =
    { $you ->
        [yes] You have one last move, so that both have had as many. Fill your target too, and it is a draw.
       *[no] { $colour } has one last move, so that both have had as many. Filling the target too makes it a draw.
    }
full_too_early =
    { $you ->
        [yes] Your target is full, but another colour is in it. That wins only from round { $round }, so keep it full.
       *[no] { $colour }’s target is full, but another colour is in it. That wins only from round { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] The rest of your target is sealed off. That wins for you from round { $round }.
       *[no] The rest of { $colour }’s target is sealed off. That wins for { $colour } from round { $round }.
    }
# `$yours` is about the piece and `$your_target` about the target.
blocking =
    { $yours ->
        [yes] Your piece is blocking { $colour }’s target.
       *[no]
            { $your_target ->
                [yes] { $blocker }’s piece is blocking your target.
               *[no] { $blocker }’s piece is blocking { $colour }’s target.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Move it out, or concede.
       *[no] Leave it a way out, and it will go.
    }
game_too_long = This game has reached { $most } moves, the most that one may have. Take moves back, or start a new game.
opponents_title = Opponents
players_title = Players
opponents =
    { $opponents ->
        [one] { $opponents } opponent
       *[other] { $opponents } opponents
    }
leaves_people_out =
    { $people ->
        [one] Leaves { $people } person out
       *[other] Leaves { $people } people out
    }
star2_detail = Head to head
three_seats_detail = A race of three
star4_detail = Two pairs cross
star6_detail = The full star
level_title = Level
level_mixed = Mixed
level_easy_detail = Makes a beginner’s mistakes
level_normal_detail = Looks a few moves ahead
level_expert_detail = Builds long chains and wastes no turn
level_1_detail = For young children and first games
level_3_detail = Plans a little, and overlooks a lot
level_4_detail = Overlooks some long chains
level_6_detail = Begins to plan chains of hops
level_7_detail = Plans chains of hops, but misses a few
level_8_detail = Avoids giving you chains of hops
level_9_detail = Overlooks nothing
all_levels = All ten levels
level_suggested = Suggested: { $level }
level_suggested_detail = Suggested: you would win about half
level_suits = You should win about half at this level.
level_would_suit = { $level } would be an even match.
try_level = Try { $level }
margin_none = It could not have been closer.
margin_ahead =
    { $moves ->
        [one] The lead was about one move.
       *[other] The lead was about { $moves } moves.
    }
margin_behind =
    { $moves ->
        [one] You were about one move behind.
       *[other] You were about { $moves } moves behind.
    }
rating_is = Rating
rating_guess = Rating, still a guess
rating_rose = Rating (+{ $change })
rating_fell = Rating (–{ $change })
restart_question = Start a new game?
restart_upshot = The game on the board is kept in Games.
start_again = Start again
resign_question =
    { $you ->
        [yes] Resign?
       *[no] Resign for { $colour }?
    }
resign_upshot = The other side wins.
undo_question = Take your move back?
hint_question = Take a hint?
show_hint = Show hint
unrank_upshot = The game becomes unranked, and winning it earns no points.
undo_after_end_upshot = The result stands. You play on in an unranked copy of the game.
crossing_hint_upshot = This crossing can then not become your best.

## How to play

how_to_play = How to play
game = Game
help_goal = The goal
help_goal_halma = Move all your pieces from your starting corner to the opposite corner, your target. The first to fill it wins. Each turn you move one piece, and nothing is ever captured.
help_step = Step
help_step_halma = A piece can step to any empty square next to it: straight or diagonally, forwards or back. Choose a piece, and everywhere it can go turns yellow.
help_hop = Hop
help_hop_halma = Or it can hop over a neighbour of any colour, to the empty square straight behind. From there it may hop again, turning as it likes, and stop after any hop. A turn is a step or hops, never both.
help_camp_rule = The corner rule
help_camp_rule_halma = A piece that has left your starting corner may pass through it, but not end a move there. A piece still inside must end its move outside if it can. If it cannot, it may move within the corner.
help_no_move = No move
help_no_move_halma = You may not pass. With two players, whoever has no legal move loses. With four, that turn is skipped.
help_anti_block_rule = The anti-block rule
help_anti_block_rule_halma = This is our addition, for the larger boards, where a slow piece can be sealed into its corner. From round 50 on 10×10, 80 on 16×16 and 60 with four players, you also win when your target is full and at least one piece in it is yours. 8×8 has no such rule: a piece left in its starting corner blocks until it moves.
help_build_ladders = Build ladders
help_build_ladders_text = A ladder is a line of pieces with one gap between each. A piece behind it can hop its whole length in a single turn. Your opponents can use it too, and you can use theirs.
help_keep_together = Keep together
help_keep_together_text = A piece with no neighbours has nothing to hop over, and crawls. Move as a column, and let the rear pieces leap through it to the front.
help_leave_home_early = Leave your corner early
help_leave_home_early_text = The race is decided by your last piece, not your first. Bring the back ones out while there is still something for them to hop over.
help_fill_the_target_from_the_back = Fill the target from the back
help_fill_the_target_from_the_back_text = Send the first arrivals to the deepest places. If they stop at the entrance, you will spend turns shuffling them out of the way.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, a surgeon in Boston, invented the game in 1883 for a board of 16 by 16 squares. The smaller boards make for a quicker race.
help_name = The name
help_name_halma = Halma is Greek for “leap”. The game’s best-known descendant moved the same leaps onto a star: Chinese Checkers, also called Sternhalma.
help_rules = The rules
help_strategy = Strategy
help_history = History
help_goal_star = Move your ten marbles to the opposite point of the star, your target, which has a dashed ring. The first to fill it wins. Turns go clockwise, one marble each, and nothing is ever captured.
help_step_star = A marble can step to any of the six holes next to it, if that is empty. It may cross, and stop in, any point of the star. Choose a marble, and everywhere it can go turns yellow.
help_hop_star = Or it can hop over a neighbour of any colour, to the empty hole straight behind. From there it may hop again, turning as it likes, and stop after any hop. A turn is a step or hops, never both.
help_anti_block_rule_star = A marble left where it started cannot spoil the game. From round 30, you also win when all ten holes of your target are full and at least one marble there is yours.
help_no_move_star = You may not pass, but if you have no legal move your turn is skipped.
help_draw = A draw
help_draw_star = If round 300 ends and nobody has won, the game is drawn.
help_child_of_halma = A child of Halma
help_child_of_halma_star = The star game descends from Halma, which George Howard Monks invented in Boston in 1883 and named with the Greek for “leap”.
help_neither_chinese_nor_checkers = Neither Chinese nor checkers
help_neither_chinese_nor_checkers_star = It first appeared in Germany, where it is still called Sternhalma, “star Halma”. The English name came later, from American toy sellers.
help_goal_ugolki = Move all your pieces from your starting corner to the opposite corner, your target. Each turn you move one piece, and nothing is ever captured. You can play with 9, 10 or 12 pieces.
help_step_ugolki = A piece can step to an empty square next to it: forwards, back or sideways, but never diagonally.
help_hop_ugolki = Or it can hop over a neighbour of any colour, to the empty square straight behind. From there it may hop again, turning as it likes, but never diagonally.
help_last_answer = The last move
help_last_answer_ugolki = If the first player fills the target, the second still has one move, so that both have had as many. If that fills the other target too, it is a draw.
help_leave_camp = Out by round 40
help_leave_camp_ugolki = From the end of round 40, a piece in your own starting corner loses the game. If both have one, it is a draw. From round 30, those pieces are ringed.
help_count = The count at round 80
help_count_ugolki = If nobody has won when round 80 ends, whoever has more pieces in the target wins. As many is a draw.
help_little_corners = Little corners
help_little_corners_ugolki = Ugolki means “little corners” in Russian. It is the Halma of Russia and its neighbours, and needs only a chessboard and a set of draughts.
help_goal_diamond = Move your ten marbles to the opposite point of the small star, your target. It is the six holes of the point and the row of four next to them, so neighbouring points share their corner holes.
help_small_star = The small star
help_small_star_diamond = In Japan and Korea, the star game has 73 holes, and is called Diamond. Some sets have a king. We play without one, by the rules of the large star.

## The lessons of `assets/lessons.ron`

lesson_step_title = Step
lesson_step_summary = One hole at a time
lesson_step_task_1 = Your marbles race to the dashed target at the top. Choose the marble, then a yellow hole above it.
lesson_step_task_2 = That was a step: one hole, in any direction. Take another towards the target.
lesson_step_moral = Stepping is sure, but slow. Hopping is twice as fast.
lesson_hop_title = Hop
lesson_hop_summary = Over any neighbour
lesson_hop_task_1 = A marble can hop over a neighbour to the empty hole behind. Hop the lower one over the upper.
lesson_hop_task_2 = Nothing is captured. Now hop the one that was left behind.
lesson_hop_moral = You can hop over your opponents’ marbles in just the same way.
lesson_chain_title = Chain
lesson_chain_summary = Many hops in one turn
lesson_chain_task_1 = After a hop you may hop again, and turn. Choose the lowest marble, and send it to the highest yellow hole.
lesson_chain_moral = Four hops, and only one turn. You may also stop at any yellow hole on the way.
lesson_ladder_title = Build a ladder
lesson_ladder_summary = Set up your own chains
lesson_ladder_task_1 = This is Halma, with diagonals too. Move the top piece up one square, into line with the other two.
lesson_ladder_task_2 = Piece, gap, piece, gap: that is a ladder. Send the rear piece up the whole of it.
lesson_ladder_moral = One small step made way for a long run, and the ladder is still there for the next piece.
lesson_gift_title = Lend no ladders
lesson_gift_summary = Your rivals hop over you too
lesson_gift_task_1 = Amber’s top piece is about to hop over yours, and on down the board. Take that rung away: step into your target.
lesson_gift_task_2 = Now play for Amber. The chain is gone: step the top piece down to where yours stood.
lesson_gift_moral = You gained a step, and Amber lost a chain. Before each move, look at what it gives your rival.
lesson_straggler_title = Leave nobody behind
lesson_straggler_summary = Move from the back
lesson_straggler_task_1 = If the others go on, the lowest marble must walk all the way. Send it up the ladder while that still stands.
lesson_straggler_task_2 = Now another is last. Step it up and to the left, to the foot of what remains of the ladder.
lesson_straggler_task_3 = Two hops bring it level with the leader.
lesson_straggler_moral = The game ends when your last marble is in, not your first. Keep them together.
lesson_camp_title = The corner rule
lesson_camp_summary = Halma’s one special rule
lesson_camp_task_1 = The blue squares are your starting corner. Choose the piece, and try to move it to another blue square.
lesson_camp_task_2 = Refused: a piece that can leave the corner must do so, if it moves. Take it to the yellow square.
lesson_camp_task_3 = Now try to move it back into the corner.
lesson_camp_moral = Refused again: once out, a piece may pass through its starting corner but never stop there.
lesson_target_title = Fill from the back
lesson_target_summary = Finish without wasting a turn
lesson_target_task_1 = Fill the deepest hole first, while the way is open. Hop the middle marble of the last three to the very tip.
lesson_target_task_2 = Now the next deepest. The marble on the left can hop there.
lesson_target_task_3 = The entrance comes last. Step in.
lesson_target_moral = A full target wins the game. You know all that you need.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = No diagonals, and a deadline
lesson_ugolki_task_1 = In Ugolki nothing moves diagonally. It is round 40, the last for leaving your corner. Hop the ringed blue piece as far as it can go.
lesson_ugolki_task_2 = Now play for Amber, who has waited too long. Step the ringed piece down.
lesson_ugolki_moral = Amber’s piece is still in its corner after round 40, so Amber loses. Staying behind to block never pays.

## Practice

practise = Practise
lessons = Lessons
lesson_offer = New here?
lesson_offer_detail = Learn in nine short lessons
start_lessons = Start the lessons
decline_lessons = No lessons, thanks
lesson_number = Lesson { $number } of { $count }
done = done
not_that_one = Not that one.
leave = Leave
show_me = Show me
skip = Skip
next_lesson = Next lesson
play_a_game = Play a game
solo_crossing = Solo crossing
solo_crossing_blurb = Take your pieces across alone, in as few moves as you can. Par is the fewest moves known.
not_crossed = not crossed yet
your_best = your best { $moves }
your_best_is = Your best: { $moves }
crossing_not_counted = Only a whole crossing of your own, with no hint, can be your best.
clear_best = Clear your best: { $game }
clear_best_question = Clear your best?
clear_best_upshot = Your crossing in { $moves } moves is forgotten, and the next one becomes your best.
clear = Clear
file_progress = The record of your lessons
file_tips = The record of the tips that you have seen
file_unfinished_lessons = The record of your unfinished lessons

## Setting up a position

set_up_position = Set up a position
position_how = Choose a colour or the eraser, and tap the board. You can also drag pieces.
# The name of a colour's button, with how many of its pieces are on the board.
position_brush = { $colour }, { $count } of { $most }
eraser = Eraser
# A verb, on a small button.
position_analyse = Analyse
position_start = Starting position
paste_position = Paste a position
copy_position = Copy as text
position_who_moves = Who moves next?
position_round_matters = Some rules apply only from a certain round.
position_which_round = Which round is it?
position_bad_round = Type a number from 1 to { $last }.
position_choose_level = Choose a level to start. This game earns no points.
position_copied = The position is copied as text.
# `$board` is a name such as "Halma, 8×8".
position_pasted = Pasted: { $board }.
position_not_found = What you copied has no position in it.
# `$reason` is a sentence.
position_not_taken = That position cannot be pasted. { $reason }
position_text_wrong = Its text has a mistake: { $why }.
# Only a screen reader says this.
position_possible = The position is ready.
army_missing =
    { $game ->
        [star] { $colour } needs at least one marble.
       *[halma] { $colour } needs at least one piece.
    }
# `$found` is at least 7.
army_too_large =
    { $game ->
        [star] { $colour } has { $found } marbles, but may have only { $most }.
       *[halma] { $colour } has { $found } pieces, but may have only { $most }.
    }
# `$reason` is a sentence.
position_over = This game is already over. { $reason }
position_no_move = { $colour } has no move here. Let another colour move next.
position_endless = You can analyse this. To play it, { $colour } needs all { $most } pieces, or the game would never end.
file_unfinished_position = The position that you were setting up

## Puzzles

puzzles = Puzzles
daily_puzzle = Daily puzzle
daily_blurb = The same for everybody, and harder from Monday to Sunday. Solve it on its day to keep your streak.
solve_today = Solve today’s puzzle
solved_today = Solved today
yesterday_still_counts = You opened yesterday’s puzzle on its day, so it still counts for your streak.
finish_yesterday = Finish yesterday’s puzzle
streak_days =
    { $days ->
        [0] No streak
        [one] { $days } day
       *[other] { $days } days
    }
streak_is =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
date_span = { $from } – { $to }
earlier_days = Earlier days
later_days = Later days
weekday =
    { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
share = Share
share_result =
    { $hinted ->
        [yes] Halma daily puzzle, { $date }: solved on try { $tries }, with a hint.
       *[no] Halma daily puzzle, { $date }: solved on try { $tries }.
    }
# For a puzzle that took more moves than it needs. Its stars follow.
share_over_par =
    { $hinted ->
        [yes] Halma daily puzzle, { $date }: finished, with a hint.
       *[no] Halma daily puzzle, { $date }: finished.
    }
share_streak = { $days } days in a row.
line_copied = Your result is copied. It gives nothing away.
puzzle_course = The course
puzzle_course_blurb = Each series begins easy and ends hard. Take them in any order.
puzzles_solved = { $solved } of { $count } solved
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, solved
       *[no] { $name }
    }
puzzle_place = { $number } of { $count } · difficulty { $grade }
moves_left =
    { $moves ->
        [one] { $moves } move left
       *[other] { $moves } moves left
    }
next_puzzle = Next puzzle
aim_chain = Longest chain
aim_ladder = Build the ladder
aim_home = Fewest moves
puzzle_being_made = Setting out the puzzle…
puzzle_chain_task = Find the longest chain. It has { $hops } hops, and may run in any direction.
puzzle_chain_solved = That is { $hops } hops, and no chain is longer.
puzzle_chain_missed = There is a longer one. Try again.
puzzle_ladder_task = Build a ladder, a line of pieces to hop along, in one move. Then go forward on it, in at least { $hops } hops.
puzzle_ladder_solved = One small move made the whole chain possible.
puzzle_ladder_missed = That was not a forward chain of { $hops } hops. Try again.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Bring all your marbles into the target in one move.
               *[other] Bring all your marbles into the target in { $par } moves.
            }
       *[halma]
            { $par ->
                [one] Bring all your pieces into the target in one move.
               *[other] Bring all your pieces into the target in { $par } moves.
            }
    }
puzzle_home_solved = Finished in { $par }. There is no shorter way.
puzzle_home_play_on = Not finished in { $par }. Play on for fewer stars, or take moves back.
# Both numbers count moves.
puzzle_home_over_par = Finished in { $moves }. It can be done in { $par }.
# Both numbers count hops, and are 2 or more.
puzzle_chain_short = That is { $made } hops. A chain of { $hops } is possible.
puzzle_stars = { $stars } of 3 stars
puzzle_best_stars = Your best is { $stars } of 3 stars.
# The time is like “7 h 12 min”.
next_daily_in = Tomorrow’s puzzle comes in { $time }.
puzzle_hint_went_back = There was no solution from there. The board has gone back to where there still is one.
move_taken_back = Move taken back.
# The name of a race against the clock through many short puzzles.
rush = Rush
rush_blurb = Solve as many as you can in three minutes. They grow harder, and a wrong move costs time.
rush_start = Start a Rush
rush_clock_starts = The clock starts when you move.
# It is always 10 seconds.
rush_wrong = That move was wrong, and cost { $seconds } seconds.
rush_paused = Paused
rush_clock_waits = The clock waits until you continue.
rush_over = Time is up
rush_new_best = A new best!
# These two stand under a number of solved puzzles.
rush_score = Score
rush_best = Best
rush_score_is = Score: { $score }
rush_best_is = Best: { $score }
file_rush = Your best score in Rush
file_puzzles = The record of your puzzles
file_unfinished_puzzles = The record of your unfinished puzzles

## The title and set-up

app_name = Halma & Chinese Checkers
ampersand = &
# What follows the ampersand on the title. It is the second name in `app_name`.
app_name_second = { game_star }
halma_blurb = The original, for two or four
star_blurb = Marbles, for two to six
ugolki_blurb = Draughtsmen on a chessboard
diamond_blurb = The small star, for two or three
board = Board
players_caption = Who plays each colour: a person, or the computer at a level
your_colour = Your colour
play_for_points = Play for points
# The set-up in a sentence, above the button that starts the game.
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] You play against the computer ({ $level }), for points.
               *[other] You play against { $computers } computer players ({ $level }), for points.
            }
       *[no]
            { $computers ->
                [one] You play against the computer ({ $level }), just for fun.
               *[other] You play against { $computers } computer players ({ $level }), just for fun.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } people play against each other and the computer.
       *[no] { $people } people play against each other.
    }
setup_watching = The computer plays against itself, and you watch.
play = Play
play_by_link = Play far apart, by link
edit_seat = Name, colour and place: { $name }
colour = Colour
place = Place
place_caption = Place around the board, clockwise from the nearest
type_name = Add a name
name_question = Who plays { $colour }?
name_not_in_font = The game cannot draw character { $place } of the name, { $number }. It has Latin, Greek, Cyrillic and Korean letters, and the usual Chinese and Japanese characters.
name_with_quote_and_bracket = A name cannot have both " and ]. Leave one of them out.
name_and_mark = { $name } ({ $mark })
name_with_symbol = “{ $symbol }”: { $why }
name_not_shown = { $colour } goes by that colour, and not by the name in the record. { $why }

## A fair game

# As in a race where the younger child starts ahead: some good moves are made for a player before the game begins.
head_start = Head start
head_start_detail = Begins with 1 to 10 good moves already made.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] You have a head start of one move.
               *[other] You have a head start of { $moves } moves.
            }
       *[no]
            { $moves ->
                [one] { $colour } has a head start of one move.
               *[other] { $colour } has a head start of { $moves } moves.
            }
    }
# $names is like "Ada (4), Bo (2)".
head_starts_of = Head starts, in moves: { $names }.
no_head_start = Nobody has a head start.
# Under a player's name, before an online game.
head_start_short =
    { $moves ->
        [one] Head start: one move
       *[other] Head start: { $moves } moves
    }
# Help without words, for a child who cannot read. It is not a person.
helper = Helper
helper_detail = The best pieces glow, and a star shows where to go. It needs no reading.
helper_for = With a helper: { $names }.
fair_unranked = A head start or a helper makes a game unranked.
# A line follows such as "Bo has a head start of 4 moves."
closer_offer = That game was one-sided. This would make the next one close:
closer_yes = Play it that way
closer_no = Play as before

## House rules

house_rules = House rules
no_house_rules = None
house_rules_unranked = A game with any of these is unranked.
rule_long_line =
    { $game ->
        [star] Hop over a distant marble, and land as far behind it. The way must be clear.
       *[halma] Hop over a distant piece, and land as far behind it. The way must be clear.
    }
rule_fifteen_line = Five more marbles each, and one more row in every target.
rule_six_line =
    { $game ->
        [star] Only six marbles each, and smaller targets.
       *[halma] Only six pieces each, and smaller targets.
    }
rule_closed_line = A move may pass through the star’s other points, but not end there.
rule_lock_line =
    { $game ->
        [star] A marble that has reached its target may only move within it.
       *[halma] A piece that has reached its target may only move within it.
    }
rule_noblock_line =
    { $game ->
        [star] From round 30, a hole that others have sealed off counts as filled.
       *[halma] The anti-block rule holds on 8×8 too, from round 30, and sealed squares count as filled. Round 300 ends in a draw.
    }
rule_even_line = Whoever moves second has a last move. If both arrive in one round, it is a draw.
rule_places_line = Whoever finishes leaves the board, and the others race on.
rule_teams_line = Opposite colours are a pair. The first pair to fill both targets wins.
rule_fifteen_needs = For two or three players.
rule_six_needs = For the 8×8 board.
rule_even_needs = For two players.
rule_places_needs = For three players or more.
rule_teams_needs = For four or six players.

## Review
##
## `$loss` and `$margin` are in moves, with one decimal.

review = Review
review_introduction = Review. Left and Right step through the game.
review_place = Round { $round } · turn { $now } of { $all }
analysing = Analysing…
analysing_share = Analysing, { $percent }%
turns = Turns
# The two halves of the chart of a game.
graph_ahead = Ahead
graph_behind = Behind
all_moves = All moves
step_back = Back
step_on = Next
mistake = Mistake
try_it = Try it
try_it_from_here = Try it from here
lost_moves = lost { $loss } moves
lost_moves_short = –{ $loss }
costliest_rounds = The rounds that cost most
review_mistake =
    { $you ->
        [yes] You played { $played } here, and lost { $loss } moves.
       *[no] { $colour } played { $played } here, and lost { $loss } moves.
    }
review_better = Better is { $better }.
# The switch that shows the computer's three best moves on the board, and the heading of their list.
best_moves = Best moves
# These two stand on the board beside an arrow, so keep them very short. The second is for a move as good as the best.
best_move = Best
best_move_too = Equal
best_move_worse = { $loss } moves worse
stop = Stop
line_played = As played
line_better = Better
line_of_hint = how it might go on
review_no_par = No shortest crossing is known for this board.
review_forecast = On course for { $moves } moves. The best known is { $par }.
review_level = The race is level.
review_you_lead = You lead by { $margin } moves.
review_ahead = { $colour } is { $margin } moves ahead.
review_ahead_of_you = { $colour } is { $margin } moves ahead of you.
review_ahead_of = { $colour } is { $margin } moves ahead of { $behind }.

## Trying other moves in a review, and writing notes on them

# A line of moves that were not played in the game.
variation = Variation
# On a small button, which leads from a variation back to the game that was played.
to_game = To game
to_game_in_full = Back to the game
variation_invitation = Move a piece to try an idea of your own.
review_board_keys = On the board, the arrows choose a piece. Comma and full stop step through the game.
variation_good = That is a good move.
variation_loses = That loses { $loss } moves.
# Above the moves that go on from the position shown.
next_moves = Next moves
# A player's comments and marks on a game. It is also on a small button.
notes = Notes
# What the signs !, ?, !!, ??, !? and ?! say of a move.
mark_good = Good move
mark_mistake = Weak move
mark_brilliant = Brilliant move
mark_blunder = Blunder
mark_interesting = Interesting move
mark_doubtful = Doubtful move
mark_none = No mark
comment = Comment
comment_question = Comment (up to { $most } characters)
# What a player calls a game.
game_title = Title
text_too_long = There is room for { $most } characters, and this has { $length }.
# Puts a variation ahead of the others.
promote_variation = Move this variation up
delete_variation = Delete from this move on
variation_deleted = The moves are deleted.
# Whether a game has a star, as a favourite.
starred = Starred
study_full = This game has no room for more notes or variations.

## The coach's reasons
##
## "It" is the good move. `$span` is a chain's two ends, as `from_to` gives them.

why_finishes = It finishes at once.
why_sets_up_finish = It leaves one move to finish: { $span }.
why_sets_up_hop = It sets up a hop for the next turn: { $span }.
why_brings_up_rear = It brings up the rear, from { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] No move goes further than this chain of { $hops } hops.
       *[no] That longer chain, of { $hops } hops, goes further.
    }
why_goes_further =
    { $is_hint ->
        [yes] No move gains more ground.
       *[no] It gains more ground.
    }
why_builds_ladder = It builds a ladder for the next turn: { $span }.
why_opens_ladder = It clears a ladder for the next turn: { $span }.
why_reaches_ladder = It steps to the foot of a ladder: { $span }.
why_breaks_ladder = The move played breaks a ladder: { $span }.
why_hands_ladder = The move played hands { $rival } a ladder: { $span }.
why_spoils_ladder = It spoils { $rival }’s ladder: { $span }.
why_leaves_camp = The piece on { $cell } must leave the starting corner in time.
why_straggler = It fetches the straggler on { $cell }.
why_target_order = It fills the target from the back, on { $cell }.
why_enters_target =
    { $game ->
        [star] It brings another marble into the target.
       *[halma] It brings another piece into the target.
    }
# The coach's ideas: a headline, and a sentence about the board. There the advised move is golden and its piece is lit,
# and the move that was played is grey.
idea_plain =
    { $is_hint ->
        [yes] A good move
       *[no] A better move
    }
idea_plain_text = The golden move is the coach’s choice.
idea_finishes = This finishes
idea_finishes_text = The golden move finishes at once.
idea_near_finish = Nearly there
idea_near_finish_text = After the golden move, one more is enough to finish.
idea_hop = Prepare a hop
idea_hop_text = The golden move sets up a hop for the next turn.
idea_rear = Bring up the rear
idea_rear_text = The lit piece is behind most of the others. The golden move takes it along.
idea_chain = { $hops } hops in one move
idea_further = Gain ground
idea_further_text =
    { $is_hint ->
        [yes] No move goes further than the golden one.
       *[no] The golden move goes further than the grey one, which was played.
    }
idea_builds = Build a ladder
idea_opens = Clear the way
idea_ladder_text = The golden move lets another piece hop a long way next turn.
idea_reaches = Step up to a ladder
idea_reaches_text = After the golden step, the same piece can hop a long way next turn.
idea_breaks = A ladder was broken
idea_breaks_text = The grey move spoilt a long chain of hops. The golden move keeps it.
idea_gift = A gift for a rival
idea_gift_text = The grey move gave { $rival } a long chain of hops. The golden move does not.
idea_spoils = Spoil a ladder
idea_spoils_text = { $rival } has a long chain of hops ready. The golden move takes it away.
idea_leaves_camp = Leave your corner
idea_leaves_camp_text = The lit piece must leave the starting corner in time, or the game is lost.
idea_straggler = Fetch the straggler
idea_straggler_text = The lit piece is far behind. The golden move brings it on.
idea_deep = Fill from the back
idea_deep_text = The far end of the target is hard to reach later. The golden move goes there now.
idea_enters = Into the target
idea_enters_text = The golden move brings one more piece into the target.

## A review's summary, and retrying its mistakes

summary = Summary
moves_lost =
    { $you ->
        [yes] Moves that you lost
       *[no] Moves that { $colour } lost
    }
moves_lost_figure = { $loss }
phase_opening = Opening
phase_middle = Middle
phase_finish = Finish
longest_chain = Longest chain: { $hops }, in round { $round }
habit_chains = Missing longer moves cost most: { $loss } moves
habit_chains_advice = Before you move, follow each chain to its end. Some begin sideways or backwards.
habit_ladders = Not using ladders cost most: { $loss } moves
habit_ladders_advice = A ladder is a line of pieces to hop along. Building one often gains more than a hop now.
habit_gifts = Helping your rivals cost most: { $loss } moves
habit_gifts_advice = Look at what your rival can hop over after your move.
habit_stragglers = Leaving stragglers cost most: { $loss } moves
habit_stragglers_advice = Move from the back, while there is still something to hop over.
habit_target = Filling the target cost most: { $loss } moves
habit_target_advice = Fill the deepest places first, and keep the way in open.
habit_none = No one habit stands out.
no_mistakes = No move lost as much as half a move.
lesson_for_habit = Lesson: { $title }
step_through = Step through the game
retry_mistakes =
    { $you ->
        [yes] Retry your mistakes
       *[no] Retry the mistakes
    }
retry_headline = Find a better move
retry_place = Mistake { $number } of { $count } · round { $round }
retry_task = What is better?
retry_grey = The grey move was played here, and lost { $loss } moves. What is better?
retry_will_do = That will do. The coach’s own move is the golden one.
retry_best = That is the best move.
retry_as_good = That will do. The coach’s own move is { $better }.
retry_missed = That loses { $loss } moves. Try another.
solved = Solved!
finish_retrying = Done
file_unfinished_retries = The record of the mistakes that you are retrying

## Getting better
##
## `$loss` is in moves, with one decimal. A move is lost when a better one would have reached the target sooner.

no_reviews = Play a game to its end and choose Review. This then shows whether you are getting better.
trend_title = Moves lost per game
trend_average =
    { $games ->
        [one] From one reviewed game
       *[other] The average of your last { $games } reviewed games
    }
trend_too_early =
    { $games ->
        [one] Review one more game on this board to see whether you are getting better.
       *[other] Review { $games } more games on this board to see whether you are getting better.
    }
trend_better = You are getting better: you used to lose { $loss } moves per game.
trend_level = No clear change yet: you used to lose { $loss } moves per game.
trend_worse = You have lost more moves lately: you used to lose { $loss } moves per game.
# Under a chart. `$games` is 2 or more.
trend_dots =
    { $games ->
        [one] Each dot stands for one game.
       *[other] Each dot stands for about { $games } games.
    }
# What a screen reader says for a chart.
trend_figures = Moves lost, from the oldest games to the latest: { $figures }
# Above a finding such as “Not using ladders cost most: 2.5 moves”.
trend_habit = Lately, in an average game
previous_board = Previous board
next_board = Next board
mistakes_title = From your own games
mistakes_blurb = Your worst moves come back here, until you find a better one at the first try.
mistakes_due =
    { $count ->
        [one] { $count } mistake is waiting
       *[other] { $count } mistakes are waiting
    }
mistakes_not_due = The next mistake comes back on { $date }
mistakes_left =
    { $count ->
        [one] { $count } more to go
       *[other] { $count } more to go
    }
mistake_comes_back = You will get this one again in a few days.
file_reviews = The record of your reviews

## Settings

settings = Settings
language = Language
language_of_device = Same as the device
# `$name` is a language's name in its own words.
language_not_fetched = The language { $name } could not be downloaded. Check your connection, and choose it again.
volume = Sounds
volume_is =
    { $percent ->
        [0] Sounds: off
       *[other] Sounds: { $percent }%
    }
music = Music
music_is =
    { $percent ->
        [0] Music: off
       *[other] Music: { $percent }%
    }
speed = Speed
speed_caption = Animation speed
speed_relaxed = Relaxed
speed_normal = Normal
speed_fast = Fast
taps = Taps
taps_caption = When a finger taps a destination
taps_at_once = Move at once
taps_route_first = Show route first
set = Set
set_walnut = Walnut
set_porcelain = Porcelain
set_plain = Plain
setting_from_above = View from straight above
setting_face_mover = Turn the board to whoever moves
setting_vibration = Vibration
setting_notifications = Notifications
notifications_detail = When an online game is waiting for you
notifications_blocked = Notifications are blocked. Allow them for this site in your browser’s settings.
# On an iPhone or iPad.
notifications_need_app = To be notified of your turn, add this game to your Home Screen.
setting_symbols = Symbols on the pieces
setting_coordinates = Coordinates
setting_camp_nearest = Turn my corner towards me
setting_large_text = Larger text
setting_reduced_motion = Reduced motion
large_and_clear = Large and clear
large_and_clear_detail = The largest pieces that fit, a plain board and much larger letters.
# The headings in Settings.
settings_board = The board
settings_sound = Sound
settings_moving = Moving
settings_more = Your data, and more
backup_caption = Moving to another device. Keep the file to yourself: it can play for you in online games.
back_up = Back up
restore = Restore
file_backup = The backup
backup_restored = The backup is restored. Games added: { $games }. Results added: { $results }.
backup_not_saved = The backup was not saved: { $why }.
backup_not_made = No backup was saved, because what is stored here cannot be opened: { $why }.
backup_incomplete = The backup is not complete. Files that could not be read: { $files }. All else is saved as { $place }.
backup_incomplete_name = { $date }-incomplete
backup_not_read = The backup cannot be opened: { $why }. Nothing was changed.
backup_not_merged = Nothing was restored, because what is stored here cannot be opened: { $why }.
backup_not_stored = Only part of the backup could be stored. Make room, and restore it again: nothing will count twice.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } comes from a newer version of the game. Update the game first. Nothing was restored or changed.
       *[no] { $what } is damaged, or is another kind of file. Nothing was restored or changed.
    }
file_settings = The settings file
keys = Keys
key_arrows = Arrow keys
key_arrows_effect = Move between your pieces, a piece’s destinations, or the buttons
key_enter = Enter, Space
key_enter_effect = Choose the piece, make the move, or press the button
key_escape = Escape
key_escape_effect = Put the piece down, go back, or open the menu
key_tab = Tab
key_tab_effect = Next control. With Shift, the one before
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Undo and redo. On a Mac, Command
key_paste = Ctrl+V
key_paste_effect = Open a link that you have copied
key_hint = H
key_brush = 1 to 6, 0
key_brush_effect = Choose a colour or the eraser, when you set up a position
key_board = B
key_board_effect = Tell a screen reader where every piece is
key_review = Left, Right, Home, End
key_review_effect = Step through a review
key_review_on_board = Comma, full stop
key_review_on_board_effect = Step through a review, even while the arrows work the board. Tab leads to the board
key_variations = Up, Down, G
key_variations_effect = In a review, go to another variation, or back to the game
key_marks = !, ?, C
key_marks_effect = In a review, mark the move or comment on it. Press ! or ? again for other marks
key_variation_edits = P, Delete
key_variation_edits_effect = Move a variation up, or delete it
key_best_moves = E, 1, 2, 3
key_best_moves_effect = In a review, show or hide the best moves, or play one
key_page = Page Up, Page Down
key_page_effect = Scroll
key_list = ?
key_list_effect = This list

## Saved games, files and links

games = Games
games_unfinished = Go on with
games_finished = Review
no_games = Your games will be here: the unfinished ones to go on with, and the finished ones to review.
games_all = All
find_by_name = Find by player or title
any_name = Any name
no_games_found = None of your games matches.
loading_older_games = Loading your older games…
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
# The hour and the minute have two digits each, on a 24-hour clock.
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = By link: { $state }
continue_game = Continue
continue_detail = { $game } · round { $round }
delete = Delete
delete_game = Delete { $name }
delete_question = Delete this game?
delete_upshot = It cannot be brought back. Its points stay.
copy_question = Unrank the original?
copy_upshot = This is a copy of a ranked game that is still under way. If you go on, that game earns no points.
open_copy = Go on
# In place of the computer's advice. "Show me" beside it asks whether to unrank that game.
guarded_ranked = This position is from your ranked game that is still under way, so the computer keeps quiet.
guarded_online = This position is from your online game. The computer helps with it once that game is over.
open_file = Open a file
file_game = A saved game
file_not_chosen = No file can be opened: { $why }.
file_not_opened = { $name } cannot be opened: { $why }.
file_not_saved = The game was not saved: { $why }.
file_saved = Saved as { $place }.
link_copied = Link copied. It opens this game in review.
link_not_opened = This link was cut short or changed on its way. Ask for it again, or for the game as a file.
move_copied =
    { $has_site ->
        [yes] Link copied. Send it to whoever moves next, and open the link that comes back.
       *[no] Link copied. Send it to whoever moves next, to paste into their game.
    }
local_move_copied = Link copied. Only this computer can open it, but whoever moves next can paste it into their game.
result_copied = Link copied. Send it to everyone you played with, so that they see how the game ended.
link_known =
    { $is_old ->
        [yes] That link is an old one. The game has gone on since, and stays as it is.
       *[no] That link has no new move.
    }
link_disagrees = That link disagrees with the game so far. This is its version, and yours is kept in Games too.
link_not_found = There is no link to a game on the clipboard. Copy the whole link, then paste it here.
link_too_new = This link comes from a newer version of the game. Update the game, and open it again.
no_clipboard = Nothing was copied, as the clipboard cannot be reached.
file_is_backup = { $name } is a backup. Open it with Restore, in Settings.
link_not_a_game = This link does not describe a game ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count = this game of { $variant } has { $seats } seats, not { $given }
bad_seed = { $text } is not a whole number from 0 to { $most }

## Online tables

play_online = Play online
tables_waiting =
    { $tables ->
        [one] Your move
       *[other] Your move ({ $tables })
    }
tables_unsent = Not sent yet
title_waiting = ● Your move · { $name }
your_tables = Online games
new_table = New online game
new_table_advice = You get a link to send. Friends open it and play, with no account.
join_table = Join a game
type_code = Type a code
code_question = What is the game’s code?
code_malformed = A code is a few letters. Whoever invited you has it on their screen.
code_unknown = No game has that code. It may have a wrong letter, or have expired. The game’s link works for longer.
codes_too_many = Too many wrong codes were tried from here. Wait a few minutes, or use the game’s link.
# Playing online with a stranger who wants the same game. "Quick" is about finding them, not about the pace.
quick_match = Quick match
quick_match_advice = Play with whoever wants the same game.
# Above the choice of Halma, Chinese Checkers and the others.
game_caption = Game
find_player = Find a player
seek_looking = Looking for a player…
seek_offline = No connection. Still trying…
seek_advice = When somebody is found, your online game opens, and the other game is kept. Closing this app ends the search.
play_meanwhile = Play the computer meanwhile
seek_found = A player has been found. Your other game is kept in Games.
# The heading of the list of games that other people are waiting for.
seek_others = Others who are waiting
seek_counting = Asking the server…
seek_nobody = Nobody just now.
seek_count =
    { $people ->
        [one] { $people } person is waiting
       *[other] { $people } people are waiting
    }
called_off =
    { $you ->
        [yes] The game is called off, as you made no move.
       *[no] The game is called off, as { $name } made no move.
    }
leaving_calls_off = You have not moved yet, so the game will be called off.
seek_again = Look again
# A menu entry and its dialog, about the names of the other players.
names_title = Names
hide_name = Hide name
show_name = Show name
name_hidden = name hidden
hide_name_advice = On this device, a player whose name you hide goes by their colour. They are not told.
rename = Rename
rename_question = A new name for { $name }
by_link_title = Play by link
by_link_advice = This needs no server. After each move, you send a link to whoever moves next.
clock_caption = Time for each move
no_clock = Any
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
time_a_move = { $time } a move
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } d { $hours } h
time_left = { $time } left
time_left_seconds = less than a minute left
last_move_now = last move just now
last_move_minutes = last move { $minutes } min ago
last_move_hours = last move { $hours } h ago
last_move_days =
    { $days ->
        [one] last move { $days } day ago
       *[other] last move { $days } days ago
    }
own_name_question = What is your name?
name_needed = The others will see this name.
online_table = Online game
reaching_table = Reaching the game…
waiting_for_players =
    { $players ->
        [one] Waiting for one more player
       *[other] Waiting for { $players } more players
    }
take_seat = Join in
seat_free = Free place
seat_computer = Computer
change_computer = Change
free_for_person = Free it for a person
remove_guest = Remove
remove_guest_question = Remove { $name } from the game?
remove_guest_upshot = Their place becomes free. They can come back while any place is free.
lobby_host_absent = If the host stays away for a minute, the next player takes over.
lobby_other_device = Already joined on another device? Choose “Switch device” there.
seat_is_yours = you
seat_is_hosts = host
seat_is_computers = computer
presence_connected = connected
presence_disconnected = not connected
presence_away = played by the computer
invite = Invite
send_table_link = Send link
copy_table_link = Copy link
table_code = Code
invitation_advice =
    { $has_code ->
        [yes] Scan the square with a phone, send the link, or have this code typed under Play online.
       *[no] Scan the square with a phone, or send the link.
    }
# The link has an address such as 127.0.0.1. Keep --home-network as it is: it is typed.
local_link = Only this computer can open this link. To let other devices in, start the server with --home-network.
local_link_copied = Link copied. Only this computer can open it.
others_watch = Once every place is taken, whoever opens it watches.
table_link_copied = Link copied. Send it to your friends.
move_seat = Switch device
seat_link_advice = Open this link on your other device. Keep it to yourself: whoever has it can play for you.
seat_link_copied = Private link copied. Open it on your other device.
seat_link_stale = That link no longer has a place in this game.
seat_link_damaged = This link was cut short on its way. It shows the game, but does not let you play.
seat_lost = This device no longer has a place in this game.
online_badge = Online
watching = Watching
online_meaning = The others play at their own devices, and a server keeps the game. It earns no points.
watching_meaning = You see every move of this game as it is made, but you are not one of its players.
claim_why_watching = All places are taken, so you are watching.
claim_are_you = Are you { $name }?
claim_are_you_any = Is one yours?
claim_yes = Yes
claim_no = No
claim_seat = Take my place
claim_i_am = I am { $name }
claim_advice =
    { $is_alone ->
        [yes] Nobody else plays here, so you must confirm it on your other device.
       *[no] Another player in this game must confirm that it is you.
    }
claim_barred = Nobody else can let you in as { $names }.
claim_other_ways = You can always choose “Switch device” on your other device, or sign in on both.
claim_waiting =
    { $is_alone ->
        [yes] Your number is { $number }. On your other device, choose “Let device in” in this game’s menu.
       *[no] Your number is { $number }. Tell it to another player, who chooses “Let device in” in the menu.
    }
claim_not_granted = You were not let in. Speak to another player, and then ask again.
claim_asked = Another device asks to play as { $name }.
claim_question = Is it really { $name }?
claim_upshot = Anyone with the link can ask. Let the device in only if { $name } sees the number { $number } on it. It can then move and resign for that player.
claim_let_in = Let device in
claim_admitted = Another device can now play for you. The menu can shut it out.
shut_out = Shut device out
shut_out_question = Shut the other device out?
shut_out_upshot = A device that was let in can no longer play for you, and no other can ask to.
take_back = Take back
takeback_asked = { $name } asks to take a move back.
takeback_waiting = Waiting to be allowed to take your move back.
takeback_done = The move was taken back.
takeback_declined = The move stands.
allow = Allow
refuse = Refuse
react = React
reaction_hello = Hello!
reaction_good_move = Good move!
reaction_oops = Oops!
reaction_thinking = Let me think…
reaction_thanks = Thank you!
reaction_good_game = Good game!
reaction_of = { $name }: “{ $words }”
reactions_too_many = That was a lot of reactions at once. Wait a few seconds before the next.
person_away =
    { $is_away ->
        [yes] The computer plays for { $name } until they return.
       *[no] { $name } is back.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } is connected.
       *[no] { $name } is not connected.
    }
person_absent = { $name } is not here just now.
may_close = You can close the game, and find it again in Games.
# A button that nudges the person whose move it is.
remind = Remind
reminder_sent = { $name } is being reminded.
reminder_question = Send { $name } a message?
reminder_unreachable = This player gets no notifications from the game.
reminder_spent = This player has had a reminder within the last day.
# The message that the player sends to a friend. The game's link follows it.
reminder_message = It is your move in our game.
# The text of a notification on a phone or a computer. Its title names the other players and the game.
alert =
    { $kind ->
        [start] The game has begun.
        [first_move] The game has begun, and it is your move.
        [hurry] Your time for this move is nearly up.
        [reminder] A reminder: the game is waiting for your move.
        [takeback] You are asked to allow a move back.
        [rematch] You are invited to a rematch.
       *[move] It is your move.
    }
notifications_question = Would you like a notification when it is your move?
notifications_yes = Notify me
notifications_no = No, thanks
stand_in = Let the computer play
stand_in_question = Let the computer play for { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] All the others must agree. The computer makes this player’s moves until they return.
       *[no] The computer makes this player’s moves until they return.
    }
stand_in_asked = Should the computer play until { $name } returns?
stand_in_waiting = Waiting for the others to agree that the computer plays.
stand_in_declined = The computer does not step in, and the game waits.
played_for_you = The computer is playing for you.
come_back = I’m back
move_too_late = The game had gone on before your move arrived, so it was not played.
act_too_late = The game had gone on before your choice arrived, so it had no effect.
move_waits = Your move will be sent when it answers.
act_waits = Your choice will be sent when it answers.
trying_again = Trying again…
rematch_waiting = Waiting for { $names } to agree to a rematch.
rematch_wanted =
    { $count ->
        [one] { $names } would like a rematch.
       *[other] { $names } would like a rematch.
    }
rematch_begun = The rematch has begun.
rematch_deserted = Everybody else has left the game.
table_asks_you = Asks you to allow a move back
table_asks_stand_in = Asks you to let the computer step in
table_played_for_you = The computer is playing for you
table_move_unsent = Your move is waiting to be sent
table_act_unsent = Your choice is waiting to be sent
table_leaving_unsent = You have left. Waiting to tell the server
leave_table = Leave the game
leave_table_question = Leave this game?
leave_table_upshot = The computer plays for you until you return. You can find the game again in Games.
leave_table_for_good =
    { $has_begun ->
        [yes] The game goes from this device. The computer plays for you, unless you have the game on another device too.
       *[no] The game goes from this device. Your place becomes free, unless you have the game on another device too.
    }
seat_stays = You are still in the game on your other device.
table_full = Somebody else has taken the last place. You can watch.
table_unknown = That game is not on the server. Games that nobody plays are cleared away.
table_missing = The server does not have this game. In case it comes back, your place is kept for { $time }.
table_cleared = An abandoned online game was cleared from the server. Its moves are kept in Games.
table_link_damaged = This link to an online game was cut short or changed on its way. Ask for it again, or for its code.
seat_not_yours = The server no longer knows you as a player in this game.
tables_no_server = This copy of the game has no server for online play.
tables_no_connection = The server cannot be reached.
tables_silent = The server is not answering.
tables_host_error = The server cannot be reached: its host answered with error { $status }.
tables_foreign_page = Something else answered in the server’s place. If this network has a sign-in page, go there first.
tables_busy = The server has too much to do, or has had too many requests from here.
tables_server_error = Something went wrong at the server.
table_not_started = The game has not started, as some places are free.
table_game_over = The game is over.
table_not_your_turn = It is not your turn.
# `$english` is the server's own sentence. A translation leaves it out, and says what the comment says.
# The server does not allow that move.
table_illegal_move = { $english }
# That name cannot be used. It needs a visible character, and may hold no control characters.
table_bad_name = { $english }
# That cannot be done at this table just now.
table_not_allowed = { $english }
file_seek = The record of a search for a player
file_table = The record of an online game

## Club rooms
##
## A room is a tournament for an evening. In each round, everybody plays one whole game.

room = Club room
rooms = Club rooms
room_new = Open a room
room_advice = A tournament for a club or a class. Up to 64 people join, with no account.
room_rounds = Rounds
room_odd_one = Whoever is left without an opponent
# A bye: sitting a round out, which counts as a win. Very short.
room_odd_bye = Gets a win
room_reaching = Reaching the room…
room_unknown = That room is not on the server. Rooms are cleared away after 30 days.
room_people =
    { $people ->
        [one] { $people } player
       *[other] { $people } players
    }
room_round = Round { $round } of { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
room_round_robin = everybody plays everybody
room_over = Final results
room_standings = Standings
room_scoring = A win earns 2 points, and a draw 1. If points are equal, whoever had stronger opponents comes first.
room_computer = Computer ({ $level })
room_bye_of = { $name } sits out, and gets a win
room_waiting = The organiser starts each round. You will be taken to your game.
# On a projector, above the site’s address and the room’s code.
room_how_to_join = To join, scan the square, or type the code under Play online at
room_needs_two = A round needs at least two players.
room_start = Start round { $round }
room_play_too = Play too
room_to_game = Go to your game
room_game_waits = Your game in the club room has begun.
room_back = Back to the room
room_playing = Playing
room_by_lead = Decided by who led
room_by_forfeit = Given up
room_has_left = left
# To end games before they are played out.
room_call = Decide by who leads
room_call_now = Decide now
room_call_upshot = Whoever has fewer steps left to go wins. Whoever has stopped playing loses.
room_finish = End the tournament
room_finish_upshot = No more rounds are played. Unfinished games are decided by who leads.
room_leave = Leave the room
room_leave_upshot = Any game in progress is given up. Points are kept, in case of coming back.
room_forget = Remove from this device
room_forget_upshot = You lose your place in this room, and any right to run it. The room itself stays.
room_rename = Rename
room_projector = Show on a projector
room_download = Download the games
room_name_taken = Somebody in this room has that name. Please choose another.
room_full = This room is full.
file_room = The record of a club room

## Scores

scores = Scores
this_device = This device
account_points = Your account has { $points }, from all your devices.
account_points_unknown = These were won on this device. Your account’s points are on the leaderboard.
leaderboard = Leaderboard
points_rule = Beat Easy for { $easy } points, Normal for { $normal } and Expert for { $expert }, with no undo and no hint. The other levels earn by their strength.
points_gained =
    { $points ->
        [one] +{ $points } point
       *[other] +{ $points } points
    }
points_in_all = { $points } in all
points_on_device = { $points } on this device
no_points_unranked = The game was unranked, so it earns no points.
no_points_same_moves = You have won with these very moves before, so it earns no points.
no_points_same_opening = Its first { $rounds } rounds are those of an earlier win, so it earns no points.
rating_of = { $game } rating
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] A first guess, from one ranked game.
               *[other] A first guess, from { $games } ranked games.
            } { $level } should be an even match.
       *[no] From { $games } ranked games. Against { $level } you would win about half.
    }
tally_games = Games
tally_wins = Wins
tally_streak = Streak
tally_fewest =
    Fewest
    moves
no_figure = –
no_leaderboard_here = This copy of the game has no leaderboard to connect to. Your scores are kept on this device.
fetching_leaderboard = Fetching the leaderboard…
leaderboard_empty = Nobody has a win here yet.
overall = Overall
previous_page = Previous page
next_page = Next page
page_of = Page { $page } of { $pages }
go_to_page = Go to page
page_numbers = Type a number from 1 to { $pages }.
best_win = Beat { $level } in { $moves } moves
wins_waiting =
    { $wins ->
        [one] { $wins } win waiting to be sent and checked.
       *[other] { $wins } wins waiting to be sent and checked.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } win waiting until you sign in.
       *[other] { $wins } wins waiting until you sign in.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } win counted on this device only.
       *[other] { $wins } wins counted on this device only.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } win on this device is kept for another account.
       *[other] { $wins } wins on this device are kept for another account.
    }
claim_wins = Add to this account
give_wins_question =
    { $wins ->
        [one] Give { $wins } win to { $name }?
       *[other] Give { $wins } wins to { $name }?
    }
give_wins_upshot = Another account was used on this device before. Say yes only if you were the player.
give_wins = Give
file_result = The result of a game
file_owners = The list of whose wins are whose

## The account

account = Account
sign_in = Sign in
sign_out = Sign out
sign_in_offer = Sign in to put your wins on the leaderboard.
signed_in_as = Signed in as { $name }
signed_out_by_server = The leaderboard has signed you out. Your wins wait here until you sign in again.
asking_for_code = Asking the leaderboard for a code…
confirm_code = Sign in or make an account in your browser, and confirm this code there.
open_page = Open the page
on_another_device = On another device, go to { $address }
file_account = Your sign-in
file_sign_in = The code of a sign-in
file_sign_out = The note of a sign-out

## Privacy

privacy = Privacy
privacy_summary = The game has no advertising, analytics or tracking. Playing alone or at one device needs no account and no network.
privacy_device = Games, settings, scores and the names that you type are stored on your device. They leave it only when you share them, when your system backs them up, or as described below.
privacy_account = An account is optional, and needs no email address. The server keeps its name, hashes of its password and recovery code, its sign-ins, and the records of its wins, with their dates. Everyone can see its name, points and best wins on the leaderboard. Deleting it on the Account page removes all this at once, except from the server’s backups. Signing in also sends the wins from before.
privacy_tables = The server keeps the names, moves and reactions of an online game. Anyone with its link or code can see them. They also see who is connected, and when the last move was made. If you are signed in, your place in it is tied to your account. Its link may lead to somebody else’s server. An online game is deleted about 30 days after it was last used, or later if its clock is slow.
privacy_seeks = While you look for a player, the server keeps your name and the game that you want, and for up to three minutes afterwards. Others see only how many are waiting. The people whom you are matched with see your name.
privacy_notifications = If you allow them in a browser, the server keeps that browser’s address for notifications and your language, until you turn them off or the online game is deleted. They travel encrypted through the browser maker’s service, which sees only when one is sent.
privacy_rooms = The server keeps the names and results of a club room, and a hash of the address that opened it. Anyone with a link or code to the room, or to one of its games, can see the names and results. If you are signed in, deleting your account takes your name off them. A room is deleted 30 days after it was last used.
privacy_server_title = The server
privacy_server = The server sees your IP address when you use it. To limit abuse, it keeps a hash of the address for a short time, and with each online game that you start. Its host may log addresses. Its pages set cookies only for signing in, for protecting forms and for the language. Nothing is sold or passed on.
privacy_contact = Contact
