### Russian (русский). Model-made, and not yet read by a native speaker.
###
### Address: «вы», in lower case. Buttons are infinitives, instructions are imperatives. Always ё. Quotes are «».
###
### Terms: marble шарик; piece фишка; hole лунка; square клетка; cell поле; point of the star луч; step шаг;
### hop прыжок; chain цепочка; ladder лестница; target дом (where pieces go, as in backgammon); camp лагерь (where
### they start); move and turn ход; round раунд; a game played партия; seat место (in a record, сторона); par норма;
### your best рекорд; crossing переход; ranked зачётная, «В зачёт»; unranked «Вне зачёта»; review разбор; coach тренер;
### table стол; host хозяин; rating рейтинг; points очки; leaderboard таблица лидеров; streak серия; puzzle задача;
### hint подсказка; undo and take back вернуть ход; house rules особые правила; anti-block rule правило антиблока;
### account аккаунт; backup резервная копия; the screens Practise and Scores are Школа and Успехи, to fit the toolbar.
###
### Colours are plural, as sides are in chess; Jade is Зелёные and Pearl is Белые. `.lower` is the nominative inside a
### sentence, and `.genitive` is the accusative too. A typed name has no known gender and cannot be declined, so it
### takes the present tense, or follows a colon or a case of «игрок».
###
### Every `file_` name begins with «Файл», so the sentences around it are masculine. A level stands only in the
### nominative. `$loss` and `$margin` always have a decimal, so they always take «хода».

## The language itself

language_name = Русский
language_font = Inter
language_games = ugolki halma star diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } и { $last }

## Names

game_halma = Халма
game_star = Китайские шашки
game_ugolki = Уголки
game_diamond = Даймонд
board_size = { $side }×{ $side }
board_players =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игрока
    }
board_pieces =
    { $pieces ->
        [one] { $pieces } фишка
        [few] { $pieces } фишки
        [many] { $pieces } фишек
       *[other] { $pieces } фишки
    }
variant = { $game }, { $board }
player_person = Человек
level_easy = Лёгкий
level_normal = Средний
level_expert = Эксперт
level_number = Уровень { $number }
colour_pink = Розовые
    .lower = розовые
    .genitive = розовых
    .dative = розовым
    .instrumental = розовыми
    .gender = plural
colour_jade = Зелёные
    .lower = зелёные
    .genitive = зелёных
    .dative = зелёным
    .instrumental = зелёными
    .gender = plural
colour_orange = Оранжевые
    .lower = оранжевые
    .genitive = оранжевых
    .dative = оранжевым
    .instrumental = оранжевыми
    .gender = plural
colour_blue = Синие
    .lower = синие
    .genitive = синих
    .dative = синим
    .instrumental = синими
    .gender = plural
colour_pearl = Белые
    .lower = белые
    .genitive = белых
    .dative = белым
    .instrumental = белыми
    .gender = plural
colour_violet = Фиолетовые
    .lower = фиолетовые
    .genitive = фиолетовых
    .dative = фиолетовым
    .instrumental = фиолетовыми
    .gender = plural
colour_amber = Янтарные
    .lower = янтарные
    .genitive = янтарных
    .dative = янтарным
    .instrumental = янтарными
    .gender = plural
rule_long = Прыжки вдаль
rule_fifteen = 15 шариков
rule_six = Короткая партия
rule_closed = Закрытые лучи
rule_lock = Дом без выхода
rule_noblock = Без блокады
rule_even = Поровну ходов
rule_places = Игра за все места
rule_teams = Парами
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }

## Why a record or a position cannot be read

error_file_missing = такого файла нет
error_file_forbidden = у вас нет прав на его чтение
error_file_is_folder = это папка, а не файл
error_file_unreadable = системе не удалось его прочитать
error_too_large = файл больше 1 МиБ — слишком велик для записи партии
error_file_over_limit = файл больше { $mebibytes } МиБ
error_empty = файл пуст
error_no_variant = нет тега Variant: запись партии начинается со строки вида [Variant "star2"]
error_line = строка { $line }: { $reason }
error_moves_before_tags = ходы «{ $text }» стоят перед тегами
error_unclosed_comment = «{ $text }» открывает комментарий, но закрывающей скобки «{ "}" }» нет
error_not_a_tag = «{ $text }» — не тег: нужна запись вида [Name "значение"]
error_tag_after_moves = тег { $tag } стоит после ходов: в файле должна быть одна партия, и теги идут первыми
error_tags_disagree = в теге { $tag } указано «{ $text }», а в строке { $first_line } — «{ $first_text }»
error_player_count =
    в списке «{ $text }» { $found ->
        [one] { $found } игрок
        [few] { $found } игрока
        [many] { $found } игроков
       *[other] { $found } игрока
    }, а в { $variant } — { $seats ->
        [one] { $seats } сторона
        [few] { $seats } стороны
        [many] { $seats } сторон
       *[other] { $seats } стороны
    }
error_not_a_seed = «{ $text }» не годится как Seed: нужно целое число от 0 до { $most }
error_not_a_position = «{ $text }» — не позиция: { $reason }
error_unclosed_variation = «{ $text }» открывает вариант, но закрывающей скобки «)» нет
error_unopened_variation = «{ $text }» закрывает вариант, который не был открыт
error_follows_no_move = «{ $text }» может стоять только после хода
error_not_a_mark = «{ $text }» — не оценка хода: укажите !, ?, !!, ??, !? или ?!
error_second_mark = «{ $text }» — вторая оценка, а у хода может быть только одна
error_too_deep = «{ $text }» — лишний вложенный вариант: глубина вложения не может быть больше { $most }
error_too_many_variation_moves =
    { $most ->
        [one] «{ $text }» — лишний ход: во всех вариантах вместе может быть не больше { $most } хода
        [few] «{ $text }» — лишний ход: во всех вариантах вместе может быть не больше { $most } ходов
        [many] «{ $text }» — лишний ход: во всех вариантах вместе может быть не больше { $most } ходов
       *[other] «{ $text }» — лишний ход: во всех вариантах вместе может быть не больше { $most } хода
    }
error_too_many_moves =
    { $most ->
        [one] «{ $text }» — лишний ход: в партии может быть не больше { $most } хода
        [few] «{ $text }» — лишний ход: в партии может быть не больше { $most } ходов
        [many] «{ $text }» — лишний ход: в партии может быть не больше { $most } ходов
       *[other] «{ $text }» — лишний ход: в партии может быть не больше { $most } хода
    }
error_wrong_round = «{ $text }» — неверный номер раунда: по предыдущим ходам это раунд { $round }
error_result_before_end = «{ $text }» — результат, но после него запись продолжается
error_resigner_not_seated = «{ $text }» не может сдаться: такой стороны в этой партии нет
error_resigned_after_end = «{ $text }» не может сдаться: судя по ходам, партия уже окончена
error_not_a_result = «{ $text }» — не результат: укажите букву стороны, draw или *
error_result_is_win = «{ $text }» — неверный результат: победила сторона { $seat }
error_result_is_open = «{ $text }» — неверный результат: партия не окончена
error_result_is_draw = «{ $text }» — неверный результат: в партии ничья
error_result_is_resignation = «{ $text }» — неверный результат: игрок сдался, и партия закончилась без победителя
error_not_a_move = «{ $text }» — не ход: пишите поля через «-» или «:»
error_unknown_cell = «{ $text }» — не ход: в { $variant } нет поля «{ $cell }»
error_illegal_move = «{ $text }» — недопустимый ход для { FORM($colour, "genitive") }: { $reason }
error_no_hop = с { $from } нельзя прыгнуть на { $to }
error_game_over = партия окончена
error_no_piece = на { $from } нет фишки
error_not_your_piece = на { $from } стоит чужая фишка
error_goes_nowhere = ход должен закончиться на другом поле
error_occupied = поле { $to } занято
error_unreachable = ни одна цепочка прыжков не ведёт на { $to }
error_returns_to_camp = фишка, вышедшая из лагеря, не может закончить в нём ход
error_must_leave_camp = фишка, которая может выйти из лагеря, обязана выйти
error_position_parts = в позиции должно быть три части (ряды, очередь хода и раунд), а не { $found }
error_row_count =
    { $expected ->
        [one] в { $variant } нужно { $expected } ряд, а не { $found }
        [few] в { $variant } нужно { $expected } ряда, а не { $found }
        [many] в { $variant } нужно { $expected } рядов, а не { $found }
       *[other] в { $variant } нужно { $expected } ряда, а не { $found }
    }
error_row_length =
    { $expected ->
        [one] в ряду { $row } (считая сверху) должно быть { $expected } поле, а не { $found }
        [few] в ряду { $row } (считая сверху) должно быть { $expected } поля, а не { $found }
        [many] в ряду { $row } (считая сверху) должно быть { $expected } полей, а не { $found }
       *[other] в ряду { $row } (считая сверху) должно быть { $expected } поля, а не { $found }
    }
error_row_symbol = в ряду { $row } (считая сверху) стоит { $symbol }, а это не число и не сторона этой партии
error_army_size =
    { $found ->
        [one] у стороны { $seat } { $found } фишка, а нужно от 1 до { $most }
        [few] у стороны { $seat } { $found } фишки, а нужно от 1 до { $most }
        [many] у стороны { $seat } { $found } фишек, а нужно от 1 до { $most }
       *[other] у стороны { $seat } { $found } фишки, а нужно от 1 до { $most }
    }
error_turn = стороны «{ $text }» в этой партии нет, поэтому ходить она не может
error_round = «{ $text }» — не номер раунда: нужно целое число от 1
error_unknown_variant = варианта «{ $text }» нет: укажите { $choices }
error_unknown_seat = стороны «{ $text }» нет: укажите { $choices }
error_unknown_level = уровня «{ $text }» нет: укажите { $choices }
error_unknown_player = игрока «{ $text }» нет: укажите { $choices }
error_unknown_rule = особого правила «{ $text }» нет: укажите { $choices }
error_unsuited_rule = особое правило «{ $rule }» не подходит для { $variant }
error_clashing_rules = особые правила «{ $first }» и «{ $second }» несовместимы
error_finished = «{ $text }» — не список финишировавших: в нём должны быть все стороны без фишек, по одному разу, и только они
error_locked = по особому правилу «lock» фишка, дошедшая до дома, должна в нём оставаться
error_closed = по особому правилу «closed» ход нельзя закончить ни в каком луче, кроме своего лагеря и дома
error_choices = { $first } или { $last }

## The web page around the game

page_short_name = Халма
page_description = Халма и китайские шашки — с компьютером или с друзьями.
page_loading = Загрузка…
page_loading_share = Загрузка… { $percent }%
page_loaded = Расставляем шарики…
page_game = Эта ссылка открывает партию.
page_invitation = Вас пригласили на партию онлайн.
page_room_invitation = Вас приглашают в клубную комнату.
page_no_script = Игре нужен JavaScript. Разрешите его для этого сайта и обновите страницу.
page_download = Не удалось загрузить игру
page_download_advice = Проверьте соединение и попробуйте ещё раз. Сохранённые партии не пропадут.
page_no_wasm = Этот браузер не может запустить игру
page_no_wasm_advice = Игре нужен WebAssembly, а здесь он отключён или устарел. Попробуйте браузер поновее.
page_no_webgl = Этот браузер не может показать игру
page_no_webgl_advice = Игре нужен WebGL 2. Включите в настройках аппаратное ускорение или попробуйте другой браузер.
page_graphics_lost = Произошёл сбой графики
page_graphics_lost_advice = Браузер перезапустил графику. Партии сохраняются после каждого хода, так что можно продолжать.
page_crash = Что-то пошло не так
page_crash_advice = Игра остановилась. Партии сохраняются после каждого хода, так что можно продолжать.
page_back_to_game = Вернуться в игру
page_details = Подробнее
page_window_blocked = Браузер заблокировал новое окно. Откройте страницу отсюда.
page_install_offer = Установите игру, чтобы запускать её одним касанием, даже без сети.
page_at_risk = Safari удалит ваши партии, если не заходить сюда неделю.
page_keep = Сберечь
page_keep_title = Как сберечь партии
page_keep_back_up = Сохраните резервную копию. В ней ваши партии, очки, серия и места в онлайн-партиях, поэтому никому её не давайте.
page_keep_save = Сохранить копию
page_keep_home_screen = Нажмите «Поделиться», затем «На экран „Домой“». В установленной игре Safari ничего не удаляет.
page_keep_dock = В меню «Файл» выберите «Добавить в Dock». В установленной игре Safari ничего не удаляет.
page_keep_restore = Откройте установленную игру. Она попросит резервную копию и всё перенесёт.
page_bring_games = Уже играли в Safari? Перенесите партии с помощью сохранённой там резервной копии.
page_install = Установить
page_update_ready = Новая версия готова.
page_update = Обновить
page_not_now = Не сейчас
page_paste_here = Вставьте сюда
page_copy_by_hand = Браузер не дал скопировать ссылку. Скопируйте её отсюда.

## The server's pages

site_name = Халма & Китайские шашки
site_title = { $page } · { site_name }
site_play = Играть
site_leaderboard = Лидеры
site_account = Аккаунт
site_wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }

site_points_for_winning = Очки за победу над компьютером: { $levels }.
site_level_points = { $level } — { $points }
site_boards = Доски
site_overall = Общий
site_nobody_has_won = Здесь ещё никто не побеждал. Опередите всех!
site_column_rank = Место
site_column_player = Игрок и лучшая победа
site_column_points = Очки
site_you = Вы
site_best_win =
    { $moves ->
        [one] { $level }, за { $moves } ход
        [few] { $level }, за { $moves } хода
        [many] { $level }, за { $moves } ходов
       *[other] { $level }, за { $moves } хода
    }
site_pages = Страницы
site_previous = Назад
site_next = Далее
site_page_of = Стр. { $page } из { $pages }
site_sign_in_for_rank = Войдите и узнайте своё место

site_sign_in = Войти
site_player_name = Имя
site_name_hint =
    { $most ->
        [one] Его видят все. Не больше { $most } символа.
        [few] Его видят все. Не больше { $most } символов.
        [many] Его видят все. Не больше { $most } символов.
       *[other] Его видят все. Не больше { $most } символа.
    }
