### Polish (polski). Model-made, and not yet read by a native speaker.
###
### Address: „ty”, in lower case, and never in the past tense or the conditional, which have a gender. Buttons and
### instructions are imperatives. Quotes are „”.
###
### Terms: marble kulka; piece pionek; hole dołek; square and cell pole; point of the star ramię; step krok; hop skok;
### chain łańcuch; ladder drabinka; target dom; starting corner and camp róg startowy; move and turn ruch; round runda;
### a game played partia; seat miejsce (in a record, strona); par norma; your best rekord; crossing przejście; points
### punkty; ranked na punkty; unranked bez punktów; rating ranking; leaderboard tabela wyników; review analiza; coach
### trener; host gospodarz; streak seria; puzzle zadanie; hint wskazówka;
### undo and take back cofnąć; house rules zasady domowe; anti-block rule zasada antyblokady; backup kopia zapasowa.
###
### Colours are plural, as sides are in chess; Jade is Zielone and Pearl is Białe. `.lower` is the nominative and the
### accusative inside a sentence. A typed name has no known gender and cannot be declined, so it takes the present
### tense, or stands by a colon or after a case of „gracz”.
###
### Every `file_` name begins with „Plik”, so the sentences around it are masculine. A level stands only in the
### nominative. `$loss` and `$margin` always have a decimal, so they always take „ruchu”.

## The language itself

language_name = Polski
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } i { $last }

## Names

game_halma = Halma
game_star = Chińskie warcaby
game_ugolki = Narożniki
game_diamond = Diament
board_size = { $side }×{ $side }
board_players =
    { $players ->
        [one] { $players } gracz
        [few] { $players } graczy
        [many] { $players } graczy
       *[other] { $players } gracza
    }
board_pieces =
    { $pieces ->
        [one] { $pieces } pionek
        [few] { $pieces } pionki
        [many] { $pieces } pionków
       *[other] { $pieces } pionka
    }
variant = { $game }, { $board }
player_person = Człowiek
level_easy = Łatwy
level_normal = Średni
level_expert = Ekspert
level_number = Poziom { $number }
colour_pink = Różowe
    .lower = różowe
    .genitive = różowych
    .dative = różowym
    .instrumental = różowymi
    .gender = plural
colour_jade = Zielone
    .lower = zielone
    .genitive = zielonych
    .dative = zielonym
    .instrumental = zielonymi
    .gender = plural
colour_orange = Pomarańczowe
    .lower = pomarańczowe
    .genitive = pomarańczowych
    .dative = pomarańczowym
    .instrumental = pomarańczowymi
    .gender = plural
colour_blue = Niebieskie
    .lower = niebieskie
    .genitive = niebieskich
    .dative = niebieskim
    .instrumental = niebieskimi
    .gender = plural
colour_pearl = Białe
    .lower = białe
    .genitive = białych
    .dative = białym
    .instrumental = białymi
    .gender = plural
colour_violet = Fioletowe
    .lower = fioletowe
    .genitive = fioletowych
    .dative = fioletowym
    .instrumental = fioletowymi
    .gender = plural
colour_amber = Bursztynowe
    .lower = bursztynowe
    .genitive = bursztynowych
    .dative = bursztynowym
    .instrumental = bursztynowymi
    .gender = plural
rule_long = Długie skoki
rule_fifteen = 15 kulek
rule_six = Krótka gra
rule_closed = Zamknięte ramiona
rule_lock = Dom bez wyjścia
rule_noblock = Bez blokady
rule_even = Ruchy po równo
rule_places = Gra o miejsca
rule_teams = W parach
points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }

## Why a record or a position cannot be read

error_file_missing = nie ma takiego pliku
error_file_forbidden = nie masz uprawnień do jego odczytu
error_file_is_folder = to folder, a nie plik
error_file_unreadable = system nie mógł go odczytać
error_too_large = plik ma ponad 1 MiB, za dużo jak na zapis partii
error_file_over_limit = ma ponad { $mebibytes } MiB
error_empty = plik jest pusty
error_no_variant = brak znacznika Variant: zapis partii zaczyna się od wiersza takiego jak [Variant "star2"]
error_line = wiersz { $line }: { $reason }
error_moves_before_tags = ruchy „{ $text }” stoją przed znacznikami
error_unclosed_comment = „{ $text }” otwiera komentarz, którego nie zamyka żaden nawias „{ "}" }”
error_not_a_tag = „{ $text }” to nie znacznik: zapisz go jako [Name "wartość"]
error_tag_after_moves = znacznik { $tag } stoi po ruchach: plik mieści jedną partię, a znaczniki są na początku
error_tags_disagree = znacznik { $tag } podaje „{ $text }”, a wiersz { $first_line } podaje „{ $first_text }”
error_player_count =
    { $seats ->
        [one] liczba graczy w „{ $text }” to { $found }, a { $variant } ma { $seats } stronę
        [few] liczba graczy w „{ $text }” to { $found }, a { $variant } ma { $seats } strony
        [many] liczba graczy w „{ $text }” to { $found }, a { $variant } ma { $seats } stron
       *[other] liczba graczy w „{ $text }” to { $found }, a { $variant } ma { $seats } strony
    }
error_not_a_seed = „{ $text }” to zła wartość Seed: podaj liczbę całkowitą od 0 do { $most }
error_not_a_position = „{ $text }” to nie pozycja: { $reason }
error_unclosed_variation = „{ $text }” otwiera wariant, którego nie zamyka żaden nawias „)”
error_unopened_variation = „{ $text }” nie zamyka żadnego wariantu
error_follows_no_move = „{ $text }” musi stać po ruchu
error_not_a_mark = „{ $text }” to nie ocena ruchu: podaj !, ?, !!, ??, !? lub ?!
error_second_mark = „{ $text }” to druga ocena, a ruch może mieć tylko jedną
error_too_deep = „{ $text }” to o jeden podwariant za dużo: głębokość zagnieżdżenia to najwyżej { $most }
error_too_many_variation_moves =
    { $most ->
        [one] „{ $text }” to o jeden ruch za dużo: warianty mają łącznie najwyżej { $most } ruch
        [few] „{ $text }” to o jeden ruch za dużo: warianty mają łącznie najwyżej { $most } ruchy
        [many] „{ $text }” to o jeden ruch za dużo: warianty mają łącznie najwyżej { $most } ruchów
       *[other] „{ $text }” to o jeden ruch za dużo: warianty mają łącznie najwyżej { $most } ruchu
    }
error_too_many_moves =
    { $most ->
        [one] „{ $text }” to o jeden ruch za dużo: partia ma najwyżej { $most } ruch
        [few] „{ $text }” to o jeden ruch za dużo: partia ma najwyżej { $most } ruchy
        [many] „{ $text }” to o jeden ruch za dużo: partia ma najwyżej { $most } ruchów
       *[other] „{ $text }” to o jeden ruch za dużo: partia ma najwyżej { $most } ruchu
    }
error_wrong_round = „{ $text }” to zły numer rundy: z wcześniejszych ruchów wynika runda { $round }
error_result_before_end = „{ $text }” to wynik, ale zapis ciągnie się dalej
error_resigner_not_seated = „{ $text }” nie może się poddać: w tej partii nie ma takiej strony
error_resigned_after_end = „{ $text }” nie może się poddać: ruchy już zakończyły partię
error_not_a_result = „{ $text }” to nie wynik: podaj literę strony, draw lub *
error_result_is_win = „{ $text }” to zły wynik: wygrała strona { $seat }
error_result_is_open = „{ $text }” to zły wynik: partia jeszcze trwa
error_result_is_draw = „{ $text }” to zły wynik: jest remis
error_result_is_resignation = „{ $text }” to zły wynik: partię zakończyło poddanie, bez zwycięzcy
error_not_a_move = „{ $text }” to nie ruch: rozdziel pola znakiem „-” lub „:”
error_unknown_cell = „{ $text }” to nie ruch: { $variant } nie ma pola „{ $cell }”
error_illegal_move = „{ $text }” to niedozwolony ruch { FORM($colour, "genitive") }: { $reason }
error_no_hop = nie ma skoku z { $from } na { $to }
error_game_over = partia jest skończona
error_no_piece = na { $from } nie ma pionka
error_not_your_piece = na { $from } stoi cudzy pionek
error_goes_nowhere = ruch musi się skończyć na innym polu
error_occupied = pole { $to } jest zajęte
error_unreachable = żaden łańcuch skoków nie prowadzi na { $to }
error_returns_to_camp = pionek, który opuścił róg startowy, nie może skończyć w nim ruchu
error_must_leave_camp = pionek, który może opuścić róg startowy, musi to zrobić
error_position_parts = pozycja ma trzy części (rzędy, stronę na ruchu i rundę), a nie { $found }
error_row_count =
    { $expected ->
        [one] { $variant } ma { $expected } rząd, a nie { $found }
        [few] { $variant } ma { $expected } rzędy, a nie { $found }
        [many] { $variant } ma { $expected } rzędów, a nie { $found }
       *[other] { $variant } ma { $expected } rzędu, a nie { $found }
    }
error_row_length =
    { $expected ->
        [one] rząd { $row } od góry powinien mieć { $expected } pole, a nie { $found }
        [few] rząd { $row } od góry powinien mieć { $expected } pola, a nie { $found }
        [many] rząd { $row } od góry powinien mieć { $expected } pól, a nie { $found }
       *[other] rząd { $row } od góry powinien mieć { $expected } pola, a nie { $found }
    }
error_row_symbol = w rzędzie { $row } od góry jest { $symbol }, a to ani liczba, ani strona w tej partii
error_army_size =
    { $found ->
        [one] strona { $seat } ma { $found } pionek, a potrzeba od 1 do { $most }
        [few] strona { $seat } ma { $found } pionki, a potrzeba od 1 do { $most }
        [many] strona { $seat } ma { $found } pionków, a potrzeba od 1 do { $most }
       *[other] strona { $seat } ma { $found } pionka, a potrzeba od 1 do { $most }
    }
error_turn = w tej partii nie ma strony „{ $text }”, więc nie może ona mieć ruchu
error_round = „{ $text }” to nie numer rundy: podaj liczbę całkowitą od 1
error_unknown_variant = nie ma wariantu „{ $text }”: podaj { $choices }
error_unknown_seat = nie ma strony „{ $text }”: podaj { $choices }
error_unknown_level = nie ma poziomu „{ $text }”: podaj { $choices }
error_unknown_player = nie ma gracza „{ $text }”: podaj { $choices }
error_unknown_rule = nie ma zasady domowej „{ $text }”: podaj { $choices }
error_unsuited_rule = zasada domowa „{ $rule }” nie pasuje do { $variant }
error_clashing_rules = zasad domowych „{ $first }” i „{ $second }” nie można łączyć
error_finished = „{ $text }” to nie lista stron, które skończyły: ma wymieniać po razie każdą stronę bez pionków i żadnej innej
error_locked = według zasady domowej „lock” pionek, który jest w domu, musi w nim zostać
error_closed = według zasady domowej „closed” ruch nie może się skończyć w ramieniu, które nie jest ani startem, ani domem
error_choices = { $first } lub { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma i chińskie warcaby – z komputerem lub ze znajomymi.
page_loading = Wczytywanie…
page_loading_share = Wczytywanie… { $percent }%
page_loaded = Rozstawiamy kulki…
page_game = Ten link otwiera partię.
page_invitation = Masz zaproszenie do gry online.
page_room_invitation = Masz zaproszenie do pokoju klubowego.
page_no_script = Gra potrzebuje JavaScriptu. Zezwól na niego na tej stronie i odśwież ją.
page_download = Nie udało się pobrać gry
page_download_advice = Sprawdź połączenie i spróbuj ponownie. Zapisane partie są bezpieczne.
page_no_wasm = Ta przeglądarka nie uruchomi gry
page_no_wasm_advice = Gra potrzebuje WebAssembly, a tutaj jest ono wyłączone lub za stare. Spróbuj w nowszej przeglądarce.
page_no_webgl = Ta przeglądarka nie wyświetli gry
page_no_webgl_advice = Gra potrzebuje WebGL 2. Włącz w ustawieniach akcelerację grafiki lub spróbuj w innej przeglądarce.
page_graphics_lost = Grafika przestała działać
page_graphics_lost_advice = Przeglądarka zresetowała grafikę. Partie zapisują się po każdym ruchu, więc możesz grać dalej.
page_crash = Coś poszło nie tak
page_crash_advice = Gra się zatrzymała. Partie zapisują się po każdym ruchu, więc możesz grać dalej.
page_back_to_game = Wróć do gry
page_details = Szczegóły
page_window_blocked = Przeglądarka zablokowała nowe okno. Otwórz stronę stąd.
page_install_offer = Zainstaluj grę, by włączać ją jednym dotknięciem, także bez internetu.
page_at_risk = Safari usunie twoje partie, jeśli nie zajrzysz tu przez tydzień.
page_keep = Zachowaj je
page_keep_title = Zachowaj swoje partie
page_keep_back_up = Zapisz kopię zapasową. Są w niej twoje partie, punkty i seria, a do tego pozwala grać za ciebie online, więc nikomu jej nie dawaj.
page_keep_save = Zapisz kopię
page_keep_home_screen = Stuknij „Udostępnij”, a potem „Do ekranu początkowego”. Safari nie rusza zainstalowanej gry.
page_keep_dock = W menu „Plik” wybierz „Dodaj do Docka”. Safari nie rusza zainstalowanej gry.
page_keep_restore = Otwórz zainstalowaną grę. Poprosi o kopię zapasową i wszystko przeniesie.
page_bring_games = Masz partie w Safari? Przenieś je tutaj z zapisanej tam kopii zapasowej.
page_install = Zainstaluj
page_update_ready = Nowa wersja jest gotowa.
page_update = Aktualizuj
page_not_now = Nie teraz
page_paste_here = Wklej tutaj
page_copy_by_hand = Przeglądarka nie skopiowała linku. Skopiuj go stąd.

## The server's pages

site_name = Halma i chińskie warcaby
site_title = { $page } · { site_name }
site_play = Graj
site_leaderboard = Tabela
site_account = Konto
site_wins =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranej
    }
site_points_for_winning = Punkty za pokonanie komputera: { $levels }.
site_level_points = { $level } – { $points }
site_boards = Plansze
site_overall = Ogółem
site_nobody_has_won = Nikt tu jeszcze nie wygrał. Zacznij ty!
site_column_rank = Miejsce
site_column_player = Gracz i rekord
site_column_points = Punkty
site_you = Ty
site_best_win =
    { $moves ->
        [one] { $level }, w { $moves } ruchu
        [few] { $level }, w { $moves } ruchach
        [many] { $level }, w { $moves } ruchach
       *[other] { $level }, w { $moves } ruchu
    }
site_pages = Strony
site_previous = Wstecz
site_next = Dalej
site_page_of = Strona { $page } z { $pages }
site_sign_in_for_rank = Zaloguj się i sprawdź swoje miejsce
site_sign_in = Zaloguj
site_player_name = Nazwa
site_name_hint =
    { $most ->
        [one] Widzą ją wszyscy. Najwyżej { $most } znak.
        [few] Widzą ją wszyscy. Najwyżej { $most } znaki.
        [many] Widzą ją wszyscy. Najwyżej { $most } znaków.
       *[other] Widzą ją wszyscy. Najwyżej { $most } znaku.
    }
site_password = Hasło
site_password_hint =
    { $least ->
        [one] Co najmniej { $least } znak.
        [few] Co najmniej { $least } znaki.
        [many] Co najmniej { $least } znaków.
       *[other] Co najmniej { $least } znaku.
    }
