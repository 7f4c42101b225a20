### Traditional Chinese (zh-Hant), in Taiwan's usage. Model-made, and not yet read by a native speaker.
###
### The player is 你. Punctuation is full-width, with 「 」 for quotation, and no space between sentences. A space
### separates Chinese from digits and Latin text, except in dates. Names and colours take none. Keep each text on
### one line: Fluent keeps a line break. The spaces in `level_number` and `site_level_points` are no-break ones.
###
### Games: Chinese Checkers 跳棋 (波子棋 in Hong Kong), Halma 正方跳棋, Diamond 鑽石跳棋, Ugolki 角落跳棋. Colours are
### sides: 藍方, 黃方 (Amber).
### Board: marble and piece 棋子, hole 棋洞, square 格子, point of the star 角, camp 營地, target 終點, destination 落點.
### Play: step 平移, hop 跳, chain 連跳, ladder 橋 (build one 搭橋), move 步, round 回合, seat 座位, undo and take back
### 悔棋, hint 提示, resign 認輸, anti-block rule 防堵規則, house rules 自訂規則.
### Learning: lesson 課 (the lessons 教學), puzzle 謎題, daily puzzle 每日一題, solo crossing 單人挑戰, par 標準步數,
### review 覆盤, mistake 失誤, to lose moves 虧.
### Scores: ranked 積分賽, unranked 友誼賽, level 難度, points 積分, rating 棋力, win 勝場, streak 連勝 (of wins) or
### 連續天數 (of days).
### Online: online game 線上棋局, host 房主, its code 邀請碼, reaction 快捷語, sign-in code 驗證碼, recovery code 復原碼.
### Screens: Games 棋局, Scores 戰績, Settings 設定, Practise 練習, Play online 線上對戰.

## The language itself

language_name = 繁體中文
language_font = NotoSansTC
language_games = star halma diamond ugolki
thousands_mark = ,
decimal_mark = .

## Joining

verbatim = { $text }
two_sentences = { $first }{ $second }
two_facts = { $first } · { $second }
list_comma = { $first }、{ $second }
list_and = { $first }和{ $last }

## Names

game_halma = 正方跳棋
game_star = 跳棋
game_ugolki = 角落跳棋
game_diamond = 鑽石跳棋
board_size = { $side }×{ $side }
board_players = { $players } 人
board_pieces = { $pieces } 顆棋子
variant = { $game } { $board }
player_person = 真人
level_easy = 簡單
level_normal = 普通
level_expert = 高手
level_number = 第 { $number } 級
colour_pink = 粉紅方
colour_jade = 綠方
colour_orange = 橙方
colour_blue = 藍方
colour_pearl = 白方
colour_violet = 紫方
colour_amber = 黃方
rule_long = 隔空跳
rule_fifteen = 15 顆棋子
rule_six = 快速局
rule_closed = 借過不停
rule_lock = 只進不出
rule_noblock = 禁止堵路
rule_even = 步數相同
rule_places = 比出名次
rule_teams = 兩人一隊
points = { $points } 分

## Why a record or a position cannot be read

error_file_missing = 找不到這個檔案
error_file_forbidden = 你沒有讀取的權限
error_file_is_folder = 這是資料夾，不是檔案
error_file_unreadable = 系統無法讀取這個檔案
error_too_large = 檔案超過 1 MiB，棋譜不會這麼大
error_file_over_limit = 檔案超過 { $mebibytes } MiB
error_empty = 檔案是空的
error_no_variant = 缺少 Variant 標籤，棋譜的第一行應該像 [Variant "star2"] 這樣
error_line = 第 { $line } 行：{ $reason }
error_moves_before_tags = 棋步「{ $text }」寫在標籤前面了
error_unclosed_comment = 以「{ $text }」開頭的註解少了結尾的「{ "}" }」
error_not_a_tag = 「{ $text }」不是標籤，請寫成 [Name "value"] 的格式
error_tag_after_moves = { $tag } 標籤寫在棋步後面了，一個檔案只能存一局棋，而且標籤要在最前面
error_tags_disagree = { $tag } 標籤寫的是「{ $text }」，第 { $first_line } 行寫的卻是「{ $first_text }」
error_player_count = 「{ $text }」列出 { $found } 位玩家，但 { $variant } 有 { $seats } 個座位
error_not_a_seed = 「{ $text }」不是亂數種子，請用 0 到 { $most } 的整數
error_not_a_position = 「{ $text }」不是有效的盤面：{ $reason }
error_unclosed_variation = 以「{ $text }」開頭的變著少了結尾的「)」
error_unopened_variation = 「{ $text }」前面沒有可以結束的變著
error_follows_no_move = 「{ $text }」必須寫在棋步後面
error_not_a_mark = 「{ $text }」不是評註符號，請用 !、?、!!、??、!? 或 ?!
error_second_mark = 「{ $text }」是第二個評註符號，但一步棋只能有一個
error_too_deep = 「{ $text }」超過層數上限，變著最多 { $most } 層
error_too_many_variation_moves = 「{ $text }」超過步數上限，變著總共最多 { $most } 步
error_too_many_moves = 「{ $text }」超過步數上限，一局最多 { $most } 步
error_wrong_round = 回合數「{ $text }」不對，依前面的棋步應該是第 { $round } 回合
error_result_before_end = 「{ $text }」是棋局結果，但後面還有內容
error_resigner_not_seated = 「{ $text }」不能認輸，這一局沒有這個座位
error_resigned_after_end = 「{ $text }」不能認輸，依前面的棋步，棋局已經結束
error_not_a_result = 「{ $text }」不是棋局結果，請用座位的字母、draw 或 *
error_result_is_win = 結果不是「{ $text }」，{ $seat } 已經獲勝
error_result_is_open = 結果不是「{ $text }」，棋局還沒結束
error_result_is_draw = 結果不是「{ $text }」，這一局是和局
error_result_is_resignation = 結果不是「{ $text }」，這一局因認輸而結束，沒有贏家
error_not_a_move = 「{ $text }」不是棋步，座標之間請用「-」或「:」連接
error_unknown_cell = 「{ $text }」不是棋步，{ $variant } 沒有「{ $cell }」這個座標
error_illegal_move = { $colour }不能走「{ $text }」：{ $reason }
error_no_hop = 從 { $from } 跳不到 { $to }
error_game_over = 棋局已經結束
error_no_piece = { $from } 上沒有棋子
error_not_your_piece = { $from } 上是別人的棋子
error_goes_nowhere = 棋子不能停回原位
error_occupied = { $to } 上已經有棋子
error_unreachable = 怎麼連跳都到不了 { $to }
error_returns_to_camp = 離開營地的棋子不能再停回營地
error_must_leave_camp = 能離開營地的棋子就必須離開
error_position_parts = 盤面應該有三個部分（各排棋子、輪到誰走、回合數），而不是 { $found } 個
error_row_count = { $variant } 有 { $expected } 排，而不是 { $found } 排
error_row_length = 由上往下第 { $row } 排應該有 { $expected } 個位置，而不是 { $found } 個
error_row_symbol = 由上往下第 { $row } 排的 { $symbol } 不是數字，也不是這一局的座位
error_army_size = 座位 { $seat } 有 { $found } 顆棋子，應該是 1 到 { $most } 顆
error_turn = 「{ $text }」不是這一局的座位，不可能輪到它走
error_round = 「{ $text }」不是回合數，請用 1 以上的整數
error_unknown_variant = 「{ $text }」不是有效的棋種，請用 { $choices }
error_unknown_seat = 「{ $text }」不是有效的座位，請用 { $choices }
error_unknown_level = 「{ $text }」不是有效的難度，請用 { $choices }
error_unknown_player = 「{ $text }」不是有效的玩家，請用 { $choices }
error_unknown_rule = 「{ $text }」不是有效的自訂規則，請用 { $choices }
error_unsuited_rule = { $variant } 不能使用自訂規則「{ $rule }」
error_clashing_rules = 自訂規則「{ $first }」和「{ $second }」不能同時使用
error_finished = 「{ $text }」不是已抵達座位的清單，沒有棋子的座位要各列一次，而且不能列其他座位
error_locked = 依自訂規則「lock」，進了終點的棋子不能再出來
error_closed = 依自訂規則「closed」，棋子不能停在自己的營地和終點以外的角
error_choices = { $first } 或 { $last }

## The web page around the game

page_short_name = 跳棋
page_description = 正方跳棋和跳棋（波子棋），可以挑戰電腦，也可以和朋友一起玩。
page_loading = 載入中…
page_loading_share = 載入中… { $percent }%
page_loaded = 正在擺棋子…
page_game = 這個連結會開啟一局棋。
page_invitation = 有人邀請你上線下棋。
page_room_invitation = 有人邀請你加入社團賽場。
page_no_script = 遊戲需要 JavaScript。請允許這個網站使用，再重新整理頁面。
page_download = 無法下載遊戲
page_download_advice = 請檢查網路連線，再試一次。已儲存的棋局不受影響。
page_no_wasm = 這個瀏覽器無法執行遊戲
page_no_wasm_advice = 遊戲需要 WebAssembly，但它被關閉了，或是版本太舊。請改用新版的瀏覽器。
page_no_webgl = 這個瀏覽器無法顯示遊戲畫面
page_no_webgl_advice = 遊戲需要 WebGL 2。請在設定中開啟圖形加速，或換一個瀏覽器。
page_graphics_lost = 畫面中斷了
page_graphics_lost_advice = 瀏覽器重設了繪圖功能。每走一步都會存檔，你可以接著下。
page_crash = 發生問題了
page_crash_advice = 遊戲已停止。每走一步都會存檔，你可以接著下。
page_back_to_game = 回到遊戲
page_details = 詳細資訊
page_window_blocked = 瀏覽器封鎖了新視窗。請從這裡開啟頁面。
page_install_offer = 安裝遊戲後，點一下就能開始，離線也能玩。
page_at_risk = 一星期沒來玩，Safari 就會刪除你的棋局。
page_keep = 保留棋局
page_keep_title = 保留你的棋局
page_keep_back_up = 儲存一份備份。裡面有你的棋局、積分和連續天數，還能在線上替你下棋，請不要交給別人。
page_keep_save = 儲存備份
page_keep_home_screen = 點一下「分享」，再選「加入主畫面」。安裝好的遊戲不會被 Safari 清除。
page_keep_dock = 在「檔案」選單中選擇「加入 Dock」。安裝好的遊戲不會被 Safari 清除。
page_keep_restore = 開啟安裝好的遊戲，依指示選擇備份，所有內容就會搬過去。
page_bring_games = 在 Safari 玩過嗎？用你在那裡儲存的備份，把棋局搬過來。
page_install = 安裝
page_update_ready = 新版本準備好了。
page_update = 更新
page_not_now = 稍後再說
page_paste_here = 請貼到這裡
page_copy_by_hand = 瀏覽器無法複製連結，請從這裡自行複製。

## The server's pages

site_name = 正方跳棋 & 跳棋
site_title = { $page } · { site_name }
site_play = 去下棋
site_leaderboard = 排行榜
site_account = 帳號
site_wins = { $wins } 勝