site_password = Пароль
site_password_hint =
    { $least ->
        [one] Не меньше { $least } символа.
        [few] Не меньше { $least } символов.
        [many] Не меньше { $least } символов.
       *[other] Не меньше { $least } символа.
    }
site_show_password = Показать пароль
site_hide_password = Скрыть пароль
site_repeat_password = Повторите пароль (необязательно)
site_new_here = Впервые здесь?
site_have_account = Уже есть аккаунт?
site_create_an_account = Создать аккаунт
site_create_account = Создать аккаунт
site_create_from_game = Впервые здесь? Создайте аккаунт из игры.

site_enter_code = Введите код, который показывает игра.
site_code = Код
site_continue = Далее
site_compare_code = Продолжайте, только если этот код показывает именно ваша игра.
site_confirm_code = Подтвердите код
site_will_sign_in_as = Вы войдёте в игру как { $name }
site_not_you = Это не вы?
site_use_another_account = Сменить аккаунт
site_confirm = Подтвердить
site_deny = Отклонить
site_signed_in = Вы вошли
site_welcome = Здравствуйте, { $name }
site_back_to_game = Закройте эту страницу и вернитесь в игру. Она сама отправит ваши победы.
site_denied = Вход отклонён
site_denied_hint = Вход в игре не выполнен. Эту страницу можно закрыть.

site_save_recovery_code = Сохраните резервный код
site_save_recovery_code_hint = Если вы забудете пароль, вернуть доступ можно будет только с этим кодом. Больше мы его не покажем.
site_forgot_password = Забыли пароль?
site_remember_password = Всё-таки вспомнили?
site_reset_your_password = Сброс пароля
site_recovery_code = Резервный код
site_recovery_code_hint = Те 20 букв, которые мы просили сохранить.
site_reset_password = Сбросить пароль
site_get_recovery_code =
    { $has_code ->
        [yes] Обновить резервный код
       *[no] Получить резервный код
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Резервный код позволяет сбросить забытый пароль. Если создать новый, старый перестанет действовать.
       *[no] У вас его пока нет. Без него забытый пароль не сбросить.
    }
site_make_recovery_code = Создать код

site_your_account = Ваш аккаунт
site_games_account = Аккаунт в игре: { $name }
site_browser_has_other = В этом браузере открыт другой аккаунт. Войдите здесь, чтобы сменить его на аккаунт из игры.
site_browser_has_none = В этом браузере вы в него ещё не вошли.
site_standing = Место { $rank } · { $points } · { $wins }
site_no_wins = Побед пока нет. Обыграйте компьютер, чтобы получить очки.
site_sign_out = Выйти в этом браузере
site_sign_out_everywhere = Выйти везде
site_sign_out_hint = Вы выйдете из аккаунта и в играх, в которые входили через этот браузер.
site_signed_out = Вы вышли из аккаунта в этом браузере и в играх, в которые входили через него.
site_signed_out_everywhere = Вы вышли из аккаунта во всех играх и браузерах.
site_change_your_name = Смена имени
site_new_name = Новое имя
site_change_name = Сменить имя
site_renamed = Имя изменено. Теперь входите под новым.
site_change_your_password = Смена пароля
site_change_password_hint = Вы выйдете из аккаунта в играх и других браузерах и получите новый резервный код.
site_your_password = Ваш пароль
site_current_password = Текущий пароль
site_new_password = Новый пароль
site_change_password = Сменить пароль
site_password_changed = Пароль изменён. В играх нужно войти заново, а прежние резервные коды больше не действуют.
site_delete_your_account = Удаление аккаунта
site_delete_hint = Ваше имя, победы и место в таблице будут удалены навсегда. Результаты на ваших устройствах останутся.
site_delete_account = Удалить аккаунт
site_deleted = Аккаунт и его победы удалены.

site_trouble = Не получилось
site_not_found = Здесь ничего нет
site_to_leaderboard = К таблице лидеров
site_no_such_page = По этому адресу нет страницы. Возможно, в нём опечатка или он устарел.
site_wrong_method = Этот адрес нельзя открыть таким способом.
site_bad_address = В адресе опечатка, или он обрезан.
site_unknown_board = Доски с названием «{ $name }» нет.
site_page_size =
    { $most ->
        [one] На странице может быть от 1 до { $most } игрока. Измените «per_page» в адресе.
        [few] На странице может быть от 1 до { $most } игроков. Измените «per_page» в адресе.
        [many] На странице может быть от 1 до { $most } игроков. Измените «per_page» в адресе.
       *[other] На странице может быть от 1 до { $most } игрока. Измените «per_page» в адресе.
    }
site_bad_form = Не удалось прочитать форму. Вернитесь, обновите страницу и попробуйте ещё раз.
site_form_cut_off = Форма дошла не полностью. Проверьте соединение и попробуйте ещё раз.
site_form_too_large = В форме слишком много текста. Вернитесь и сократите его.
site_stale_form = Форма устарела, или заблокированы файлы cookie. Ничего не изменилось; попробуйте ещё раз.
site_busy = Сейчас входит слишком много людей. Попробуйте чуть позже.
site_database_busy = Сервер занят. Попробуйте чуть позже.
site_fault = На сервере произошёл сбой. Попробуйте позже.
site_sign_in_first = Сначала войдите.
site_name_empty = Придумайте имя.
site_name_too_long =
    { $most ->
        [one] В имени может быть не больше { $most } символа, а в этом — { $length }.
        [few] В имени может быть не больше { $most } символов, а в этом — { $length }.
        [many] В имени может быть не больше { $most } символов, а в этом — { $length }.
       *[other] В имени может быть не больше { $most } символа, а в этом — { $length }.
    }
site_name_invisible = В имени есть невидимый символ { $number }. Наберите имя заново.
site_name_not_in_font = Игра не может показать «{ $symbol }» ({ $number }). В ней есть латиница, кириллица, греческие и корейские буквы и основные китайские и японские знаки.
site_name_taken = Это имя занято. Выберите другое или войдите, если оно ваше.
site_unknown_name = Аккаунта с таким именем нет.
site_unknown_account = Аккаунта из игры больше нет на этом сервере. Войдите из игры заново.
site_password_length =
    { $most ->
        [one] В пароле должно быть от { $least } до { $most } символа.
        [few] В пароле должно быть от { $least } до { $most } символов.
        [many] В пароле должно быть от { $least } до { $most } символов.
       *[other] В пароле должно быть от { $least } до { $most } символа.
    }
site_passwords_differ = Пароли не совпадают. Введите их ещё раз.
site_wrong_password = Неверный пароль.
site_wrong_recovery_code = Этот резервный код не подходит к аккаунту. Действует только самый новый.
site_bad_code = Код — это восемь латинских согласных, например BCDF-GHJK.
site_unknown_code = В коде опечатка, или он уже использован либо устарел. Проверьте его или получите в игре новый.
site_too_many_codes = Слишком много неверных кодов.
site_too_many_accounts = Слишком много новых аккаунтов с этого адреса.
site_too_many_sign_ins = Слишком много попыток входа с этого адреса.
site_too_many_passwords = Слишком много неверных паролей.
site_too_many_passwords_for_account = Слишком много неверных паролей для этого аккаунта.
site_too_many_recovery_codes = Слишком много неверных резервных кодов.
site_try_again =
    { $minutes ->
        [1] Попробуйте через минуту.
        [one] Попробуйте через { $minutes } минуту.
        [few] Попробуйте через { $minutes } минуты.
        [many] Попробуйте через { $minutes } минут.
       *[other] Попробуйте через { $minutes } минуты.
    }

## Files and storage

file_damaged = { $what } повреждён, и игра обойдётся без него. Всё остальное цело. На случай, если его удастся починить, он сохранён под именем { $kept } в { FORM($place, "prepositional") }.
file_newer = { $what } создан в более новой версии игры. Он сохранён под именем { $kept } в { FORM($place, "prepositional") }. Чтобы им воспользоваться, обновите игру и переименуйте его в { $file }.
storage_failed = Не удаётся сохранить партии и настройки в { FORM($place, "prepositional") }: { $why }. Играть всё равно можно: пока игра открыта, она будет пробовать снова.
storage_unreadable = Не удаётся открыть часть данных в { FORM($place, "prepositional") }: { $why }. Они останутся как есть, а игра обойдётся без них.
storage_full = хранилище заполнено
storage_blocked = хранилище заблокировано
this_browser = этот браузер
    .prepositional = этом браузере
file_kind_records = Записи партий
file_kind_all = Все файлы
no_file_dialog = в этой системе нет окна выбора файлов (в Linux установите xdg-desktop-portal или zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Развернуть на весь экран или вернуться к окну
file_window = Файл с размером окна
desktop_no_graphics = Игра не может запуститься: не найден подходящий видеодрайвер. Ей нужен { $needs }. Установите или обновите драйвер видеокарты и попробуйте снова.
desktop_graphics_of_windows = Direct3D 12 или Vulkan
desktop_no_window = Игра не может запуститься: не удалось открыть окно.
app_crash = Что-то пошло не так, и игра остановилась. Партии сохраняются после каждого хода, так что можно запустить её снова и продолжить.
desktop_log_kept = Подробности записаны в { $place }
desktop_log_not_kept = Не удалось записать подробности в { $place }: { $why }.

## Trouble with the server

server_no_connection = Таблица лидеров недоступна. Проверьте соединение.
server_host_error = Таблица лидеров недоступна: её сервер ответил ошибкой { $status }.
server_foreign_page = Таблица лидеров недоступна: вместо неё ответила какая-то веб-страница. Если у этой сети есть страница входа, сначала откройте её.
server_no_leaderboard = По этому адресу нет таблицы лидеров.
server_code_denied = Код отклонён в браузере.
server_code_expired = Срок действия кода истёк.
server_busy = Таблица лидеров перегружена. Попробуйте через несколько минут.
server_error = На сервере таблицы лидеров сбой. Попробуйте позже.
server_refusal = Сервер отклонил запрос. Возможно, нужна более новая версия игры.
win_unchecked = На сервере другая версия компьютерного игрока или правил, и он не может воспроизвести партию.
win_refused = Партия не прошла проверку на сервере.

## Phones

no_file_chooser = на этом устройстве нет приложения для выбора файлов
file_not_written = системе не удалось записать файл

## Controls

ok = ОК
back = Назад
close = Закрыть
cancel = Отмена
try_again = Ещё раз
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, кнопка.
spoken_slider = { $words }, ползунок, { $value } из { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, включено.
       *[no] { $words }, выключено.
    }

## The board

board_name = Доска. Стрелки — выбор, Enter — ход
board_name_editable = Доска. Стрелки — выбор, Enter — поставить или убрать
whole_board = Вся доска
leave_board = Уйти с доски
dismiss = Скрыть
moved_out_of_view = Ход { FORM($colour, "genitive") } за краем экрана: с { $from } на { $to }.
cell_yours =
    { $game ->
        [star] ваш шарик
       *[halma] ваша фишка
    }
cell_piece =
    { $game ->
        [star] шарик { FORM($colour, "genitive") }
       *[halma] фишка { FORM($colour, "genitive") }
    }
cell_empty = пусто
cell_at_best = в лучшем случае { $progress }
cell_in_target = в доме
way_step = шаг
way_unmarked = не отмечено
hops =
    { $hops ->
        [one] { $hops } прыжок
        [few] { $hops } прыжка
        [many] { $hops } прыжков
       *[other] { $hops } прыжка
    }
gain_none = вбок
gain_forward = на { $gain } вперёд
gain_back = на { $loss } назад

## A game in words

seat_name =
    { $you ->
        [yes] Вы
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Ваш ход
       *[no]
            { GENDER($colour) ->
                [plural] Ход { FORM($colour, "genitive") }
               *[other] Ходит { $colour }
            }
    }
thinking =
    { GENDER($colour) ->
        [plural] { $colour } думают
       *[other] { $colour } думает
    }
moving =
    { GENDER($colour) ->
        [plural] { $colour } ходят
       *[other] { $colour } ходит
    }
you_are_moving = Вы ходите
replay_move =
    { GENDER($colour) ->
        [plural] Показать последний ход { FORM($colour, "genitive") }, { $route }
       *[other] Показать последний ход: { $colour }, { $route }
    }
draw = Ничья
game_over = Конец игры
wins =
    { GENDER($colour) ->
        [plural] Победа { FORM($colour, "genitive") }
       *[other] Побеждает { $colour }
    }
played_by_computer = За { FORM($colour, "genitive") } играл компьютер ({ $level }).
team_wins =
    { GENDER($colour) ->
        [plural] Победа пары { FORM($colour, "genitive") }
       *[other] { $colour }: победа пары
    }
partners_win = Побеждают { FORM($colour, "lower") } и { FORM($partner, "lower") }
nth = { $place }-е
placed = { $place } — { $name }
finished =
    { $you ->
        [yes] Вы заняли { $place } место.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } заняли { $place } место.
               *[other] { $colour } занимает { $place } место.
            }
    }
finished_before_partner =
    { $you ->
        [yes]
            { GENDER($partner) ->
                [plural] Вы дома. Теперь дело за { FORM($partner, "instrumental") }.
               *[other] Вы дома. Теперь всё решает { $partner }.
            }
       *[no]
            { GENDER($partner) ->
                [plural] { $colour } дома. Теперь дело за { FORM($partner, "instrumental") }.
               *[other] { $colour } дома. Теперь всё решает { $partner }.
            }
    }
finished_by_anti_block = Дом был заполнен, а по правилу антиблока чужие цвета тоже засчитываются.
partner_is_home = Дома
reason_partners = { $colour } и { FORM($partner, "lower") } уже дома.
you_win =
    { $heading ->
        [yes] Вы победили!
       *[no] Вы победили
    }
across =
    { $heading ->
        [yes] Вы дошли!
       *[no] Вы дошли
    }
reason_draw = Раунд { $round } закончился, а победителя нет.
reason_both_arrived = Обе стороны заполнили дом в одном раунде.
reason_in_camp =
    { $you ->
        [yes] После { $round }-го раунда ваша фишка осталась в лагере.
       *[no]
            { GENDER($colour) ->
                [plural] После { $round }-го раунда фишка { FORM($colour, "genitive") } осталась в лагере.
               *[other] После { $round }-го раунда фишка игрока { $colour } осталась в лагере.
            }
    }
