### Indonesian. Model-made, and not yet read by a native speaker.
###
### Address: "kamu" and "-mu". In Indonesia "halma" is the star game, so both games keep that name and are told apart
### by their boards: Halma Bintang (star) and Halma Kotak (squares). Nouns have no plural, so a count needs no choice;
### `[1]` is used where one reads differently. Quotation marks are “ ”. "Langkah" is a move, so a step is "geser".
###
### Terms: board = papan; marble = kelereng; piece = bidak; hole = lubang; square, cell = kotak; point of the star =
### ujung; hop = lompat, lompatan; chain = rantai; ladder = tangga; target, "home" at the end = tujuan; camp, "home" at
### the start = sudut awal; turn = giliran; round = ronde; a game played = permainan; the program = aplikasi; seat,
### place = tempat; par = par; draw = seri; resign = menyerah; ranked = resmi; unranked = santai; review = ulasan;
### rating = rating; streak = rentetan; hint = saran; undo = urungkan; puzzle = teka-teki; crossing = penyeberangan;
### your best = rekor; house rules = aturan khusus; anti-block rule = aturan antiblokir; sealed = terkurung; coach =
### pelatih; leaderboard = klasemen; link = tautan; backup = cadangan; Games = Riwayat; Scores = Skor; Settings = Setelan.

## The language itself

language_name = Bahasa Indonesia
language_font = Inter
language_games = star halma diamond ugolki
thousands_mark = .
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } dan { $last }

## Names

game_halma = Halma Kotak
game_star = Halma Bintang
game_ugolki = Ugolki
game_diamond = Diamond
board_size = { $side }×{ $side }
board_players = { $players } pemain
board_pieces = { $pieces } bidak
variant = { $game }, { $board }
player_person = Orang
level_easy = Mudah
level_normal = Normal
level_expert = Ahli
level_number = Level { $number }
colour_pink = Pink
colour_jade = Giok
colour_orange = Oranye
colour_blue = Biru
colour_pearl = Mutiara
colour_violet = Ungu
colour_amber = Ambar
rule_long = Lompat jauh
rule_fifteen = 15 kelereng
rule_six = Main singkat
rule_closed = Ujung tertutup
rule_lock = Tetap di tujuan
rule_noblock = Tanpa blokir
rule_even = Giliran setara
rule_places = Berebut peringkat
rule_teams = Pasangan
points = { $points } poin

## Why a record or a position cannot be read

error_file_missing = file itu tidak ada
error_file_forbidden = kamu tidak punya izin untuk membacanya
error_file_is_folder = itu folder, bukan file
error_file_unreadable = sistem tidak bisa membacanya
error_too_large = file melebihi 1 MiB, terlalu besar untuk catatan permainan
error_file_over_limit = ukurannya melebihi { $mebibytes } MiB
error_empty = file itu kosong
error_no_variant = tidak ada tag Variant: catatan permainan diawali baris seperti [Variant "star2"]
error_line = baris { $line }: { $reason }
error_moves_before_tags = langkah “{ $text }” ditulis sebelum tag
error_unclosed_comment = “{ $text }” membuka komentar yang tidak ditutup dengan “{ "}" }”
error_not_a_tag = “{ $text }” bukan tag: tulis seperti [Nama "nilai"]
error_tag_after_moves = tag { $tag } ditulis setelah langkah: satu file berisi satu permainan, dengan tag di awal
error_tags_disagree = tag { $tag } berisi “{ $text }”, tetapi baris { $first_line } berisi “{ $first_text }”
error_player_count = “{ $text }” menyebut { $found } pemain, tetapi { $variant } punya { $seats } tempat
error_not_a_seed = “{ $text }” bukan seed: gunakan bilangan bulat dari 0 sampai { $most }
error_not_a_position = “{ $text }” bukan posisi: { $reason }
error_unclosed_variation = “{ $text }” membuka variasi yang tidak ditutup dengan “)”
error_unopened_variation = “{ $text }” tidak menutup variasi apa pun
error_follows_no_move = “{ $text }” harus ditulis setelah langkah
error_not_a_mark = “{ $text }” bukan tanda: gunakan !, ?, !!, ??, !?, atau ?!
error_second_mark = “{ $text }” adalah tanda kedua, padahal satu langkah hanya boleh punya satu
error_too_deep = “{ $text }” terlalu dalam: variasi paling banyak { $most } tingkat
error_too_many_variation_moves = “{ $text }” kelebihan satu langkah: jumlah seluruh variasi paling banyak { $most } langkah
error_too_many_moves = “{ $text }” kelebihan satu langkah: satu permainan paling banyak { $most } langkah
error_wrong_round = “{ $text }” bukan nomor ronde yang benar: langkah sebelumnya sampai di ronde { $round }
error_result_before_end = “{ $text }” adalah hasil, tetapi masih ada lanjutannya
error_resigner_not_seated = “{ $text }” tidak bisa menyerah: itu bukan tempat dalam permainan ini
error_resigned_after_end = “{ $text }” tidak bisa menyerah: langkah-langkahnya sudah mengakhiri permainan
error_not_a_result = “{ $text }” bukan hasil: gunakan huruf tempat, draw, atau *
error_result_is_win = “{ $text }” bukan hasilnya: { $seat } menang
error_result_is_open = “{ $text }” bukan hasilnya: permainan belum selesai
error_result_is_draw = “{ $text }” bukan hasilnya: permainan berakhir seri
error_result_is_resignation = “{ $text }” bukan hasilnya: ada yang menyerah, dan permainan berakhir tanpa pemenang
error_not_a_move = “{ $text }” bukan langkah: pisahkan nama kotak dengan “-” atau “:”
error_unknown_cell = “{ $text }” bukan langkah: { $variant } tidak punya kotak “{ $cell }”
error_illegal_move = “{ $text }” tidak sah untuk { $colour }: { $reason }
error_no_hop = tidak ada lompatan dari { $from } ke { $to }
error_game_over = permainan sudah selesai
error_no_piece = tidak ada bidak di { $from }
error_not_your_piece = bidak di { $from } milik pemain lain
error_goes_nowhere = langkah harus berakhir di kotak lain
error_occupied = { $to } sudah terisi
error_unreachable = tidak ada rantai lompatan yang sampai ke { $to }
error_returns_to_camp = bidak yang sudah keluar dari sudut awalnya tidak boleh berhenti di sana lagi
error_must_leave_camp = bidak yang bisa keluar dari sudut awalnya harus keluar
error_position_parts = posisi terdiri atas tiga bagian (baris, giliran, dan ronde), bukan { $found }
error_row_count = { $variant } punya { $expected } baris, bukan { $found }
error_row_length = baris { $row } dari atas seharusnya berisi { $expected } kotak, bukan { $found }
error_row_symbol = baris { $row } dari atas berisi { $symbol }, yang bukan angka dan bukan tempat dalam permainan ini
error_army_size = tempat { $seat } punya { $found } bidak, padahal perlu 1 sampai { $most }
error_turn = “{ $text }” bukan tempat dalam permainan ini, jadi tidak bisa mendapat giliran
error_round = “{ $text }” bukan ronde: gunakan bilangan bulat mulai dari 1
error_unknown_variant = “{ $text }” bukan varian: gunakan { $choices }
error_unknown_seat = “{ $text }” bukan tempat: gunakan { $choices }
error_unknown_level = “{ $text }” bukan level: gunakan { $choices }
error_unknown_player = “{ $text }” bukan pemain: gunakan { $choices }
error_unknown_rule = “{ $text }” bukan aturan khusus: gunakan { $choices }
error_unsuited_rule = { $variant } tidak bisa memakai aturan khusus “{ $rule }”
error_clashing_rules = aturan khusus “{ $first }” dan “{ $second }” tidak bisa dipakai bersama
error_finished = “{ $text }” bukan daftar tempat yang sudah selesai: daftar itu hanya menyebut setiap tempat tanpa bidak, satu kali
error_locked = dengan aturan khusus “lock”, bidak yang ada di tujuannya harus tetap di sana
error_closed = dengan aturan khusus “closed”, langkah tidak boleh berakhir di ujung yang bukan sudut awal atau tujuan
error_choices = { $first } atau { $last }

## The web page around the game

page_short_name = Halma
page_description = Main halma di papan bintang (Chinese Checkers) atau papan kotak, melawan komputer atau teman.
page_loading = Memuat…
page_loading_share = Memuat… { $percent }%
page_loaded = Menata kelereng…
page_game = Tautan ini membuka sebuah permainan.
page_invitation = Kamu diundang main online.
page_room_invitation = Kamu diundang ke ruang klub.
page_no_script = Aplikasi ini perlu JavaScript. Izinkan untuk situs ini, lalu muat ulang halaman.
page_download = Aplikasi gagal diunduh
page_download_advice = Periksa koneksi, lalu coba lagi. Permainan yang tersimpan tetap aman.
page_no_wasm = Browser ini tidak bisa menjalankan aplikasi
page_no_wasm_advice = Aplikasi ini perlu WebAssembly, yang di sini dimatikan atau sudah usang. Coba browser versi terbaru.
page_no_webgl = Browser ini tidak bisa menampilkan aplikasi
page_no_webgl_advice = Aplikasi ini perlu WebGL 2. Nyalakan akselerasi grafis di setelan, atau coba browser lain.
page_graphics_lost = Tampilan terputus
page_graphics_lost_advice = Browser memulai ulang grafisnya. Permainan disimpan setiap langkah, jadi kamu bisa melanjutkan.
page_crash = Ada masalah
page_crash_advice = Aplikasi berhenti. Permainan disimpan setiap langkah, jadi kamu bisa melanjutkan.
page_back_to_game = Kembali main
page_details = Rincian
page_window_blocked = Browser memblokir jendela baru. Buka halamannya dari sini.
page_install_offer = Pasang aplikasi ini agar bisa dibuka sekali ketuk, juga tanpa internet.
page_at_risk = Safari menghapus permainanmu jika kamu tidak kembali selama seminggu.
page_keep = Amankan
page_keep_title = Amankan permainanmu
page_keep_back_up = Simpan cadangan. Isinya permainan, poin, dan rentetanmu, dan bisa dipakai untuk main online sebagai kamu, jadi jangan dibagikan.
page_keep_save = Simpan cadangan
page_keep_home_screen = Ketuk Bagikan, lalu Tambah ke Layar Utama. Safari tidak menghapus data aplikasi yang terpasang.
page_keep_dock = Di menu File, pilih Tambahkan ke Dock. Safari tidak menghapus data aplikasi yang terpasang.
page_keep_restore = Buka aplikasi yang terpasang. Aplikasi akan meminta cadangan itu dan memindahkan semuanya.
page_bring_games = Pernah main di Safari? Bawa permainanmu ke sini dengan cadangan yang kamu simpan di sana.
page_install = Pasang
page_update_ready = Versi baru sudah siap.
page_update = Perbarui
page_not_now = Nanti
page_paste_here = Tempel di sini
page_copy_by_hand = Browser tidak mau menyalin tautan. Salin dari sini.

## The server's pages

site_name = Halma Kotak & Bintang
site_title = { $page } · { site_name }
site_play = Main
site_leaderboard = Klasemen
site_account = Akun
site_wins = { $wins } kali menang

site_points_for_winning = Poin jika mengalahkan komputer: { $levels }.
site_level_points = { $level } ({ $points })
site_boards = Papan
site_overall = Umum
site_nobody_has_won = Belum ada yang menang di sini. Jadilah yang pertama.
site_column_rank = No.
site_column_player = Pemain dan hasil terbaik
site_column_points = Poin
site_you = Kamu
site_best_win = { $level } dalam { $moves } langkah
site_pages = Halaman
site_previous = Mundur
site_next = Maju
site_page_of = Hal. { $page } dari { $pages }
site_sign_in_for_rank = Masuk untuk melihat peringkatmu

site_sign_in = Masuk
site_player_name = Nama
site_name_hint = Terlihat oleh semua orang. Paling banyak { $most } karakter.
site_password = Sandi
site_password_hint = Paling sedikit { $least } karakter.
site_show_password = Lihat sandi
site_hide_password = Sembunyikan sandi
site_repeat_password = Ketik lagi agar yakin (tidak wajib)
site_new_here = Baru di sini?
site_have_account = Sudah punya akun?
site_create_an_account = Buat akun
site_create_account = Buat akun
site_create_from_game = Baru di sini? Buat akun dari aplikasi.

site_enter_code = Ketik kode yang tampil di aplikasi.
site_code = Kode
site_continue = Lanjut
site_compare_code = Lanjutkan hanya jika aplikasimu sendiri menampilkan kode ini.
site_confirm_code = Konfirmasi kode
site_will_sign_in_as = Aplikasi akan masuk sebagai { $name }
site_not_you = Bukan kamu?
site_use_another_account = Pakai akun lain
site_confirm = Konfirmasi
site_deny = Tolak
site_signed_in = Kamu sudah masuk
site_welcome = Selamat datang, { $name }
site_back_to_game = Tutup halaman ini dan kembali ke aplikasi. Kemenanganmu akan terkirim sendiri.
site_denied = Izin masuk ditolak
site_denied_hint = Aplikasi tidak jadi masuk. Halaman ini boleh ditutup.