site_points_for_winning = 打敗電腦可得的積分：{ $levels }。
site_level_points = { $level } { $points } 分
site_boards = 棋盤
site_overall = 總排行
site_nobody_has_won = 這裡還沒有人贏過，來當第一個吧。
site_column_rank = 名次
site_column_player = 玩家與最佳戰績
site_column_points = 積分
site_you = 你
site_best_win = { $moves } 步打敗「{ $level }」
site_pages = 頁次
site_previous = 上一頁
site_next = 下一頁
site_page_of = 第 { $page }/{ $pages } 頁
site_sign_in_for_rank = 登入查看你的名次

site_sign_in = 登入
site_player_name = 名字
site_name_hint = 所有人都看得到。最多 { $most } 個字元。
site_password = 密碼
site_password_hint = 至少 { $least } 個字元。
site_show_password = 顯示密碼
site_hide_password = 隱藏密碼
site_repeat_password = 再輸入一次，以免打錯（選填）
site_new_here = 第一次來？
site_have_account = 已經有帳號？
site_create_an_account = 建立帳號
site_create_account = 建立帳號
site_create_from_game = 第一次來？請從遊戲裡建立帳號。

site_enter_code = 請輸入遊戲顯示的驗證碼。
site_code = 驗證碼
site_continue = 繼續
site_compare_code = 只有你自己的遊戲顯示這組驗證碼時，才可以繼續。
site_confirm_code = 確認驗證碼
site_will_sign_in_as = 遊戲將登入這個帳號：{ $name }
site_not_you = 不是你？
site_use_another_account = 改用其他帳號
site_confirm = 確認
site_deny = 拒絕
site_signed_in = 你已登入
site_welcome = 歡迎你，{ $name }
site_back_to_game = 請關閉這一頁，回到遊戲。遊戲會自動上傳你的勝場。
site_denied = 已拒絕登入
site_denied_hint = 遊戲沒有登入。你可以關閉這一頁。

site_save_recovery_code = 請收好你的復原碼
site_save_recovery_code_hint = 忘記密碼時，只能靠它找回帳號，而且它只顯示這一次。
site_forgot_password = 忘記密碼？
site_remember_password = 又想起來了？
site_reset_your_password = 重設密碼
site_recovery_code = 復原碼
site_recovery_code_hint = 就是之前請你收好的 20 個英文字母。
site_reset_password = 重設密碼
site_get_recovery_code =
    { $has_code ->
        [yes] 更換復原碼
       *[no] 取得復原碼
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] 忘記密碼時，可以用復原碼重設。產生新的之後，舊的就會失效。
       *[no] 你還沒有復原碼。沒有它，忘記密碼就無法重設。
    }
site_make_recovery_code = 產生復原碼

site_your_account = 你的帳號
site_games_account = 遊戲登入的帳號：{ $name }
site_browser_has_other = 這個瀏覽器登入的是另一個帳號。在這裡登入，就能換成遊戲的帳號。
site_browser_has_none = 這個瀏覽器還沒登入該帳號。
site_standing = 第 { $rank } 名 · { $points } · { $wins }
site_no_wins = 還沒有勝場。打敗電腦就能得到積分。
site_sign_out = 從這個瀏覽器登出
site_sign_out_everywhere = 從所有裝置登出
site_sign_out_hint = 透過這個瀏覽器登入的遊戲也會一起登出。
site_signed_out = 這個瀏覽器和透過它登入的遊戲都已登出。
site_signed_out_everywhere = 所有遊戲和瀏覽器都已登出。
site_change_your_name = 更改名字
site_new_name = 新名字
site_change_name = 更改名字
site_renamed = 名字已更改，以後請用新名字登入。
site_change_your_password = 更改密碼
site_change_password_hint = 更改後，你的遊戲和其他瀏覽器都會登出，你也會拿到新的復原碼。
site_your_password = 你的密碼
site_current_password = 目前的密碼
site_new_password = 新密碼
site_change_password = 更改密碼
site_password_changed = 密碼已更改。遊戲需要重新登入，以前的復原碼都已失效。
site_delete_your_account = 刪除帳號
site_delete_hint = 你的名字、勝場和名次會永久刪除。裝置上的戰績仍會保留。
site_delete_account = 刪除帳號
site_deleted = 帳號和勝場都已刪除。

site_trouble = 操作沒有成功
site_not_found = 找不到頁面
site_to_leaderboard = 前往排行榜
site_no_such_page = 這個網址沒有頁面，可能是打錯了，或是已經失效。
site_wrong_method = 這個網址不能用這種方式開啟。
site_bad_address = 網址有一部分打錯了，或是不完整。
site_unknown_board = 沒有叫做「{ $name }」的棋盤。
site_page_size = 每頁可列出 1 到 { $most } 位玩家。請修改網址中的「per_page」。
site_bad_form = 無法讀取表單。請回上一頁，重新整理後再試一次。
site_form_cut_off = 表單沒有完整送達。請檢查網路連線，再試一次。
site_form_too_large = 表單裡的文字太多了。請回上一頁刪減一些。
site_stale_form = 表單已過期，或是 Cookie 被封鎖了。沒有任何變更，請再試一次。
site_busy = 正在登入的人太多了，請稍後再試。
site_database_busy = 伺服器忙碌中，請稍後再試。
site_fault = 伺服器發生問題，請晚點再試。
site_sign_in_first = 請先登入。
site_name_empty = 請取一個名字。
site_name_too_long = 名字最多 { $most } 個字元，這個名字有 { $length } 個。
site_name_invisible = 名字裡有看不見的字元 { $number }，請重新輸入。
site_name_not_in_font = 遊戲無法顯示「{ $symbol }」（{ $number }）。可以使用常見的中文、日文和韓文字，以及拉丁、希臘和西里爾字母。
site_name_taken = 這個名字已經有人用了。請換一個；如果是你的，請直接登入。
site_unknown_name = 沒有這個名字的帳號。
site_unknown_account = 遊戲的帳號已經不在這台伺服器上。請從遊戲裡重新登入。
site_password_length = 密碼要有 { $least } 到 { $most } 個字元。
site_passwords_differ = 兩次輸入的密碼不一樣，請重新輸入。
site_wrong_password = 密碼不正確。
site_wrong_recovery_code = 這不是這個帳號的復原碼。只有最新的一組才有效。
site_bad_code = 驗證碼是八個英文子音字母，例如 BCDF-GHJK。
site_unknown_code = 驗證碼打錯、用過或過期了。請檢查一下，或在遊戲裡重新取得。
site_too_many_codes = 驗證碼輸入錯誤太多次。
site_too_many_accounts = 這個網路位址建立的帳號太多了。
site_too_many_sign_ins = 這個網路位址嘗試登入太多次。
site_too_many_passwords = 密碼輸入錯誤太多次。
site_too_many_passwords_for_account = 這個帳號的密碼輸入錯誤太多次。
site_too_many_recovery_codes = 復原碼輸入錯誤太多次。
site_try_again = 請在 { $minutes } 分鐘後再試。

## Files and storage

file_damaged = { $what }已損毀，遊戲會略過它繼續執行，其他內容都沒有遺失。也許還能修復，所以已保留為 { $kept }（位置：{ $place }）。
file_newer = { $what }來自較新版本的遊戲，已保留為 { $kept }（位置：{ $place }）。若要使用，請更新遊戲，再把它改名為 { $file }。
storage_failed = 無法儲存棋局和設定（位置：{ $place }）：{ $why }。你還是可以下棋，遊戲開著時會繼續嘗試儲存。
storage_unreadable = 部分已儲存的內容無法開啟（位置：{ $place }）：{ $why }。這些內容會原樣保留，遊戲會略過它們繼續執行。
storage_full = 儲存空間已滿
storage_blocked = 儲存功能被封鎖
this_browser = 這個瀏覽器
file_kind_records = 棋譜
file_kind_all = 所有檔案
no_file_dialog = 系統沒有選擇檔案的視窗（Linux 請安裝 xdg-desktop-portal 或 zenity）

## The desktop

key_full_screen = F11
key_full_screen_effect = 全螢幕，或回到視窗
file_window = 視窗大小的紀錄
desktop_no_graphics = 找不到可用的顯示卡驅動程式，遊戲無法啟動。遊戲需要 { $needs }。請安裝或更新顯示卡驅動程式，再試一次。
desktop_graphics_of_windows = Direct3D 12 或 Vulkan
desktop_no_window = 無法開啟視窗，遊戲無法啟動。
app_crash = 發生問題，遊戲已停止。每走一步都會存檔，重新啟動就能接著下。
desktop_log_kept = 詳細資訊在 { $place }
desktop_log_not_kept = 無法把詳細資訊存到 { $place }：{ $why }。

## Trouble with the server

server_no_connection = 連不上排行榜，請檢查網路連線。
server_host_error = 連不上排行榜：主機傳回錯誤 { $status }。
server_foreign_page = 連不上排行榜：回應的是別的網頁。如果這個網路需要登入，請先登入。
server_no_leaderboard = 這個網址沒有排行榜。
server_code_denied = 驗證碼在瀏覽器中被拒絕了。
server_code_expired = 驗證碼已過期。
server_busy = 排行榜忙碌中，請過幾分鐘再試。
server_error = 排行榜發生問題，請晚點再試。
server_refusal = 伺服器拒絕了要求，可能需要更新遊戲。
win_unchecked = 伺服器的電腦棋手或規則版本不同，無法重現這局棋。
win_refused = 這局棋沒有通過伺服器的檢查。

## Phones

no_file_chooser = 這台裝置沒有可以選擇檔案的應用程式
file_not_written = 系統無法寫入這個檔案

## Controls

ok = 確定
back = 返回
close = 關閉
cancel = 取消
try_again = 再試一次
option = { $group }：{ $option }
sentence = { $words }。
spoken_button = { $words }，按鈕。
spoken_slider = { $words }，滑桿，目前 { $value }，最大 { $most }。
spoken_switch =
    { $on ->
        [yes] { $words }，已開啟。
       *[no] { $words }，已關閉。
    }

## The board

board_name = 棋盤。用方向鍵選擇，按 Enter 走棋
board_name_editable = 棋盤。用方向鍵選擇，按 Enter 放上或拿走棋子
whole_board = 整個棋盤
leave_board = 離開棋盤
dismiss = 關閉
moved_out_of_view = { $colour }在畫面外從 { $from } 走到 { $to }。
cell_yours = 你的棋子
cell_piece = { $colour }的棋子
cell_empty = 空位
cell_at_best = 最多能{ $progress }
cell_in_target = 在終點內
way_step = 平移
way_unmarked = 未標示
hops = 跳 { $hops } 次
gain_none = 橫向移動
gain_forward = 前進 { $gain } 格
gain_back = 後退 { $loss } 格

## A game in words

seat_name =
    { $you ->
        [yes] 你
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] 輪到你了
       *[no] 輪到{ $colour }
    }
thinking = { $colour }思考中
moving = { $colour }走棋中
you_are_moving = 你正在走棋
replay_move = 重播{ $colour }的上一步，{ $route }
draw = 和局
game_over = 棋局結束
wins = { $colour }獲勝
played_by_computer = { $colour }是電腦（{ $level }）。
team_wins = { $colour }這隊獲勝
partners_win = { $colour }和{ $partner }獲勝
nth = 第 { $place } 名
placed = { $place } { $name }
finished =
    { $you ->
        [yes] 你得到{ $place }。
       *[no] { $colour }得到{ $place }。
    }
