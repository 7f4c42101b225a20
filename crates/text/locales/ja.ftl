### Japanese (日本語). Model-made, and not yet read by a native speaker.
###
### Sentences are in です・ます, and buttons are nouns or plain verbs. The player is あなた, where a subject is needed.
### Seats take no さん, as they may be colours. Punctuation is full-width, with no space between sentences or around
### digits. Each message or variant stays on one source line, because Fluent keeps a line break.
###
### Halma ハルマ; Chinese Checkers チャイニーズチェッカー; Diamond ダイヤモンドゲーム; Ugolki ウゴルキ;
### a game played 対局;
### board 盤; marble 玉; piece 駒; hole 穴; square マス; point of the star 三角; step ステップ; hop ジャンプ (to hop
### over 跳び越す); chain 連続ジャンプ; ladder ハシゴ; target ゴール; camp 陣地; to be home 上がる; move 手; turn 番 or
### 手番; round 巡目; seat 席; par 目標手数 (目標 before a number); solo crossing ひとり横断; ranked ランク戦; unranked
### フリー戦; review 振り返り; mistake ミス; table 部屋; take back (online) 待った; resign 投了; computer CPU; levels
### 初級, 中級, 上級; points 点 or ポイント; rating レート; streak 連続記録 (puzzles) or 連勝 (wins); leaderboard
### ランキング; anti-block rule 妨害防止ルール; house rules 特別ルール; game record 棋譜; Games 対局一覧; sign in
### ログイン; recovery code 復旧コード; device 端末; legal move 指せる手; reaction ひとこと; daily puzzle 毎日のパズル (it also
### heads past days); Cancel 取消 (やめる would read as "quit" beside 投了).
###
### Attributes: `.spoken` is a route in words, for what a screen reader says. A route's `.gender` only tells it from a
### single cell.

## The language itself

language_name = 日本語
language_font = NotoSansJP
language_games = diamond star halma ugolki
thousands_mark = ,
decimal_mark = .

## Joining

verbatim = { $text }
two_sentences = { $first }{ $second }
two_facts = { $first }・{ $second }
list_comma = { $first }、{ $second }
list_and = { $first }と{ $last }

## Names

game_halma = ハルマ
game_star = チャイニーズチェッカー
game_ugolki = ウゴルキ
game_diamond = ダイヤモンドゲーム
board_size = { $side }×{ $side }
board_players = { $players }人
board_pieces = 駒{ $pieces }個
variant = { $game }（{ $board }）
player_person = 人
level_easy = 初級
level_normal = 中級
level_expert = 上級
level_number = レベル{ $number }
colour_pink = ピンク
colour_jade = 緑
colour_orange = オレンジ
colour_blue = 青
colour_pearl = 白
colour_violet = 紫
colour_amber = コハク
rule_long = 大ジャンプ
rule_fifteen = 玉15個
rule_six = ショート戦
rule_closed = 寄り道禁止
rule_lock = ゴール離脱禁止
rule_noblock = 妨害なし
rule_even = 手数をそろえる
rule_places = 順位決定まで続行
rule_teams = ペア戦
points = { $points }点

## Why a record or a position cannot be read

error_file_missing = ファイルが見つかりません
error_file_forbidden = 読み取る権限がありません
error_file_is_folder = ファイルではなくフォルダです
error_file_unreadable = システムが読み取れませんでした
error_too_large = ファイルが1 MiBを超えていて、棋譜としては大きすぎます
error_file_over_limit = { $mebibytes } MiBを超えています
error_empty = ファイルが空です
error_no_variant = Variantタグがありません。棋譜は[Variant "star2"]のような行で始まります
error_line = { $line }行目：{ $reason }
error_moves_before_tags = 手順「{ $text }」がタグより前にあります
error_unclosed_comment = 「{ $text }」で始まるコメントが「{ "}" }」で閉じられていません
error_not_a_tag = 「{ $text }」はタグではありません。[Name "value"]の形で書いてください
error_tag_after_moves = { $tag }タグが手順より後にあります。1ファイルには1局だけを、タグから先に書いてください
error_tags_disagree = { $tag }タグは「{ $text }」ですが、{ $first_line }行目では「{ $first_text }」になっています
error_player_count = 「{ $text }」は{ $found }人分ですが、{ $variant }の席は{ $seats }人分です
error_not_a_seed = 「{ $text }」はシード値ではありません。0から{ $most }までの整数にしてください
error_not_a_position = 「{ $text }」は局面として読めません：{ $reason }
error_unclosed_variation = 「{ $text }」で始まる変化が「)」で閉じられていません
error_unopened_variation = 「{ $text }」で閉じる変化がありません
error_follows_no_move = 「{ $text }」は手の後に書いてください
error_not_a_mark = 「{ $text }」は評価記号ではありません。!、?、!!、??、!?、?!のどれかにしてください
error_second_mark = 「{ $text }」は2つ目の評価記号です。1手に付けられるのは1つだけです
error_too_deep = 「{ $text }」で変化が深くなりすぎます。枝分かれは{ $most }段までです
error_too_many_variation_moves = 「{ $text }」で手数の上限を超えます。変化は合計{ $most }手までです
error_too_many_moves = 「{ $text }」で手数の上限を超えます。1局は{ $most }手までです
error_wrong_round = 「{ $text }」は巡目の番号が違います。それまでの手順では{ $round }巡目になります
error_result_before_end = 結果「{ $text }」の後に続きがあります
error_resigner_not_seated = 「{ $text }」はこの対局の席ではないため、投了できません
error_resigned_after_end = 対局がすでに終わっているため、「{ $text }」は投了できません
error_not_a_result = 「{ $text }」は結果として読めません。席の文字、draw、*のどれかにしてください
error_result_is_win = 「{ $text }」は結果と合いません。{ $seat }の勝ちです
error_result_is_open = 「{ $text }」は結果と合いません。対局はまだ終わっていません
error_result_is_draw = 「{ $text }」は結果と合いません。対局は引き分けです
error_result_is_resignation = 「{ $text }」は結果と合いません。対局は投了により勝者なしで終わっています
error_not_a_move = 「{ $text }」は手として読めません。座標を「-」か「:」でつないでください
error_unknown_cell = 「{ $text }」は手として読めません。{ $variant }に「{ $cell }」という座標はありません
error_illegal_move = { $colour }の「{ $text }」はルールに合いません：{ $reason }
error_no_hop = { $from }から{ $to }へはジャンプできません
error_game_over = 対局は終わっています
error_no_piece = { $from }に駒がありません
error_not_your_piece = { $from }の駒はほかの席のものです
error_goes_nowhere = 元の場所には止まれません
error_occupied = { $to }はふさがっています
error_unreachable = どうジャンプしても{ $to }には届きません
error_returns_to_camp = 陣地を出た駒は、陣地の中には止まれません
error_must_leave_camp = 陣地を出られる駒は、外に出なければなりません
error_position_parts = 局面は3つの部分（各行の配置、手番、巡目）で書きますが、{ $found }個になっています
error_row_count = { $variant }は{ $expected }行ですが、{ $found }行になっています
error_row_length = 上から{ $row }行目は{ $expected }マスのはずですが、{ $found }マスになっています
error_row_symbol = 上から{ $row }行目の{ $symbol }は、数字でもこの対局の席でもありません
error_army_size = 席{ $seat }の駒が{ $found }個です。1個から{ $most }個までにしてください
error_turn = 「{ $text }」はこの対局の席ではないため、手番にできません
error_round = 「{ $text }」は巡目として読めません。1以上の整数にしてください
error_unknown_variant = 「{ $text }」というゲームの種類はありません。{ $choices }を指定してください
error_unknown_seat = 「{ $text }」という席はありません。{ $choices }を指定してください
error_unknown_level = 「{ $text }」というレベルはありません。{ $choices }を指定してください
error_unknown_player = 「{ $text }」というプレイヤーの種類はありません。{ $choices }を指定してください
error_unknown_rule = 「{ $text }」という特別ルールはありません。{ $choices }を指定してください
error_unsuited_rule = { $variant }では特別ルール「{ $rule }」を使えません
error_clashing_rules = 特別ルール「{ $first }」と「{ $second }」は同時に使えません
error_finished = 「{ $text }」は上がった席の一覧として読めません。駒のない席だけを、すべて1回ずつ書いてください
error_locked = 特別ルール「lock」では、ゴールに入った駒は外に出られません
error_closed = 特別ルール「closed」では、自分の陣地とゴール以外の三角には止まれません
error_choices = { $first }または{ $last }

## The web page around the game

page_short_name = ハルマ
page_description = ハルマとダイヤモンドゲームを、コンピューターや友だちと遊べます。
page_loading = 読み込み中…
page_loading_share = 読み込み中…{ $percent }%
page_loaded = 玉を並べています…
page_game = このリンクで対局が開きます。
page_invitation = オンライン対局に招待されています。
page_room_invitation = クラブルームに招待されています。
page_no_script = このゲームにはJavaScriptが必要です。このサイトで許可してから、ページを再読み込みしてください。
page_download = ゲームを読み込めませんでした
page_download_advice = 接続を確認して、もう一度お試しください。保存した対局は残っています。
page_no_wasm = このブラウザでは遊べません
page_no_wasm_advice = ゲームに必要なWebAssemblyが、無効になっているか古すぎます。最新のブラウザでお試しください。
page_no_webgl = このブラウザでは表示できません
page_no_webgl_advice = このゲームにはWebGL 2が必要です。設定でグラフィックアクセラレーションを有効にするか、別のブラウザでお試しください。
page_graphics_lost = 画面の表示が中断されました
page_graphics_lost_advice = ブラウザがグラフィックをリセットしました。対局は1手ごとに保存されるので、続きから遊べます。
page_crash = 問題が発生しました
page_crash_advice = ゲームが停止しました。対局は1手ごとに保存されるので、続きから遊べます。
page_back_to_game = ゲームに戻る
page_details = 詳細
page_window_blocked = ブラウザが新しいウィンドウをブロックしました。ここからページを開いてください。
page_install_offer = インストールすると、オフラインでもワンタップで始められます。
page_at_risk = 1週間アクセスしないと、Safariは対局を消去します。
page_keep = 対局を守る
page_keep_title = 対局を消えないようにする
page_keep_back_up = バックアップを保存します。対局、ポイント、連続記録、席が入っているので、人には渡さないでください。
page_keep_save = バックアップを保存
page_keep_home_screen = 「共有」から「ホーム画面に追加」を選びます。インストールしたゲームのデータは消去されません。
page_keep_dock = 「ファイル」メニューから「Dockに追加」を選びます。インストールしたゲームのデータは消去されません。
page_keep_restore = インストールしたゲームを開き、案内に従ってバックアップを選ぶと、すべて引き継がれます。
page_bring_games = Safariで遊んだことがあれば、そこで保存したバックアップから対局を引き継げます。
page_install = インストール
page_update_ready = 新しいバージョンの準備ができました。
page_update = 更新
page_not_now = あとで
page_paste_here = ここに貼り付けてください
page_copy_by_hand = ブラウザがリンクをコピーできませんでした。ここからコピーしてください。

## The server's pages

site_name = ハルマ & ダイヤモンドゲーム
site_title = { $page }・{ site_name }
site_play = 遊ぶ
site_leaderboard = ランキング
site_account = アカウント
site_wins = { $wins }勝

site_points_for_winning = CPUに勝つともらえるポイント：{ $levels }。
site_level_points = { $level }は{ $points }点
site_boards = 盤の種類
site_overall = 総合
site_nobody_has_won = まだ誰も勝っていません。一番乗りを目指しましょう。
site_column_rank = 順位
site_column_player = プレイヤーと最高記録
site_column_points = 得点
site_you = あなた
site_best_win = { $level }に{ $moves }手で勝利
site_pages = ページ
site_previous = 前へ
site_next = 次へ
site_page_of = { $page }/{ $pages }ページ
site_sign_in_for_rank = ログインして自分の順位を見る