site_save_recovery_code = Simpan kode pemulihanmu
site_save_recovery_code_hint = Ini satu-satunya cara masuk lagi jika kamu lupa sandi, dan hanya ditampilkan kali ini.
site_forgot_password = Lupa sandi?
site_remember_password = Sudah ingat lagi?
site_reset_your_password = Atur ulang sandimu
site_recovery_code = Kode pemulihan
site_recovery_code_hint = 20 huruf yang dulu diberikan untuk kamu simpan.
site_reset_password = Atur ulang
site_get_recovery_code =
    { $has_code ->
        [yes] Perbarui kode pemulihan
       *[no] Dapatkan kode pemulihan
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Kode pemulihan dipakai untuk mengatur ulang sandi yang terlupa. Jika kamu membuat yang baru, yang lama tidak berlaku.
       *[no] Kamu belum punya. Tanpa kode ini, sandi yang terlupa tidak bisa diatur ulang.
    }
site_make_recovery_code = Buat kode

site_your_account = Akunmu
site_games_account = Akun di aplikasi adalah { $name }
site_browser_has_other = Browser ini masuk dengan akun lain. Masuk di sini untuk beralih ke akun di aplikasi.
site_browser_has_none = Browser ini belum masuk ke akun itu.
site_standing = Peringkat { $rank } · { $points } · { $wins }
site_no_wins = Belum ada kemenangan. Kalahkan komputer untuk mendapat poin.
site_sign_out = Keluar di browser ini
site_sign_out_everywhere = Keluar di semua tempat
site_sign_out_hint = Aplikasi yang masuk lewat browser ini akan ikut keluar.
site_signed_out = Browser ini sudah keluar, begitu juga aplikasi yang masuk lewat browser ini.
site_signed_out_everywhere = Semua aplikasi dan browser sudah keluar.
site_change_your_name = Ganti namamu
site_new_name = Nama baru
site_change_name = Ganti nama
site_renamed = Nama sudah diganti. Mulai sekarang, masuklah dengan nama baru.
site_change_your_password = Ganti sandimu
site_change_password_hint = Aplikasimu dan browser lain akan keluar dari akun, dan kamu mendapat kode pemulihan baru.
site_your_password = Sandimu
site_current_password = Sandi saat ini
site_new_password = Sandi baru
site_change_password = Ganti sandi
site_password_changed = Sandi sudah diganti. Aplikasimu harus masuk lagi, dan kode pemulihan yang lama tidak berlaku.
site_delete_your_account = Hapus akunmu
site_delete_hint = Nama, kemenangan, dan peringkatmu akan terhapus selamanya. Skor di perangkatmu tetap ada.
site_delete_account = Hapus akun
site_deleted = Akun dan kemenangannya sudah dihapus.

site_trouble = Belum berhasil
site_not_found = Tidak ada apa-apa
site_to_leaderboard = Buka klasemen
site_no_such_page = Tidak ada halaman di alamat ini. Mungkin salah ketik atau sudah tidak berlaku.
site_wrong_method = Alamat ini tidak bisa dibuka dengan cara itu.
site_bad_address = Sebagian alamat ini salah ketik atau terpotong.
site_unknown_board = Tidak ada papan bernama “{ $name }”.
site_page_size = Satu halaman memuat 1 sampai { $most } pemain. Ubah “per_page” di alamatnya.
site_bad_form = Formulir tidak terbaca. Kembali, muat ulang, lalu coba lagi.
site_form_cut_off = Formulir tidak terkirim utuh. Periksa koneksi, lalu coba lagi.
site_form_too_large = Isi formulir terlalu panjang. Kembali dan persingkat.
site_stale_form = Formulir sudah kedaluwarsa, atau cookie diblokir. Tidak ada yang berubah; coba lagi.
site_busy = Terlalu banyak orang yang sedang masuk. Coba sebentar lagi.
site_database_busy = Server sedang sibuk. Coba sebentar lagi.
site_fault = Server mengalami gangguan. Coba lagi nanti.
site_sign_in_first = Masuk dulu.
site_name_empty = Pilih nama.
site_name_too_long = Nama paling banyak { $most } karakter, sedangkan yang ini { $length }.
site_name_invisible = Nama ini berisi karakter tak terlihat, { $number }. Ketik ulang.
site_name_not_in_font = Aplikasi tidak bisa menampilkan “{ $symbol }” ({ $number }). Yang tersedia adalah huruf Latin, Yunani, Sirilik, dan Korea, serta aksara Tionghoa dan Jepang yang umum.
site_name_taken = Nama itu sudah dipakai. Pilih yang lain, atau masuk jika itu milikmu.
site_unknown_name = Tidak ada akun dengan nama itu.
site_unknown_account = Akun di aplikasi sudah tidak ada di server ini. Masuk lagi dari aplikasi.
site_password_length = Sandi harus berisi { $least } sampai { $most } karakter.
site_passwords_differ = Kedua sandi tidak sama. Ketik lagi.
site_wrong_password = Sandi salah.
site_wrong_recovery_code = Itu bukan kode pemulihan akun ini. Hanya kode terbaru yang berlaku.
site_bad_code = Kode terdiri atas delapan huruf konsonan, misalnya BCDF-GHJK.
site_unknown_code = Kode itu salah ketik, sudah dipakai, atau kedaluwarsa. Periksa lagi, atau minta yang baru di aplikasi.
site_too_many_codes = Terlalu banyak kode yang salah.
site_too_many_accounts = Terlalu banyak akun baru dari alamat ini.
site_too_many_sign_ins = Terlalu banyak percobaan masuk dari alamat ini.
site_too_many_passwords = Terlalu banyak sandi yang salah.
site_too_many_passwords_for_account = Terlalu banyak sandi yang salah untuk akun ini.
site_too_many_recovery_codes = Terlalu banyak kode pemulihan yang salah.
site_try_again = Coba lagi dalam { $minutes } menit.

## Files and storage

file_damaged = { $what } rusak, jadi aplikasi berjalan tanpanya. Yang lain tidak hilang. Siapa tahu bisa diperbaiki, file itu disimpan sebagai { $kept } di { $place }.
file_newer = { $what } berasal dari versi aplikasi yang lebih baru. File itu disimpan sebagai { $kept } di { $place }. Untuk memakainya, perbarui aplikasi dan ganti nama file itu menjadi { $file }.
storage_failed = Permainan dan setelan tidak bisa disimpan di { $place }: { $why }. Kamu tetap bisa main, dan aplikasi akan terus mencoba selama terbuka.
storage_unreadable = Sebagian data di { $place } tidak bisa dibuka: { $why }. Data itu dibiarkan, dan aplikasi berjalan tanpanya.
storage_full = penyimpanannya penuh
storage_blocked = penyimpanannya diblokir
this_browser = browser ini
file_kind_records = Catatan permainan
file_kind_all = Semua file
no_file_dialog = sistem ini tidak punya jendela pemilih file (di Linux, pasang xdg-desktop-portal atau zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Layar penuh, atau kembali ke jendela
file_window = Catatan ukuran jendela
desktop_no_graphics = Aplikasi tidak bisa dimulai karena tidak menemukan driver grafis yang cocok. Aplikasi perlu { $needs }. Pasang atau perbarui driver kartu grafismu, lalu coba lagi.
desktop_graphics_of_windows = Direct3D 12 atau Vulkan
desktop_no_window = Aplikasi tidak bisa dimulai karena gagal membuka jendela.
app_crash = Ada masalah, dan aplikasi berhenti. Permainan disimpan setiap langkah, jadi kamu bisa membukanya lagi dan melanjutkan.
desktop_log_kept = Rinciannya ada di { $place }
desktop_log_not_kept = Rincian tidak bisa disimpan di { $place }: { $why }.

## Trouble with the server

server_no_connection = Klasemen tidak bisa diakses. Periksa koneksimu.
server_host_error = Klasemen tidak bisa diakses: servernya menjawab dengan kode kesalahan { $status }.
server_foreign_page = Klasemen tidak bisa diakses: yang menjawab malah halaman web lain. Jika jaringan ini punya halaman masuk, buka itu dulu.
server_no_leaderboard = Tidak ada klasemen di alamat ini.
server_code_denied = Kode ditolak di browser.
server_code_expired = Kode sudah kedaluwarsa.
server_busy = Klasemen sedang sibuk. Coba beberapa menit lagi.
server_error = Ada masalah pada klasemen. Coba lagi nanti.
server_refusal = Server menolak permintaan ini. Mungkin perlu versi aplikasi yang lebih baru.
win_unchecked = Server memakai versi pemain komputer atau aturan yang berbeda, jadi tidak bisa memutar ulang permainan ini.
win_refused = Permainan ini tidak lolos pemeriksaan server.

## Phones

no_file_chooser = perangkat ini tidak punya aplikasi untuk memilih file
file_not_written = sistem tidak bisa menulis file itu

## Controls

ok = OK
back = Kembali
close = Tutup
cancel = Batal
try_again = Coba lagi
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, tombol.
spoken_slider = { $words }, penggeser, { $value } dari { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, aktif.
       *[no] { $words }, nonaktif.
    }

## The board

board_name = Papan. Pilih dengan tombol panah, melangkah dengan Enter
board_name_editable = Papan. Pilih dengan tombol panah, taruh atau hapus dengan Enter
whole_board = Lihat semua
leave_board = Keluar dari papan
dismiss = Tutup
moved_out_of_view = { $colour } melangkah dari { $from } ke { $to }, di luar layar.
cell_yours =
    { $game ->
        [star] kelerengmu
       *[halma] bidakmu
    }
cell_piece =
    { $game ->
        [star] kelereng { $colour }
       *[halma] bidak { $colour }
    }
cell_empty = kosong
cell_at_best = paling baik { $progress }
cell_in_target = di tujuan
way_step = sekali geser
way_unmarked = tidak ditandai
hops = { $hops } lompatan
gain_none = ke samping
gain_forward = maju { $gain }
gain_back = mundur { $loss }

## A game in words

seat_name =
    { $you ->
        [yes] Kamu
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Giliranmu
       *[no] Giliran { $colour }
    }
thinking = { $colour } berpikir
moving = { $colour } melangkah
you_are_moving = Kamu melangkah
replay_move = Putar ulang langkah terakhir { $colour }, { $route }
draw = Seri
game_over = Selesai
wins = { $colour } menang
played_by_computer = { $colour } adalah komputer ({ $level }).
team_wins = Tim { $colour } menang
partners_win = { $colour } dan { $partner } menang
nth = ke-{ $place }
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Kamu selesai di urutan { $place }.
       *[no] { $colour } selesai di urutan { $place }.
    }
finished_before_partner =
    { $you ->
        [yes] Kamu sudah sampai. Sekarang tinggal { $partner }.
       *[no] { $colour } sudah sampai. Sekarang tinggal { $partner }.
    }
finished_by_anti_block = Tujuan sudah penuh, dan menurut aturan antiblokir warna lain ikut dihitung.
partner_is_home = Sampai
reason_partners = { $colour } dan { $partner } sudah sampai.
you_win =
    { $heading ->
        [yes] Kamu menang!
       *[no] Kamu menang
    }
across =
    { $heading ->
        [yes] Sampai!
       *[no] Sampai
    }
reason_draw = Ronde { $round } berakhir tanpa pemenang.
reason_both_arrived = Keduanya sampai di tujuan pada ronde yang sama.
reason_in_camp =
    { $you ->
        [yes] Bidakmu masih ada di sudut awal saat ronde { $round } berakhir.
       *[no] Bidak { $colour } masih ada di sudut awal saat ronde { $round } berakhir.
    }
reason_both_in_camp = Keduanya masih punya bidak di sudut awal saat ronde { $round } berakhir.
reason_more_in_target = Setelah ronde { $round }, bidak di tujuan dihitung: { $most } lawan { $fewest }.
reason_as_many_in_target = Setelah ronde { $round }, bidak di tujuan dihitung: sama-sama { $most }.
reason_resigned =
    { $you ->
        [yes] Kamu menyerah.
       *[no] { $colour } menyerah.
    }
reason_filled =
    { $you ->
        [yes] Kamu mengisi penuh tujuan.
       *[no] { $colour } mengisi penuh tujuan.
    }
reason_filled_in =
    { $you ->
        [yes] Kamu mengisi penuh tujuan dalam { $moves } langkah.
       *[no] { $colour } mengisi penuh tujuan dalam { $moves } langkah.
    }