finished_before_partner =
    { $you ->
        [yes] 你已抵達終點，接下來就看{ $partner }的了。
       *[no] { $colour }已抵達終點，接下來就看{ $partner }的了。
    }
finished_by_anti_block = 終點已滿，依防堵規則，其他顏色的棋子也算數。
partner_is_home = 抵達
reason_partners = { $colour }和{ $partner }都抵達終點了。
you_win =
    { $heading ->
        [yes] 你贏了！
       *[no] 你贏了
    }
across =
    { $heading ->
        [yes] 全部抵達！
       *[no] 全部抵達
    }
reason_draw = 下滿 { $round } 回合，不分勝負。
reason_both_arrived = 雙方在同一回合抵達終點。
reason_in_camp =
    { $you ->
        [yes] 第 { $round } 回合結束時，你還有棋子留在營地。
       *[no] 第 { $round } 回合結束時，{ $colour }還有棋子留在營地。
    }
reason_both_in_camp = 第 { $round } 回合結束時，雙方都有棋子留在營地。
reason_more_in_target = 第 { $round } 回合後清點終點裡的棋子：{ $most } 比 { $fewest }。
reason_as_many_in_target = 第 { $round } 回合後清點終點裡的棋子：各 { $most } 顆。
reason_resigned =
    { $you ->
        [yes] 你認輸了。
       *[no] { $colour }認輸了。
    }
reason_filled =
    { $you ->
        [yes] 你填滿了終點。
       *[no] { $colour }填滿了終點。
    }
reason_filled_in =
    { $you ->
        [yes] 你用 { $moves } 步填滿了終點。
       *[no] { $colour }用 { $moves } 步填滿了終點。
    }
reason_anti_block =
    { $you ->
        [yes] 你的終點已滿。依防堵規則，裡面其他顏色的棋子也算數。
       *[no] { $colour }的終點已滿。依防堵規則，裡面其他顏色的棋子也算數。
    }
counted_pieces = 圈起來的 { $count } 顆棋子（{ $cells }）也算在內。
counted_sealed =
    { $game ->
        [star] 圈起來的 { $count } 個棋洞（{ $cells }）被封死了，也算在內。
       *[halma] 圈起來的 { $count } 個格子（{ $cells }）被封死了，也算在內。
    }
reason_stuck =
    { $you ->
        [yes] 你無棋可走。
       *[no] { $colour }無棋可走。
    }
round = 第 { $round } 回合
from_to = { $from } 到 { $to }
moved =
    { $you ->
        [yes] 你走了 { $route }。
       *[no] { $colour }走了 { $route }。
    }
moves = { $moves } 步
nothing = 無
army = { $name }：{ $cells }。
board_read_out = 第 { $round } 回合。{ $armies }還沒填的位置：{ $open }。
camp_rule_return = 營地規則：棋子離開營地（出發的角落）後，不能再停回裡面。
camp_rule_leave = 營地規則：這顆棋子走得出營地（出發的角落），所以必須停在外面。
refused_by_closed = 借過不停：棋子可以經過其他的角，但不能停在那裡。
refused_by_lock = 只進不出：進了終點的棋子只能在終點內移動。
piece_stuck = 這顆棋子無路可走。
piece_foreign = 現在輪到{ $colour }，請選{ $colour }的棋子。

## The menu

menu = 選單
new_game = 新棋局
restart = 重新開始
resign = 認輸
save_as_file = 存成檔案
copy_link = 分享覆盤
share_picture = 以圖片分享
picture_position = 目前盤面
picture_game = 整局棋
picture_making = 正在製作圖片 { $percent }%
picture_ready = 圖片做好了。
picture_not_saved = 圖片沒有儲存：{ $why }。
picture_not_made = 無法製作圖片：{ $why }。
picture_needs_network = 第一次製作需要網路
picture_needs_reload = 遊戲已更新，請重新整理頁面
picture_failed = 這台裝置的記憶體可能不足
title_screen = 回主畫面

## Playing

ranked = 積分賽
unranked = 友誼賽
par = 標準 { $par } 步
ranked_meaning = 贏了可得積分，輸贏也會影響棋力。悔棋或看提示後，這一局就不計分，所以會先問你。
unranked_meaning = 這一局沒有積分，也不影響棋力。一個人對上同一難度的電腦，而且不用自訂規則、悔棋和提示，才有積分。
par_meaning = 標準步數是目前所知走完這個棋盤的最少步數。看看你能多接近。
looking_back = 這是先前的盤面。
back_to_present = 回到目前
no_moves_yet = 走過的棋步會列在這裡。選一步就能回頭看。
move_number = 第 { $number } 步
game_is_over = 棋局已結束
pieces_arrived = 抵達 { $arrived }/{ $all }
undo = 悔棋
redo = 重做
hint = 提示
hint_is = 提示：{ $route }。
hint_piece = 提示：走 { $cell } 上的棋子。
again = 再來
rematch = 再來一局
see_the_board = 看棋盤
end_game = 結束棋局
next_game_unblocked = 試試「禁止堵路」
skip_to_end = 直接看結果
send_link = 傳送連結
copy_move = 複製連結
paste_link = 貼上連結
send_result = 傳送結果
advice_send_link = 請傳送連結
evening_tally = 今天的勝場
tally_of = { $name }：{ $wins }
player_by_link = 連結
hand_over_advice = 任何一方都可以交給電腦或別人，隨時都能換回來。
hand_over_question = 要換人嗎？
hand_over = 換人
let_computer_play = 讓電腦接著下
leaving_upshot =
    { $has_winner ->
        [yes] 認輸後，大家的棋局都會結束。你也可以讓電腦接手。
       *[no] 認輸後，大家的棋局都會結束，而且沒有贏家。你也可以讓電腦接手。
    }
tip_goal =
    { $game ->
        [star] 把你的棋子全部走到這裡。先走發亮的那一顆。
       *[halma] 把你的棋子全部走到這個角落。先走發亮的那一顆。
    }
tip_zoom = 在棋盤上張開兩指就能放大。
advice_pick_piece = 選一顆棋子
advice_pick_destination = 選一個黃色落點
advice_tap_again = 再點一下就走
advice_finding_hint = 正在找提示
advice_hint_again = 再按「提示」看走法
advice_hint_shown = 已標出一步好棋
advice_anti_block = 防堵規則已生效
turn_skipped =
    { $you ->
        [yes] 你無棋可走，跳過這一回合。
       *[no] { $colour }無棋可走，跳過這一回合。
    }
anti_block_ahead = 從第 { $round } 回合起，防堵規則生效：不論是誰的棋子，只要你的終點滿了，而且至少有一顆是你的，你就獲勝。
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [1] 最後一步！把圈起來的棋子走出營地，否則就輸了。
               *[other] 你要在 { $turns } 步內把圈起來的棋子走出營地，否則就輸了。
            }
       *[no] { $colour }要在 { $turns } 步內全部離開營地，否則就輸了。
    }
deadline_missed =
    { $you ->
        [yes] 你還有棋子留在營地，已經來不及走出了。
       *[no] { $colour }還有棋子留在營地，已經來不及走出了。
    }
deadline_count = 還剩 { $rounds } 回合，之後終點裡棋子多的一方獲勝。
round_of = 第 { $round }/{ $last } 回合
return_to_camp_question = 要走回自己的營地嗎？
return_to_camp_upshot = 從第 { $round } 回合起，有棋子留在自己的營地就算輸。
move_anyway = 仍走這步
last_answer =
    { $you ->
        [yes] 你還有最後一步，讓雙方步數相同。你也填滿終點，就是和局。
       *[no] { $colour }還有最後一步，讓雙方步數相同。若也填滿終點，就是和局。
    }
full_too_early =
    { $you ->
        [yes] 你的終點已滿，但裡面有其他顏色。要到第 { $round } 回合才算贏，請別留下空位。
       *[no] { $colour }的終點已滿，但裡面有其他顏色。要到第 { $round } 回合才算贏。
    }
sealed_too_early =
    { $you ->
        [yes] 你的終點剩下的空位都被封死了。從第 { $round } 回合起，這就算你贏。
       *[no] { $colour }的終點剩下的空位都被封死了。從第 { $round } 回合起，這就算{ $colour }贏。
    }
blocking =
    { $yours ->
        [yes] 你的棋子堵住了{ $colour }的終點。
       *[no]
            { $your_target ->
                [yes] { $blocker }的棋子堵住了你的終點。
               *[no] { $blocker }的棋子堵住了{ $colour }的終點。
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] 請把它走出來，或是認輸。
       *[no] 留條路給它，它就會離開。
    }
game_too_long = 這一局已達 { $most } 步的上限。請悔棋，或另開一局。
opponents_title = 對手
players_title = 玩家
opponents = { $opponents } 位對手
leaves_people_out = 有 { $people } 人坐不下
star2_detail = 一對一較量
three_seats_detail = 三人賽跑
star4_detail = 兩兩相對，交叉前進
star6_detail = 六個角全坐滿
level_title = 難度
level_mixed = 混合
level_easy_detail = 會犯新手的錯
level_normal_detail = 會往後多想幾步
level_expert_detail = 擅長連跳，一步也不浪費
level_1_detail = 適合小朋友和初學者
level_3_detail = 稍有計畫，但常常看漏
level_4_detail = 有時會看漏長的連跳
level_6_detail = 開始懂得安排連跳
level_7_detail = 會安排連跳，偶爾看漏
level_8_detail = 不給你連跳的機會
level_9_detail = 什麼都不會看漏
all_levels = 全部十級
level_suggested = 建議：{ $level }
level_suggested_detail = 建議：你大約能贏一半
level_suits = 這個難度你大約能贏一半。
level_would_suit = 「{ $level }」應該和你旗鼓相當。
try_level = 試試「{ $level }」
margin_none = 雙方的差距小到不能再小。
margin_ahead = 領先大約 { $moves } 步。
margin_behind = 你落後大約 { $moves } 步。
rating_is = 棋力
rating_guess = 棋力（暫定）
rating_rose = 棋力（+{ $change }）
rating_fell = 棋力（–{ $change }）
restart_question = 要開新的一局嗎？
restart_upshot = 目前這一局會保留在「棋局」裡。
start_again = 重新開始
resign_question =
    { $you ->
        [yes] 要認輸嗎？
       *[no] { $colour }要認輸嗎？
    }
resign_upshot = 對方會獲勝。
undo_question = 要悔棋嗎？
hint_question = 要看提示嗎？
show_hint = 看提示
unrank_upshot = 這一局會變成友誼賽，贏了也沒有積分。
undo_after_end_upshot = 結果不變。你會在這一局的副本裡接著下，算友誼賽。
crossing_hint_upshot = 這次挑戰就不能成為你的最佳紀錄了。

## How to play