reason_both_in_camp = После { $round }-го раунда у обеих сторон остались фишки в лагере.
reason_more_in_target = После { $round }-го раунда подсчитаны фишки в домах: { $most } против { $fewest }.
reason_as_many_in_target = После { $round }-го раунда подсчитаны фишки в домах: по { $most }.
reason_resigned =
    { $you ->
        [yes] Вы сдались.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } сдались.
               *[other] { $colour } сдаётся.
            }
    }
reason_filled =
    { $you ->
        [yes] Вы заполнили дом.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } заполнили дом.
               *[other] { $colour } заполняет дом.
            }
    }
reason_filled_in =
    { $you ->
        [yes] Вы заполнили дом
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } заполнили дом
               *[other] { $colour } заполняет дом
            }
    } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }.
reason_anti_block =
    { $you ->
        [yes] Ваш дом заполнен.
       *[no]
            { GENDER($colour) ->
                [plural] Дом { FORM($colour, "genitive") } заполнен.
               *[other] Дом игрока { $colour } заполнен.
            }
    } По правилу антиблока чужие цвета в нём тоже засчитываются.
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [1] Засчитан обведённый шарик на { $cells }.
               *[other] Засчитаны обведённые шарики на { $cells }.
            }
       *[halma]
            { $count ->
                [1] Засчитана обведённая фишка на { $cells }.
               *[other] Засчитаны обведённые фишки на { $cells }.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [1] Обведённая лунка { $cells } заперта и тоже засчитана.
               *[other] Обведённые лунки { $cells } заперты и тоже засчитаны.
            }
       *[halma]
            { $count ->
                [1] Обведённая клетка { $cells } заперта и тоже засчитана.
               *[other] Обведённые клетки { $cells } заперты и тоже засчитаны.
            }
    }
reason_stuck =
    { $you ->
        [yes] Вам некуда ходить.
       *[no]
            { GENDER($colour) ->
                [plural] У { FORM($colour, "genitive") } нет ходов.
               *[other] { $colour } не может сделать ход.
            }
    }
round = Раунд { $round }
from_to = { $from }–{ $to }
moved =
    { $you ->
        [yes] Вы сыграли { $route }.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } сыграли { $route }.
               *[other] { $colour } играет { $route }.
            }
    }
moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
nothing = ничего
army = { $name }: { $cells }.
board_read_out = Раунд { $round }. { $armies } Осталось занять: { $open }.
camp_rule_return = Правило лагеря: фишка, вышедшая из стартового угла, не может закончить в нём ход.
camp_rule_leave = Правило лагеря: эта фишка может выйти из стартового угла, поэтому должна закончить ход снаружи.
refused_by_closed = Закрытые лучи: через этот луч звезды можно пройти, но остановиться в нём нельзя.
refused_by_lock =
    { $game ->
        [star] Дом без выхода: шарик, дошедший до дома, ходит только внутри него.
       *[halma] Дом без выхода: фишка, дошедшая до дома, ходит только внутри него.
    }
piece_stuck =
    { $game ->
        [star] Этому шарику некуда ходить.
       *[halma] Этой фишке некуда ходить.
    }
piece_foreign =
    { GENDER($colour) ->
        [plural]
            { $game ->
                [star] Сейчас ход { FORM($colour, "genitive") }. Выберите их шарик.
               *[halma] Сейчас ход { FORM($colour, "genitive") }. Выберите их фишку.
            }
       *[other]
            { $game ->
                [star] Сейчас ходит { $colour }. Выберите шарик этого игрока.
               *[halma] Сейчас ходит { $colour }. Выберите фишку этого игрока.
            }
    }

## The menu

menu = Меню
new_game = Новая игра
restart = Заново
resign = Сдаться
save_as_file = Сохранить файл
copy_link = Послать на разбор
share_picture = Послать картинку
picture_position = Эта позиция
picture_game = Вся партия
picture_making = Создаём картинку, { $percent }%
picture_ready = Картинка готова.
picture_not_saved = Картинка не сохранена: { $why }.
picture_not_made = Не удалось создать картинку: { $why }.
picture_needs_network = в первый раз нужен интернет
picture_needs_reload = игра обновилась, перезагрузите страницу
picture_failed = возможно, устройству не хватает памяти
title_screen = На главную

## Playing

ranked = В зачёт
unranked = Вне зачёта
par = Норма { $par }
ranked_meaning = Победа приносит очки, а результат меняет ваш рейтинг. После возврата хода или подсказки партия идёт вне зачёта, поэтому игра сначала спросит вас.
unranked_meaning = Эта партия не приносит очков и не меняет рейтинг. Очки даются за игру одного человека против одного уровня компьютера, без особых правил, возврата ходов и подсказок.
par_meaning = Норма — наименьшее известное число ходов, за которое можно перейти эту доску. Попробуйте к ней приблизиться.
looking_back = Это одна из прошлых позиций.
back_to_present = К партии
no_moves_yet = Здесь появятся ходы. Выберите любой, чтобы посмотреть позицию.
move_number = Ход { $number }
game_is_over = Партия окончена
pieces_arrived = дома { $arrived }/{ $all }
undo = Вернуть
redo = Повтор
hint = Подсказка
hint_is = Подсказка: { $route }.
hint_piece =
    { $game ->
        [star] Подсказка: ходите шариком с { $cell }.
       *[halma] Подсказка: ходите фишкой с { $cell }.
    }
again = Ещё раз
rematch = Реванш
see_the_board = Показать доску
end_game = Завершить
next_game_unblocked = Игра «Без блокады»
skip_to_end = Сразу к концу
send_link = Отправить
copy_move = Ссылка
paste_link = Вставить
send_result = Отправить итог
advice_send_link = отправьте ссылку
evening_tally = Победы за вечер
tally_of = { $name }: { $wins }
player_by_link = По ссылке
hand_over_advice = Место можно отдать компьютеру или другому человеку и в любой момент забрать обратно.
hand_over_question = Сменить игрока?
hand_over = Сменить
let_computer_play = Пусть доиграет компьютер
leaving_upshot =
    { $has_winner ->
        [yes] Если сдаться, партия закончится для всех. Вместо этого можно отдать место компьютеру.
       *[no] Если сдаться, партия закончится для всех, и победителя не будет. Вместо этого можно отдать место компьютеру.
    }
tip_goal =
    { $game ->
        [star] Приведите сюда все свои шарики. Начните с подсвеченного.
       *[halma] Приведите все свои фишки в этот угол. Начните с подсвеченной.
    }
tip_zoom = Раздвиньте два пальца на доске, чтобы увеличить её.
advice_pick_piece =
    { $game ->
        [star] выберите шарик
       *[halma] выберите фишку
    }
advice_pick_destination =
    { $game ->
        [star] в жёлтую лунку
       *[halma] на жёлтую клетку
    }
advice_tap_again = нажмите ещё раз
advice_finding_hint = ищем подсказку
advice_hint_again = «Подсказка» покажет ход
advice_hint_shown = показан хороший ход
advice_anti_block = действует антиблок
turn_skipped =
    { $you ->
        [yes] Вам некуда ходить, вы пропускаете ход.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } пропускают ход: ходить некуда.
               *[other] { $colour } пропускает ход: ходить некуда.
            }
    }
anti_block_ahead =
    { $game ->
        [star] С { $round }-го раунда действует правило антиблока: заполненный дом приносит победу, чьи бы шарики в нём ни стояли, если хотя бы один — ваш.
       *[halma] С { $round }-го раунда действует правило антиблока: заполненный дом приносит победу, чьи бы фишки в нём ни стояли, если хотя бы одна — ваша.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Последний ход! Выведите обведённую фишку из лагеря, иначе проиграете.
                [few] У вас { $turns } хода, чтобы вывести обведённые фишки из лагеря, иначе проиграете.
                [many] У вас { $turns } ходов, чтобы вывести обведённые фишки из лагеря, иначе проиграете.
               *[other] У вас { $turns } хода, чтобы вывести обведённые фишки из лагеря, иначе проиграете.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $turns ->
                        [one] У { FORM($colour, "genitive") } { $turns } ход, чтобы освободить лагерь, иначе поражение.
                        [few] У { FORM($colour, "genitive") } { $turns } хода, чтобы освободить лагерь, иначе поражение.
                        [many] У { FORM($colour, "genitive") } { $turns } ходов, чтобы освободить лагерь, иначе поражение.
                       *[other] У { FORM($colour, "genitive") } { $turns } хода, чтобы освободить лагерь, иначе поражение.
                    }
               *[other]
                    { $turns ->
                        [one] У игрока { $colour } { $turns } ход, чтобы освободить лагерь, иначе поражение.
                        [few] У игрока { $colour } { $turns } хода, чтобы освободить лагерь, иначе поражение.
                        [many] У игрока { $colour } { $turns } ходов, чтобы освободить лагерь, иначе поражение.
                       *[other] У игрока { $colour } { $turns } хода, чтобы освободить лагерь, иначе поражение.
                    }
            }
    }
deadline_missed =
    { $you ->
        [yes] Ваша фишка в лагере, а ходов, чтобы её вывести, не осталось.
       *[no]
            { GENDER($colour) ->
                [plural] Фишка { FORM($colour, "genitive") } в лагере, а ходов, чтобы её вывести, не осталось.
               *[other] Фишка игрока { $colour } в лагере, а ходов, чтобы её вывести, не осталось.
            }
    }
deadline_count =
    { $rounds ->
        [one] Остался { $rounds } раунд. Затем победит тот, у кого больше фишек в доме.
        [few] Осталось { $rounds } раунда. Затем победит тот, у кого больше фишек в доме.
        [many] Осталось { $rounds } раундов. Затем победит тот, у кого больше фишек в доме.
       *[other] Осталось { $rounds } раунда. Затем победит тот, у кого больше фишек в доме.
    }
round_of = Раунд { $round } из { $last }
return_to_camp_question = Вернуться в свой лагерь?
return_to_camp_upshot = С { $round }-го раунда фишка в своём лагере означает поражение.
move_anyway = Пойти туда
last_answer =
    { $you ->
        [yes] У вас последний ход, чтобы ходов было поровну. Заполните свой дом — и будет ничья.
       *[no]
            { GENDER($colour) ->
                [plural] У { FORM($colour, "genitive") } последний ход, чтобы ходов было поровну. Если и этот дом заполнится, будет ничья.
               *[other] У игрока { $colour } последний ход, чтобы ходов было поровну. Если и этот дом заполнится, будет ничья.
            }
    }
full_too_early =
    { $you ->
        [yes] Ваш дом заполнен, но в нём есть чужой цвет. Это приносит победу только с { $round }-го раунда, так что не освобождайте в нём мест.
       *[no]
            { GENDER($colour) ->
                [plural] Дом { FORM($colour, "genitive") }
               *[other] Дом игрока { $colour }
            } заполнен, но в нём есть чужой цвет. Это приносит победу только с { $round }-го раунда.
    }
sealed_too_early =
    { $you ->
        [yes] Свободная часть вашего дома заперта. С { $round }-го раунда это принесёт вам победу.
       *[no]
            { GENDER($colour) ->
                [plural] Свободная часть дома { FORM($colour, "genitive") } заперта. С { $round }-го раунда это принесёт им победу.
               *[other] Свободная часть дома игрока { $colour } заперта. С { $round }-го раунда это принесёт игроку победу.
            }
    }
