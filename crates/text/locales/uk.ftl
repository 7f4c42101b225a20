### Ukrainian (українська). Model-made, and not yet read by a native speaker.
###
### Address: «ви», in lower case. Buttons are infinitives, instructions are imperatives. Quotes are «».
###
### Terms: marble кулька; piece фішка; hole лунка; square клітинка; cell поле; point of the star промінь; step крок;
### hop стрибок; chain ланцюжок; ladder драбинка; target дім; starting corner and camp стартовий кут; move and turn
### хід; round раунд; a game played партія; seat місце (in a record, сторона); par норма; your best рекорд; crossing
### перехід; points бали; ranked на бали; unranked без балів; review розбір; coach тренер; host господар; leaderboard
### таблиця лідерів; streak серія; puzzle задача; hint підказка; undo and take back узяти хід назад; house rules
### особливі правила; anti-block rule правило антиблоку; account акаунт; backup резервна копія; the screens Practise,
### Scores and Settings are Школа, Успіхи and Параметри, to fit the toolbar.
###
### Colours are plural, as sides are in chess; Jade is Зелені and Pearl is Білі. `.lower` is the nominative inside a
### sentence, and `.genitive` is the accusative too. A typed name has no known gender and cannot be declined, so it
### takes the present tense, or stands by a colon or after a case of «гравець».
###
### Every `file_` name begins with «Файл». A level stands only in the nominative. `$loss` and `$margin` always have a
### decimal, so they always take «ходу».

## The language itself

language_name = Українська
language_font = Inter
language_games = ugolki halma star diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } і { $last }

## Names

game_halma = Халма
game_star = Китайські шашки
game_ugolki = Кутики
game_diamond = Діамант
board_size = { $side }×{ $side }
board_players =
    { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
        [many] { $players } гравців
       *[other] { $players } гравця
    }
board_pieces =
    { $pieces ->
        [one] { $pieces } фішка
        [few] { $pieces } фішки
        [many] { $pieces } фішок
       *[other] { $pieces } фішки
    }
variant = { $game }, { $board }
player_person = Людина
level_easy = Легкий
level_normal = Середній
level_expert = Експерт
level_number = Рівень { $number }
colour_pink = Рожеві
    .lower = рожеві
    .genitive = рожевих
    .dative = рожевим
    .gender = plural
colour_jade = Зелені
    .lower = зелені
    .genitive = зелених
    .dative = зеленим
    .gender = plural
colour_orange = Оранжеві
    .lower = оранжеві
    .genitive = оранжевих
    .dative = оранжевим
    .gender = plural
colour_blue = Сині
    .lower = сині
    .genitive = синіх
    .dative = синім
    .gender = plural
colour_pearl = Білі
    .lower = білі
    .genitive = білих
    .dative = білим
    .gender = plural
colour_violet = Фіолетові
    .lower = фіолетові
    .genitive = фіолетових
    .dative = фіолетовим
    .gender = plural
colour_amber = Бурштинові
    .lower = бурштинові
    .genitive = бурштинових
    .dative = бурштиновим
    .gender = plural
rule_long = Довгі стрибки
rule_fifteen = 15 кульок
rule_six = Коротка гра
rule_closed = Закриті промені
rule_lock = Дім без виходу
rule_noblock = Без блокади
rule_even = Ходів порівну
rule_places = Гра за всі місця
rule_teams = У парах
points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } бала
    }

## Why a record or a position cannot be read

error_file_missing = такого файлу немає
error_file_forbidden = у вас немає дозволу його читати
error_file_is_folder = це папка, а не файл
error_file_unreadable = системі не вдалося його прочитати
error_too_large = файл більший за 1 МіБ — завеликий для запису партії
error_file_over_limit = він більший за { $mebibytes } МіБ
error_empty = файл порожній
error_no_variant = немає тегу Variant: запис партії починається з рядка на зразок [Variant "star2"]
error_line = рядок { $line }: { $reason }
error_moves_before_tags = ходи «{ $text }» стоять перед тегами
error_unclosed_comment = «{ $text }» відкриває коментар, але немає дужки «{ "}" }», що його закриває
error_not_a_tag = «{ $text }» — не тег: потрібен запис на зразок [Name "значення"]
error_tag_after_moves = тег { $tag } стоїть після ходів: у файлі має бути одна партія, і спершу йдуть теги
error_tags_disagree = у тегу { $tag } вказано «{ $text }», а в рядку { $first_line } — «{ $first_text }»
error_player_count =
    { $seats ->
        [one] гравців у списку «{ $text }» — { $found }, а { $variant } має { $seats } сторону
        [few] гравців у списку «{ $text }» — { $found }, а { $variant } має { $seats } сторони
        [many] гравців у списку «{ $text }» — { $found }, а { $variant } має { $seats } сторін
       *[other] гравців у списку «{ $text }» — { $found }, а { $variant } має { $seats } сторони
    }
error_not_a_seed = «{ $text }» не підходить для Seed: потрібне ціле число від 0 до { $most }
error_not_a_position = «{ $text }» — не позиція: { $reason }
error_unclosed_variation = «{ $text }» відкриває варіант, але немає дужки «)», що його закриває
error_unopened_variation = «{ $text }» закриває варіант, якого не було відкрито
error_follows_no_move = «{ $text }» може стояти лише після ходу
error_not_a_mark = «{ $text }» — не оцінка ходу: укажіть !, ?, !!, ??, !? або ?!
error_second_mark = «{ $text }» — друга оцінка, а хід може мати лише одну
error_too_deep = «{ $text }» — зайвий вкладений варіант: глибина вкладення може бути щонайбільше { $most }
error_too_many_variation_moves =
    { $most ->
        [one] «{ $text }» — зайвий хід: в усіх варіантах разом може бути щонайбільше { $most } хід
        [few] «{ $text }» — зайвий хід: в усіх варіантах разом може бути щонайбільше { $most } ходи
        [many] «{ $text }» — зайвий хід: в усіх варіантах разом може бути щонайбільше { $most } ходів
       *[other] «{ $text }» — зайвий хід: в усіх варіантах разом може бути щонайбільше { $most } ходу
    }
error_too_many_moves =
    { $most ->
        [one] «{ $text }» — зайвий хід: у партії може бути щонайбільше { $most } хід
        [few] «{ $text }» — зайвий хід: у партії може бути щонайбільше { $most } ходи
        [many] «{ $text }» — зайвий хід: у партії може бути щонайбільше { $most } ходів
       *[other] «{ $text }» — зайвий хід: у партії може бути щонайбільше { $most } ходу
    }
error_wrong_round = «{ $text }» — хибний номер раунду: за попередніми ходами це раунд { $round }
error_result_before_end = «{ $text }» — це результат, але після нього запис триває
error_resigner_not_seated = «{ $text }» не може здатися: такої сторони в цій партії немає
error_resigned_after_end = «{ $text }» не може здатися: ходи вже завершили партію
error_not_a_result = «{ $text }» — не результат: укажіть літеру сторони, draw або *
error_result_is_win = «{ $text }» — хибний результат: перемогла сторона { $seat }
error_result_is_open = «{ $text }» — хибний результат: партію не завершено
error_result_is_draw = «{ $text }» — хибний результат: у партії нічия
error_result_is_resignation = «{ $text }» — хибний результат: одна зі сторін здалася, і переможця немає
error_not_a_move = «{ $text }» — не хід: пишіть поля через «-» або «:»
error_unknown_cell = «{ $text }» — не хід: у { $variant } немає поля «{ $cell }»
error_illegal_move = «{ $text }» — недозволений хід для { FORM($colour, "genitive") }: { $reason }
error_no_hop = з { $from } не можна стрибнути на { $to }
error_game_over = партію завершено
error_no_piece = на { $from } немає фішки
error_not_your_piece = на { $from } стоїть чужа фішка
error_goes_nowhere = хід має закінчитися на іншому полі
error_occupied = поле { $to } зайняте
error_unreachable = жоден ланцюжок стрибків не веде на { $to }
error_returns_to_camp = фішка, що вийшла зі стартового кута, не може закінчити в ньому хід
error_must_leave_camp = фішка, що може вийти зі стартового кута, мусить вийти
error_position_parts = позиція має три частини (ряди, чий хід і раунд), а не { $found }
error_row_count =
    { $expected ->
        [one] { $variant } має { $expected } ряд, а не { $found }
        [few] { $variant } має { $expected } ряди, а не { $found }
        [many] { $variant } має { $expected } рядів, а не { $found }
       *[other] { $variant } має { $expected } ряду, а не { $found }
    }
error_row_length =
    { $expected ->
        [one] у ряду { $row } згори має бути { $expected } поле, а не { $found }
        [few] у ряду { $row } згори має бути { $expected } поля, а не { $found }
        [many] у ряду { $row } згори має бути { $expected } полів, а не { $found }
       *[other] у ряду { $row } згори має бути { $expected } поля, а не { $found }
    }
error_row_symbol = у ряду { $row } згори стоїть { $symbol }, а це не число й не сторона цієї партії
error_army_size =
    { $found ->
        [one] сторона { $seat } має { $found } фішку, а треба від 1 до { $most }
        [few] сторона { $seat } має { $found } фішки, а треба від 1 до { $most }
        [many] сторона { $seat } має { $found } фішок, а треба від 1 до { $most }
       *[other] сторона { $seat } має { $found } фішки, а треба від 1 до { $most }
    }
error_turn = сторони «{ $text }» у цій партії немає, тож ходити вона не може
error_round = «{ $text }» — не номер раунду: потрібне ціле число від 1
error_unknown_variant = варіанта «{ $text }» немає: укажіть { $choices }
error_unknown_seat = сторони «{ $text }» немає: укажіть { $choices }
error_unknown_level = рівня «{ $text }» немає: укажіть { $choices }
error_unknown_player = гравця «{ $text }» немає: укажіть { $choices }
error_unknown_rule = особливого правила «{ $text }» немає: укажіть { $choices }
error_unsuited_rule = особливе правило «{ $rule }» не підходить для { $variant }
error_clashing_rules = особливі правила «{ $first }» і «{ $second }» не можна поєднувати
error_finished = «{ $text }» — не список сторін, що фінішували: у ньому мають бути всі сторони без фішок, по одному разу, і лише вони
error_locked = за особливим правилом «lock» фішка, що дійшла до дому, мусить у ньому лишатися
error_closed = за особливим правилом «closed» хід не можна закінчити в промені, який не є ні стартом, ні домом
error_choices = { $first } або { $last }

## The web page around the game

page_short_name = Халма
page_description = Халма й китайські шашки — з комп’ютером або з друзями.
page_loading = Завантаження…
page_loading_share = Завантаження… { $percent }%
page_loaded = Розставляємо кульки…
page_game = Це посилання відкриває партію.
page_invitation = Вас запрошують зіграти онлайн.
page_room_invitation = Вас запрошують до клубної кімнати.
page_no_script = Грі потрібен JavaScript. Дозвольте його для цього сайту й оновіть сторінку.
page_download = Не вдалося завантажити гру
page_download_advice = Перевірте з’єднання і спробуйте ще раз. Збережені партії не зникнуть.
page_no_wasm = Цей браузер не може запустити гру
page_no_wasm_advice = Грі потрібен WebAssembly, а тут він вимкнений або застарий. Спробуйте новіший браузер.
page_no_webgl = Цей браузер не може показати гру
page_no_webgl_advice = Грі потрібен WebGL 2. Увімкніть у налаштуваннях прискорення графіки або спробуйте інший браузер.
page_graphics_lost = Стався збій графіки
page_graphics_lost_advice = Браузер перезапустив графіку. Партії зберігаються після кожного ходу, тож можна грати далі.
page_crash = Щось пішло не так
page_crash_advice = Гра зупинилася. Партії зберігаються після кожного ходу, тож можна грати далі.
page_back_to_game = Назад до гри
page_details = Подробиці
page_window_blocked = Браузер заблокував нове вікно. Відкрийте сторінку звідси.
page_install_offer = Встановіть гру, щоб запускати її одним дотиком, навіть без інтернету.
page_at_risk = Safari видалить ваші партії, якщо ви тиждень сюди не заходитимете.
page_keep = Уберегти
page_keep_title = Як уберегти партії
page_keep_back_up = Збережіть резервну копію. У ній ваші партії, бали й серія, і з нею можна грати за вас онлайн, тож нікому її не давайте.
page_keep_save = Зберегти копію
page_keep_home_screen = Натисніть «Поширити», а тоді «На Початковий екран». Встановленої гри Safari не чіпає.
page_keep_dock = У меню «Файл» виберіть «Додати до Dock». Встановленої гри Safari не чіпає.
page_keep_restore = Відкрийте встановлену гру. Вона попросить резервну копію і все перенесе.
page_bring_games = Уже грали в Safari? Перенесіть партії сюди з резервної копії, яку там зберегли.
page_install = Встановити
page_update_ready = Нова версія готова.
page_update = Оновити
page_not_now = Не зараз
page_paste_here = Вставте сюди
page_copy_by_hand = Браузер не дав скопіювати посилання. Скопіюйте його звідси.

## The server's pages

site_name = Халма і китайські шашки
site_title = { $page } · { site_name }
site_play = Грати
site_leaderboard = Лідери
site_account = Акаунт
site_wins =
    { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
        [many] { $wins } перемог
       *[other] { $wins } перемоги
    }
site_points_for_winning = Бали за перемогу над комп’ютером: { $levels }.
site_level_points = { $level } — { $points }
site_boards = Дошки
site_overall = Загалом
site_nobody_has_won = Тут ще ніхто не перемагав. Випередьте всіх!
site_column_rank = Місце
site_column_player = Гравець і найкраща гра
site_column_points = Бали
site_you = Ви
site_best_win =
    { $moves ->
        [one] { $level }, за { $moves } хід
        [few] { $level }, за { $moves } ходи
        [many] { $level }, за { $moves } ходів
       *[other] { $level }, за { $moves } ходу
    }
site_pages = Сторінки
site_previous = Назад
site_next = Далі
site_page_of = Стор. { $page } з { $pages }
site_sign_in_for_rank = Увійдіть, щоб бачити своє місце
site_sign_in = Увійти
site_player_name = Ім’я
site_name_hint =
    { $most ->
        [one] Його бачать усі. До { $most } символу.
        [few] Його бачать усі. До { $most } символів.
        [many] Його бачать усі. До { $most } символів.
       *[other] Його бачать усі. До { $most } символу.
    }
site_password = Пароль
site_password_hint =
    { $least ->
        [one] Щонайменше { $least } символ.
        [few] Щонайменше { $least } символи.
        [many] Щонайменше { $least } символів.
       *[other] Щонайменше { $least } символу.
    }