site_sign_in = ログイン
site_player_name = 名前
site_name_hint = みんなに公開されます。{ $most }文字までです。
site_password = パスワード
site_password_hint = { $least }文字以上にしてください。
site_show_password = パスワードを表示
site_hide_password = パスワードを隠す
site_repeat_password = 確認のためもう一度入力（任意）
site_new_here = はじめてですか？
site_have_account = アカウントをお持ちですか？
site_create_an_account = アカウントの作成
site_create_account = アカウントを作成
site_create_from_game = はじめての方は、ゲームからアカウントを作成してください。

site_enter_code = ゲームに表示されているコードを入力してください。
site_code = コード
site_continue = 次へ
site_compare_code = ご自分のゲームに同じコードが表示されている場合だけ、先へ進んでください。
site_confirm_code = コードの確認
site_will_sign_in_as = { $name }としてゲームにログインします
site_not_you = 別の方ですか？
site_use_another_account = 別のアカウントを使う
site_confirm = 承認
site_deny = 拒否
site_signed_in = ログインしました
site_welcome = ようこそ、{ $name }さん
site_back_to_game = このページを閉じて、ゲームに戻ってください。勝利の記録は自動で送信されます。
site_denied = ログインを拒否しました
site_denied_hint = ゲームにはログインしていません。このページは閉じてかまいません。

site_save_recovery_code = 復旧コードの保管
site_save_recovery_code_hint = パスワードを忘れたときは、このコードでしか復旧できません。表示されるのは今回だけなので、必ず控えてください。
site_forgot_password = パスワードをお忘れですか？
site_remember_password = 思い出しましたか？
site_reset_your_password = パスワードの再設定
site_recovery_code = 復旧コード
site_recovery_code_hint = 控えておいた20文字のコードです。
site_reset_password = パスワードを再設定
site_get_recovery_code =
    { $has_code ->
        [yes] 復旧コードの再発行
       *[no] 復旧コードの発行
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] 復旧コードがあれば、忘れたパスワードを再設定できます。新しく発行すると、古いコードは使えなくなります。
       *[no] まだ発行していません。復旧コードがないと、パスワードを忘れても再設定できません。
    }
site_make_recovery_code = コードを発行

site_your_account = あなたのアカウント
site_games_account = ゲームのアカウントは{ $name }です
site_browser_has_other = このブラウザは別のアカウントでログインしています。ゲームのアカウントに切り替えるには、ここでログインしてください。
site_browser_has_none = このブラウザでは、まだログインしていません。
site_standing = { $rank }位・{ $points }・{ $wins }
site_no_wins = まだ勝利がありません。CPUに勝つとポイントがもらえます。
site_sign_out = このブラウザでログアウト
site_sign_out_everywhere = 全端末でログアウト
site_sign_out_hint = このブラウザからログインしたゲームも、一緒にログアウトします。
site_signed_out = このブラウザと、ここからログインしたゲームでログアウトしました。
site_signed_out_everywhere = すべてのゲームとブラウザでログアウトしました。
site_change_your_name = 名前の変更
site_new_name = 新しい名前
site_change_name = 名前を変更
site_renamed = 名前を変更しました。次からは新しい名前でログインしてください。
site_change_your_password = パスワードの変更
site_change_password_hint = 変更すると、ゲームとほかのブラウザはログアウトし、新しい復旧コードが発行されます。
site_your_password = パスワード
site_current_password = 現在のパスワード
site_new_password = 新しいパスワード
site_change_password = パスワードを変更
site_password_changed = パスワードを変更しました。ゲームではログインし直してください。以前の復旧コードはもう使えません。
site_delete_your_account = アカウントの削除
site_delete_hint = 名前、勝利の記録、順位が消え、元には戻せません。端末にある成績は残ります。
site_delete_account = アカウントを削除
site_deleted = アカウントと勝利の記録を削除しました。

site_trouble = うまくいきませんでした
site_not_found = ページがありません
site_to_leaderboard = ランキングへ
site_no_such_page = このアドレスにページはありません。入力ミスか、古いアドレスかもしれません。
site_wrong_method = このアドレスは、その方法では開けません。
site_bad_address = アドレスの一部が間違っているか、途中で切れています。
site_unknown_board = 「{ $name }」という盤はありません。
site_page_size = 1ページに表示できるのは1人から{ $most }人までです。アドレスの「per_page」を変えてください。
site_bad_form = フォームを読み取れませんでした。前のページに戻って再読み込みし、もう一度お試しください。
site_form_cut_off = フォームの送信が途中で切れました。接続を確認して、もう一度お試しください。
site_form_too_large = 入力した内容が長すぎます。前のページに戻って短くしてください。
site_stale_form = フォームの期限が切れたか、Cookieがブロックされています。何も変更されていません。もう一度お試しください。
site_busy = ログインが混み合っています。少し待ってからお試しください。
site_database_busy = サーバーが混み合っています。少し待ってからお試しください。
site_fault = サーバーで問題が発生しました。時間をおいてお試しください。
site_sign_in_first = 先にログインしてください。
site_name_empty = 名前を入力してください。
site_name_too_long = 名前は{ $most }文字までですが、{ $length }文字あります。
site_name_invisible = 名前に見えない文字（{ $number }）が入っています。入力し直してください。
site_name_not_in_font = 「{ $symbol }」（{ $number }）はゲームで表示できません。使えるのは、日本語と中国語の一般的な文字、ハングル、ラテン文字、ギリシャ文字、キリル文字です。
site_name_taken = その名前はすでに使われています。別の名前にするか、ご自分のものならログインしてください。
site_unknown_name = その名前のアカウントはありません。
site_unknown_account = ゲームのアカウントは、このサーバーにはもうありません。ゲームからログインし直してください。
site_password_length = パスワードは{ $least }文字以上、{ $most }文字以下にしてください。
site_passwords_differ = 2つのパスワードが一致しません。入力し直してください。
site_wrong_password = パスワードが違います。
site_wrong_recovery_code = このアカウントの復旧コードではありません。使えるのは最新のコードだけです。
site_bad_code = コードは、BCDF-GHJKのような子音のアルファベット8文字です。
site_unknown_code = コードが間違っているか、使用済みか、期限切れです。確認するか、ゲームで新しいコードを取得してください。
site_too_many_codes = コードを間違えた回数が多すぎます。
site_too_many_accounts = この接続元から作成されたアカウントが多すぎます。
site_too_many_sign_ins = この接続元からログインを試した回数が多すぎます。
site_too_many_passwords = パスワードを間違えた回数が多すぎます。
site_too_many_passwords_for_account = このアカウントでパスワードを間違えた回数が多すぎます。
site_too_many_recovery_codes = 復旧コードを間違えた回数が多すぎます。
site_try_again = { $minutes }分後にもう一度お試しください。

## Files and storage

file_damaged = { $what }が壊れているため、使わずに続けます。ほかのデータは無事です。修復できる場合に備えて、{ $place }に{ $kept }として残してあります。
file_newer = { $what }は、新しいバージョンのゲームで作られたものです。{ $place }に{ $kept }として残してあります。使うには、ゲームを更新してから名前を{ $file }に変えてください。
storage_failed = 対局と設定を{ $place }に保存できません：{ $why }。このまま遊ぶことはできます。ゲームを開いている間は、保存を試し続けます。
storage_unreadable = { $place }に保存されたデータの一部を開けません：{ $why }。そのまま残して、使わずに続けます。
storage_full = 保存領域がいっぱいです
storage_blocked = 保存がブロックされています
this_browser = このブラウザ
file_kind_records = 棋譜
file_kind_all = すべてのファイル
no_file_dialog = このシステムにはファイルの選択画面がありません（Linuxではxdg-desktop-portalかzenityをインストールしてください）

## The desktop

key_full_screen = F11
key_full_screen_effect = 全画面にする、またはウィンドウに戻す
file_window = ウィンドウの大きさの記録
desktop_no_graphics = 使えるグラフィックスドライバーが見つからないため、ゲームを起動できません。{ $needs }が必要です。ドライバーをインストールまたは更新してから、もう一度お試しください。
desktop_graphics_of_windows = Direct3D 12またはVulkan
desktop_no_window = ウィンドウを開けなかったため、ゲームを起動できません。
app_crash = 問題が起きて、ゲームが停止しました。対局は1手ごとに保存されているので、起動し直せば続きから遊べます。
desktop_log_kept = 詳細の保存先：{ $place }
desktop_log_not_kept = 詳細を{ $place }に保存できませんでした：{ $why }。

## Trouble with the server

server_no_connection = ランキングにつながりません。接続を確認してください。
server_host_error = ランキングにつながりません。接続先からエラー{ $status }が返されました。
server_foreign_page = ランキングにつながらず、別のウェブページが応答しました。このネットワークにログインページがある場合は、先にそちらを開いてください。
server_no_leaderboard = このアドレスにランキングはありません。
server_code_denied = コードがブラウザで拒否されました。
server_code_expired = コードの期限が切れました。
server_busy = ランキングが混み合っています。数分後にもう一度お試しください。
server_error = ランキングで問題が発生しました。時間をおいてお試しください。
server_refusal = サーバーがリクエストを受け付けませんでした。ゲームの更新が必要かもしれません。
win_unchecked = サーバーとはCPUかルールのバージョンが違うため、対局を再現できません。
win_refused = この対局はサーバーの確認を通りませんでした。

## Phones

no_file_chooser = この端末にはファイルを選ぶアプリがありません
file_not_written = システムがファイルを書き込めませんでした

## Controls

ok = OK
back = 戻る
close = 閉じる
cancel = 取消
try_again = もう一度
option = { $group }：{ $option }
sentence = { $words }。
spoken_button = { $words }、ボタン。
spoken_slider = { $words }、スライダー、{ $most }のうち{ $value }。
spoken_switch =
    { $on ->
        [yes] { $words }、オン。
       *[no] { $words }、オフ。
    }

## The board

board_name = 盤。矢印キーで選び、Enterキーで動かします
board_name_editable = 盤。矢印キーで選び、Enterキーで置いたり取り除いたりします
whole_board = 盤全体
leave_board = 盤を離れる
dismiss = 閉じる
moved_out_of_view = { $colour }が画面の外で{ $from }から{ $to }へ動かしました。
cell_yours =
    { $game ->
        [star] あなたの玉
       *[halma] あなたの駒
    }
cell_piece =
    { $game ->
        [star] { $colour }の玉
       *[halma] { $colour }の駒
    }
cell_empty = 空き
cell_at_best = 最高で{ $progress }
cell_in_target = ゴール内
way_step = ステップ
way_unmarked = 印なし
hops = ジャンプ{ $hops }回
gain_none = 横移動
gain_forward = 前へ{ $gain }
gain_back = 後ろへ{ $loss }

## A game in words

seat_name =
    { $you ->
        [yes] あなた
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] あなたの番
       *[no] { $colour }の番
    }
thinking = { $colour }が考え中
moving = { $colour }が移動中
you_are_moving = あなたが移動中
replay_move = { $colour }の直前の手（{ FORM($route, "spoken") }）を再生
draw = 引き分け
game_over = 対局終了
wins = { $colour }の勝ち
played_by_computer = { $colour }はCPU（{ $level }）です。
team_wins = { $colour }ペアの勝ち
partners_win = { $colour }と{ $partner }の勝ち
nth = { $place }位
placed = { $place } { $name }
finished =
    { $you ->
        [yes] あなたは{ $place }で上がりました。
       *[no] { $colour }が{ $place }で上がりました。
    }
finished_before_partner =
    { $you ->
        [yes] あなたは上がりました。あとは{ $partner }しだいです。
       *[no] { $colour }が上がりました。あとは{ $partner }しだいです。
    }
finished_by_anti_block = ゴールが埋まりました。妨害防止ルールにより、ほかの色も数に入ります。
partner_is_home = 上がり
reason_partners = { $colour }と{ $partner }がそろって上がりました。
you_win =
    { $heading ->
        [yes] あなたの勝ち！
       *[no] あなたの勝ち
    }
across =
    { $heading ->
        [yes] 横断成功！
       *[no] 横断成功
    }