blocking =
    { $yours ->
        [yes]
            { GENDER($colour) ->
                [plural] Ваша фишка блокирует дом { FORM($colour, "genitive") }.
               *[other] Ваша фишка блокирует дом игрока { $colour }.
            }
       *[no]
            { GENDER($blocker) ->
                [plural] Фишка { FORM($blocker, "genitive") }
               *[other] Фишка игрока { $blocker }
            } блокирует { $your_target ->
                [yes] ваш дом.
               *[no]
                    { GENDER($colour) ->
                        [plural] дом { FORM($colour, "genitive") }.
                       *[other] дом игрока { $colour }.
                    }
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Уберите её или сдайтесь.
       *[no] Оставьте ей выход, и она уйдёт.
    }
game_too_long =
    В партии уже { $most ->
        [one] { $most } ход
        [few] { $most } хода
        [many] { $most } ходов
       *[other] { $most } хода
    } — больше нельзя. Верните несколько ходов или начните новую игру.
opponents_title = Соперники
players_title = Игроки
opponents =
    { $opponents ->
        [one] { $opponents } соперник
        [few] { $opponents } соперника
        [many] { $opponents } соперников
       *[other] { $opponents } соперника
    }
leaves_people_out =
    { $people ->
        [one] Без места: { $people } человек
        [few] Без места: { $people } человека
        [many] Без места: { $people } человек
       *[other] Без места: { $people } человека
    }
star2_detail = Один на один
three_seats_detail = Гонка на троих
star4_detail = Две пары накрест
star6_detail = Вся звезда
level_title = Уровень
level_mixed = Разные
level_easy_detail = Ошибается, как новичок
level_normal_detail = Считает на пару ходов вперёд
level_expert_detail = Строит длинные цепочки, не теряя ходов
level_1_detail = Для малышей и первых партий
level_3_detail = Планирует мало, упускает много
level_4_detail = Видит не все длинные цепочки
level_6_detail = Начинает готовить цепочки прыжков
level_7_detail = Готовит цепочки, но видит не все
level_8_detail = Не дарит вам цепочек прыжков
level_9_detail = Ничего не упускает
all_levels = Все 10 уровней
level_suggested = Советуем: { $level }
level_suggested_detail = Советуем: шансы примерно равны
level_suits = На этом уровне вы будете выигрывать примерно половину партий.
level_would_suit = Равный вам соперник — «{ $level }».
try_level = Далее: { $level }
margin_none = Борьба шла до последнего хода.
margin_ahead =
    { $moves ->
        [one] Отрыв — примерно { $moves } ход.
        [few] Отрыв — примерно { $moves } хода.
        [many] Отрыв — примерно { $moves } ходов.
       *[other] Отрыв — примерно { $moves } хода.
    }
margin_behind =
    { $moves ->
        [one] Вы отстали примерно на { $moves } ход.
        [few] Вы отстали примерно на { $moves } хода.
        [many] Вы отстали примерно на { $moves } ходов.
       *[other] Вы отстали примерно на { $moves } хода.
    }
rating_is = Рейтинг
rating_guess = Рейтинг, пока неточный
rating_rose = Рейтинг (+{ $change })
rating_fell = Рейтинг (–{ $change })
restart_question = Начать новую игру?
restart_upshot = Текущая партия останется в разделе «Партии».
start_again = Начать заново
resign_question =
    { $you ->
        [yes] Сдаться?
       *[no]
            { GENDER($colour) ->
                [plural] Сдаться за { FORM($colour, "genitive") }?
               *[other] { $colour } сдаётся?
            }
    }
resign_upshot = Победа достанется сопернику.
undo_question = Вернуть ход?
hint_question = Подсказать?
show_hint = Подсказать
unrank_upshot = Партия пойдёт вне зачёта, и победа не принесёт очков.
undo_after_end_upshot = Результат останется в силе. Вы продолжите в копии партии, вне зачёта.
crossing_hint_upshot = Тогда этот переход не сможет стать вашим рекордом.

## How to play

how_to_play = Правила
game = Игра
help_goal = Цель
help_goal_halma = Переведите все свои фишки из стартового угла (лагеря) в противоположный угол — это ваш дом. Кто первым заполнит дом, тот и победил. За ход двигают одну фишку, и никто никого не бьёт.
help_step = Шаг
help_step_halma = Фишка может шагнуть на любую свободную соседнюю клетку: по прямой или по диагонали, вперёд или назад. Выберите фишку, и все доступные ей клетки станут жёлтыми.
help_hop = Прыжок
help_hop_halma = Или она может перепрыгнуть через соседнюю фишку любого цвета на свободную клетку сразу за ней. Оттуда можно прыгать дальше, поворачивая как угодно, и остановиться после любого прыжка. Ход — это либо шаг, либо прыжки.
help_camp_rule = Правило лагеря
help_camp_rule_halma = Фишка, вышедшая из вашего лагеря, может пройти через него, но не закончить в нём ход. Фишка, которая ещё в лагере, обязана закончить ход снаружи, если это возможно; только если выйти нельзя, она может ходить внутри лагеря.
help_no_move = Нет хода
help_no_move_halma = Пасовать нельзя. В игре вдвоём тот, кому некуда ходить, проигрывает. В игре вчетвером он пропускает ход.
help_anti_block_rule = Правило антиблока
help_anti_block_rule_halma = Это наше дополнение для больших досок, где отставшую фишку могут запереть в её углу. С 50-го раунда на доске 10×10, с 80-го на 16×16 и с 60-го в игре вчетвером вы побеждаете и тогда, когда ваш дом заполнен и хотя бы одна фишка в нём — ваша. На 8×8 такого правила нет: оставшаяся в лагере фишка мешает, пока не уйдёт.
help_build_ladders = Стройте лестницы
help_build_ladders_text = Выстройте фишки в линию через одно поле, и задние смогут проскакать её всю за один ход. Соперники тоже могут пользоваться вашей лестницей, а вы — их лестницами.
help_keep_together = Держитесь вместе
help_keep_together_text = Одинокой фишке не через кого прыгать, и она еле ползёт. Двигайтесь колонной, и пусть задние фишки прыгают сквозь неё вперёд.
help_leave_home_early = Выходите пораньше
help_leave_home_early_text = Исход гонки решает последняя фишка, а не первая. Выводите задние, пока им ещё есть через кого прыгать.
help_fill_the_target_from_the_back = Заполняйте дом из глубины
help_fill_the_target_from_the_back_text = Первые фишки отправляйте на самые дальние места. Если они встанут у входа, придётся тратить ходы, чтобы убрать их с дороги.
help_boston_1883 = Бостон, 1883
help_boston_1883_halma = Бостонский хирург Джордж Говард Монкс придумал эту игру в 1883 году для доски 16 на 16 клеток. На досках поменьше гонка идёт быстрее.
help_name = Название
help_name_halma = «Халма» по-гречески — «прыжок». Знакомые многим уголки — её близкая родня. А самый известный в мире потомок халмы перенёс те же прыжки на звезду: это китайские шашки, или звёздная халма.
help_rules = Правила
help_strategy = Стратегия
help_history = История
help_goal_star = Переведите десять своих шариков в противоположный луч звезды — это ваш дом, он обведён пунктиром. Кто первым заполнит дом, тот и победил. Ходят по часовой стрелке, одним шариком за ход, и никто никого не бьёт.
help_step_star = Шарик может шагнуть в любую из шести соседних лунок, если она свободна. Проходить и останавливаться можно в любом луче звезды. Выберите шарик, и все доступные ему лунки станут жёлтыми.
help_hop_star = Или он может перепрыгнуть через соседний шарик любого цвета в свободную лунку сразу за ним. Оттуда можно прыгать дальше, поворачивая как угодно, и остановиться после любого прыжка. Ход — это либо шаг, либо прыжки.
help_anti_block_rule_star = Шарик, оставленный в лагере, не испортит игру. С 30-го раунда вы побеждаете и тогда, когда все десять лунок вашего дома заняты и хотя бы один шарик там — ваш.
help_no_move_star = Пасовать нельзя, но если ходить некуда, ход пропускается.
help_draw = Ничья
help_draw_star = Если за 300 раундов никто не победил, объявляется ничья.
help_child_of_halma = Потомок халмы
help_child_of_halma_star = Игра на звезде произошла от халмы, близкой родни уголков. Джордж Говард Монкс придумал халму в Бостоне в 1883 году и назвал её греческим словом «прыжок».
help_neither_chinese_nor_checkers = Не китайские и не шашки
help_neither_chinese_nor_checkers_star = Игра появилась в Германии, где её до сих пор называют Sternhalma — «звёздная халма». Английское название Chinese Checkers позже придумали американские торговцы игрушками, а русское — его перевод.
help_goal_ugolki = Переведите все свои фишки из стартового угла (лагеря) в противоположный угол — это ваш дом. За ход двигают одну фишку, и никто никого не бьёт. Играть можно 9, 10 или 12 фишками.
help_step_ugolki = Фишка может шагнуть на свободную соседнюю клетку: вперёд, назад или вбок, но не по диагонали.
help_hop_ugolki = Или она может перепрыгнуть через соседнюю фишку любого цвета на свободную клетку сразу за ней. Оттуда можно прыгать дальше и поворачивать, но не по диагонали.
help_last_answer = Последний ход
help_last_answer_ugolki = Если первый игрок заполнил дом, у второго остаётся ещё ход, чтобы ходов было поровну. Если и он заполнит дом — ничья.
help_leave_camp = Выйти за 40 раундов
help_leave_camp_ugolki = С конца 40-го раунда фишка в своём лагере означает поражение. Если такие есть у обоих — ничья. С 30-го раунда эти фишки обведены.
help_count = Подсчёт после 80-го раунда
help_count_ugolki = Если за 80 раундов никто не победил, выигрывает тот, у кого больше фишек в доме. Поровну — ничья.
help_little_corners = Из угла в угол
help_little_corners_ugolki = Уголки — это халма России и соседних стран. Для игры нужны только шахматная доска и набор шашек.
help_goal_diamond = Переведите десять своих шариков в противоположный луч малой звезды — это ваш дом. В него входят шесть лунок луча и соседний ряд из четырёх, так что угловые лунки у соседних лучей общие.
help_small_star = Малая звезда
help_small_star_diamond = В Японии и Корее у звезды 73 лунки, а игра называется «Даймонд». В некоторых наборах есть король. Мы играем без него, по правилам большой звезды.

## The lessons of `assets/lessons.ron`

lesson_step_title = Шаг
lesson_step_summary = В соседнюю лунку
lesson_step_task_1 = Ваши шарики спешат в дом: он вверху, обведён пунктиром. Выберите шарик, а затем жёлтую лунку над ним.
lesson_step_task_2 = Это был шаг: на одну лунку в любую сторону. Сделайте ещё один в сторону дома.
lesson_step_moral = Шагать надёжно, но долго. Прыгать вдвое быстрее.
lesson_hop_title = Прыжок
lesson_hop_summary = Через любого соседа
lesson_hop_task_1 = Шарик может прыгнуть через соседа в свободную лунку за ним. Прыгните нижним через верхний.
lesson_hop_task_2 = Здесь никого не бьют. Теперь прыгните тем, который остался позади.
lesson_hop_moral = Точно так же можно прыгать и через шарики соперников.
lesson_chain_title = Цепочка
lesson_chain_summary = Много прыжков за ход
lesson_chain_task_1 = После прыжка можно прыгнуть снова, даже с поворотом. Отправьте нижний шарик в самую верхнюю жёлтую лунку.
lesson_chain_moral = Четыре прыжка — и всего один ход. По пути можно остановиться в любой жёлтой лунке.
lesson_ladder_title = Стройте лестницу
lesson_ladder_summary = Готовьте цепочки сами
lesson_ladder_task_1 = Это халма, здесь ходят и по диагонали. Сдвиньте верхнюю фишку на клетку вверх, в линию с двумя другими.
lesson_ladder_task_2 = Фишка, пусто, фишка, пусто — это лестница. Проведите по ней заднюю фишку до самого верха.
lesson_ladder_moral = Один тихий шаг окупился длинным рывком, а лестница осталась для следующей фишки.
lesson_gift_title = Не дарите лестниц
lesson_gift_summary = Через вас тоже прыгают
lesson_gift_task_1 = Верхняя фишка янтарных вот-вот прыгнет через вашу и поскачет вниз. Уберите эту ступеньку: шагните в свой дом.
lesson_gift_task_2 = Теперь сыграйте за янтарных. Цепочки больше нет: шагните верхней фишкой вниз, туда, где стояла ваша.
lesson_gift_moral = Вы выиграли шаг, а янтарные потеряли цепочку. Перед каждым ходом смотрите, что он даёт сопернику.
lesson_straggler_title = Без отставших
lesson_straggler_summary = Начинайте с задних
lesson_straggler_task_1 = Если остальные уйдут, нижнему шарику придётся шагать всю дорогу. Проведите его по лестнице, пока она цела.
lesson_straggler_task_2 = Теперь отстаёт другой. Шагните им вверх и влево, к подножию того, что осталось от лестницы.
lesson_straggler_task_3 = Два прыжка — и он поравняется с передним.
lesson_straggler_moral = Игра кончается, когда в дом входит последний шарик, а не первый. Держите их вместе.
lesson_camp_title = Правило лагеря
lesson_camp_summary = Оно есть только в халме
lesson_camp_task_1 = Синие клетки — ваш стартовый угол, или лагерь. Выберите фишку и попробуйте пойти на другую синюю клетку.
lesson_camp_task_2 = Нельзя: если фишка может выйти из лагеря, ходить ей можно только наружу. Поставьте её на жёлтую клетку.
lesson_camp_task_3 = Теперь попробуйте вернуть её в лагерь.
lesson_camp_moral = Снова нельзя: вышедшая фишка может пройти через свой лагерь, но не остановиться в нём.
lesson_target_title = Сначала вглубь
lesson_target_summary = Финиш без лишних ходов
lesson_target_task_1 = Займите самую дальнюю лунку, пока путь открыт. Прыгните средним из трёх последних шариков на самый кончик луча.
lesson_target_task_2 = Теперь следующую по глубине. Туда может прыгнуть левый шарик.
lesson_target_task_3 = Вход занимают последним. Шагните в дом.
lesson_target_moral = Дом заполнен — это победа. Теперь вы знаете всё, что нужно.
lesson_ugolki_title = Уголки
lesson_ugolki_summary = Без диагоналей и со сроком
lesson_ugolki_task_1 = В уголках не ходят по диагонали. Идёт 40-й раунд — последний, чтобы выйти из лагеря. Прыгните обведённой синей фишкой как можно дальше.
lesson_ugolki_task_2 = Теперь сыграйте за янтарных: они слишком долго ждали. Шагните обведённой фишкой вниз.
lesson_ugolki_moral = После 40-го раунда фишка янтарных всё ещё в лагере, и они проигрывают. Оставаться, чтобы мешать сопернику, невыгодно.

## Practice

practise = Школа
lessons = Уроки
lesson_offer = Вы новичок?
lesson_offer_detail = Всего девять коротких уроков
start_lessons = Начать уроки
decline_lessons = Спасибо, без уроков
lesson_number = Урок { $number } из { $count }
done = пройден
not_that_one = Не так.
leave = Выйти
show_me = Показать
skip = Пропуск
next_lesson = Дальше
play_a_game = Играть
solo_crossing = Переход соло
solo_crossing_blurb = Переведите свои фишки через всю доску как можно быстрее. Норма — число ходов в самом коротком из известных переходов.
not_crossed = ещё не пройден
your_best = ваш рекорд { $moves }
your_best_is = Ваш рекорд: { $moves }
crossing_not_counted = Рекордом может стать только переход, который вы целиком прошли сами и без подсказок.
clear_best = Сбросить рекорд: { $game }
clear_best_question = Сбросить рекорд?
clear_best_upshot =
    { $moves ->
        [one] Ваш переход за { $moves } ход будет забыт, и рекордом станет следующий.
        [few] Ваш переход за { $moves } хода будет забыт, и рекордом станет следующий.
        [many] Ваш переход за { $moves } ходов будет забыт, и рекордом станет следующий.
       *[other] Ваш переход за { $moves } хода будет забыт, и рекордом станет следующий.
    }
clear = Сбросить
file_progress = Файл с пройденными уроками
file_tips = Файл с показанными советами
file_unfinished_lessons = Файл с начатыми уроками
set_up_position = Расставить позицию
position_how = Выберите цвет или ластик и нажимайте на доску. Фишки можно и перетаскивать.
position_brush = { $colour }, { $count } из { $most }
eraser = Ластик
position_analyse = Анализ
position_start = Начальная позиция
paste_position = Вставить позицию
copy_position = Копировать как текст
position_who_moves = Чей ход?
position_round_matters = Некоторые правила действуют только с определённого раунда.
position_which_round = Какой сейчас раунд?
position_bad_round = Введите число от 1 до { $last }.
position_choose_level = Выберите уровень, чтобы начать. Эта партия не приносит очков.
position_copied = Позиция скопирована как текст.
position_pasted = Вставлено: { $board }.
position_not_found = В том, что вы скопировали, нет позиции.
position_not_taken = Эту позицию нельзя вставить. { $reason }
position_text_wrong = В её записи ошибка: { $why }.
position_possible = Позиция готова.
army_missing =
    { $game ->
        [star] У { FORM($colour, "genitive") } должен быть хотя бы один шарик.
       *[halma] У { FORM($colour, "genitive") } должна быть хотя бы одна фишка.
    }
army_too_large =
    { $game ->
        [star] У { FORM($colour, "genitive") } слишком много шариков: { $found }, а можно не больше { $most }.
       *[halma] У { FORM($colour, "genitive") } слишком много фишек: { $found }, а можно не больше { $most }.
    }
position_over = Эта партия уже окончена. { $reason }
position_no_move = У { FORM($colour, "genitive") } здесь нет ходов. Передайте ход другому цвету.
position_endless = Эту позицию можно анализировать. Для игры { FORM($colour, "dative") } нужен полный набор ({ $most }), иначе партия никогда не закончится.
file_unfinished_position = Файл с начатой расстановкой

## Puzzles

puzzles = Задачи
daily_puzzle = Задача дня
daily_blurb = Одна на всех; от понедельника к воскресенью всё труднее. Решайте день в день, чтобы не прервать серию.
solve_today = Решить задачу дня
solved_today = Сегодня решена
yesterday_still_counts = Вы открыли вчерашнюю задачу в её день, так что она ещё идёт в счёт серии.
finish_yesterday = Дорешать вчерашнюю
streak_days =
    { $days ->
        [0] Нет серии
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }
streak_is =
    { $days ->
        [one] Ваша серия — { $days } день.
        [few] Ваша серия — { $days } дня.
        [many] Ваша серия — { $days } дней.
       *[other] Ваша серия — { $days } дня.
    }
date_span = { $from } – { $to }
earlier_days = Раньше
later_days = Позже
weekday =
    { $number ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
share = Поделиться
share_result =
    { $hinted ->
        [yes]
            Халма, задача дня за { $date }: решена { $tries ->
                [2] со
               *[other] с
            } { $tries }-й попытки, с подсказкой.
       *[no]
            Халма, задача дня за { $date }: решена { $tries ->
                [2] со
               *[other] с
            } { $tries }-й попытки.
    }
share_over_par =
    { $hinted ->
        [yes] Халма, задача дня за { $date }: пройдена, с подсказкой.
       *[no] Халма, задача дня за { $date }: пройдена.
    }
share_streak =
    { $days ->
        [one] { $days } день подряд.
        [few] { $days } дня подряд.
        [many] { $days } дней подряд.
       *[other] { $days } дня подряд.
    }
line_copied = Результат скопирован. Решения он не выдаёт.
puzzle_course = Курс
puzzle_course_blurb = В каждом разделе задачи идут от простых к трудным. Решайте в любом порядке.
puzzles_solved = решено { $solved } из { $count }
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, решена
       *[no] { $name }
    }
puzzle_place = { $number } из { $count } · уровень { $grade }
moves_left =
    { $moves ->
        [one] ещё { $moves } ход
        [few] ещё { $moves } хода
        [many] ещё { $moves } ходов
       *[other] ещё { $moves } хода
    }
next_puzzle = Дальше
aim_chain = Длинная цепочка
aim_ladder = Стройте лестницу
aim_home = Кратчайший путь
puzzle_being_made = Расставляем задачу…
puzzle_chain_task =
    { $hops ->
        [one] Найдите самую длинную цепочку. В ней { $hops } прыжок, и вести она может в любую сторону.
        [few] Найдите самую длинную цепочку. В ней { $hops } прыжка, и вести она может в любую сторону.
        [many] Найдите самую длинную цепочку. В ней { $hops } прыжков, и вести она может в любую сторону.
       *[other] Найдите самую длинную цепочку. В ней { $hops } прыжка, и вести она может в любую сторону.
    }
puzzle_chain_solved =
    { $hops ->
        [one] Это { $hops } прыжок, и длиннее цепочки нет.
        [few] Это { $hops } прыжка, и длиннее цепочки нет.
        [many] Это { $hops } прыжков, и длиннее цепочки нет.
       *[other] Это { $hops } прыжка, и длиннее цепочки нет.
    }
puzzle_chain_missed = Есть и подлиннее. Попробуйте ещё раз.
puzzle_ladder_task =
    Одним ходом постройте лестницу — ряд фишек для прыжков. Затем пройдите по ней вперёд цепочкой не короче { $hops ->
        [one] { $hops } прыжка
        [few] { $hops } прыжков
        [many] { $hops } прыжков
       *[other] { $hops } прыжка
    }.
puzzle_ladder_solved = Один тихий ход окупился целой цепочкой.
puzzle_ladder_missed =
    { $hops ->
        [one] Нужна цепочка вперёд из { $hops } прыжка. Попробуйте ещё раз.
        [few] Нужна цепочка вперёд из { $hops } прыжков. Попробуйте ещё раз.
        [many] Нужна цепочка вперёд из { $hops } прыжков. Попробуйте ещё раз.
       *[other] Нужна цепочка вперёд из { $hops } прыжка. Попробуйте ещё раз.
    }
puzzle_home_task =
    { $game ->
        [star] Приведите все свои шарики
       *[halma] Приведите все свои фишки
    } в дом за { $par ->
        [one] { $par } ход
        [few] { $par } хода
        [many] { $par } ходов
       *[other] { $par } хода
    }.
puzzle_home_solved =
    { $par ->
        [one] Все дома за { $par } ход. Быстрее не бывает.
        [few] Все дома за { $par } хода. Быстрее не бывает.
        [many] Все дома за { $par } ходов. Быстрее не бывает.
       *[other] Все дома за { $par } хода. Быстрее не бывает.
    }
puzzle_home_play_on =
    { $par ->
        [one] За { $par } ход не вышло. Доиграйте, но звёзд будет меньше, или верните ходы.
        [few] За { $par } хода не вышло. Доиграйте, но звёзд будет меньше, или верните ходы.
        [many] За { $par } ходов не вышло. Доиграйте, но звёзд будет меньше, или верните ходы.
       *[other] За { $par } хода не вышло. Доиграйте, но звёзд будет меньше, или верните ходы.
    }
puzzle_home_over_par =
    { $moves ->
        [one] Все дома за { $moves } ход. А можно за { $par }.
        [few] Все дома за { $moves } хода. А можно за { $par }.
        [many] Все дома за { $moves } ходов. А можно за { $par }.
       *[other] Все дома за { $moves } хода. А можно за { $par }.
    }
puzzle_chain_short =
    { $made ->
        [one] Это { $made } прыжок. А можно { $hops }.
        [few] Это { $made } прыжка. А можно { $hops }.
        [many] Это { $made } прыжков. А можно { $hops }.
       *[other] Это { $made } прыжка. А можно { $hops }.
    }
puzzle_stars = { $stars } из 3 звёзд
puzzle_best_stars = Ваш рекорд — { $stars } из 3 звёзд.
next_daily_in = Завтрашняя задача появится через { $time }.
puzzle_hint_went_back = Оттуда решения не было. Доска вернулась туда, где оно ещё есть.
move_taken_back = Ход отменён.
rush = Спринт
rush_blurb = Решите как можно больше задач за три минуты. Они всё труднее, а неверный ход отнимает время.
rush_start = Начать спринт
rush_clock_starts = Время пойдёт с вашего первого хода.
rush_wrong =
    { $seconds ->
        [one] Неверный ход: минус { $seconds } секунда.
        [few] Неверный ход: минус { $seconds } секунды.
        [many] Неверный ход: минус { $seconds } секунд.
       *[other] Неверный ход: минус { $seconds } секунды.
    }
rush_paused = Пауза
rush_clock_waits = Часы стоят, пока вы не продолжите.
rush_over = Время вышло
rush_new_best = Новый рекорд!
rush_score = Счёт
rush_best = Рекорд
rush_score_is = Счёт: { $score }
rush_best_is = Рекорд: { $score }
file_rush = Файл с вашим рекордом в спринте
file_puzzles = Файл с вашими задачами
file_unfinished_puzzles = Файл с начатыми задачами

## The title and set-up

app_name = Халма & Китайские шашки
ampersand = &
app_name_second = { game_star }
halma_blurb = Классика для двоих или четверых
star_blurb = Шарики, от двух до шести игроков
ugolki_blurb = Шашки на шахматной доске
diamond_blurb = Малая звезда, на двоих или троих
board = Доска
players_caption = Кто играет каждым цветом: человек или компьютер нужного уровня
your_colour = Ваш цвет
play_for_points = Играть на очки
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] Вы играете против компьютера ({ $level }) на очки.
               *[other] Вы играете против { $computers } компьютеров ({ $level }) на очки.
            }
       *[no]
            { $computers ->
                [1] Вы играете против компьютера ({ $level }) без очков.
               *[other] Вы играете против { $computers } компьютеров ({ $level }) без очков.
            }
    }