site_show_password = Показати пароль
site_hide_password = Сховати пароль
site_repeat_password = Повторіть для певності (необов’язково)
site_new_here = Уперше тут?
site_have_account = Маєте акаунт?
site_create_an_account = Створити акаунт
site_create_account = Створити акаунт
site_create_from_game = Уперше тут? Створіть акаунт із гри.
site_enter_code = Введіть код, який показує гра.
site_code = Код
site_continue = Далі
site_compare_code = Продовжуйте, лише якщо цей код показує саме ваша гра.
site_confirm_code = Підтвердьте код
site_will_sign_in_as = Ви ввійдете в гру як { $name }
site_not_you = Це не ви?
site_use_another_account = Інший акаунт
site_confirm = Підтвердити
site_deny = Відхилити
site_signed_in = Ви ввійшли
site_welcome = Вітаємо, { $name }
site_back_to_game = Закрийте цю сторінку й поверніться до гри. Вона сама надішле ваші перемоги.
site_denied = Вхід відхилено
site_denied_hint = Гра не ввійшла в акаунт. Цю сторінку можна закрити.
site_save_recovery_code = Збережіть код відновлення
site_save_recovery_code_hint = Якщо забудете пароль, увійти вдасться лише з цим кодом. Більше ми його не покажемо.
site_forgot_password = Забули пароль?
site_remember_password = Усе ж згадали?
site_reset_your_password = Скидання пароля
site_recovery_code = Код відновлення
site_recovery_code_hint = Ті 20 літер, які ми просили зберегти.
site_reset_password = Скинути пароль
site_get_recovery_code =
    { $has_code ->
        [yes] Змінити код відновлення
       *[no] Отримати код відновлення
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] З кодом відновлення можна скинути забутий пароль. Якщо створити новий, старий перестане діяти.
       *[no] У вас його ще немає. Без нього забутий пароль не скинути.
    }
site_make_recovery_code = Створити код
site_your_account = Ваш акаунт
site_games_account = Акаунт у грі: { $name }
site_browser_has_other = У цьому браузері відкрито інший акаунт. Увійдіть тут, щоб перейти на акаунт із гри.
site_browser_has_none = У цьому браузері ви в нього ще не ввійшли.
site_standing = Місце { $rank } · { $points } · { $wins }
site_no_wins = Перемог ще немає. Обіграйте комп’ютер, щоб здобути бали.
site_sign_out = Вийти в цьому браузері
site_sign_out_everywhere = Вийти всюди
site_sign_out_hint = Ви вийдете з акаунта й в іграх, у які входили через цей браузер.
site_signed_out = Ви вийшли з акаунта в цьому браузері та в іграх, у які через нього входили.
site_signed_out_everywhere = Ви вийшли з акаунта в усіх іграх і браузерах.
site_change_your_name = Зміна імені
site_new_name = Нове ім’я
site_change_name = Змінити ім’я
site_renamed = Ім’я змінено. Відтепер входьте з новим.
site_change_your_password = Зміна пароля
site_change_password_hint = Ви вийдете з акаунта в іграх та інших браузерах і отримаєте новий код відновлення.
site_your_password = Ваш пароль
site_current_password = Поточний пароль
site_new_password = Новий пароль
site_change_password = Змінити пароль
site_password_changed = Пароль змінено. В іграх треба ввійти знову, а попередні коди відновлення більше не діють.
site_delete_your_account = Видалення акаунта
site_delete_hint = Ваше ім’я, перемоги й місце в таблиці зникнуть назавжди. Результати на ваших пристроях залишаться.
site_delete_account = Видалити акаунт
site_deleted = Акаунт і його перемоги видалено.
site_trouble = Не вдалося
site_not_found = Тут нічого немає
site_to_leaderboard = До таблиці лідерів
site_no_such_page = За цією адресою немає сторінки. Можливо, в адресі помилка або вона застаріла.
site_wrong_method = Цю адресу не можна відкрити в такий спосіб.
site_bad_address = В адресі помилка, або її обрізано.
site_unknown_board = Дошки з назвою «{ $name }» немає.
site_page_size =
    { $most ->
        [one] На сторінці може бути від 1 до { $most } гравця. Змініть «per_page» в адресі.
        [few] На сторінці може бути від 1 до { $most } гравців. Змініть «per_page» в адресі.
        [many] На сторінці може бути від 1 до { $most } гравців. Змініть «per_page» в адресі.
       *[other] На сторінці може бути від 1 до { $most } гравця. Змініть «per_page» в адресі.
    }
site_bad_form = Не вдалося прочитати форму. Поверніться, оновіть сторінку і спробуйте ще раз.
site_form_cut_off = Форма надійшла не повністю. Перевірте з’єднання і спробуйте ще раз.
site_form_too_large = У формі забагато тексту. Поверніться і скоротіть його.
site_stale_form = Форма застаріла, або заблоковано файли cookie. Нічого не змінилося; спробуйте ще раз.
site_busy = Зараз входить забагато людей. Спробуйте трохи згодом.
site_database_busy = Сервер зайнятий. Спробуйте трохи згодом.
site_fault = На сервері стався збій. Спробуйте пізніше.
site_sign_in_first = Спершу ввійдіть.
site_name_empty = Придумайте ім’я.
site_name_too_long =
    { $most ->
        [one] В імені може бути щонайбільше { $most } символ, а в цьому — { $length }.
        [few] В імені може бути щонайбільше { $most } символи, а в цьому — { $length }.
        [many] В імені може бути щонайбільше { $most } символів, а в цьому — { $length }.
       *[other] В імені може бути щонайбільше { $most } символу, а в цьому — { $length }.
    }
site_name_invisible = В імені є невидимий символ { $number }. Наберіть ім’я заново.
site_name_not_in_font = Гра не може показати «{ $symbol }» ({ $number }). У ній є латиниця, кирилиця, грецькі й корейські літери та поширені китайські й японські знаки.
site_name_taken = Це ім’я зайняте. Виберіть інше або ввійдіть, якщо воно ваше.
site_unknown_name = Акаунта з таким ім’ям немає.
site_unknown_account = Акаунта з гри вже немає на цьому сервері. Увійдіть із гри ще раз.
site_password_length =
    { $most ->
        [one] У паролі має бути від { $least } до { $most } символу.
        [few] У паролі має бути від { $least } до { $most } символів.
        [many] У паролі має бути від { $least } до { $most } символів.
       *[other] У паролі має бути від { $least } до { $most } символу.
    }
site_passwords_differ = Паролі не збігаються. Введіть їх ще раз.
site_wrong_password = Неправильний пароль.
site_wrong_recovery_code = Цей код відновлення не підходить до акаунта. Діє лише найновіший.
site_bad_code = Код — це вісім латинських приголосних, наприклад BCDF-GHJK.
site_unknown_code = Цей код хибний, використаний або застарілий. Перевірте його або отримайте в грі новий.
site_too_many_codes = Забагато неправильних кодів.
site_too_many_accounts = Забагато нових акаунтів із цієї адреси.
site_too_many_sign_ins = Забагато спроб увійти з цієї адреси.
site_too_many_passwords = Забагато неправильних паролів.
site_too_many_passwords_for_account = Забагато неправильних паролів до цього акаунта.
site_too_many_recovery_codes = Забагато неправильних кодів відновлення.
site_try_again =
    { $minutes ->
        [one] Спробуйте через { $minutes } хвилину.
        [few] Спробуйте через { $minutes } хвилини.
        [many] Спробуйте через { $minutes } хвилин.
       *[other] Спробуйте через { $minutes } хвилини.
    }

## Files and storage

file_damaged = { $what } пошкоджено, тож гра обійдеться без нього. Усе інше ціле. На випадок, якщо його вдасться полагодити, його збережено як { $kept } у { FORM($place, "locative") }.
file_newer = { $what } створено в новішій версії гри. Його збережено як { $kept } у { FORM($place, "locative") }. Щоб ним скористатися, оновіть гру й перейменуйте його на { $file }.
storage_failed = Не вдається зберегти партії та параметри в { FORM($place, "locative") }: { $why }. Грати все одно можна: поки гра відкрита, вона пробуватиме знову.
storage_unreadable = Не вдається відкрити частину даних у { FORM($place, "locative") }: { $why }. Вони залишаться як є, а гра обійдеться без них.
storage_full = сховище заповнене
storage_blocked = сховище заблоковане
this_browser = цей браузер
    .locative = цьому браузері
file_kind_records = Записи партій
file_kind_all = Усі файли
no_file_dialog = у цій системі немає вікна вибору файлів (у Linux встановіть xdg-desktop-portal або zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Розгорнути на весь екран або повернути у вікно
file_window = Файл із розміром вікна
desktop_no_graphics = Гра не може запуститися, бо не знайшла придатного відеодрайвера. Їй потрібен { $needs }. Встановіть або оновіть драйвер відеокарти і спробуйте ще раз.
desktop_graphics_of_windows = Direct3D 12 або Vulkan
desktop_no_window = Гра не може запуститися, бо не вдалося відкрити вікно.
app_crash = Щось пішло не так, і гра зупинилася. Партії зберігаються після кожного ходу, тож можна запустити її знову й грати далі.
desktop_log_kept = Подробиці записано в { $place }
desktop_log_not_kept = Не вдалося записати подробиці в { $place }: { $why }.

## Trouble with the server

server_no_connection = Таблиця лідерів недоступна. Перевірте з’єднання.
server_host_error = Таблиця лідерів недоступна: її сервер відповів помилкою { $status }.
server_foreign_page = Таблиця лідерів недоступна: замість неї відповіла якась вебсторінка. Якщо ця мережа має сторінку входу, спершу відкрийте її.
server_no_leaderboard = За цією адресою немає таблиці лідерів.
server_code_denied = Код відхилено в браузері.
server_code_expired = Код уже не діє.
server_busy = Таблиця лідерів перевантажена. Спробуйте за кілька хвилин.
server_error = У таблиці лідерів стався збій. Спробуйте пізніше.
server_refusal = Сервер відхилив запит. Можливо, потрібна новіша версія гри.
win_unchecked = На сервері інша версія комп’ютерного гравця або правил, тож він не може відтворити партію.
win_refused = Партія не пройшла перевірки на сервері.

## Phones

no_file_chooser = на цьому пристрої немає застосунку для вибору файлів
file_not_written = системі не вдалося записати файл

## Controls

ok = ОК
back = Назад
close = Закрити
cancel = Скасувати
try_again = Ще раз
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, кнопка.
spoken_slider = { $words }, повзунок, { $value } з { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, увімкнено.
       *[no] { $words }, вимкнено.
    }

## The board

board_name = Дошка. Стрілки — вибір, Enter — хід
board_name_editable = Дошка. Стрілки — вибір, Enter — поставити або прибрати
whole_board = Уся дошка
leave_board = Вийти з дошки
dismiss = Сховати
moved_out_of_view = Хід { FORM($colour, "genitive") } за краєм екрана: з { $from } на { $to }.
cell_yours =
    { $game ->
        [star] ваша кулька
       *[halma] ваша фішка
    }
cell_piece =
    { $game ->
        [star] кулька { FORM($colour, "genitive") }
       *[halma] фішка { FORM($colour, "genitive") }
    }
cell_empty = порожньо
cell_at_best = у найкращому разі { $progress }
cell_in_target = у домі
way_step = крок
way_unmarked = не позначено
hops =
    { $hops ->
        [one] { $hops } стрибок
        [few] { $hops } стрибки
        [many] { $hops } стрибків
       *[other] { $hops } стрибка
    }
gain_none = убік
gain_forward = на { $gain } вперед
gain_back = на { $loss } назад

## A game in words

seat_name =
    { $you ->
        [yes] Ви
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Ваш хід
       *[no]
            { GENDER($colour) ->
                [plural] Хід { FORM($colour, "genitive") }
               *[other] Ходить { $colour }
            }
    }
thinking =
    { GENDER($colour) ->
        [plural] { $colour } думають
       *[other] { $colour } думає
    }
moving =
    { GENDER($colour) ->
        [plural] { $colour } ходять
       *[other] { $colour } ходить
    }
you_are_moving = Ви ходите
replay_move =
    { GENDER($colour) ->
        [plural] Показати останній хід { FORM($colour, "genitive") }, { $route }
       *[other] Показати останній хід: { $colour }, { $route }
    }
draw = Нічия
game_over = Кінець гри
wins =
    { GENDER($colour) ->
        [plural] Перемога { FORM($colour, "genitive") }
       *[other] Перемагає { $colour }
    }
played_by_computer =
    { GENDER($colour) ->
        [plural] За { FORM($colour, "genitive") } грає комп’ютер ({ $level }).
       *[other] { $colour } — це комп’ютер ({ $level }).
    }
team_wins =
    { GENDER($colour) ->
        [plural] Перемога пари { FORM($colour, "genitive") }
       *[other] { $colour }: перемога пари
    }
partners_win = Перемагають { FORM($colour, "lower") } і { FORM($partner, "lower") }
nth =
    { $place ->
        [1] 1-е
        [2] 2-е
        [3] 3-є
       *[other] { $place }-е
    }
placed = { $place } — { $name }
finished =
    { $you ->
        [yes] Ви посіли { $place } місце.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } посіли { $place } місце.
               *[other] { $colour } посідає { $place } місце.
            }
    }
finished_before_partner =
    { $you ->
        [yes]
            { GENDER($partner) ->
                [plural] Ви вже вдома. Тепер усе вирішують { FORM($partner, "lower") }.
               *[other] Ви вже вдома. Тепер усе вирішує { $partner }.
            }
       *[no]
            { GENDER($partner) ->
                [plural] { $colour } вже вдома. Тепер усе вирішують { FORM($partner, "lower") }.
               *[other] { $colour } вже вдома. Тепер усе вирішує { $partner }.
            }
    }
finished_by_anti_block = Дім було заповнено, а за правилом антиблоку інші кольори теж зараховуються.
partner_is_home = Удома
reason_partners = { $colour } і { FORM($partner, "lower") } вже вдома.
you_win =
    { $heading ->
        [yes] Ви перемогли!
       *[no] Ви перемогли
    }
across =
    { $heading ->
        [yes] Ви дійшли!
       *[no] Ви дійшли
    }
reason_draw = Раунд { $round } скінчився, а переможця немає.
reason_both_arrived = Обидві сторони заповнили дім в одному раунді.
reason_in_camp =
    { $you ->
        [yes] Після { $round }-го раунду ваша фішка лишилася в стартовому куті.
       *[no]
            { GENDER($colour) ->
                [plural] Після { $round }-го раунду фішка { FORM($colour, "genitive") } лишилася в стартовому куті.
               *[other] Після { $round }-го раунду фішка гравця { $colour } лишилася в стартовому куті.
            }
    }
reason_both_in_camp = Після { $round }-го раунду в обох сторін лишилися фішки в стартовому куті.
reason_more_in_target = Після { $round }-го раунду пораховано фішки в домах: { $most } проти { $fewest }.
reason_as_many_in_target = Після { $round }-го раунду пораховано фішки в домах: по { $most }.
reason_resigned =
    { $you ->
        [yes] Ви здалися.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } здалися.
               *[other] { $colour } визнає поразку.
            }
    }