site_show_password = Pokaż hasło
site_hide_password = Ukryj hasło
site_repeat_password = Powtórz dla pewności (nie musisz)
site_new_here = Pierwszy raz?
site_have_account = Masz już konto?
site_create_an_account = Załóż konto
site_create_account = Załóż konto
site_create_from_game = Pierwszy raz? Załóż konto z poziomu gry.
site_enter_code = Wpisz kod, który pokazuje gra.
site_code = Kod
site_continue = Dalej
site_compare_code = Przejdź dalej tylko wtedy, gdy ten kod pokazuje twoja własna gra.
site_confirm_code = Potwierdź kod
site_will_sign_in_as = Zalogujesz się w grze jako { $name }
site_not_you = To nie ty?
site_use_another_account = Użyj innego konta
site_confirm = Potwierdź
site_deny = Odrzuć
site_signed_in = Zalogowano
site_welcome = Witaj, { $name }
site_back_to_game = Zamknij tę stronę i wróć do gry. Sama wyśle twoje wygrane.
site_denied = Logowanie odrzucone
site_denied_hint = Gra nie została zalogowana. Możesz zamknąć tę stronę.
site_save_recovery_code = Zapisz kod odzyskiwania
site_save_recovery_code_hint = Jeśli zapomnisz hasła, tylko on pozwoli ci wrócić na konto. Pokazujemy go tylko ten jeden raz.
site_forgot_password = Nie pamiętasz hasła?
site_remember_password = Jednak pamiętasz?
site_reset_your_password = Zresetuj hasło
site_recovery_code = Kod odzyskiwania
site_recovery_code_hint = Te 20 liter, które trzeba było zapisać.
site_reset_password = Zresetuj hasło
site_get_recovery_code =
    { $has_code ->
        [yes] Odnów kod odzyskiwania
       *[no] Uzyskaj kod odzyskiwania
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Kod odzyskiwania pozwala zresetować zapomniane hasło. Nowy kod unieważnia stary.
       *[no] Jeszcze go nie masz. Bez niego nie zresetujesz zapomnianego hasła.
    }
site_make_recovery_code = Utwórz kod
site_your_account = Twoje konto
site_games_account = Konto w grze: { $name }
site_browser_has_other = Ta przeglądarka jest zalogowana na inne konto. Zaloguj się tutaj, by przejść na konto z gry.
site_browser_has_none = Ta przeglądarka nie jest jeszcze na nie zalogowana.
site_standing = Miejsce { $rank } · { $points } · { $wins }
site_no_wins = Nie masz jeszcze wygranych. Pokonaj komputer, by zdobyć punkty.
site_sign_out = Wyloguj tę przeglądarkę
site_sign_out_everywhere = Wyloguj wszędzie
site_sign_out_hint = Razem z nią wylogują się gry zalogowane przez tę przeglądarkę.
site_signed_out = Wylogowano tę przeglądarkę i gry, które zalogowano przez nią.
site_signed_out_everywhere = Wylogowano wszystkie gry i przeglądarki.
site_change_your_name = Zmiana nazwy
site_new_name = Nowa nazwa
site_change_name = Zmień nazwę
site_renamed = Nazwa zmieniona. Od teraz loguj się nową.
site_change_your_password = Zmiana hasła
site_change_password_hint = Twoje gry i inne przeglądarki zostaną wylogowane, a ty dostaniesz nowy kod odzyskiwania.
site_your_password = Twoje hasło
site_current_password = Obecne hasło
site_new_password = Nowe hasło
site_change_password = Zmień hasło
site_password_changed = Hasło zmienione. W grach trzeba zalogować się ponownie, a wcześniejsze kody odzyskiwania już nie działają.
site_delete_your_account = Usuwanie konta
site_delete_hint = Twoja nazwa, wygrane i miejsce w tabeli znikną na zawsze. Wyniki na twoich urządzeniach zostaną.
site_delete_account = Usuń konto
site_deleted = Usunięto konto i jego wygrane.
site_trouble = Nie udało się
site_not_found = Nic tu nie ma
site_to_leaderboard = Do tabeli wyników
site_no_such_page = Pod tym adresem nie ma strony. Może jest w nim literówka albo jest nieaktualny.
site_wrong_method = Tego adresu nie da się otworzyć w ten sposób.
site_bad_address = Część adresu jest błędna lub ucięta.
site_unknown_board = Nie ma planszy o nazwie „{ $name }”.
site_page_size = Strona mieści od 1 do { $most } graczy. Zmień „per_page” w adresie.
site_bad_form = Nie udało się odczytać formularza. Wróć, odśwież go i spróbuj ponownie.
site_form_cut_off = Formularz nie dotarł w całości. Sprawdź połączenie i spróbuj ponownie.
site_form_too_large = W formularzu jest o wiele za dużo tekstu. Wróć i go skróć.
site_stale_form = Formularz był nieaktualny albo pliki cookie są zablokowane. Nic się nie zmieniło; spróbuj ponownie.
site_busy = Loguje się teraz zbyt wiele osób. Spróbuj za chwilę.
site_database_busy = Serwer jest zajęty. Spróbuj za chwilę.
site_fault = Na serwerze wystąpił błąd. Spróbuj później.
site_sign_in_first = Najpierw się zaloguj.
site_name_empty = Wybierz nazwę.
site_name_too_long =
    { $most ->
        [one] Nazwa może mieć najwyżej { $most } znak, a ta ma { $length }.
        [few] Nazwa może mieć najwyżej { $most } znaki, a ta ma { $length }.
        [many] Nazwa może mieć najwyżej { $most } znaków, a ta ma { $length }.
       *[other] Nazwa może mieć najwyżej { $most } znaku, a ta ma { $length }.
    }
site_name_invisible = W nazwie jest niewidoczny znak { $number }. Wpisz ją od nowa.
site_name_not_in_font = Gra nie wyświetli znaku „{ $symbol }” ({ $number }). Zna litery łacińskie, greckie, koreańskie i cyrylicę oraz popularne znaki chińskie i japońskie.
site_name_taken = Ta nazwa jest zajęta. Wybierz inną albo zaloguj się, jeśli jest twoja.
site_unknown_name = Nie ma konta o tej nazwie.
site_unknown_account = Konta z gry nie ma już na tym serwerze. Zaloguj się ponownie z poziomu gry.
site_password_length = Hasło musi mieć od { $least } do { $most } znaków.
site_passwords_differ = Hasła się różnią. Wpisz je jeszcze raz.
site_wrong_password = Błędne hasło.
site_wrong_recovery_code = To nie jest kod odzyskiwania tego konta. Działa tylko najnowszy.
site_bad_code = Kod to osiem spółgłosek, na przykład BCDF-GHJK.
site_unknown_code = Ten kod jest błędny, został użyty albo wygasł. Sprawdź go lub pobierz w grze nowy.
site_too_many_codes = Za dużo błędnych kodów.
site_too_many_accounts = Za dużo nowych kont z tego adresu.
site_too_many_sign_ins = Za dużo prób logowania z tego adresu.
site_too_many_passwords = Za dużo błędnych haseł.
site_too_many_passwords_for_account = Za dużo błędnych haseł do tego konta.
site_too_many_recovery_codes = Za dużo błędnych kodów odzyskiwania.
site_try_again =
    { $minutes ->
        [one] Spróbuj za minutę.
        [few] Spróbuj za { $minutes } minuty.
        [many] Spróbuj za { $minutes } minut.
       *[other] Spróbuj za { $minutes } minuty.
    }

## Files and storage

file_damaged = { $what } jest uszkodzony, więc gra obejdzie się bez niego. Nic innego nie przepadło. Na wypadek, gdyby dało się go naprawić, zachowano go jako { $kept } w { FORM($place, "locative") }.
file_newer = { $what } pochodzi z nowszej wersji gry. Zachowano go jako { $kept } w { FORM($place, "locative") }. Aby go użyć, zaktualizuj grę i zmień jego nazwę na { $file }.
storage_failed = Nie można zapisać partii i opcji w { FORM($place, "locative") }: { $why }. Nadal możesz grać, a gra będzie próbować dalej, dopóki jest otwarta.
storage_unreadable = Nie można otworzyć części danych zapisanych w { FORM($place, "locative") }: { $why }. Zostają bez zmian, a gra obejdzie się bez nich.
storage_full = pamięć jest pełna
storage_blocked = pamięć jest zablokowana
this_browser = ta przeglądarka
    .locative = tej przeglądarce
file_kind_records = Zapisy partii
file_kind_all = Wszystkie pliki
no_file_dialog = ten system nie ma okna wyboru plików (w Linuksie zainstaluj xdg-desktop-portal lub zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Włącz pełny ekran lub wróć do okna
file_window = Plik z rozmiarem okna
desktop_no_graphics = Gra nie może się uruchomić, bo nie znalazła odpowiedniego sterownika grafiki. Potrzebny jest { $needs }. Zainstaluj lub zaktualizuj sterownik karty graficznej i spróbuj ponownie.
desktop_graphics_of_windows = Direct3D 12 lub Vulkan
desktop_no_window = Gra nie może się uruchomić, bo nie udało się otworzyć okna.
app_crash = Coś poszło nie tak i gra się zatrzymała. Partie zapisują się po każdym ruchu, więc możesz włączyć ją ponownie i grać dalej.
desktop_log_kept = Szczegóły są w { $place }
desktop_log_not_kept = Nie udało się zapisać szczegółów w { $place }: { $why }.

## Trouble with the server

server_no_connection = Tabela wyników jest niedostępna. Sprawdź połączenie.
server_host_error = Tabela wyników jest niedostępna: jej serwer zgłosił błąd { $status }.
server_foreign_page = Tabela wyników jest niedostępna: zamiast niej odpowiedziała jakaś strona. Jeśli ta sieć ma stronę logowania, otwórz ją najpierw.
server_no_leaderboard = Pod tym adresem nie ma tabeli wyników.
server_code_denied = Kod odrzucono w przeglądarce.
server_code_expired = Kod wygasł.
server_busy = Tabela wyników jest przeciążona. Spróbuj za kilka minut.
server_error = W tabeli wyników coś poszło nie tak. Spróbuj później.
server_refusal = Serwer odrzucił żądanie. Być może potrzebna jest nowsza wersja gry.
win_unchecked = Serwer ma inną wersję gracza komputerowego lub zasad i nie może odtworzyć partii.
win_refused = Partia nie przeszła kontroli na serwerze.

## Phones

no_file_chooser = to urządzenie nie ma aplikacji do wybierania plików
file_not_written = system nie mógł zapisać pliku

## Controls

ok = OK
back = Wróć
close = Zamknij
cancel = Anuluj
try_again = Jeszcze raz
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, przycisk.
spoken_slider = { $words }, suwak, { $value } z { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, włączone.
       *[no] { $words }, wyłączone.
    }

## The board

board_name = Plansza. Strzałki wybierają, Enter wykonuje ruch
board_name_editable = Plansza. Strzałki wybierają, Enter stawia lub zdejmuje
whole_board = Cała plansza
leave_board = Opuść planszę
dismiss = Ukryj
moved_out_of_view = Ruch { FORM($colour, "genitive") } poza ekranem: z { $from } na { $to }.
cell_yours =
    { $game ->
        [star] twoja kulka
       *[halma] twój pionek
    }
cell_piece =
    { $game ->
        [star] kulka { FORM($colour, "genitive") }
       *[halma] pionek { FORM($colour, "genitive") }
    }
cell_empty = puste
cell_at_best = w najlepszym razie { $progress }
cell_in_target = w domu
way_step = krok
way_unmarked = nieoznaczone
hops =
    { $hops ->
        [one] { $hops } skok
        [few] { $hops } skoki
        [many] { $hops } skoków
       *[other] { $hops } skoku
    }
gain_none = w bok
gain_forward = o { $gain } do przodu
gain_back = o { $loss } do tyłu

## A game in words

seat_name =
    { $you ->
        [yes] Ty
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Twój ruch
       *[no]
            { GENDER($colour) ->
                [plural] Ruch { FORM($colour, "genitive") }
               *[other] Ruch ma { $colour }
            }
    }
thinking =
    { GENDER($colour) ->
        [plural] { $colour } myślą
       *[other] { $colour } myśli
    }
moving =
    { GENDER($colour) ->
        [plural] { $colour } grają
       *[other] { $colour } gra
    }
you_are_moving = Robisz ruch
replay_move =
    { GENDER($colour) ->
        [plural] Pokaż ostatni ruch { FORM($colour, "genitive") }, { $route }
       *[other] Pokaż ostatni ruch: { $colour }, { $route }
    }
draw = Remis
game_over = Koniec gry
wins =
    { GENDER($colour) ->
        [plural] Wygrywają { FORM($colour, "lower") }
       *[other] Wygrywa { $colour }
    }
played_by_computer =
    { GENDER($colour) ->
        [plural] Komputer gra { FORM($colour, "instrumental") } ({ $level }).
       *[other] { $colour } to komputer ({ $level }).
    }
team_wins =
    { GENDER($colour) ->
        [plural] Wygrywa para { FORM($colour, "genitive") }
       *[other] { $colour } wygrywa w parze
    }
partners_win = Wygrywają { FORM($colour, "lower") } i { FORM($partner, "lower") }
nth = { $place }.
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Zajmujesz { $place } miejsce.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } zajmują { $place } miejsce.
               *[other] { $colour } zajmuje { $place } miejsce.
            }
    }
finished_before_partner =
    { $you ->
        [yes]
            { GENDER($partner) ->
                [plural] Jesteś w domu. Teraz muszą dojść { FORM($partner, "lower") }.
               *[other] Jesteś w domu. Teraz musi dojść { $partner }.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { GENDER($partner) ->
                        [plural] { $colour } są w domu. Teraz muszą dojść { FORM($partner, "lower") }.
                       *[other] { $colour } są w domu. Teraz musi dojść { $partner }.
                    }
               *[other]
                    { GENDER($partner) ->
                        [plural] { $colour } jest w domu. Teraz muszą dojść { FORM($partner, "lower") }.
                       *[other] { $colour } jest w domu. Teraz musi dojść { $partner }.
                    }
            }
    }
finished_by_anti_block = Dom był pełny, a według zasady antyblokady liczą się też inne kolory.
partner_is_home = W domu
reason_partners = { $colour } i { FORM($partner, "lower") } są już w domu.
you_win =
    { $heading ->
        [yes] Wygrywasz!
       *[no] Wygrywasz
    }
across =
    { $heading ->
        [yes] Udało się!
       *[no] Udało się
    }
reason_draw = Runda { $round } skończyła się bez zwycięzcy.
reason_both_arrived = Obie strony dotarły do domu w tej samej rundzie.
reason_in_camp =
    { $you ->
        [yes] Po rundzie { $round } twój pionek stał w rogu startowym.
       *[no]
            { GENDER($colour) ->
                [plural] Po rundzie { $round } pionek { FORM($colour, "genitive") } stał w rogu startowym.
               *[other] Po rundzie { $round } pionek gracza { $colour } stał w rogu startowym.
            }
    }
reason_both_in_camp = Po rundzie { $round } obie strony miały pionek w rogu startowym.
reason_more_in_target = Po rundzie { $round } policzono pionki w domach: { $most } do { $fewest }.
reason_as_many_in_target = Po rundzie { $round } policzono pionki w domach: po { $most }.
reason_resigned =
    { $you ->
        [yes] Poddajesz się.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } poddały się.
               *[other] { $colour } poddaje się.
            }
    }
reason_filled =
    { $you ->
        [yes] Twój dom jest pełny.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } zapełniły dom.
               *[other] { $colour } zapełnia dom.
            }
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Zapełniasz dom w { $moves } ruchu.
                [few] Zapełniasz dom w { $moves } ruchach.
                [many] Zapełniasz dom w { $moves } ruchach.
               *[other] Zapełniasz dom w { $moves } ruchu.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $moves ->
                        [one] { $colour } zapełniły dom w { $moves } ruchu.
                        [few] { $colour } zapełniły dom w { $moves } ruchach.
                        [many] { $colour } zapełniły dom w { $moves } ruchach.
                       *[other] { $colour } zapełniły dom w { $moves } ruchu.
                    }
               *[other]
                    { $moves ->
                        [one] { $colour } zapełnia dom w { $moves } ruchu.
                        [few] { $colour } zapełnia dom w { $moves } ruchach.
                        [many] { $colour } zapełnia dom w { $moves } ruchach.
                       *[other] { $colour } zapełnia dom w { $moves } ruchu.
                    }
            }
    }