setup_together =
    { $has_computer ->
        [yes] Вы играете друг против друга и против компьютера. Людей: { $people }.
       *[no] Вы играете друг против друга. Игроков: { $people }.
    }
setup_watching = Компьютер играет сам с собой, а вы смотрите.
play = Играть
play_by_link = Заочная игра по ссылке
edit_seat = Имя, цвет и место: { $name }
colour = Цвет
place = Место
place_caption = Место у доски: от ближнего по часовой
type_name = Ввести имя
name_question = Кто за { FORM($colour, "genitive") }?
name_not_in_font = Игра не может показать { $place }-й символ имени, { $number }. В ней есть латиница, кириллица, греческие и корейские буквы и основные китайские и японские знаки.
name_with_quote_and_bracket = В имени не может быть сразу " и ]. Уберите один из этих знаков.
name_and_mark = { $name } ({ $mark })
name_with_symbol = «{ $symbol }»: { $why }
name_not_shown = Вместо имени из записи показан цвет: { FORM($colour, "lower") }. { $why }

## A fair game

head_start = Фора
head_start_detail = К началу партии уже сделано от 1 до 10 хороших ходов.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] У вас фора в { $moves } ход.
                [few] У вас фора в { $moves } хода.
                [many] У вас фора в { $moves } ходов.
               *[other] У вас фора в { $moves } хода.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $moves ->
                        [one] У { FORM($colour, "genitive") } фора в { $moves } ход.
                        [few] У { FORM($colour, "genitive") } фора в { $moves } хода.
                        [many] У { FORM($colour, "genitive") } фора в { $moves } ходов.
                       *[other] У { FORM($colour, "genitive") } фора в { $moves } хода.
                    }
               *[other]
                    { $moves ->
                        [one] У игрока { $colour } фора в { $moves } ход.
                        [few] У игрока { $colour } фора в { $moves } хода.
                        [many] У игрока { $colour } фора в { $moves } ходов.
                       *[other] У игрока { $colour } фора в { $moves } хода.
                    }
            }
    }
head_starts_of = Фора в ходах: { $names }.
no_head_start = Форы ни у кого нет.
head_start_short =
    { $moves ->
        [one] Фора: { $moves } ход
        [few] Фора: { $moves } хода
        [many] Фора: { $moves } ходов
       *[other] Фора: { $moves } хода
    }
helper = Помощник
helper_detail = Лучшие фишки светятся, а звёздочка показывает, куда идти. Уметь читать не нужно.
helper_for = С помощником: { $names }.
fair_unranked = С форой или помощником партия идёт вне зачёта.
closer_offer = Силы были неравны. Так следующая партия будет упорнее:
closer_yes = Сыграть так
closer_no = Как раньше

## House rules

house_rules = Особые правила
no_house_rules = Нет
house_rules_unranked = С любым из них партия идёт вне зачёта.
rule_long_line =
    { $game ->
        [star] Можно прыгнуть через далёкий шарик и встать на таком же расстоянии за ним. Путь должен быть свободен.
       *[halma] Можно прыгнуть через далёкую фишку и встать на таком же расстоянии за ней. Путь должен быть свободен.
    }
rule_fifteen_line = В каждый лагерь и каждый дом входит ещё и ряд из пяти лунок.
rule_six_line =
    { $game ->
        [star] Всего по шесть шариков, и дома меньше.
       *[halma] Всего по шесть фишек, и дома меньше.
    }
rule_closed_line = Все лучи, кроме своего лагеря и дома, закрыты: пройти можно, встать нельзя.
rule_lock_line =
    { $game ->
        [star] Шарик, дошедший до дома, ходит только внутри него.
       *[halma] Фишка, дошедшая до дома, ходит только внутри него.
    }
rule_noblock_line =
    { $game ->
        [star] С 30-го раунда лунка, которую заперли соперники, считается занятой.
       *[halma] Правило антиблока действует и на 8×8, с 30-го раунда, а запертые клетки считаются занятыми. После 300-го раунда — ничья.
    }
rule_even_line = У второго игрока есть последний ход. Если оба дошли в одном раунде — ничья.
rule_places_line = Кто заполнил дом, уходит с доски, а остальные продолжают гонку.
rule_teams_line = Сидящие напротив играют в паре. Побеждает пара, первой заполнившая оба дома.
rule_fifteen_needs = Для двух или трёх игроков.
rule_six_needs = Для доски 8×8.
rule_even_needs = Для двух игроков.
rule_places_needs = Для трёх игроков и больше.
rule_teams_needs = Для четырёх или шести игроков.

## Review

review = Разбор
review_introduction = Разбор. Стрелки влево и вправо листают ходы партии.
review_place = Раунд { $round } · ход { $now } из { $all }
analysing = Анализ…
analysing_share = Анализ, { $percent }%
turns = Ходы
graph_ahead = Впереди
graph_behind = Позади
all_moves = Все ходы
step_back = Назад
step_on = Далее
mistake = Ошибка
try_it = Сыграть
try_it_from_here = Сыграть отсюда
lost_moves = минус { $loss } хода
lost_moves_short = –{ $loss }
costliest_rounds = Раунды с наибольшими потерями
review_mistake =
    { $you ->
        [yes] Здесь вы сыграли { $played } и потеряли { $loss } хода.
       *[no]
            { GENDER($colour) ->
                [plural] Здесь { FORM($colour, "lower") } сыграли { $played } и потеряли { $loss } хода.
               *[other] Здесь { $colour } играет { $played } и теряет { $loss } хода.
            }
    }
