### Every word for players, in English. https://projectfluent.org/fluent/guide/ explains the syntax.
###
### `$game` is `star` or `halma`. Other choices between two variants are `yes` or `no`.

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
list_comma = { $first }, { $second }
list_and = { $first } and { $last }

## Names

game_halma = Halma
game_star = Chinese Checkers
board_size = { $side }×{ $side }
board_players = { $players } players
variant = { $game }, { $board }
player_person = Person
level_easy = Easy
level_normal = Normal
level_expert = Expert
colour_pink = Pink
colour_jade = Jade
colour_orange = Orange
colour_blue = Blue
colour_pearl = Pearl
colour_violet = Violet
colour_amber = Amber
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Why a record or a position cannot be read

# Each is a clause to follow a colon, with no full stop. `$text` is quoted from the file. Tags, and the names of
# variants and players, are what must be typed, so they are not translated.

fault_file_missing = there is no such file
fault_file_forbidden = you do not have permission to read it
fault_file_is_folder = it is a folder, not a file
fault_file_unreadable = the system could not read it
fault_too_large = the file is over 1 MiB, too large to be a game record
fault_empty = the file is empty
fault_no_variant = there is no Variant tag: a game record starts with a line such as [Variant "star2"]
fault_line = line { $line }: { $reason }
fault_moves_before_tags = the moves "{ $text }" come before the tags
fault_unclosed_comment = "{ $text }" opens a comment that no "{ "}" }" closes
fault_not_a_tag = "{ $text }" is not a tag: write it as [Name "value"]
fault_tag_after_moves = the { $tag } tag comes after the moves: a file holds one game, tags first
fault_tags_disagree = the { $tag } tag says "{ $text }", but line { $first_line } says "{ $first_text }"
fault_player_count = "{ $text }" names { $found } players, but { $variant } has { $seats } seats
fault_not_a_seed = "{ $text }" is not a seed: use a whole number from 0 to { $most }
fault_not_a_position = "{ $text }" is not a position: { $reason }
fault_too_many_moves = "{ $text }" is one move too many: a game has at most { $most } moves
fault_wrong_round = "{ $text }" is the wrong round number: the moves before it lead to round { $round }
fault_result_before_end = "{ $text }" is a result, but more follows it
fault_resigner_not_seated = "{ $text }" cannot resign: it is not a seat of this game
fault_resigned_after_end = "{ $text }" cannot resign: the moves have already ended the game
fault_not_a_result = "{ $text }" is not a result: use a seat's letter, draw or *
fault_result_is_win = "{ $text }" is not the result: { $seat } has won
fault_result_is_open = "{ $text }" is not the result: the game is not over
fault_result_is_draw = "{ $text }" is not the result: the game is drawn
fault_result_is_resignation = "{ $text }" is not the result: a resignation ended the game with no winner
fault_not_a_move = "{ $text }" is not a move: write cells with "-" or ":" between them
fault_unknown_cell = "{ $text }" is not a move: { $variant } has no cell "{ $cell }"
fault_illegal_move = "{ $text }" is not legal for { $colour }: { $reason }
fault_no_hop = there is no hop from { $from } to { $to }
fault_game_over = the game is over
fault_no_piece = there is no piece on { $from }
fault_not_your_piece = the piece on { $from } belongs to another seat
fault_goes_nowhere = a move must end on another cell
fault_occupied = { $to } is taken
fault_unreachable = no chain of hops reaches { $to }
fault_returns_to_camp = a piece that has left its camp may not end a move in it
fault_must_leave_camp = a piece that can leave its camp must leave it
fault_position_parts = a position has three parts (the rows, the seat to move and the round), not { $found }
fault_row_count = { $variant } has { $expected } rows, not { $found }
fault_row_length = row { $row } from the top should have { $expected } cells, not { $found }
fault_row_symbol = row { $row } from the top has { $symbol }, which is neither a number nor a seat of this game
fault_army_size = seat { $seat } has { $found } pieces, but needs 1 to { $most }
fault_turn = "{ $text }" is not a seat of this game, so it cannot be the one to move
fault_round = "{ $text }" is not a round: use a whole number from 1
fault_unknown_variant = "{ $text }" is not a variant: use { $choices }
fault_unknown_seat = "{ $text }" is not a seat: use { $choices }
fault_unknown_level = "{ $text }" is not a level: use { $choices }
fault_unknown_player = "{ $text }" is not a player: use { $choices }
fault_choices = { $first } or { $last }

## The web page around the game

## The server's pages

site_name = Halma & Chinese Checkers
site_title = { $page } · { site_name }
site_play = Play
site_leaderboard = Leaderboard
site_account = Account
# Joins the groups of a large number, as in 12,345.
site_thousands = { $thousands },{ $rest }
# In these two, `$number` is `$count` with its thousands marked.
site_points =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
site_wins =
    { $count ->
        [one] { $number } win
       *[other] { $number } wins
    }

# The leaderboard

site_points_for_winning = Points for beating the computer: { $levels }.
site_level_points = { $level } { $points }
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
site_fault = The server has run into a fault. Try again later.
site_sign_in_first = Sign in first.
site_name_empty = Choose a name.
site_name_too_long = A name has at most { $most } characters, and this one has { $length }.
site_name_invisible = The name holds an invisible character, { $number }. Type it afresh.
site_name_not_in_font = The game cannot draw “{ $symbol }” ({ $number }). It has Latin, Greek and Cyrillic letters, digits and punctuation.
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

## The game