reason_draw = { $round }巡目が終わっても、勝負がつきませんでした。
reason_both_arrived = 2人とも同じ巡目に上がりました。
reason_in_camp =
    { $you ->
        [yes] { $round }巡目が終わったとき、あなたの駒が陣地に残っていました。
       *[no] { $round }巡目が終わったとき、{ $colour }の駒が陣地に残っていました。
    }
reason_both_in_camp = { $round }巡目が終わったとき、2人とも陣地に駒が残っていました。
reason_more_in_target = { $round }巡目のあと、ゴールの駒を数えました。{ $most }対{ $fewest }です。
reason_as_many_in_target = { $round }巡目のあと、ゴールの駒を数えました。どちらも{ $most }個です。
reason_resigned =
    { $you ->
        [yes] あなたは投了しました。
       *[no] { $colour }が投了しました。
    }
reason_filled =
    { $you ->
        [yes] ゴールをすべて埋めました。
       *[no] { $colour }がゴールをすべて埋めました。
    }
reason_filled_in =
    { $you ->
        [yes] { $moves }手でゴールを埋めました。
       *[no] { $colour }が{ $moves }手でゴールを埋めました。
    }
reason_anti_block =
    { $you ->
        [yes] あなたのゴールが埋まりました。妨害防止ルールにより、中にあるほかの色も数に入ります。
       *[no] { $colour }のゴールが埋まりました。妨害防止ルールにより、中にあるほかの色も数に入ります。
    }
counted_pieces =
    { $game ->
        [star] 丸で囲んだ{ $cells }の玉（{ $count }個）を数に入れました。
       *[halma] 丸で囲んだ{ $cells }の駒（{ $count }個）を数に入れました。
    }
counted_sealed =
    { $game ->
        [star] 丸で囲んだ{ $cells }の穴（{ $count }か所）も、封鎖されているため数に入れました。
       *[halma] 丸で囲んだ{ $cells }のマス（{ $count }か所）も、封鎖されているため数に入れました。
    }
reason_stuck =
    { $you ->
        [yes] あなたは指せる手がありません。
       *[no] { $colour }は指せる手がありません。
    }
round = { $round }巡目
from_to = { $from }→{ $to }
    .gender = route
    .spoken =
        { GENDER($from) ->
            [route] { FORM($from, "spoken") }、次に{ $to }
           *[other] { $from }から{ $to }
        }
moved =
    { $you ->
        [yes] あなたは{ FORM($route, "spoken") }へ動かしました。
       *[no] { $colour }が{ FORM($route, "spoken") }へ動かしました。
    }
moves = { $moves }手
nothing = なし
army = { $name }：{ $cells }。
board_read_out = { $round }巡目。{ $armies }まだ埋めていない場所：{ $open }。
camp_rule_return = 陣地ルール：陣地（スタートの角）を出た駒は、陣地の中には止まれません。
camp_rule_leave = 陣地ルール：この駒は陣地（スタートの角）を出られるので、外に止まらなければなりません。
refused_by_closed = 寄り道禁止：星のほかの三角は、通れますが止まれません。
refused_by_lock =
    { $game ->
        [star] ゴール離脱禁止：ゴールに入った玉は、その中でしか動けません。
       *[halma] ゴール離脱禁止：ゴールに入った駒は、その中でしか動けません。
    }
piece_stuck =
    { $game ->
        [star] その玉は、どこにも動けません。
       *[halma] その駒は、どこにも動けません。
    }
piece_foreign =
    { $game ->
        [star] { $colour }の番です。{ $colour }の玉を選んでください。
       *[halma] { $colour }の番です。{ $colour }の駒を選んでください。
    }

## The menu

menu = メニュー
new_game = 新しい対局
restart = 最初から
resign = 投了
save_as_file = ファイルに保存
copy_link = 振り返り用に共有
share_picture = 画像で共有
picture_position = この局面
picture_game = 対局全体
picture_making = 画像を作成中…{ $percent }%
picture_ready = 画像ができました。
picture_not_saved = 画像を保存できませんでした：{ $why }。
picture_not_made = 画像を作れませんでした：{ $why }。
picture_needs_network = 初回はインターネット接続が必要です
picture_needs_reload = ゲームが更新されたので、ページを再読み込みしてください
picture_failed = この端末のメモリが足りないのかもしれません
title_screen = タイトル画面

## Playing

ranked = ランク戦
unranked = フリー戦
par = 目標{ $par }手
ranked_meaning = 勝つとポイントがもらえ、結果でレートが変わります。手を戻したりヒントを見たりすると対象外になるので、その前に確認します。
unranked_meaning = この対局ではポイントはもらえず、レートも変わりません。ポイントの対象は、1人で同じレベルのCPUと、特別ルール・手を戻す・ヒントなしで戦う対局です。
par_meaning = 目標手数は、この盤を渡りきる手数の、知られている最短記録です。どこまで近づけるか試しましょう。
looking_back = これは前の局面です。
back_to_present = 今の局面へ
no_moves_yet = ここに手が並びます。選ぶと、その局面を見られます。
move_number = { $number }手目
game_is_over = 対局は終了しました
pieces_arrived = 到着{ $arrived }/{ $all }
undo = 戻す
redo = 進める
hint = ヒント
hint_is = ヒント：{ FORM($route, "spoken") }へ。
hint_piece =
    { $game ->
        [star] ヒント：{ $cell }の玉を動かしましょう。
       *[halma] ヒント：{ $cell }の駒を動かしましょう。
    }
again = もう一度
rematch = 再戦
see_the_board = 盤を見る
end_game = 終了する
next_game_unblocked = 「妨害なし」を試す
skip_to_end = 結果へ進む
send_link = リンク送信
copy_move = コピー
paste_link = リンク貼付
send_result = 結果を送る
advice_send_link = リンクを送る
evening_tally = 今回の勝ち数
tally_of = { $name }：{ $wins }勝
player_by_link = リンク
hand_over_advice = 席はCPUやほかの人と交代でき、いつでも元に戻せます。
hand_over_question = 交代しますか？
hand_over = 交代
let_computer_play = 続きをCPUに任せる
leaving_upshot =
    { $has_winner ->
        [yes] 投了すると、全員の対局が終わります。代わりにCPUに任せることもできます。
       *[no] 投了すると、勝者なしで全員の対局が終わります。代わりにCPUに任せることもできます。
    }
tip_goal =
    { $game ->
        [star]
            玉をすべてここへ運びます。
            光る玉から始めましょう。
       *[halma]
            駒をすべて
            この角へ運びます。
            光る駒から
            始めましょう。
    }
tip_zoom =
    2本の指を広げると、
    盤を拡大できます。
advice_pick_piece =
    { $game ->
        [star] 玉を選ぶ
       *[halma] 駒を選ぶ
    }
advice_pick_destination =
    { $game ->
        [star] 黄色の穴を選ぶ
       *[halma] 黄色のマスを選ぶ
    }
advice_tap_again = 再タップで移動
advice_finding_hint = ヒントを考え中
advice_hint_again = 再度「ヒント」で手を表示
advice_hint_shown = よい手を表示中
advice_anti_block = 妨害防止ルール適用中
turn_skipped =
    { $you ->
        [yes] あなたは指せる手がないため、1回休みです。
       *[no] { $colour }は指せる手がないため、1回休みです。
    }
anti_block_ahead =
    { $game ->
        [star] { $round }巡目から妨害防止ルールが適用されます。自分の玉が1個でも入っていれば、残りが誰の玉でも、ゴールが埋まれば勝ちです。
       *[halma] { $round }巡目から妨害防止ルールが適用されます。自分の駒が1個でも入っていれば、残りが誰の駒でも、ゴールが埋まれば勝ちです。
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [1] 最後の1手です！輪のついた駒を陣地から出さないと負けです。
               *[other] あと{ $turns }手で、輪のついた駒を陣地から出さないと負けです。
            }
       *[no] { $colour }は、あと{ $turns }手で陣地を空けないと負けです。
    }
deadline_missed =
    { $you ->
        [yes] あなたの駒が陣地に残っていますが、もう動かす番がありません。
       *[no] { $colour }の駒が陣地に残っていますが、もう動かす番がありません。
    }
deadline_count = あと{ $rounds }巡です。そのあとは、ゴールの駒が多いほうの勝ちです。
round_of = { $round }巡目／{ $last }
return_to_camp_question = 自分の陣地に戻しますか？
return_to_camp_upshot = { $round }巡目からは、自分の陣地に駒があると負けになります。
move_anyway = そこへ動かす
last_answer =
    { $you ->
        [yes] 手数をそろえるため、あなたに最後の1手があります。ゴールを埋めれば引き分けです。
       *[no] 手数をそろえるため、{ $colour }に最後の1手があります。ゴールを埋めれば引き分けです。
    }
full_too_early =
    { $you ->
        [yes] あなたのゴールは埋まりましたが、ほかの色が入っています。これで勝ちになるのは{ $round }巡目からなので、埋めたままにしておきましょう。
       *[no] { $colour }のゴールは埋まりましたが、ほかの色が入っています。これで勝ちになるのは{ $round }巡目からです。
    }
sealed_too_early =
    { $you ->
        [yes] あなたのゴールの残りは封鎖されています。このまま{ $round }巡目になれば、あなたの勝ちです。
       *[no] { $colour }のゴールの残りは封鎖されています。このまま{ $round }巡目になれば、{ $colour }の勝ちです。
    }
blocking =
    { $yours ->
        [yes] あなたの駒が{ $colour }のゴールをふさいでいます。
       *[no]
            { $your_target ->
                [yes] { $blocker }の駒があなたのゴールをふさいでいます。
               *[no] { $blocker }の駒が{ $colour }のゴールをふさいでいます。
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] 外に出すか、投了してください。
       *[no] 道を空けておけば、出ていきます。
    }
game_too_long = 1局の上限の{ $most }手に達しました。手を戻すか、新しい対局を始めてください。
opponents_title = 対戦相手
players_title = プレイヤー
opponents = 相手{ $opponents }人
leaves_people_out = { $people }人が参加できません
star2_detail = 1対1の勝負
three_seats_detail = 3人で競走
star4_detail = 2組が交差
star6_detail = 星をすべて使う
level_title = レベル
level_mixed = 混合
level_easy_detail = 初心者らしいミスをします
level_normal_detail = 数手先まで読みます
level_expert_detail = 連続ジャンプを作り、むだがありません
level_1_detail = 小さなお子さんや、はじめての方に
level_3_detail = 少し考えますが、よく見落とします
level_4_detail = 連続ジャンプを時々見落とします
level_6_detail = 連続ジャンプを狙い始めます
level_7_detail = 連続ジャンプを狙いますが、時々見逃します
level_8_detail = 相手に連続ジャンプをさせません
level_9_detail = 何も見落としません
all_levels = 全10レベル
level_suggested = おすすめ：{ $level }
level_suggested_detail = おすすめ：勝率は5割ほど
level_suits = このレベルなら、半分くらい勝てそうです。
level_would_suit = { $level }なら、いい勝負になりそうです。
try_level = { $level }を試す
margin_none = ほんのわずかな差でした。
margin_ahead = およそ{ $moves }手の差でした。
margin_behind = あなたはおよそ{ $moves }手の遅れでした。
rating_is = レート
rating_guess = レート（仮）
rating_rose = レート（+{ $change }）
rating_fell = レート（–{ $change }）
restart_question = 新しく始めますか？
restart_upshot = いまの対局は「対局一覧」に残ります。
start_again = 始める
resign_question =
    { $you ->
        [yes] 投了しますか？
       *[no] { $colour }は投了しますか？
    }
resign_upshot = 相手の勝ちになります。
undo_question = 手を戻しますか？
hint_question = ヒントを見ますか？
show_hint = 見る
unrank_upshot = この対局はフリー戦になり、勝ってもポイントはもらえません。
undo_after_end_upshot = 結果は変わりません。対局のコピーをフリー戦として続けます。
crossing_hint_upshot = 今回の横断は、自己ベストの対象外になります。

## How to play