review_better = Лучше { $better }.
best_moves = Лучшие ходы
best_move = Лучший
best_move_too = Не хуже
best_move_worse = Хуже на { $loss } хода
stop = Стоп
line_played = В партии
line_better = Лучше
line_of_hint = что будет дальше
review_no_par = Для этой доски рекорда нет.
review_forecast =
    { $moves ->
        [one] Прогноз — { $moves } ход. Рекорд — { $par }.
        [few] Прогноз — { $moves } хода. Рекорд — { $par }.
        [many] Прогноз — { $moves } ходов. Рекорд — { $par }.
       *[other] Прогноз — { $moves } хода. Рекорд — { $par }.
    }
review_level = Гонка идёт на равных.
review_you_lead = Вы впереди на { $margin } хода.
review_ahead = { $colour } впереди на { $margin } хода.
review_ahead_of_you = { $colour } впереди вас на { $margin } хода.
review_ahead_of =
    { GENDER($behind) ->
        [plural] { $colour } впереди { FORM($behind, "genitive") } на { $margin } хода.
       *[other] { $colour } на { $margin } хода ближе к финишу, чем { $behind }.
    }
variation = Вариант
to_game = К партии
to_game_in_full = Вернуться к партии
variation_invitation = Сделайте ход, чтобы проверить свою идею.
review_board_keys = На доске стрелки выбирают фишку, а запятая и точка листают ходы.
variation_good = Это хороший ход.
variation_loses = Так теряется { $loss } хода.
next_moves = Продолжения
notes = Заметки
mark_good = Хороший ход
mark_mistake = Слабый ход
mark_brilliant = Блестящий ход
mark_blunder = Грубая ошибка
mark_interesting = Интересный ход
mark_doubtful = Сомнительный ход
mark_none = Без оценки
comment = Комментарий
comment_question =
    { $most ->
        [one] Комментарий (до { $most } символа)
        [few] Комментарий (до { $most } символов)
        [many] Комментарий (до { $most } символов)
       *[other] Комментарий (до { $most } символа)
    }
game_title = Название
text_too_long =
    { $most ->
        [one] Есть место для { $most } символа, а здесь их { $length }.
        [few] Есть место для { $most } символов, а здесь их { $length }.
        [many] Есть место для { $most } символов, а здесь их { $length }.
       *[other] Есть место для { $most } символа, а здесь их { $length }.
    }
promote_variation = Поднять этот вариант
delete_variation = Удалить с этого хода
variation_deleted = Ходы удалены.
starred = В избранном
study_full = В этой партии больше нет места для заметок и вариантов.

## The coach's reasons

why_finishes = Этот ход сразу приводит к финишу.
why_sets_up_finish = После него до финиша один ход: { $span }.
why_sets_up_hop = Этот ход готовит прыжок: { $span }.
why_brings_up_rear = Этот ход подтягивает тыл с { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes]
            { $hops ->
                [one] Ни один ход не ведёт дальше, чем эта цепочка из { $hops } прыжка.
                [few] Ни один ход не ведёт дальше, чем эта цепочка из { $hops } прыжков.
                [many] Ни один ход не ведёт дальше, чем эта цепочка из { $hops } прыжков.
               *[other] Ни один ход не ведёт дальше, чем эта цепочка из { $hops } прыжка.
            }
       *[no]
            { $hops ->
                [one] Эта цепочка из { $hops } прыжка длиннее и ведёт дальше.
                [few] Эта цепочка из { $hops } прыжков длиннее и ведёт дальше.
                [many] Эта цепочка из { $hops } прыжков длиннее и ведёт дальше.
               *[other] Эта цепочка из { $hops } прыжка длиннее и ведёт дальше.
            }
    }
why_goes_further =
    { $is_hint ->
        [yes] Это самый дальний ход вперёд.
       *[no] Так можно пройти дальше.
    }
why_builds_ladder = Так строится лестница для следующего хода: { $span }.
why_opens_ladder = Так освобождается лестница для следующего хода: { $span }.
why_reaches_ladder = Это шаг к подножию лестницы: { $span }.
why_breaks_ladder = Сделанный ход ломает лестницу: { $span }.
why_hands_ladder =
    { GENDER($rival) ->
        [plural] Сделанный ход дарит лестницу { FORM($rival, "dative") }: { $span }.
       *[other] Сделанный ход дарит лестницу игроку { $rival }: { $span }.
    }
why_spoils_ladder =
    { GENDER($rival) ->
        [plural] Этот ход ломает лестницу { FORM($rival, "genitive") }: { $span }.
       *[other] Этот ход ломает лестницу игрока { $rival }: { $span }.
    }
why_leaves_camp = Фишка на { $cell } должна вовремя выйти из лагеря.
why_straggler = Этот ход выручает отставшего на { $cell }.
why_target_order = Этот ход заполняет дом из глубины, занимая { $cell }.
why_enters_target =
    { $game ->
        [star] Этот ход приводит в дом ещё один шарик.
       *[halma] Этот ход приводит в дом ещё одну фишку.
    }
idea_plain =
    { $is_hint ->
        [yes] Хороший ход
       *[no] Ход получше
    }
idea_plain_text = Тренер выбрал бы золотой ход.
idea_finishes = Это финиш
idea_finishes_text = Золотой ход сразу приводит к финишу.
idea_near_finish = Почти у цели
idea_near_finish_text = После золотого хода до финиша останется один ход.
idea_hop = Готовьте прыжок
idea_hop_text = Золотой ход готовит прыжок на следующий ход.
idea_rear = Подтяните тыл
idea_rear_text = Подсвеченная фишка стоит позади почти всех. Золотой ход подтягивает её.
idea_chain =
    { $hops ->
        [one] { $hops } прыжок за ход
        [few] { $hops } прыжка за ход
        [many] { $hops } прыжков за ход
       *[other] { $hops } прыжка за ход
    }
idea_further = Идите дальше
idea_further_text =
    { $is_hint ->
        [yes] Золотой ход — самый дальний.
       *[no] Золотой ход ведёт дальше, чем сыгранный серый.
    }
idea_builds = Стройте лестницу
idea_opens = Освободите путь
idea_ladder_text = После золотого хода другая фишка сможет далеко прыгнуть.
idea_reaches = Шаг к лестнице
idea_reaches_text = После золотого шага эта же фишка сможет далеко прыгнуть.
idea_breaks = Лестница сломана
idea_breaks_text = Серый ход разрушил длинную цепочку прыжков. Золотой её сохраняет.
idea_gift = Подарок сопернику
idea_gift_text =
    { GENDER($rival) ->
        [plural] Серый ход подарил { FORM($rival, "dative") } длинную цепочку прыжков. Золотой её не даёт.
       *[other] Серый ход подарил игроку { $rival } длинную цепочку прыжков. Золотой её не даёт.
    }
idea_spoils = Сломайте лестницу
idea_spoils_text =
    { GENDER($rival) ->
        [plural] У { FORM($rival, "genitive") } готова длинная цепочка прыжков. Золотой ход её ломает.
       *[other] У игрока { $rival } готова длинная цепочка прыжков. Золотой ход её ломает.
    }
idea_leaves_camp = Выходите из лагеря
idea_leaves_camp_text = Подсвеченная фишка должна вовремя выйти из лагеря, иначе партия проиграна.
idea_straggler = Выручайте отставших
idea_straggler_text = Подсвеченная фишка сильно отстала. Золотой ход ведёт её вперёд.
idea_deep = Сначала вглубь
idea_deep_text = Позже в глубину дома попасть трудно. Золотой ход ведёт туда сейчас.
idea_enters = В дом
idea_enters_text = Золотой ход приводит в дом ещё одну фишку.

## A review's summary, and retrying its mistakes

summary = Итоги
moves_lost =
    { $you ->
        [yes] Ваши потери, в ходах
       *[no]
            { GENDER($colour) ->
                [plural] Потери { FORM($colour, "genitive") }, в ходах
               *[other] { $colour }: потери, в ходах
            }
    }
moves_lost_figure = { $loss }
phase_opening = Начало
phase_middle = Середина
phase_finish = Финиш
longest_chain = Лучшая цепочка: { $hops }, раунд { $round }
habit_chains = Главная потеря — упущенные длинные ходы: { $loss } хода
habit_chains_advice = Перед ходом проследите каждую цепочку до конца. Некоторые сначала ведут вбок или назад.
habit_ladders = Главная потеря — упущенные лестницы: { $loss } хода
habit_ladders_advice = Лестница — это ряд фишек для прыжков. Построить её часто выгоднее, чем прыгнуть сейчас.
habit_gifts = Главная потеря — подарки соперникам: { $loss } хода
habit_gifts_advice = Смотрите, через что соперник сможет прыгнуть после вашего хода.
habit_stragglers = Главная потеря — отставшие фишки: { $loss } хода
habit_stragglers_advice = Ходите задними, пока им есть через кого прыгать.
habit_target = Главная потеря — заполнение дома: { $loss } хода
habit_target_advice = Сначала занимайте самые дальние места и не загораживайте вход.
habit_none = Явных слабых мест не видно.
no_mistakes = Ни на одном ходу не потеряно и половины хода.
lesson_for_habit = Урок: { $title }
step_through = Партия по ходам
retry_mistakes = Работа над ошибками
retry_headline = Найдите ход лучше
retry_place = Ошибка { $number } из { $count } · раунд { $round }
retry_task = Как лучше?
retry_grey = Здесь был сделан серый ход, и он стоил { $loss } хода. Как лучше?
retry_will_do = Годится. Тренер выбрал бы золотой ход.
retry_best = Это лучший ход.
retry_as_good = Годится. Тренер сыграл бы { $better }.
retry_missed = Так вы теряете { $loss } хода. Попробуйте иначе.
solved = Решено!
finish_retrying = Готово
file_unfinished_retries = Файл с работой над ошибками
no_reviews = Доиграйте партию до конца и выберите «Разбор». Тогда здесь будет видно, растёт ли ваше мастерство.
trend_title = Потери за партию, в ходах
trend_average =
    { $games ->
        [1] По одной разобранной партии
        [one] В среднем по { $games } последней разобранной партии
        [few] В среднем по { $games } последним разобранным партиям
        [many] В среднем по { $games } последним разобранным партиям
       *[other] В среднем по { $games } последней разобранной партии
    }
trend_too_early =
    { $games ->
        [1] Разберите ещё одну партию на этой доске, чтобы узнать, стали ли вы играть лучше.
        [one] Разберите ещё { $games } партию на этой доске, чтобы узнать, стали ли вы играть лучше.
        [few] Разберите ещё { $games } партии на этой доске, чтобы узнать, стали ли вы играть лучше.
        [many] Разберите ещё { $games } партий на этой доске, чтобы узнать, стали ли вы играть лучше.
       *[other] Разберите ещё { $games } партии на этой доске, чтобы узнать, стали ли вы играть лучше.
    }
trend_better = Вы стали играть лучше: раньше вы теряли { $loss } хода за партию.
trend_level = Явных перемен пока нет: раньше вы теряли { $loss } хода за партию.
trend_worse = В последнее время потерь больше: раньше вы теряли { $loss } хода за партию.
trend_dots =
    { $games ->
        [1] Каждая точка — одна партия.
        [one] Каждая точка — примерно { $games } партия.
        [few] Каждая точка — примерно { $games } партии.
        [many] Каждая точка — примерно { $games } партий.
       *[other] Каждая точка — примерно { $games } партии.
    }
trend_figures = Потери в ходах, от старых партий к новым: { $figures }
trend_habit = В последнее время, в среднем за партию
previous_board = Предыдущая доска
next_board = Следующая доска
mistakes_title = Из ваших партий
mistakes_blurb = Ваши худшие ходы возвращаются сюда, пока вы не найдёте ход лучше с первой попытки.
mistakes_due =
    { $count ->
        [one] Вас ждёт { $count } ошибка
        [few] Вас ждут { $count } ошибки
        [many] Вас ждут { $count } ошибок
       *[other] Вас ждут { $count } ошибки
    }
mistakes_not_due = Следующая ошибка вернётся { $date }
mistakes_left =
    { $count ->
        [one] Осталась ещё { $count }
        [few] Осталось ещё { $count }
        [many] Осталось ещё { $count }
       *[other] Осталось ещё { $count }
    }
mistake_comes_back = Эта задача вернётся через несколько дней.
file_reviews = Файл с вашими разборами

## Settings

settings = Настройки
language = Язык
language_of_device = Как на устройстве
language_not_fetched = Не удалось загрузить язык «{ $name }». Проверьте соединение и выберите его ещё раз.
volume = Звуки
volume_is =
    { $percent ->
        [0] Звуки: выкл.
       *[other] Звуки: { $percent }%
    }
music = Музыка
music_is =
    { $percent ->
        [0] Музыка: выкл.
       *[other] Музыка: { $percent }%
    }
speed = Скорость
speed_caption = Скорость анимации
speed_relaxed = Низкая
speed_normal = Средняя
speed_fast = Высокая
taps = Касания
taps_caption = Когда вы касаетесь поля для хода
taps_at_once = Сразу ходить
taps_route_first = Сначала путь
set = Набор
set_walnut = Орех
set_porcelain = Фарфор
set_plain = Простой
setting_from_above = Вид строго сверху
setting_face_mover = Доска лицом к тому, чей ход
setting_vibration = Вибрация
setting_notifications = Уведомления
notifications_detail = Когда вас ждут в онлайн-партии
notifications_blocked = Уведомления заблокированы. Разрешите их для этого сайта в настройках браузера.
notifications_need_app = Чтобы получать уведомления о своём ходе, добавьте игру на экран «Домой».
setting_symbols = Значки на фишках
setting_coordinates = Координаты
setting_camp_nearest = Мой угол ближе ко мне
setting_large_text = Крупный текст
setting_reduced_motion = Меньше движения
large_and_clear = Крупно и чётко
large_and_clear_detail = Самые крупные фишки, простая доска и очень большие буквы.
settings_board = Доска
settings_sound = Звук
settings_moving = Ходы
settings_more = Ваши данные и прочее
backup_caption = Перенос на другое устройство. Никому не давайте файл: с ним можно играть за вас в онлайн-партиях.
back_up = Сохранить
restore = Загрузить
file_backup = Файл резервной копии
backup_restored = Резервная копия загружена. Добавлено партий: { $games }. Добавлено результатов: { $results }.
backup_not_saved = Резервная копия не сохранена: { $why }.
backup_not_made = Резервная копия не сохранена, потому что не удаётся открыть здешние данные: { $why }.
backup_incomplete = Резервная копия неполная. Не прочитано файлов: { $files }. Всё остальное сохранено как { $place }.
backup_incomplete_name = { $date }-неполная
backup_not_read = Не удаётся открыть резервную копию: { $why }. Ничего не изменилось.
backup_not_merged = Ничего не загружено, потому что не удаётся открыть здешние данные: { $why }.
backup_not_stored = Поместилась только часть резервной копии. Освободите место и загрузите её снова: дважды ничего не засчитается.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } создан в более новой версии игры. Сначала обновите игру. Ничего не загружено и не изменено.
       *[no] { $what } повреждён, или это файл другого типа. Ничего не загружено и не изменено.
    }