reason_anti_block =
    { $you ->
        [yes] Tujuanmu penuh. Menurut aturan antiblokir, warna lain di dalamnya ikut dihitung.
       *[no] Tujuan { $colour } penuh. Menurut aturan antiblokir, warna lain di dalamnya ikut dihitung.
    }
counted_pieces =
    { $game ->
        [star] Kelereng yang dilingkari di { $cells } ikut dihitung.
       *[halma] Bidak yang dilingkari di { $cells } ikut dihitung.
    }
counted_sealed =
    { $game ->
        [star] Lubang { $cells } yang dilingkari terkurung, dan ikut dihitung.
       *[halma] Kotak { $cells } yang dilingkari terkurung, dan ikut dihitung.
    }
reason_stuck =
    { $you ->
        [yes] Kamu tidak bisa melangkah.
       *[no] { $colour } tidak bisa melangkah.
    }
round = Ronde { $round }
from_to = { $from } ke { $to }
moved =
    { $you ->
        [yes] Kamu melangkah dari { $route }.
       *[no] { $colour } melangkah dari { $route }.
    }
moves = { $moves } langkah
nothing = tidak ada
army = { $name }: { $cells }.
board_read_out = Ronde { $round }. { $armies } Belum terisi: { $open }.
camp_rule_return = Aturan sudut: bidak yang sudah keluar dari sudut awalnya tidak boleh berhenti di sana lagi.
camp_rule_leave = Aturan sudut: bidak ini bisa keluar dari sudut awalnya, jadi harus berhenti di luar.
refused_by_closed = Ujung tertutup: kamu boleh melewati ujung bintang yang lain, tetapi tidak boleh berhenti di sana.
refused_by_lock =
    { $game ->
        [star] Tetap di tujuan: kelereng yang sudah di tujuan hanya boleh bergerak di dalamnya.
       *[halma] Tetap di tujuan: bidak yang sudah di tujuan hanya boleh bergerak di dalamnya.
    }
piece_stuck =
    { $game ->
        [star] Kelereng itu tidak bisa ke mana-mana.
       *[halma] Bidak itu tidak bisa ke mana-mana.
    }
piece_foreign =
    { $game ->
        [star] Sekarang giliran { $colour }. Pilih kelereng milik { $colour }.
       *[halma] Sekarang giliran { $colour }. Pilih bidak milik { $colour }.
    }

## The menu

menu = Menu
new_game = Mulai baru
restart = Mulai ulang
resign = Menyerah
save_as_file = Simpan ke file
copy_link = Bagikan ulasan
share_picture = Bagikan gambar
picture_position = Posisi ini
picture_game = Semua langkah
picture_making = Membuat gambar, { $percent }%
picture_ready = Gambarmu sudah siap.
picture_not_saved = Gambar tidak tersimpan: { $why }.
picture_not_made = Gambar tidak bisa dibuat: { $why }.
picture_needs_network = gambar pertama perlu internet
picture_needs_reload = aplikasi telah diperbarui, jadi muat ulang halaman
picture_failed = memori perangkat ini mungkin tidak cukup
title_screen = Beranda

## Playing

ranked = Resmi
unranked = Santai
par = Par { $par }
ranked_meaning = Jika menang kamu dapat poin, dan hasilnya mengubah ratingmu. Setelah mengurungkan langkah atau meminta saran, permainan tidak dihitung lagi, jadi kamu akan ditanya dulu.
unranked_meaning = Permainan ini tidak memberi poin dan tidak mengubah ratingmu. Poin hanya untuk satu orang melawan satu level komputer, tanpa aturan khusus, tanpa mengurungkan langkah, dan tanpa saran.
par_meaning = Par adalah jumlah langkah paling sedikit yang diketahui untuk menyeberangi papan ini. Coba dekati angka itu.
looking_back = Ini posisi sebelumnya.
back_to_present = Kembali main
no_moves_yet = Daftar langkah akan muncul di sini. Pilih satu untuk melihatnya lagi.
move_number = Langkah { $number }
game_is_over = Permainan selesai
pieces_arrived = { $arrived } dari { $all }
undo = Urungkan
redo = Ulangi
hint = Saran
hint_is = Saran: { $route }.
hint_piece =
    { $game ->
        [star] Saran: jalankan kelereng di { $cell }.
       *[halma] Saran: jalankan bidak di { $cell }.
    }
again = Lagi
rematch = Main lagi
see_the_board = Lihat papan
end_game = Akhiri
next_game_unblocked = Coba “Tanpa blokir”
skip_to_end = Ke akhir
send_link = Kirim
copy_move = Salin
paste_link = Tempel
send_result = Kirim hasil
advice_send_link = kirim tautannya
evening_tally = Menang hari ini
tally_of = { $name }: { $wins }
player_by_link = Tautan
hand_over_advice = Warna mana pun bisa diserahkan ke komputer atau orang lain, dan diambil lagi kapan saja.
hand_over_question = Ganti pemain?
hand_over = Ganti
let_computer_play = Serahkan ke komputer
leaving_upshot =
    { $has_winner ->
        [yes] Menyerah akan mengakhiri permainan bagi semua. Sebagai gantinya, komputer bisa memainkan warna ini.
       *[no] Menyerah akan mengakhiri permainan bagi semua, tanpa pemenang. Sebagai gantinya, komputer bisa memainkan warna ini.
    }
tip_goal =
    { $game ->
        [star] Bawa semua kelerengmu ke sini. Mulai dari yang menyala.
       *[halma] Bawa semua bidakmu ke sudut ini. Mulai dari yang menyala.
    }
tip_zoom = Renggangkan dua jari di papan untuk memperbesar.
advice_pick_piece =
    { $game ->
        [star] pilih kelereng
       *[halma] pilih bidak
    }
advice_pick_destination =
    { $game ->
        [star] pilih lubang kuning
       *[halma] pilih kotak kuning
    }
advice_tap_again = ketuk lagi untuk jalan
advice_finding_hint = mencari saran
advice_hint_again = tekan Saran sekali lagi
advice_hint_shown = ini langkah yang bagus
advice_anti_block = aturan antiblokir berlaku
turn_skipped =
    { $you ->
        [yes] Kamu tidak bisa melangkah, jadi giliranmu dilewati.
       *[no] { $colour } tidak bisa melangkah, jadi gilirannya dilewati.
    }
anti_block_ahead =
    { $game ->
        [star] Mulai ronde { $round } berlaku aturan antiblokir: kamu menang jika tujuanmu penuh oleh kelereng siapa pun, asal ada satu milikmu.
       *[halma] Mulai ronde { $round } berlaku aturan antiblokir: kamu menang jika tujuanmu penuh oleh bidak siapa pun, asal ada satu milikmu.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [1] Giliran terakhir! Keluarkan bidak yang dilingkari dari sudutmu, atau kamu kalah.
               *[other] Keluarkan bidak yang dilingkari dari sudutmu dalam { $turns } giliran, atau kamu kalah.
            }
       *[no] { $colour } harus mengosongkan sudut awal dalam { $turns } giliran, atau kalah.
    }
deadline_missed =
    { $you ->
        [yes] Bidakmu masih ada di sudut awal, dan giliranmu sudah habis.
       *[no] Bidak { $colour } masih ada di sudut awal, dan gilirannya sudah habis.
    }
deadline_count = Tersisa { $rounds } ronde. Setelah itu, yang bidaknya lebih banyak di tujuan menang.
round_of = Ronde { $round } dari { $last }
return_to_camp_question = Kembali ke sudut awal?
return_to_camp_upshot = Mulai ronde { $round }, bidakmu di sudut awal membuatmu kalah.
move_anyway = Tetap ke sana
last_answer =
    { $you ->
        [yes] Kamu punya satu langkah terakhir agar jumlah giliran sama. Jika tujuanmu juga penuh, hasilnya seri.
       *[no] { $colour } punya satu langkah terakhir agar jumlah giliran sama. Jika tujuannya juga penuh, hasilnya seri.
    }
full_too_early =
    { $you ->
        [yes] Tujuanmu penuh, tetapi ada warna lain di dalamnya. Itu baru dihitung menang mulai ronde { $round }, jadi jaga tetap penuh.
       *[no] Tujuan { $colour } penuh, tetapi ada warna lain di dalamnya. Itu baru dihitung menang mulai ronde { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] Sisa tujuanmu terkurung. Dengan begitu kamu menang mulai ronde { $round }.
       *[no] Sisa tujuan { $colour } terkurung. Dengan begitu { $colour } menang mulai ronde { $round }.
    }