how_to_play = 遊び方
game = ゲーム
help_goal = 目的
help_goal_halma = 自分の陣地（スタートの角）の駒をすべて、向かいの角にある陣地（ゴール）へ移します。先にゴールを埋めた人の勝ちです。1回の番で動かす駒は1個で、駒を取ることはありません。
help_step = ステップ
help_step_halma = 駒は、となりの空いたマスへ1歩進めます。縦、横、斜めのどの向きでも、後ろでもかまいません。駒を選ぶと、行ける場所が黄色になります。
help_hop = ジャンプ
help_hop_halma = となりの駒を跳び越して、そのすぐ先の空いたマスへ進むこともできます。跳び越す駒は何色でもかまいません。向きを変えながら続けてジャンプでき、好きなところで止まれます。1回の番でステップとジャンプの両方はできません。
help_camp_rule = 陣地ルール
help_camp_rule_halma = 一度自分の陣地を出た駒は、陣地を通れますが、中には止まれません。まだ陣地にある駒を動かすとき、外に出られるなら必ず外に止まります。陣地の中で動けるのは、出られないときだけです。
help_no_move = 動かせないとき
help_no_move_halma = パスはできません。2人のときは、指せる手がなくなった人の負けです。4人のときは1回休みになります。
help_anti_block_rule = 妨害防止ルール
help_anti_block_rule_halma = 大きな盤では出遅れた駒が角に閉じ込められることがあるため、独自に加えたルールです。10×10では50巡目、16×16では80巡目、4人対局では60巡目から、ゴールがすべて埋まり、その中に自分の駒が1個でもあれば勝ちになります。8×8にこのルールはなく、陣地に残った駒は、動くまでゴールをふさぎ続けます。
help_build_ladders = ハシゴを作る
help_build_ladders_text = 駒を1つおきに並べておくと、後ろの駒が1手で端から端まで進めます。このハシゴは相手も使えますが、あなたも相手のハシゴを使えます。
help_keep_together = まとまって進む
help_keep_together_text = ひとりぼっちの駒は跳び越すものがなく、1歩ずつしか進めません。列になって進み、後ろの駒をジャンプで先頭へ送りましょう。
help_leave_home_early = 早めに陣地を出る
help_leave_home_early_text = 勝負を決めるのは、最初の駒ではなく最後の駒です。跳び越せる駒があるうちに、奥の駒を出しましょう。
help_fill_the_target_from_the_back = ゴールは奥から埋める
help_fill_the_target_from_the_back_text = 先に着いた駒は、いちばん奥へ入れましょう。入り口で止まると、あとでどかすのに手数がかかります。
help_boston_1883 = 1883年、ボストン
help_boston_1883_halma = ボストンの外科医ジョージ・ハワード・モンクスが、1883年に16×16マスの盤で遊ぶゲームとして考案しました。小さな盤なら、もっと手早く遊べます。
help_name = 名前の由来
help_name_halma = ハルマは、ギリシャ語で「跳躍」という意味です。同じジャンプを星形の盤に移したのがチャイニーズチェッカーで、おなじみのダイヤモンドゲームはその小型版です。ドイツ語ではシュテルンハルマと呼ばれます。
help_rules = ルール
help_strategy = コツ
help_history = 歴史
help_goal_star = 自分の10個の玉を、星の向かい側にある、点線で囲まれた三角（ゴール）へ移します。先にゴールを埋めた人の勝ちです。時計回りに1個ずつ動かし、玉を取ることはありません。
help_step_star = 玉は、となりの6つの穴のうち、空いている穴へ1歩進めます。星のどの三角でも、通ったり止まったりできます。玉を選ぶと、行ける場所が黄色になります。
help_hop_star = となりの玉を跳び越して、そのすぐ先の空いた穴へ進むこともできます。跳び越す玉は何色でもかまいません。向きを変えながら続けてジャンプでき、好きなところで止まれます。1回の番でステップとジャンプの両方はできません。
help_anti_block_rule_star = 陣地に玉を残して、じゃまをし続けることはできません。30巡目からは、ゴールの10個の穴がすべて埋まり、その中に自分の玉が1個でもあれば勝ちになります。
help_no_move_star = パスはできませんが、指せる手がないときは1回休みになります。
help_draw = 引き分け
help_draw_star = 300巡目が終わっても勝負がつかなければ、引き分けです。
help_child_of_halma = 始まりはハルマ
help_child_of_halma_star = 星形の盤のゲームは、ハルマから生まれました。ハルマは、ジョージ・ハワード・モンクスが1883年にボストンで考案し、ギリシャ語の「跳躍」から名付けたゲームです。
help_neither_chinese_nor_checkers = 実はドイツ生まれ
help_neither_chinese_nor_checkers_star = 英語ではチャイニーズチェッカーと呼ばれますが、中国のゲームでも、チェッカーの仲間でもありません。生まれたドイツでは、今もシュテルンハルマ（星のハルマ）と呼ばれています。英語の名前は、のちにアメリカのおもちゃ業者が付けたものです。
help_goal_ugolki = 自分の陣地（スタートの角）の駒をすべて、向かいの角（ゴール）へ移します。1回の番で動かす駒は1個で、駒を取ることはありません。駒の数は9個、10個、12個から選べます。
help_step_ugolki = 駒は、となりの空いたマスへ1歩進めます。前後左右に動けますが、斜めには動けません。
help_hop_ugolki = となりの駒を跳び越して、そのすぐ先の空いたマスへ進むこともできます。跳び越す駒は何色でもかまいません。向きを変えながら続けてジャンプできますが、斜めには跳べません。
help_last_answer = 最後の1手
help_last_answer_ugolki = 先手がゴールを埋めても、手数をそろえるため、後手はもう1手動かせます。それで後手もゴールを埋めたら引き分けです。
help_leave_camp = 40巡目までに出る
help_leave_camp_ugolki = 40巡目の終わりからは、自分の陣地に駒があると負けです。2人ともなら引き分けです。30巡目から、その駒に輪がつきます。
help_count = 80巡目で数える
help_count_ugolki = 80巡目が終わっても勝負がつかなければ、ゴールの駒が多いほうの勝ちです。同じ数なら引き分けです。
help_little_corners = 小さな角
help_little_corners_ugolki = ウゴルキは、ロシア語で「小さな角」という意味です。ロシアや近くの国々のハルマで、チェス盤とチェッカーの駒だけで遊べます。
help_goal_diamond = 10個の玉を、小さな星の向かい側（ゴール）へ移します。ゴールは先端の6つの穴と、それに続く4つの穴の列です。そのため、角の穴はとなりの陣地と共用になります。
help_small_star = 小さな星
help_small_star_diamond = 日本と韓国では、穴が73個の盤を使い、ダイヤモンドゲームと呼びます。王駒のあるセットもありますが、ここでは王駒を使わず、大きな星と同じルールで遊びます。

## The lessons of `assets/lessons.ron`

lesson_step_title = ステップ
lesson_step_summary = 1歩ずつ進む
lesson_step_task_1 = 上にある点線のゴールを目指します。玉を選んでから、その上の黄色の穴を選びましょう。
lesson_step_task_2 = これがステップです。どの向きにも1歩進めます。ゴールへもう1歩進みましょう。
lesson_step_moral = ステップは確実ですが、ゆっくりです。ジャンプなら2倍の速さで進めます。
lesson_hop_title = ジャンプ
lesson_hop_summary = となりの玉を跳び越す
lesson_hop_task_1 = 玉は、となりの玉を跳び越して、その先の空いた穴へ進めます。下の玉で上の玉を跳び越しましょう。
lesson_hop_task_2 = 跳び越しても玉は取りません。今度は、後ろになった玉でジャンプしましょう。
lesson_hop_moral = 相手の玉も、同じように跳び越せます。
lesson_chain_title = 連続ジャンプ
lesson_chain_summary = 1手で何度も跳ぶ
lesson_chain_task_1 = 続けてジャンプでき、向きも変えられます。いちばん下の玉を、いちばん上の黄色の穴へ進めましょう。
lesson_chain_moral = たった1手で4回もジャンプできました。途中の黄色の穴で止まってもかまいません。
lesson_ladder_title = ハシゴを作る
lesson_ladder_summary = 連続ジャンプの準備
lesson_ladder_task_1 = 今度はハルマで、斜めにも動けます。いちばん上の駒を1マス上げて、ほかの2個と一直線にしましょう。
lesson_ladder_task_2 = 駒、空き、駒、空き。これがハシゴです。後ろの駒で、いちばん上まで登りましょう。
lesson_ladder_moral = 地味な1歩のおかげで、大きく進めました。ハシゴは次の駒にも使えます。
lesson_gift_title = ハシゴを貸さない
lesson_gift_summary = 自分の駒も足場にされる
lesson_gift_task_1 = コハクのいちばん上の駒が、あなたの駒を跳び越して下へ進もうとしています。ゴールへ1歩入って、足場をなくしましょう。
lesson_gift_task_2 = 今度はコハクを動かします。もう連続ジャンプはできません。いちばん上の駒を、あなたの駒があったマスへ1歩下げましょう。
lesson_gift_moral = あなたは1歩進み、コハクは連続ジャンプを逃しました。動かす前に、相手の得にならないか確かめましょう。
lesson_straggler_title = 置き去りにしない
lesson_straggler_summary = 後ろから動かす
lesson_straggler_task_1 = ほかの玉が先に行くと、いちばん下の玉はずっと歩くことになります。ハシゴがあるうちに登らせましょう。
lesson_straggler_task_2 = 今度は別の玉が最後尾です。左上へ1歩進めて、残ったハシゴの登り口につけましょう。
lesson_straggler_task_3 = 2回ジャンプすれば、先頭に並びます。
lesson_straggler_moral = 上がりになるのは、最初ではなく最後の玉が入ったときです。まとまって進みましょう。
lesson_camp_title = 陣地ルール
lesson_camp_summary = ハルマだけの決まり
lesson_camp_task_1 = 青いマスがあなたの陣地です。駒を選んで、別の青いマスへ動かしてみましょう。
lesson_camp_task_2 = 動かせませんね。陣地を出られる駒は、動くなら外に出る決まりです。黄色のマスへ進めましょう。
lesson_camp_task_3 = 今度は、陣地の中へ戻してみましょう。
lesson_camp_moral = これもできません。一度出た駒は、陣地を通れますが、中には止まれません。
lesson_target_title = 奥から埋める
lesson_target_summary = むだなく上がる
lesson_target_task_1 = 道が空いているうちに、いちばん奥から埋めます。残り3個のうち真ん中の玉を、先端までジャンプさせましょう。
lesson_target_task_2 = 2番目に奥の穴を埋めましょう。左の玉がジャンプで入れます。
lesson_target_task_3 = 入り口は最後です。ステップで入りましょう。
lesson_target_moral = ゴールをすべて埋めれば勝ちです。これで準備は万全です。
lesson_ugolki_title = ウゴルキ
lesson_ugolki_summary = 斜めはなし、期限あり
lesson_ugolki_task_1 = ウゴルキでは斜めに動けません。今は40巡目、陣地を出る最後のチャンスです。輪のついた青い駒で、できるだけ遠くまでジャンプしましょう。
lesson_ugolki_task_2 = 次は、待ちすぎたコハクの番です。輪のついた駒を下へ1歩進めましょう。
lesson_ugolki_moral = 40巡目が終わっても駒が陣地にあるので、コハクの負けです。居残ってじゃまをしても、得にはなりません。

## Practice