reason_anti_block =
    { $you ->
        [yes] Twój dom jest pełny. Według zasady antyblokady liczą się w nim też inne kolory.
       *[no]
            { GENDER($colour) ->
                [plural] Dom { FORM($colour, "genitive") } jest pełny. Według zasady antyblokady liczą się w nim też inne kolory.
               *[other] Dom gracza { $colour } jest pełny. Według zasady antyblokady liczą się w nim też inne kolory.
            }
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [1] Zaliczono zakreśloną kulkę na { $cells }.
               *[other] Zaliczono zakreślone kulki na { $cells }.
            }
       *[halma]
            { $count ->
                [1] Zaliczono zakreślony pionek na { $cells }.
               *[other] Zaliczono zakreślone pionki na { $cells }.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [1] Zakreślony dołek { $cells } jest odcięty i też się liczy.
               *[other] Zakreślone dołki { $cells } są odcięte i też się liczą.
            }
       *[halma]
            { $count ->
                [1] Zakreślone pole { $cells } jest odcięte i też się liczy.
               *[other] Zakreślone pola { $cells } są odcięte i też się liczą.
            }
    }
reason_stuck =
    { $you ->
        [yes] Nie masz żadnego ruchu.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } nie mają żadnego ruchu.
               *[other] { $colour } nie ma żadnego ruchu.
            }
    }
round = Runda { $round }
from_to = { $from }–{ $to }
moved =
    { $you ->
        [yes] Grasz { $route }.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } zagrały { $route }.
               *[other] { $colour } gra { $route }.
            }
    }
moves =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
    }
nothing = nic
army = { $name }: { $cells }.
board_read_out = Runda { $round }. { $armies } Zostało do zajęcia: { $open }.
camp_rule_return = Zasada rogu: pionek, który opuścił róg startowy, nie może skończyć w nim ruchu.
camp_rule_leave = Zasada rogu: ten pionek może opuścić róg startowy, więc musi skończyć ruch poza nim.
refused_by_closed = Zamknięte ramiona: przez inne ramię gwiazdy można przejść, ale nie można w nim stanąć.
refused_by_lock =
    { $game ->
        [star] Dom bez wyjścia: kulka, która jest w domu, porusza się tylko w nim.
       *[halma] Dom bez wyjścia: pionek, który jest w domu, porusza się tylko w nim.
    }
piece_stuck =
    { $game ->
        [star] Ta kulka nie ma dokąd pójść.
       *[halma] Ten pionek nie ma dokąd pójść.
    }
piece_foreign =
    { GENDER($colour) ->
        [plural]
            { $game ->
                [star] Teraz ruch { FORM($colour, "genitive") }. Wybierz ich kulkę.
               *[halma] Teraz ruch { FORM($colour, "genitive") }. Wybierz ich pionek.
            }
       *[other]
            { $game ->
                [star] Teraz ruch ma { $colour }. Wybierz kulkę w tym kolorze.
               *[halma] Teraz ruch ma { $colour }. Wybierz pionek w tym kolorze.
            }
    }

## The menu

menu = Menu
new_game = Nowa gra
restart = Od nowa
resign = Poddaj się
save_as_file = Zapisz do pliku
copy_link = Wyślij do analizy
share_picture = Wyślij jako obrazek
picture_position = Ta pozycja
picture_game = Cała partia
picture_making = Tworzymy obrazek, { $percent }%
picture_ready = Obrazek jest gotowy.
picture_not_saved = Nie zapisano obrazka: { $why }.
picture_not_made = Nie udało się utworzyć obrazka: { $why }.
picture_needs_network = za pierwszym razem potrzebny jest internet
picture_needs_reload = gra została zaktualizowana, więc odśwież stronę
picture_failed = urządzeniu może brakować pamięci
title_screen = Ekran główny

## Playing

ranked = Na punkty
unranked = Bez punktów
par = Norma { $par }
ranked_meaning = Wygrana daje punkty, a wynik zmienia twój ranking. Po cofnięciu ruchu lub wskazówce partia przestaje się liczyć, więc gra najpierw cię zapyta.
unranked_meaning = Ta partia nie daje punktów i nie zmienia rankingu. Punkty są za grę jednej osoby z jednym poziomem komputera, bez zasad domowych, cofania i wskazówek.
par_meaning = Norma to najmniejsza znana liczba ruchów, w jakiej ktoś przeszedł tę planszę. Spróbuj się do niej zbliżyć.
looking_back = To wcześniejsza pozycja.
back_to_present = Do partii
no_moves_yet = Tu pojawią się ruchy. Wybierz dowolny, by go obejrzeć.
move_number = Ruch { $number }
game_is_over = Partia skończona
pieces_arrived = w domu { $arrived }/{ $all }
undo = Cofnij
redo = Ponów
hint = Wskazówka
hint_is = Wskazówka: { $route }.
hint_piece =
    { $game ->
        [star] Wskazówka: rusz kulkę z { $cell }.
       *[halma] Wskazówka: rusz pionek z { $cell }.
    }
again = Od nowa
rematch = Rewanż
see_the_board = Pokaż planszę
end_game = Zakończ
next_game_unblocked = Graj „Bez blokady”
skip_to_end = Skocz na koniec
send_link = Wyślij
copy_move = Kopiuj
paste_link = Wklej
send_result = Wyślij wynik
advice_send_link = wyślij link
evening_tally = Wygrane wieczoru
tally_of = { $name }: { $wins }
player_by_link = Przez link
hand_over_advice = Każdy kolor można oddać komputerowi lub innej osobie i w każdej chwili odebrać.
hand_over_question = Zmienić gracza?
hand_over = Zmień
let_computer_play = Niech dokończy komputer
leaving_upshot =
    { $has_winner ->
        [yes] Poddanie kończy partię dla wszystkich. Zamiast tego tym kolorem może grać komputer.
       *[no] Poddanie kończy partię dla wszystkich, bez zwycięzcy. Zamiast tego tym kolorem może grać komputer.
    }
tip_goal =
    { $game ->
        [star] Przeprowadź tu wszystkie swoje kulki. Zacznij od podświetlonej.
       *[halma] Przeprowadź wszystkie swoje pionki do tego rogu. Zacznij od podświetlonego.
    }
tip_zoom = Rozsuń dwa palce na planszy, by ją powiększyć.
advice_pick_piece =
    { $game ->
        [star] wybierz kulkę
       *[halma] wybierz pionek
    }
advice_pick_destination =
    { $game ->
        [star] wybierz żółty dołek
       *[halma] wybierz żółte pole
    }
advice_tap_again = dotknij ponownie
advice_finding_hint = szukamy wskazówki
advice_hint_again = „Wskazówka” pokaże ruch
advice_hint_shown = oto dobry ruch
advice_anti_block = działa antyblokada
turn_skipped =
    { $you ->
        [yes] Nie masz żadnego ruchu, więc tracisz kolejkę.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } nie mają żadnego ruchu, więc tracą kolejkę.
               *[other] { $colour } nie ma żadnego ruchu, więc traci kolejkę.
            }
    }
anti_block_ahead =
    { $game ->
        [star] Od rundy { $round } działa zasada antyblokady: pełny dom wygrywa bez względu na to, czyje kulki w nim stoją, jeśli choć jedna jest twoja.
       *[halma] Od rundy { $round } działa zasada antyblokady: pełny dom wygrywa bez względu na to, czyje pionki w nim stoją, jeśli choć jeden jest twój.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Ostatni ruch! Wyprowadź zakreślony pionek z rogu, inaczej przegrasz.
                [few] Masz { $turns } ruchy, by wyprowadzić zakreślone pionki z rogu, inaczej przegrasz.
                [many] Masz { $turns } ruchów, by wyprowadzić zakreślone pionki z rogu, inaczej przegrasz.
               *[other] Masz { $turns } ruchu, by wyprowadzić zakreślone pionki z rogu, inaczej przegrasz.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $turns ->
                        [one] { $colour } mają { $turns } ruch na opuszczenie rogu, inaczej przegrają.
                        [few] { $colour } mają { $turns } ruchy na opuszczenie rogu, inaczej przegrają.
                        [many] { $colour } mają { $turns } ruchów na opuszczenie rogu, inaczej przegrają.
                       *[other] { $colour } mają { $turns } ruchu na opuszczenie rogu, inaczej przegrają.
                    }
               *[other]
                    { $turns ->
                        [one] { $colour } ma { $turns } ruch na opuszczenie rogu, inaczej przegra.
                        [few] { $colour } ma { $turns } ruchy na opuszczenie rogu, inaczej przegra.
                        [many] { $colour } ma { $turns } ruchów na opuszczenie rogu, inaczej przegra.
                       *[other] { $colour } ma { $turns } ruchu na opuszczenie rogu, inaczej przegra.
                    }
            }
    }
deadline_missed =
    { $you ->
        [yes] Masz pionek w rogu startowym i nie zdążysz go już wyprowadzić.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } mają pionek w rogu startowym i nie zdążą go już wyprowadzić.
               *[other] { $colour } ma pionek w rogu startowym i nie zdąży go już wyprowadzić.
            }
    }
deadline_count =
    { $rounds ->
        [one] Została { $rounds } runda. Potem wygrywa ten, kto ma więcej pionków w domu.
        [few] Zostały { $rounds } rundy. Potem wygrywa ten, kto ma więcej pionków w domu.
        [many] Zostało { $rounds } rund. Potem wygrywa ten, kto ma więcej pionków w domu.
       *[other] Zostało { $rounds } rundy. Potem wygrywa ten, kto ma więcej pionków w domu.
    }
round_of = Runda { $round } z { $last }
return_to_camp_question = Wrócić do swojego rogu?
return_to_camp_upshot = Od rundy { $round } pionek we własnym rogu startowym oznacza przegraną.
move_anyway = Idź tam
last_answer =
    { $you ->
        [yes] Masz ostatni ruch, by było ich po równo. Jeśli też zapełnisz dom, będzie remis.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } mają ostatni ruch, by było ich po równo. Jeśli też zapełnią dom, będzie remis.
               *[other] { $colour } ma ostatni ruch, by było ich po równo. Jeśli też zapełni dom, będzie remis.
            }
    }
full_too_early =
    { $you ->
        [yes] Twój dom jest pełny, ale stoi w nim inny kolor. To daje wygraną dopiero od rundy { $round }, więc nie zwalniaj w nim miejsc.
       *[no]
            { GENDER($colour) ->
                [plural] Dom { FORM($colour, "genitive") } jest pełny, ale stoi w nim inny kolor. To daje wygraną dopiero od rundy { $round }.
               *[other] Dom gracza { $colour } jest pełny, ale stoi w nim inny kolor. To daje wygraną dopiero od rundy { $round }.
            }
    }
sealed_too_early =
    { $you ->
        [yes] Reszta twojego domu jest odcięta. Od rundy { $round } da ci to wygraną.
       *[no]
            { GENDER($colour) ->
                [plural] Reszta domu { FORM($colour, "genitive") } jest odcięta. Od rundy { $round } da im to wygraną.
               *[other] Reszta domu gracza { $colour } jest odcięta. Od rundy { $round } oznacza to, że { $colour } wygrywa.
            }
    }