blocking =
    { $yours ->
        [yes] Bidakmu memblokir tujuan { $colour }.
       *[no]
            { $your_target ->
                [yes] Bidak { $blocker } memblokir tujuanmu.
               *[no] Bidak { $blocker } memblokir tujuan { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Keluarkan, atau menyerah.
       *[no] Beri jalan keluar, nanti bidak itu pergi.
    }
game_too_long = Permainan ini sudah mencapai batas { $most } langkah. Urungkan beberapa langkah, atau mulai permainan baru.
opponents_title = Lawan
players_title = Pemain
opponents = { $opponents } lawan
leaves_people_out = { $people } orang tidak ikut
star2_detail = Satu lawan satu
three_seats_detail = Balapan bertiga
star4_detail = Dua duel bersilang
star6_detail = Bintang penuh
level_title = Level
level_mixed = Campur
level_easy_detail = Sering keliru seperti pemula
level_normal_detail = Melihat beberapa langkah ke depan
level_expert_detail = Rantainya panjang, tak buang giliran
level_1_detail = Untuk anak kecil dan pemula
level_3_detail = Sedikit rencana, sering lengah
level_4_detail = Kadang tak melihat rantai panjang
level_6_detail = Mulai merancang rantai lompatan
level_7_detail = Merancang rantai, sesekali lengah
level_8_detail = Tak mau memberimu rantai
level_9_detail = Tak pernah lengah
all_levels = Semua 10 level
level_suggested = Cocok: { $level }
level_suggested_detail = Cocok: peluang menang seimbang
level_suits = Di level ini peluangmu menang kira-kira separuh.
level_would_suit = { $level } akan jadi lawan yang seimbang.
try_level = Coba { $level }
margin_none = Selisihnya tipis sekali.
margin_ahead = Selisihnya sekitar { $moves } langkah.
margin_behind = Kamu tertinggal sekitar { $moves } langkah.
rating_is = Rating
rating_guess = Rating sementara
rating_rose = Rating (+{ $change })
rating_fell = Rating (–{ $change })
restart_question = Permainan baru?
restart_upshot = Permainan yang sekarang disimpan di Riwayat.
start_again = Mulai lagi
resign_question =
    { $you ->
        [yes] Menyerah?
       *[no] { $colour } menyerah?
    }
resign_upshot = Lawan akan menang.
undo_question = Urungkan langkahmu?
hint_question = Minta saran?
show_hint = Lihat saran
unrank_upshot = Permainan ini menjadi permainan santai, dan menang tidak memberi poin.
undo_after_end_upshot = Hasilnya tetap berlaku. Kamu lanjut di salinannya, sebagai permainan santai.
crossing_hint_upshot = Penyeberangan ini tidak akan bisa menjadi rekormu.

## How to play

how_to_play = Cara main
game = Permainan
help_goal = Cara menang
help_goal_halma = Pindahkan semua bidakmu dari sudut awal ke sudut seberang, yaitu tujuanmu. Yang pertama mengisinya sampai penuh menang. Setiap giliran kamu menjalankan satu bidak, dan tidak ada yang dimakan.
help_step = Geser
help_step_halma = Bidak bisa bergeser ke kotak kosong mana pun di sebelahnya: lurus atau serong, maju atau mundur. Pilih satu bidak, dan semua kotak yang bisa dicapainya menjadi kuning.
help_hop = Lompat
help_hop_halma = Bidak juga bisa melompati bidak warna apa pun di sebelahnya, ke kotak kosong tepat di baliknya. Dari sana ia boleh melompat lagi, berbelok sesukanya, dan berhenti setelah lompatan mana pun. Dalam satu giliran, pilih geser atau lompat, tidak boleh keduanya.
help_camp_rule = Aturan sudut
help_camp_rule_halma = Bidak yang sudah keluar dari sudut awalmu boleh melewatinya, tetapi tidak boleh berhenti di sana. Bidak yang masih di dalam harus berhenti di luar jika bisa. Jika tidak bisa, ia boleh bergerak di dalam sudut.
help_no_move = Jalan buntu
help_no_move_halma = Kamu tidak boleh melewatkan giliran. Jika main berdua, yang tidak bisa melangkah kalah. Jika berempat, gilirannya dilewati.
help_anti_block_rule = Aturan antiblokir
help_anti_block_rule_halma = Ini tambahan dari kami untuk papan besar, tempat bidak yang lambat bisa terkurung di sudutnya. Mulai ronde 50 di 10×10, 80 di 16×16, dan 60 jika berempat, kamu juga menang jika tujuanmu penuh dan paling sedikit satu bidak di sana milikmu. Di 8×8 aturan ini tidak ada: bidak yang tertinggal di sudut awalnya memblokir sampai ia pindah.
help_build_ladders = Buat tangga
help_build_ladders_text = Tangga adalah deretan bidak yang berselang satu tempat kosong. Bidak di belakangnya bisa melompati seluruh tangga dalam satu giliran. Lawan juga bisa memakainya, dan kamu bisa memakai tangga lawan.
help_keep_together = Maju bersama
help_keep_together_text = Bidak yang sendirian tidak bisa melompati apa pun, jadi jalannya lambat. Majulah berbaris, dan biarkan bidak belakang melompat sampai ke depan.
help_leave_home_early = Cepat tinggalkan sudut awal
help_leave_home_early_text = Balapan ditentukan oleh bidak terakhirmu, bukan yang pertama. Keluarkan bidak belakang selagi masih ada yang bisa dilompati.
help_fill_the_target_from_the_back = Isi tujuan dari dalam
help_fill_the_target_from_the_back_text = Taruh bidak yang tiba lebih dulu di tempat paling dalam. Jika berhenti di jalan masuk, giliranmu akan habis untuk menggesernya.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, dokter bedah di Boston, menciptakan permainan ini pada 1883 untuk papan 16 kali 16 kotak. Di papan yang lebih kecil, balapannya lebih cepat.
help_name = Asal nama
help_name_halma = Halma berarti “lompatan” dalam bahasa Yunani. Turunannya yang paling terkenal membawa lompatan yang sama ke papan bintang. Itulah halma yang dikenal di Indonesia, yang juga disebut Chinese Checkers atau Sternhalma.
help_rules = Aturan
help_strategy = Strategi
help_history = Sejarah
help_goal_star = Pindahkan sepuluh kelerengmu ke ujung bintang di seberang, yaitu tujuanmu, yang dikelilingi garis putus-putus. Yang pertama mengisinya sampai penuh menang. Giliran berputar searah jarum jam, satu kelereng tiap giliran, dan tidak ada yang dimakan.
help_step_star = Kelereng bisa bergeser ke salah satu dari enam lubang di sebelahnya, asal kosong. Ia boleh lewat dan berhenti di ujung bintang mana pun. Pilih satu kelereng, dan semua lubang yang bisa dicapainya menjadi kuning.
help_hop_star = Kelereng juga bisa melompati kelereng warna apa pun di sebelahnya, ke lubang kosong tepat di baliknya. Dari sana ia boleh melompat lagi, berbelok sesukanya, dan berhenti setelah lompatan mana pun. Dalam satu giliran, pilih geser atau lompat, tidak boleh keduanya.
help_anti_block_rule_star = Kelereng yang dibiarkan di tempat awalnya tidak bisa merusak permainan. Mulai ronde 30, kamu juga menang jika kesepuluh lubang tujuanmu terisi dan paling sedikit satu kelereng di sana milikmu.
help_no_move_star = Kamu tidak boleh melewatkan giliran, tetapi jika tidak bisa melangkah, giliranmu dilewati.
help_draw = Seri
help_draw_star = Jika ronde 300 berakhir dan belum ada yang menang, permainan seri.
help_child_of_halma = Turunan Halma Kotak
help_child_of_halma_star = Halma Bintang berasal dari halma berpapan kotak, yang diciptakan George Howard Monks di Boston pada 1883 dan dinamai dengan kata Yunani untuk “lompatan”.
help_neither_chinese_nor_checkers = Bukan dari Tiongkok
help_neither_chinese_nor_checkers_star = Permainan ini muncul pertama kali di Jerman, dan di sana masih disebut Sternhalma, “halma bintang”. Nama Inggrisnya, Chinese Checkers (“dam Tiongkok”), datang belakangan dari penjual mainan Amerika.
help_goal_ugolki = Pindahkan semua bidakmu dari sudut awal ke sudut seberang, yaitu tujuanmu. Setiap giliran kamu menjalankan satu bidak, dan tidak ada yang dimakan. Kamu bisa bermain dengan 9, 10, atau 12 bidak.
help_step_ugolki = Bidak bisa bergeser ke kotak kosong di sebelahnya: maju, mundur, atau ke samping, tetapi tidak boleh serong.
help_hop_ugolki = Bidak juga bisa melompati bidak warna apa pun di sebelahnya, ke kotak kosong tepat di baliknya. Dari sana ia boleh melompat lagi dan berbelok, tetapi tidak boleh serong.
help_last_answer = Langkah terakhir
help_last_answer_ugolki = Jika pemain pertama mengisi penuh tujuannya, pemain kedua masih punya satu langkah agar jumlah giliran sama. Jika tujuannya juga penuh, hasilnya seri.
help_leave_camp = Keluar dalam 40 ronde
help_leave_camp_ugolki = Sejak akhir ronde 40, yang punya bidak di sudut awalnya sendiri kalah. Jika keduanya punya, hasilnya seri. Mulai ronde 30, bidak itu dilingkari.
help_count = Hitungan di ronde 80
help_count_ugolki = Jika belum ada pemenang saat ronde 80 berakhir, yang bidaknya lebih banyak di tujuan menang. Jika sama banyak, hasilnya seri.
help_little_corners = Sudut kecil
help_little_corners_ugolki = Ugolki berarti “sudut-sudut kecil” dalam bahasa Rusia. Inilah halma di Rusia dan negara tetangganya, cukup dengan papan catur dan bidak dam.
help_goal_diamond = Pindahkan sepuluh kelerengmu ke ujung seberang bintang kecil, yaitu tujuanmu. Isinya enam lubang di ujung itu dan baris empat lubang di sebelahnya, jadi ujung yang bertetangga berbagi lubang sudut.
help_small_star = Bintang kecil
help_small_star_diamond = Di Jepang dan Korea, papan bintangnya punya 73 lubang dan disebut Diamond. Sebagian set punya raja. Di sini kita bermain tanpa raja, dengan aturan bintang besar.

## The lessons of `assets/lessons.ron`

lesson_step_title = Geser
lesson_step_summary = Satu demi satu lubang
lesson_step_task_1 = Kelerengmu berlomba ke tujuan bergaris putus-putus di atas. Pilih kelereng, lalu lubang kuning di atasnya.
lesson_step_task_2 = Itu namanya geser: satu lubang, ke arah mana saja. Geser sekali lagi ke arah tujuan.
lesson_step_moral = Bergeser itu pasti, tetapi lambat. Melompat dua kali lebih cepat.
lesson_hop_title = Lompat
lesson_hop_summary = Lewati yang di sebelah
lesson_hop_task_1 = Kelereng bisa melompati tetangganya ke lubang kosong di baliknya. Lompati kelereng atas dengan yang bawah.
lesson_hop_task_2 = Tidak ada yang dimakan. Sekarang lompatkan kelereng yang tertinggal.
lesson_hop_moral = Kelereng lawan juga bisa kamu lompati dengan cara yang sama.
lesson_chain_title = Rantai
lesson_chain_summary = Banyak lompatan sekaligus
lesson_chain_task_1 = Setelah melompat, kamu boleh melompat lagi dan berbelok. Pilih kelereng terbawah, lalu lubang kuning teratas.
lesson_chain_moral = Empat lompatan dalam satu giliran. Kamu juga boleh berhenti di lubang kuning mana pun di tengah jalan.
lesson_ladder_title = Buat tangga
lesson_ladder_summary = Siapkan rantaimu sendiri
lesson_ladder_task_1 = Ini Halma Kotak, boleh serong juga. Geser bidak teratas satu kotak ke atas, agar segaris dengan dua lainnya.
lesson_ladder_task_2 = Bidak, kosong, bidak, kosong: itulah tangga. Naikkan bidak belakang sampai ke puncaknya.
lesson_ladder_moral = Sekali geser membuka jalan yang jauh, dan tangganya masih ada untuk bidak berikutnya.
lesson_gift_title = Jangan beri tangga
lesson_gift_summary = Lawan juga bisa melompatimu
lesson_gift_task_1 = Bidak teratas Ambar siap melompati bidakmu dan terus turun. Ambil anak tangga itu: geser masuk ke tujuanmu.
lesson_gift_task_2 = Sekarang mainkan Ambar. Rantainya hilang: geser bidak teratas turun ke bekas tempat bidakmu.
lesson_gift_moral = Kamu maju satu kotak, dan Ambar kehilangan rantai. Sebelum melangkah, lihat apa untungnya bagi lawan.
lesson_straggler_title = Jangan ada yang tertinggal
lesson_straggler_summary = Jalankan yang belakang
lesson_straggler_task_1 = Jika yang lain maju terus, kelereng terbawah harus merayap sendirian. Naikkan lewat tangga selagi masih ada.
lesson_straggler_task_2 = Kini kelereng lain yang paling belakang. Geser ke kiri atas, ke kaki tangga yang tersisa.
lesson_straggler_task_3 = Dengan dua lompatan, ia menyusul yang terdepan.
lesson_straggler_moral = Permainan selesai saat kelereng terakhirmu masuk, bukan yang pertama. Jaga agar tetap bersama.
lesson_camp_title = Aturan sudut
lesson_camp_summary = Aturan khas Halma Kotak
lesson_camp_task_1 = Kotak-kotak biru adalah sudut awalmu. Pilih bidak itu, dan coba pindahkan ke kotak biru lain.
lesson_camp_task_2 = Tidak boleh: jika dijalankan, bidak yang bisa keluar dari sudut harus keluar. Bawa ke kotak kuning.
lesson_camp_task_3 = Sekarang coba kembalikan ke sudut.
lesson_camp_moral = Tidak boleh juga: setelah keluar, bidak boleh melewati sudut awalnya, tetapi tidak boleh berhenti di sana.
lesson_target_title = Isi dari dalam
lesson_target_summary = Selesai tanpa buang giliran
lesson_target_task_1 = Isi dulu lubang terdalam, selagi jalannya terbuka. Dari tiga kelereng terakhir, lompatkan yang tengah ke puncak.
lesson_target_task_2 = Sekarang lubang terdalam berikutnya. Kelereng di kiri bisa melompat ke sana.
lesson_target_task_3 = Jalan masuk diisi terakhir. Geser masuk.
lesson_target_moral = Tujuan penuh berarti menang. Sekarang kamu sudah siap main.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Tanpa serong, ada tenggat
lesson_ugolki_task_1 = Di Ugolki tidak ada gerak serong. Ini ronde 40, kesempatan terakhir keluar dari sudutmu. Lompatkan bidak biru yang dilingkari sejauh mungkin.
lesson_ugolki_task_2 = Sekarang jalankan Ambar, yang menunggu terlalu lama. Geser bidak yang dilingkari ke bawah.
lesson_ugolki_moral = Bidak Ambar masih di sudutnya setelah ronde 40, jadi Ambar kalah. Tinggal di belakang untuk menghalangi selalu rugi.

## Practice

practise = Latihan
lessons = Pelajaran
lesson_offer = Baru main?
lesson_offer_detail = Ikuti sembilan pelajaran singkat
start_lessons = Mulai belajar
decline_lessons = Tidak, terima kasih
lesson_number = Pelajaran { $number } dari { $count }
done = selesai
not_that_one = Bukan yang itu.
leave = Keluar
show_me = Tunjukkan
skip = Lewati
next_lesson = Berikutnya
play_a_game = Ayo main
solo_crossing = Menyeberang solo
solo_crossing_blurb = Seberangkan bidakmu tanpa lawan, dengan langkah sesedikit mungkin. Par adalah jumlah paling sedikit yang diketahui.
not_crossed = belum diseberangi
your_best = rekormu { $moves }
your_best_is = Rekormu: { $moves }
crossing_not_counted = Hanya penyeberangan utuh yang kamu lakukan sendiri, tanpa saran, yang bisa menjadi rekormu.
clear_best = Hapus rekormu: { $game }
clear_best_question = Hapus rekormu?
clear_best_upshot = Penyeberanganmu dalam { $moves } langkah dihapus, dan yang berikutnya menjadi rekormu.
clear = Hapus
file_progress = Catatan pelajaranmu
file_tips = Catatan tips yang sudah kamu lihat
file_unfinished_lessons = Catatan pelajaran yang belum selesai
set_up_position = Susun posisi
position_how = Pilih warna atau penghapus, lalu ketuk papan. Bidak juga bisa diseret.
position_brush = { $colour }, { $count } dari { $most }
eraser = Penghapus
position_analyse = Analisis
position_start = Posisi awal
paste_position = Tempel posisi
copy_position = Salin teks posisi
position_who_moves = Giliran siapa?
position_round_matters = Ada aturan yang baru berlaku mulai ronde tertentu.
position_which_round = Ronde ke berapa?
position_bad_round = Ketik angka dari 1 sampai { $last }.
position_choose_level = Pilih level untuk mulai. Permainan ini tidak memberi poin.
position_copied = Posisi disalin sebagai teks.
position_pasted = Ditempel: { $board }.
position_not_found = Yang kamu salin tidak berisi posisi.
position_not_taken = Posisi itu tidak bisa ditempel. { $reason }
position_text_wrong = Ada kesalahan di teksnya: { $why }.
position_possible = Posisi sudah siap.
army_missing =
    { $game ->
        [star] { $colour } perlu paling sedikit satu kelereng.
       *[halma] { $colour } perlu paling sedikit satu bidak.
    }
army_too_large =
    { $game ->
        [star] { $colour } punya { $found } kelereng, padahal hanya boleh { $most }.
       *[halma] { $colour } punya { $found } bidak, padahal hanya boleh { $most }.
    }
position_over = Permainan ini sudah selesai. { $reason }
position_no_move = { $colour } tidak bisa melangkah di sini. Berikan giliran ke warna lain.
position_endless = Posisi ini bisa dianalisis. Untuk dimainkan, bidak { $colour } harus lengkap ({ $most } buah) agar permainan bisa berakhir.
file_unfinished_position = Posisi yang sedang kamu susun

## Puzzles

puzzles = Teka-teki
daily_puzzle = Teka-teki harian
daily_blurb = Sama untuk semua orang, dan makin sulit dari Senin ke Minggu. Pecahkan pada harinya agar rentetanmu tidak putus.
solve_today = Main teka-teki hari ini
solved_today = Hari ini beres
yesterday_still_counts = Teka-teki kemarin kamu buka pada harinya, jadi masih dihitung untuk rentetanmu.
finish_yesterday = Selesaikan yang kemarin
streak_days =
    { $days ->
        [0] Belum ada
       *[other] { $days } hari
    }
streak_is = Rentetanmu sudah { $days } hari.
date_span = { $from } – { $to }
earlier_days = Hari sebelumnya
later_days = Hari berikutnya
weekday =
    { $number ->
        [1] Sen
        [2] Sel
        [3] Rab
        [4] Kam
        [5] Jum
        [6] Sab
       *[7] Min
    }
share = Bagikan
share_result =
    { $hinted ->
        [yes] Teka-teki harian Halma, { $date }: terpecahkan dalam { $tries } kali coba, dengan saran.
       *[no] Teka-teki harian Halma, { $date }: terpecahkan dalam { $tries } kali coba.
    }
share_over_par =
    { $hinted ->
        [yes] Teka-teki harian Halma, { $date }: selesai, dengan saran.
       *[no] Teka-teki harian Halma, { $date }: selesai.
    }
share_streak = { $days } hari berturut-turut.
line_copied = Hasilmu disalin. Jawabannya tetap rahasia.
puzzle_course = Kumpulan
puzzle_course_blurb = Setiap kelompok dimulai dari yang mudah sampai yang sulit. Urutannya bebas.
puzzles_solved = { $solved } dari { $count } selesai
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, selesai
       *[no] { $name }
    }
puzzle_place = { $number } dari { $count } · kesulitan { $grade }
moves_left = Sisa { $moves } langkah
next_puzzle = Berikutnya
aim_chain = Rantai terpanjang
aim_ladder = Buat tangga
aim_home = Hemat langkah
puzzle_being_made = Menyiapkan teka-teki…
puzzle_chain_task = Temukan rantai terpanjang. Ada { $hops } lompatan, dan arahnya boleh ke mana saja.
puzzle_chain_solved = Itu { $hops } lompatan, dan tak ada rantai yang lebih panjang.
puzzle_chain_missed = Ada yang lebih panjang. Coba lagi.
puzzle_ladder_task = Dalam satu langkah, buat tangga, yaitu deretan bidak untuk dilompati. Lalu pakai untuk maju, minimal { $hops } lompatan.
puzzle_ladder_solved = Satu langkah kecil membuka seluruh rantai.
puzzle_ladder_missed = Itu bukan rantai maju dengan { $hops } lompatan. Coba lagi.
puzzle_home_task =
    { $game ->
        [star] Bawa semua kelerengmu ke tujuan dalam { $par } langkah.
       *[halma] Bawa semua bidakmu ke tujuan dalam { $par } langkah.
    }
puzzle_home_solved = Selesai dalam { $par } langkah. Tak ada cara yang lebih singkat.
puzzle_home_play_on = Belum selesai dalam { $par } langkah. Lanjutkan dengan bintang lebih sedikit, atau urungkan langkah.
puzzle_home_over_par = Selesai dalam { $moves } langkah. Sebenarnya bisa dalam { $par }.
puzzle_chain_short = Itu { $made } lompatan. Bisa sampai { $hops }.
puzzle_stars = { $stars } dari 3 bintang
puzzle_best_stars = Rekormu { $stars } dari 3 bintang.
next_daily_in = Teka-teki besok muncul { $time } lagi.
puzzle_hint_went_back = Dari posisi tadi tidak ada jawabannya. Papan kembali ke posisi yang masih bisa dipecahkan.
move_taken_back = Langkah diurungkan.
rush = Kilat
rush_blurb = Pecahkan sebanyak mungkin dalam tiga menit. Makin lama makin sulit, dan salah langkah mengurangi waktu.
rush_start = Mulai Kilat
rush_clock_starts = Waktu mulai berjalan saat kamu melangkah.
rush_wrong = Langkah itu salah, dan waktumu berkurang { $seconds } detik.
rush_paused = Dijeda
rush_clock_waits = Waktu berhenti sampai kamu melanjutkan.
rush_over = Waktu habis
rush_new_best = Rekor baru!
rush_score = Skor
rush_best = Rekor
rush_score_is = Skor: { $score }
rush_best_is = Rekor: { $score }
file_rush = Rekormu di Kilat
file_puzzles = Catatan teka-tekimu
file_unfinished_puzzles = Catatan teka-teki yang belum selesai

## The title and set-up

app_name = Halma Kotak & Bintang
ampersand = &
app_name_second = Bintang
halma_blurb = Versi asli, 2 atau 4 pemain
star_blurb = Halma biasa, 2–6 pemain
ugolki_blurb = Bidak dam di papan catur
diamond_blurb = Bintang kecil, 2–3 pemain
board = Papan
players_caption = Pemain tiap warna: orang, atau komputer dengan levelnya
your_colour = Warnamu
play_for_points = Main demi poin
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] Kamu melawan komputer ({ $level }), demi poin.
               *[other] Kamu melawan { $computers } pemain komputer ({ $level }), demi poin.
            }
       *[no]
            { $computers ->
                [1] Kamu melawan komputer ({ $level }), santai saja.
               *[other] Kamu melawan { $computers } pemain komputer ({ $level }), santai saja.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } orang saling bertanding, dan komputer ikut main.
       *[no] { $people } orang saling bertanding.
    }