practise = 練習
lessons = レッスン
lesson_offer = はじめての方へ
lesson_offer_detail = 9つの短いレッスンで覚える
start_lessons = レッスンを始める
decline_lessons = レッスンは受けない
lesson_number = レッスン{ $number }/{ $count }
done = 完了
not_that_one = それではありません。
leave = 退出
show_me = お手本
skip = スキップ
next_lesson = 次へ
play_a_game = 対局する
solo_crossing = ひとり横断
solo_crossing_blurb = できるだけ少ない手数で、自分の駒をすべて向こう側へ運びます。目標手数は、知られている最短記録です。
not_crossed = 記録なし
your_best = 自己ベスト{ $moves }手
your_best_is = 自己ベスト：{ $moves }手
crossing_not_counted = 自己ベストになるのは、最初から最後まで自力で、ヒントなしで横断した記録だけです。
clear_best = 自己ベストを消去：{ $game }
clear_best_question = 記録を消しますか？
clear_best_upshot = { $moves }手の記録が消え、次の横断が自己ベストになります。
clear = 消去
file_progress = レッスンの記録
file_tips = 表示済みの案内の記録
file_unfinished_lessons = 途中のレッスンの記録
set_up_position = 局面を作る
position_how = 色か消しゴムを選んで、盤をタップしてください。駒はドラッグでも動かせます。
position_brush = { $colour }、{ $most }個中{ $count }個
eraser = 消しゴム
position_analyse = 解析
position_start = 初期配置
paste_position = 局面を貼り付け
copy_position = テキストでコピー
position_who_moves = 次は誰の番？
position_round_matters = 決まった巡目から適用されるルールもあります。
position_which_round = 今は何巡目？
position_bad_round = 1から{ $last }までの数を半角で入力してください。
position_choose_level = レベルを選ぶと始まります。この対局ではポイントはもらえません。
position_copied = 局面をテキストでコピーしました。
position_pasted = { $board }の局面を貼り付けました。
position_not_found = コピーした内容に局面がありません。
position_not_taken = その局面は貼り付けられません。{ $reason }
position_text_wrong = 書き方に誤りがあります：{ $why }。
position_possible = 局面の準備ができました。
army_missing =
    { $game ->
        [star] { $colour }の玉が1個以上必要です。
       *[halma] { $colour }の駒が1個以上必要です。
    }
army_too_large =
    { $game ->
        [star] { $colour }の玉が{ $found }個ありますが、置けるのは{ $most }個までです。
       *[halma] { $colour }の駒が{ $found }個ありますが、置けるのは{ $most }個までです。
    }
position_over = この対局はすでに終わっています。{ $reason }
position_no_move = { $colour }には指せる手がありません。ほかの色の番にしてください。
position_endless = 解析はできます。対局するには、{ $colour }を{ $most }個すべて置いてください。足りないと対局が終わりません。
file_unfinished_position = 作りかけの局面

## Puzzles

puzzles = パズル
daily_puzzle = 毎日のパズル
daily_blurb = 問題はみんな同じで、月曜から日曜へと難しくなります。その日のうちに解くと、連続記録が伸びます。
solve_today = 今日のパズルを解く
solved_today = 今日はクリア済み
yesterday_still_counts = 昨日のパズルはその日のうちに開いたので、今から解いても連続記録に入ります。
finish_yesterday = 昨日の続きを解く
streak_days =
    { $days ->
        [0] 記録なし
       *[other] { $days }日連続
    }
streak_is = 連続記録は{ $days }日です。
date_span = { $from }〜{ $to }
earlier_days = 前の期間
later_days = 次の期間
weekday =
    { $number ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
share = 共有
share_result =
    { $hinted ->
        [yes] ハルマ「毎日のパズル」（{ $date }）：{ $tries }回目の挑戦で目標手数を達成しました（ヒントあり）。
       *[no] ハルマ「毎日のパズル」（{ $date }）：{ $tries }回目の挑戦で目標手数を達成しました。
    }
share_over_par =
    { $hinted ->
        [yes] ハルマ「毎日のパズル」（{ $date }）：最後まで解きました（ヒントあり）。
       *[no] ハルマ「毎日のパズル」（{ $date }）：最後まで解きました。
    }
share_streak = { $days }日連続です。
line_copied = 結果をコピーしました。答えは含まれていません。
puzzle_course = 問題集
puzzle_course_blurb = どのシリーズも、やさしい問題から始まり、だんだん難しくなります。好きな順番で解けます。
puzzles_solved = { $solved }/{ $count }問クリア
puzzle_name = { $aim }、{ $game }、第{ $number }問
puzzle_state =
    { $solved ->
        [yes] { $name }、クリア済み
       *[no] { $name }
    }
puzzle_place = { $number }/{ $count }問目・難度{ $grade }
moves_left = 残り{ $moves }手
next_puzzle = 次の問題
aim_chain = 最長ジャンプ
aim_ladder = ハシゴを作る
aim_home = 目標手数で上がる
puzzle_being_made = パズルを準備中…
puzzle_chain_task = いちばん長い連続ジャンプを探しましょう。ジャンプは{ $hops }回で、どの向きに進んでもかまいません。
puzzle_chain_solved = { $hops }回ジャンプしました。これが最長です。
puzzle_chain_missed = もっと長く跳べます。もう一度挑戦しましょう。
puzzle_ladder_task = 1手でハシゴ（続けて跳べる駒の列）を作りましょう。次にそれを使い、{ $hops }回以上の連続ジャンプで前へ進みます。
puzzle_ladder_solved = 地味な1手が、長い連続ジャンプにつながりました。
puzzle_ladder_missed = 前へ進む{ $hops }回の連続ジャンプになりませんでした。もう一度挑戦しましょう。
puzzle_home_task =
    { $game ->
        [star] { $par }手ですべての玉をゴールに入れましょう。これが目標手数です。
       *[halma] { $par }手ですべての駒をゴールに入れましょう。これが目標手数です。
    }
puzzle_home_solved = { $par }手で上がりました。これが最短です。
puzzle_home_play_on = { $par }手では上がれませんでした。このまま続ける（星は減ります）か、手を戻しましょう。
puzzle_home_over_par = { $moves }手で上がりました。最短は{ $par }手です。
puzzle_chain_short = { $made }回ジャンプしました。最長は{ $hops }回です。
puzzle_stars = 星3個中{ $stars }個
puzzle_best_stars = 自己ベストは星3個中{ $stars }個です。
next_daily_in = 明日のパズルまで、あと{ $time }です。
puzzle_hint_went_back = そこからは解けません。まだ解けるところまで手を戻しました。
move_taken_back = 一手戻しました。
rush = ラッシュ
rush_blurb = 3分間でできるだけ多く解きましょう。問題はだんだん難しくなり、間違えると時間が減ります。
rush_start = ラッシュを始める
rush_clock_starts = 1手動かすと、時計が動き出します。
rush_wrong = その手は間違いです。時間が{ $seconds }秒減りました。
rush_paused = 一時停止中
rush_clock_waits = 再開するまで、時計は止まっています。
rush_over = 時間切れ
rush_new_best = 自己ベスト更新！
rush_score = 正解数
rush_best = ベスト
rush_score_is = 正解数：{ $score }
rush_best_is = 自己ベスト：{ $score }
file_rush = ラッシュの自己ベスト
file_puzzles = パズルの記録
file_unfinished_puzzles = 解きかけのパズルの記録

## The title and set-up

app_name = ハルマ & ダイヤモンドゲーム
ampersand = &
app_name_second = { game_diamond }
halma_blurb = 元祖。2人または4人用
star_blurb = 星形の盤。2〜6人用
ugolki_blurb = チェス盤と丸い駒で
diamond_blurb = 小さな星形の盤。2〜3人用
board = 盤
players_caption = 各色の担当：人か、CPU（レベルを選択）
your_colour = あなたの色
play_for_points = ポイントをかける
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] CPU（{ $level }）と、ポイントをかけて対局します。
               *[other] CPU{ $computers }人（{ $level }）と、ポイントをかけて対局します。
            }
       *[no]
            { $computers ->
                [1] CPU（{ $level }）と、ポイントなしで対局します。
               *[other] CPU{ $computers }人（{ $level }）と、ポイントなしで対局します。
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people }人とCPUで対局します。
       *[no] { $people }人で対局します。
    }
setup_watching = CPU同士の対局を観戦します。
play = 開始
play_by_link = 離れた相手とリンクで対局
edit_seat = 名前・色・位置：{ $name }
colour = 色
place = 位置
place_caption = 座る位置（手前から時計回り）
type_name = 名前を入力
name_question = { $colour }の名前は？
name_not_in_font = 名前の{ $place }文字目（{ $number }）はゲームで表示できません。使えるのは、日本語と中国語の一般的な文字、ハングル、ラテン文字、ギリシャ文字、キリル文字です。
name_with_quote_and_bracket = 名前に " と ] の両方は使えません。どちらかを消してください。
name_and_mark = { $name }（{ $mark }）
name_with_symbol = 「{ $symbol }」：{ $why }
name_not_shown = { $colour }は、棋譜にある名前ではなく色の名前で表示します。{ $why }

## A fair game

head_start = ハンデ
head_start_detail = よい手を1〜10手進めた状態で始めます。
head_start_of =
    { $you ->
        [yes] あなたは{ $moves }手進んだ状態で始めます。
       *[no] { $colour }は{ $moves }手進んだ状態で始めます。
    }
head_starts_of = ハンデの手数：{ $names }。
no_head_start = ハンデはありません。
head_start_short = ハンデ：{ $moves }手
helper = おたすけ
helper_detail = おすすめの駒が光り、星が行き先を教えます。字が読めなくても使えます。
helper_for = おたすけあり：{ $names }。
fair_unranked = ハンデやおたすけを使うと、フリー戦になります。
closer_offer = 大差がつきました。こうすると、次は接戦になりそうです。
closer_yes = これで遊ぶ
closer_no = 前と同じで遊ぶ

## House rules

house_rules = 特別ルール
no_house_rules = なし
house_rules_unranked = どれか1つでも使うと、フリー戦になります。
rule_long_line =
    { $game ->
        [star] 離れた玉を跳び越し、同じ距離だけ先に着地できます。途中は空いている必要があります。
       *[halma] 離れた駒を跳び越し、同じ距離だけ先に着地できます。途中は空いている必要があります。
    }
rule_fifteen_line = 陣地もゴールも、穴5つの列まで広げて使います。
rule_six_line =
    { $game ->
        [star] 玉は6個ずつで、ゴールも小さくなります。
       *[halma] 駒は6個ずつで、ゴールも小さくなります。
    }
rule_closed_line = 星のほかの三角は、通れますが止まれません。
rule_lock_line =
    { $game ->
        [star] ゴールに入った玉は、その中でしか動けません。
       *[halma] ゴールに入った駒は、その中でしか動けません。
    }
rule_noblock_line =
    { $game ->
        [star] 30巡目からは、ほかの色に封鎖された穴も、埋まったものとして数えます。
       *[halma] 8×8でも30巡目から妨害防止ルールを使い、封鎖されたマスも埋まったものとして数えます。300巡目が終わると引き分けです。
    }
rule_even_line = 後手に最後の1手があります。同じ巡目に2人とも上がれば引き分けです。
rule_places_line = 上がった人は盤から抜け、残りの人で競争を続けます。
rule_teams_line = 向かい合う席がペアになります。先に2人とも上がったペアの勝ちです。
rule_fifteen_needs = 2人か3人のときに使えます。
rule_six_needs = 8×8の盤で使えます。
rule_even_needs = 2人のときに使えます。
rule_places_needs = 3人以上のときに使えます。
rule_teams_needs = 4人か6人のときに使えます。

## Review

review = 振り返り
review_introduction = 振り返りです。左右の矢印キーで1手ずつ見られます。
review_place = { $round }巡目・{ $now }/{ $all }手
analysing = 解析中…
analysing_share = 解析中…{ $percent }%
turns = 手順
graph_ahead = 優勢
graph_behind = 劣勢
all_moves = すべての手
step_back = 前へ
step_on = 次へ
mistake = ミス
try_it = 試す
try_it_from_here = ここから試す
lost_moves = { $loss }手の損
lost_moves_short = –{ $loss }
costliest_rounds = 損の大きかった巡目
review_mistake =
    { $you ->
        [yes] あなたはここで{ $played }と動かし、{ $loss }手損しました。
       *[no] { $colour }はここで{ $played }と動かし、{ $loss }手損しました。
    }
