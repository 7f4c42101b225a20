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

## The web page around the game

## The server's pages

## The game