setup_watching = Komputer melawan dirinya sendiri, dan kamu menonton.
play = Main
play_by_link = Jarak jauh, via tautan
edit_seat = Nama, warna, dan tempat: { $name }
colour = Warna
place = Tempat
place_caption = Tempat, searah jarum jam dari yang terdekat
type_name = Beri nama
name_question = Siapa pemain { $colour }?
name_not_in_font = Aplikasi tidak bisa menampilkan karakter ke-{ $place } pada nama itu, { $number }. Yang tersedia adalah huruf Latin, Yunani, Sirilik, dan Korea, serta aksara Tionghoa dan Jepang yang umum.
name_with_quote_and_bracket = Nama tidak boleh berisi " dan ] sekaligus. Hapus salah satunya.
name_and_mark = { $name } ({ $mark })
name_with_symbol = “{ $symbol }”: { $why }
name_not_shown = { $colour } disebut dengan warnanya, bukan dengan nama di catatan permainan. { $why }

## A fair game

head_start = Start awal
head_start_detail = Mulai dengan 1 sampai 10 langkah bagus yang sudah dijalankan.
head_start_of =
    { $you ->
        [yes] Kamu mulai { $moves } langkah lebih dulu.
       *[no] { $colour } mulai { $moves } langkah lebih dulu.
    }
head_starts_of = Start awal, dalam langkah: { $names }.
no_head_start = Tidak ada yang mendapat start awal.
head_start_short = Start awal: { $moves } langkah
helper = Pemandu
helper_detail = Bidak terbaik menyala, dan bintang menunjukkan arahnya. Tidak perlu bisa membaca.
helper_for = Dengan pemandu: { $names }.
fair_unranked = Dengan start awal atau pemandu, permainan dihitung santai.
closer_offer = Permainan tadi berat sebelah. Agar berikutnya seimbang:
closer_yes = Main begitu
closer_no = Main seperti tadi

## House rules

house_rules = Aturan khusus
no_house_rules = Tidak ada
house_rules_unranked = Dengan aturan ini, permainan dihitung santai, tanpa poin.
rule_long_line =
    { $game ->
        [star] Lompati kelereng yang jauh, dan mendarat sama jauhnya di baliknya. Jalannya harus kosong.
       *[halma] Lompati bidak yang jauh, dan mendarat sama jauhnya di baliknya. Jalannya harus kosong.
    }
rule_fifteen_line = Tiap pemain tambah lima kelereng, dan tiap tujuan tambah satu baris.
rule_six_line =
    { $game ->
        [star] Tiap pemain hanya enam kelereng, dan tujuan lebih kecil.
       *[halma] Tiap pemain hanya enam bidak, dan tujuan lebih kecil.
    }
rule_closed_line = Boleh melewati ujung bintang yang lain, tetapi tidak boleh berhenti di sana.
rule_lock_line =
    { $game ->
        [star] Kelereng yang sudah di tujuan hanya boleh bergerak di dalamnya.
       *[halma] Bidak yang sudah di tujuan hanya boleh bergerak di dalamnya.
    }
rule_noblock_line =
    { $game ->
        [star] Mulai ronde 30, lubang yang dikurung pemain lain dihitung terisi.
       *[halma] Aturan antiblokir berlaku juga di 8×8, mulai ronde 30, dan kotak yang terkurung dihitung terisi. Setelah ronde 300, hasilnya seri.
    }
rule_even_line = Pemain kedua mendapat langkah terakhir. Jika keduanya sampai di ronde yang sama, hasilnya seri.
rule_places_line = Yang selesai keluar dari papan, dan yang lain terus berlomba.
rule_teams_line = Warna yang berseberangan berpasangan. Pasangan pertama yang mengisi kedua tujuannya menang.
rule_fifteen_needs = Untuk dua atau tiga pemain.
rule_six_needs = Untuk papan 8×8.
rule_even_needs = Untuk dua pemain.
rule_places_needs = Untuk tiga pemain atau lebih.
rule_teams_needs = Untuk empat atau enam pemain.

## Review

review = Ulasan
review_introduction = Ulasan. Telusuri permainan dengan panah kiri dan kanan.
review_place = Ronde { $round } · giliran { $now }/{ $all }
analysing = Mengulas…
analysing_share = Mengulas, { $percent }%
turns = Giliran
graph_ahead = Unggul
graph_behind = Tertinggal
all_moves = Langkah
step_back = Mundur
step_on = Maju
mistake = Salah
try_it = Coba
try_it_from_here = Coba dari sini
lost_moves = rugi { $loss } langkah
lost_moves_short = –{ $loss }
costliest_rounds = Ronde paling merugikan
review_mistake =
    { $you ->
        [yes] Di sini kamu memainkan { $played }, dan rugi { $loss } langkah.
       *[no] Di sini { $colour } memainkan { $played }, dan rugi { $loss } langkah.
    }
review_better = Lebih baik { $better }.
best_moves = Langkah terbaik
best_move = Terbaik
best_move_too = Setara
best_move_worse = Rugi { $loss } langkah
stop = Stop
line_played = Aslinya
line_better = Lebih baik
line_of_hint = perkiraan lanjutannya
review_no_par = Penyeberangan tersingkat di papan ini belum diketahui.
review_forecast = Perkiraan { $moves } langkah. Terbaik yang diketahui: { $par }.
review_level = Balapan masih imbang.
review_you_lead = Kamu unggul { $margin } langkah.
review_ahead = { $colour } unggul { $margin } langkah.
review_ahead_of_you = { $colour } unggul { $margin } langkah darimu.
review_ahead_of = { $colour } unggul { $margin } langkah dari { $behind }.
variation = Variasi
to_game = Ke aslinya
to_game_in_full = Kembali ke permainan asli
variation_invitation = Jalankan bidak untuk mencoba idemu sendiri.
review_board_keys = Di papan, pilih bidak dengan panah, dan telusuri langkah dengan koma dan titik.
variation_good = Itu langkah bagus.
variation_loses = Itu rugi { $loss } langkah.
next_moves = Langkah berikutnya
notes = Catatan
mark_good = Langkah bagus
mark_mistake = Langkah lemah
mark_brilliant = Langkah brilian
mark_blunder = Blunder
mark_interesting = Langkah menarik
mark_doubtful = Langkah meragukan
mark_none = Tanpa tanda
comment = Komentar
comment_question = Komentar (maksimal { $most } karakter)
game_title = Judul
text_too_long = Hanya muat { $most } karakter, sedangkan yang ini { $length }.
promote_variation = Naikkan variasi ini
delete_variation = Hapus mulai langkah ini
variation_deleted = Langkah-langkah itu sudah dihapus.
starred = Favorit
study_full = Permainan ini tidak bisa menampung catatan atau variasi lagi.