review_better = よりよい手は{ $better }です。
best_moves = 候補手
best_move = 最善
best_move_too = 同等
best_move_worse = { $loss }手の損
stop = 停止
line_played = 実戦
line_better = よい手
line_of_hint = この先の進行例
review_no_par = この盤には目標手数がありません。
review_forecast = { $moves }手で上がるペースです。目標は{ $par }手です。
review_level = 形勢は互角です。
review_you_lead = あなたが{ $margin }手リードしています。
review_ahead = { $colour }が{ $margin }手リードしています。
review_ahead_of_you = { $colour }があなたを{ $margin }手リードしています。
review_ahead_of = { $colour }が{ $behind }を{ $margin }手リードしています。
variation = 変化
to_game = 実戦へ
to_game_in_full = 実戦の手順に戻る
variation_invitation = 駒を動かして、自分で考えた手を試せます。
review_board_keys = 盤上では矢印キーで駒を選び、カンマとピリオドで1手ずつたどれます。
variation_good = それはよい手です。
variation_loses = それは{ $loss }手の損です。
next_moves = 次の手
notes = メモ
mark_good = 好手
mark_mistake = 悪手
mark_brilliant = 妙手
mark_blunder = 大悪手
mark_interesting = 面白い手
mark_doubtful = 疑問手
mark_none = 記号なし
comment = コメント
comment_question = コメント（{ $most }文字まで）
game_title = タイトル
text_too_long = 入力できるのは{ $most }文字までですが、{ $length }文字あります。
promote_variation = この変化を上へ移動
delete_variation = この手以降を削除
variation_deleted = 手順を削除しました。
starred = お気に入り
study_full = この対局には、これ以上メモや変化を追加できません。

## The coach's reasons

why_finishes = この1手で上がれます。
why_sets_up_finish = あと1手（{ $span }）で上がれる形になります。
why_sets_up_hop = 次の番のジャンプ（{ $span }）を用意できます。
why_brings_up_rear = 最後尾の{ $cell }を前へ進められます。
why_longer_chain =
    { $is_hint ->
        [yes] この{ $hops }回の連続ジャンプなら、最も遠くまで進めます。
       *[no] こちらの{ $hops }回の連続ジャンプなら、もっと遠くまで進めます。
    }
why_goes_further =
    { $is_hint ->
        [yes] いちばん大きく前進できる手です。
       *[no] こちらのほうが大きく前進できます。
    }
why_builds_ladder = 次の番に使うハシゴ（{ $span }）を作れます。
why_opens_ladder = 次の番に使うハシゴ（{ $span }）の道が開きます。
why_reaches_ladder = ハシゴ（{ $span }）の登り口に立てます。
why_breaks_ladder = 実戦の手は、ハシゴ（{ $span }）を崩してしまいます。
why_hands_ladder = 実戦の手は、{ $rival }にハシゴ（{ $span }）を与えてしまいます。
why_spoils_ladder = { $rival }のハシゴ（{ $span }）を使えなくします。
why_leaves_camp = { $cell }の駒は、期限までに陣地を出る必要があります。
why_straggler = 出遅れた{ $cell }を救い出せます。
why_target_order = ゴールを奥の{ $cell }から埋められます。
why_enters_target =
    { $game ->
        [star] 玉をもう1個ゴールに入れられます。
       *[halma] 駒をもう1個ゴールに入れられます。
    }
idea_plain =
    { $is_hint ->
        [yes] よい手
       *[no] もっとよい手
    }
idea_plain_text = 金色の手がコーチのおすすめです。
idea_finishes = これで上がり
idea_finishes_text = 金色の手で上がれます。
idea_near_finish = あと少し
idea_near_finish_text = 金色の手のあと、あと1手で上がれます。
idea_hop = ジャンプの準備
idea_hop_text = 金色の手で、次の番のジャンプを用意できます。
idea_rear = 後ろの駒を進める
idea_rear_text = 光っている駒は後ろのほうにいます。金色の手で前へ進めます。
idea_chain = 1手でジャンプ{ $hops }回
idea_further = 大きく前進
idea_further_text =
    { $is_hint ->
        [yes] 金色の手がいちばん大きく前進できます。
       *[no] 金色の手は、実戦の灰色の手より大きく前進できます。
    }
idea_builds = ハシゴを作る
idea_opens = 道をあける
idea_ladder_text = 金色の手で、次の番に別の駒が遠くまでジャンプできます。
idea_reaches = ハシゴに近づく
idea_reaches_text = 金色の1歩のあと、次の番に同じ駒が遠くまでジャンプできます。
idea_breaks = ハシゴが崩れた
idea_breaks_text = 灰色の手で、長い連続ジャンプができなくなりました。金色の手なら残せます。
idea_gift = 相手を助ける手
idea_gift_text = 灰色の手は、{ $rival }に長い連続ジャンプを与えました。金色の手なら与えません。
idea_spoils = ハシゴを崩す
idea_spoils_text = { $rival }は長い連続ジャンプを狙えます。金色の手で防げます。
idea_leaves_camp = 陣地を出る
idea_leaves_camp_text = 光っている駒が期限までに陣地を出ないと、負けになります。
idea_straggler = 出遅れた駒を救う
idea_straggler_text = 光っている駒は大きく出遅れています。金色の手で前へ進めます。
idea_deep = 奥から埋める
idea_deep_text = ゴールの奥は、あとからでは入りにくくなります。金色の手で今のうちに入れます。
idea_enters = ゴールに入れる
idea_enters_text = 金色の手で、駒をもう1個ゴールに入れられます。

## A review's summary, and retrying its mistakes

summary = まとめ
moves_lost =
    { $you ->
        [yes] あなたが損した手数
       *[no] { $colour }が損した手数
    }
moves_lost_figure = { $loss }
phase_opening = 序盤
phase_middle = 中盤
phase_finish = 終盤
longest_chain = 最長：連続{ $hops }（{ $round }巡目）
habit_chains = 最大の損は長い手の見落とし：{ $loss }手
habit_chains_advice = 動かす前に、連続ジャンプを最後までたどりましょう。横や後ろへ跳んで始まるものもあります。
habit_ladders = 最大の損はハシゴの活用不足：{ $loss }手
habit_ladders_advice = ハシゴとは、続けて跳べる駒の列です。すぐに跳ぶより、ハシゴを作るほうが得なことも多いものです。
habit_gifts = 最大の損は相手を助けた手：{ $loss }手
habit_gifts_advice = 動かしたあと、相手が何を跳び越せるか確かめましょう。
habit_stragglers = 最大の損は置き去り：{ $loss }手
habit_stragglers_advice = 跳び越せるものがあるうちに、後ろから動かしましょう。
habit_target = 最大の損はゴールの埋め方：{ $loss }手
habit_target_advice = いちばん奥から埋めて、入り口は空けておきましょう。
habit_none = 目立ったくせはありません。
no_mistakes = 0.5手以上損した手はありませんでした。
lesson_for_habit = レッスン：{ $title }
step_through = 1手ずつ見る
retry_mistakes = ミスに再挑戦
retry_headline = もっとよい手を探す
retry_place = ミス{ $number }/{ $count }・{ $round }巡目
retry_task = もっとよい手はどれでしょう？
retry_grey = 実戦は灰色の手で、{ $loss }手損しました。もっとよい手はどれでしょう？
retry_will_do = それもよい手です。コーチのおすすめは金色の手です。
retry_best = それが最善の手です。
retry_as_good = それもよい手です。コーチのおすすめは{ $better }です。
retry_missed = それは{ $loss }手の損です。別の手を試しましょう。
solved = 正解！
finish_retrying = 完了
file_unfinished_retries = 再挑戦中のミスの記録
no_reviews = 最後まで対局して「振り返り」を選ぶと、上達しているかどうかがここでわかります。
trend_title = 1局で損した手数
trend_average =
    { $games ->
        [1] 振り返った1局の結果
       *[other] 最近振り返った{ $games }局の平均
    }
trend_too_early = この盤であと{ $games }局振り返ると、上達しているかどうかがわかります。
trend_better = 上達しています。以前は1局あたり{ $loss }手の損でした。
trend_level = まだはっきりした違いはありません。以前は1局あたり{ $loss }手の損でした。
trend_worse = 最近は損が増えています。以前は1局あたり{ $loss }手の損でした。
trend_dots = 点1つが約{ $games }局分です。
trend_figures = 損した手数（古い対局から順に）：{ $figures }
trend_habit = 最近の1局あたりの平均
previous_board = 前の盤
next_board = 次の盤
mistakes_title = 自分の対局から
mistakes_blurb = 損の大きかった手が、もっとよい手を1回で見つけられるまで、くり返し出題されます。
mistakes_due = 再挑戦するミスが{ $count }問あります
mistakes_not_due = 次の出題は{ $date }です
mistakes_left = あと{ $count }問
mistake_comes_back = この問題は、数日後にもう一度出ます。
file_reviews = 振り返りの記録

## Settings

settings = 設定
language = 言語
language_of_device = 端末に合わせる
language_not_fetched = { $name }の言語データをダウンロードできませんでした。接続を確認して、もう一度選んでください。
volume = 効果音
volume_is =
    { $percent ->
        [0] 効果音：オフ
       *[other] 効果音：{ $percent }%
    }
music = 音楽
music_is =
    { $percent ->
        [0] 音楽：オフ
       *[other] 音楽：{ $percent }%
    }
speed = 速さ
speed_caption = 動きの速さ
speed_relaxed = ゆっくり
speed_normal = ふつう
speed_fast = 速い
taps = タップ
taps_caption = 行き先をタップしたとき
taps_at_once = すぐ動かす
taps_route_first = 先に経路を表示
set = 盤と駒
set_walnut = クルミ
set_porcelain = 磁器
set_plain = 無地
setting_from_above = 真上から見る
setting_face_mover = 手番の人に盤を向ける
setting_vibration = 振動
setting_notifications = 通知
notifications_detail = オンライン対局があなたを待っているとき
notifications_blocked = 通知がブロックされています。ブラウザの設定で、このサイトの通知を許可してください。
notifications_need_app = 手番の通知を受け取るには、このゲームをホーム画面に追加してください。
setting_symbols = 駒に記号を付ける
setting_coordinates = 座標
setting_camp_nearest = 自分の陣地を手前にする
setting_large_text = 大きな文字
setting_reduced_motion = 動きを減らす
large_and_clear = 大きく見やすく
large_and_clear_detail = 駒をできるだけ大きく、盤を無地に、文字をずっと大きくします。
settings_board = 盤
settings_sound = 音
settings_moving = 駒の動かし方
settings_more = データ・その他
backup_caption = 別の端末への引き継ぎ。このファイルがあればオンラインであなたの席を使えるので、人には渡さないでください。
back_up = 書き出し
restore = 復元
file_backup = バックアップ
backup_restored = バックアップを復元しました。対局を{ $games }件、結果を{ $results }件追加しました。
backup_not_saved = バックアップを保存できませんでした：{ $why }。
backup_not_made = この端末のデータを開けないため、バックアップは保存していません：{ $why }。
backup_incomplete = バックアップは完全ではありません。読み取れなかったファイル：{ $files }件。そのほかはすべて{ $place }として保存しました。
backup_incomplete_name = { $date }-不完全
backup_not_read = バックアップを開けません：{ $why }。何も変更されていません。
backup_not_merged = この端末のデータを開けないため、何も復元していません：{ $why }。
backup_not_stored = バックアップの一部しか保存できませんでした。空き容量を増やして、もう一度復元してください。二重に数えられることはありません。
backup_unreadable =
    { $is_newer ->
        [yes] { $what }は、新しいバージョンのゲームで作られたものです。先にゲームを更新してください。復元も変更もしていません。
       *[no] { $what }が壊れているか、別の種類のファイルです。復元も変更もしていません。
    }