reason_filled =
    { $you ->
        [yes] Ви заповнили дім.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } заповнили дім.
               *[other] { $colour } заповнює дім.
            }
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Ви заповнили дім за { $moves } хід.
                [few] Ви заповнили дім за { $moves } ходи.
                [many] Ви заповнили дім за { $moves } ходів.
               *[other] Ви заповнили дім за { $moves } ходу.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $moves ->
                        [one] { $colour } заповнили дім за { $moves } хід.
                        [few] { $colour } заповнили дім за { $moves } ходи.
                        [many] { $colour } заповнили дім за { $moves } ходів.
                       *[other] { $colour } заповнили дім за { $moves } ходу.
                    }
               *[other]
                    { $moves ->
                        [one] { $colour } заповнює дім за { $moves } хід.
                        [few] { $colour } заповнює дім за { $moves } ходи.
                        [many] { $colour } заповнює дім за { $moves } ходів.
                       *[other] { $colour } заповнює дім за { $moves } ходу.
                    }
            }
    }
reason_anti_block =
    { $you ->
        [yes] Ваш дім заповнено. За правилом антиблоку інші кольори в ньому теж зараховуються.
       *[no]
            { GENDER($colour) ->
                [plural] Дім { FORM($colour, "genitive") } заповнено. За правилом антиблоку інші кольори в ньому теж зараховуються.
               *[other] Дім гравця { $colour } заповнено. За правилом антиблоку інші кольори в ньому теж зараховуються.
            }
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [1] Обведену кульку на { $cells } зараховано.
               *[other] Обведені кульки на { $cells } зараховано.
            }
       *[halma]
            { $count ->
                [1] Обведену фішку на { $cells } зараховано.
               *[other] Обведені фішки на { $cells } зараховано.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [1] Обведену лунку { $cells } замкнено й теж зараховано.
               *[other] Обведені лунки { $cells } замкнено й теж зараховано.
            }
       *[halma]
            { $count ->
                [1] Обведену клітинку { $cells } замкнено й теж зараховано.
               *[other] Обведені клітинки { $cells } замкнено й теж зараховано.
            }
    }
reason_stuck =
    { $you ->
        [yes] Вам нікуди ходити.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } не мають куди ходити.
               *[other] { $colour } не має куди ходити.
            }
    }
round = Раунд { $round }
from_to = { $from }–{ $to }
moved =
    { $you ->
        [yes] Ви походили { $route }.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } походили { $route }.
               *[other] { $colour } ходить { $route }.
            }
    }
moves =
    { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
        [many] { $moves } ходів
       *[other] { $moves } ходу
    }
nothing = нічого
army = { $name }: { $cells }.
board_read_out = Раунд { $round }. { $armies } Лишилося зайняти: { $open }.
camp_rule_return = Правило кута: фішка, що вийшла зі стартового кута, не може закінчити в ньому хід.
camp_rule_leave = Правило кута: ця фішка може вийти зі стартового кута, тож мусить закінчити хід поза ним.
refused_by_closed = Закриті промені: через інший промінь зірки можна пройти, але зупинятися в ньому не можна.
refused_by_lock =
    { $game ->
        [star] Дім без виходу: кулька, що дійшла до дому, ходить лише в ньому.
       *[halma] Дім без виходу: фішка, що дійшла до дому, ходить лише в ньому.
    }
piece_stuck =
    { $game ->
        [star] Цій кульці нікуди ходити.
       *[halma] Цій фішці нікуди ходити.
    }
piece_foreign =
    { GENDER($colour) ->
        [plural]
            { $game ->
                [star] Зараз хід { FORM($colour, "genitive") }. Виберіть їхню кульку.
               *[halma] Зараз хід { FORM($colour, "genitive") }. Виберіть їхню фішку.
            }
       *[other]
            { $game ->
                [star] Зараз ходить { $colour }. Виберіть кульку цього кольору.
               *[halma] Зараз ходить { $colour }. Виберіть фішку цього кольору.
            }
    }

## The menu

menu = Меню
new_game = Нова гра
restart = Заново
resign = Здатися
save_as_file = Зберегти у файл
copy_link = Надіслати розбір
share_picture = Надіслати картинку
picture_position = Ця позиція
picture_game = Уся партія
picture_making = Створюємо картинку, { $percent }%
picture_ready = Картинка готова.
picture_not_saved = Картинку не збережено: { $why }.
picture_not_made = Не вдалося створити картинку: { $why }.
picture_needs_network = першого разу потрібен інтернет
picture_needs_reload = гру оновлено, перезавантажте сторінку
picture_failed = можливо, пристрою бракує пам’яті
title_screen = На головну

## Playing

ranked = На бали
unranked = Без балів
par = Норма { $par }
ranked_meaning = Перемога дає бали, а результат змінює ваш рейтинг. Після ходу назад чи підказки партія вже не зараховується, тож гра спершу вас запитає.
unranked_meaning = Ця партія не дає балів і не змінює рейтингу. Бали дають за гру однієї людини проти одного рівня комп’ютера, без особливих правил, ходів назад і підказок.
par_meaning = Норма — найменша відома кількість ходів, за яку вдавалося перейти цю дошку. Спробуйте до неї наблизитися.
looking_back = Це одна з попередніх позицій.
back_to_present = До партії
no_moves_yet = Тут з’являться ходи. Виберіть будь-який, щоб його переглянути.
move_number = Хід { $number }
game_is_over = Партію завершено
pieces_arrived = удома { $arrived }/{ $all }
undo = Назад
redo = Вперед
hint = Підказка
hint_is = Підказка: { $route }.
hint_piece =
    { $game ->
        [star] Підказка: ходіть кулькою з { $cell }.
       *[halma] Підказка: ходіть фішкою з { $cell }.
    }
again = Ще раз
rematch = Реванш
see_the_board = Показати дошку
end_game = Завершити
next_game_unblocked = Гра «Без блокади»
skip_to_end = Одразу в кінець
send_link = Надіслати
copy_move = Копіювати
paste_link = Вставити
send_result = Надіслати
advice_send_link = надішліть посилання
evening_tally = Перемоги за вечір
tally_of = { $name }: { $wins }
player_by_link = Посиланням
hand_over_advice = Будь-який колір можна віддати комп’ютеру чи іншій людині й будь-коли забрати назад.
hand_over_question = Змінити гравця?
hand_over = Змінити
let_computer_play = Хай дограє комп’ютер
leaving_upshot =
    { $has_winner ->
        [yes] Якщо здатися, партія скінчиться для всіх. Натомість цей колір можна віддати комп’ютеру.
       *[no] Якщо здатися, партія скінчиться для всіх, і переможця не буде. Натомість цей колір можна віддати комп’ютеру.
    }
tip_goal =
    { $game ->
        [star] Приведіть сюди всі свої кульки. Почніть із підсвіченої.
       *[halma] Приведіть усі свої фішки в цей кут. Почніть із підсвіченої.
    }
tip_zoom = Розведіть два пальці на дошці, щоб її збільшити.
advice_pick_piece =
    { $game ->
        [star] виберіть кульку
       *[halma] виберіть фішку
    }
advice_pick_destination =
    { $game ->
        [star] у жовту лунку
       *[halma] на жовту клітинку
    }
advice_tap_again = торкніться ще раз
advice_finding_hint = шукаємо підказку
advice_hint_again = ще раз «Підказка» — і буде хід
advice_hint_shown = показано вдалий хід
advice_anti_block = діє антиблок
turn_skipped =
    { $you ->
        [yes] Вам нікуди ходити, тож хід пропущено.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } не мають куди ходити, тож хід пропущено.
               *[other] { $colour } не має куди ходити, тож хід пропущено.
            }
    }
anti_block_ahead =
    { $game ->
        [star] З { $round }-го раунду діє правило антиблоку: заповнений дім дає перемогу, хоч чиї кульки в ньому стоять, якщо принаймні одна — ваша.
       *[halma] З { $round }-го раунду діє правило антиблоку: заповнений дім дає перемогу, хоч чиї фішки в ньому стоять, якщо принаймні одна — ваша.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Останній хід! Виведіть обведену фішку зі свого кута, інакше програєте.
                [few] У вас { $turns } ходи, щоб вивести обведені фішки зі свого кута, інакше програєте.
                [many] У вас { $turns } ходів, щоб вивести обведені фішки зі свого кута, інакше програєте.
               *[other] У вас { $turns } ходу, щоб вивести обведені фішки зі свого кута, інакше програєте.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $turns ->
                        [one] { $colour } мають { $turns } хід, щоб звільнити стартовий кут, інакше програють.
                        [few] { $colour } мають { $turns } ходи, щоб звільнити стартовий кут, інакше програють.
                        [many] { $colour } мають { $turns } ходів, щоб звільнити стартовий кут, інакше програють.
                       *[other] { $colour } мають { $turns } ходу, щоб звільнити стартовий кут, інакше програють.
                    }
               *[other]
                    { $turns ->
                        [one] { $colour } має { $turns } хід, щоб звільнити стартовий кут, інакше програє.
                        [few] { $colour } має { $turns } ходи, щоб звільнити стартовий кут, інакше програє.
                        [many] { $colour } має { $turns } ходів, щоб звільнити стартовий кут, інакше програє.
                       *[other] { $colour } має { $turns } ходу, щоб звільнити стартовий кут, інакше програє.
                    }
            }
    }
deadline_missed =
    { $you ->
        [yes] Ваша фішка в стартовому куті, а ходів, щоб її вивести, не лишилося.
       *[no]
            { GENDER($colour) ->
                [plural] Фішка { FORM($colour, "genitive") } у стартовому куті, а ходів, щоб її вивести, не лишилося.
               *[other] Фішка гравця { $colour } у стартовому куті, а ходів, щоб її вивести, не лишилося.
            }
    }
deadline_count =
    { $rounds ->
        [one] Лишився { $rounds } раунд. Потім переможе той, у кого більше фішок у домі.
        [few] Лишилося { $rounds } раунди. Потім переможе той, у кого більше фішок у домі.
        [many] Лишилося { $rounds } раундів. Потім переможе той, у кого більше фішок у домі.
       *[other] Лишилося { $rounds } раунду. Потім переможе той, у кого більше фішок у домі.
    }
round_of = Раунд { $round } із { $last }
return_to_camp_question = Повернутися у свій кут?
return_to_camp_upshot = З { $round }-го раунду фішка у своєму стартовому куті означає поразку.
move_anyway = Піти туди
last_answer =
    { $you ->
        [yes] У вас останній хід, щоб ходів було порівну. Заповніть і свій дім — буде нічия.
       *[no]
            { GENDER($colour) ->
                [plural] { $colour } мають останній хід, щоб ходів було порівну. Якщо теж заповнять дім, буде нічия.
               *[other] { $colour } має останній хід, щоб ходів було порівну. Якщо теж заповнить дім, буде нічия.
            }
    }
full_too_early =
    { $you ->
        [yes] Ваш дім заповнено, але в ньому є інший колір. Це дає перемогу лише з { $round }-го раунду, тож тримайте його повним.
       *[no]
            { GENDER($colour) ->
                [plural] Дім { FORM($colour, "genitive") } заповнено, але в ньому є інший колір. Це дає перемогу лише з { $round }-го раунду.
               *[other] Дім гравця { $colour } заповнено, але в ньому є інший колір. Це дає перемогу лише з { $round }-го раунду.
            }
    }
sealed_too_early =
    { $you ->
        [yes] Решту вашого дому замкнено. З { $round }-го раунду це дасть вам перемогу.
       *[no]
            { GENDER($colour) ->
                [plural] Решту дому { FORM($colour, "genitive") } замкнено. З { $round }-го раунду це дасть їм перемогу.
               *[other] Решту дому гравця { $colour } замкнено. З { $round }-го раунду це означає, що { $colour } перемагає.
            }
    }