## The coach's reasons

why_finishes = Dengan langkah ini, langsung selesai.
why_sets_up_finish = Setelah itu tinggal satu langkah lagi: { $span }.
why_sets_up_hop = Ini menyiapkan lompatan untuk giliran berikutnya: { $span }.
why_brings_up_rear = Ini memajukan barisan belakang, dari { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Tak ada langkah yang lebih jauh daripada rantai { $hops } lompatan ini.
       *[no] Rantai yang lebih panjang itu, { $hops } lompatan, maju lebih jauh.
    }
why_goes_further =
    { $is_hint ->
        [yes] Tak ada langkah yang maju lebih jauh.
       *[no] Langkah ini maju lebih jauh.
    }
why_builds_ladder = Ini membuat tangga untuk giliran berikutnya: { $span }.
why_opens_ladder = Ini membuka tangga untuk giliran berikutnya: { $span }.
why_reaches_ladder = Ini bergeser ke kaki tangga: { $span }.
why_breaks_ladder = Langkah yang dimainkan merusak tangga: { $span }.
why_hands_ladder = Langkah yang dimainkan memberi { $rival } tangga: { $span }.
why_spoils_ladder = Ini merusak tangga { $rival }: { $span }.
why_leaves_camp = Bidak di { $cell } harus keluar dari sudut awal sebelum terlambat.
why_straggler = Ini menjemput yang tertinggal di { $cell }.
why_target_order = Ini mengisi tujuan dari dalam, di { $cell }.
why_enters_target =
    { $game ->
        [star] Ini membawa satu kelereng lagi ke tujuan.
       *[halma] Ini membawa satu bidak lagi ke tujuan.
    }
idea_plain =
    { $is_hint ->
        [yes] Langkah bagus
       *[no] Langkah lebih baik
    }
idea_plain_text = Langkah emas adalah pilihan pelatih.
idea_finishes = Langkah penutup
idea_finishes_text = Dengan langkah emas, langsung selesai.
idea_near_finish = Hampir sampai
idea_near_finish_text = Setelah langkah emas, cukup satu langkah lagi untuk selesai.
idea_hop = Siapkan lompatan
idea_hop_text = Langkah emas menyiapkan lompatan untuk giliran berikutnya.
idea_rear = Majukan yang belakang
idea_rear_text = Bidak yang menyala ada di barisan belakang. Langkah emas memajukannya.
idea_chain = { $hops } kali lompat
idea_further = Maju lebih jauh
idea_further_text =
    { $is_hint ->
        [yes] Tak ada yang maju lebih jauh daripada langkah emas.
       *[no] Langkah emas maju lebih jauh daripada langkah abu-abu yang dimainkan.
    }
idea_builds = Buat tangga
idea_opens = Buka jalan
idea_ladder_text = Dengan langkah emas, bidak lain bisa melompat jauh di giliran berikutnya.
idea_reaches = Dekati tangga
idea_reaches_text = Setelah langkah emas, bidak itu bisa melompat jauh di giliran berikutnya.
idea_breaks = Tangga jadi rusak
idea_breaks_text = Langkah abu-abu merusak rantai lompatan yang panjang. Langkah emas menjaganya.
idea_gift = Hadiah untuk lawan
idea_gift_text = Langkah abu-abu memberi { $rival } rantai yang panjang. Langkah emas tidak.
idea_spoils = Rusak tangga lawan
idea_spoils_text = { $rival } sudah siap dengan rantai yang panjang. Langkah emas memutusnya.
idea_leaves_camp = Tinggalkan sudutmu
idea_leaves_camp_text = Bidak yang menyala harus keluar dari sudut awal sebelum terlambat. Jika tidak, kamu kalah.
idea_straggler = Jemput yang tercecer
idea_straggler_text = Bidak yang menyala jauh tertinggal. Langkah emas memajukannya.
idea_deep = Isi dari dalam
idea_deep_text = Bagian terdalam tujuan nanti sulit dicapai. Langkah emas ke sana sekarang.
idea_enters = Masuk tujuan
idea_enters_text = Langkah emas membawa satu bidak lagi ke tujuan.

## A review's summary, and retrying its mistakes

summary = Ringkasan
moves_lost =
    { $you ->
        [yes] Kerugian langkahmu
       *[no] Kerugian langkah { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Awal
phase_middle = Tengah
phase_finish = Akhir
longest_chain = Rantai terpanjang: { $hops }, di ronde { $round }
habit_chains = Paling rugi: langkah kurang jauh ({ $loss } langkah)
habit_chains_advice = Sebelum melangkah, ikuti tiap rantai sampai habis. Ada yang dimulai ke samping atau mundur.
habit_ladders = Paling rugi: tak pakai tangga ({ $loss } langkah)
habit_ladders_advice = Tangga adalah deretan bidak untuk dilompati. Membuatnya sering lebih untung daripada langsung melompat.
habit_gifts = Paling rugi: membantu lawan ({ $loss } langkah)
habit_gifts_advice = Lihat apa yang bisa dilompati lawan setelah langkahmu.
habit_stragglers = Paling rugi: bidak tertinggal ({ $loss } langkah)
habit_stragglers_advice = Jalankan yang belakang, selagi masih ada yang bisa dilompati.
habit_target = Paling rugi: cara mengisi tujuan ({ $loss } langkah)
habit_target_advice = Isi dulu tempat terdalam, dan biarkan jalan masuk terbuka.
habit_none = Tak ada kebiasaan yang menonjol.
no_mistakes = Tak ada yang ruginya sampai setengah langkah.
lesson_for_habit = Pelajaran: { $title }
step_through = Telusuri permainan
retry_mistakes =
    { $you ->
        [yes] Perbaiki kesalahanmu
       *[no] Perbaiki kesalahan
    }
retry_headline = Perbaiki langkahnya
retry_place = Kesalahan { $number }/{ $count } · ronde { $round }
retry_task = Apa yang lebih baik?
retry_grey = Langkah abu-abu dimainkan di sini, dan rugi { $loss } langkah. Apa yang lebih baik?
retry_will_do = Boleh juga. Pilihan pelatih adalah langkah emas.
retry_best = Itu langkah terbaik.
retry_as_good = Boleh juga. Pilihan pelatih adalah { $better }.
retry_missed = Itu rugi { $loss } langkah. Coba yang lain.
solved = Berhasil!
finish_retrying = Selesai
file_unfinished_retries = Catatan kesalahan yang sedang kamu perbaiki
no_reviews = Main sampai selesai, lalu pilih “Ulasan”. Nanti di sini terlihat apakah kamu makin mahir.
trend_title = Rugi langkah per permainan
trend_average =
    { $games ->
        [1] Dari satu permainan yang diulas
       *[other] Rata-rata { $games } permainan terakhir yang diulas
    }
trend_too_early = Ulas { $games } permainan lagi di papan ini untuk melihat apakah kamu makin mahir.
trend_better = Kamu makin mahir: dulu kamu rugi { $loss } langkah per permainan.
trend_level = Belum ada perubahan yang jelas: dulu kamu rugi { $loss } langkah per permainan.
trend_worse = Belakangan ruginya bertambah: dulu kamu rugi { $loss } langkah per permainan.
trend_dots = Setiap titik mewakili sekitar { $games } permainan.
trend_figures = Rugi langkah, dari permainan terlama sampai terbaru: { $figures }
trend_habit = Belakangan ini, rata-rata per permainan
previous_board = Papan sebelumnya
next_board = Papan berikutnya
mistakes_title = Dari permainanmu
mistakes_blurb = Langkah terburukmu muncul lagi di sini, sampai kamu menemukan yang lebih baik dalam sekali coba.
mistakes_due = { $count } kesalahan menunggu
mistakes_not_due = Kesalahan berikutnya muncul lagi pada { $date }
mistakes_left = Tinggal { $count } lagi
mistake_comes_back = Yang ini akan muncul lagi dalam beberapa hari.
file_reviews = Catatan ulasanmu

## Settings

settings = Setelan
language = Bahasa
language_of_device = Ikuti perangkat
language_not_fetched = File bahasa untuk { $name } gagal diunduh. Periksa koneksi, lalu pilih lagi.
volume = Efek
volume_is =
    { $percent ->
        [0] Efek: mati
       *[other] Efek: { $percent }%
    }
music = Musik
music_is =
    { $percent ->
        [0] Musik: mati
       *[other] Musik: { $percent }%
    }
speed = Kecepatan
speed_caption = Kecepatan animasi
speed_relaxed = Pelan
speed_normal = Normal
speed_fast = Cepat
taps = Ketukan
taps_caption = Saat tempat kuning diketuk
taps_at_once = Langsung
taps_route_first = Lihat rute dulu
set = Gaya
set_walnut = Kayu
set_porcelain = Porselen
set_plain = Polos
setting_from_above = Lihat dari atas
setting_face_mover = Putar papan sesuai giliran
setting_vibration = Getaran
setting_notifications = Notifikasi
notifications_detail = Saat permainan online menunggumu
notifications_blocked = Notifikasi diblokir. Izinkan untuk situs ini di setelan browsermu.
notifications_need_app = Agar diberi tahu saat giliranmu, tambahkan aplikasi ini ke Layar Utama.
setting_symbols = Simbol pada bidak
setting_coordinates = Koordinat
setting_camp_nearest = Sudutku di dekatku
setting_large_text = Teks besar
setting_reduced_motion = Kurangi gerakan
large_and_clear = Besar, jelas
large_and_clear_detail = Bidak sebesar mungkin, papan polos, dan huruf yang jauh lebih besar.
settings_board = Papan
settings_sound = Suara
settings_moving = Melangkah
settings_more = Data dan lainnya
backup_caption = Untuk pindah perangkat. Jangan bagikan file ini: bisa dipakai untuk main online sebagai kamu.
back_up = Simpan
restore = Pulihkan
file_backup = Cadangan
backup_restored = Cadangan dipulihkan. Permainan yang ditambahkan: { $games }. Hasil yang ditambahkan: { $results }.
backup_not_saved = Cadangan tidak tersimpan: { $why }.
backup_not_made = Cadangan tidak dibuat, karena data di sini tidak bisa dibuka: { $why }.
backup_incomplete = Cadangan tidak lengkap. File yang tidak terbaca: { $files }. Selebihnya disimpan sebagai { $place }.
backup_incomplete_name = { $date }-tidak-lengkap
backup_not_read = Cadangan tidak bisa dibuka: { $why }. Tidak ada yang berubah.
backup_not_merged = Tidak ada yang dipulihkan, karena data di sini tidak bisa dibuka: { $why }.
backup_not_stored = Hanya sebagian cadangan yang bisa disimpan. Kosongkan ruang, lalu pulihkan lagi: tidak ada yang dihitung dua kali.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } berasal dari versi aplikasi yang lebih baru. Perbarui aplikasi dulu. Tidak ada yang dipulihkan atau diubah.
       *[no] { $what } rusak, atau jenis filenya lain. Tidak ada yang dipulihkan atau diubah.
    }
file_settings = File setelan
keys = Pintasan
key_arrows = Panah
key_arrows_effect = Berpindah antara bidakmu, tempat yang bisa dicapai, atau tombol
key_enter = Enter, Spasi
key_enter_effect = Pilih bidak, melangkah, atau tekan tombol
key_escape = Esc
key_escape_effect = Taruh bidak, kembali, atau buka menu
key_tab = Tab
key_tab_effect = Kontrol berikutnya. Dengan Shift, yang sebelumnya
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Urungkan dan ulangi. Di Mac, Command
key_paste = Ctrl+V
key_paste_effect = Buka tautan yang sudah disalin
key_hint = H
key_brush = 1 sampai 6, 0
key_brush_effect = Pilih warna atau penghapus saat menyusun posisi
key_board = B
key_board_effect = Bacakan letak semua bidak lewat pembaca layar
key_review = Kiri, Kanan, Home, End
key_review_effect = Telusuri ulasan
key_review_on_board = Koma, titik
key_review_on_board_effect = Telusuri ulasan, juga saat panah dipakai di papan. Tekan Tab untuk ke papan
key_variations = Atas, Bawah, G
key_variations_effect = Dalam ulasan, pindah ke variasi lain, atau kembali ke permainan asli
key_marks = !, ?, C
key_marks_effect = Dalam ulasan, tandai atau komentari langkah. Tekan ! atau ? lagi untuk tanda lain
key_variation_edits = P, Delete
key_variation_edits_effect = Naikkan atau hapus variasi
key_best_moves = E, 1, 2, 3
key_best_moves_effect = Dalam ulasan, tampilkan atau sembunyikan langkah terbaik, atau mainkan salah satunya
key_page = Page Up, Page Down
key_page_effect = Gulir
key_list = ?
key_list_effect = Daftar ini