blocking =
    { $yours ->
        [yes]
            { GENDER($colour) ->
                [plural] Twój pionek blokuje dom { FORM($colour, "genitive") }.
               *[other] Twój pionek blokuje dom gracza { $colour }.
            }
       *[no]
            { GENDER($blocker) ->
                [plural]
                    { $your_target ->
                        [yes] Pionek { FORM($blocker, "genitive") } blokuje twój dom.
                       *[no]
                            { GENDER($colour) ->
                                [plural] Pionek { FORM($blocker, "genitive") } blokuje dom { FORM($colour, "genitive") }.
                               *[other] Pionek { FORM($blocker, "genitive") } blokuje dom gracza { $colour }.
                            }
                    }
               *[other]
                    { $your_target ->
                        [yes] Pionek gracza { $blocker } blokuje twój dom.
                       *[no]
                            { GENDER($colour) ->
                                [plural] Pionek gracza { $blocker } blokuje dom { FORM($colour, "genitive") }.
                               *[other] Pionek gracza { $blocker } blokuje dom gracza { $colour }.
                            }
                    }
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Wyprowadź go albo się poddaj.
       *[no] Zostaw mu wyjście, a sobie pójdzie.
    }
game_too_long =
    { $most ->
        [one] Ta partia ma już { $most } ruch i więcej mieć nie może. Cofnij ruchy lub zacznij nową grę.
        [few] Ta partia ma już { $most } ruchy i więcej mieć nie może. Cofnij ruchy lub zacznij nową grę.
        [many] Ta partia ma już { $most } ruchów i więcej mieć nie może. Cofnij ruchy lub zacznij nową grę.
       *[other] Ta partia ma już { $most } ruchu i więcej mieć nie może. Cofnij ruchy lub zacznij nową grę.
    }
opponents_title = Rywale
players_title = Gracze
opponents =
    { $opponents ->
        [one] { $opponents } rywal
        [few] { $opponents } rywali
        [many] { $opponents } rywali
       *[other] { $opponents } rywala
    }
leaves_people_out =
    { $people ->
        [one] Bez miejsca: { $people } osoba
        [few] Bez miejsca: { $people } osoby
        [many] Bez miejsca: { $people } osób
       *[other] Bez miejsca: { $people } osoby
    }
star2_detail = Pojedynek
three_seats_detail = Wyścig we troje
star4_detail = Dwie pary na krzyż
star6_detail = Cała gwiazda
level_title = Poziom
level_mixed = Różne
level_easy_detail = Myli się jak nowicjusz
level_normal_detail = Patrzy kilka ruchów naprzód
level_expert_detail = Buduje długie łańcuchy, nie traci ruchów
level_1_detail = Dla maluchów i na początek
level_3_detail = Mało planuje, dużo przeocza
level_4_detail = Przeocza część długich łańcuchów
level_6_detail = Zaczyna planować łańcuchy skoków
level_7_detail = Planuje łańcuchy, ale nie wszystkie
level_8_detail = Nie daje ci łańcuchów skoków
level_9_detail = Widzi wszystko
all_levels = 10 poziomów
level_suggested = Polecany: { $level }
level_suggested_detail = Polecany: szanse pół na pół
level_suits = Na tym poziomie wygrasz mniej więcej co drugą partię.
level_would_suit = Rywal w sam raz dla ciebie: { $level }.
try_level = Dalej: { $level }
margin_none = Walka trwała do ostatniego ruchu.
margin_ahead =
    { $moves ->
        [one] Przewaga wyniosła około jednego ruchu.
        [few] Przewaga wyniosła około { $moves } ruchów.
        [many] Przewaga wyniosła około { $moves } ruchów.
       *[other] Przewaga wyniosła około { $moves } ruchu.
    }
margin_behind =
    { $moves ->
        [one] Zabrakło ci około jednego ruchu.
        [few] Zabrakło ci około { $moves } ruchów.
        [many] Zabrakło ci około { $moves } ruchów.
       *[other] Zabrakło ci około { $moves } ruchu.
    }
rating_is = Ranking
rating_guess = Ranking wstępny
rating_rose = Ranking (+{ $change })
rating_fell = Ranking (–{ $change })
restart_question = Zacząć nową grę?
restart_upshot = Obecna partia zostanie w dziale „Partie”.
start_again = Od nowa
resign_question =
    { $you ->
        [yes] Poddać się?
       *[no]
            { GENDER($colour) ->
                [plural] Poddać partię { FORM($colour, "genitive") }?
               *[other] { $colour }: poddać się?
            }
    }
resign_upshot = Wygra druga strona.
undo_question = Cofnąć ruch?
hint_question = Dać wskazówkę?
show_hint = Pokaż
unrank_upshot = Partia przestanie się liczyć do rankingu, a wygrana nie da punktów.
undo_after_end_upshot = Wynik zostaje. Grasz dalej w kopii partii, bez punktów.
crossing_hint_upshot = To przejście nie będzie wtedy mogło zostać twoim rekordem.

## How to play

how_to_play = Jak grać
game = Gra
help_goal = Cel
help_goal_halma = Przeprowadź wszystkie swoje pionki z rogu startowego do przeciwległego – to twój dom. Wygrywa ten, kto pierwszy go zapełni. W każdym ruchu przesuwasz jeden pionek i nigdy nie ma bicia.
help_step = Krok
help_step_halma = Pionek może zrobić krok na dowolne wolne pole obok: prosto lub na ukos, do przodu lub do tyłu. Wybierz pionek, a wszystkie pola, na które może pójść, zrobią się żółte.
help_hop = Skok
help_hop_halma = Może też przeskoczyć sąsiedni pionek dowolnego koloru na wolne pole tuż za nim. Stamtąd może skakać dalej, dowolnie skręcając, i zatrzymać się po każdym skoku. Ruch to albo krok, albo skoki.
help_camp_rule = Zasada rogu
help_camp_rule_halma = Pionek, który opuścił twój róg startowy, może przez niego przejść, ale nie może skończyć tam ruchu. Pionek, który wciąż jest w środku, musi skończyć ruch poza rogiem, jeśli może. Jeśli nie może, wolno mu ruszyć się w obrębie rogu.
help_no_move = Brak ruchu
help_no_move_halma = Nie wolno pasować. Przy dwóch graczach przegrywa ten, kto nie ma żadnego ruchu. Przy czterech traci tylko kolejkę.
help_anti_block_rule = Zasada antyblokady
help_anti_block_rule_halma = To nasz dodatek do większych plansz, na których powolny pionek może zostać odcięty w swoim rogu. Od rundy 50 na 10×10, 80 na 16×16 i 60 przy czterech graczach wygrywasz także wtedy, gdy twój dom jest pełny i choć jeden pionek w nim jest twój. Na 8×8 tej zasady nie ma: pionek zostawiony w rogu startowym blokuje, dopóki się nie ruszy.
help_build_ladders = Buduj drabinki
help_build_ladders_text = Drabinka to rząd pionków stojących co drugie pole. Pionek z tyłu może przeskoczyć ją całą w jednym ruchu. Rywale też mogą z niej skorzystać, a ty z ich drabinek.
help_keep_together = Idź w grupie
help_keep_together_text = Samotny pionek nie ma przez co skakać i ledwo się wlecze. Idź kolumną, a tylne pionki niech przeskakują przez nią na przód.
help_leave_home_early = Wcześnie opuść róg
help_leave_home_early_text = O wyścigu decyduje twój ostatni pionek, a nie pierwszy. Wyprowadź tylne, póki mają jeszcze przez co skakać.
help_fill_the_target_from_the_back = Zapełniaj dom od końca
help_fill_the_target_from_the_back_text = Pierwsze pionki wysyłaj jak najgłębiej. Jeśli staną przy wejściu, stracisz ruchy na usuwanie ich z drogi.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, chirurg z Bostonu, wymyślił tę grę w 1883 roku na planszę 16 na 16 pól. Na mniejszych planszach wyścig jest szybszy.
help_name = Nazwa
help_name_halma = Halma to po grecku „skok”. Najsłynniejszy potomek tej gry przeniósł te same skoki na gwiazdę: to chińskie warcaby, zwane też trylmą lub halmą gwiaździstą.
help_rules = Zasady
help_strategy = Strategia
help_history = Historia
help_goal_star = Przeprowadź swoje dziesięć kulek do przeciwległego ramienia gwiazdy – to twój dom, otoczony przerywaną linią. Wygrywa ten, kto pierwszy go zapełni. Gra się zgodnie z ruchem wskazówek zegara, po jednej kulce, i nigdy nie ma bicia.
help_step_star = Kulka może zrobić krok do każdego z sześciu sąsiednich dołków, jeśli jest wolny. Może przechodzić przez każde ramię gwiazdy i w każdym stanąć. Wybierz kulkę, a wszystkie dołki, do których może pójść, zrobią się żółte.
help_hop_star = Może też przeskoczyć sąsiednią kulkę dowolnego koloru do wolnego dołka tuż za nią. Stamtąd może skakać dalej, dowolnie skręcając, i zatrzymać się po każdym skoku. Ruch to albo krok, albo skoki.
help_anti_block_rule_star = Kulka zostawiona na starcie nie zepsuje gry. Od rundy 30 wygrywasz także wtedy, gdy wszystkie dziesięć dołków twojego domu jest zajętych i choć jedna kulka w nim jest twoja.
help_no_move_star = Nie wolno pasować, ale jeśli nie masz żadnego ruchu, tracisz kolejkę.
help_draw = Remis
help_draw_star = Jeśli po 300 rundach nikt nie wygrał, partia kończy się remisem.
help_child_of_halma = Dziecko halmy
help_child_of_halma_star = Gra na gwieździe pochodzi od halmy, którą George Howard Monks wymyślił w Bostonie w 1883 roku i nazwał greckim słowem oznaczającym „skok”.
help_neither_chinese_nor_checkers = Ani chińskie, ani warcaby
help_neither_chinese_nor_checkers_star = Gra pojawiła się w Niemczech, gdzie do dziś nazywa się Sternhalma, czyli „halma gwiaździsta”. Nazwę „chińskie warcaby” wymyślili później amerykańscy sprzedawcy zabawek.
help_goal_ugolki = Przeprowadź wszystkie swoje pionki z rogu startowego do przeciwległego – to twój dom. W każdym ruchu przesuwasz jeden pionek i nigdy nie ma bicia. Można grać 9, 10 lub 12 pionkami.
help_step_ugolki = Pionek może zrobić krok na wolne pole obok: do przodu, do tyłu lub w bok, ale nigdy na ukos.
help_hop_ugolki = Może też przeskoczyć sąsiedni pionek dowolnego koloru na wolne pole tuż za nim. Stamtąd może skakać dalej i skręcać, ale nigdy na ukos.
help_last_answer = Ostatni ruch
help_last_answer_ugolki = Gdy pierwszy gracz zapełni dom, drugi ma jeszcze jeden ruch, by było ich po równo. Jeśli też zapełni dom, jest remis.
help_leave_camp = Wyjdź do rundy 40
help_leave_camp_ugolki = Od końca rundy 40 pionek we własnym rogu startowym oznacza przegraną. Jeśli mają go obie strony, jest remis. Od rundy 30 takie pionki są zakreślone.
help_count = Liczenie po rundzie 80
help_count_ugolki = Jeśli po rundzie 80 nie ma zwycięzcy, wygrywa ten, kto ma więcej pionków w domu. Po równo to remis.
help_little_corners = Ugołki
help_little_corners_ugolki = Rosyjska nazwa tej gry, ugołki, znaczy „narożniki”. To halma Rosji i jej sąsiadów. Wystarczą do niej szachownica i pionki do warcabów.
help_goal_diamond = Przeprowadź dziesięć kulek do przeciwległego ramienia małej gwiazdy – to twój dom. Tworzy go sześć dołków ramienia i rząd czterech obok, więc sąsiednie ramiona mają wspólne dołki narożne.
help_small_star = Mała gwiazda
help_small_star_diamond = W Japonii i Korei gwiazda ma 73 dołki, a gra nazywa się Diament. W niektórych zestawach jest król. My gramy bez niego, według zasad dużej gwiazdy.

## The lessons of `assets/lessons.ron`

lesson_step_title = Krok
lesson_step_summary = Dołek po dołku
lesson_step_task_1 = Twoje kulki pędzą do domu: jest u góry, za przerywaną linią. Wybierz kulkę, a potem żółty dołek nad nią.
lesson_step_task_2 = To był krok: o jeden dołek, w dowolną stronę. Zrób jeszcze jeden w stronę domu.
lesson_step_moral = Kroki są pewne, ale powolne. Skoki są dwa razy szybsze.
lesson_hop_title = Skok
lesson_hop_summary = Przez każdego sąsiada
lesson_hop_task_1 = Kulka może przeskoczyć sąsiednią do wolnego dołka za nią. Skocz dolną przez górną.
lesson_hop_task_2 = Tu nie ma bicia. Teraz skocz tą, która została z tyłu.
lesson_hop_moral = Tak samo możesz skakać przez kulki rywali.
lesson_chain_title = Łańcuch
lesson_chain_summary = Wiele skoków naraz
lesson_chain_task_1 = Po skoku możesz skoczyć znowu, nawet skręcając. Wybierz najniższą kulkę i poślij ją do najwyższego żółtego dołka.
lesson_chain_moral = Cztery skoki, a tylko jeden ruch. Po drodze możesz też stanąć w każdym żółtym dołku.
lesson_ladder_title = Zbuduj drabinkę
lesson_ladder_summary = Szykuj własne łańcuchy
lesson_ladder_task_1 = To halma: tu chodzi się też na ukos. Przesuń górny pionek o pole w górę, w jedną linię z dwoma pozostałymi.
lesson_ladder_task_2 = Pionek, przerwa, pionek, przerwa – to drabinka. Poprowadź po niej tylny pionek na samą górę.
lesson_ladder_moral = Jeden mały krok otworzył długą drogę, a drabinka czeka na następny pionek.
lesson_gift_title = Nie dawaj drabinek
lesson_gift_summary = Rywal też cię przeskoczy
lesson_gift_task_1 = Górny bursztynowy pionek zaraz przeskoczy twój i popędzi w dół. Zabierz mu ten szczebel: zrób krok do swojego domu.
lesson_gift_task_2 = Teraz zagraj bursztynowymi. Łańcucha już nie ma: zrób górnym pionkiem krok w dół, tam, gdzie stał twój.
lesson_gift_moral = Ty zyskujesz krok, a bursztynowe tracą łańcuch. Przed każdym ruchem sprawdź, co daje on rywalowi.
lesson_straggler_title = Bez maruderów
lesson_straggler_summary = Zaczynaj od tyłu
lesson_straggler_task_1 = Jeśli inne odejdą, najniższa kulka całą drogę przejdzie pieszo. Poślij ją po drabince, póki ta jeszcze stoi.
lesson_straggler_task_2 = Teraz ostatnia jest inna. Zrób nią krok w górę i w lewo, na początek tego, co zostało z drabinki.
lesson_straggler_task_3 = Dwa skoki i dogoni pierwszą.
lesson_straggler_moral = Gra kończy się, gdy do domu wejdzie ostatnia kulka, a nie pierwsza. Trzymaj je razem.
lesson_camp_title = Zasada rogu
lesson_camp_summary = Szczególna zasada halmy
lesson_camp_task_1 = Niebieskie pola to twój róg startowy. Wybierz pionek i spróbuj przesunąć go na inne niebieskie pole.
lesson_camp_task_2 = Nie wolno: jeśli pionek może opuścić róg, rusza się tylko na zewnątrz. Postaw go na żółtym polu.
lesson_camp_task_3 = Teraz spróbuj wrócić nim do rogu.
lesson_camp_moral = Znów nie wolno: pionek, który wyszedł, może przejść przez swój róg startowy, ale nie może w nim stanąć.
lesson_target_title = Zapełniaj od końca
lesson_target_summary = Finisz bez zbędnych ruchów
lesson_target_task_1 = Zajmij najdalszy dołek, póki droga jest wolna. Skocz środkową z trzech ostatnich kulek na sam czubek.
lesson_target_task_2 = Teraz następny od końca. Może tam skoczyć kulka z lewej.
lesson_target_task_3 = Wejście zajmuje się na końcu. Zrób krok do domu.
lesson_target_moral = Pełny dom to wygrana. Wiesz już wszystko, co trzeba.
lesson_ugolki_title = Narożniki
lesson_ugolki_summary = Bez ukosów, za to z terminem
lesson_ugolki_task_1 = W narożnikach nie chodzi się na ukos. Trwa runda 40, ostatnia na wyjście z rogu. Skocz zakreślonym niebieskim pionkiem jak najdalej.
lesson_ugolki_task_2 = Teraz zagraj za bursztynowe, które czekały za długo. Zrób zakreślonym pionkiem krok w dół.
lesson_ugolki_moral = Po rundzie 40 pionek bursztynowych wciąż stoi w rogu, więc przegrywają. Zostawanie w tyle, by blokować, nigdy się nie opłaca.

## Practice

practise = Nauka
lessons = Lekcje
lesson_offer = Pierwszy raz?
lesson_offer_detail = Tylko dziewięć krótkich lekcji
start_lessons = Zacznij lekcje
decline_lessons = Dziękuję, bez lekcji
lesson_number = Lekcja { $number } z { $count }
done = zaliczona
not_that_one = Nie tak.
leave = Wyjdź
show_me = Pokaż
skip = Pomiń
next_lesson = Dalej
play_a_game = Zagraj
solo_crossing = Przejście solo
solo_crossing_blurb = Przeprowadź pionki przez planszę bez rywali, w jak najmniejszej liczbie ruchów. Norma to najlepszy znany wynik.
not_crossed = brak wyniku
your_best = twój rekord { $moves }
your_best_is = Twój rekord: { $moves }
crossing_not_counted = Rekordem może być tylko całe, samodzielne przejście bez wskazówek.
clear_best = Wyczyść rekord: { $game }
clear_best_question = Wyczyścić rekord?
clear_best_upshot =
    { $moves ->
        [one] Twoje przejście w { $moves } ruchu zniknie, a rekordem zostanie następne.
        [few] Twoje przejście w { $moves } ruchach zniknie, a rekordem zostanie następne.
        [many] Twoje przejście w { $moves } ruchach zniknie, a rekordem zostanie następne.
       *[other] Twoje przejście w { $moves } ruchu zniknie, a rekordem zostanie następne.
    }
clear = Wyczyść
file_progress = Plik z twoimi lekcjami
file_tips = Plik z pokazanymi poradami
file_unfinished_lessons = Plik z rozpoczętymi lekcjami
set_up_position = Ustaw pozycję
position_how = Wybierz kolor lub gumkę i dotykaj planszy. Pionki możesz też przeciągać.
position_brush = { $colour }, { $count } z { $most }
eraser = Gumka
position_analyse = Analizuj
position_start = Pozycja początkowa
paste_position = Wklej pozycję
copy_position = Kopiuj jako tekst
position_who_moves = Czyj ruch?
position_round_matters = Niektóre zasady działają dopiero od pewnej rundy.
position_which_round = Która to runda?
position_bad_round = Wpisz liczbę od 1 do { $last }.
position_choose_level = Wybierz poziom, by zacząć. Ta partia nie daje punktów.
position_copied = Pozycja skopiowana jako tekst.
position_pasted = Wklejono: { $board }.
position_not_found = W skopiowanej treści nie ma pozycji.
position_not_taken = Nie można wkleić tej pozycji. { $reason }
position_text_wrong = W jej zapisie jest błąd: { $why }.
position_possible = Pozycja jest gotowa.
army_missing =
    { $game ->
        [star] { $colour } muszą mieć co najmniej jedną kulkę.
       *[halma] { $colour } muszą mieć co najmniej jeden pionek.
    }
army_too_large =
    { $game ->
        [star] { $colour } mają za dużo kulek: { $found }, a mogą mieć najwyżej { $most }.
       *[halma] { $colour } mają za dużo pionków: { $found }, a mogą mieć najwyżej { $most }.
    }
position_over = Ta partia jest już skończona. { $reason }
position_no_move = { $colour } nie mają tu żadnego ruchu. Oddaj ruch innemu kolorowi.
position_endless = Tę pozycję możesz analizować. Do gry { FORM($colour, "lower") } muszą mieć komplet ({ $most }), inaczej partia nigdy się nie skończy.
file_unfinished_position = Plik z ustawianą pozycją

## Puzzles

puzzles = Zadania
daily_puzzle = Zadanie dnia
daily_blurb = Takie samo dla wszystkich, od poniedziałku do niedzieli coraz trudniejsze. Rozwiąż je tego samego dnia, by nie przerwać serii.
solve_today = Rozwiąż zadanie dnia
solved_today = Dziś rozwiązane
yesterday_still_counts = Wczorajsze zadanie zostało otwarte na czas, więc wciąż liczy się do serii.
finish_yesterday = Dokończ wczorajsze
streak_days =
    { $days ->
        [0] Brak serii
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    }
streak_is =
    { $days ->
        [one] Twoja seria to { $days } dzień.
        [few] Twoja seria to { $days } dni.
        [many] Twoja seria to { $days } dni.
       *[other] Twoja seria to { $days } dnia.
    }
date_span = { $from } – { $to }
earlier_days = Wcześniej
later_days = Później
weekday =
    { $number ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }
share = Udostępnij
share_result =
    { $hinted ->
        [yes] Halma, zadanie dnia, { $date }: rozwiązane w { $tries }. próbie, ze wskazówką.
       *[no] Halma, zadanie dnia, { $date }: rozwiązane w { $tries }. próbie.
    }
share_over_par =
    { $hinted ->
        [yes] Halma, zadanie dnia, { $date }: ukończone, ze wskazówką.
       *[no] Halma, zadanie dnia, { $date }: ukończone.
    }
share_streak =
    { $days ->
        [one] { $days } dzień z rzędu.
        [few] { $days } dni z rzędu.
        [many] { $days } dni z rzędu.
       *[other] { $days } dnia z rzędu.
    }
line_copied = Wynik skopiowany. Nie zdradza rozwiązania.
puzzle_course = Kurs
puzzle_course_blurb = Każdy zestaw zaczyna się łatwo, a kończy trudno. Rozwiązuj w dowolnej kolejności.
puzzles_solved = rozwiązano { $solved } z { $count }
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, rozwiązane
       *[no] { $name }
    }
