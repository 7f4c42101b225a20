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

## The game