## Saved games, files and links

games = Riwayat
games_unfinished = Lanjutkan
games_finished = Ulas
no_games = Permainanmu akan ada di sini: yang belum selesai bisa dilanjutkan, dan yang sudah selesai bisa diulas.
games_all = Semua
find_by_name = Cari menurut nama atau judul
any_name = Semua nama
no_games_found = Tidak ada permainan yang cocok.
loading_older_games = Memuat permainan lama…
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    } { $year }
date_and_time = { $date }, { $hour }.{ $minute }
by_link_state = Via tautan: { $state }
continue_game = Lanjutkan
continue_detail = { $game } · ronde { $round }
delete = Hapus
delete_game = Hapus { $name }
delete_question = Hapus permainan ini?
delete_upshot = Permainan ini tidak bisa dikembalikan. Poinnya tetap ada.
copy_question = Relakan poinnya?
copy_upshot = Ini salinan dari permainan resmi yang masih berjalan. Jika kamu lanjut, permainan aslinya tidak memberi poin.
open_copy = Lanjut
guarded_ranked = Posisi ini dari permainan resmimu yang masih berjalan, jadi komputer tidak memberi saran.
guarded_online = Posisi ini dari permainan online-mu. Komputer baru membantu setelah permainan itu selesai.
open_file = Buka file
file_game = Permainan tersimpan
file_not_chosen = Tidak ada file yang bisa dibuka: { $why }.
file_not_opened = { $name } tidak bisa dibuka: { $why }.
file_not_saved = Permainan tidak tersimpan: { $why }.
file_saved = Disimpan sebagai { $place }.
link_copied = Tautan disalin. Tautan ini membuka ulasan permainan ini.
link_not_opened = Tautan ini terpotong atau berubah saat dikirim. Minta lagi, atau minta file permainannya.
move_copied =
    { $has_site ->
        [yes] Tautan disalin. Kirim ke pemain berikutnya, lalu buka tautan balasannya.
       *[no] Tautan disalin. Kirim ke pemain berikutnya untuk ditempel di aplikasinya.
    }
local_move_copied = Tautan disalin. Hanya komputer ini yang bisa membukanya, tetapi pemain berikutnya bisa menempelnya di aplikasinya.
result_copied = Tautan disalin. Kirim ke semua teman mainmu, agar mereka melihat akhir permainannya.
link_known =
    { $is_old ->
        [yes] Itu tautan lama. Permainan sudah berlanjut, dan tidak diubah.
       *[no] Tidak ada langkah baru di tautan itu.
    }
link_disagrees = Tautan itu berbeda dari permainan sejauh ini. Ini versi dari tautan, dan versimu juga disimpan di Riwayat.
link_not_found = Tidak ada tautan permainan di papan klip. Salin seluruh tautan, lalu tempel di sini.
link_too_new = Tautan ini berasal dari versi aplikasi yang lebih baru. Perbarui aplikasi, lalu buka lagi.
no_clipboard = Tidak ada yang tersalin karena papan klip tidak bisa diakses.
file_is_backup = { $name } adalah cadangan. Buka dengan Pulihkan, di Setelan.
link_not_a_game = Tautan ini tidak berisi permainan ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count = permainan { $variant } ini punya { $seats } tempat, bukan { $given }
bad_seed = { $text } bukan bilangan bulat dari 0 sampai { $most }

## Online tables

play_online = Main online
tables_waiting =
    { $tables ->
        [1] Giliranmu
       *[other] Giliranmu ({ $tables })
    }
tables_unsent = Belum dikirim
title_waiting = ● Giliranmu · { $name }
your_tables = Permainan online
new_table = Buat permainan
new_table_advice = Kamu dapat tautan untuk dikirim. Teman tinggal membukanya dan main, tanpa akun.
join_table = Gabung
type_code = Ketik kode
code_question = Apa kodenya?
code_malformed = Kode terdiri atas beberapa huruf. Kode itu ada di layar orang yang mengundangmu.
code_unknown = Tidak ada permainan dengan kode itu. Mungkin ada huruf yang salah, atau sudah kedaluwarsa. Tautannya berlaku lebih lama.
codes_too_many = Terlalu banyak kode salah yang dicoba dari sini. Tunggu beberapa menit, atau pakai tautan permainannya.
quick_match = Cari lawan
quick_match_advice = Main dengan siapa saja yang ingin permainan yang sama.
game_caption = Permainan
find_player = Cari pemain
seek_looking = Mencari pemain…
seek_offline = Tidak ada koneksi. Masih mencoba…
seek_advice = Begitu ada pemain, permainan online-mu terbuka, dan permainan yang lain disimpan. Menutup aplikasi ini menghentikan pencarian.
play_meanwhile = Lawan komputer dulu
seek_found = Pemain ditemukan. Permainanmu yang lain tersimpan di Riwayat.
seek_others = Yang juga menunggu
seek_counting = Bertanya ke server…
seek_nobody = Saat ini tidak ada.
seek_count = { $people } orang menunggu
called_off =
    { $you ->
        [yes] Permainan dibatalkan karena kamu tidak melangkah.
       *[no] Permainan dibatalkan karena { $name } tidak melangkah.
    }
leaving_calls_off = Kamu belum melangkah, jadi permainan akan dibatalkan.
seek_again = Cari lagi
names_title = Nama
hide_name = Tutupi nama
show_name = Lihat nama
name_hidden = nama ditutupi
hide_name_advice = Di perangkat ini, pemain yang namanya kamu tutupi disebut dengan warnanya. Dia tidak diberi tahu.
rename = Ubah nama
rename_question = Nama baru untuk { $name }
by_link_title = Main via tautan
by_link_advice = Tidak perlu server. Setelah tiap langkah, kirim tautan ke pemain berikutnya.
clock_caption = Waktu per langkah
no_clock = Bebas
length_seconds = { $seconds } dtk
length_minutes = { $minutes } mnt
length_hours = { $hours } jam
length_days = { $days } hari
time_a_move = { $time } per langkah
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } j { $minutes } mnt
clock_days = { $days } hr { $hours } j
time_left = sisa { $time }
time_left_seconds = sisa kurang dari semenit
last_move_now = langkah terakhir baru saja
last_move_minutes = langkah terakhir { $minutes } mnt lalu
last_move_hours = langkah terakhir { $hours } jam lalu
last_move_days = langkah terakhir { $days } hari lalu
own_name_question = Siapa namamu?
name_needed = Pemain lain akan melihat nama ini.
online_table = Permainan online
reaching_table = Menghubungkan…
waiting_for_players = Menunggu { $players } pemain lagi
take_seat = Ikut main
seat_free = Kosong
seat_computer = Komputer
change_computer = Ganti
free_for_person = Kosongkan
remove_guest = Keluarkan
remove_guest_question = Keluarkan { $name } dari permainan?
remove_guest_upshot = Tempatnya menjadi kosong. Ia bisa kembali selama masih ada tempat kosong.
lobby_host_absent = Jika tuan rumah pergi selama semenit, pemain berikutnya menggantikannya.
lobby_other_device = Sudah gabung di perangkat lain? Pilih “Ganti perangkat” di sana.
seat_is_yours = kamu
seat_is_hosts = tuan rumah
seat_is_computers = komputer
presence_connected = terhubung
presence_disconnected = terputus
presence_away = diganti komputer
invite = Undang
send_table_link = Kirim tautan
copy_table_link = Salin tautan
table_code = Kode
invitation_advice =
    { $has_code ->
        [yes] Pindai QR dengan ponsel, kirim tautan, atau minta teman mengetik kode ini di “Main online”.
       *[no] Pindai QR dengan ponsel, atau kirim tautan.
    }
local_link = Hanya komputer ini yang bisa membuka tautan ini. Agar perangkat lain bisa masuk, jalankan server dengan --home-network.
local_link_copied = Tautan disalin. Hanya komputer ini yang bisa membukanya.
others_watch = Jika semua tempat terisi, yang membuka tautan akan menonton.
table_link_copied = Tautan disalin. Kirim ke teman-temanmu.
move_seat = Ganti perangkat
seat_link_advice = Buka tautan ini di perangkatmu yang lain. Jangan dibagikan: siapa pun yang punya bisa main sebagai kamu.
seat_link_copied = Tautan pribadi disalin. Buka di perangkatmu yang lain.
seat_link_stale = Tautan itu tidak lagi punya tempat di permainan ini.
seat_link_damaged = Tautan ini terpotong saat dikirim. Permainannya terlihat, tetapi kamu tidak bisa ikut main.
seat_lost = Perangkat ini tidak lagi punya tempat di permainan ini.
online_badge = Online
watching = Menonton
online_meaning = Pemain lain main di perangkat masing-masing, dan permainan disimpan di server. Tidak ada poin.
watching_meaning = Kamu melihat setiap langkah permainan ini secara langsung, tetapi tidak ikut main.
claim_why_watching = Semua tempat terisi, jadi kamu menonton.
claim_are_you = Kamu { $name }?
claim_are_you_any = Ada tempatmu?
claim_yes = Ya
claim_no = Bukan
claim_seat = Main di sini
claim_i_am = Aku { $name }
claim_advice =
    { $is_alone ->
        [yes] Tidak ada pemain lain di sini, jadi kamu harus mengonfirmasi di perangkatmu yang lain.
       *[no] Pemain lain di permainan ini harus mengonfirmasi bahwa ini memang kamu.
    }
claim_barred = Tidak ada orang lain yang bisa mengizinkanmu masuk sebagai { $names }.
claim_other_ways = Kamu selalu bisa memilih “Ganti perangkat” di perangkatmu yang lain, atau masuk ke akun di keduanya.
claim_waiting =
    { $is_alone ->
        [yes] Nomormu { $number }. Di perangkatmu yang lain, pilih “Beri akses” di menu permainan ini.
       *[no] Nomormu { $number }. Sebutkan ke pemain lain, agar ia memilih “Beri akses” di menu.
    }
claim_not_granted = Kamu belum diberi akses. Bicaralah dengan pemain lain, lalu minta lagi.
claim_asked = Perangkat lain meminta main sebagai { $name }.
claim_question = Benarkah itu { $name }?
claim_upshot = Siapa pun yang punya tautan bisa meminta. Beri akses hanya jika { $name } melihat nomor { $number } di perangkat itu. Perangkat itu nanti bisa melangkah dan menyerah atas namanya.
claim_let_in = Beri akses
claim_admitted = Perangkat lain kini bisa main sebagai kamu. Aksesnya bisa dicabut di menu.
shut_out = Cabut akses
shut_out_question = Cabut akses perangkat lain?
shut_out_upshot = Perangkat yang diberi akses tidak bisa lagi main sebagai kamu, dan perangkat lain tidak bisa memintanya.
take_back = Urungkan
takeback_asked = { $name } minta izin mengurungkan langkah.
takeback_waiting = Menunggu izin untuk mengurungkan langkahmu.
takeback_done = Langkah diurungkan.
takeback_declined = Langkah tetap berlaku.
allow = Izinkan
refuse = Tolak
react = Reaksi
reaction_hello = Halo!
reaction_good_move = Langkah bagus!
reaction_oops = Aduh!
reaction_thinking = Pikir dulu, ya…
reaction_thanks = Terima kasih!
reaction_good_game = Seru sekali!
reaction_of = { $name }: “{ $words }”
reactions_too_many = Terlalu banyak reaksi sekaligus. Tunggu beberapa detik dulu.
person_away =
    { $is_away ->
        [yes] Komputer menggantikan { $name } sampai ia kembali.
       *[no] { $name } sudah kembali.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } terhubung.
       *[no] { $name } tidak terhubung.
    }
person_absent = { $name } sedang tidak ada.
may_close = Permainan ini boleh ditutup, dan bisa dibuka lagi di Riwayat.
remind = Colek
reminder_sent = { $name } sedang diingatkan.
reminder_question = Kirim pesan ke { $name }?
reminder_unreachable = Pemain ini tidak menerima notifikasi dari aplikasi.
reminder_spent = Pemain ini sudah diingatkan dalam 24 jam terakhir.
reminder_message = Sekarang giliranmu di permainan kita.
alert =
    { $kind ->
        [start] Permainan sudah dimulai.
        [first_move] Permainan sudah dimulai, dan sekarang giliranmu.
        [hurry] Waktumu untuk langkah ini hampir habis.
        [reminder] Pengingat: permainan menunggu langkahmu.
        [takeback] Ada yang minta izinmu untuk mengurungkan langkah.
        [rematch] Kamu diajak main lagi.
       *[move] Sekarang giliranmu.
    }