puzzle_place = { $number } z { $count } · trudność { $grade }
moves_left =
    { $moves ->
        [one] jeszcze { $moves } ruch
        [few] jeszcze { $moves } ruchy
        [many] jeszcze { $moves } ruchów
       *[other] jeszcze { $moves } ruchu
    }
next_puzzle = Dalej
aim_chain = Najwięcej skoków
aim_ladder = Zbuduj drabinkę
aim_home = Najmniej ruchów
puzzle_being_made = Układamy zadanie…
puzzle_chain_task =
    { $hops ->
        [one] Znajdź najdłuższy łańcuch. Ma { $hops } skok i może biec w dowolną stronę.
        [few] Znajdź najdłuższy łańcuch. Ma { $hops } skoki i może biec w dowolną stronę.
        [many] Znajdź najdłuższy łańcuch. Ma { $hops } skoków i może biec w dowolną stronę.
       *[other] Znajdź najdłuższy łańcuch. Ma { $hops } skoku i może biec w dowolną stronę.
    }
puzzle_chain_solved =
    { $hops ->
        [one] To { $hops } skok i dłuższego łańcucha nie ma.
        [few] To { $hops } skoki i dłuższego łańcucha nie ma.
        [many] To { $hops } skoków i dłuższego łańcucha nie ma.
       *[other] To { $hops } skoku i dłuższego łańcucha nie ma.
    }
puzzle_chain_missed = Jest dłuższy. Spróbuj jeszcze raz.
puzzle_ladder_task =
    { $hops ->
        [one] Jednym ruchem zbuduj drabinkę, czyli rząd pionków do skakania. Potem pójdź po niej do przodu: co najmniej { $hops } skok.
        [few] Jednym ruchem zbuduj drabinkę, czyli rząd pionków do skakania. Potem pójdź po niej do przodu: co najmniej { $hops } skoki.
        [many] Jednym ruchem zbuduj drabinkę, czyli rząd pionków do skakania. Potem pójdź po niej do przodu: co najmniej { $hops } skoków.
       *[other] Jednym ruchem zbuduj drabinkę, czyli rząd pionków do skakania. Potem pójdź po niej do przodu: co najmniej { $hops } skoku.
    }
puzzle_ladder_solved = Jeden mały ruch otworzył cały łańcuch.
puzzle_ladder_missed =
    { $hops ->
        [one] To nie był łańcuch { $hops } skoku do przodu. Spróbuj jeszcze raz.
        [few] To nie był łańcuch { $hops } skoków do przodu. Spróbuj jeszcze raz.
        [many] To nie był łańcuch { $hops } skoków do przodu. Spróbuj jeszcze raz.
       *[other] To nie był łańcuch { $hops } skoku do przodu. Spróbuj jeszcze raz.
    }
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Wprowadź wszystkie swoje kulki do domu w jednym ruchu.
                [few] Wprowadź wszystkie swoje kulki do domu w { $par } ruchach.
                [many] Wprowadź wszystkie swoje kulki do domu w { $par } ruchach.
               *[other] Wprowadź wszystkie swoje kulki do domu w { $par } ruchu.
            }
       *[halma]
            { $par ->
                [one] Wprowadź wszystkie swoje pionki do domu w jednym ruchu.
                [few] Wprowadź wszystkie swoje pionki do domu w { $par } ruchach.
                [many] Wprowadź wszystkie swoje pionki do domu w { $par } ruchach.
               *[other] Wprowadź wszystkie swoje pionki do domu w { $par } ruchu.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Gotowe w { $par } ruchu. Krócej się nie da.
        [few] Gotowe w { $par } ruchach. Krócej się nie da.
        [many] Gotowe w { $par } ruchach. Krócej się nie da.
       *[other] Gotowe w { $par } ruchu. Krócej się nie da.
    }
puzzle_home_play_on =
    { $par ->
        [one] Nie udało się w { $par } ruchu. Graj dalej o mniej gwiazdek albo cofnij ruchy.
        [few] Nie udało się w { $par } ruchach. Graj dalej o mniej gwiazdek albo cofnij ruchy.
        [many] Nie udało się w { $par } ruchach. Graj dalej o mniej gwiazdek albo cofnij ruchy.
       *[other] Nie udało się w { $par } ruchu. Graj dalej o mniej gwiazdek albo cofnij ruchy.
    }
puzzle_home_over_par =
    { $moves ->
        [one] Gotowe w { $moves } ruchu. Da się w { $par }.
        [few] Gotowe w { $moves } ruchach. Da się w { $par }.
        [many] Gotowe w { $moves } ruchach. Da się w { $par }.
       *[other] Gotowe w { $moves } ruchu. Da się w { $par }.
    }
puzzle_chain_short =
    { $made ->
        [one] To { $made } skok. Da się zrobić { $hops }.
        [few] To { $made } skoki. Da się zrobić { $hops }.
        [many] To { $made } skoków. Da się zrobić { $hops }.
       *[other] To { $made } skoku. Da się zrobić { $hops }.
    }
puzzle_stars = { $stars } z 3 gwiazdek
puzzle_best_stars = Twój rekord to { $stars } z 3 gwiazdek.
next_daily_in = Jutrzejsze zadanie pojawi się za { $time }.
puzzle_hint_went_back = Stamtąd nie było rozwiązania. Plansza wróciła do miejsca, w którym jeszcze jest.
move_taken_back = Ruch cofnięty.
rush = Sprint
rush_blurb = Rozwiąż jak najwięcej zadań w trzy minuty. Są coraz trudniejsze, a zły ruch zabiera czas.
rush_start = Zacznij sprint
rush_clock_starts = Zegar ruszy po twoim pierwszym ruchu.
rush_wrong =
    { $seconds ->
        [one] Ten ruch był zły i kosztował { $seconds } sekundę.
        [few] Ten ruch był zły i kosztował { $seconds } sekundy.
        [many] Ten ruch był zły i kosztował { $seconds } sekund.
       *[other] Ten ruch był zły i kosztował { $seconds } sekundy.
    }
rush_paused = Pauza
rush_clock_waits = Zegar stoi, dopóki nie wrócisz do gry.
rush_over = Koniec czasu
rush_new_best = Nowy rekord!
rush_score = Wynik
rush_best = Rekord
rush_score_is = Wynik: { $score }
rush_best_is = Rekord: { $score }
file_rush = Plik z twoim rekordem w sprincie
file_puzzles = Plik z twoimi zadaniami
file_unfinished_puzzles = Plik z rozpoczętymi zadaniami

## The title and set-up

app_name = Halma i chińskie warcaby
ampersand = i
app_name_second = chińskie warcaby
halma_blurb = Oryginał, dla 2 lub 4 osób
star_blurb = Kulki, dla 2–6 osób
ugolki_blurb = Pionki na szachownicy
diamond_blurb = Mała gwiazda, dla 2–3 osób
board = Plansza
players_caption = Kto gra którym kolorem: człowiek czy komputer na danym poziomie
your_colour = Twój kolor
play_for_points = Graj na punkty
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] Grasz z komputerem ({ $level }) na punkty.
               *[other] Grasz z { $computers } komputerami ({ $level }) na punkty.
            }
       *[no]
            { $computers ->
                [1] Grasz z komputerem ({ $level }) dla zabawy.
               *[other] Grasz z { $computers } komputerami ({ $level }) dla zabawy.
            }
    }
setup_together =
    { $has_computer ->
        [yes]
            { $people ->
                [one] { $people } osoba gra ze sobą i z komputerem.
                [few] { $people } osoby grają ze sobą i z komputerem.
                [many] { $people } osób gra ze sobą i z komputerem.
               *[other] { $people } osoby gra ze sobą i z komputerem.
            }
       *[no]
            { $people ->
                [one] { $people } osoba gra ze sobą.
                [few] { $people } osoby grają ze sobą.
                [many] { $people } osób gra ze sobą.
               *[other] { $people } osoby gra ze sobą.
            }
    }
setup_watching = Komputer gra sam ze sobą, a ty oglądasz.
play = Graj
play_by_link = Graj przez link
edit_seat = Imię, kolor i miejsce: { $name }
colour = Kolor
place = Miejsce
place_caption = Miejsce przy planszy: od najbliższego, jak na zegarze
type_name = Dodaj imię
name_question = Kto gra { FORM($colour, "instrumental") }?
name_not_in_font = Gra nie wyświetli { $place }. znaku imienia, { $number }. Zna litery łacińskie, greckie, koreańskie i cyrylicę oraz popularne znaki chińskie i japońskie.
name_with_quote_and_bracket = Imię nie może zawierać naraz " i ]. Usuń jeden z tych znaków.
name_and_mark = { $name } ({ $mark })
name_with_symbol = „{ $symbol }”: { $why }
name_not_shown = Zamiast imienia z zapisu widać kolor: { FORM($colour, "lower") }. { $why }

## A fair game

head_start = Fory
head_start_detail = Na starcie ma już za sobą od 1 do 10 dobrych ruchów.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Masz fory: { $moves } ruch.
                [few] Masz fory: { $moves } ruchy.
                [many] Masz fory: { $moves } ruchów.
               *[other] Masz fory: { $moves } ruchu.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $moves ->
                        [one] { $colour } mają fory: { $moves } ruch.
                        [few] { $colour } mają fory: { $moves } ruchy.
                        [many] { $colour } mają fory: { $moves } ruchów.
                       *[other] { $colour } mają fory: { $moves } ruchu.
                    }
               *[other]
                    { $moves ->
                        [one] { $colour } ma fory: { $moves } ruch.
                        [few] { $colour } ma fory: { $moves } ruchy.
                        [many] { $colour } ma fory: { $moves } ruchów.
                       *[other] { $colour } ma fory: { $moves } ruchu.
                    }
            }
    }
head_starts_of = Fory w ruchach: { $names }.
no_head_start = Nikt nie ma forów.
head_start_short =
    { $moves ->
        [one] Fory: { $moves } ruch
        [few] Fory: { $moves } ruchy
        [many] Fory: { $moves } ruchów
       *[other] Fory: { $moves } ruchu
    }
helper = Pomocnik
helper_detail = Najlepsze pionki świecą, a gwiazdka pokazuje, dokąd iść. Nie trzeba umieć czytać.
helper_for = Z pomocnikiem: { $names }.
fair_unranked = Z forami lub pomocnikiem partia jest bez punktów.
closer_offer = Ta partia była jednostronna. Tak następna będzie wyrównana:
closer_yes = Zagraj tak
closer_no = Graj jak dotąd

## House rules

house_rules = Zasady domowe
no_house_rules = Brak
house_rules_unranked = Z każdą z nich partia jest bez punktów.
rule_long_line =
    { $game ->
        [star] Przeskocz odległą kulkę i stań tak samo daleko za nią. Droga musi być wolna.
       *[halma] Przeskocz odległy pionek i stań tak samo daleko za nim. Droga musi być wolna.
    }
rule_fifteen_line = Każdy ma o pięć kulek więcej, a każdy dom o jeden rząd więcej.
rule_six_line =
    { $game ->
        [star] Tylko po sześć kulek i mniejsze domy.
       *[halma] Tylko po sześć pionków i mniejsze domy.
    }
rule_closed_line = Przez inne ramiona gwiazdy można przejść, ale nie można w nich stanąć.
rule_lock_line =
    { $game ->
        [star] Kulka, która dotarła do domu, porusza się tylko w nim.
       *[halma] Pionek, który dotarł do domu, porusza się tylko w nim.
    }
rule_noblock_line =
    { $game ->
        [star] Od rundy 30 dołek odcięty przez innych liczy się jako zajęty.
       *[halma] Zasada antyblokady działa też na 8×8, od rundy 30, a odcięte pola liczą się jako zajęte. Po rundzie 300 jest remis.
    }
rule_even_line = Drugi gracz ma ostatni ruch. Jeśli obie strony dotrą w tej samej rundzie, jest remis.
rule_places_line = Kto skończy, schodzi z planszy, a reszta ściga się dalej.
rule_teams_line = Przeciwległe kolory tworzą parę. Wygrywa para, która pierwsza zapełni oba domy.
rule_fifteen_needs = Dla dwóch lub trzech graczy.
rule_six_needs = Dla planszy 8×8.
rule_even_needs = Dla dwóch graczy.
rule_places_needs = Dla co najmniej trzech graczy.
rule_teams_needs = Dla czterech lub sześciu graczy.

## Review

review = Analiza
review_introduction = Analiza. Strzałki w lewo i w prawo przewijają ruchy.
review_place = Runda { $round } · ruch { $now } z { $all }
analysing = Analiza…
analysing_share = Analiza, { $percent }%
turns = Ruchy
graph_ahead = Przewaga
graph_behind = Strata
all_moves = Ruchy
step_back = Wstecz
step_on = Dalej
mistake = Błąd
try_it = Spróbuj
try_it_from_here = Zagraj stąd
lost_moves = strata { $loss } ruchu
lost_moves_short = –{ $loss }
costliest_rounds = Rundy z największą stratą
review_mistake =
    { $you ->
        [yes] Twój ruch { $played } kosztował tu { $loss } ruchu.
       *[no]
            { GENDER($colour) ->
                [plural] Tu { FORM($colour, "lower") } zagrały { $played } i straciły { $loss } ruchu.
               *[other] Tu { $colour } gra { $played } i traci { $loss } ruchu.
            }
    }
review_better = Lepiej { $better }.
best_moves = Najlepsze ruchy
best_move = Najlepszy
best_move_too = Równy
best_move_worse = Gorszy o { $loss } ruchu
stop = Stop
line_played = W partii
line_better = Lepiej
line_of_hint = co może być dalej
review_no_par = Dla tej planszy nie znamy najkrótszego przejścia.
review_forecast =
    { $moves ->
        [one] Zanosi się na { $moves } ruch. Norma to { $par }.
        [few] Zanosi się na { $moves } ruchy. Norma to { $par }.
        [many] Zanosi się na { $moves } ruchów. Norma to { $par }.
       *[other] Zanosi się na { $moves } ruchu. Norma to { $par }.
    }