how_to_play = 玩法
game = 棋種
help_goal = 目標
help_goal_halma = 把你的棋子全部從營地（出發的角落）走到對角，那裡就是你的終點。先填滿終點的人獲勝。每回合走一顆棋子，不會吃子。
help_step = 平移
help_step_halma = 棋子可以平移到任何一個相鄰的空格，直走、橫走、斜走都可以，能進也能退。選一顆棋子，它能到的地方都會變成黃色。
help_hop = 跳躍
help_hop_halma = 棋子也可以跳過相鄰的棋子，不論顏色，落在正後方的空格。接著還能連跳，隨意轉彎，跳到哪裡停都可以。每一步只能平移或跳，不能混著走。
help_camp_rule = 營地規則
help_camp_rule_halma = 離開營地的棋子可以經過營地，但不能停在裡面。還在營地裡的棋子，只要出得去，就必須停在外面；出不去時，才可以在營地內移動。
help_no_move = 無棋可走
help_no_move_halma = 輪到你時不能不走。兩人玩時，無棋可走的一方就輸了；四人玩時，則跳過那一回合。
help_anti_block_rule = 防堵規則
help_anti_block_rule_halma = 在大棋盤上，走得慢的棋子可能被封死在角落，所以我們加了這條規則。10×10 從第 50 回合起，16×16 從第 80 回合起，四人棋局從第 60 回合起，只要你的終點滿了，而且至少有一顆是你的棋子，也算你贏。8×8 沒有這條規則：留在營地的棋子只要不走，就會一直堵著。
help_build_ladders = 學會搭橋
help_build_ladders_text = 把棋子排成一線，每兩顆之間空一格，這就是橋。後面的棋子一步就能跳到底。對手可以借你的橋，你也可以借對手的。
help_keep_together = 一起前進
help_keep_together_text = 落單的棋子沒有東西可跳，只能一格一格慢慢走。讓棋子排隊前進，後面的穿過隊伍，跳到前面去。
help_leave_home_early = 早點離開營地
help_leave_home_early_text = 決定勝負的是最後一顆棋子，不是第一顆。趁還有棋子可以跳，早點把後排的帶出來。
help_fill_the_target_from_the_back = 終點由裡往外填
help_fill_the_target_from_the_back_text = 先到的棋子要走到最裡面。要是停在入口，之後還得多花好幾步讓路。
help_boston_1883 = 1883 年，波士頓
help_boston_1883_halma = 1883 年，波士頓的外科醫師喬治·霍華德·蒙克斯發明了這種棋，用的是 16×16 的方格棋盤。棋盤小一點，下起來就更快。
help_name = 名字的由來
help_name_halma = 正方跳棋原名 Halma，在希臘文裡是「跳躍」的意思。後來有人把同樣的跳法搬到六角星棋盤上，就成了大家熟悉的跳棋，香港叫波子棋，德文叫 Sternhalma。
help_rules = 規則
help_strategy = 技巧
help_history = 歷史
help_goal_star = 把你的十顆棋子走到六角星正對面的角，那裡用虛線圈著，就是你的終點。先填滿終點的人獲勝。大家依順時針輪流，每次走一顆，不會吃子。
help_step_star = 棋子周圍有六個棋洞，哪一個空著，就可以平移過去。六角星的每個角都可以經過，也可以停留。選一顆棋子，它能到的地方都會變成黃色。
help_hop_star = 棋子也可以跳過相鄰的棋子，不論顏色，落在正後方的空位。接著還能連跳，隨意轉彎，跳到哪裡停都可以。每一步只能平移或跳，不能混著走。
help_anti_block_rule_star = 棋子賴在營地不走，也無法搗亂。從第 30 回合起，只要你終點的十個棋洞都滿了，而且至少有一顆是你的棋子，也算你贏。
help_no_move_star = 輪到你時不能不走；如果真的無棋可走，就跳過這一回合。
help_draw = 和局
help_draw_star = 下滿 300 回合還沒有人獲勝，就算和局。
help_child_of_halma = 源自正方跳棋
help_child_of_halma_star = 跳棋是從正方跳棋（Halma）演變來的。1883 年，喬治·霍華德·蒙克斯在波士頓發明了正方跳棋，並用希臘文的「跳躍」為它命名。
help_neither_chinese_nor_checkers = 「中國跳棋」不是來自中國
help_neither_chinese_nor_checkers_star = 跳棋最早出現在德國，當地至今仍叫它 Sternhalma，意思是「星形的 Halma」。英文名稱 Chinese Checkers（中國跳棋）是美國玩具商後來取的，它其實也不是西洋跳棋。
help_goal_ugolki = 把你的棋子全部從營地（出發的角落）走到對角，那裡就是你的終點。每回合走一顆棋子，不會吃子。每人可用 9、10 或 12 顆棋子。
help_step_ugolki = 棋子可以平移到相鄰的空格，前後左右都可以，但不能斜走。
help_hop_ugolki = 棋子也可以跳過相鄰的棋子，不論顏色，落在正後方的空格。接著還能連跳，隨意轉彎，但不能斜跳。
help_last_answer = 最後一步
help_last_answer_ugolki = 先手填滿終點後，後手還能走一步，讓雙方步數相同。如果這一步也填滿終點，就是和局。
help_leave_camp = 40 回合內離營
help_leave_camp_ugolki = 從第 40 回合結束起，有棋子留在自己的營地就算輸。雙方都有則是和局。從第 30 回合起，這些棋子會被圈起來。
help_count = 80 回合後數子
help_count_ugolki = 下滿 80 回合仍不分勝負，終點裡棋子多的一方獲勝。一樣多則是和局。
help_little_corners = 小角落
help_little_corners_ugolki = 角落跳棋的俄文名 Ugolki 意思是「小角落」。它是俄羅斯和鄰國的正方跳棋，有西洋棋盤和一副西洋跳棋的棋子就能玩。
help_goal_diamond = 把你的十顆棋子走到小星形棋盤的對角，那裡就是你的終點。終點包含角上的六個棋洞和緊鄰的一排四個，所以相鄰的兩個角共用一個棋洞。
help_small_star = 小星形棋盤
help_small_star_diamond = 在日本和韓國，跳棋盤有 73 個棋洞，叫做鑽石跳棋。有些棋組附有王棋。這裡不用王棋，規則和大棋盤相同。

## The lessons of `assets/lessons.ron`

lesson_step_title = 平移
lesson_step_summary = 一次走一格
lesson_step_task_1 = 你的棋子要趕到上方虛線圈起來的終點。先選棋子，再選它上方的黃色棋洞。
lesson_step_task_2 = 這就是平移：往任何方向走一格。再往終點走一格吧。
lesson_step_moral = 平移很穩，只是慢。用跳的快一倍。
lesson_hop_title = 跳躍
lesson_hop_summary = 相鄰的棋子都能跳過
lesson_hop_task_1 = 棋子可以跳過相鄰的棋子，落在後面的空位。讓下面那顆跳過上面那顆吧。
lesson_hop_task_2 = 被跳過的棋子不會被吃掉。現在換後面那顆往前跳。
lesson_hop_moral = 對手的棋子也一樣可以跳過去。
lesson_chain_title = 連跳
lesson_chain_summary = 一步跳好幾次
lesson_chain_task_1 = 跳完還能接著跳，也可以轉彎。選最下面的棋子，把它送到最上面的黃色棋洞。
lesson_chain_moral = 連跳四次，只算一步。你也可以停在途中任何一個黃色棋洞。
lesson_ladder_title = 搭橋
lesson_ladder_summary = 替自己的連跳鋪路
lesson_ladder_task_1 = 這是正方跳棋，斜的也能走。把最上面的棋子往上走一格，和另外兩顆排成一線。
lesson_ladder_task_2 = 一顆棋子、一個空格，這樣排下去就是橋。讓最後面的棋子沿著橋跳到底吧。
lesson_ladder_moral = 小小的一步，換來一長串連跳，而且橋還在，下一顆棋子也能用。
lesson_gift_title = 別幫對手搭橋
lesson_gift_summary = 對手也會跳過你的棋子
lesson_gift_task_1 = 黃方最上面的棋子正要跳過你的棋子，一路往下跳。拆掉這座橋：把你的棋子平移進終點。
lesson_gift_task_2 = 現在替黃方走一步。連跳沒了，只好把最上面的棋子往下平移到你剛才的位置。
lesson_gift_moral = 你前進了一格，黃方卻少了一次連跳。每走一步之前，先看看會留給對手什麼機會。
lesson_straggler_title = 別讓棋子落單
lesson_straggler_summary = 先走後面的棋子
lesson_straggler_task_1 = 要是別的棋子先走了，最下面那顆就只能慢慢走。趁橋還在，讓它跳上去吧。
lesson_straggler_task_2 = 現在換另一顆落在最後了。把它往左上方平移，走到剩下那段橋的橋頭。
lesson_straggler_task_3 = 連跳兩次，它就能追上帶頭的棋子。
lesson_straggler_moral = 第一顆到了還不算，最後一顆也進終點才算贏。讓它們一起前進吧。
lesson_camp_title = 營地規則
lesson_camp_summary = 正方跳棋唯一的特別規則
lesson_camp_task_1 = 藍色的格子是你的營地。選這顆棋子，試著把它走到另一個藍色格子。
lesson_camp_task_2 = 走不了：出得了營地的棋子，要走就必須出去。把它走到黃色格子吧。
lesson_camp_task_3 = 現在試著把它走回營地。
lesson_camp_moral = 還是走不了：棋子一旦離開營地，就只能經過，不能停在裡面。
lesson_target_title = 由裡往外填
lesson_target_summary = 收尾一步也不浪費
lesson_target_task_1 = 趁路還通，先填最裡面的棋洞。讓最後三顆棋子中間那顆跳到最尖端。
lesson_target_task_2 = 再填第二深的棋洞。左邊的棋子跳得過去。
lesson_target_task_3 = 入口留到最後。平移進去吧。
lesson_target_moral = 填滿終點就贏了。該學的你都學會了！
lesson_ugolki_title = 角落跳棋
lesson_ugolki_summary = 不能斜走，限時離營
lesson_ugolki_task_1 = 角落跳棋不能斜走。現在是第 40 回合，是離開營地的最後機會。讓圈起來的藍色棋子盡量跳遠。
lesson_ugolki_task_2 = 現在替等太久的黃方走。把圈起來的棋子往下平移一格。
lesson_ugolki_moral = 第 40 回合後，黃方的棋子還在營地，所以黃方輸了。賴著不走來擋路，只會吃虧。

## Practice

practise = 練習
lessons = 教學
lesson_offer = 第一次玩？
lesson_offer_detail = 短短九課，輕鬆學會
start_lessons = 開始教學
decline_lessons = 不用了，謝謝
lesson_number = 第 { $number }/{ $count } 課
done = 已完成
not_that_one = 不是這樣走。
leave = 離開
show_me = 示範
skip = 略過
next_lesson = 下一課
play_a_game = 開始下棋
solo_crossing = 單人挑戰
solo_crossing_blurb = 自己一個人把棋子全部走到對面，步數越少越好。標準步數是目前所知的最少步數。
not_crossed = 還沒完成過
your_best = 你的紀錄 { $moves } 步
your_best_is = 最佳紀錄：{ $moves } 步
crossing_not_counted = 要自己從頭走完，而且不看提示，才能成為最佳紀錄。
clear_best = 清除最佳紀錄：{ $game }
clear_best_question = 要清除最佳紀錄嗎？
clear_best_upshot = 你 { $moves } 步的紀錄會被清除，下一次的成績就是新紀錄。
clear = 清除
file_progress = 教學進度的紀錄
file_tips = 已看過的小提醒紀錄
file_unfinished_lessons = 未完成教學的紀錄
set_up_position = 擺盤面
position_how = 選一種顏色或橡皮擦，再點棋盤。也可以拖曳棋子。
position_brush = { $colour }，已擺 { $count } 顆，最多 { $most } 顆
eraser = 橡皮擦
position_analyse = 分析
position_start = 初始盤面
paste_position = 貼上盤面
copy_position = 複製成文字
position_who_moves = 接下來輪到誰？
position_round_matters = 有些規則要到特定回合才生效。
position_which_round = 現在是第幾回合？
position_bad_round = 請輸入 1 到 { $last } 的數字。
position_choose_level = 選好難度就開始。這一局沒有積分。
position_copied = 盤面已複製成文字。
position_pasted = 已貼上：{ $board }。
position_not_found = 你複製的內容裡沒有盤面。
position_not_taken = 無法貼上這個盤面。{ $reason }
position_text_wrong = 文字內容有錯：{ $why }。
position_possible = 盤面擺好了。
army_missing = { $colour }至少要有一顆棋子。
army_too_large = { $colour }有 { $found } 顆棋子，但最多只能有 { $most } 顆。
position_over = 這局棋已經結束了。{ $reason }
position_no_move = { $colour }現在無棋可走，請讓另一方先走。
position_endless = 這個盤面可以分析。想接著下，{ $colour }要擺滿 { $most } 顆棋子，否則永遠下不完。
file_unfinished_position = 你還沒擺完的盤面