notifications_question = Mau dapat notifikasi saat giliranmu tiba?
notifications_yes = Ya, mau
notifications_no = Tidak usah
stand_in = Serahkan ke komputer
stand_in_question = Biarkan komputer menggantikan { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Semua pemain lain harus setuju. Komputer melangkah untuk pemain ini sampai ia kembali.
       *[no] Komputer melangkah untuk pemain ini sampai ia kembali.
    }
stand_in_asked = Boleh komputer main sampai { $name } kembali?
stand_in_waiting = Menunggu yang lain setuju komputer menggantikan.
stand_in_declined = Komputer tidak menggantikan, dan permainan menunggu.
played_for_you = Komputer sedang menggantikanmu.
come_back = Aku kembali
move_too_late = Permainan sudah berlanjut sebelum langkahmu sampai, jadi langkah itu tidak dimainkan.
act_too_late = Permainan sudah berlanjut sebelum pilihanmu sampai, jadi pilihan itu tidak berlaku.
move_waits = Langkahmu akan dikirim saat server menjawab.
act_waits = Pilihanmu akan dikirim saat server menjawab.
trying_again = Mencoba lagi…
rematch_waiting = Menunggu { $names } setuju main lagi.
rematch_wanted = { $names } ingin main lagi.
rematch_begun = Permainan baru sudah dimulai.
rematch_deserted = Semua pemain lain sudah keluar.
table_asks_you = Minta izin mengurungkan langkah
table_asks_stand_in = Minta izin agar komputer menggantikan
table_played_for_you = Komputer sedang menggantikanmu
table_move_unsent = Langkahmu menunggu dikirim
table_act_unsent = Pilihanmu menunggu dikirim
table_leaving_unsent = Kamu sudah keluar. Server belum diberi tahu
leave_table = Tinggalkan
leave_table_question = Tinggalkan permainan?
leave_table_upshot = Komputer menggantikanmu sampai kamu kembali. Permainan ini bisa dibuka lagi di Riwayat.
leave_table_for_good =
    { $has_begun ->
        [yes] Permainan ini dihapus dari perangkat ini. Komputer menggantikanmu, kecuali kamu juga memainkannya di perangkat lain.
       *[no] Permainan ini dihapus dari perangkat ini. Tempatmu menjadi kosong, kecuali kamu juga memainkannya di perangkat lain.
    }
seat_stays = Kamu masih ikut main di perangkatmu yang lain.
table_full = Tempat terakhir sudah diambil orang lain. Kamu bisa menonton.
table_unknown = Permainan itu tidak ada di server. Permainan yang tidak dimainkan akan dihapus.
table_missing = Permainan ini tidak ada di server. Siapa tahu muncul lagi, tempatmu disimpan selama { $time }.
table_cleared = Permainan online yang ditinggalkan telah dihapus dari server. Langkahnya disimpan di Riwayat.
table_link_damaged = Tautan permainan online ini terpotong atau berubah saat dikirim. Minta lagi, atau minta kodenya.
seat_not_yours = Server tidak lagi mengenalimu sebagai pemain di permainan ini.
tables_no_server = Aplikasi versi ini tidak punya server untuk main online.
tables_no_connection = Server tidak bisa diakses.
tables_silent = Server tidak menjawab.
tables_host_error = Server tidak bisa diakses: penyedianya menjawab dengan kode kesalahan { $status }.
tables_foreign_page = Yang menjawab bukan server. Jika jaringan ini punya halaman masuk, buka itu dulu.
tables_busy = Server terlalu sibuk, atau menerima terlalu banyak permintaan dari sini.
tables_server_error = Ada masalah di server.
table_not_started = Permainan belum dimulai, karena masih ada tempat kosong.
table_game_over = Permainan sudah selesai.
table_not_your_turn = Belum giliranmu.
table_illegal_move = Server tidak mengizinkan langkah itu.
table_bad_name = Nama itu tidak bisa dipakai. Nama harus punya karakter yang terlihat, dan tanpa karakter kontrol.
table_not_allowed = Itu tidak bisa dilakukan di permainan ini sekarang.
file_seek = Catatan pencarian pemain
file_table = Catatan permainan online
room = Ruang klub
rooms = Ruang klub
room_new = Buka ruang
room_advice = Turnamen untuk klub atau kelas. Hingga 64 orang bisa ikut, tanpa akun.
room_rounds = Babak
room_odd_one = Yang tidak kebagian lawan
room_odd_bye = Menang
room_reaching = Menghubungkan…
room_unknown = Ruang itu tidak ada di server. Ruang dihapus setelah 30 hari.
room_people = { $people } pemain
room_round = Babak { $round } dari { $rounds }
room_round_count = { $rounds } babak
room_round_robin = semua saling bertemu
room_over = Hasil akhir
room_standings = Klasemen
room_scoring = Menang mendapat 2 poin, dan seri 1. Jika poin sama, yang lawannya lebih kuat berada di atas.
room_computer = Komputer ({ $level })
room_bye_of = { $name } tidak main, dan dihitung menang
room_waiting = Penyelenggara memulai setiap babak. Kamu akan dibawa ke permainanmu.
room_how_to_join = Untuk bergabung, pindai QR, atau ketik kode di “Main online” pada
room_needs_two = Satu babak perlu paling sedikit dua pemain.
room_start = Mulai babak { $round }
room_play_too = Ikut main
room_to_game = Ke permainanmu
room_game_waits = Permainanmu di ruang klub sudah dimulai.
room_back = Kembali ke ruang
room_playing = Sedang main
room_by_lead = Yang unggul menang
room_by_forfeit = Menyerah
room_has_left = keluar
room_call = Menangkan yang unggul
room_call_now = Putuskan
room_call_upshot = Yang sisa jaraknya ke tujuan lebih pendek menang. Yang sudah berhenti bermain kalah.
room_finish = Akhiri turnamen
room_finish_upshot = Tidak ada babak lagi. Permainan yang belum selesai dimenangkan oleh yang unggul.
room_leave = Keluar ruang
room_leave_upshot = Permainan yang sedang berjalan dihitung kalah. Poin tetap disimpan, kalau-kalau nanti kembali.
room_forget = Hapus dari perangkat
room_forget_upshot = Kamu kehilangan tempat di ruang ini, juga hak mengelolanya jika ada. Ruangnya sendiri tetap ada.
room_rename = Ubah nama
room_projector = Tampil di proyektor
room_download = Unduh permainan
room_name_taken = Nama itu sudah dipakai di ruang ini. Pilih nama lain.
room_full = Ruang ini penuh.
file_room = Catatan ruang klub

## Scores

scores = Skor
this_device = Perangkat ini
account_points = Akunmu punya { $points }, dari semua perangkatmu.
account_points_unknown = Ini didapat di perangkat ini. Poin akunmu ada di klasemen.
leaderboard = Klasemen
points_rule = Kalahkan Mudah untuk { $easy } poin, Normal untuk { $normal }, dan Ahli untuk { $expert }, tanpa mengurungkan langkah dan tanpa saran. Poin level lain sesuai kekuatannya.
points_gained = +{ $points } poin
points_in_all = Total { $points }
points_on_device = { $points } di perangkat ini
no_points_unranked = Ini permainan santai, jadi tidak ada poin.
no_points_same_moves = Kamu pernah menang dengan langkah yang persis sama, jadi tidak ada poin.
no_points_same_opening = { $rounds } ronde pertamanya sama dengan kemenangan sebelumnya, jadi tidak ada poin.
rating_of = Rating { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes] Perkiraan awal, dari { $games } permainan resmi. { $level } mestinya lawan yang seimbang.
       *[no] Dari { $games } permainan resmi. Melawan { $level }, peluangmu menang kira-kira separuh.
    }
tally_games = Main
tally_wins = Menang
tally_streak = Rentetan
tally_fewest =
    Rekor
    langkah
no_figure = –
no_leaderboard_here = Aplikasi versi ini tidak terhubung ke klasemen. Skormu disimpan di perangkat ini.
fetching_leaderboard = Memuat klasemen…
leaderboard_empty = Belum ada yang menang di sini.
overall = Umum
previous_page = Hal. sebelumnya
next_page = Hal. berikutnya
page_of = Hal. { $page } dari { $pages }
go_to_page = Ke halaman
page_numbers = Ketik angka dari 1 sampai { $pages }.
best_win = Menang vs { $level }, { $moves } langkah
wins_waiting = { $wins } kemenangan menunggu dikirim dan diperiksa.
wins_waiting_for_sign_in = { $wins } kemenangan menunggu sampai kamu masuk.
wins_on_device_only = { $wins } kemenangan hanya dihitung di perangkat ini.
wins_of_others = { $wins } kemenangan di perangkat ini disimpan untuk akun lain.
claim_wins = Tambah ke akun ini
give_wins_question = Berikan { $wins } kemenangan ke { $name }?
give_wins_upshot = Akun lain pernah dipakai di perangkat ini. Setujui hanya jika memang kamu yang main.
give_wins = Berikan
file_result = Hasil permainan
file_owners = Daftar pemilik kemenangan

## The account

account = Akun
sign_in = Masuk
sign_out = Keluar
sign_in_offer = Masuk agar kemenanganmu tampil di klasemen.
signed_in_as = Masuk sebagai { $name }
signed_out_by_server = Klasemen mengeluarkanmu dari akun. Kemenanganmu menunggu di sini sampai kamu masuk lagi.
asking_for_code = Meminta kode ke klasemen…
confirm_code = Masuk atau buat akun di browser, lalu konfirmasi kode ini di sana.
open_page = Buka halaman
on_another_device = Di perangkat lain, buka { $address }
file_account = Data masuk akunmu
file_sign_in = Kode untuk masuk
file_sign_out = Catatan keluar akun

## Privacy

privacy = Privasi
privacy_summary = Aplikasi ini tanpa iklan, analitik, atau pelacakan. Main sendiri atau bersama di satu perangkat tidak perlu akun dan tidak perlu internet.
privacy_device = Permainan, setelan, skor, dan nama yang kamu ketik disimpan di perangkatmu. Data itu hanya keluar jika kamu membagikannya, jika sistemmu mencadangkannya, atau seperti dijelaskan di bawah.
privacy_account = Akun tidak wajib, dan tidak perlu alamat email. Server menyimpan nama akun, hash sandi dan hash kode pemulihannya, sesi masuknya, serta catatan kemenangannya beserta tanggal. Semua orang bisa melihat nama, poin, dan kemenangan terbaiknya di klasemen. Menghapus akun di halaman Akun langsung menghapus semua ini, kecuali dari cadangan server. Saat kamu masuk, kemenangan yang sebelumnya juga dikirim.
privacy_tables = Server menyimpan nama, langkah, dan reaksi dalam permainan online. Siapa pun yang punya tautan atau kodenya bisa melihatnya. Mereka juga melihat siapa yang terhubung dan kapan langkah terakhir dimainkan. Jika kamu masuk ke akun, tempatmu di permainan itu terkait dengan akunmu. Tautannya bisa saja mengarah ke server milik orang lain. Permainan online dihapus sekitar 30 hari setelah terakhir dipakai, atau lebih lama jika waktu per langkahnya panjang.
privacy_seeks = Selama kamu mencari pemain, dan hingga tiga menit sesudahnya, server menyimpan namamu dan permainan yang kamu inginkan. Orang lain hanya melihat jumlah yang menunggu. Orang yang dipasangkan denganmu melihat namamu.
privacy_notifications = Jika kamu mengizinkannya di browser, server menyimpan alamat notifikasi browser itu dan bahasamu, sampai kamu mematikannya atau permainan online itu dihapus. Notifikasi dikirim terenkripsi lewat layanan pembuat browser, yang hanya tahu kapan notifikasi dikirim.
privacy_rooms = Server menyimpan nama dan hasil di ruang klub, serta hash alamat yang membukanya. Siapa pun yang punya tautan atau kode ruang itu, atau salah satu permainannya, bisa melihat nama dan hasilnya. Jika kamu masuk dengan akun, menghapus akun itu juga menghapus namamu dari sana. Ruang dihapus 30 hari setelah terakhir dipakai.
privacy_server_title = Server
privacy_server = Server melihat alamat IP-mu saat kamu memakainya. Untuk membatasi penyalahgunaan, server menyimpan hash alamat itu untuk waktu singkat, dan juga bersama setiap permainan online yang kamu buat. Penyedia server mungkin mencatat alamat. Halamannya memakai cookie hanya untuk masuk akun, melindungi formulir, dan bahasa. Tidak ada yang dijual atau diberikan ke pihak lain.
privacy_contact = Kontak