review_level = Wyścig jest wyrównany.
review_you_lead = Prowadzisz o { $margin } ruchu.
review_ahead =
    { GENDER($colour) ->
        [plural] { $colour } prowadzą o { $margin } ruchu.
       *[other] { $colour } prowadzi o { $margin } ruchu.
    }
review_ahead_of_you =
    { GENDER($colour) ->
        [plural] { $colour } wyprzedzają cię o { $margin } ruchu.
       *[other] { $colour } wyprzedza cię o { $margin } ruchu.
    }
review_ahead_of =
    { GENDER($colour) ->
        [plural]
            { GENDER($behind) ->
                [plural] { $colour } mają { $margin } ruchu przewagi nad { FORM($behind, "instrumental") }.
               *[other] { $colour } mają { $margin } ruchu przewagi nad graczem { $behind }.
            }
       *[other]
            { GENDER($behind) ->
                [plural] { $colour } ma { $margin } ruchu przewagi nad { FORM($behind, "instrumental") }.
               *[other] { $colour } ma { $margin } ruchu przewagi nad graczem { $behind }.
            }
    }
variation = Wariant
to_game = Do partii
to_game_in_full = Wróć do partii
variation_invitation = Przesuń pionek, by sprawdzić własny pomysł.
review_board_keys = Na planszy strzałki wybierają pionek, a przecinek i kropka przewijają ruchy.
variation_good = To dobry ruch.
variation_loses = To strata { $loss } ruchu.
next_moves = Dalsze ruchy
notes = Notatki
mark_good = Dobry ruch
mark_mistake = Słaby ruch
mark_brilliant = Znakomity ruch
mark_blunder = Gruby błąd
mark_interesting = Ciekawy ruch
mark_doubtful = Wątpliwy ruch
mark_none = Bez oceny
comment = Komentarz
comment_question =
    { $most ->
        [one] Komentarz (najwyżej { $most } znak)
        [few] Komentarz (najwyżej { $most } znaki)
        [many] Komentarz (najwyżej { $most } znaków)
       *[other] Komentarz (najwyżej { $most } znaku)
    }
game_title = Tytuł
text_too_long =
    { $most ->
        [one] Jest miejsce na { $most } znak, a ten tekst ma { $length }.
        [few] Jest miejsce na { $most } znaki, a ten tekst ma { $length }.
        [many] Jest miejsce na { $most } znaków, a ten tekst ma { $length }.
       *[other] Jest miejsce na { $most } znaku, a ten tekst ma { $length }.
    }
promote_variation = Przenieś wariant wyżej
delete_variation = Usuń od tego ruchu
variation_deleted = Ruchy usunięte.
starred = W ulubionych
study_full = W tej partii nie ma już miejsca na notatki ani warianty.

## The coach's reasons

why_finishes = Ten ruch od razu kończy wyścig.
why_sets_up_finish = Po nim do końca zostaje jeden ruch: { $span }.
why_sets_up_hop = Szykuje skok na następny ruch: { $span }.
why_brings_up_rear = Podciąga tyły, z { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes]
            { $hops ->
                [one] Żaden ruch nie sięga dalej niż ten łańcuch { $hops } skoku.
                [few] Żaden ruch nie sięga dalej niż ten łańcuch { $hops } skoków.
                [many] Żaden ruch nie sięga dalej niż ten łańcuch { $hops } skoków.
               *[other] Żaden ruch nie sięga dalej niż ten łańcuch { $hops } skoku.
            }
       *[no]
            { $hops ->
                [one] Ten dłuższy łańcuch ({ $hops } skok) sięga dalej.
                [few] Ten dłuższy łańcuch ({ $hops } skoki) sięga dalej.
                [many] Ten dłuższy łańcuch ({ $hops } skoków) sięga dalej.
               *[other] Ten dłuższy łańcuch ({ $hops } skoku) sięga dalej.
            }
    }
why_goes_further =
    { $is_hint ->
        [yes] Żaden ruch nie sięga dalej.
       *[no] Ten ruch sięga dalej.
    }
why_builds_ladder = Buduje drabinkę na następny ruch: { $span }.
why_opens_ladder = Zwalnia drabinkę na następny ruch: { $span }.
why_reaches_ladder = To krok na początek drabinki: { $span }.
why_breaks_ladder = Zagrany ruch psuje drabinkę: { $span }.
why_hands_ladder =
    { GENDER($rival) ->
        [plural] Zagrany ruch daje drabinkę { FORM($rival, "dative") }: { $span }.
       *[other] Zagrany ruch daje drabinkę graczowi { $rival }: { $span }.
    }
why_spoils_ladder =
    { GENDER($rival) ->
        [plural] Psuje drabinkę { FORM($rival, "genitive") }: { $span }.
       *[other] Psuje drabinkę gracza { $rival }: { $span }.
    }
why_leaves_camp = Pionek z { $cell } musi na czas opuścić róg startowy.
why_straggler = Zabiera marudera z { $cell }.
why_target_order = Zapełnia dom od końca, na { $cell }.
why_enters_target =
    { $game ->
        [star] Wprowadza do domu kolejną kulkę.
       *[halma] Wprowadza do domu kolejny pionek.
    }
idea_plain =
    { $is_hint ->
        [yes] Dobry ruch
       *[no] Lepszy ruch
    }
idea_plain_text = Trener wybiera złoty ruch.
idea_finishes = To już finisz
idea_finishes_text = Złoty ruch od razu kończy wyścig.
idea_near_finish = Prawie w domu
idea_near_finish_text = Po złotym ruchu do końca wystarczy jeszcze jeden.
idea_hop = Przygotuj skok
idea_hop_text = Złoty ruch szykuje skok na następną kolejkę.
idea_rear = Podciągnij tyły
idea_rear_text = Podświetlony pionek jest za większością innych. Złoty ruch go podciąga.
idea_chain =
    { $hops ->
        [one] { $hops } skok naraz
        [few] { $hops } skoki naraz
        [many] { $hops } skoków naraz
       *[other] { $hops } skoku naraz
    }
idea_further = Idź dalej
idea_further_text =
    { $is_hint ->
        [yes] Żaden ruch nie sięga dalej niż złoty.
       *[no] Złoty ruch sięga dalej niż zagrany szary.
    }
idea_builds = Zbuduj drabinkę
idea_opens = Zwolnij drogę
idea_ladder_text = Po złotym ruchu inny pionek będzie mógł daleko skoczyć.
idea_reaches = Podejdź do drabinki
idea_reaches_text = Po złotym kroku ten sam pionek będzie mógł daleko skoczyć.
idea_breaks = Zepsuta drabinka
idea_breaks_text = Szary ruch zepsuł długi łańcuch skoków. Złoty go zachowuje.
idea_gift = Prezent dla rywala
idea_gift_text =
    { GENDER($rival) ->
        [plural] Szary ruch dał { FORM($rival, "dative") } długi łańcuch skoków. Złoty go nie daje.
       *[other] Szary ruch dał graczowi { $rival } długi łańcuch skoków. Złoty go nie daje.
    }
idea_spoils = Zepsuj drabinkę
idea_spoils_text =
    { GENDER($rival) ->
        [plural] { $rival } mają gotowy długi łańcuch skoków. Złoty ruch go psuje.
       *[other] { $rival } ma gotowy długi łańcuch skoków. Złoty ruch go psuje.
    }
idea_leaves_camp = Opuść swój róg
idea_leaves_camp_text = Podświetlony pionek musi na czas opuścić róg startowy, inaczej partia będzie przegrana.
idea_straggler = Zabierz marudera
idea_straggler_text = Podświetlony pionek został daleko w tyle. Złoty ruch prowadzi go naprzód.
idea_deep = Zapełniaj od końca
idea_deep_text = Później trudno dotrzeć w głąb domu. Złoty ruch prowadzi tam już teraz.
idea_enters = Do domu
idea_enters_text = Złoty ruch wprowadza do domu kolejny pionek.

## A review's summary, and retrying its mistakes

summary = Bilans
moves_lost =
    { $you ->
        [yes] Twoje stracone ruchy
       *[no]
            { GENDER($colour) ->
                [plural] Stracone ruchy { FORM($colour, "genitive") }
               *[other] { $colour }: stracone ruchy
            }
    }
moves_lost_figure = { $loss }
phase_opening = Początek
phase_middle = Środek
phase_finish = Finisz
longest_chain = Najdłuższy łańcuch: { $hops }, runda { $round }
habit_chains = Główna strata to przeoczone dłuższe ruchy: { $loss } ruchu
habit_chains_advice = Przed ruchem prześledź każdy łańcuch do końca. Niektóre zaczynają się w bok lub do tyłu.
habit_ladders = Główna strata to gra bez drabinek: { $loss } ruchu
habit_ladders_advice = Drabinka to rząd pionków do skakania. Jej budowa często daje więcej niż skok od razu.
habit_gifts = Główna strata to pomaganie rywalom: { $loss } ruchu
habit_gifts_advice = Sprawdzaj, przez co rywal może skoczyć po twoim ruchu.
habit_stragglers = Główna strata to pionki zostawione w tyle: { $loss } ruchu
habit_stragglers_advice = Ruszaj tylne pionki, póki mają przez co skakać.
habit_target = Główna strata to zapełnianie domu: { $loss } ruchu
habit_target_advice = Najpierw zajmuj najdalsze miejsca i nie zastawiaj wejścia.
habit_none = Nie widać jednej słabej strony.
no_mistakes = Żaden ruch nie kosztował nawet pół ruchu.
lesson_for_habit = Lekcja: { $title }
step_through = Partia ruch po ruchu
retry_mistakes =
    { $you ->
        [yes] Popraw swoje błędy
       *[no] Popraw błędy
    }
retry_headline = Znajdź lepszy ruch
retry_place = Błąd { $number } z { $count } · runda { $round }
retry_task = Jak lepiej?
retry_grey = Zagrano tu szary ruch, który kosztował { $loss } ruchu. Jak zagrać lepiej?
retry_will_do = Może być. Trener wybiera złoty ruch.
retry_best = To najlepszy ruch.
retry_as_good = Może być. Trener wybiera { $better }.
retry_missed = Tak tracisz { $loss } ruchu. Spróbuj inaczej.
solved = Udało się!
finish_retrying = Gotowe
file_unfinished_retries = Plik z poprawianymi błędami
no_reviews = Rozegraj partię do końca i wybierz „Analiza”. Wtedy zobaczysz tu, czy robisz postępy.
trend_title = Stracone ruchy na partię
trend_average =
    { $games ->
        [one] Z jednej przeanalizowanej partii
        [few] Średnia z { $games } ostatnich przeanalizowanych partii
        [many] Średnia z { $games } ostatnich przeanalizowanych partii
       *[other] Średnia z { $games } ostatnich przeanalizowanych partii
    }
trend_too_early =
    { $games ->
        [one] Przeanalizuj jeszcze jedną partię na tej planszy, by zobaczyć, czy robisz postępy.
        [few] Przeanalizuj jeszcze { $games } partie na tej planszy, by zobaczyć, czy robisz postępy.
        [many] Przeanalizuj jeszcze { $games } partii na tej planszy, by zobaczyć, czy robisz postępy.
       *[other] Przeanalizuj jeszcze { $games } partii na tej planszy, by zobaczyć, czy robisz postępy.
    }
trend_better = Robisz postępy: wcześniej strata wynosiła { $loss } ruchu na partię.
trend_level = Na razie bez wyraźnej zmiany: wcześniej strata wynosiła { $loss } ruchu na partię.
trend_worse = Ostatnio tracisz więcej: wcześniej strata wynosiła { $loss } ruchu na partię.
trend_dots =
    { $games ->
        [one] Każda kropka to jedna partia.
        [few] Każda kropka to około { $games } partii.
        [many] Każda kropka to około { $games } partii.
       *[other] Każda kropka to około { $games } partii.
    }
trend_figures = Stracone ruchy, od najstarszych partii do najnowszych: { $figures }
trend_habit = Ostatnio, średnio na partię
previous_board = Poprzednia plansza
next_board = Następna plansza
mistakes_title = Z twoich partii
mistakes_blurb = Twoje najsłabsze ruchy wracają tutaj, dopóki nie znajdziesz lepszego za pierwszym razem.
mistakes_due =
    { $count ->
        [one] Czeka { $count } błąd
        [few] Czekają { $count } błędy
        [many] Czeka { $count } błędów
       *[other] Czeka { $count } błędu
    }
mistakes_not_due = Następny błąd wróci { $date }
mistakes_left =
    { $count ->
        [one] Został jeszcze { $count }
        [few] Zostały jeszcze { $count }
        [many] Zostało jeszcze { $count }
       *[other] Zostało jeszcze { $count }
    }
mistake_comes_back = To zadanie wróci za kilka dni.
file_reviews = Plik z twoimi analizami

## Settings

settings = Opcje
language = Język
language_of_device = Jak w urządzeniu
language_not_fetched = Nie udało się pobrać języka „{ $name }”. Sprawdź połączenie i wybierz go ponownie.
volume = Dźwięki
volume_is =
    { $percent ->
        [0] Dźwięki: wył.
       *[other] Dźwięki: { $percent }%
    }
music = Muzyka
music_is =
    { $percent ->
        [0] Muzyka: wył.
       *[other] Muzyka: { $percent }%
    }
speed = Tempo
speed_caption = Tempo animacji
speed_relaxed = Wolne
speed_normal = Zwykłe
speed_fast = Szybkie
taps = Dotyk
taps_caption = Gdy dotykasz pola docelowego
taps_at_once = Od razu ruch
taps_route_first = Najpierw trasa
set = Zestaw
set_walnut = Orzech
set_porcelain = Porcelana
set_plain = Prosty
setting_from_above = Widok prosto z góry
setting_face_mover = Obracaj planszę do grającego
setting_vibration = Wibracje
setting_notifications = Powiadomienia
notifications_detail = Gdy czeka na ciebie partia online
notifications_blocked = Powiadomienia są zablokowane. Zezwól na nie dla tej strony w ustawieniach przeglądarki.
notifications_need_app = Aby dostawać powiadomienia o swoim ruchu, dodaj grę do ekranu początkowego.
setting_symbols = Symbole na pionkach
setting_coordinates = Współrzędne
setting_camp_nearest = Mój róg po mojej stronie
setting_large_text = Większy tekst
setting_reduced_motion = Mniej animacji
large_and_clear = Duże i wyraźne
large_and_clear_detail = Jak największe pionki, prosta plansza i dużo większe litery.
settings_board = Plansza
settings_sound = Dźwięk
settings_moving = Ruchy
settings_more = Twoje dane i inne
backup_caption = Przenoszenie na inne urządzenie. Nie dawaj nikomu tego pliku: pozwala grać za ciebie online.
back_up = Zrób kopię
restore = Przywróć
file_backup = Plik kopii zapasowej
backup_restored = Przywrócono kopię zapasową. Dodane partie: { $games }. Dodane wyniki: { $results }.
backup_not_saved = Nie zapisano kopii zapasowej: { $why }.
backup_not_made = Nie zapisano kopii zapasowej, bo nie można otworzyć przechowywanych tu danych: { $why }.
backup_incomplete = Kopia zapasowa jest niepełna. Nieodczytane pliki: { $files }. Całą resztę zapisano jako { $place }.
backup_incomplete_name = { $date }-niepełna
backup_not_read = Nie można otworzyć kopii zapasowej: { $why }. Nic się nie zmieniło.
backup_not_merged = Niczego nie przywrócono, bo nie można otworzyć przechowywanych tu danych: { $why }.
backup_not_stored = Zmieściła się tylko część kopii zapasowej. Zwolnij miejsce i przywróć ją ponownie: nic nie policzy się dwa razy.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } pochodzi z nowszej wersji gry. Najpierw zaktualizuj grę. Niczego nie przywrócono ani nie zmieniono.
       *[no] { $what } jest uszkodzony albo to plik innego rodzaju. Niczego nie przywrócono ani nie zmieniono.
    }