## Puzzles

puzzles = 謎題
daily_puzzle = 每日一題
daily_blurb = 大家都解同一題，從週一到週日越來越難。當天解開，連續天數就不會中斷。
solve_today = 挑戰今天的謎題
solved_today = 今天已解開
yesterday_still_counts = 昨天的謎題你當天就打開了，現在解開仍會算進連續天數。
finish_yesterday = 繼續昨天的謎題
streak_days =
    { $days ->
        [0] 連續 0 天
       *[other] 連續 { $days } 天
    }
streak_is = 你已連續解題 { $days } 天。
date_span = { $from } – { $to }
earlier_days = 較早的日期
later_days = 較晚的日期
weekday =
    { $number ->
        [1] 週一
        [2] 週二
        [3] 週三
        [4] 週四
        [5] 週五
        [6] 週六
       *[7] 週日
    }
share = 分享
share_result =
    { $hinted ->
        [yes] 跳棋每日一題（{ $date }）：第 { $tries } 次解開，有看提示。
       *[no] 跳棋每日一題（{ $date }）：第 { $tries } 次解開。
    }
share_over_par =
    { $hinted ->
        [yes] 跳棋每日一題（{ $date }）：已完成，有看提示。
       *[no] 跳棋每日一題（{ $date }）：已完成。
    }
share_streak = 已連續 { $days } 天。
line_copied = 成績已複製，不會洩漏答案。
puzzle_course = 闖關
puzzle_course_blurb = 每組題目都由易到難，順序隨你選。
puzzles_solved = 已解開 { $solved }/{ $count }
puzzle_name = { $aim }，{ $game }，第 { $number } 題
puzzle_state =
    { $solved ->
        [yes] { $name }，已解開
       *[no] { $name }
    }
puzzle_place = 第 { $number }/{ $count } 題 · 難度 { $grade }
moves_left = 還剩 { $moves } 步
next_puzzle = 下一題
aim_chain = 最長連跳
aim_ladder = 巧妙搭橋
aim_home = 最少步數
puzzle_being_made = 正在出題…
puzzle_chain_task = 找出最長的連跳。一共跳 { $hops } 次，方向不限。
puzzle_chain_solved = 正好跳 { $hops } 次，沒有更長的了。
puzzle_chain_missed = 還有更長的，再試一次。
puzzle_ladder_task = 先走一步搭好橋（一串可以連著跳過的棋子），再沿著橋往前連跳至少 { $hops } 次。
puzzle_ladder_solved = 小小的一步，換來一整串連跳。
puzzle_ladder_missed = 沒有往前連跳 { $hops } 次，再試一次。
puzzle_home_task = 用 { $par } 步把你的棋子全部走進終點。
puzzle_home_solved = { $par } 步完成，沒有更快的走法了。
puzzle_home_play_on = 沒有在 { $par } 步內完成。可以接著走，少拿幾顆星，也可以悔棋。
puzzle_home_over_par = 用了 { $moves } 步完成，最少只要 { $par } 步。
puzzle_chain_short = 跳了 { $made } 次，最多可以跳 { $hops } 次。
puzzle_stars = { $stars } 顆星，滿分 3 顆
puzzle_best_stars = 你的最佳紀錄是 { $stars } 顆星，滿分 3 顆。
next_daily_in = 離明天的謎題還有 { $time }。
puzzle_hint_went_back = 剛才那樣已經無解，棋盤退回到還有解的地方了。
move_taken_back = 已悔一步棋。
rush = 限時衝刺
rush_blurb = 三分鐘內，看你能解開幾題。題目越來越難，走錯會扣時間。
rush_start = 開始衝刺
rush_clock_starts = 你一走棋就開始計時。
rush_wrong = 這步走錯了，扣 { $seconds } 秒。
rush_paused = 已暫停
rush_clock_waits = 等你繼續，才會接著計時。
rush_over = 時間到
rush_new_best = 新紀錄！
rush_score = 成績
rush_best = 最佳
rush_score_is = 成績：{ $score }
rush_best_is = 最佳紀錄：{ $score }
file_rush = 限時衝刺的最佳紀錄
file_puzzles = 解題紀錄
file_unfinished_puzzles = 未完成謎題的紀錄

## The title and set-up

app_name = 正方跳棋 & 跳棋
ampersand = &
app_name_second = { game_star }
halma_blurb = 跳棋始祖，兩人或四人
star_blurb = 彈珠賽跑，兩人到六人
ugolki_blurb = 在西洋棋盤上對弈
diamond_blurb = 小星形棋盤，兩人或三人
board = 棋盤
players_caption = 每種顏色由誰來下：真人，或某個難度的電腦
your_colour = 你的顏色
play_for_points = 計算積分
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] 你和電腦（{ $level }）對戰，計算積分。
               *[other] 你和 { $computers } 位電腦玩家（{ $level }）對戰，計算積分。
            }
       *[no]
            { $computers ->
                [1] 你和電腦（{ $level }）對戰，不計積分。
               *[other] 你和 { $computers } 位電腦玩家（{ $level }）對戰，不計積分。
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } 個人和電腦同場對戰。
       *[no] { $people } 個人互相對戰。
    }
setup_watching = 電腦自己對戰，你來觀戰。
play = 開始
play_by_link = 互傳連結，遠距對戰
edit_seat = 名字、顏色和座位：{ $name }
colour = 顏色
place = 座位
place_caption = 座位（從最近的開始，順時針數）
type_name = 取個名字
name_question = 誰來下{ $colour }？
name_not_in_font = 遊戲無法顯示名字的第 { $place } 個字元（{ $number }）。可以使用常見的中文、日文和韓文字，以及拉丁、希臘和西里爾字母。
name_with_quote_and_bracket = 名字裡不能同時有 " 和 ]，請拿掉其中一個。
name_and_mark = { $name }（{ $mark }）
name_with_symbol = 「{ $symbol }」：{ $why }
name_not_shown = { $colour }改用顏色稱呼，不用棋譜裡的名字。{ $why }

## A fair game

head_start = 讓先
head_start_detail = 開局時已先走好 1 到 10 步好棋。
head_start_of =
    { $you ->
        [yes] 你開局先走 { $moves } 步。
       *[no] { $colour }開局先走 { $moves } 步。
    }
head_starts_of = 先走的步數：{ $names }。
no_head_start = 沒有讓先。
head_start_short = 先走 { $moves } 步
helper = 小幫手
helper_detail = 最好的棋子會發光，星星會指出落點。不識字也能用。
helper_for = 使用小幫手：{ $names }。
fair_unranked = 用了讓先或小幫手，就算友誼賽。
closer_offer = 這一局差距很大。這樣下一局會更接近：
closer_yes = 就這樣下
closer_no = 照舊

## House rules

house_rules = 自訂規則
no_house_rules = 無
house_rules_unranked = 只要用了任何一條，就算友誼賽。
rule_long_line = 可以跳過遠處的棋子，落在它後方一樣遠的位置，途中不能有別的棋子。
rule_fifteen_line = 每人多五顆棋子，終點也多一排。
rule_six_line = 每人只有六顆棋子，終點也比較小。
rule_closed_line = 棋子可以經過六角星其他的角，但不能停在那裡。
rule_lock_line = 進了終點的棋子只能在終點內移動。
rule_noblock_line =
    { $game ->
        [star] 從第 30 回合起，被別人封死的棋洞也算填滿。
       *[halma] 8×8 也從第 30 回合起適用防堵規則，被封死的格子也算填滿。下滿 300 回合算和局。
    }
rule_even_line = 後手有最後一步。雙方在同一回合抵達，就是和局。
rule_places_line = 全部抵達的人收起棋子，其他人繼續比。
rule_teams_line = 面對面的兩方是一隊。先填滿兩個終點的一隊獲勝。
rule_fifteen_needs = 限兩人或三人。
rule_six_needs = 限 8×8 棋盤。
rule_even_needs = 限兩人。
rule_places_needs = 至少要三人。
rule_teams_needs = 限四人或六人。

## Review

review = 覆盤
review_introduction = 覆盤。按左右方向鍵逐步查看棋局。
review_place = 第 { $round } 回合 · 第 { $now }/{ $all } 步
analysing = 分析中…
analysing_share = 分析中 { $percent }%
turns = 步數
graph_ahead = 領先
graph_behind = 落後
all_moves = 所有棋步
step_back = 上一步
step_on = 下一步
mistake = 失誤
try_it = 試下
try_it_from_here = 從這裡試下
lost_moves = 虧了 { $loss } 步
lost_moves_short = –{ $loss }
costliest_rounds = 最吃虧的回合
review_mistake =
    { $you ->
        [yes] 你在這裡走了 { $played }，虧了 { $loss } 步。
       *[no] { $colour }在這裡走了 { $played }，虧了 { $loss } 步。
    }
review_better = 更好的走法是 { $better }。
best_moves = 最佳走法
best_move = 最佳
best_move_too = 一樣好
best_move_worse = 虧 { $loss } 步
stop = 停止
line_played = 實戰
line_better = 建議
line_of_hint = 接下來可能的走法
review_no_par = 這個棋盤還沒有已知的最少步數。
review_forecast = 預計 { $moves } 步完成，已知最少是 { $par } 步。
review_level = 目前不相上下。
review_you_lead = 你領先 { $margin } 步。
review_ahead = { $colour }領先 { $margin } 步。
review_ahead_of_you = { $colour }領先你 { $margin } 步。
review_ahead_of = { $colour }比{ $behind }領先 { $margin } 步。
variation = 變著
to_game = 回到實戰
to_game_in_full = 回到實戰棋步
variation_invitation = 走一步棋，試試你自己的想法。
review_board_keys = 在棋盤上，用方向鍵選棋子，用逗號和句號鍵逐步查看。
variation_good = 這是一步好棋。
variation_loses = 這樣會虧 { $loss } 步。
next_moves = 後續走法
notes = 筆記
mark_good = 好棋
mark_mistake = 壞棋
mark_brilliant = 妙著
mark_blunder = 嚴重失誤
mark_interesting = 有趣的走法
mark_doubtful = 疑問手
mark_none = 不加符號
comment = 註解
comment_question = 註解（最多 { $most } 個字元）
game_title = 標題
text_too_long = 最多可以寫 { $most } 個字元，現在有 { $length } 個。
promote_variation = 上移這路變著
delete_variation = 從這步起刪除
variation_deleted = 這些棋步已刪除。
starred = 已收藏
study_full = 這局棋存不下更多筆記或變著了。