file_settings = 設定ファイル
keys = キー操作
key_arrows = 矢印キー
key_arrows_effect = 自分の駒、駒の行き先、ボタンの間を移動
key_enter = Enter、スペース
key_enter_effect = 駒を選ぶ、動かす、ボタンを押す
key_escape = Esc
key_escape_effect = 駒の選択をやめる、戻る、メニューを開く
key_tab = Tab
key_tab_effect = 次の項目へ。Shiftと同時で前の項目へ
key_undo = Ctrl+Z、Ctrl+Y
key_undo_effect = 手を戻す、進める。MacではCommand
key_paste = Ctrl+V
key_paste_effect = コピーしたリンクを開く
key_hint = H
key_brush = 1から6、0
key_brush_effect = 局面を作るときに、色か消しゴムを選ぶ
key_board = B
key_board_effect = すべての駒の位置をスクリーンリーダーで読み上げる
key_review = 左、右、Home、End
key_review_effect = 振り返りで手順をたどる
key_review_on_board = カンマ、ピリオド
key_review_on_board_effect = 矢印キーで盤を操作中でも、振り返りの手順をたどる。盤へはTabで移動
key_variations = 上、下、G
key_variations_effect = 振り返りで別の変化へ移る、実戦に戻る
key_marks = !、?、C
key_marks_effect = 振り返りで手に評価記号やコメントを付ける。!か?をもう一度押すと別の記号に
key_variation_edits = P、Delete
key_variation_edits_effect = 変化を上へ移動する、削除する
key_best_moves = E、1、2、3
key_best_moves_effect = 振り返りで候補手を表示する、隠す、その手を指す
key_page = Page Up、Page Down
key_page_effect = スクロール
key_list = ?
key_list_effect = この一覧を表示

## Saved games, files and links

games = 対局一覧
games_unfinished = 続きから
games_finished = 振り返り
no_games = ここに対局が並びます。途中の対局は続きから遊べ、終わった対局は振り返りができます。
games_all = すべて
find_by_name = 名前やタイトルで探す
any_name = 名前の指定を解除
no_games_found = 当てはまる対局はありません。
loading_older_games = 以前の対局を読み込んでいます…
date = { $year }年{ $month }月{ $day }日
date_and_time = { $date } { $hour }:{ $minute }
by_link_state = リンク対局：{ $state }
continue_game = 続きから
continue_detail = { $game }・{ $round }巡目
delete = 削除
delete_game = { $name }を削除
delete_question = 対局を削除しますか？
delete_upshot = 元には戻せません。獲得したポイントは残ります。
copy_question = 元の対局もフリー戦に？
copy_upshot = これは、まだ続いているランク戦のコピーです。このまま続けると、元の対局ではポイントがもらえなくなります。
open_copy = 続ける
guarded_ranked = まだ続いているランク戦の局面なので、CPUは助言しません。
guarded_online = あなたのオンライン対局の局面です。その対局が終わると、CPUの助言を見られます。
open_file = ファイルを開く
file_game = 保存した対局
file_not_chosen = ファイルを開けません：{ $why }。
file_not_opened = { $name }を開けません：{ $why }。
file_not_saved = 対局を保存できませんでした：{ $why }。
file_saved = { $place }として保存しました。
link_copied = リンクをコピーしました。開くと、この対局の振り返りが表示されます。
link_not_opened = このリンクは途中で切れたか、書き換わっています。もう一度送ってもらうか、対局をファイルで送ってもらってください。
move_copied =
    { $has_site ->
        [yes] リンクをコピーしました。次の番の人に送り、返ってきたリンクを開いてください。
       *[no] リンクをコピーしました。次の番の人に送り、ゲームに貼り付けてもらってください。
    }
local_move_copied = リンクをコピーしました。このコンピューターでしか開けませんが、次の番の人は自分のゲームに貼り付けて使えます。
result_copied = リンクをコピーしました。対局の相手に送ると、結果を見てもらえます。
link_known =
    { $is_old ->
        [yes] 古いリンクです。対局はその先まで進んでいるので、そのままにします。
       *[no] そのリンクに新しい手はありません。
    }
link_disagrees = リンクの内容が、これまでの手順と食い違っています。表示しているのはリンクの対局で、元の対局も「対局一覧」に残っています。
link_not_found = クリップボードに対局のリンクがありません。リンク全体をコピーしてから、ここに貼り付けてください。
link_too_new = このリンクは、新しいバージョンのゲームで作られたものです。ゲームを更新してから、もう一度開いてください。
no_clipboard = クリップボードが使えないため、コピーできませんでした。
file_is_backup = { $name }はバックアップです。「設定」の「復元」から開いてください。
link_not_a_game = このリンクは対局として読めません（{ $why }）。
bad_option = { $option }：{ $reason }
bad_seat_count = この{ $variant }の対局の席は、{ $given }人分ではなく{ $seats }人分です
bad_seed = { $text }は、0から{ $most }までの整数ではありません

## Online tables

play_online = オンライン対局
tables_waiting =
    { $tables ->
        [1] あなたの番
       *[other] { $tables }局であなたの番
    }
tables_unsent = 送信待ち
title_waiting = ● あなたの番・{ $name }
your_tables = オンラインの部屋
new_table = 部屋を作る
new_table_advice = 招待用のリンクができます。友だちは開くだけで遊べ、アカウントもいりません。
join_table = 部屋に入る
type_code = コードを入力
code_question = 部屋のコードは？
code_malformed = コードは、ホストの画面に表示されている数文字のアルファベットです。
code_unknown = そのコードの部屋はありません。文字が違うか、期限切れかもしれません。部屋のリンクなら、もっと長く使えます。
codes_too_many = 間違ったコードが何度も入力されました。数分待つか、部屋のリンクを使ってください。
quick_match = クイックマッチ
quick_match_advice = 同じゲームを希望する人と対局します。
game_caption = ゲーム
find_player = 相手を探す
seek_looking = 相手を探しています…
seek_offline = 接続できません。再試行中…
seek_advice = 相手が見つかるとオンライン対局が開き、もう一方の対局は保存されます。アプリを閉じると、相手探しは終了します。
play_meanwhile = 待つ間にCPUと対局
seek_found = 相手が見つかりました。もう一方の対局は「対局一覧」に保存されています。
seek_others = ほかに待っている人
seek_counting = サーバーに確認中…
seek_nobody = 今は誰もいません。
seek_count = { $people }人が待っています
called_off =
    { $you ->
        [yes] あなたが指さなかったため、対局は中止になりました。
       *[no] { $name }が指さなかったため、対局は中止になりました。
    }
leaving_calls_off = まだ1手も指していないため、対局は中止になります。
seek_again = もう一度探す
names_title = 名前
hide_name = 名前を隠す
show_name = 名前を表示
name_hidden = 名前は非表示
hide_name_advice = 名前を隠した人は、この端末では色で表示されます。相手には知らされません。
rename = 名前を変更
rename_question = { $name }の新しい名前
by_link_title = リンク対局
by_link_advice = サーバーはいりません。1手ごとに、次の番の人へリンクを送ります。
clock_caption = 1手の制限時間
no_clock = なし
length_seconds = { $seconds }秒
length_minutes = { $minutes }分
length_hours = { $hours }時間
length_days = { $days }日
time_a_move = 1手{ $time }
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours }時間{ $minutes }分
clock_days = { $days }日{ $hours }時間
time_left = 残り{ $time }
time_left_seconds = 残り1分未満
last_move_now = 最後の手はたった今
last_move_minutes = 最後の手は{ $minutes }分前
last_move_hours = 最後の手は{ $hours }時間前
last_move_days = 最後の手は{ $days }日前
own_name_question = あなたの名前は？
name_needed = この名前がほかの人に表示されます。
online_table = オンライン対局
reaching_table = 部屋に接続中…
waiting_for_players = あと{ $players }人を待っています
take_seat = 席に着く
seat_free = 空席
seat_computer = CPU
change_computer = 変更
free_for_person = 空席に戻す
remove_guest = 外す
remove_guest_question = { $name }を席から外しますか？
remove_guest_upshot = その席は空席になります。空席があるうちは、また座れます。
lobby_host_absent = ホストが1分間戻らないと、次の人がホストになります。
lobby_other_device = 別の端末ですでに座っている場合は、その端末で「端末を替える」を選んでください。
seat_is_yours = あなた
seat_is_hosts = ホスト
seat_is_computers = CPU
presence_connected = 接続中
presence_disconnected = 未接続
presence_away = CPUが代行中
invite = 招待
send_table_link = リンクを送る
copy_table_link = リンクをコピー
table_code = コード
invitation_advice =
    { $has_code ->
        [yes] QRコードかリンクで招待できます。「オンライン対局」でこのコードを入力しても参加できます。
       *[no] QRコードかリンクで招待できます。
    }
local_link = このリンクは、このコンピューターでしか開けません。ほかの端末も参加できるようにするには、--home-network を付けてサーバーを起動してください。
local_link_copied = リンクをコピーしました。このコンピューターでしか開けません。
others_watch = 満席になったあとに開いた人は、観戦になります。
table_link_copied = リンクをコピーしました。友だちに送りましょう。
move_seat = 端末を替える
seat_link_advice = このリンクを別の端末で開いてください。リンクがあれば誰でもあなたの席で遊べるので、人には教えないでください。
seat_link_copied = あなた専用のリンクをコピーしました。別の端末で開いてください。
seat_link_stale = そのリンクの席は、この部屋にはもうありません。
seat_link_damaged = このリンクは途中で切れています。部屋は見られますが、自分の席には戻れません。
seat_lost = この端末の席は、この部屋にはもうありません。
online_badge = 通信対局
watching = 観戦中
online_meaning = ほかの人はそれぞれの端末で遊び、対局はサーバーに保存されます。ポイントはもらえません。
watching_meaning = この対局の手をその場で見られますが、対局には参加していません。
claim_why_watching = 満席なので観戦中です。
claim_are_you = あなたは{ $name }ですか？
claim_are_you_any = あなたは対局者ですか？
claim_yes = はい
claim_no = いいえ
claim_seat = 自分の席へ
claim_i_am = 私は{ $name }です
claim_advice =
    { $is_alone ->
        [yes] ほかに人がいないので、もう一方の端末で確認してください。
       *[no] この部屋のほかの対局者に、本人だと確認してもらいます。
    }
claim_barred = { $names }の席には、ほかの人の確認では入れません。
claim_other_ways = もう一方の端末で「端末を替える」を選ぶか、両方でログインする方法もあります。
claim_waiting =
    { $is_alone ->
        [yes] あなたの番号は{ $number }です。もう一方の端末で、メニューの「端末を認める」を選んでください。
       *[no] あなたの番号は{ $number }です。対局者に伝えて、メニューの「端末を認める」を選んでもらいます。
    }
claim_not_granted = 認められませんでした。ほかの対局者に連絡してから、もう一度頼んでください。
claim_asked = 別の端末が{ $name }として参加を求めています。
claim_question = 本当に{ $name }ですか？
claim_upshot = リンクがあれば誰でも頼めます。{ $name }の画面に番号{ $number }が出ているときだけ認めてください。その端末は、この席で指すことも投了もできます。
claim_let_in = 端末を認める
claim_admitted = 別の端末もあなたの席で遊べるようになりました。メニューから外せます。
shut_out = 端末を外す
shut_out_question = もう一方の端末を外しますか？
shut_out_upshot = あなたの席に認められた端末は遊べなくなり、ほかの端末も頼めなくなります。
take_back = 待った
takeback_asked = { $name }が「待った」を求めています。
takeback_waiting = 「待った」への返事を待っています。
takeback_done = 手を戻しました。
takeback_declined = 「待った」は認められませんでした。
allow = 認める
refuse = 断る
react = ひとこと
reaction_hello = よろしく！
reaction_good_move = いい手！
reaction_oops = しまった！
reaction_thinking = うーん…
reaction_thanks = ありがとう！
reaction_good_game = いい勝負！
reaction_of = { $name }「{ $words }」
reactions_too_many = ひとことを続けて送りすぎました。数秒待ってから送ってください。
person_away =
    { $is_away ->
        [yes] { $name }が戻るまで、CPUが代わりに動かします。
       *[no] { $name }が戻りました。
    }
person_connected =
    { $is_connected ->
        [yes] { $name }が接続しました。
       *[no] { $name }の接続が切れています。
    }