blocking =
    { $yours ->
        [yes]
            { GENDER($colour) ->
                [plural] Ваша фішка блокує дім { FORM($colour, "genitive") }.
               *[other] Ваша фішка блокує дім гравця { $colour }.
            }
       *[no]
            { GENDER($blocker) ->
                [plural]
                    { $your_target ->
                        [yes] Фішка { FORM($blocker, "genitive") } блокує ваш дім.
                       *[no]
                            { GENDER($colour) ->
                                [plural] Фішка { FORM($blocker, "genitive") } блокує дім { FORM($colour, "genitive") }.
                               *[other] Фішка { FORM($blocker, "genitive") } блокує дім гравця { $colour }.
                            }
                    }
               *[other]
                    { $your_target ->
                        [yes] Фішка гравця { $blocker } блокує ваш дім.
                       *[no]
                            { GENDER($colour) ->
                                [plural] Фішка гравця { $blocker } блокує дім { FORM($colour, "genitive") }.
                               *[other] Фішка гравця { $blocker } блокує дім гравця { $colour }.
                            }
                    }
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Виведіть її або здайтеся.
       *[no] Залиште їй вихід, і вона піде.
    }
game_too_long =
    { $most ->
        [one] У партії вже { $most } хід — більше не можна. Візьміть кілька ходів назад або почніть нову гру.
        [few] У партії вже { $most } ходи — більше не можна. Візьміть кілька ходів назад або почніть нову гру.
        [many] У партії вже { $most } ходів — більше не можна. Візьміть кілька ходів назад або почніть нову гру.
       *[other] У партії вже { $most } ходу — більше не можна. Візьміть кілька ходів назад або почніть нову гру.
    }
opponents_title = Суперники
players_title = Гравці
opponents =
    { $opponents ->
        [one] { $opponents } суперник
        [few] { $opponents } суперники
        [many] { $opponents } суперників
       *[other] { $opponents } суперника
    }
leaves_people_out =
    { $people ->
        [one] Без місця: { $people } людина
        [few] Без місця: { $people } людини
        [many] Без місця: { $people } людей
       *[other] Без місця: { $people } людини
    }
star2_detail = Сам на сам
three_seats_detail = Перегони на трьох
star4_detail = Дві пари навхрест
star6_detail = Уся зірка
level_title = Рівень
level_mixed = Різні
level_easy_detail = Помиляється, як новачок
level_normal_detail = Бачить на кілька ходів уперед
level_expert_detail = Будує довгі ланцюжки, не марнує ходів
level_1_detail = Для малечі та перших партій
level_3_detail = Мало планує, багато пропускає
level_4_detail = Бачить не всі довгі ланцюжки
level_6_detail = Починає планувати ланцюжки
level_7_detail = Планує ланцюжки, та бачить не всі
level_8_detail = Не дарує вам ланцюжків
level_9_detail = Помічає все
all_levels = Усі 10 рівнів
level_suggested = Радимо: { $level }
level_suggested_detail = Радимо: шанси приблизно рівні
level_suits = На цьому рівні ви виграватимете десь половину партій.
level_would_suit = Суперник вам до снаги — «{ $level }».
try_level = Далі: { $level }
margin_none = Боротьба тривала до останнього ходу.
margin_ahead =
    { $moves ->
        [one] Відрив — приблизно { $moves } хід.
        [few] Відрив — приблизно { $moves } ходи.
        [many] Відрив — приблизно { $moves } ходів.
       *[other] Відрив — приблизно { $moves } ходу.
    }
margin_behind =
    { $moves ->
        [one] Ви відстали приблизно на { $moves } хід.
        [few] Ви відстали приблизно на { $moves } ходи.
        [many] Ви відстали приблизно на { $moves } ходів.
       *[other] Ви відстали приблизно на { $moves } ходу.
    }
rating_is = Рейтинг
rating_guess = Рейтинг, ще неточний
rating_rose = Рейтинг (+{ $change })
rating_fell = Рейтинг (–{ $change })
restart_question = Почати нову гру?
restart_upshot = Ця партія залишиться в розділі «Партії».
start_again = Почати заново
resign_question =
    { $you ->
        [yes] Здатися?
       *[no]
            { GENDER($colour) ->
                [plural] Здатися за { FORM($colour, "genitive") }?
               *[other] { $colour }: здатися?
            }
    }
resign_upshot = Переможе суперник.
undo_question = Узяти хід назад?
hint_question = Підказати?
show_hint = Підказати
unrank_upshot = Партія не піде в рейтинг, і перемога не дасть балів.
undo_after_end_upshot = Результат не зміниться. Ви гратимете далі в копії партії, без балів.
crossing_hint_upshot = Тоді цей перехід не зможе стати вашим рекордом.

## How to play

how_to_play = Як грати
game = Гра
help_goal = Мета
help_goal_halma = Переведіть усі свої фішки зі стартового кута в протилежний — це ваш дім. Перемагає той, хто заповнить його першим. За хід рухають одну фішку, і ніхто нікого не б’є.
help_step = Крок
help_step_halma = Фішка може ступити на будь-яку вільну сусідню клітинку: прямо чи навскіс, уперед чи назад. Виберіть фішку — і всі клітинки, куди вона може піти, стануть жовтими.
help_hop = Стрибок
help_hop_halma = А ще вона може перестрибнути сусідню фішку будь-якого кольору на вільну клітинку одразу за нею. Звідти можна стрибати далі, повертаючи як завгодно, і зупинитися після будь-якого стрибка. Хід — це або крок, або стрибки.
help_camp_rule = Правило кута
help_camp_rule_halma = Фішка, що вийшла з вашого стартового кута, може пройти через нього, але не закінчити там хід. Фішка, яка ще всередині, мусить закінчити хід поза кутом, якщо може. Якщо ні — їй можна ходити в межах кута.
help_no_move = Немає ходу
help_no_move_halma = Пасувати не можна. У грі вдвох той, кому нікуди ходити, програє. У грі вчотирьох такий хід пропускають.
help_anti_block_rule = Правило антиблоку
help_anti_block_rule_halma = Це наше доповнення для більших дощок, де повільну фішку можуть замкнути в її куті. З 50-го раунду на 10×10, з 80-го на 16×16 і з 60-го у грі вчотирьох ви перемагаєте й тоді, коли ваш дім заповнено і принаймні одна фішка в ньому — ваша. На 8×8 такого правила немає: фішка, що лишилася у стартовому куті, заважає, доки не піде.
help_build_ladders = Будуйте драбинки
help_build_ladders_text = Драбинка — це низка фішок, що стоять через одне поле. Задня фішка може прострибати її всю за один хід. Суперники теж можуть скористатися вашою драбинкою, а ви — їхньою.
help_keep_together = Тримайтеся разом
help_keep_together_text = Самотній фішці немає через кого стрибати, і вона ледве повзе. Рухайтеся колоною, і хай задні фішки стрибають крізь неї вперед.
help_leave_home_early = Виходьте з кута рано
help_leave_home_early_text = Долю перегонів вирішує остання фішка, а не перша. Виводьте задні, поки їм ще є через кого стрибати.
help_fill_the_target_from_the_back = Заповнюйте дім із глибини
help_fill_the_target_from_the_back_text = Перші фішки ведіть на найдальші місця. Якщо вони стануть при вході, доведеться витрачати ходи, щоб прибрати їх із дороги.
help_boston_1883 = Бостон, 1883
help_boston_1883_halma = Бостонський хірург Джордж Говард Монкс вигадав цю гру 1883 року для дошки 16 на 16 клітинок. На менших дошках перегони швидші.
help_name = Назва
help_name_halma = «Халма» грецькою означає «стрибок». Найвідоміший нащадок гри переніс ті самі стрибки на зірку: це китайські шашки, або зіркова халма.
help_rules = Правила
help_strategy = Стратегія
help_history = Історія
help_goal_star = Переведіть десять своїх кульок у протилежний промінь зірки — це ваш дім, його обведено пунктиром. Перемагає той, хто заповнить його першим. Ходять за годинниковою стрілкою, по одній кульці, і ніхто нікого не б’є.
help_step_star = Кулька може ступити в будь-яку з шести сусідніх лунок, якщо та вільна. Проходити й зупинятися можна в будь-якому промені зірки. Виберіть кульку — і всі лунки, куди вона може піти, стануть жовтими.
help_hop_star = А ще вона може перестрибнути сусідню кульку будь-якого кольору у вільну лунку одразу за нею. Звідти можна стрибати далі, повертаючи як завгодно, і зупинитися після будь-якого стрибка. Хід — це або крок, або стрибки.
help_anti_block_rule_star = Кулька, залишена на старті, не зіпсує гри. З 30-го раунду ви перемагаєте й тоді, коли всі десять лунок вашого дому зайняті й принаймні одна кулька там — ваша.
help_no_move_star = Пасувати не можна, але якщо ходити нікуди, ви пропускаєте хід.
help_draw = Нічия
help_draw_star = Якщо за 300 раундів ніхто не переміг, партія закінчується внічию.
help_child_of_halma = Нащадок халми
help_child_of_halma_star = Гра на зірці походить від халми, яку Джордж Говард Монкс вигадав у Бостоні 1883 року й назвав грецьким словом «стрибок».
help_neither_chinese_nor_checkers = Не китайські й не шашки
help_neither_chinese_nor_checkers_star = Гра з’явилася в Німеччині, де її досі звуть Sternhalma — «зіркова халма». Назву «китайські шашки» згодом вигадали американські продавці іграшок.
help_goal_ugolki = Переведіть усі свої фішки зі стартового кута в протилежний — це ваш дім. За хід рухають одну фішку, і ніхто нікого не б’є. Грати можна 9, 10 або 12 фішками.
help_step_ugolki = Фішка може ступити на вільну сусідню клітинку: уперед, назад чи вбік, але не навскіс.
help_hop_ugolki = А ще вона може перестрибнути сусідню фішку будь-якого кольору на вільну клітинку одразу за нею. Звідти можна стрибати далі й повертати, але не навскіс.
help_last_answer = Останній хід
help_last_answer_ugolki = Якщо перший гравець заповнив дім, другий має ще один хід, щоб ходів було порівну. Якщо й він заповнить дім — нічия.
help_leave_camp = Вийти за 40 раундів
help_leave_camp_ugolki = З кінця 40-го раунду фішка у своєму стартовому куті означає поразку. Якщо такі є в обох — нічия. З 30-го раунду ці фішки обведено.
help_count = Підрахунок після 80-го раунду
help_count_ugolki = Якщо за 80 раундів ніхто не переміг, виграє той, у кого більше фішок у домі. Порівну — нічия.
help_little_corners = З кута в кут
help_little_corners_ugolki = Кутики — це різновид халми, поширений у Східній Європі. Для гри потрібні лише шахівниця й набір шашок.
help_goal_diamond = Переведіть десять своїх кульок у протилежний промінь малої зірки — це ваш дім. До нього входять шість лунок променя й сусідній ряд із чотирьох, тож кутові лунки в сусідніх променів спільні.
help_small_star = Мала зірка
help_small_star_diamond = У Японії та Кореї зірка має 73 лунки, а гра зветься «Діамант». У деяких наборах є король. Ми граємо без нього, за правилами великої зірки.

## The lessons of `assets/lessons.ron`

lesson_step_title = Крок
lesson_step_summary = У сусідню лунку
lesson_step_task_1 = Ваші кульки поспішають у дім: він угорі, за пунктиром. Виберіть кульку, а тоді жовту лунку над нею.
lesson_step_task_2 = Це був крок: на одну лунку в будь-який бік. Зробіть іще один у бік дому.
lesson_step_moral = Крокувати надійно, але довго. Стрибати — удвічі швидше.
lesson_hop_title = Стрибок
lesson_hop_summary = Через будь-кого поруч
lesson_hop_task_1 = Кулька може стрибнути через сусідню у вільну лунку за нею. Стрибніть нижньою через верхню.
lesson_hop_task_2 = Тут нікого не б’ють. Тепер стрибніть тією, що лишилася позаду.
lesson_hop_moral = Так само можна стрибати й через кульки суперників.
lesson_chain_title = Ланцюжок
lesson_chain_summary = Багато стрибків за хід
lesson_chain_task_1 = Після стрибка можна стрибнути ще, навіть із поворотом. Проведіть нижню кульку в найвищу жовту лунку.
lesson_chain_moral = Чотири стрибки — і лише один хід. Дорогою можна зупинитися в будь-якій жовтій лунці.
lesson_ladder_title = Будуйте драбинку
lesson_ladder_summary = Готуйте ланцюжки самі
lesson_ladder_task_1 = Це халма, тут ходять і навскіс. Посуньте верхню фішку на клітинку вгору, в одну лінію з двома іншими.
lesson_ladder_task_2 = Фішка, проміжок, фішка, проміжок — це драбинка. Проведіть нею задню фішку аж до верху.
lesson_ladder_moral = Один малий крок відкрив довгий шлях, а драбинка лишилася для наступної фішки.
lesson_gift_title = Не даруйте драбинок
lesson_gift_summary = Через вас теж стрибають
lesson_gift_task_1 = Верхня бурштинова фішка от-от стрибне через вашу й помчить униз. Приберіть цей щабель: ступіть у свій дім.
lesson_gift_task_2 = Тепер зіграйте за бурштинових. Ланцюжка вже немає: ступіть верхньою фішкою вниз, туди, де стояла ваша.
lesson_gift_moral = Ви виграли крок, а бурштинові втратили ланцюжок. Перед кожним ходом дивіться, що він дає суперникові.
lesson_straggler_title = Нікого не кидайте
lesson_straggler_summary = Починайте із задніх
lesson_straggler_task_1 = Якщо інші підуть, нижня кулька йтиме пішки всю дорогу. Проведіть її драбинкою, поки та ще стоїть.
lesson_straggler_task_2 = Тепер відстає інша. Ступіть нею вгору й ліворуч, до початку того, що лишилося від драбинки.
lesson_straggler_task_3 = Два стрибки — і вона наздожене передню.
lesson_straggler_moral = Гра закінчується, коли в дім заходить остання кулька, а не перша. Тримайте їх разом.
lesson_camp_title = Правило кута
lesson_camp_summary = Особливість халми
lesson_camp_task_1 = Сині клітинки — ваш стартовий кут. Виберіть фішку і спробуйте піти нею на іншу синю клітинку.
lesson_camp_task_2 = Не можна: якщо фішка може вийти з кута, то ходить лише назовні. Поставте її на жовту клітинку.
lesson_camp_task_3 = Тепер спробуйте повернути її в кут.
lesson_camp_moral = Знову не можна: фішка, що вийшла, може пройти через свій стартовий кут, але не зупинитися в ньому.
lesson_target_title = Спершу вглиб
lesson_target_summary = Фініш без зайвих ходів
lesson_target_task_1 = Займіть найдальшу лунку, поки шлях вільний. Стрибніть середньою з трьох останніх кульок на самий вершечок.
lesson_target_task_2 = Тепер наступну за глибиною. Туди може стрибнути ліва кулька.
lesson_target_task_3 = Вхід займають наостанок. Ступіть у дім.
lesson_target_moral = Дім заповнено — це перемога. Тепер ви знаєте все, що треба.
lesson_ugolki_title = Кутики
lesson_ugolki_summary = Не навскіс і вчасно
lesson_ugolki_task_1 = У кутиках не ходять навскіс. Триває 40-й раунд — останній, щоб вийти зі свого кута. Стрибніть обведеною синьою фішкою якнайдалі.
lesson_ugolki_task_2 = Тепер зіграйте за бурштинових: вони чекали задовго. Ступіть обведеною фішкою вниз.
lesson_ugolki_moral = Після 40-го раунду фішка бурштинових досі у своєму куті, тож вони програють. Лишатися, щоб заважати супернику, невигідно.

## Practice

practise = Школа
lessons = Уроки
lesson_offer = Уперше тут?
lesson_offer_detail = Лише дев’ять коротких уроків
start_lessons = Почати уроки
decline_lessons = Дякую, без уроків
lesson_number = Урок { $number } з { $count }
done = пройдено
not_that_one = Не так.
leave = Вийти
show_me = Показати
skip = Оминути
next_lesson = Далі
play_a_game = Зіграти
solo_crossing = Перехід соло
solo_crossing_blurb = Переведіть свої фішки через дошку без суперників за якнайменше ходів. Норма — найкращий відомий результат.
not_crossed = ще не пройдено
your_best = ваш рекорд { $moves }
your_best_is = Ваш рекорд: { $moves }
crossing_not_counted = Рекордом може стати лише перехід, який ви весь пройшли самі й без підказок.
clear_best = Скинути рекорд: { $game }
clear_best_question = Скинути рекорд?
clear_best_upshot =
    { $moves ->
        [one] Ваш перехід за { $moves } хід буде забуто, і рекордом стане наступний.
        [few] Ваш перехід за { $moves } ходи буде забуто, і рекордом стане наступний.
        [many] Ваш перехід за { $moves } ходів буде забуто, і рекордом стане наступний.
       *[other] Ваш перехід за { $moves } ходу буде забуто, і рекордом стане наступний.
    }
clear = Скинути
file_progress = Файл із пройденими уроками
file_tips = Файл із показаними порадами
file_unfinished_lessons = Файл із розпочатими уроками
set_up_position = Розставити позицію
position_how = Виберіть колір або гумку й торкайтеся дошки. Фішки можна й перетягувати.
position_brush = { $colour }, { $count } з { $most }
eraser = Гумка
position_analyse = Аналіз
position_start = Початкова позиція
paste_position = Вставити позицію
copy_position = Копіювати як текст
position_who_moves = Чий хід?
position_round_matters = Деякі правила діють лише з певного раунду.
position_which_round = Який зараз раунд?
position_bad_round = Введіть число від 1 до { $last }.
position_choose_level = Виберіть рівень, щоб почати. Ця партія не дає балів.
position_copied = Позицію скопійовано як текст.
position_pasted = Вставлено: { $board }.
position_not_found = У тому, що ви скопіювали, немає позиції.
position_not_taken = Цю позицію не можна вставити. { $reason }
position_text_wrong = У її записі помилка: { $why }.
position_possible = Позиція готова.
army_missing =
    { $game ->
        [star] { $colour } повинні мати хоча б одну кульку.
       *[halma] { $colour } повинні мати хоча б одну фішку.
    }
army_too_large =
    { $game ->
        [star] { $colour } мають забагато кульок: { $found }, а можна щонайбільше { $most }.
       *[halma] { $colour } мають забагато фішок: { $found }, а можна щонайбільше { $most }.
    }
position_over = Цю партію вже завершено. { $reason }
position_no_move = { $colour } тут не мають куди ходити. Передайте хід іншому кольору.
position_endless = Цю позицію можна аналізувати. Для гри { FORM($colour, "dative") } потрібен повний набір ({ $most }), інакше партія ніколи не скінчиться.
file_unfinished_position = Файл із незавершеною розстановкою

## Puzzles

puzzles = Задачі
daily_puzzle = Задача дня
daily_blurb = Одна для всіх, і від понеділка до неділі дедалі важча. Розв’язуйте її того ж дня, щоб не перервати серію.
solve_today = Розв’язати задачу дня
solved_today = Уже розв’язано
yesterday_still_counts = Ви відкрили вчорашню задачу вчасно, тож вона ще зараховується до серії.
finish_yesterday = Завершити вчорашню
streak_days =
    { $days ->
        [0] Без серії
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } дня
    }