## The coach's reasons

why_finishes = 這樣走就能直接完成。
why_sets_up_finish = 這樣走，只差一步就能完成：{ $span }。
why_sets_up_hop = 這樣走，下一回合就能跳：{ $span }。
why_brings_up_rear = 這樣走能讓 { $cell } 上殿後的棋子跟上來。
why_longer_chain =
    { $is_hint ->
        [yes] 這樣連跳 { $hops } 次，走得最遠。
       *[no] 那串連跳更長，能跳 { $hops } 次，走得更遠。
    }
why_goes_further =
    { $is_hint ->
        [yes] 這樣走前進得最多。
       *[no] 這樣走前進得更多。
    }
why_builds_ladder = 這樣走能為下一回合搭好橋：{ $span }。
why_opens_ladder = 這樣走能為下一回合打通一座橋：{ $span }。
why_reaches_ladder = 這樣走正好來到橋頭：{ $span }。
why_breaks_ladder = 實戰這步拆掉了一座橋：{ $span }。
why_hands_ladder = 實戰這步幫{ $rival }搭了橋：{ $span }。
why_spoils_ladder = 這樣走能破壞{ $rival }的橋：{ $span }。
why_leaves_camp = { $cell } 的棋子必須及時離開營地。
why_straggler = 這樣走能帶上 { $cell } 落單的棋子。
why_target_order = 這樣走先填 { $cell }，由裡往外填終點。
why_enters_target = 這樣走能再送一顆棋子進終點。
idea_plain =
    { $is_hint ->
        [yes] 一步好棋
       *[no] 更好的走法
    }
idea_plain_text = 教練會選金色這步。
idea_finishes = 一步完成
idea_finishes_text = 金色這步能直接完成。
idea_near_finish = 就快到了
idea_near_finish_text = 走了金色這步，再一步就能完成。
idea_hop = 準備起跳
idea_hop_text = 走了金色這步，下一回合就能跳。
idea_rear = 後面的跟上
idea_rear_text = 發亮的棋子落在多數棋子後面。金色這步讓它跟上來。
idea_chain = 一步連跳 { $hops } 次
idea_further = 走得更遠
idea_further_text =
    { $is_hint ->
        [yes] 金色這步走得最遠。
       *[no] 金色這步比實戰的灰色那步走得更遠。
    }
idea_builds = 搭橋
idea_opens = 讓出通路
idea_ladder_text = 走了金色這步，下一回合另一顆棋子就能跳得很遠。
idea_reaches = 走到橋頭
idea_reaches_text = 走了金色這步，下一回合這顆棋子就能跳得很遠。
idea_breaks = 橋被拆了
idea_breaks_text = 灰色那步破壞了一長串連跳。金色這步能保住它。
idea_gift = 便宜了對手
idea_gift_text = 灰色那步送給{ $rival }一長串連跳。金色這步不會。
idea_spoils = 破壞對手的橋
idea_spoils_text = { $rival }已經準備好一長串連跳。金色這步能破壞它。
idea_leaves_camp = 離開營地
idea_leaves_camp_text = 發亮的棋子必須及時離開營地，否則就算輸。
idea_straggler = 帶上落單的棋子
idea_straggler_text = 發亮的棋子落後很遠。金色這步把它帶上來。
idea_deep = 由裡往外填
idea_deep_text = 終點最裡面之後很難進去。金色這步現在就走到那裡。
idea_enters = 進入終點
idea_enters_text = 金色這步能再送一顆棋子進終點。

## A review's summary, and retrying its mistakes

summary = 總結
moves_lost =
    { $you ->
        [yes] 你虧掉的步數
       *[no] { $colour }虧掉的步數
    }
moves_lost_figure = { $loss }
phase_opening = 開局
phase_middle = 中盤
phase_finish = 收尾
longest_chain = 最長連跳：{ $hops }，第 { $round } 回合
habit_chains = 看漏更遠的走法最吃虧：{ $loss } 步
habit_chains_advice = 走之前，把每串連跳都看到底。有些要先往旁邊跳，甚至往回跳。
habit_ladders = 沒有用橋最吃虧：{ $loss } 步
habit_ladders_advice = 橋是一串可以連著跳過的棋子。先搭橋，常常比馬上就跳更划算。
habit_gifts = 幫了對手最吃虧：{ $loss } 步
habit_gifts_advice = 想一想，你走完之後，對手能跳過哪些棋子。
habit_stragglers = 棋子落單最吃虧：{ $loss } 步
habit_stragglers_advice = 趁還有棋子可以跳，先走後面的。
habit_target = 填終點時最吃虧：{ $loss } 步
habit_target_advice = 先填最裡面的位置，別把入口堵住。
habit_none = 沒有特別明顯的壞習慣。
no_mistakes = 沒有任何一步虧到半步。
lesson_for_habit = 教學：{ $title }
step_through = 逐步查看棋局
retry_mistakes =
    { $you ->
        [yes] 訂正你的失誤
       *[no] 訂正這些失誤
    }
retry_headline = 找出更好的走法
retry_place = 失誤 { $number }/{ $count } · 第 { $round } 回合
retry_task = 怎麼走更好？
retry_grey = 實戰走了灰色那步，虧了 { $loss } 步。怎麼走更好？
retry_will_do = 這樣也不錯。教練會走金色這步。
retry_best = 這就是最好的走法。
retry_as_good = 這樣也不錯。教練會走 { $better }。
retry_missed = 這樣會虧 { $loss } 步，換個走法試試。
solved = 解開了！
finish_retrying = 完成
file_unfinished_retries = 訂正失誤的進度紀錄
no_reviews = 下完一局棋，再選「覆盤」，這裡就會顯示你有沒有進步。
trend_title = 每局虧的步數
trend_average =
    { $games ->
        [1] 根據覆盤過的一局棋
       *[other] 最近覆盤的 { $games } 局平均
    }
trend_too_early = 在這個棋盤上再覆盤 { $games } 局，就能看出你有沒有進步。
trend_better = 你進步了：以前每局虧 { $loss } 步。
trend_level = 還沒有明顯變化：以前每局虧 { $loss } 步。
trend_worse = 最近虧得比較多：以前每局虧 { $loss } 步。
trend_dots = 每個點大約代表 { $games } 局。
trend_figures = 虧的步數，從最早的棋局到最近的：{ $figures }
trend_habit = 最近平均每局
previous_board = 上一個棋盤
next_board = 下一個棋盤
mistakes_title = 你的實戰失誤
mistakes_blurb = 你最吃虧的幾步會在這裡反覆出現，直到你一次就找到更好的走法。
mistakes_due = 有 { $count } 個失誤等你訂正
mistakes_not_due = 下一個要訂正的失誤會在{ $date }出現
mistakes_left = 還剩 { $count } 個
mistake_comes_back = 這一題過幾天還會再出現。
file_reviews = 你的覆盤紀錄

## Settings

settings = 設定
language = 語言
language_of_device = 與裝置相同
language_not_fetched = 無法下載「{ $name }」的語言檔。請檢查網路連線，再選一次。
volume = 音效
volume_is =
    { $percent ->
        [0] 音效：關
       *[other] 音效：{ $percent }%
    }
music = 音樂
music_is =
    { $percent ->
        [0] 音樂：關
       *[other] 音樂：{ $percent }%
    }
speed = 速度
speed_caption = 動畫速度
speed_relaxed = 悠閒
speed_normal = 正常
speed_fast = 快速
taps = 點按
taps_caption = 用手指點落點時
taps_at_once = 直接走棋
taps_route_first = 先顯示路線
set = 棋具
set_walnut = 胡桃木
set_porcelain = 陶瓷
set_plain = 簡約
setting_from_above = 從正上方看
setting_face_mover = 棋盤轉向輪到的人
setting_vibration = 震動
setting_notifications = 通知
notifications_detail = 有線上棋局在等你時
notifications_blocked = 通知已被封鎖。請在瀏覽器設定中允許這個網站傳送通知。
notifications_need_app = 想在輪到你時收到通知，請把遊戲加入主畫面。
setting_symbols = 棋子上顯示符號
setting_coordinates = 顯示座標
setting_camp_nearest = 我的營地朝向我
setting_large_text = 放大文字
setting_reduced_motion = 減少動態效果
large_and_clear = 又大又清楚
large_and_clear_detail = 棋子盡量放大，棋盤簡約，文字也大很多。
settings_board = 棋盤
settings_sound = 聲音
settings_moving = 走棋
settings_more = 你的資料與其他
backup_caption = 換到另一台裝置時使用。檔案請不要交給別人：有了它就能在線上棋局替你下棋。
back_up = 備份
restore = 還原
file_backup = 備份檔
backup_restored = 備份已還原。新增 { $games } 局棋、{ $results } 筆戰績。
backup_not_saved = 備份沒有儲存：{ $why }。
backup_not_made = 無法開啟存在這裡的內容，所以沒有儲存備份：{ $why }。
backup_incomplete = 備份不完整，有 { $files } 個檔案無法讀取。其餘內容已存成 { $place }。
backup_incomplete_name = { $date }-不完整
backup_not_read = 無法開啟備份：{ $why }。沒有任何變更。
backup_not_merged = 無法開啟存在這裡的內容，所以沒有還原任何東西：{ $why }。
backup_not_stored = 備份只存下一部分。請騰出空間再還原一次，不會重複計算。
backup_unreadable =
    { $is_newer ->
        [yes] { $what }來自較新版本的遊戲，請先更新遊戲。沒有還原或變更任何內容。
       *[no] { $what }已損毀，或是別種檔案。沒有還原或變更任何內容。
    }
file_settings = 設定檔
keys = 按鍵
key_arrows = 方向鍵
key_arrows_effect = 在你的棋子、棋子的落點或按鈕之間移動
key_enter = Enter、空白鍵
key_enter_effect = 選棋子、走棋或按下按鈕
key_escape = Esc
key_escape_effect = 放下棋子、返回或開啟選單
key_tab = Tab
key_tab_effect = 下一個項目；加按 Shift 是上一個
key_undo = Ctrl+Z、Ctrl+Y
key_undo_effect = 悔棋和重做。Mac 請用 Command 鍵
key_paste = Ctrl+V
key_paste_effect = 開啟已複製的連結
key_hint = H
key_brush = 1 到 6、0
key_brush_effect = 擺盤面時選擇顏色或橡皮擦
key_board = B
key_board_effect = 讓螢幕閱讀器讀出每顆棋子的位置
key_review = 左、右、Home、End
key_review_effect = 覆盤時逐步查看
key_review_on_board = 逗號、句號
key_review_on_board_effect = 覆盤時逐步查看，方向鍵用來操作棋盤時也能用。按 Tab 進入棋盤
key_variations = 上、下、G
key_variations_effect = 覆盤時切換變著，或回到實戰
key_marks = !、?、C
key_marks_effect = 覆盤時替這步棋加上符號或註解。再按 ! 或 ? 可換成其他符號
key_variation_edits = P、Delete
key_variation_edits_effect = 上移或刪除變著
key_best_moves = E、1、2、3
key_best_moves_effect = 覆盤時顯示或隱藏最佳走法，或走出其中一步
key_page = Page Up、Page Down
key_page_effect = 捲動
key_list = ?
key_list_effect = 顯示這份清單