file_settings = Файл настроек
keys = Клавиши
key_arrows = Стрелки
key_arrows_effect = Переход между своими фишками, полями для хода или кнопками
key_enter = Enter, Пробел
key_enter_effect = Выбрать фишку, сделать ход или нажать кнопку
key_escape = Esc
key_escape_effect = Поставить фишку на место, вернуться назад или открыть меню
key_tab = Tab
key_tab_effect = Следующий элемент. С Shift — предыдущий
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Вернуть и повторить ход. На Mac — Command
key_paste = Ctrl+V
key_paste_effect = Открыть скопированную ссылку
key_hint = H
key_brush = От 1 до 6, 0
key_brush_effect = Выбрать цвет или ластик при расстановке позиции
key_board = B
key_board_effect = Озвучить положение всех фишек в программе чтения с экрана
key_review = Влево, Вправо, Home, End
key_review_effect = Листать ходы в разборе
key_review_on_board = Запятая, точка
key_review_on_board_effect = Листать ходы в разборе, даже когда стрелки управляют доской. Tab ведёт на доску
key_variations = Вверх, Вниз, G
key_variations_effect = В разборе: перейти к другому варианту или вернуться к партии
key_marks = !, ?, C
key_marks_effect = В разборе: оценить или прокомментировать ход. Для других оценок нажмите ! или ? ещё раз
key_variation_edits = P, Delete
key_variation_edits_effect = Поднять вариант или удалить его
key_best_moves = E, 1, 2, 3
key_best_moves_effect = В разборе: показать или скрыть лучшие ходы либо сделать один из них
key_page = Page Up, Page Down
key_page_effect = Прокрутка
key_list = ?
key_list_effect = Этот список

## Saved games, files and links

games = Партии
games_unfinished = Доиграть
games_finished = Разобрать
no_games = Здесь будут ваши партии: начатые можно доиграть, а законченные — разобрать.
games_all = Все
find_by_name = Найти по имени или названию
any_name = Любое имя
no_games_found = Таких партий у вас нет.
loading_older_games = Загружаем старые партии…
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = По ссылке: { $state }
continue_game = Продолжить
continue_detail = { $game } · раунд { $round }
delete = Удалить
delete_game = Удалить: { $name }
delete_question = Удалить партию?
delete_upshot = Вернуть её будет нельзя. Очки за неё останутся.
copy_question = Оригинал — вне зачёта?
copy_upshot = Это копия зачётной партии, которая ещё не окончена. Если продолжить, та партия не принесёт очков.
open_copy = Продолжить
guarded_ranked = Это позиция из вашей зачётной партии, которая ещё не окончена, поэтому компьютер не подсказывает.
guarded_online = Это позиция из вашей онлайн-партии. Компьютер поможет, когда та партия закончится.
open_file = Открыть файл
file_game = Файл сохранённой партии
file_not_chosen = Не удаётся открыть файл: { $why }.
file_not_opened = Не удаётся открыть { $name }: { $why }.
file_not_saved = Партия не сохранена: { $why }.
file_saved = Сохранено: { $place }.
link_copied = Ссылка скопирована. Она открывает разбор этой партии.
link_not_opened = Ссылка по дороге обрезалась или изменилась. Попросите прислать её ещё раз или отправить партию файлом.
move_copied =
    { $has_site ->
        [yes] Ссылка скопирована. Отправьте её тому, чей ход следующий, а потом откройте ответную.
       *[no] Ссылка скопирована. Отправьте её тому, чей ход следующий: её нужно вставить в игру.
    }
local_move_copied = Ссылка скопирована. Она откроется только на этом компьютере, но тот, чей ход следующий, может вставить её в свою игру.
result_copied = Ссылка скопирована. Отправьте её всем, с кем играли: они увидят, чем закончилась партия.
link_known =
    { $is_old ->
        [yes] Это старая ссылка. Партия с тех пор ушла вперёд и останется как есть.
       *[no] В этой ссылке нет нового хода.
    }
link_disagrees = Ссылка расходится с вашей партией. Открыта версия из ссылки, а ваша осталась в разделе «Партии».
link_not_found = В буфере обмена нет ссылки на партию. Скопируйте ссылку целиком и вставьте её сюда.
link_too_new = Эта ссылка — из более новой версии игры. Обновите игру и откройте ссылку снова.
no_clipboard = Ничего не скопировано: буфер обмена недоступен.
file_is_backup = { $name } — резервная копия. Откройте её кнопкой «Загрузить» в разделе «Настройки».
link_not_a_game = В этой ссылке нет партии ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] в этой партии ({ $variant }) { $seats } место, а не { $given }
        [few] в этой партии ({ $variant }) { $seats } места, а не { $given }
        [many] в этой партии ({ $variant }) { $seats } мест, а не { $given }
       *[other] в этой партии ({ $variant }) { $seats } места, а не { $given }
    }
bad_seed = { $text } — не целое число от 0 до { $most }

## Online tables

play_online = Игра онлайн
tables_waiting =
    { $tables ->
        [1] Ваш ход
       *[other] Ваш ход ({ $tables })
    }
tables_unsent = Не отправлено
title_waiting = ● Ваш ход · { $name }
your_tables = Онлайн-партии
new_table = Создать партию
new_table_advice = Вы получите ссылку для друзей. Они откроют её и будут играть без аккаунта.
join_table = Войти в партию
type_code = Ввести код
code_question = Какой код партии?
code_malformed = Код — это несколько латинских букв с экрана того, кто вас пригласил.
code_unknown = Партии с таким кодом нет. Возможно, в коде ошибка или он устарел. Ссылка на партию действует дольше.
codes_too_many = Отсюда ввели слишком много неверных кодов. Подождите несколько минут или откройте ссылку на партию.
quick_match = Быстрый подбор
quick_match_advice = Сыграйте с тем, кто хочет такую же партию.
game_caption = Игра
find_player = Найти игрока
seek_looking = Ищем игрока…
seek_offline = Нет связи. Пробуем снова…
seek_advice = Когда игрок найдётся, откроется онлайн-партия, а другая партия сохранится. Если закрыть приложение, поиск прекратится.
play_meanwhile = Пока сыграть с компьютером
seek_found = Игрок найден. Другая ваша партия сохранена в разделе «Партии».
seek_others = Кто ещё ждёт
seek_counting = Спрашиваем сервер…
seek_nobody = Сейчас никого.
seek_count =
    { $people ->
        [one] Ждёт { $people } человек
        [few] Ждут { $people } человека
        [many] Ждут { $people } человек
       *[other] Ждут { $people } человека
    }
called_off =
    { $you ->
        [yes] Партия отменена: вы не сделали ход.
       *[no] Партия отменена: от игрока { $name } не было хода.
    }
leaving_calls_off = Вы ещё не ходили, поэтому партия будет отменена.
seek_again = Искать снова
names_title = Имена
hide_name = Скрыть имя
show_name = Показать имя
name_hidden = имя скрыто
hide_name_advice = На этом устройстве вместо скрытого имени будет цвет игрока. Игрок об этом не узнает.
rename = Сменить имя
rename_question = Новое имя для игрока { $name }
by_link_title = Игра по ссылке
by_link_advice = Сервер не нужен. После каждого хода вы отправляете ссылку тому, чей ход следующий.
clock_caption = Время на ход
no_clock = Любое
length_seconds = { $seconds } с
length_minutes = { $minutes } мин
length_hours = { $hours } ч
length_days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }
time_a_move = { $time } на ход
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } ч { $minutes } мин
clock_days = { $days } д { $hours } ч
time_left = осталось { $time }
time_left_seconds = осталось меньше минуты
last_move_now = последний ход только что
last_move_minutes = последний ход { $minutes } мин назад
last_move_hours = последний ход { $hours } ч назад
last_move_days =
    { $days ->
        [one] последний ход { $days } день назад
        [few] последний ход { $days } дня назад
        [many] последний ход { $days } дней назад
       *[other] последний ход { $days } дня назад
    }
own_name_question = Как вас зовут?
name_needed = Это имя увидят остальные.
online_table = Онлайн-партия
reaching_table = Подключаемся…
waiting_for_players =
    { $players ->
        [1] Ждём ещё одного игрока
        [one] Ждём ещё { $players } игрока
        [few] Ждём ещё { $players } игроков
        [many] Ждём ещё { $players } игроков
       *[other] Ждём ещё { $players } игрока
    }
take_seat = Занять место
seat_free = Свободно
seat_computer = Компьютер
change_computer = Изменить
free_for_person = Освободить место
remove_guest = Убрать
remove_guest_question = Убрать игрока { $name } из партии?
remove_guest_upshot = Место освободится. Игрок сможет вернуться, пока есть свободные места.
lobby_host_absent = Если хозяина не будет минуту, его заменит следующий игрок.
lobby_other_device = Уже заняли место с другого устройства? Выберите на нём «Другое устройство».
seat_is_yours = вы
seat_is_hosts = хозяин
seat_is_computers = компьютер
presence_connected = в сети
presence_disconnected = не в сети
presence_away = играет компьютер
invite = Позвать
send_table_link = Отправить ссылку
copy_table_link = Копировать ссылку
table_code = Код
invitation_advice =
    { $has_code ->
        [yes] Дайте отсканировать QR-код, отправьте ссылку или попросите ввести этот код в разделе «Игра онлайн».
       *[no] Дайте отсканировать QR-код или отправьте ссылку.
    }
local_link = Эта ссылка откроется только на этом компьютере. Чтобы впустить другие устройства, запустите сервер с ключом --home-network.
local_link_copied = Ссылка скопирована. Она откроется только на этом компьютере.
others_watch = Когда все места заняты, новые гости становятся зрителями.
table_link_copied = Ссылка скопирована. Отправьте её друзьям.
move_seat = Другое устройство
seat_link_advice = Откройте эту ссылку на другом своём устройстве. Никому её не давайте: по ней любой сможет играть за вас.
seat_link_copied = Личная ссылка скопирована. Откройте её на другом своём устройстве.
seat_link_stale = Эта ссылка больше не даёт места в этой партии.
seat_link_damaged = Ссылка по дороге обрезалась. Она показывает партию, но не даёт вашего места.
seat_lost = У этого устройства больше нет места в этой партии.
online_badge = Онлайн
watching = Зритель
online_meaning = Остальные играют на своих устройствах, а партия хранится на сервере. Очков она не приносит.
watching_meaning = Вы сразу видите каждый ход этой партии, но сами в ней не играете.
claim_why_watching = Все места заняты, вы зритель.
claim_are_you = Вы — { $name }?
claim_are_you_any = Вы один из игроков?
claim_yes = Да
claim_no = Нет
claim_seat = Играть здесь
claim_i_am = Я — { $name }
claim_advice =
    { $is_alone ->
        [yes] Больше здесь никто не играет, поэтому подтвердите это на другом своём устройстве.
       *[no] Другой игрок в этой партии должен подтвердить, что это вы.
    }
claim_barred = Другие игроки не могут впустить вас на эти места: { $names }.
claim_other_ways = Всегда можно выбрать «Другое устройство» на прежнем устройстве или войти в аккаунт на обоих.
claim_waiting =
    { $is_alone ->
        [yes] Ваш номер — { $number }. На другом устройстве выберите в меню «Впустить».
       *[no] Ваш номер — { $number }. Назовите его другому игроку: он выберет в меню «Впустить».
    }
claim_not_granted = Вас не впустили. Поговорите с другим игроком и попросите ещё раз.
claim_asked = Другое устройство просит место игрока { $name }.
claim_question = Это точно { $name }?
claim_upshot = Попросить может любой, у кого есть ссылка. Впускайте, только если { $name } видит на устройстве номер { $number }. С него можно будет ходить и сдаться за это место.
claim_let_in = Впустить
claim_admitted = Теперь за вас может играть другое устройство. Его можно отключить в меню.
shut_out = Отключить
shut_out_question = Отключить другое устройство?
shut_out_upshot = Устройство, которое впустили на ваше место, потеряет его, а другие не смогут его попросить.
take_back = Вернуть
takeback_asked =
    { GENDER($name) ->
        [plural] { $name } просят вернуть ход.
       *[other] { $name } просит вернуть ход.
    }
takeback_waiting = Ждём согласия вернуть ваш ход.
takeback_done = Ход возвращён.
takeback_declined = Ход остаётся в силе.
allow = Разрешить
refuse = Отказать
react = Реакция
reaction_hello = Привет!
reaction_good_move = Хороший ход!
reaction_oops = Ой!
reaction_thinking = Надо подумать…
reaction_thanks = Спасибо!
reaction_good_game = Хорошая игра!
reaction_of = { $name }: «{ $words }»
reactions_too_many = Слишком много реакций подряд. Подождите несколько секунд.
person_away =
    { $is_away ->
        [yes]
            { GENDER($name) ->
                [plural] Пока { FORM($name, "lower") } не вернутся, за них играет компьютер.
               *[other] Пока { $name } не вернётся, на этом месте играет компьютер.
            }
       *[no] { $name } снова в игре.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } в сети.
       *[no] { $name } не в сети.
    }
person_absent = { $name } сейчас не в игре.
may_close = Игру можно закрыть: партия останется в разделе «Партии».
remind = Напомнить
reminder_sent = Напоминаем игроку { $name }.
reminder_question = Написать игроку { $name }?
reminder_unreachable = Этот игрок не получает уведомлений от игры.
reminder_spent = Этому игроку уже напоминали за последние сутки.
reminder_message = В нашей партии сейчас ваш ход.
alert =
    { $kind ->
        [start] Партия началась.
        [first_move] Партия началась, ваш ход.
        [hurry] Ваше время на ход почти истекло.
        [reminder] Напоминание: в партии ждут вашего хода.
        [takeback] У вас просят разрешения вернуть ход.
        [rematch] Вам предлагают реванш.
       *[move] Ваш ход.
    }