file_settings = Plik opcji
keys = Klawisze
key_arrows = Strzałki
key_arrows_effect = Przechodź między swoimi pionkami, polami docelowymi lub przyciskami
key_enter = Enter, Spacja
key_enter_effect = Wybierz pionek, wykonaj ruch lub naciśnij przycisk
key_escape = Esc
key_escape_effect = Odłóż pionek, wróć lub otwórz menu
key_tab = Tab
key_tab_effect = Następny element. Z Shiftem – poprzedni
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Cofnij i ponów. Na Macu – Command
key_paste = Ctrl+V
key_paste_effect = Otwórz skopiowany link
key_hint = H
key_brush = Od 1 do 6, 0
key_brush_effect = Wybierz kolor lub gumkę, gdy ustawiasz pozycję
key_board = B
key_board_effect = Podaj czytnikowi ekranu, gdzie stoi każdy pionek
key_review = Lewo, Prawo, Home, End
key_review_effect = Przewijaj analizę
key_review_on_board = Przecinek, kropka
key_review_on_board_effect = Przewijaj analizę, nawet gdy strzałki obsługują planszę. Tab prowadzi na planszę
key_variations = Góra, Dół, G
key_variations_effect = W analizie przejdź do innego wariantu lub wróć do partii
key_marks = !, ?, C
key_marks_effect = W analizie oceń lub skomentuj ruch. Naciśnij ! lub ? ponownie, by wybrać inną ocenę
key_variation_edits = P, Delete
key_variation_edits_effect = Przenieś wariant wyżej lub go usuń
key_best_moves = E, 1, 2, 3
key_best_moves_effect = W analizie pokaż lub ukryj najlepsze ruchy albo zagraj jeden z nich
key_page = Page Up, Page Down
key_page_effect = Przewijaj
key_list = ?
key_list_effect = Ta lista

## Saved games, files and links

games = Partie
games_unfinished = Dokończ
games_finished = Analizuj
no_games = Tu będą twoje partie: rozpoczęte do dokończenia, a skończone do analizy.
games_all = Wszystkie
find_by_name = Szukaj gracza lub tytułu
any_name = Każde imię
no_games_found = Żadna z twoich partii nie pasuje.
loading_older_games = Wczytujemy starsze partie…
date =
    { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maja
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Przez link: { $state }
continue_game = Graj dalej
continue_detail = { $game } · runda { $round }
delete = Usuń
delete_game = Usuń: { $name }
delete_question = Usunąć tę partię?
delete_upshot = Nie da się jej przywrócić. Punkty za nią zostaną.
copy_question = Oryginał bez punktów?
copy_upshot = To kopia partii na punkty, która wciąż trwa. Jeśli przejdziesz dalej, tamta partia nie da punktów.
open_copy = Dalej
guarded_ranked = To pozycja z twojej partii na punkty, która wciąż trwa, więc komputer nie podpowiada.
guarded_online = To pozycja z twojej partii online. Komputer pomoże, gdy tamta partia się skończy.
open_file = Otwórz plik
file_game = Plik zapisanej partii
file_not_chosen = Nie można otworzyć pliku: { $why }.
file_not_opened = Nie można otworzyć { $name }: { $why }.
file_not_saved = Nie zapisano partii: { $why }.
file_saved = Zapisano jako { $place }.
link_copied = Link skopiowany. Otwiera analizę tej partii.
link_not_opened = Ten link został po drodze ucięty lub zmieniony. Poproś o niego jeszcze raz albo o partię w pliku.
move_copied =
    { $has_site ->
        [yes] Link skopiowany. Wyślij go osobie, która ma teraz ruch, i otwórz link, który ci odeśle.
       *[no] Link skopiowany. Wyślij go osobie, która ma teraz ruch, by wkleiła go w swojej grze.
    }
local_move_copied = Link skopiowany. Otworzy się tylko na tym komputerze, ale osoba, która ma teraz ruch, może go wkleić do swojej gry.
result_copied = Link skopiowany. Wyślij go pozostałym graczom, by zobaczyli, jak skończyła się partia.
link_known =
    { $is_old ->
        [yes] To stary link. Partia poszła już dalej i zostaje bez zmian.
       *[no] W tym linku nie ma nowego ruchu.
    }
link_disagrees = Ten link nie zgadza się z dotychczasową partią. To wersja z linku, a twoja też została w dziale „Partie”.
link_not_found = W schowku nie ma linku do partii. Skopiuj cały link i wklej go tutaj.
link_too_new = Ten link pochodzi z nowszej wersji gry. Zaktualizuj grę i otwórz go ponownie.
no_clipboard = Nic nie skopiowano, bo schowek jest niedostępny.
file_is_backup = { $name } to kopia zapasowa. Otwórz ją przyciskiem „Przywróć” w dziale „Opcje”.
link_not_a_game = Ten link nie opisuje partii ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] ta partia ({ $variant }) ma { $seats } miejsce, a nie { $given }
        [few] ta partia ({ $variant }) ma { $seats } miejsca, a nie { $given }
        [many] ta partia ({ $variant }) ma { $seats } miejsc, a nie { $given }
       *[other] ta partia ({ $variant }) ma { $seats } miejsca, a nie { $given }
    }
bad_seed = { $text } nie jest liczbą całkowitą od 0 do { $most }

## Online tables

play_online = Graj online
tables_waiting =
    { $tables ->
        [1] Twój ruch
       *[other] Twój ruch ({ $tables })
    }
tables_unsent = Nie wysłano
title_waiting = ● Twój ruch · { $name }
your_tables = Partie online
new_table = Nowa partia online
new_table_advice = Dostaniesz link do wysłania. Znajomi otwierają go i grają, bez konta.
join_table = Dołącz do gry
type_code = Wpisz kod
code_question = Jaki jest kod partii?
code_malformed = Kod to kilka liter. Osoba, która cię zaprasza, ma go na ekranie.
code_unknown = Nie ma partii z takim kodem. Może jest w nim zła litera albo wygasł. Link do partii działa dłużej.
codes_too_many = Wpisano stąd za dużo błędnych kodów. Odczekaj kilka minut lub użyj linku do partii.
quick_match = Szybki dobór
quick_match_advice = Zagraj z kimś, kto szuka takiej samej partii.
game_caption = Gra
find_player = Znajdź gracza
seek_looking = Szukamy gracza…
seek_offline = Brak połączenia. Próbujemy dalej…
seek_advice = Gdy ktoś się znajdzie, otworzy się partia online, a druga partia zostanie zachowana. Zamknięcie aplikacji kończy szukanie.
play_meanwhile = Na razie graj z komputerem
seek_found = Znaleziono gracza. Twoja druga partia czeka w dziale „Partie”.
seek_others = Kto jeszcze czeka
seek_counting = Pytamy serwer…
seek_nobody = W tej chwili nikt.
seek_count =
    { $people ->
        [one] Czeka { $people } osoba
        [few] Czekają { $people } osoby
        [many] Czeka { $people } osób
       *[other] Czeka { $people } osoby
    }
called_off =
    { $you ->
        [yes] Partia odwołana z powodu braku twojego ruchu.
       *[no] Partia odwołana z powodu braku ruchu gracza { $name }.
    }
leaving_calls_off = Nie było jeszcze twojego ruchu, więc partia zostanie odwołana.
seek_again = Szukaj znowu
names_title = Imiona
hide_name = Ukryj imię
show_name = Pokaż imię
name_hidden = imię ukryte
hide_name_advice = Na tym urządzeniu zamiast ukrytego imienia widać kolor gracza. Ta osoba się o tym nie dowie.
rename = Zmień imię
rename_question = Nowe imię dla gracza { $name }
by_link_title = Gra przez link
by_link_advice = Serwer nie jest potrzebny. Po każdym ruchu wysyłasz link osobie, która gra następna.
clock_caption = Czas na ruch
no_clock = Dowolny
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    }
time_a_move = { $time } na ruch
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } d { $hours } h
time_left = jeszcze { $time }
time_left_seconds = została niecała minuta
last_move_now = ostatni ruch przed chwilą
last_move_minutes = ostatni ruch { $minutes } min temu
last_move_hours = ostatni ruch { $hours } godz. temu
last_move_days =
    { $days ->
        [one] ostatni ruch { $days } dzień temu
        [few] ostatni ruch { $days } dni temu
        [many] ostatni ruch { $days } dni temu
       *[other] ostatni ruch { $days } dnia temu
    }
own_name_question = Jak masz na imię?
name_needed = To imię zobaczą pozostali.
online_table = Partia online
reaching_table = Łączenie z partią…
waiting_for_players =
    { $players ->
        [one] Czekamy jeszcze na jedną osobę
        [few] Czekamy jeszcze na { $players } osoby
        [many] Czekamy jeszcze na { $players } osób
       *[other] Czekamy jeszcze na { $players } osoby
    }
take_seat = Dołącz
seat_free = Wolne
seat_computer = Komputer
change_computer = Zmień
free_for_person = Zwolnij miejsce
remove_guest = Usuń
remove_guest_question = Usunąć gracza { $name } z partii?
remove_guest_upshot = Miejsce się zwolni. Ta osoba może wrócić, dopóki jest jakieś wolne.
lobby_host_absent = Jeśli gospodarza nie będzie przez minutę, zastąpi go następny gracz.
lobby_other_device = Masz już miejsce na innym urządzeniu? Wybierz tam „Zmień urządzenie”.
seat_is_yours = ty
seat_is_hosts = gospodarz
seat_is_computers = komputer
presence_connected = w sieci
presence_disconnected = poza siecią
presence_away = gra komputer
invite = Zaproś
send_table_link = Wyślij link
copy_table_link = Kopiuj link
table_code = Kod
invitation_advice =
    { $has_code ->
        [yes] Daj zeskanować kod QR telefonem, wyślij link lub poproś o wpisanie tego kodu w dziale „Graj online”.
       *[no] Daj zeskanować kod QR telefonem lub wyślij link.
    }
local_link = Ten link otworzy się tylko na tym komputerze. Aby wpuścić inne urządzenia, uruchom serwer z opcją --home-network.
local_link_copied = Link skopiowany. Otworzy się tylko na tym komputerze.
others_watch = Gdy wszystkie miejsca są zajęte, kolejni goście oglądają.
table_link_copied = Link skopiowany. Wyślij go znajomym.
move_seat = Zmień urządzenie
seat_link_advice = Otwórz ten link na swoim drugim urządzeniu. Nikomu go nie dawaj: kto go ma, może grać za ciebie.
seat_link_copied = Prywatny link skopiowany. Otwórz go na swoim drugim urządzeniu.
seat_link_stale = Ten link nie daje już miejsca w tej partii.
seat_link_damaged = Ten link został po drodze ucięty. Pokazuje partię, ale nie pozwala grać.
seat_lost = To urządzenie nie ma już miejsca w tej partii.
online_badge = Online
watching = Oglądasz
online_meaning = Pozostali grają na swoich urządzeniach, a partię przechowuje serwer. Nie daje ona punktów.
watching_meaning = Widzisz na żywo każdy ruch tej partii, ale w niej nie grasz.
claim_why_watching = Wszystkie miejsca są zajęte, więc oglądasz.
claim_are_you = { $name } to ty?
claim_are_you_any = Któreś jest twoje?
claim_yes = Tak
claim_no = Nie
claim_seat = Graj tutaj
claim_i_am = Jestem { $name }
claim_advice =
    { $is_alone ->
        [yes] Nikt inny tu nie gra, więc musisz to potwierdzić na swoim drugim urządzeniu.
       *[no] Inny gracz w tej partii musi potwierdzić, że to ty.
    }
claim_barred = Nikt inny nie może cię wpuścić jako: { $names }.
claim_other_ways = Zawsze możesz wybrać „Zmień urządzenie” na drugim urządzeniu albo zalogować się na obu.
claim_waiting =
    { $is_alone ->
        [yes] Twój numer to { $number }. Na drugim urządzeniu wybierz „Wpuść” w menu tej partii.
       *[no] Twój numer to { $number }. Podaj go innemu graczowi, by wybrał w menu „Wpuść”.
    }
claim_not_granted = Nie wpuszczono cię. Porozmawiaj z innym graczem i poproś jeszcze raz.
claim_asked = Inne urządzenie chce grać jako { $name }.
claim_question = Czy to na pewno { $name }?
claim_upshot = Poprosić może każdy, kto ma link. Wpuść urządzenie tylko wtedy, gdy { $name } widzi na nim numer { $number }. Będzie można z niego robić ruchy i poddać się za tego gracza.
claim_let_in = Wpuść
claim_admitted = Inne urządzenie może teraz grać za ciebie. Odłączysz je w menu.
shut_out = Odłącz
shut_out_question = Odłączyć drugie urządzenie?
shut_out_upshot = Wpuszczone urządzenie nie będzie już mogło grać za ciebie, a żadne inne nie będzie mogło o to prosić.
take_back = Cofnij
takeback_asked =
    { GENDER($name) ->
        [plural] { $name } proszą o cofnięcie ruchu.
       *[other] { $name } prosi o cofnięcie ruchu.
    }
takeback_waiting = Czekamy na zgodę na cofnięcie twojego ruchu.
takeback_done = Ruch został cofnięty.
takeback_declined = Ruch zostaje.
allow = Pozwól
refuse = Odmów
react = Reakcja
reaction_hello = Cześć!
reaction_good_move = Dobry ruch!
reaction_oops = Ups!
reaction_thinking = Niech pomyślę…
reaction_thanks = Dziękuję!
reaction_good_game = Dobra partia!
reaction_of = { $name }: „{ $words }”
reactions_too_many = Sporo reakcji naraz. Odczekaj kilka sekund przed następną.
person_away =
    { $is_away ->
        [yes]
            { GENDER($name) ->
                [plural] Dopóki { FORM($name, "lower") } nie wrócą, gra za nie komputer.
               *[other] Dopóki { $name } nie wróci, na tym miejscu gra komputer.
            }
       *[no]
            { GENDER($name) ->
                [plural] { $name } wracają do gry.
               *[other] { $name } wraca do gry.
            }
    }
person_connected =
    { $is_connected ->
        [yes]
            { GENDER($name) ->
                [plural] { $name } są w sieci.
               *[other] { $name } jest w sieci.
            }
       *[no]
            { GENDER($name) ->
                [plural] { $name } są poza siecią.
               *[other] { $name } jest poza siecią.
            }
    }
person_absent =
    { GENDER($name) ->
        [plural] { $name } są teraz nieobecne.
       *[other] Gracza { $name } teraz tu nie ma.
    }
may_close = Możesz zamknąć grę: partię znajdziesz w dziale „Partie”.
remind = Ponaglij
reminder_sent = Wysyłamy przypomnienie do gracza { $name }.
reminder_question = Napisać do gracza { $name }?
reminder_unreachable = Ta osoba nie dostaje powiadomień z gry.
reminder_spent = Ta osoba dostała już przypomnienie w ciągu ostatniej doby.
reminder_message = Twój ruch w naszej partii.
alert =
    { $kind ->
        [start] Partia się zaczęła.
        [first_move] Partia się zaczęła. Twój ruch.
        [hurry] Kończy ci się czas na ten ruch.
        [reminder] Przypomnienie: partia czeka na twój ruch.
        [takeback] Masz prośbę o zgodę na cofnięcie ruchu.
        [rematch] Masz zaproszenie do rewanżu.
       *[move] Twój ruch.
    }
notifications_question = Chcesz dostawać powiadomienie, gdy przyjdzie twój ruch?
notifications_yes = Powiadamiaj
notifications_no = Nie, dziękuję
stand_in = Niech gra komputer
stand_in_question = { $name }: oddać to miejsce komputerowi?
stand_in_upshot =
    { $needs_others ->
        [yes] Wszyscy pozostali muszą się zgodzić. Komputer będzie grać za tę osobę, dopóki nie wróci.
       *[no] Komputer będzie grać za tę osobę, dopóki nie wróci.
    }