## Saved games, files and links

games = 棋局
games_unfinished = 接著下
games_finished = 覆盤
no_games = 你的棋局會放在這裡：沒下完的可以接著下，下完的可以覆盤。
games_all = 全部
find_by_name = 依名字或標題搜尋
any_name = 不限名字
no_games_found = 沒有符合的棋局。
loading_older_games = 正在載入較早的棋局…
date = { $year }年{ $month }月{ $day }日
date_and_time = { $date } { $hour }:{ $minute }
by_link_state = 連結對戰：{ $state }
continue_game = 繼續
continue_detail = { $game } · 第 { $round } 回合
delete = 刪除
delete_game = 刪除{ $name }
delete_question = 要刪除這局棋嗎？
delete_upshot = 刪除後無法復原，得到的積分會保留。
copy_question = 原棋局改成友誼賽？
copy_upshot = 這是一場積分賽的副本，原棋局還沒下完。如果繼續，原棋局就沒有積分了。
open_copy = 繼續
guarded_ranked = 這個盤面來自你還沒下完的積分賽，所以電腦不提供建議。
guarded_online = 這個盤面來自你的線上棋局。等那一局結束，電腦才會幫你分析。
open_file = 開啟檔案
file_game = 一份棋局存檔
file_not_chosen = 無法開啟檔案：{ $why }。
file_not_opened = 無法開啟「{ $name }」：{ $why }。
file_not_saved = 棋局沒有儲存：{ $why }。
file_saved = 已存成 { $place }。
link_copied = 連結已複製，開啟後就能覆盤這局棋。
link_not_opened = 這個連結在傳送途中被截斷或改動了。請對方重傳，或把棋局存成檔案傳來。
move_copied =
    { $has_site ->
        [yes] 連結已複製。傳給下一個要走的人，再開啟對方傳回來的連結。
       *[no] 連結已複製。傳給下一個要走的人，請對方貼到遊戲裡。
    }
local_move_copied = 連結已複製。它只能在這台電腦上開啟，但下一個要走的人可以把它貼到自己的遊戲裡。
result_copied = 連結已複製。傳給一起下棋的每個人，大家就能看到結果。
link_known =
    { $is_old ->
        [yes] 這是舊的連結。之後又走過棋了，棋局維持不變。
       *[no] 這個連結裡沒有新的棋步。
    }
link_disagrees = 這個連結和目前的棋局對不上。現在顯示的是連結的版本，你的版本也保留在「棋局」裡。
link_not_found = 剪貼簿裡沒有棋局連結。請複製完整的連結，再貼到這裡。
link_too_new = 這個連結來自較新版本的遊戲。請更新遊戲後再開啟。
no_clipboard = 無法使用剪貼簿，沒有複製。
file_is_backup = 「{ $name }」是備份檔，請用「設定」裡的「還原」開啟。
link_not_a_game = 這個連結的內容不是棋局（{ $why }）。
bad_option = { $option }：{ $reason }
bad_seat_count = 這局 { $variant } 有 { $seats } 個座位，而不是 { $given } 個
bad_seed = { $text } 不是 0 到 { $most } 的整數

## Online tables

play_online = 線上對戰
tables_waiting =
    { $tables ->
        [1] 輪到你了
       *[other] { $tables } 局輪到你
    }
tables_unsent = 尚未送出
title_waiting = ● 輪到你了 · { $name }
your_tables = 線上棋局
new_table = 建立線上棋局
new_table_advice = 你會拿到一個連結。傳給朋友，開啟就能玩，不需要帳號。
join_table = 加入棋局
type_code = 輸入邀請碼
code_question = 邀請碼是什麼？
code_malformed = 邀請碼是幾個英文字母，就在邀請你的人的螢幕上。
code_unknown = 找不到這個邀請碼的棋局，可能打錯字母，或是過期了。棋局的連結可以用比較久。
codes_too_many = 邀請碼輸入錯誤太多次。請等幾分鐘，或改用棋局的連結。
quick_match = 快速配對
quick_match_advice = 和想下同一種棋的人對戰。
game_caption = 遊戲
find_player = 尋找對手
seek_looking = 正在尋找對手…
seek_offline = 沒有連線，仍在重試…
seek_advice = 找到對手後會開啟線上棋局，另一局棋會保留。關閉應用程式就會停止尋找。
play_meanwhile = 先和電腦下一局
seek_found = 找到對手了。另一局棋保留在「棋局」裡。
seek_others = 其他正在等待的人
seek_counting = 正在詢問伺服器…
seek_nobody = 目前沒有人。
seek_count = { $people } 人正在等待
called_off =
    { $you ->
        [yes] 你沒有走棋，這局已取消。
       *[no] { $name }沒有走棋，這局已取消。
    }
leaving_calls_off = 你還沒有走棋，所以這局會被取消。
seek_again = 重新尋找
names_title = 名字
hide_name = 隱藏名字
show_name = 顯示名字
name_hidden = 名字已隱藏
hide_name_advice = 在這台裝置上，被你隱藏名字的玩家會以顏色稱呼。對方不會知道。
rename = 改名
rename_question = 幫{ $name }取個新名字
by_link_title = 連結對戰
by_link_advice = 不需要伺服器。每走一步，就把連結傳給下一個要走的人。
clock_caption = 每步限時
no_clock = 不限
length_seconds = { $seconds } 秒
length_minutes = { $minutes } 分鐘
length_hours = { $hours } 小時
length_days = { $days } 天
time_a_move = 每步 { $time }
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } 小時 { $minutes } 分
clock_days = { $days } 天 { $hours } 時
time_left = 還剩 { $time }
time_left_seconds = 剩不到一分鐘
last_move_now = 剛剛走了一步
last_move_minutes = 上一步在 { $minutes } 分鐘前
last_move_hours = 上一步在 { $hours } 小時前
last_move_days = 上一步在 { $days } 天前
own_name_question = 你叫什麼名字？
name_needed = 其他人會看到這個名字。
online_table = 線上棋局
reaching_table = 正在連上棋局…
waiting_for_players = 還差 { $players } 位玩家
take_seat = 加入
seat_free = 空位
seat_computer = 電腦
change_computer = 更改
free_for_person = 空出來給別人
remove_guest = 移除
remove_guest_question = 要把{ $name }移出棋局嗎？
remove_guest_upshot = 這個座位會空出來。只要還有空位，對方就能再回來。
lobby_host_absent = 房主離開一分鐘後，由下一位玩家接手。
lobby_other_device = 已經用另一台裝置加入了？請在那台裝置上選「更換裝置」。
seat_is_yours = 你
seat_is_hosts = 房主
seat_is_computers = 電腦
presence_connected = 已連線
presence_disconnected = 未連線
presence_away = 電腦代下中
invite = 邀請
send_table_link = 傳送連結
copy_table_link = 複製連結
table_code = 邀請碼
invitation_advice =
    { $has_code ->
        [yes] 請朋友用手機掃描、開啟連結，或在「線上對戰」輸入邀請碼。
       *[no] 請朋友用手機掃描，或把連結傳過去。
    }
local_link = 這個連結只能在這台電腦上開啟。要讓其他裝置加入，請用 --home-network 啟動伺服器。
local_link_copied = 連結已複製，只能在這台電腦上開啟。
others_watch = 坐滿之後，再進來的人可以觀戰。
table_link_copied = 連結已複製，傳給朋友吧。
move_seat = 更換裝置
seat_link_advice = 請在你的另一台裝置上開啟這個連結。不要給別人：拿到的人就能替你下棋。
seat_link_copied = 私人連結已複製，請在你的另一台裝置上開啟。
seat_link_stale = 這個連結在這局棋裡已經沒有座位了。
seat_link_damaged = 這個連結在傳送途中被截斷了。可以觀看棋局，但不能下棋。
seat_lost = 這台裝置在這局棋裡已經沒有座位了。
online_badge = 線上
watching = 觀戰中
online_meaning = 其他人用各自的裝置下棋，棋局存在伺服器上。這一局沒有積分。
watching_meaning = 你能即時看到這一局的每一步，但不是其中的玩家。
claim_why_watching = 座位已滿，你正在觀戰。
claim_are_you = 你是{ $name }嗎？
claim_are_you_any = 有你的座位嗎？
claim_yes = 是
claim_no = 不是
claim_seat = 回到座位
claim_i_am = 我是{ $name }
claim_advice =
    { $is_alone ->
        [yes] 這裡沒有其他玩家，請在你的另一台裝置上確認。
       *[no] 需要這一局的另一位玩家確認是你本人。
    }
claim_barred = 別人無法讓你以{ $names }的身分加入。
claim_other_ways = 你隨時可以在另一台裝置上選「更換裝置」，或在兩台裝置上都登入。
claim_waiting =
    { $is_alone ->
        [yes] 你的號碼是 { $number }。請在另一台裝置上，從這一局的選單選「允許裝置」。
       *[no] 你的號碼是 { $number }。請告訴另一位玩家，讓對方在選單裡選「允許裝置」。
    }
claim_not_granted = 你的要求沒有通過。請先聯絡另一位玩家，再試一次。
claim_asked = 另一台裝置要求以{ $name }的身分下棋。
claim_question = 真的是{ $name }本人嗎？
claim_upshot = 有連結的人都能提出要求。請確定{ $name }在那台裝置上看到號碼 { $number }，再允許加入。之後它就能替這位玩家走棋和認輸。
claim_let_in = 允許裝置
claim_admitted = 另一台裝置現在也能替你下棋。你可以在選單裡封鎖它。
shut_out = 封鎖裝置
shut_out_question = 要封鎖另一台裝置嗎？
shut_out_upshot = 之前允許的裝置不能再替你下棋，其他裝置也不能再提出要求。
take_back = 悔棋
takeback_asked = { $name }想要悔棋。
takeback_waiting = 正在等對方同意悔棋。
takeback_done = 已悔棋。
takeback_declined = 這一步維持不變。
allow = 同意
refuse = 拒絕
react = 快捷語
reaction_hello = 你好！
reaction_good_move = 好棋！
reaction_oops = 哎呀！
reaction_thinking = 讓我想想…
reaction_thanks = 謝謝！
reaction_good_game = 這局真精彩！
reaction_of = { $name }：「{ $words }」
reactions_too_many = 快捷語傳得太快了，請等幾秒再傳。
person_away =
    { $is_away ->
        [yes] { $name }回來之前，由電腦代下。
       *[no] { $name }回來了。
    }
person_connected =
    { $is_connected ->
        [yes] { $name }已連線。
       *[no] { $name }未連線。
    }
person_absent = { $name }暫時不在。
may_close = 你可以先關掉遊戲，之後再到「棋局」裡找這一局。
remind = 提醒
reminder_sent = 正在提醒{ $name }。
reminder_question = 要傳訊息給{ $name }嗎？
reminder_unreachable = 這位玩家收不到遊戲的通知。
reminder_spent = 這位玩家在過去一天內已經收過提醒。
reminder_message = 我們那局棋輪到你走了。
alert =
    { $kind ->
        [start] 棋局開始了。
        [first_move] 棋局開始了，輪到你走。
        [hurry] 你這一步的時間快用完了。
        [reminder] 提醒：這局棋正在等你走。
        [takeback] 有人想要悔棋，正在等你同意。
        [rematch] 有人邀請你再來一局。
       *[move] 輪到你走了。
    }