streak_is =
    { $days ->
        [one] Ваша серія — { $days } день.
        [few] Ваша серія — { $days } дні.
        [many] Ваша серія — { $days } днів.
       *[other] Ваша серія — { $days } дня.
    }
date_span = { $from } – { $to }
earlier_days = Раніше
later_days = Пізніше
weekday =
    { $number ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    }
share = Поділитися
share_result =
    { $hinted ->
        [yes] Халма, задача дня за { $date }: розв’язано з { $tries }-ї спроби, з підказкою.
       *[no] Халма, задача дня за { $date }: розв’язано з { $tries }-ї спроби.
    }
share_over_par =
    { $hinted ->
        [yes] Халма, задача дня за { $date }: пройдено, з підказкою.
       *[no] Халма, задача дня за { $date }: пройдено.
    }
share_streak =
    { $days ->
        [one] { $days } день поспіль.
        [few] { $days } дні поспіль.
        [many] { $days } днів поспіль.
       *[other] { $days } дня поспіль.
    }
line_copied = Результат скопійовано. Розв’язку він не видає.
puzzle_course = Курс
puzzle_course_blurb = У кожному розділі задачі йдуть від легких до важких. Порядок обирайте самі.
puzzles_solved = розв’язано { $solved } з { $count }
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, розв’язано
       *[no] { $name }
    }
puzzle_place = { $number } з { $count } · складність { $grade }
moves_left =
    { $moves ->
        [one] ще { $moves } хід
        [few] ще { $moves } ходи
        [many] ще { $moves } ходів
       *[other] ще { $moves } ходу
    }
next_puzzle = Далі
aim_chain = Найдовший ланцюг
aim_ladder = Будуйте драбинку
aim_home = Найменше ходів
puzzle_being_made = Готуємо задачу…
puzzle_chain_task =
    { $hops ->
        [one] Знайдіть найдовший ланцюжок. У ньому { $hops } стрибок, і вести він може в будь-який бік.
        [few] Знайдіть найдовший ланцюжок. У ньому { $hops } стрибки, і вести він може в будь-який бік.
        [many] Знайдіть найдовший ланцюжок. У ньому { $hops } стрибків, і вести він може в будь-який бік.
       *[other] Знайдіть найдовший ланцюжок. У ньому { $hops } стрибка, і вести він може в будь-який бік.
    }
puzzle_chain_solved =
    { $hops ->
        [one] Це { $hops } стрибок, і довшого ланцюжка немає.
        [few] Це { $hops } стрибки, і довшого ланцюжка немає.
        [many] Це { $hops } стрибків, і довшого ланцюжка немає.
       *[other] Це { $hops } стрибка, і довшого ланцюжка немає.
    }
puzzle_chain_missed = Є й довший. Спробуйте ще раз.
puzzle_ladder_task =
    { $hops ->
        [one] Одним ходом збудуйте драбинку — низку фішок для стрибків. Тоді пройдіть нею вперед: щонайменше { $hops } стрибок.
        [few] Одним ходом збудуйте драбинку — низку фішок для стрибків. Тоді пройдіть нею вперед: щонайменше { $hops } стрибки.
        [many] Одним ходом збудуйте драбинку — низку фішок для стрибків. Тоді пройдіть нею вперед: щонайменше { $hops } стрибків.
       *[other] Одним ходом збудуйте драбинку — низку фішок для стрибків. Тоді пройдіть нею вперед: щонайменше { $hops } стрибка.
    }
puzzle_ladder_solved = Один малий хід відкрив цілий ланцюжок.
puzzle_ladder_missed =
    { $hops ->
        [one] Потрібен ланцюжок уперед на { $hops } стрибок. Спробуйте ще раз.
        [few] Потрібен ланцюжок уперед на { $hops } стрибки. Спробуйте ще раз.
        [many] Потрібен ланцюжок уперед на { $hops } стрибків. Спробуйте ще раз.
       *[other] Потрібен ланцюжок уперед на { $hops } стрибка. Спробуйте ще раз.
    }
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Приведіть усі свої кульки в дім за { $par } хід.
                [few] Приведіть усі свої кульки в дім за { $par } ходи.
                [many] Приведіть усі свої кульки в дім за { $par } ходів.
               *[other] Приведіть усі свої кульки в дім за { $par } ходу.
            }
       *[halma]
            { $par ->
                [one] Приведіть усі свої фішки в дім за { $par } хід.
                [few] Приведіть усі свої фішки в дім за { $par } ходи.
                [many] Приведіть усі свої фішки в дім за { $par } ходів.
               *[other] Приведіть усі свої фішки в дім за { $par } ходу.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Усі вдома за { $par } хід. Коротшого шляху немає.
        [few] Усі вдома за { $par } ходи. Коротшого шляху немає.
        [many] Усі вдома за { $par } ходів. Коротшого шляху немає.
       *[other] Усі вдома за { $par } ходу. Коротшого шляху немає.
    }
puzzle_home_play_on =
    { $par ->
        [one] За { $par } хід не вийшло. Дограйте, але зірок буде менше, або візьміть ходи назад.
        [few] За { $par } ходи не вийшло. Дограйте, але зірок буде менше, або візьміть ходи назад.
        [many] За { $par } ходів не вийшло. Дограйте, але зірок буде менше, або візьміть ходи назад.
       *[other] За { $par } ходу не вийшло. Дограйте, але зірок буде менше, або візьміть ходи назад.
    }
puzzle_home_over_par =
    { $moves ->
        [one] Усі вдома за { $moves } хід. А можна за { $par }.
        [few] Усі вдома за { $moves } ходи. А можна за { $par }.
        [many] Усі вдома за { $moves } ходів. А можна за { $par }.
       *[other] Усі вдома за { $moves } ходу. А можна за { $par }.
    }
puzzle_chain_short =
    { $made ->
        [one] Це { $made } стрибок. А можна { $hops }.
        [few] Це { $made } стрибки. А можна { $hops }.
        [many] Це { $made } стрибків. А можна { $hops }.
       *[other] Це { $made } стрибка. А можна { $hops }.
    }
puzzle_stars = { $stars } з 3 зірок
puzzle_best_stars = Ваш рекорд — { $stars } з 3 зірок.
next_daily_in = Завтрашня задача з’явиться через { $time }.
puzzle_hint_went_back = Звідти розв’язку не було. Дошка повернулася туди, де він ще є.
move_taken_back = Хід узято назад.
rush = Спринт
rush_blurb = Розв’яжіть якомога більше задач за три хвилини. Вони дедалі важчі, а хибний хід забирає час.
rush_start = Почати спринт
rush_clock_starts = Відлік почнеться з вашого першого ходу.
rush_wrong =
    { $seconds ->
        [one] Хибний хід: мінус { $seconds } секунда.
        [few] Хибний хід: мінус { $seconds } секунди.
        [many] Хибний хід: мінус { $seconds } секунд.
       *[other] Хибний хід: мінус { $seconds } секунди.
    }
rush_paused = Пауза
rush_clock_waits = Годинник стоїть, поки ви не продовжите.
rush_over = Час вичерпано
rush_new_best = Новий рекорд!
rush_score = Рахунок
rush_best = Рекорд
rush_score_is = Рахунок: { $score }
rush_best_is = Рекорд: { $score }
file_rush = Файл із вашим рекордом у спринті
file_puzzles = Файл із вашими задачами
file_unfinished_puzzles = Файл із розпочатими задачами

## The title and set-up

app_name = Халма і китайські шашки
ampersand = і
app_name_second = китайські шашки
halma_blurb = Класика для двох чи чотирьох
star_blurb = Кульки, від 2 до 6 гравців
ugolki_blurb = Шашки на шахівниці
diamond_blurb = Мала зірка, на двох або трьох
board = Дошка
players_caption = Хто грає кожним кольором: людина чи комп’ютер певного рівня
your_colour = Ваш колір
play_for_points = Грати на бали
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] Ви граєте проти комп’ютера ({ $level }) на бали.
               *[other] Ви граєте проти { $computers } комп’ютерів ({ $level }) на бали.
            }
       *[no]
            { $computers ->
                [1] Ви граєте проти комп’ютера ({ $level }) для розваги.
               *[other] Ви граєте проти { $computers } комп’ютерів ({ $level }) для розваги.
            }
    }
setup_together =
    { $has_computer ->
        [yes]
            { $people ->
                [one] { $people } людина грає між собою та з комп’ютером.
                [few] { $people } людини грають між собою та з комп’ютером.
                [many] { $people } людей грають між собою та з комп’ютером.
               *[other] { $people } людини грають між собою та з комп’ютером.
            }
       *[no]
            { $people ->
                [one] { $people } людина грає між собою.
                [few] { $people } людини грають між собою.
                [many] { $people } людей грають між собою.
               *[other] { $people } людини грають між собою.
            }
    }
setup_watching = Комп’ютер грає сам із собою, а ви дивитеся.
play = Грати
play_by_link = Грати за посиланням
edit_seat = Ім’я, колір і місце: { $name }
colour = Колір
place = Місце
place_caption = Місце: від найближчого за годинниковою стрілкою
type_name = Додати ім’я
name_question = Хто грає за { FORM($colour, "genitive") }?
name_not_in_font = Гра не може показати { $place }-й символ імені, { $number }. У ній є латиниця, кирилиця, грецькі й корейські літери та поширені китайські й японські знаки.
name_with_quote_and_bracket = В імені не може бути водночас " і ]. Приберіть один із цих знаків.
name_and_mark = { $name } ({ $mark })
name_with_symbol = «{ $symbol }»: { $why }
name_not_shown = Замість імені із запису показано колір: { FORM($colour, "lower") }. { $why }

## A fair game

head_start = Фора
head_start_detail = До початку партії вже зроблено від 1 до 10 добрих ходів.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Ви маєте фору в { $moves } хід.
                [few] Ви маєте фору в { $moves } ходи.
                [many] Ви маєте фору в { $moves } ходів.
               *[other] Ви маєте фору в { $moves } ходу.
            }
       *[no]
            { GENDER($colour) ->
                [plural]
                    { $moves ->
                        [one] { $colour } мають фору в { $moves } хід.
                        [few] { $colour } мають фору в { $moves } ходи.
                        [many] { $colour } мають фору в { $moves } ходів.
                       *[other] { $colour } мають фору в { $moves } ходу.
                    }
               *[other]
                    { $moves ->
                        [one] { $colour } має фору в { $moves } хід.
                        [few] { $colour } має фору в { $moves } ходи.
                        [many] { $colour } має фору в { $moves } ходів.
                       *[other] { $colour } має фору в { $moves } ходу.
                    }
            }
    }
head_starts_of = Фора в ходах: { $names }.
no_head_start = Фори ніхто не має.
head_start_short =
    { $moves ->
        [one] Фора: { $moves } хід
        [few] Фора: { $moves } ходи
        [many] Фора: { $moves } ходів
       *[other] Фора: { $moves } ходу
    }
helper = Помічник
helper_detail = Найкращі фішки світяться, а зірочка показує, куди йти. Уміти читати не треба.
helper_for = З помічником: { $names }.
fair_unranked = З форою чи помічником партія не дає балів.
closer_offer = Сили були нерівні. Так наступна партія буде рівнішою:
closer_yes = Зіграти так
closer_no = Як раніше

## House rules

house_rules = Особливі правила
no_house_rules = Немає
house_rules_unranked = З будь-яким із них партія не дає балів.
rule_long_line =
    { $game ->
        [star] Стрибайте через далеку кульку й ставайте так само далеко за нею. Шлях має бути вільний.
       *[halma] Стрибайте через далеку фішку й ставайте так само далеко за нею. Шлях має бути вільний.
    }
rule_fifteen_line = У кожного на п’ять кульок більше, а в кожному домі — ще один ряд.
rule_six_line =
    { $game ->
        [star] Лише по шість кульок, і доми менші.
       *[halma] Лише по шість фішок, і доми менші.
    }
rule_closed_line = Через інші промені зірки можна пройти, але не зупинитися в них.
rule_lock_line =
    { $game ->
        [star] Кулька, що дійшла до дому, ходить лише в ньому.
       *[halma] Фішка, що дійшла до дому, ходить лише в ньому.
    }
rule_noblock_line =
    { $game ->
        [star] З 30-го раунду лунка, яку замкнули інші, вважається зайнятою.
       *[halma] Правило антиблоку діє й на 8×8, з 30-го раунду, а замкнені клітинки вважаються зайнятими. Після 300-го раунду — нічия.
    }
rule_even_line = Другий гравець має останній хід. Якщо обидва дійшли в одному раунді — нічия.
rule_places_line = Хто фінішує, покидає дошку, а решта змагається далі.
rule_teams_line = Протилежні кольори грають у парі. Перемагає пара, що першою заповнить обидва доми.
rule_fifteen_needs = Для двох або трьох гравців.
rule_six_needs = Для дошки 8×8.
rule_even_needs = Для двох гравців.
rule_places_needs = Для трьох і більше гравців.
rule_teams_needs = Для чотирьох або шести гравців.

## Review

review = Розбір
review_introduction = Розбір. Стрілки ліворуч і праворуч гортають ходи партії.
review_place = Раунд { $round } · хід { $now } з { $all }
analysing = Аналіз…
analysing_share = Аналіз, { $percent }%
turns = Ходи
graph_ahead = Попереду
graph_behind = Позаду
all_moves = Усі ходи
step_back = Назад
step_on = Далі
mistake = Помилка
try_it = Зіграти
try_it_from_here = Зіграти звідси
lost_moves = мінус { $loss } ходу
lost_moves_short = –{ $loss }
costliest_rounds = Раунди з найбільшими втратами
review_mistake =
    { $you ->
        [yes] Тут ви походили { $played } і втратили { $loss } ходу.
       *[no]
            { GENDER($colour) ->
                [plural] Тут { FORM($colour, "lower") } походили { $played } і втратили { $loss } ходу.
               *[other] Тут { $colour } ходить { $played } і втрачає { $loss } ходу.
            }
    }