notifications_question = Уведомлять вас, когда наступит ваш ход?
notifications_yes = Уведомлять
notifications_no = Не нужно
stand_in = Пусть играет компьютер
stand_in_question = { $name }: отдать это место компьютеру?
stand_in_upshot =
    { $needs_others ->
        [yes] Нужно согласие всех остальных. Компьютер будет ходить за этого игрока, пока тот не вернётся.
       *[no] Компьютер будет ходить за этого игрока, пока тот не вернётся.
    }
stand_in_asked = { $name } не в игре. Пусть пока играет компьютер?
stand_in_waiting = Ждём согласия остальных, чтобы играл компьютер.
stand_in_declined = Компьютер не вступает в игру, партия ждёт.
played_for_you = За вас играет компьютер.
come_back = Я здесь
move_too_late = Ваш ход опоздал и не засчитан: партия уже ушла вперёд.
act_too_late = Ваше решение опоздало и не учтено: партия уже ушла вперёд.
move_waits = Ваш ход отправится, как только сервер ответит.
act_waits = Ваше решение отправится, как только сервер ответит.
trying_again = Пробуем снова…
rematch_waiting = Ждём согласия на реванш: { $names }.
rematch_wanted =
    { $count ->
        [1]
            { GENDER($names) ->
                [plural] { $names } хотят реванша.
               *[other] { $names } хочет реванша.
            }
       *[other] { $names } хотят реванша.
    }
rematch_begun = Реванш начался.
rematch_deserted = Все остальные вышли из партии.
table_asks_you = Игрок просит вернуть ход
table_asks_stand_in = Игроки просят отдать место компьютеру
table_played_for_you = За вас играет компьютер
table_move_unsent = Ваш ход ещё не отправлен
table_act_unsent = Ваше решение ещё не отправлено
table_leaving_unsent = Вы вышли. Сервер об этом ещё не знает
leave_table = Выйти из партии
leave_table_question = Выйти из партии?
leave_table_upshot = Пока вы не вернётесь, за вас будет играть компьютер. Партия останется в разделе «Партии».
leave_table_for_good =
    { $has_begun ->
        [yes] Партия исчезнет с этого устройства. За вас будет играть компьютер, если этого места нет на другом вашем устройстве.
       *[no] Партия исчезнет с этого устройства. Ваше место освободится, если его нет на другом вашем устройстве.
    }
seat_stays = Место остаётся за вами на другом устройстве.
table_full = Последнее место уже заняли. Вы можете следить за игрой.
table_unknown = Такой партии на сервере нет. Партии, в которые никто не играет, удаляются.
table_missing = На сервере нет этой партии. На случай, если она вернётся, место хранится ещё { $time }.
table_cleared = Заброшенная партия удалена с сервера. Её ходы остались в разделе «Партии».
table_link_damaged = Ссылка на партию по дороге обрезалась или изменилась. Попросите прислать её ещё раз или назвать код партии.
seat_not_yours = Сервер больше не считает это место вашим.
tables_no_server = У этой копии игры нет сервера для онлайн-партий.
tables_no_connection = Сервер недоступен.
tables_silent = Сервер не отвечает.
tables_host_error = Сервер недоступен: в ответ пришла ошибка { $status }.
tables_foreign_page = Вместо сервера ответило что-то другое. Если у этой сети есть страница входа, сначала откройте её.
tables_busy = Сервер перегружен или получил отсюда слишком много запросов.
tables_server_error = На сервере произошёл сбой.
table_not_started = Партия не началась: ещё есть свободные места.
table_game_over = Партия окончена.
table_not_your_turn = Сейчас не ваш ход.
table_illegal_move = Сервер не разрешает такой ход.
table_bad_name = Это имя не подходит. В нём должен быть хотя бы один видимый символ и не должно быть управляющих.
table_not_allowed = Сейчас в этой партии так сделать нельзя.
file_seek = Файл с поиском игрока
file_table = Файл онлайн-партии
room = Клубная комната
rooms = Клубные комнаты
room_new = Создать комнату
room_advice = Турнир для клуба или класса. До 64 участников, аккаунт не нужен.
room_rounds = Туры
room_odd_one = Кто остался без соперника
room_odd_bye = Побеждает
room_reaching = Подключаемся к комнате…
room_unknown = Такой комнаты на сервере нет. Комнаты удаляются через 30 дней.
room_people =
    { $people ->
        [one] { $people } игрок
        [few] { $people } игрока
        [many] { $people } игроков
       *[other] { $people } игрока
    }
room_round = Тур { $round } из { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
        [many] { $rounds } туров
       *[other] { $rounds } тура
    }
room_round_robin = каждый с каждым
room_over = Итоги турнира
room_standings = Таблица
room_scoring = За победу — 2 очка, за ничью — 1. При равенстве очков выше тот, чьи соперники были сильнее.
room_computer = Компьютер ({ $level })
room_bye_of = { $name } пропускает тур и получает победу
room_waiting = Каждый тур начинает организатор. Ваша партия откроется сама.
room_how_to_join = Чтобы участвовать, отсканируйте QR-код или введите код в разделе «Игра онлайн» на сайте
room_needs_two = Для тура нужно хотя бы два игрока.
room_start = Начать тур { $round }
room_play_too = Тоже играть
room_to_game = К своей партии
room_game_waits = Ваша партия в клубной комнате началась.
room_back = Назад в комнату
room_playing = Идёт игра
room_by_lead = Решено по перевесу
room_by_forfeit = Партия сдана
room_has_left = вне игры
room_call = Решить по перевесу
room_call_now = Решить сейчас
room_call_upshot = Побеждает тот, кому осталось меньше шагов. Кто перестал играть, проигрывает.
room_finish = Завершить турнир
room_finish_upshot = Туров больше не будет. Исход незаконченных партий решится по перевесу.
room_leave = Выйти из комнаты
room_leave_upshot = Начатая партия будет сдана. Очки сохранятся на случай возвращения.
room_forget = Убрать с устройства
room_forget_upshot = Вы потеряете место в этой комнате и право управлять ею, если оно было. Сама комната останется.
room_rename = Сменить имя
room_projector = Показать на проекторе
room_download = Скачать партии
room_name_taken = В этой комнате такое имя уже занято. Выберите другое.
room_full = В комнате нет мест.
file_room = Файл клубной комнаты

## Scores

scores = Успехи
this_device = Устройство
account_points = В вашем аккаунте { $points } со всех ваших устройств.
account_points_unknown = Это очки с этого устройства. Очки аккаунта — на вкладке «Лидеры».
leaderboard = Лидеры
points_rule =
    Победа без подсказок и возврата ходов даёт на уровне «Лёгкий» { $easy ->
        [one] { $easy } очко
        [few] { $easy } очка
        [many] { $easy } очков
       *[other] { $easy } очка
    }, «Средний» — { $normal }, «Эксперт» — { $expert }. На других уровнях очки зависят от силы соперника.
points_gained =
    { $points ->
        [one] +{ $points } очко
        [few] +{ $points } очка
        [many] +{ $points } очков
       *[other] +{ $points } очка
    }
points_in_all = всего { $points }
points_on_device = на устройстве: { $points }
no_points_unranked = Партия шла вне зачёта, поэтому очков не приносит.
no_points_same_moves = Вы уже побеждали точно такими же ходами, поэтому очков нет.
no_points_same_opening =
    { $rounds ->
        [one] Начало партии ({ $rounds } раунд) повторяет одну из прошлых побед, поэтому очков нет.
        [few] Начало партии ({ $rounds } раунда) повторяет одну из прошлых побед, поэтому очков нет.
        [many] Начало партии ({ $rounds } раундов) повторяет одну из прошлых побед, поэтому очков нет.
       *[other] Начало партии ({ $rounds } раунда) повторяет одну из прошлых побед, поэтому очков нет.
    }
rating_of = { $game }: рейтинг
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Первая оценка, по { $games } зачётной партии. Похоже, равный вам соперник — «{ $level }».
                [few] Первая оценка, по { $games } зачётным партиям. Похоже, равный вам соперник — «{ $level }».
                [many] Первая оценка, по { $games } зачётным партиям. Похоже, равный вам соперник — «{ $level }».
               *[other] Первая оценка, по { $games } зачётной партии. Похоже, равный вам соперник — «{ $level }».
            }
       *[no]
            { $games ->
                [one] Оценка по { $games } зачётной партии. С соперником «{ $level }» шансы примерно равны.
                [few] Оценка по { $games } зачётным партиям. С соперником «{ $level }» шансы примерно равны.
                [many] Оценка по { $games } зачётным партиям. С соперником «{ $level }» шансы примерно равны.
               *[other] Оценка по { $games } зачётной партии. С соперником «{ $level }» шансы примерно равны.
            }
    }
tally_games = Партии
tally_wins = Победы
tally_streak = Серия
tally_fewest =
    Рекорд,
    ходов
no_figure = –
no_leaderboard_here = У этой копии игры нет таблицы лидеров. Ваши результаты хранятся на этом устройстве.
fetching_leaderboard = Загружаем таблицу лидеров…
leaderboard_empty = Здесь пока ни у кого нет побед.
overall = Общий
previous_page = Предыдущая страница
next_page = Следующая страница
page_of = Стр. { $page } из { $pages }
go_to_page = Перейти к странице
page_numbers = Введите число от 1 до { $pages }.
best_win =
    { $moves ->
        [one] { $level }: победа за { $moves } ход
        [few] { $level }: победа за { $moves } хода
        [many] { $level }: победа за { $moves } ходов
       *[other] { $level }: победа за { $moves } хода
    }
wins_waiting =
    { $wins ->
        [one] { $wins } победа ждёт отправки и проверки.
        [few] { $wins } победы ждут отправки и проверки.
        [many] { $wins } побед ждут отправки и проверки.
       *[other] { $wins } победы ждут отправки и проверки.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } победа ждёт вашего входа в аккаунт.
        [few] { $wins } победы ждут вашего входа в аккаунт.
        [many] { $wins } побед ждут вашего входа в аккаунт.
       *[other] { $wins } победы ждут вашего входа в аккаунт.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } победа засчитана только на этом устройстве.
        [few] { $wins } победы засчитаны только на этом устройстве.
        [many] { $wins } побед засчитано только на этом устройстве.
       *[other] { $wins } победы засчитаны только на этом устройстве.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } победа на этом устройстве хранится для другого аккаунта.
        [few] { $wins } победы на этом устройстве хранятся для другого аккаунта.
        [many] { $wins } побед на этом устройстве хранятся для другого аккаунта.
       *[other] { $wins } победы на этом устройстве хранятся для другого аккаунта.
    }
claim_wins = Добавить в этот аккаунт
give_wins_question =
    { $wins ->
        [one] Передать { $wins } победу аккаунту { $name }?
        [few] Передать { $wins } победы аккаунту { $name }?
        [many] Передать { $wins } побед аккаунту { $name }?
       *[other] Передать { $wins } победы аккаунту { $name }?
    }
give_wins_upshot = Раньше на этом устройстве был другой аккаунт. Соглашайтесь, только если играли вы.
give_wins = Передать
file_result = Файл с результатом партии
file_owners = Файл со списком владельцев побед

## The account

account = Аккаунт
sign_in = Войти
sign_out = Выйти
sign_in_offer = Войдите, чтобы ваши победы попали в таблицу лидеров.
signed_in_as = Вы вошли как { $name }
signed_out_by_server = Сервер завершил ваш сеанс. Победы подождут здесь, пока вы не войдёте снова.
asking_for_code = Запрашиваем код у сервера…
confirm_code = Войдите или создайте аккаунт в браузере и подтвердите там этот код.
open_page = Открыть страницу
on_another_device = На другом устройстве откройте { $address }
file_account = Файл с данными входа
file_sign_in = Файл с кодом входа
file_sign_out = Файл с отметкой о выходе

## Privacy

privacy = Ваши данные
privacy_summary = В игре нет рекламы, аналитики и слежки. Чтобы играть в одиночку или за одним устройством, не нужны ни аккаунт, ни сеть.
privacy_device = Партии, настройки, очки и введённые вами имена хранятся на вашем устройстве. Они покидают его, только если вы ими делитесь, если система делает резервную копию, или в случаях, описанных ниже.
privacy_account = Аккаунт необязателен и не требует электронной почты. Сервер хранит имя аккаунта, хеши пароля и резервного кода, сеансы входа и записи выигранных партий с датами. Имя, очки и лучшие победы видны всем в таблице лидеров. Если удалить аккаунт на странице «Аккаунт», всё это сразу стирается и остаётся только в резервных копиях сервера. При входе отправляются и прежние победы.
privacy_tables = Сервер хранит имена, ходы и реакции в онлайн-партии. Их видит любой, у кого есть ссылка или код. Видно также, кто подключён и когда сделан последний ход. Если вы вошли в аккаунт, ваше место связывается с ним. Ссылка на партию может вести на чужой сервер. Онлайн-партия удаляется примерно через 30 дней после последнего использования, а если на ход даётся много времени, то позже.
privacy_seeks = Пока вы ищете игрока и до трёх минут после этого сервер хранит ваше имя и то, какую партию вы хотите. Другие видят только число ожидающих. Ваше имя видят подобранные вам игроки.
privacy_notifications = Если вы разрешите уведомления в браузере, сервер хранит адрес этого браузера для уведомлений и ваш язык, пока вы их не отключите или онлайн-партия не будет удалена. Уведомления идут в зашифрованном виде через службу разработчика браузера, которая видит только время отправки.
privacy_rooms = Сервер хранит имена и результаты клубной комнаты, а также хеш адреса, с которого её создали. Имена и результаты видны всем, у кого есть ссылка или код комнаты либо одной из её партий. Если вы вошли в аккаунт, при его удалении ваше имя оттуда убирается. Комната удаляется через 30 дней после последнего использования.
privacy_server_title = Сервер
privacy_server = Когда вы пользуетесь сервером, он видит ваш IP-адрес. Для защиты от злоупотреблений он хранит хеш адреса недолгое время, а также вместе с каждой созданной вами онлайн-партией. Хостинг может записывать адреса в журнал. Страницы сервера используют cookie только для входа, защиты форм и выбора языка. Ничего не продаётся и не передаётся другим.
privacy_contact = Контакты