notifications_question = 輪到你走時，要通知你嗎？
notifications_yes = 通知我
notifications_no = 不用了
stand_in = 讓電腦代下
stand_in_question = 要讓電腦替{ $name }下嗎？
stand_in_upshot =
    { $needs_others ->
        [yes] 需要其他人都同意。這位玩家回來之前，由電腦代下。
       *[no] 這位玩家回來之前，由電腦代下。
    }
stand_in_asked = { $name }回來之前，要讓電腦代下嗎？
stand_in_waiting = 正在等其他人同意由電腦代下。
stand_in_declined = 不由電腦代下，棋局繼續等候。
played_for_you = 電腦正在替你下棋。
come_back = 我回來了
move_too_late = 你這步棋送達前，棋局已經往下進行，所以沒有走成。
act_too_late = 你的選擇送達前，棋局已經往下進行，所以沒有生效。
move_waits = 等伺服器回應，就會送出你這步棋。
act_waits = 等伺服器回應，就會送出你的選擇。
trying_again = 正在重試…
rematch_waiting = 正在等{ $names }同意再來一局。
rematch_wanted =
    { $count ->
        [1] { $names }想再來一局。
       *[other] { $names }都想再來一局。
    }
rematch_begun = 新的一局開始了。
rematch_deserted = 其他人都離開了。
table_asks_you = 有人想要悔棋
table_asks_stand_in = 有人想讓電腦代下
table_played_for_you = 電腦正在替你下棋
table_move_unsent = 你這步棋還沒送出
table_act_unsent = 你的選擇還沒送出
table_leaving_unsent = 你已離開，正等著通知伺服器
leave_table = 離開棋局
leave_table_question = 要離開這局棋嗎？
leave_table_upshot = 你回來之前，由電腦代下。之後可以到「棋局」裡找這一局。
leave_table_for_good =
    { $has_begun ->
        [yes] 這一局會從這台裝置上移除。除非你的其他裝置上也有這一局，否則會由電腦代下。
       *[no] 這一局會從這台裝置上移除。除非你的其他裝置上也有這一局，否則你的座位會空出來。
    }
seat_stays = 你的另一台裝置仍在這局棋裡。
table_full = 最後一個座位有人坐了，你可以觀戰。
table_unknown = 伺服器上沒有這局棋。沒人下的棋局會被清除。
table_missing = 伺服器上找不到這局棋。它也許還會恢復，所以你的座位會保留 { $time }。
table_cleared = 伺服器清除了一局沒人下的線上棋局，棋步保留在「棋局」裡。
table_link_damaged = 這個線上棋局的連結在傳送途中被截斷或改動了。請對方重傳，或問一下邀請碼。
seat_not_yours = 伺服器已經不認得你是這一局的玩家了。
tables_no_server = 這個版本沒有線上對戰的伺服器。
tables_no_connection = 連不上伺服器。
tables_silent = 伺服器沒有回應。
tables_host_error = 連不上伺服器：主機傳回錯誤 { $status }。
tables_foreign_page = 回應的不是遊戲的伺服器。如果這個網路需要登入，請先登入。
tables_busy = 伺服器太忙，或是從這裡送出的要求太多了。
tables_server_error = 伺服器發生問題。
table_not_started = 還有空位，棋局尚未開始。
table_game_over = 棋局已經結束。
table_not_your_turn = 還沒輪到你。
table_illegal_move = 伺服器不允許這樣走。
table_bad_name = 這個名字不能用。名字至少要有一個看得見的字元，而且不能有控制字元。
table_not_allowed = 這一局現在不能這麼做。
file_seek = 尋找對手的紀錄
file_table = 一份線上棋局的紀錄
room = 社團賽場
rooms = 社團賽場
room_new = 建立賽場
room_advice = 為社團或班級辦一場比賽。最多 64 人參加，不需要帳號。
room_rounds = 輪數
room_odd_one = 沒有對手的人
room_odd_bye = 直接獲勝
room_reaching = 正在連線到賽場…
room_unknown = 伺服器上沒有這個賽場。賽場會在 30 天後清除。
room_people = { $people } 位玩家
room_round = 第 { $round }/{ $rounds } 輪
room_round_count = 共 { $rounds } 輪
room_round_robin = 循環賽
room_over = 最終成績
room_standings = 排名
room_scoring = 贏一局得 2 分，和局得 1 分。同分時，對手較強的人排在前面。
room_computer = 電腦（{ $level }）
room_bye_of = { $name }本輪輪空，直接獲勝
room_waiting = 每一輪由主辦人開始，到時會自動進入你的棋局。
room_how_to_join = 掃描 QR 碼即可加入，也可以開啟以下網址，在「線上對戰」輸入邀請碼
room_needs_two = 每輪至少需要兩位玩家。
room_start = 開始第 { $round } 輪
room_play_too = 我也參賽
room_to_game = 進入你的棋局
room_game_waits = 你在社團賽場的棋局開始了。
room_back = 返回賽場
room_playing = 對局中
room_by_lead = 依領先判定
room_by_forfeit = 棄權
room_has_left = 已離開
room_call = 依領先判勝負
room_call_now = 立即判定
room_call_upshot = 剩餘路程較短的一方獲勝。已停止走棋的一方算輸。
room_finish = 結束比賽
room_finish_upshot = 不再進行下一輪。沒下完的棋局判領先的一方獲勝。
room_leave = 離開賽場
room_leave_upshot = 進行中的棋局視為棄權。積分會保留，回來後仍然有效。
room_forget = 從這台裝置移除
room_forget_upshot = 你會失去在這個賽場的席位，如有管理權也會一併失去。賽場本身會保留。
room_rename = 改名
room_projector = 投影顯示
room_download = 下載棋譜
room_name_taken = 賽場裡已經有人用這個名字了，請換一個。
room_full = 這個賽場已額滿。
file_room = 一份社團賽場的紀錄

## Scores

scores = 戰績
this_device = 這台裝置
account_points = 你的帳號在所有裝置上共有 { $points }。
account_points_unknown = 這些是在這台裝置上贏得的。帳號的積分請看排行榜。
leaderboard = 排行榜
points_rule = 不悔棋、不看提示，打敗「簡單」得 { $easy } 分，「普通」得 { $normal } 分，「高手」得 { $expert } 分。其他難度依強弱給分。
points_gained = +{ $points } 分
points_in_all = 共 { $points } 分
points_on_device = 這台裝置共 { $points } 分
no_points_unranked = 這一局是友誼賽，沒有積分。
no_points_same_moves = 你以前用一模一樣的走法贏過，所以沒有積分。
no_points_same_opening = 前 { $rounds } 回合和你以前贏過的一局相同，所以沒有積分。
rating_of = { $game }棋力
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes] 根據 { $games } 場積分賽初步估計。「{ $level }」應該和你旗鼓相當。
       *[no] 根據 { $games } 場積分賽算出。對上「{ $level }」，你大約能贏一半。
    }
tally_games = 局數
tally_wins = 勝場
tally_streak = 連勝
tally_fewest = 最少步數
no_figure = –
no_leaderboard_here = 這個版本沒有可以連線的排行榜。你的戰績會存在這台裝置上。
fetching_leaderboard = 正在載入排行榜…
leaderboard_empty = 這裡還沒有人贏過。
overall = 總排行
previous_page = 上一頁
next_page = 下一頁
page_of = 第 { $page }/{ $pages } 頁
go_to_page = 前往第幾頁
page_numbers = 請輸入 1 到 { $pages } 的數字。
best_win = { $moves } 步打敗「{ $level }」
wins_waiting = 有 { $wins } 場勝利等著上傳和檢查。
wins_waiting_for_sign_in = 有 { $wins } 場勝利等你登入後上傳。
wins_on_device_only = 有 { $wins } 場勝利只記在這台裝置上。
wins_of_others = 這台裝置上有 { $wins } 場勝利是留給另一個帳號的。
claim_wins = 計入這個帳號
give_wins_question = 要把 { $wins } 場勝利算給{ $name }嗎？
give_wins_upshot = 這台裝置以前用過另一個帳號。確定這些棋是你下的，再選「計入」。
give_wins = 計入
file_result = 一份棋局結果
file_owners = 勝場歸屬的清單

## The account

account = 帳號
sign_in = 登入
sign_out = 登出
sign_in_offer = 登入後，你的勝場就能登上排行榜。
signed_in_as = 已登入：{ $name }
signed_out_by_server = 排行榜已將你登出。勝場會先留在這裡，等你重新登入。
asking_for_code = 正在向排行榜取得驗證碼…
confirm_code = 請在瀏覽器裡登入或建立帳號，再到那裡確認這組驗證碼。
open_page = 開啟網頁
on_another_device = 在其他裝置上，請前往 { $address }
file_account = 你的登入資料
file_sign_in = 登入驗證碼
file_sign_out = 登出的紀錄

## Privacy

privacy = 隱私權
privacy_summary = 這個遊戲沒有廣告、數據分析或追蹤。自己玩或共用一台裝置玩，不需要帳號，也不需要網路。
privacy_device = 棋局、設定、戰績和你輸入的名字都存在你的裝置上。只有在你主動分享、系統備份，或下列情況時，才會離開裝置。
privacy_account = 要不要建立帳號由你決定，也不需要電子郵件地址。伺服器會保存帳號的名字、密碼和復原碼的雜湊值、登入紀錄，以及獲勝的棋譜和日期。所有人都能在排行榜上看到名字、積分和最佳戰績。在「帳號」頁面刪除帳號，這些資料就會立刻移除，但伺服器備份裡的除外。登入時，之前的勝場也會一併上傳。
privacy_tables = 伺服器會保存線上棋局裡的名字、棋步和快捷語。有連結或邀請碼的人都看得到，也看得到誰在線上，以及上一步的時間。如果你已登入，你的座位會和帳號綁定。棋局的連結可能通往別人的伺服器。線上棋局會在最後一次使用約 30 天後刪除，每步限時較長的會晚一些。
privacy_seeks = 在你尋找對手期間及之後最多三分鐘內，伺服器會保存你的名字和你想玩的遊戲。其他人只看得到等待的人數。和你配對成功的人會看到你的名字。
privacy_notifications = 如果你在瀏覽器中允許通知，伺服器會保存該瀏覽器的通知位址和你的語言，直到你關閉通知或線上棋局被刪除。通知會加密後經由瀏覽器廠商的服務轉送，該服務只知道傳送的時間。
privacy_rooms = 伺服器會保存社團賽場裡的名字和成績，以及建立者位址的雜湊值。任何人只要有賽場或其中一局棋的連結或邀請碼，就能看到這些名字和成績。如果你已登入，刪除帳號會從中移除你的名字。賽場會在最後一次使用的 30 天後刪除。
privacy_server_title = 伺服器
privacy_server = 你使用伺服器時，它會看到你的 IP 位址。為了防止濫用，它會短暫保存位址的雜湊值，也會隨你建立的每一局線上棋局保存一份。主機業者可能會記錄位址。伺服器的網頁只為了登入、保護表單和記住語言而使用 Cookie。任何資料都不會出售或轉交他人。
privacy_contact = 聯絡方式