review_better = Краще { $better }.
best_moves = Найкращі ходи
best_move = Кращий
best_move_too = Не гірший
best_move_worse = Гірший на { $loss } ходу
stop = Стоп
line_played = У партії
line_better = Краще
line_of_hint = що може бути далі
review_no_par = Найкоротший перехід для цієї дошки невідомий.
review_forecast =
    { $moves ->
        [one] Прогноз — { $moves } хід. Норма — { $par }.
        [few] Прогноз — { $moves } ходи. Норма — { $par }.
        [many] Прогноз — { $moves } ходів. Норма — { $par }.
       *[other] Прогноз — { $moves } ходу. Норма — { $par }.
    }
review_level = Поки що всі нарівні.
review_you_lead = Ви попереду на { $margin } ходу.
review_ahead = { $colour } попереду на { $margin } ходу.
review_ahead_of_you = { $colour } попереду вас на { $margin } ходу.
review_ahead_of =
    { GENDER($behind) ->
        [plural] { $colour } попереду { FORM($behind, "genitive") } на { $margin } ходу.
       *[other] { $colour } на { $margin } ходу ближче до фінішу, ніж { $behind }.
    }
variation = Варіант
to_game = До партії
to_game_in_full = Повернутися до партії
variation_invitation = Зробіть хід, щоб перевірити власну ідею.
review_board_keys = На дошці стрілки вибирають фішку, а кома й крапка гортають ходи.
variation_good = Це добрий хід.
variation_loses = Так втрачається { $loss } ходу.
next_moves = Продовження
notes = Нотатки
mark_good = Добрий хід
mark_mistake = Слабкий хід
mark_brilliant = Блискучий хід
mark_blunder = Груба помилка
mark_interesting = Цікавий хід
mark_doubtful = Сумнівний хід
mark_none = Без оцінки
comment = Коментар
comment_question =
    { $most ->
        [one] Коментар (до { $most } символу)
        [few] Коментар (до { $most } символів)
        [many] Коментар (до { $most } символів)
       *[other] Коментар (до { $most } символу)
    }
game_title = Назва
text_too_long =
    { $most ->
        [one] Є місце для { $most } символу, а тут їх { $length }.
        [few] Є місце для { $most } символів, а тут їх { $length }.
        [many] Є місце для { $most } символів, а тут їх { $length }.
       *[other] Є місце для { $most } символу, а тут їх { $length }.
    }
promote_variation = Підняти цей варіант
delete_variation = Видалити від цього ходу
variation_deleted = Ходи видалено.
starred = В обраному
study_full = У цій партії більше немає місця для нотаток і варіантів.

## The coach's reasons

why_finishes = Цей хід одразу веде до фінішу.
why_sets_up_finish = Після нього до фінішу один хід: { $span }.
why_sets_up_hop = Цей хід готує наступний стрибок: { $span }.
why_brings_up_rear = Цей хід підтягує задню фішку з { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes]
            { $hops ->
                [one] Жоден хід не веде далі, ніж цей ланцюжок на { $hops } стрибок.
                [few] Жоден хід не веде далі, ніж цей ланцюжок на { $hops } стрибки.
                [many] Жоден хід не веде далі, ніж цей ланцюжок на { $hops } стрибків.
               *[other] Жоден хід не веде далі, ніж цей ланцюжок на { $hops } стрибка.
            }
       *[no]
            { $hops ->
                [one] Довший ланцюжок, на { $hops } стрибок, веде далі.
                [few] Довший ланцюжок, на { $hops } стрибки, веде далі.
                [many] Довший ланцюжок, на { $hops } стрибків, веде далі.
               *[other] Довший ланцюжок, на { $hops } стрибка, веде далі.
            }
    }
why_goes_further =
    { $is_hint ->
        [yes] Жоден хід не веде далі.
       *[no] Так можна пройти далі.
    }
why_builds_ladder = Це будує драбинку для наступного ходу: { $span }.
why_opens_ladder = Це звільняє драбинку для наступного ходу: { $span }.
why_reaches_ladder = Це крок до початку драбинки: { $span }.
why_breaks_ladder = Зроблений хід ламає драбинку: { $span }.
why_hands_ladder =
    { GENDER($rival) ->
        [plural] Зроблений хід дарує драбинку { FORM($rival, "dative") }: { $span }.
       *[other] Зроблений хід дарує драбинку гравцеві { $rival }: { $span }.
    }
why_spoils_ladder =
    { GENDER($rival) ->
        [plural] Цей хід ламає драбинку { FORM($rival, "genitive") }: { $span }.
       *[other] Цей хід ламає драбинку гравця { $rival }: { $span }.
    }
why_leaves_camp = Фішка на { $cell } має вчасно вийти зі стартового кута.
why_straggler = Цей хід виручає фішку, що відстала на { $cell }.
why_target_order = Цей хід заповнює дім із глибини, на { $cell }.
why_enters_target =
    { $game ->
        [star] Цей хід приводить у дім іще одну кульку.
       *[halma] Цей хід приводить у дім іще одну фішку.
    }
idea_plain =
    { $is_hint ->
        [yes] Вдалий хід
       *[no] Кращий хід
    }
idea_plain_text = Тренер радить золотий хід.
idea_finishes = Це фініш
idea_finishes_text = Золотий хід одразу веде до фінішу.
idea_near_finish = Майже вдома
idea_near_finish_text = Після золотого ходу до фінішу лишиться один хід.
idea_hop = Готуйте стрибок
idea_hop_text = Золотий хід готує стрибок на наступний раз.
idea_rear = Підтягніть задніх
idea_rear_text = Підсвічена фішка позаду майже всіх. Золотий хід підтягує її.
idea_chain =
    { $hops ->
        [one] { $hops } стрибок за хід
        [few] { $hops } стрибки за хід
        [many] { $hops } стрибків за хід
       *[other] { $hops } стрибка за хід
    }
idea_further = Ідіть далі
idea_further_text =
    { $is_hint ->
        [yes] Жоден хід не веде далі за золотий.
       *[no] Золотий хід веде далі, ніж зіграний сірий.
    }
idea_builds = Будуйте драбинку
idea_opens = Звільніть шлях
idea_ladder_text = Після золотого ходу інша фішка зможе далеко пострибати.
idea_reaches = Крок до драбинки
idea_reaches_text = Після золотого кроку ця сама фішка зможе далеко пострибати.
idea_breaks = Драбинку зламано
idea_breaks_text = Сірий хід зруйнував довгий ланцюжок стрибків. Золотий його зберігає.
idea_gift = Дарунок супернику
idea_gift_text =
    { GENDER($rival) ->
        [plural] Сірий хід подарував { FORM($rival, "dative") } довгий ланцюжок стрибків. Золотий його не дає.
       *[other] Сірий хід подарував гравцеві { $rival } довгий ланцюжок стрибків. Золотий його не дає.
    }
idea_spoils = Зламайте драбинку
idea_spoils_text =
    { GENDER($rival) ->
        [plural] { $rival } мають напоготові довгий ланцюжок стрибків. Золотий хід його ламає.
       *[other] { $rival } має напоготові довгий ланцюжок стрибків. Золотий хід його ламає.
    }
idea_leaves_camp = Виходьте з кута
idea_leaves_camp_text = Підсвічена фішка має вчасно вийти зі стартового кута, інакше партію програно.
idea_straggler = Виручайте останню
idea_straggler_text = Підсвічена фішка дуже відстала. Золотий хід веде її вперед.
idea_deep = Спершу вглиб
idea_deep_text = Пізніше в глибину дому потрапити важко. Золотий хід веде туди зараз.
idea_enters = У дім
idea_enters_text = Золотий хід приводить у дім іще одну фішку.

## A review's summary, and retrying its mistakes

summary = Підсумок
moves_lost =
    { $you ->
        [yes] Ваші втрати, у ходах
       *[no]
            { GENDER($colour) ->
                [plural] Втрати { FORM($colour, "genitive") }, у ходах
               *[other] { $colour }: втрати, у ходах
            }
    }
moves_lost_figure = { $loss }
phase_opening = Початок
phase_middle = Середина
phase_finish = Фініш
longest_chain = Найдовший ланцюжок: { $hops }, раунд { $round }
habit_chains = Головна втрата — непомічені довші ходи: { $loss } ходу
habit_chains_advice = Перед ходом простежте кожен ланцюжок до кінця. Деякі спершу ведуть убік або назад.
habit_ladders = Головна втрата — гра без драбинок: { $loss } ходу
habit_ladders_advice = Драбинка — це низка фішок для стрибків. Збудувати її часто вигідніше, ніж стрибнути зараз.
habit_gifts = Головна втрата — дарунки суперникам: { $loss } ходу
habit_gifts_advice = Дивіться, через що суперник зможе стрибнути після вашого ходу.
habit_stragglers = Головна втрата — покинуті фішки: { $loss } ходу
habit_stragglers_advice = Ходіть задніми, поки їм є через кого стрибати.
habit_target = Головна втрата — заповнення дому: { $loss } ходу
habit_target_advice = Спершу займайте найдальші місця й не загороджуйте входу.
habit_none = Явних слабких місць не видно.
no_mistakes = На жодному ході не втрачено й пів ходу.
lesson_for_habit = Урок: { $title }
step_through = Партія хід за ходом
retry_mistakes = Виправити помилки
retry_headline = Знайдіть кращий хід
retry_place = Помилка { $number } з { $count } · раунд { $round }
retry_task = Як краще?
retry_grey = Тут зіграно сірий хід, і він коштував { $loss } ходу. Як краще?
retry_will_do = Годиться. Тренер радить золотий хід.
retry_best = Це найкращий хід.
retry_as_good = Годиться. Тренер радить { $better }.
retry_missed = Так ви втрачаєте { $loss } ходу. Спробуйте інакше.
solved = Вийшло!
finish_retrying = Готово
file_unfinished_retries = Файл із виправленням помилок
no_reviews = Дограйте партію до кінця й виберіть «Розбір». Тоді тут буде видно, чи зростає ваша майстерність.
trend_title = Втрати за партію, у ходах
trend_average =
    { $games ->
        [1] За однією розібраною партією
        [one] У середньому за { $games } останню розібрану партію
        [few] У середньому за { $games } останні розібрані партії
        [many] У середньому за { $games } останніх розібраних партій
       *[other] У середньому за { $games } останньої розібраної партії
    }
trend_too_early =
    { $games ->
        [1] Розберіть іще одну партію на цій дошці, щоб дізнатися, чи стали ви грати краще.
        [one] Розберіть іще { $games } партію на цій дошці, щоб дізнатися, чи стали ви грати краще.
        [few] Розберіть іще { $games } партії на цій дошці, щоб дізнатися, чи стали ви грати краще.
        [many] Розберіть іще { $games } партій на цій дошці, щоб дізнатися, чи стали ви грати краще.
       *[other] Розберіть іще { $games } партії на цій дошці, щоб дізнатися, чи стали ви грати краще.
    }
trend_better = Ви стали грати краще: раніше ви втрачали { $loss } ходу за партію.
trend_level = Помітних змін поки немає: раніше ви втрачали { $loss } ходу за партію.
trend_worse = Останнім часом втрат більше: раніше ви втрачали { $loss } ходу за партію.
trend_dots =
    { $games ->
        [1] Кожна точка — одна партія.
        [one] Кожна точка — приблизно { $games } партія.
        [few] Кожна точка — приблизно { $games } партії.
        [many] Кожна точка — приблизно { $games } партій.
       *[other] Кожна точка — приблизно { $games } партії.
    }
trend_figures = Втрати в ходах, від найдавніших партій до найновіших: { $figures }
trend_habit = Останнім часом, у середньому за партію
previous_board = Попередня дошка
next_board = Наступна дошка
mistakes_title = З ваших партій
mistakes_blurb = Ваші найгірші ходи повертаються сюди, доки ви не знайдете кращий із першої спроби.
mistakes_due =
    { $count ->
        [one] На вас чекає { $count } помилка
        [few] На вас чекають { $count } помилки
        [many] На вас чекають { $count } помилок
       *[other] На вас чекає { $count } помилки
    }
mistakes_not_due = Наступна помилка повернеться { $date }
mistakes_left =
    { $count ->
        [one] Лишилася ще { $count }
        [few] Лишилося ще { $count }
        [many] Лишилося ще { $count }
       *[other] Лишилося ще { $count }
    }
mistake_comes_back = Ця задача повернеться за кілька днів.
file_reviews = Файл із вашими розборами

## Settings

settings = Параметри
language = Мова
language_of_device = Як на пристрої
language_not_fetched = Не вдалося завантажити мову «{ $name }». Перевірте з’єднання й виберіть її ще раз.
volume = Звуки
volume_is =
    { $percent ->
        [0] Звуки: вимк.
       *[other] Звуки: { $percent }%
    }
music = Музика
music_is =
    { $percent ->
        [0] Музика: вимк.
       *[other] Музика: { $percent }%
    }
speed = Темп
speed_caption = Темп анімації
speed_relaxed = Спокійний
speed_normal = Звичний
speed_fast = Швидкий
taps = Дотики
taps_caption = Коли ви торкаєтеся поля для ходу
taps_at_once = Одразу хід
taps_route_first = Спершу шлях
set = Набір
set_walnut = Горіх
set_porcelain = Порцеляна
set_plain = Простий
setting_from_above = Вигляд прямо згори
setting_face_mover = Повертати дошку до того, чий хід
setting_vibration = Вібрація
setting_notifications = Сповіщення
notifications_detail = Коли на вас чекають в онлайн-партії
notifications_blocked = Сповіщення заблоковано. Дозвольте їх для цього сайту в налаштуваннях браузера.
notifications_need_app = Щоб отримувати сповіщення про свій хід, додайте гру на Початковий екран.
setting_symbols = Значки на фішках
setting_coordinates = Координати
setting_camp_nearest = Мій кут ближче до мене
setting_large_text = Більший текст
setting_reduced_motion = Менше руху
large_and_clear = Велике й чітке
large_and_clear_detail = Якнайбільші фішки, проста дошка й значно більші літери.
settings_board = Дошка
settings_sound = Звук
settings_moving = Ходи
settings_more = Ваші дані та інше
backup_caption = Перенесення на інший пристрій. Нікому не давайте файл: із ним можна грати за вас онлайн.
back_up = Зберегти
restore = Відновити
file_backup = Файл резервної копії
backup_restored = Резервну копію відновлено. Додано партій: { $games }. Додано результатів: { $results }.
backup_not_saved = Резервну копію не збережено: { $why }.
backup_not_made = Резервну копію не створено, бо не вдається відкрити збережені тут дані: { $why }.
backup_incomplete = Резервна копія неповна. Не прочитано файлів: { $files }. Усе інше збережено як { $place }.
backup_incomplete_name = { $date }-неповна
backup_not_read = Не вдається відкрити резервну копію: { $why }. Нічого не змінено.
backup_not_merged = Нічого не відновлено, бо не вдається відкрити збережені тут дані: { $why }.
backup_not_stored = Умістилася лише частина резервної копії. Звільніть місце й відновіть її ще раз: двічі нічого не зарахується.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } створено в новішій версії гри. Спершу оновіть гру. Нічого не відновлено й не змінено.
       *[no] { $what } пошкоджено, або це файл іншого типу. Нічого не відновлено й не змінено.
    }