person_absent = { $name }は今、席を外しています。
may_close = ゲームを閉じても、部屋は「対局一覧」に残ります。
remind = 催促
reminder_sent = { $name }に手番を知らせています。
reminder_question = { $name }にメッセージを送りますか？
reminder_unreachable = この人にはゲームの通知が届きません。
reminder_spent = この人には、24時間以内に催促が送られています。
reminder_message = 対局であなたの番になりました。
alert =
    { $kind ->
        [start] 対局が始まりました。
        [first_move] 対局が始まりました。あなたの番です。
        [hurry] この手の持ち時間がもうすぐ切れます。
        [reminder] お知らせ：対局があなたの手を待っています。
        [takeback] 「待った」の依頼があります。
        [rematch] 再戦に誘われています。
       *[move] あなたの番です。
    }
notifications_question = あなたの番になったら通知しますか？
notifications_yes = 通知する
notifications_no = 通知しない
stand_in = CPUに任せる
stand_in_question = { $name }の代わりをCPUに任せますか？
stand_in_upshot =
    { $needs_others ->
        [yes] ほかの全員の同意が必要です。本人が戻るまで、CPUが代わりに動かします。
       *[no] 本人が戻るまで、CPUが代わりに動かします。
    }
stand_in_asked = { $name }が戻るまで、CPUに任せますか？
stand_in_waiting = CPUに任せてよいか、ほかの人の返事を待っています。
stand_in_declined = CPUには任せず、このまま待ちます。
played_for_you = CPUがあなたの代わりに動かしています。
come_back = 席に戻る
move_too_late = あなたの手が届く前に対局が進んだため、その手は反映されませんでした。
act_too_late = あなたの操作が届く前に対局が進んだため、その操作は反映されませんでした。
move_waits = つながりしだい、あなたの手を送ります。
act_waits = つながりしだい、あなたの操作を送ります。
trying_again = 再接続しています…
rematch_waiting = { $names }からの再戦の返事を待っています。
rematch_wanted =
    { $count ->
        [1] { $names }が再戦を希望しています。
       *[other] { $names }の{ $count }人が再戦を希望しています。
    }
rematch_begun = 再戦が始まりました。
rematch_deserted = ほかの人は全員退出しました。
table_asks_you = 「待った」の依頼があります
table_asks_stand_in = CPUに任せる依頼があります
table_played_for_you = CPUがあなたの席を代行中
table_move_unsent = あなたの手は送信待ちです
table_act_unsent = あなたの操作は送信待ちです
table_leaving_unsent = 退室をサーバーに送信待ちです
leave_table = 部屋を出る
leave_table_question = 部屋を出ますか？
leave_table_upshot = 戻るまで、CPUが代わりに動かします。部屋は「対局一覧」に残ります。
leave_table_for_good =
    { $has_begun ->
        [yes] 部屋はこの端末から消えます。別の端末でもこの席を使っていなければ、CPUが席を引き継ぎます。
       *[no] 部屋はこの端末から消えます。別の端末でもこの席を使っていなければ、席は空席になります。
    }
seat_stays = あなたの席は、別の端末にそのまま残っています。
table_full = 最後の席は、ほかの人で埋まりました。観戦はできます。
table_unknown = その部屋はサーバーにありません。使われていない部屋は削除されます。
table_missing = この部屋はサーバーに見つかりません。戻ったときのために、席はあと{ $time }間残します。
table_cleared = 使われていない部屋がサーバーから削除されました。その対局は「対局一覧」に残っています。
table_link_damaged = この部屋のリンクは途中で切れたか、書き換わっています。もう一度送ってもらうか、コードを教えてもらってください。
seat_not_yours = この席は、サーバー上ではもうあなたの席ではありません。
tables_no_server = このゲームには、オンライン対局用のサーバーが設定されていません。
tables_no_connection = サーバーにつながりません。
tables_silent = サーバーから応答がありません。
tables_host_error = サーバーにつながりません。接続先からエラー{ $status }が返されました。
tables_foreign_page = サーバーとは別の接続先が応答しました。このネットワークにログインページがある場合は、先にそちらを開いてください。
tables_busy = サーバーが混み合っているか、ここからのアクセスが多すぎます。
tables_server_error = サーバーで問題が発生しました。
table_not_started = 空席があるため、対局はまだ始まっていません。
table_game_over = 対局は終わっています。
table_not_your_turn = あなたの番ではありません。
table_illegal_move = その手はサーバーで認められませんでした。
table_bad_name = その名前は使えません。見える文字を1文字以上入れ、制御文字は入れないでください。
table_not_allowed = いまこの部屋では、その操作はできません。
file_seek = 相手探しの記録
file_table = オンラインの部屋の記録
room = クラブルーム
rooms = クラブルーム
room_new = ルームを作る
room_advice = クラブやクラス向けの大会です。アカウントなしで64人まで参加できます。
room_rounds = 回戦数
room_odd_one = 相手がいない人
room_odd_bye = 不戦勝
room_reaching = ルームに接続中…
room_unknown = そのルームはサーバーにありません。ルームは30日で削除されます。
room_people = { $people }人
room_round = { $round }回戦／全{ $rounds }回戦
room_round_count = 全{ $rounds }回戦
room_round_robin = 総当たり
room_over = 最終結果
room_standings = 順位表
room_scoring = 勝ちは2点、引き分けは1点です。同点なら、より強い相手と対局した人が上位です。
room_computer = CPU（{ $level }）
room_bye_of = { $name }は不戦勝
room_waiting = 各回戦は主催者が開始します。あなたの対局は自動で開きます。
room_how_to_join = 参加するには、QRコードを読み取るか、次のサイトの「オンライン対局」でコードを入力してください
room_needs_two = 開始するには2人以上必要です。
room_start = { $round }回戦を開始
room_play_too = 自分も参加
room_to_game = 自分の対局へ
room_game_waits = クラブルームであなたの対局が始まりました。
room_back = ルームに戻る
room_playing = 対局中
room_by_lead = 形勢で判定
room_by_forfeit = 棄権
room_has_left = 退出済み
room_call = 形勢で判定する
room_call_now = 今すぐ判定
room_call_upshot = 残りのステップ数が少ないほうの勝ちです。指すのをやめた人は負けになります。
room_finish = 大会を終了
room_finish_upshot = 以降の回戦は行いません。終わっていない対局は形勢で判定します。
room_leave = ルームを出る
room_leave_upshot = 進行中の対局は棄権になります。点数は、戻ってきたときのために残ります。
room_forget = この端末から削除
room_forget_upshot = このルームでの席を失い、運営する権限があればそれも失います。ルーム自体は残ります。
room_rename = 名前を変更
room_projector = プロジェクターに表示
room_download = 棋譜をダウンロード
room_name_taken = このルームに同じ名前の人がいます。別の名前にしてください。
room_full = このルームは満員です。
file_room = クラブルームの記録

## Scores

scores = 成績
this_device = この端末
account_points = アカウントには、すべての端末を合わせて{ $points }あります。
account_points_unknown = これはこの端末で得たポイントです。アカウントのポイントはランキングで見られます。
leaderboard = ランキング
points_rule = 「戻す」もヒントも使わずに勝つと、初級で{ $easy }点、中級で{ $normal }点、上級で{ $expert }点もらえます。ほかのレベルでも、強さに応じてもらえます。
points_gained = +{ $points }点
points_in_all = 合計{ $points }点
points_on_device = この端末で{ $points }点
no_points_unranked = フリー戦のため、ポイントはもらえません。
no_points_same_moves = 以前とまったく同じ手順の勝利のため、ポイントはもらえません。
no_points_same_opening = { $rounds }巡目までが以前の勝利と同じため、ポイントはもらえません。
rating_of = { $game }のレート
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes] ランク戦{ $games }局から出した仮の値です。{ $level }なら、いい勝負になりそうです。
       *[no] ランク戦{ $games }局から出した値です。{ $level }には半分くらい勝てそうです。
    }
tally_games = 対局
tally_wins = 勝利
tally_streak = 連勝
tally_fewest = 最短手数
no_figure = –
no_leaderboard_here = このゲームには、接続先のランキングが設定されていません。成績はこの端末に保存されます。
fetching_leaderboard = ランキングを取得中…
leaderboard_empty = まだ誰も勝っていません。
overall = 総合
previous_page = 前のページ
next_page = 次のページ
page_of = { $page }/{ $pages }ページ
go_to_page = 移動するページ
page_numbers = 1から{ $pages }までの数を半角で入力してください。
best_win = { $level }に{ $moves }手で勝利
wins_waiting = { $wins }勝分が、送信・確認待ちです。
wins_waiting_for_sign_in = { $wins }勝分は、ログインすると送信されます。
wins_on_device_only = { $wins }勝分は、この端末だけの記録です。
wins_of_others = この端末の{ $wins }勝分は、別のアカウントの記録です。
claim_wins = このアカウントに追加
give_wins_question = { $name }に{ $wins }勝を追加？
give_wins_upshot = この端末では、以前に別のアカウントが使われていました。あなた自身の勝利の場合だけ追加してください。
give_wins = 追加
file_result = 対局の結果
file_owners = 勝利とアカウントの対応表

## The account

account = アカウント
sign_in = ログイン
sign_out = ログアウト
sign_in_offer = ログインすると、勝利がランキングに載ります。
signed_in_as = { $name }でログイン中
signed_out_by_server = ランキングからログアウトされました。勝利の記録は、次にログインするまでここに保管します。
asking_for_code = ランキングからコードを取得中…
confirm_code = ブラウザでログインするかアカウントを作成し、このコードを承認してください。
open_page = ページを開く
on_another_device = 別の端末では{ $address }を開いてください
file_account = ログイン情報
file_sign_in = ログイン用のコード
file_sign_out = ログアウトの記録

## Privacy

privacy = プライバシー
privacy_summary = このゲームには、広告も利用状況の分析も追跡もありません。ひとりで、または1台の端末で遊ぶのに、アカウントやネット接続は要りません。
privacy_device = 対局、設定、成績、入力した名前は、あなたの端末に保存されます。端末の外に出るのは、あなたが共有したとき、システムがバックアップしたとき、および以下の場合だけです。
privacy_account = アカウントは任意で、メールアドレスも要りません。サーバーは、名前、パスワードと復旧コードのハッシュ値、ログイン状態、勝った対局の棋譜と日付を保存します。名前、ポイント、最高記録は、ランキングで誰でも見られます。「アカウント」のページで削除すると、サーバーのバックアップを除き、すべてすぐに消去されます。ログインすると、それまでの勝利も送信されます。
privacy_tables = サーバーは、部屋にいる人の名前、指し手、「ひとこと」を保存します。リンクかコードを知っている人は誰でも見られます。誰が接続しているか、最後の手がいつだったかも見られます。ログイン中は、席がアカウントにひも付けられます。部屋のリンクは、ほかの人のサーバーにつながることがあります。部屋は最後に使われてから約30日で削除されます。制限時間が長い部屋では、それより遅くなります。
privacy_seeks = 相手を探している間とその後最長3分間、サーバーはあなたの名前と希望するゲームを保存します。ほかの人に見えるのは、待っている人数だけです。対局相手になった人には、あなたの名前が表示されます。
privacy_notifications = ブラウザで通知を許可すると、通知をオフにするかオンライン対局が削除されるまで、サーバーはそのブラウザの通知用アドレスとあなたの言語を保存します。通知は暗号化され、ブラウザの提供元のサービスを通って届きます。そのサービスにわかるのは、いつ送られたかだけです。
privacy_rooms = サーバーは、クラブルームの参加者の名前と結果、ルームを作ったアドレスのハッシュ値を保存します。ルームやその中の対局のリンクかコードがあれば、誰でも名前と結果を見られます。ログインしている場合は、アカウントを削除すると、そこからあなたの名前が消えます。ルームは、最後に使われてから30日後に削除されます。
privacy_server_title = サーバー
privacy_server = サーバーを使うと、あなたのIPアドレスがサーバーに伝わります。悪用を防ぐため、アドレスのハッシュ値を短時間保存するほか、あなたが作った部屋の記録にも残します。ホスティング事業者がアドレスを記録することもあります。サーバーのページがCookieを使うのは、ログイン、フォームの保護、言語のためだけです。情報の販売や第三者への提供は行いません。
privacy_contact = 連絡先