stand_in_asked =
    { GENDER($name) ->
        [plural] Czy komputer ma grać, dopóki nie wrócą { FORM($name, "lower") }?
       *[other] Czy komputer ma grać, dopóki nie wróci { $name }?
    }
stand_in_waiting = Czekamy, aż pozostali zgodzą się na grę komputera.
stand_in_declined = Komputer nie wchodzi do gry, partia czeka.
played_for_you = Komputer gra za ciebie.
come_back = Wracam
move_too_late = Twój ruch dotarł za późno i nie został zagrany: partia poszła już dalej.
act_too_late = Twój wybór dotarł za późno i nic nie zmienił: partia poszła już dalej.
move_waits = Twój ruch zostanie wysłany, gdy serwer odpowie.
act_waits = Twój wybór zostanie wysłany, gdy serwer odpowie.
trying_again = Próbujemy ponownie…
rematch_waiting = Czekamy na zgodę na rewanż: { $names }.
rematch_wanted =
    { $count ->
        [1]
            { GENDER($names) ->
                [plural] { $names } chcą rewanżu.
               *[other] { $names } chce rewanżu.
            }
       *[other] { $names } chcą rewanżu.
    }
rematch_begun = Rewanż się zaczął.
rematch_deserted = Wszyscy pozostali opuścili partię.
table_asks_you = Prośba o cofnięcie ruchu
table_asks_stand_in = Prośba o zastępstwo komputera
table_played_for_you = Komputer gra za ciebie
table_move_unsent = Twój ruch czeka na wysłanie
table_act_unsent = Twój wybór czeka na wysłanie
table_leaving_unsent = Partia opuszczona. Serwer jeszcze nie wie
leave_table = Opuść partię
leave_table_question = Opuścić tę partię?
leave_table_upshot = Komputer będzie grać za ciebie, dopóki nie wrócisz. Partię znajdziesz w dziale „Partie”.
leave_table_for_good =
    { $has_begun ->
        [yes] Partia zniknie z tego urządzenia. Komputer będzie grać za ciebie, chyba że masz ją też na innym urządzeniu.
       *[no] Partia zniknie z tego urządzenia. Twoje miejsce się zwolni, chyba że masz ją też na innym urządzeniu.
    }
seat_stays = Na drugim urządzeniu wciąż jesteś w tej partii.
table_full = Ktoś inny zajął ostatnie miejsce. Możesz oglądać.
table_unknown = Tej partii nie ma na serwerze. Partie, w które nikt nie gra, są usuwane.
table_missing = Serwer nie ma tej partii. Na wypadek, gdyby wróciła, twoje miejsce czeka jeszcze { $time }.
table_cleared = Porzuconą partię online usunięto z serwera. Jej ruchy zostały w dziale „Partie”.
table_link_damaged = Ten link do partii online został po drodze ucięty lub zmieniony. Poproś o niego jeszcze raz albo o kod partii.
seat_not_yours = Serwer nie rozpoznaje cię już jako gracza w tej partii.
tables_no_server = Ta kopia gry nie ma serwera do gry online.
tables_no_connection = Serwer jest niedostępny.
tables_silent = Serwer nie odpowiada.
tables_host_error = Serwer jest niedostępny: w odpowiedzi przyszedł błąd { $status }.
tables_foreign_page = Zamiast serwera odpowiedziało coś innego. Jeśli ta sieć ma stronę logowania, otwórz ją najpierw.
tables_busy = Serwer jest przeciążony albo dostał stąd za dużo żądań.
tables_server_error = Na serwerze coś poszło nie tak.
table_not_started = Partia się nie zaczęła, bo są jeszcze wolne miejsca.
table_game_over = Partia jest skończona.
table_not_your_turn = To nie twój ruch.
table_illegal_move = Serwer nie pozwala na ten ruch.
table_bad_name = Nie można użyć tego imienia. Musi mieć widoczny znak i nie może zawierać znaków sterujących.
table_not_allowed = W tej partii nie można teraz tego zrobić.
file_seek = Plik wyszukiwania gracza
file_table = Plik partii online
room = Pokój klubowy
rooms = Pokoje klubowe
room_new = Załóż pokój
room_advice = Turniej dla klubu lub klasy. Do 64 osób, bez zakładania konta.
room_rounds = Rundy
room_odd_one = Kto zostaje bez przeciwnika
room_odd_bye = Wygrywa
room_reaching = Łączenie z pokojem…
room_unknown = Tego pokoju nie ma na serwerze. Pokoje są usuwane po 30 dniach.
room_people =
    { $people ->
        [one] { $people } gracz
        [few] { $people } graczy
        [many] { $people } graczy
       *[other] { $people } gracza
    }
room_round = Runda { $round } z { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
        [many] { $rounds } rund
       *[other] { $rounds } rundy
    }
room_round_robin = każdy z każdym
room_over = Wyniki końcowe
room_standings = Tabela
room_scoring = Wygrana daje 2 punkty, a remis 1. Przy równej liczbie punktów wyżej jest osoba, która miała silniejszych przeciwników.
room_computer = Komputer ({ $level })
room_bye_of = { $name } pauzuje i dostaje wygraną
room_waiting = Każdą rundę rozpoczyna organizator. Twoja partia otworzy się sama.
room_how_to_join = Aby dołączyć, zeskanuj kod QR lub wpisz kod w dziale „Graj online” na stronie
room_needs_two = Do rundy potrzeba co najmniej dwóch graczy.
room_start = Zacznij rundę { $round }
room_play_too = Też zagraj
room_to_game = Do swojej partii
room_game_waits = Twoja partia w pokoju klubowym się zaczęła.
room_back = Wróć do pokoju
room_playing = W toku
room_by_lead = Zdecydowała przewaga
room_by_forfeit = Poddana
room_has_left = poza grą
room_call = Rozstrzygnij wg przewagi
room_call_now = Rozstrzygnij
room_call_upshot = Wygrywa ten, komu zostało mniej kroków. Kto już nie gra, przegrywa.
room_finish = Zakończ turniej
room_finish_upshot = Nie będzie kolejnych rund. O wyniku niedokończonych partii zdecyduje przewaga.
room_leave = Opuść pokój
room_leave_upshot = Trwająca partia zostanie poddana. Punkty zostają na wypadek powrotu.
room_forget = Usuń z tego urządzenia
room_forget_upshot = Stracisz miejsce w tym pokoju i prawo do jego prowadzenia, jeśli je masz. Sam pokój zostanie.
room_rename = Zmień imię
room_projector = Pokaż na projektorze
room_download = Pobierz partie
room_name_taken = Ktoś w tym pokoju ma już to imię. Wybierz inne.
room_full = Ten pokój jest pełny.
file_room = Plik pokoju klubowego

## Scores

scores = Wyniki
this_device = Urządzenie
account_points = Na koncie masz { $points }, ze wszystkich swoich urządzeń.
account_points_unknown = To punkty zdobyte na tym urządzeniu. Punkty konta są w tabeli wyników.
leaderboard = Tabela
points_rule =
    { $easy ->
        [one] Wygrana bez cofania i wskazówek daje na poziomie „Łatwy” { $easy } punkt, „Średni” – { $normal }, a „Ekspert” – { $expert }. Na innych poziomach punkty zależą od ich siły.
        [few] Wygrana bez cofania i wskazówek daje na poziomie „Łatwy” { $easy } punkty, „Średni” – { $normal }, a „Ekspert” – { $expert }. Na innych poziomach punkty zależą od ich siły.
        [many] Wygrana bez cofania i wskazówek daje na poziomie „Łatwy” { $easy } punktów, „Średni” – { $normal }, a „Ekspert” – { $expert }. Na innych poziomach punkty zależą od ich siły.
       *[other] Wygrana bez cofania i wskazówek daje na poziomie „Łatwy” { $easy } punktu, „Średni” – { $normal }, a „Ekspert” – { $expert }. Na innych poziomach punkty zależą od ich siły.
    }
points_gained =
    { $points ->
        [one] +{ $points } punkt
        [few] +{ $points } punkty
        [many] +{ $points } punktów
       *[other] +{ $points } punktu
    }
points_in_all = razem { $points }
points_on_device = na urządzeniu: { $points }
no_points_unranked = Partia nie była na punkty, więc ich nie daje.
no_points_same_moves = Masz już wygraną z dokładnie tymi ruchami, więc ta nie daje punktów.
no_points_same_opening =
    { $rounds ->
        [one] Początek partii ({ $rounds } runda) jest taki sam jak we wcześniejszej wygranej, więc nie ma punktów.
        [few] Początek partii ({ $rounds } rundy) jest taki sam jak we wcześniejszej wygranej, więc nie ma punktów.
        [many] Początek partii ({ $rounds } rund) jest taki sam jak we wcześniejszej wygranej, więc nie ma punktów.
       *[other] Początek partii ({ $rounds } rundy) jest taki sam jak we wcześniejszej wygranej, więc nie ma punktów.
    }
rating_of = { $game }: ranking
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Wstępna ocena, z jednej partii na punkty. Rywal w sam raz to pewnie „{ $level }”.
                [few] Wstępna ocena, z { $games } partii na punkty. Rywal w sam raz to pewnie „{ $level }”.
                [many] Wstępna ocena, z { $games } partii na punkty. Rywal w sam raz to pewnie „{ $level }”.
               *[other] Wstępna ocena, z { $games } partii na punkty. Rywal w sam raz to pewnie „{ $level }”.
            }
       *[no] Z { $games } partii na punkty. Z rywalem „{ $level }” masz szanse pół na pół.
    }
tally_games = Partie
tally_wins = Wygrane
tally_streak = Seria
tally_fewest =
    Najmniej
    ruchów
no_figure = –
no_leaderboard_here = Ta kopia gry nie ma tabeli wyników. Twoje wyniki są przechowywane na tym urządzeniu.
fetching_leaderboard = Pobieramy tabelę wyników…
leaderboard_empty = Nikt tu jeszcze nie wygrał.
overall = Ogółem
previous_page = Poprzednia strona
next_page = Następna strona
page_of = Strona { $page } z { $pages }
go_to_page = Idź do strony
page_numbers = Wpisz liczbę od 1 do { $pages }.
best_win =
    { $moves ->
        [one] { $level }: wygrana w { $moves } ruchu
        [few] { $level }: wygrana w { $moves } ruchach
        [many] { $level }: wygrana w { $moves } ruchach
       *[other] { $level }: wygrana w { $moves } ruchu
    }
wins_waiting =
    { $wins ->
        [one] { $wins } wygrana czeka na wysłanie i sprawdzenie.
        [few] { $wins } wygrane czekają na wysłanie i sprawdzenie.
        [many] { $wins } wygranych czeka na wysłanie i sprawdzenie.
       *[other] { $wins } wygranej czeka na wysłanie i sprawdzenie.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } wygrana czeka, aż się zalogujesz.
        [few] { $wins } wygrane czekają, aż się zalogujesz.
        [many] { $wins } wygranych czeka, aż się zalogujesz.
       *[other] { $wins } wygranej czeka, aż się zalogujesz.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } wygrana liczy się tylko na tym urządzeniu.
        [few] { $wins } wygrane liczą się tylko na tym urządzeniu.
        [many] { $wins } wygranych liczy się tylko na tym urządzeniu.
       *[other] { $wins } wygranej liczy się tylko na tym urządzeniu.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } wygrana na tym urządzeniu należy do innego konta.
        [few] { $wins } wygrane na tym urządzeniu należą do innego konta.
        [many] { $wins } wygranych na tym urządzeniu należy do innego konta.
       *[other] { $wins } wygranej na tym urządzeniu należy do innego konta.
    }
claim_wins = Dodaj do tego konta
give_wins_question =
    { $wins ->
        [one] Przekazać { $wins } wygraną na konto { $name }?
        [few] Przekazać { $wins } wygrane na konto { $name }?
        [many] Przekazać { $wins } wygranych na konto { $name }?
       *[other] Przekazać { $wins } wygranej na konto { $name }?
    }
give_wins_upshot = Na tym urządzeniu używano wcześniej innego konta. Zgódź się tylko wtedy, gdy to twoje wygrane.
give_wins = Przekaż
file_result = Plik z wynikiem partii
file_owners = Plik z listą właścicieli wygranych

## The account

account = Konto
sign_in = Zaloguj
sign_out = Wyloguj
sign_in_offer = Zaloguj się, by twoje wygrane trafiły do tabeli wyników.
signed_in_as = Zalogowano jako { $name }
signed_out_by_server = Serwer cię wylogował. Twoje wygrane poczekają tu, aż zalogujesz się ponownie.
asking_for_code = Prosimy serwer o kod…
confirm_code = Zaloguj się lub załóż konto w przeglądarce i potwierdź tam ten kod.
open_page = Otwórz stronę
on_another_device = Na innym urządzeniu wejdź na { $address }
file_account = Plik z danymi logowania
file_sign_in = Plik z kodem logowania
file_sign_out = Plik z informacją o wylogowaniu

## Privacy

privacy = Prywatność
privacy_summary = W grze nie ma reklam, analityki ani śledzenia. Do gry w pojedynkę lub przy jednym urządzeniu nie trzeba konta ani sieci.
privacy_device = Partie, opcje, wyniki i wpisane imiona są przechowywane na twoim urządzeniu. Opuszczają je tylko wtedy, gdy je udostępniasz, gdy system robi ich kopię zapasową lub w przypadkach opisanych niżej.
privacy_account = Konto jest dobrowolne i nie wymaga adresu e-mail. Serwer przechowuje jego nazwę, skróty (hasze) hasła i kodu odzyskiwania, logowania oraz zapisy wygranych partii z datami. Nazwę, punkty i najlepsze wygrane każdy widzi w tabeli wyników. Usunięcie konta na stronie „Konto” od razu kasuje to wszystko, z wyjątkiem kopii zapasowych serwera. Po zalogowaniu wysyłane są też wcześniejsze wygrane.
privacy_tables = Serwer przechowuje imiona, ruchy i reakcje z partii online. Widzi je każdy, kto ma jej link lub kod. Widzi też, kto jest połączony i kiedy wykonano ostatni ruch. Jeśli się zalogujesz, twoje miejsce w partii jest powiązane z kontem. Link do partii może prowadzić na cudzy serwer. Partia online jest usuwana około 30 dni po ostatnim użyciu lub później, jeśli czas na ruch jest długi.
privacy_seeks = Gdy szukasz gracza i do trzech minut potem serwer przechowuje twoje imię oraz to, jakiej partii szukasz. Inni widzą tylko, ile osób czeka. Twoje imię widzą osoby dobrane do gry z tobą.
privacy_notifications = Jeśli zezwolisz na powiadomienia w przeglądarce, serwer przechowuje jej adres do powiadomień i twój język, dopóki ich nie wyłączysz lub partia online nie zostanie usunięta. Powiadomienia są przesyłane w postaci zaszyfrowanej przez usługę producenta przeglądarki, która widzi tylko, kiedy je wysłano.
privacy_rooms = Serwer przechowuje imiona i wyniki z pokoju klubowego oraz skrót (hasz) adresu, z którego go założono. Imiona i wyniki widzi każdy, kto ma link lub kod do pokoju albo do jednej z jego partii. Jeśli grasz po zalogowaniu, usunięcie konta usuwa z nich twoje imię. Pokój jest usuwany 30 dni po ostatnim użyciu.
privacy_server_title = Serwer
privacy_server = Gdy korzystasz z serwera, widzi on twój adres IP. Aby ograniczyć nadużycia, przechowuje skrót (hasz) adresu przez krótki czas, a także przy każdej partii online, którą zakładasz. Jego hosting może zapisywać adresy w dzienniku. Jego strony używają plików cookie tylko do logowania, ochrony formularzy i wyboru języka. Niczego nie sprzedajemy ani nie przekazujemy dalej.
privacy_contact = Kontakt