file_settings = Файл параметрів
keys = Клавіші
key_arrows = Стрілки
key_arrows_effect = Перехід між своїми фішками, полями для ходу або кнопками
key_enter = Enter, Пробіл
key_enter_effect = Вибрати фішку, зробити хід або натиснути кнопку
key_escape = Esc
key_escape_effect = Відпустити фішку, повернутися або відкрити меню
key_tab = Tab
key_tab_effect = Наступний елемент. Із Shift — попередній
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Хід назад і вперед. На Mac — Command
key_paste = Ctrl+V
key_paste_effect = Відкрити скопійоване посилання
key_hint = H
key_brush = Від 1 до 6, 0
key_brush_effect = Вибрати колір або гумку, коли розставляєте позицію
key_board = B
key_board_effect = Озвучити через читач екрана, де стоять усі фішки
key_review = Вліво, Вправо, Home, End
key_review_effect = Гортати ходи в розборі
key_review_on_board = Кома, крапка
key_review_on_board_effect = Гортати ходи в розборі, навіть коли стрілки керують дошкою. Tab веде на дошку
key_variations = Вгору, Вниз, G
key_variations_effect = У розборі: перейти до іншого варіанта або повернутися до партії
key_marks = !, ?, C
key_marks_effect = У розборі: оцінити або прокоментувати хід. Для інших оцінок натисніть ! або ? ще раз
key_variation_edits = P, Delete
key_variation_edits_effect = Підняти варіант або видалити його
key_best_moves = E, 1, 2, 3
key_best_moves_effect = У розборі: показати чи сховати найкращі ходи або зробити один із них
key_page = Page Up, Page Down
key_page_effect = Гортати
key_list = ?
key_list_effect = Цей список

## Saved games, files and links

games = Партії
games_unfinished = Дограти
games_finished = Розібрати
no_games = Тут будуть ваші партії: розпочаті можна дограти, а завершені — розібрати.
games_all = Усі
find_by_name = Знайти за ім’ям або назвою
any_name = Усі імена
no_games_found = Таких партій у вас немає.
loading_older_games = Завантажуємо давніші партії…
date =
    { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Посиланням: { $state }
continue_game = Продовжити
continue_detail = { $game } · раунд { $round }
delete = Видалити
delete_game = Видалити: { $name }
delete_question = Видалити партію?
delete_upshot = Повернути її не вдасться. Бали за неї залишаться.
copy_question = Оригінал — без балів?
copy_upshot = Це копія партії на бали, яка ще триває. Якщо продовжити, та партія не дасть балів.
open_copy = Продовжити
guarded_ranked = Це позиція з вашої партії на бали, яка ще триває, тож комп’ютер не підказує.
guarded_online = Це позиція з вашої онлайн-партії. Комп’ютер допоможе, коли та партія скінчиться.
open_file = Відкрити файл
file_game = Файл збереженої партії
file_not_chosen = Не вдається відкрити файл: { $why }.
file_not_opened = Не вдається відкрити { $name }: { $why }.
file_not_saved = Партію не збережено: { $why }.
file_saved = Збережено як { $place }.
link_copied = Посилання скопійовано. Воно відкриває розбір цієї партії.
link_not_opened = Це посилання дорогою обрізалося або змінилося. Попросіть надіслати його ще раз або передати партію файлом.
move_copied =
    { $has_site ->
        [yes] Посилання скопійовано. Надішліть його тому, чий хід наступний, а тоді відкрийте посилання з відповіді.
       *[no] Посилання скопійовано. Надішліть його тому, чий хід наступний: його треба вставити в гру.
    }
local_move_copied = Посилання скопійовано. Воно відкриється лише на цьому комп’ютері, але той, чий хід наступний, може вставити його у свою гру.
result_copied = Посилання скопійовано. Надішліть його всім, з ким грали, щоб вони побачили, чим скінчилася партія.
link_known =
    { $is_old ->
        [yes] Це старе посилання. Відтоді партія пішла далі й залишиться як є.
       *[no] У цьому посиланні немає нового ходу.
    }
link_disagrees = Посилання не збігається з вашою партією. Це версія з посилання, а ваша теж є в розділі «Партії».
link_not_found = У буфері обміну немає посилання на партію. Скопіюйте все посилання і вставте його сюди.
link_too_new = Це посилання з новішої версії гри. Оновіть гру й відкрийте його знову.
no_clipboard = Нічого не скопійовано: буфер обміну недоступний.
file_is_backup = { $name } — це резервна копія. Відкрийте її кнопкою «Відновити» в розділі «Параметри».
link_not_a_game = У цьому посиланні немає партії ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] у цій партії ({ $variant }) { $seats } місце, а не { $given }
        [few] у цій партії ({ $variant }) { $seats } місця, а не { $given }
        [many] у цій партії ({ $variant }) { $seats } місць, а не { $given }
       *[other] у цій партії ({ $variant }) { $seats } місця, а не { $given }
    }
bad_seed = { $text } — не ціле число від 0 до { $most }

## Online tables

play_online = Гра онлайн
tables_waiting =
    { $tables ->
        [1] Ваш хід
       *[other] Ваш хід ({ $tables })
    }
tables_unsent = Не надіслано
title_waiting = ● Ваш хід · { $name }
your_tables = Онлайн-партії
new_table = Створити партію
new_table_advice = Ви отримаєте посилання для друзів. Вони відкриють його й гратимуть без акаунта.
join_table = Приєднатися
type_code = Ввести код
code_question = Який код партії?
code_malformed = Код — це кілька латинських літер на екрані того, хто вас запросив.
code_unknown = Партії з таким кодом немає. Можливо, у коді помилка або він застарів. Посилання на партію діє довше.
codes_too_many = Звідси введено забагато неправильних кодів. Зачекайте кілька хвилин або відкрийте посилання на партію.
quick_match = Швидкий підбір
quick_match_advice = Зіграйте з тим, хто хоче таку саму партію.
game_caption = Гра
find_player = Знайти гравця
seek_looking = Шукаємо гравця…
seek_offline = Немає зв’язку. Пробуємо знову…
seek_advice = Коли гравець знайдеться, відкриється онлайн-партія, а інша партія збережеться. Якщо закрити застосунок, пошук припиниться.
play_meanwhile = Поки зіграти з комп’ютером
seek_found = Гравця знайдено. Іншу вашу партію збережено в розділі «Партії».
seek_others = Хто ще чекає
seek_counting = Запитуємо сервер…
seek_nobody = Зараз нікого.
seek_count =
    { $people ->
        [one] Чекає { $people } людина
        [few] Чекають { $people } людини
        [many] Чекають { $people } людей
       *[other] Чекають { $people } людини
    }
called_off =
    { $you ->
        [yes] Партію скасовано: ви не зробили ходу.
       *[no] Партію скасовано: від гравця { $name } не було ходу.
    }
leaving_calls_off = Ви ще не ходили, тому партію буде скасовано.
seek_again = Шукати знову
names_title = Імена
hide_name = Сховати ім’я
show_name = Показати ім’я
name_hidden = ім’я сховано
hide_name_advice = На цьому пристрої замість схованого імені буде колір гравця. Гравець про це не дізнається.
rename = Змінити ім’я
rename_question = Нове ім’я для гравця { $name }
by_link_title = Гра за посиланням
by_link_advice = Сервер не потрібен. Після кожного ходу ви надсилаєте посилання тому, чий хід наступний.
clock_caption = Час на хід
no_clock = Вільний
length_seconds = { $seconds } с
length_minutes = { $minutes } хв
length_hours = { $hours } год
length_days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } дня
    }
time_a_move = { $time } на хід
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } год { $minutes } хв
clock_days = { $days } д { $hours } год
time_left = ще { $time }
time_left_seconds = лишилося менше хвилини
last_move_now = останній хід щойно
last_move_minutes = останній хід { $minutes } хв тому
last_move_hours = останній хід { $hours } год тому
last_move_days =
    { $days ->
        [one] останній хід { $days } день тому
        [few] останній хід { $days } дні тому
        [many] останній хід { $days } днів тому
       *[other] останній хід { $days } дня тому
    }
own_name_question = Як вас звати?
name_needed = Це ім’я бачитимуть інші.
online_table = Онлайн-партія
reaching_table = З’єднуємося…
waiting_for_players =
    { $players ->
        [one] Чекаємо ще на { $players } гравця
        [few] Чекаємо ще на { $players } гравців
        [many] Чекаємо ще на { $players } гравців
       *[other] Чекаємо ще на { $players } гравця
    }
take_seat = Приєднатися
seat_free = Вільне місце
seat_computer = Комп’ютер
change_computer = Змінити
free_for_person = Звільнити місце
remove_guest = Вилучити
remove_guest_question = Вилучити гравця { $name } з партії?
remove_guest_upshot = Місце звільниться. Повернутися можна, поки є вільні місця.
lobby_host_absent = Якщо господаря не буде хвилину, його замінить наступний гравець.
lobby_other_device = Уже приєдналися з іншого пристрою? Виберіть на ньому «Інший пристрій».
seat_is_yours = ви
seat_is_hosts = господар
seat_is_computers = комп’ютер
presence_connected = у мережі
presence_disconnected = не в мережі
presence_away = грає комп’ютер
invite = Запросити
send_table_link = Надіслати
copy_table_link = Копіювати
table_code = Код
invitation_advice =
    { $has_code ->
        [yes] Дайте відсканувати QR-код телефоном, надішліть посилання або попросіть ввести цей код у розділі «Гра онлайн».
       *[no] Дайте відсканувати QR-код телефоном або надішліть посилання.
    }
local_link = Це посилання відкриється лише на цьому комп’ютері. Щоб впустити інші пристрої, запустіть сервер із ключем --home-network.
local_link_copied = Посилання скопійовано. Воно відкриється лише на цьому комп’ютері.
others_watch = Коли всі місця зайняті, нові гості стають глядачами.
table_link_copied = Посилання скопійовано. Надішліть його друзям.
move_seat = Інший пристрій
seat_link_advice = Відкрийте це посилання на іншому своєму пристрої. Нікому його не давайте: з ним будь-хто зможе грати за вас.
seat_link_copied = Особисте посилання скопійовано. Відкрийте його на іншому своєму пристрої.
seat_link_stale = Це посилання більше не дає місця в цій партії.
seat_link_damaged = Це посилання дорогою обрізалося. Воно показує партію, але грати не дає.
seat_lost = Цей пристрій більше не має місця в цій партії.
online_badge = Онлайн
watching = Перегляд
online_meaning = Інші грають на своїх пристроях, а партія зберігається на сервері. Балів вона не дає.
watching_meaning = Ви одразу бачите кожен хід цієї партії, але самі в ній не граєте.
claim_why_watching = Усі місця зайняті, тож ви дивитеся.
claim_are_you = Ви — { $name }?
claim_are_you_any = Одне з них ваше?
claim_yes = Так
claim_no = Ні
claim_seat = Грати тут
claim_i_am = Я — { $name }
claim_advice =
    { $is_alone ->
        [yes] Більше тут ніхто не грає, тож підтвердьте це на іншому своєму пристрої.
       *[no] Інший гравець цієї партії має підтвердити, що це ви.
    }
claim_barred = Ніхто інший не може впустити вас на ці місця: { $names }.
claim_other_ways = Завжди можна вибрати «Інший пристрій» на попередньому пристрої або ввійти в акаунт на обох.
claim_waiting =
    { $is_alone ->
        [yes] Ваш номер — { $number }. На іншому пристрої виберіть «Впустити» в меню цієї партії.
       *[no] Ваш номер — { $number }. Назвіть його комусь із гравців: хай вибере в меню «Впустити».
    }
claim_not_granted = Вас не впустили. Поговоріть із кимось із гравців і попросіть ще раз.
claim_asked = Інший пристрій просить дозволу грати як { $name }.
claim_question = Це справді { $name }?
claim_upshot = Попросити може кожен, хто має посилання. Впускайте пристрій, лише якщо { $name } бачить на ньому номер { $number }. З нього можна буде ходити й здатися за цього гравця.
claim_let_in = Впустити
claim_admitted = Тепер за вас може грати інший пристрій. Його можна від’єднати в меню.
shut_out = Від’єднати
shut_out_question = Від’єднати інший пристрій?
shut_out_upshot = Пристрій, який впустили, більше не зможе грати за вас, а інші не зможуть про це попросити.
take_back = Хід назад
takeback_asked =
    { GENDER($name) ->
        [plural] { $name } просять дозволу взяти хід назад.
       *[other] { $name } просить дозволу взяти хід назад.
    }
takeback_waiting = Чекаємо на дозвіл узяти ваш хід назад.
takeback_done = Хід узято назад.
takeback_declined = Хід залишається.
allow = Дозволити
refuse = Відмовити
react = Реакція
reaction_hello = Привіт!
reaction_good_move = Гарний хід!
reaction_oops = Ой!
reaction_thinking = Треба подумати…
reaction_thanks = Дякую!
reaction_good_game = Гарна гра!
reaction_of = { $name }: «{ $words }»
reactions_too_many = Забагато реакцій поспіль. Зачекайте кілька секунд.
person_away =
    { $is_away ->
        [yes]
            { GENDER($name) ->
                [plural] Поки { FORM($name, "lower") } не повернуться, за них грає комп’ютер.
               *[other] Поки { $name } не повернеться, на цьому місці грає комп’ютер.
            }
       *[no] { $name } знову в грі.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } у мережі.
       *[no] { $name } не в мережі.
    }
person_absent = { $name } зараз не в грі.
may_close = Гру можна закрити: партія залишиться в розділі «Партії».
remind = Нагадати
reminder_sent = Нагадуємо гравцеві { $name }.
reminder_question = Написати гравцеві { $name }?
reminder_unreachable = Цей гравець не отримує сповіщень від гри.
reminder_spent = Цьому гравцеві вже нагадували протягом останньої доби.
reminder_message = У нашій партії зараз ваш хід.
alert =
    { $kind ->
        [start] Партія почалася.
        [first_move] Партія почалася, ваш хід.
        [hurry] Ваш час на хід майже вичерпано.
        [reminder] Нагадування: у партії чекають на ваш хід.
        [takeback] Вас просять дозволити хід назад.
        [rematch] Вам пропонують реванш.
       *[move] Ваш хід.
    }
notifications_question = Сповіщати вас, коли настане ваш хід?
notifications_yes = Сповіщати
notifications_no = Ні, дякую
stand_in = Хай грає комп’ютер
stand_in_question = { $name }: віддати це місце комп’ютеру?
stand_in_upshot =
    { $needs_others ->
        [yes] Потрібна згода всіх інших. Комп’ютер ходитиме за цього гравця до повернення.
       *[no] Комп’ютер ходитиме за цього гравця до повернення.
    }
stand_in_asked =
    { GENDER($name) ->
        [plural] Хай грає комп’ютер, поки не повернуться { FORM($name, "lower") }?
       *[other] Хай грає комп’ютер, поки не повернеться { $name }?
    }
stand_in_waiting = Чекаємо на згоду інших, щоб грав комп’ютер.
stand_in_declined = Комп’ютер не вступає в гру, партія чекає.
played_for_you = За вас грає комп’ютер.
come_back = Я тут
move_too_late = Ваш хід запізнився, і його не зараховано: партія вже пішла далі.
act_too_late = Ваш вибір запізнився й нічого не змінив: партія вже пішла далі.
move_waits = Ваш хід буде надіслано, щойно сервер відповість.
act_waits = Ваш вибір буде надіслано, щойно сервер відповість.
trying_again = Пробуємо знову…
rematch_waiting = Чекаємо, чи погодяться на реванш: { $names }.
rematch_wanted =
    { $count ->
        [1]
            { GENDER($names) ->
                [plural] { $names } хочуть реваншу.
               *[other] { $names } хоче реваншу.
            }
       *[other] { $names } хочуть реваншу.
    }
rematch_begun = Реванш почався.
rematch_deserted = Усі інші вийшли з партії.
table_asks_you = Вас просять дозволити хід назад
table_asks_stand_in = Вас просять пустити в гру комп’ютер
table_played_for_you = За вас грає комп’ютер
table_move_unsent = Ваш хід ще не надіслано
table_act_unsent = Ваш вибір ще не надіслано
table_leaving_unsent = Ви вийшли. Сервер про це ще не знає
leave_table = Вийти з партії
leave_table_question = Вийти з партії?
leave_table_upshot = Поки ви не повернетеся, за вас гратиме комп’ютер. Партія залишиться в розділі «Партії».
leave_table_for_good =
    { $has_begun ->
        [yes] Партія зникне з цього пристрою. За вас гратиме комп’ютер, якщо цієї партії немає на іншому вашому пристрої.
       *[no] Партія зникне з цього пристрою. Ваше місце звільниться, якщо цієї партії немає на іншому вашому пристрої.
    }
seat_stays = На іншому пристрої ви й далі в цій партії.
table_full = Останнє місце вже зайняли. Ви можете дивитися.
table_unknown = Такої партії на сервері немає. Партії, у які ніхто не грає, видаляються.
table_missing = На сервері немає цієї партії. На випадок, якщо вона повернеться, ваше місце зберігається ще { $time }.
table_cleared = Покинуту онлайн-партію видалено із сервера. Її ходи залишилися в розділі «Партії».
table_link_damaged = Це посилання на онлайн-партію дорогою обрізалося або змінилося. Попросіть надіслати його ще раз або назвати код.
seat_not_yours = Сервер більше не вважає вас гравцем цієї партії.
tables_no_server = Ця копія гри не має сервера для онлайн-партій.
tables_no_connection = Сервер недоступний.
tables_silent = Сервер не відповідає.
tables_host_error = Сервер недоступний: у відповідь надійшла помилка { $status }.
tables_foreign_page = Замість сервера відповіло щось інше. Якщо ця мережа має сторінку входу, спершу відкрийте її.
tables_busy = Сервер перевантажений або отримав звідси забагато запитів.
tables_server_error = На сервері стався збій.
table_not_started = Партія не почалася: ще є вільні місця.
table_game_over = Партію завершено.
table_not_your_turn = Зараз не ваш хід.
table_illegal_move = Сервер не дозволяє такого ходу.
table_bad_name = Це ім’я не підходить. У ньому має бути хоч один видимий символ, а керівні символи заборонені.
table_not_allowed = Зараз у цій партії так зробити не можна.
file_seek = Файл із пошуком гравця
file_table = Файл онлайн-партії
room = Клубна кімната
rooms = Клубні кімнати
room_new = Створити кімнату
room_advice = Турнір для клубу чи класу. До 64 учасників, акаунт не потрібен.
room_rounds = Тури
room_odd_one = Хто лишився без суперника
room_odd_bye = Перемагає
room_reaching = З’єднуємося з кімнатою…
room_unknown = Такої кімнати на сервері немає. Кімнати видаляються через 30 днів.
room_people =
    { $people ->
        [one] { $people } гравець
        [few] { $people } гравці
        [many] { $people } гравців
       *[other] { $people } гравця
    }
room_round = Тур { $round } із { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тури
        [many] { $rounds } турів
       *[other] { $rounds } туру
    }
room_round_robin = кожен із кожним
room_over = Підсумки турніру
room_standings = Таблиця
room_scoring = За перемогу — 2 бали, за нічию — 1. Якщо балів порівну, вище той, чиї суперники були сильніші.
room_computer = Комп’ютер ({ $level })
room_bye_of = { $name } пропускає тур і отримує перемогу
room_waiting = Кожен тур починає організатор. Ваша партія відкриється сама.
room_how_to_join = Щоб приєднатися, відскануйте QR-код або введіть код у розділі «Гра онлайн» на сайті
room_needs_two = Для туру потрібно щонайменше двоє гравців.
room_start = Почати тур { $round }
room_play_too = Теж грати
room_to_game = До своєї партії
room_game_waits = Ваша партія в клубній кімнаті почалася.
room_back = Назад до кімнати
room_playing = Триває гра
room_by_lead = Вирішено за перевагою
room_by_forfeit = Партію здано
room_has_left = поза грою
room_call = Вирішити за перевагою
room_call_now = Вирішити зараз
room_call_upshot = Перемагає той, кому лишилося менше кроків. Хто припинив грати, програє.
room_finish = Завершити турнір
room_finish_upshot = Турів більше не буде. Результат незакінчених партій визначить перевага.
room_leave = Вийти з кімнати
room_leave_upshot = Розпочату партію буде здано. Бали збережуться на випадок повернення.
room_forget = Вилучити з пристрою
room_forget_upshot = Ви втратите місце в цій кімнаті й право керувати нею, якщо воно було. Сама кімната залишиться.
room_rename = Змінити ім’я
room_projector = Показати на проєкторі
room_download = Завантажити партії
room_name_taken = У цій кімнаті таке ім’я вже зайняте. Виберіть інше.
room_full = У кімнаті немає місць.
file_room = Файл клубної кімнати

## Scores

scores = Успіхи
this_device = Цей пристрій
account_points = У вашому акаунті { $points } з усіх ваших пристроїв.
account_points_unknown = Це бали з цього пристрою. Бали акаунта — у таблиці лідерів.
leaderboard = Лідери
points_rule =
    { $easy ->
        [one] Перемога без підказок і ходів назад дає на рівні «Легкий» { $easy } бал, «Середній» — { $normal }, «Експерт» — { $expert }. На інших рівнях бали залежать від їхньої сили.
        [few] Перемога без підказок і ходів назад дає на рівні «Легкий» { $easy } бали, «Середній» — { $normal }, «Експерт» — { $expert }. На інших рівнях бали залежать від їхньої сили.
        [many] Перемога без підказок і ходів назад дає на рівні «Легкий» { $easy } балів, «Середній» — { $normal }, «Експерт» — { $expert }. На інших рівнях бали залежать від їхньої сили.
       *[other] Перемога без підказок і ходів назад дає на рівні «Легкий» { $easy } бала, «Середній» — { $normal }, «Експерт» — { $expert }. На інших рівнях бали залежать від їхньої сили.
    }
points_gained =
    { $points ->
        [one] +{ $points } бал
        [few] +{ $points } бали
        [many] +{ $points } балів
       *[other] +{ $points } бала
    }
points_in_all = усього { $points }
points_on_device = на пристрої: { $points }
no_points_unranked = Партія була не на бали, тож їх не нараховано.
no_points_same_moves = Ви вже перемагали цими самими ходами, тож балів немає.
no_points_same_opening =
    { $rounds ->
        [one] Початок партії ({ $rounds } раунд) повторює одну з попередніх перемог, тож балів немає.
        [few] Початок партії ({ $rounds } раунди) повторює одну з попередніх перемог, тож балів немає.
        [many] Початок партії ({ $rounds } раундів) повторює одну з попередніх перемог, тож балів немає.
       *[other] Початок партії ({ $rounds } раунду) повторює одну з попередніх перемог, тож балів немає.
    }
rating_of = { $game }: рейтинг
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Перша оцінка, за { $games } партією на бали. Схоже, вам до снаги «{ $level }».
                [few] Перша оцінка, за { $games } партіями на бали. Схоже, вам до снаги «{ $level }».
                [many] Перша оцінка, за { $games } партіями на бали. Схоже, вам до снаги «{ $level }».
               *[other] Перша оцінка, за { $games } партії на бали. Схоже, вам до снаги «{ $level }».
            }
       *[no]
            { $games ->
                [one] За { $games } партією на бали. Із суперником «{ $level }» шанси приблизно рівні.
                [few] За { $games } партіями на бали. Із суперником «{ $level }» шанси приблизно рівні.
                [many] За { $games } партіями на бали. Із суперником «{ $level }» шанси приблизно рівні.
               *[other] За { $games } партії на бали. Із суперником «{ $level }» шанси приблизно рівні.
            }
    }
tally_games = Партії
tally_wins = Перемоги
tally_streak = Серія
tally_fewest =
    Рекорд,
    ходів
no_figure = –
no_leaderboard_here = Ця копія гри не має таблиці лідерів. Ваші результати зберігаються на цьому пристрої.
fetching_leaderboard = Завантажуємо таблицю лідерів…
leaderboard_empty = Тут ще ніхто не має перемог.
overall = Загалом
previous_page = Попередня сторінка
next_page = Наступна сторінка
page_of = Стор. { $page } з { $pages }
go_to_page = До сторінки
page_numbers = Введіть число від 1 до { $pages }.
best_win =
    { $moves ->
        [one] { $level }: перемога за { $moves } хід
        [few] { $level }: перемога за { $moves } ходи
        [many] { $level }: перемога за { $moves } ходів
       *[other] { $level }: перемога за { $moves } ходу
    }
wins_waiting =
    { $wins ->
        [one] { $wins } перемога чекає на надсилання й перевірку.
        [few] { $wins } перемоги чекають на надсилання й перевірку.
        [many] { $wins } перемог чекають на надсилання й перевірку.
       *[other] { $wins } перемоги чекає на надсилання й перевірку.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } перемога чекає, поки ви ввійдете.
        [few] { $wins } перемоги чекають, поки ви ввійдете.
        [many] { $wins } перемог чекають, поки ви ввійдете.
       *[other] { $wins } перемоги чекає, поки ви ввійдете.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } перемогу зараховано лише на цьому пристрої.
        [few] { $wins } перемоги зараховано лише на цьому пристрої.
        [many] { $wins } перемог зараховано лише на цьому пристрої.
       *[other] { $wins } перемоги зараховано лише на цьому пристрої.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } перемогу на цьому пристрої збережено для іншого акаунта.
        [few] { $wins } перемоги на цьому пристрої збережено для іншого акаунта.
        [many] { $wins } перемог на цьому пристрої збережено для іншого акаунта.
       *[other] { $wins } перемоги на цьому пристрої збережено для іншого акаунта.
    }
claim_wins = Додати до цього акаунта
give_wins_question =
    { $wins ->
        [one] Передати { $wins } перемогу акаунту { $name }?
        [few] Передати { $wins } перемоги акаунту { $name }?
        [many] Передати { $wins } перемог акаунту { $name }?
       *[other] Передати { $wins } перемоги акаунту { $name }?
    }
give_wins_upshot = Раніше на цьому пристрої був інший акаунт. Погоджуйтеся, лише якщо грали саме ви.
give_wins = Передати
file_result = Файл із результатом партії
file_owners = Файл зі списком власників перемог

## The account

account = Акаунт
sign_in = Увійти
sign_out = Вийти
sign_in_offer = Увійдіть, щоб ваші перемоги потрапили в таблицю лідерів.
signed_in_as = Ви ввійшли як { $name }
signed_out_by_server = Сервер завершив ваш сеанс. Перемоги зачекають тут, поки ви не ввійдете знову.
asking_for_code = Запитуємо код у сервера…
confirm_code = Увійдіть або створіть акаунт у браузері й підтвердьте там цей код.
open_page = Відкрити сторінку
on_another_device = На іншому пристрої відкрийте { $address }
file_account = Файл із даними входу
file_sign_in = Файл із кодом входу
file_sign_out = Файл із позначкою про вихід

## Privacy

privacy = Приватність
privacy_summary = У грі немає реклами, аналітики чи стеження. Щоб грати наодинці або за одним пристроєм, не потрібні ні акаунт, ні мережа.
privacy_device = Партії, параметри, результати та введені вами імена зберігаються на вашому пристрої. Вони залишають його, лише коли ви ними ділитеся, коли система робить їх резервну копію або у випадках, описаних нижче.
privacy_account = Акаунт необов’язковий і не потребує електронної пошти. Сервер зберігає його ім’я, хеші пароля й коду відновлення, сеанси входу та записи виграних партій із датами. Ім’я, бали й найкращі перемоги всі бачать у таблиці лідерів. Якщо видалити акаунт на сторінці «Акаунт», усе це одразу зникне звідусіль, крім резервних копій сервера. Під час входу надсилаються й попередні перемоги.
privacy_tables = Сервер зберігає імена, ходи та реакції онлайн-партії. Їх бачить кожен, хто має її посилання або код. Видно також, хто в мережі й коли зроблено останній хід. Якщо ви ввійшли в акаунт, ваше місце в партії пов’язане з ним. Посилання на партію може вести на чужий сервер. Онлайн-партію буде видалено приблизно через 30 днів після останнього використання або пізніше, якщо на хід дано багато часу.
privacy_seeks = Поки ви шукаєте гравця і до трьох хвилин після цього сервер зберігає ваше ім’я й те, яку партію ви хочете. Інші бачать лише, скільки людей чекає. Ваше ім’я бачать підібрані вам гравці.
privacy_notifications = Якщо ви дозволите сповіщення в браузері, сервер зберігає адресу цього браузера для сповіщень і вашу мову, доки ви їх не вимкнете або онлайн-партію не буде видалено. Сповіщення йдуть зашифрованими через службу розробника браузера, яка бачить лише час надсилання.
privacy_rooms = Сервер зберігає імена й результати клубної кімнати, а також хеш адреси, з якої її створили. Імена й результати бачать усі, хто має посилання або код кімнати чи однієї з її партій. Якщо ви ввійшли в акаунт, його видалення прибере звідти ваше ім’я. Кімната видаляється через 30 днів після останнього використання.
privacy_server_title = Сервер
privacy_server = Коли ви користуєтеся сервером, він бачить вашу IP-адресу. Щоб обмежити зловживання, він зберігає хеш адреси короткий час, а також разом із кожною онлайн-партією, яку ви створюєте. Його хостинг може записувати адреси в журнал. Його сторінки використовують cookie лише для входу, захисту форм і вибору мови. Ми нічого не продаємо й нікому не передаємо.
privacy_contact = Контакти
