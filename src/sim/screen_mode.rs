//! How screen mode behaves, as a terminal emulator shows it. Its looks are in [`super::screens`].

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::World;
use super::terminal::{
    DOWN, GREEN, LEFT, NEGOTIATION, RED, RIGHT, Terminal, UP, YELLOW, at_the_board,
};
use crate::games::{GameName, Ruleset};

const PAGE_UP: &str = "\x1b[5~";

fn header(screen: &str) -> &str {
    screen.lines().next().unwrap()
}

#[tokio::test(start_paused = true)]
async fn arrows_pick_a_cell_only_on_an_empty_line_and_a_stray_enter_plays_nothing() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    assert!(!mina.press(&mut world, "\r\r").await.contains("plays"));
    assert!(mina.press(&mut world, UP).await.contains("[5]"));
    let typing = mina.press(&mut world, &format!("wo{LEFT}h{UP}")).await;
    assert!(typing.ends_with("X> who") && !typing.contains('['), "{typing}");
    assert!(mina.press(&mut world, &format!("\x15{UP}{UP}{LEFT}{LEFT}")).await.contains("[1]"));
    let covered = format!("{PAGE_UP}\r");
    assert!(!mina.press(&mut world, &covered).await.contains("plays"), "it only closes the page");
    assert!(mina.press(&mut world, &format!("{UP}{UP}{LEFT}\r")).await.contains("X plays 1"));
    world.ask(&mut bob, "5").await;
    assert!(mina.press(&mut world, "\r").await.contains("O plays 5"));
    assert_eq!(bob.text(), "");
}

#[tokio::test(start_paused = true)]
async fn a_message_leaves_half_typed_input_whole_and_rings_no_bell() {
    for mode in ["screen", "line"] {
        let (mut world, mut mina, mut bob) = at_the_board().await;
        mina.press(&mut world, &format!("mode {mode}\rsay 안세요{LEFT}{LEFT}")).await;
        mina.rang = false;
        world.ask(&mut bob, "say hello\x07").await;
        world.pass(2).await;
        let screen = mina.press(&mut world, "녕하").await;
        assert!(screen.contains("[Bob] hello\n") && screen.ends_with("\nX> say 안녕하세요"));
        assert_eq!((mina.emulator.screen().cursor_position().1, mina.rang), (13, false));
    }
}

#[tokio::test(start_paused = true)]
async fn the_board_stays_when_the_input_ends_or_the_player_quits() {
    for (keys, last) in [("5\r", "X>"), ("5\rquit\r", "Goodbye! Thanks for playing.")] {
        let (mut world, mut mina, _bob) = at_the_board().await;
        mina.press(&mut world, "").await;
        mina.peer.send(keys.as_bytes());
        mina.peer.end_input();
        let screen = mina.press(&mut world, "").await;
        assert!(screen.contains("X plays 5") && screen.matches("-+-").count() == 4, "{screen}");
        assert!(screen.ends_with(last), "{screen}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_last_answer_is_drawn_before_the_goodbye() {
    for keys in ["stats\r", "stats\rquit\r"] {
        let mut world = World::new("", 7);
        let mut mina = Terminal::new(&mut world, (80, 24), "").await;
        mina.peer.send(keys.as_bytes());
        mina.peer.end_input();
        let screen = mina.press(&mut world, "").await;
        assert!(screen.contains("duel: 0 won") && screen.ends_with("for playing."), "{screen}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_resized_window_is_redrawn_and_a_tiny_one_gets_lines() {
    let (mut world, mut mina, _bob) = at_the_board().await;
    mina.press(&mut world, "sa").await;
    mina.resize((36, 24));
    let narrow = mina.press(&mut world, "").await;
    assert!(narrow.matches("-+-").count() == 4 && narrow.ends_with("\nX> sa"), "{narrow}");
    mina.resize((24, 24));
    assert!(mina.press(&mut world, "").await.contains("1   2   3  x"));
    assert!(mina.press(&mut world, "\x15mode screen\r").await.contains("! The window is too"));
}

#[tokio::test(start_paused = true)]
async fn the_answer_to_a_line_typed_during_the_negotiation_is_on_the_first_screen() {
    let answers = [
        ("symbols off\r", "Done: symbols off"),
        ("nonsense\r", "! "),
        ("rules duel\r", "secret"),
        ("say early\r", "] early"),
        ("computer\r", "You play"),
    ];
    for (line, answer) in answers {
        for round_trips in 1..=NEGOTIATION.len() {
            let mut world = World::new("", 7);
            let mut mina = Terminal::connect(&mut world);
            let mut screen = String::new();
            for (done, bytes) in (1..).zip(NEGOTIATION) {
                mina.peer.send(bytes);
                screen = mina.press(&mut world, if done == round_trips { line } else { "" }).await;
            }
            let (_, messages) = screen.split_once('\n').unwrap();
            let is_screen = mina.emulator.screen().cell(0, 0).unwrap().inverse();
            assert!(is_screen && messages.contains(answer), "{round_trips}, {line}:\n{screen}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn notes_and_messages_outlast_a_window_that_is_too_small_for_a_while() {
    let mut world = World::new("", 7);
    let mut mina = Terminal::new(&mut world, (80, 24), "name Mina\rrace\r").await;
    let mut bob = world.join("Bob").await;
    world.ask(&mut bob, "race").await;
    world.ask(&mut bob, "say before").await;
    assert!(mina.press(&mut world, &format!("{RIGHT}{UP}{RIGHT}")).await.contains("+0+"));
    mina.resize((80, 8));
    mina.press(&mut world, "").await;
    world.ask(&mut bob, "say meanwhile").await;
    assert!(!mina.press(&mut world, "").await.contains("-- Messages"));
    mina.resize((80, 24));
    let screen = mina.press(&mut world, "").await;
    for kept in ["+0+", "[Bob] before", "[Bob] meanwhile", "-- Messages"] {
        assert!(screen.contains(kept), "{kept}:\n{screen}");
    }
}

#[tokio::test(start_paused = true)]
async fn accept_is_offered_for_as_long_as_any_challenge_stands() {
    let mut world = World::new("", 7);
    let mut mina = Terminal::new(&mut world, (80, 24), "name Mina\r").await;
    let (mut bob, mut eve) = (world.join("Bob").await, world.join("Eve").await);
    for last in ["decline\r", "ignore Eve\r"] {
        world.ask(&mut eve, "challenge Mina race").await;
        world.ask(&mut bob, "challenge Mina duel").await;
        world.ask(&mut bob, "cancel").await;
        assert!(mina.press(&mut world, "").await.contains("accept | decline"));
        assert!(!mina.press(&mut world, last).await.contains("accept | decline"));
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_counts_down_for_a_few_bytes_and_stands_still_in_a_pause_or_an_absence() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    let mut host = world.host().await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("Your turn  2:00"));
    world.pass(1).await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("Your turn  1:59"));
    let tick = String::from_utf8_lossy(&mina.received);
    assert!(tick.len() <= 32 && tick.ends_with("> "), "{tick:?}");

    world.ask(&mut host, "pause").await;
    world.pass(20).await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("Paused  1:59"));
    world.ask(&mut host, "unpause").await;
    mina.press(&mut world, "5\r").await;
    world.pass(5).await;
    bob.end_input();
    world.settle().await;
    world.pass(20).await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("Bob's turn  1:55"));
}

#[tokio::test(start_paused = true)]
async fn a_game_with_no_time_limit_shows_how_long_it_has_lasted_and_a_quiet_lobby_sends_nothing() {
    let mut world = World::new("", 7);
    let mut mina = Terminal::new(&mut world, (80, 24), "").await;
    world.pass(30).await;
    mina.press(&mut world, "").await;
    assert_eq!(mina.received, b"");
    mina.press(&mut world, "2\r").await;
    world.pass(75).await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("1:15"));
}

#[tokio::test(start_paused = true)]
async fn a_move_sends_only_what_it_changes() {
    let (mut world, mut mina, _bob) = at_the_board().await;
    mina.press(&mut world, "").await;
    mina.press(&mut world, "5\r").await;
    let sent = String::from_utf8_lossy(&mina.received);
    assert!(sent.contains("plays 5") && !sent.contains("---") && !sent.contains("[J"), "{sent:?}");
    assert!(!sent.contains("Your code") && !sent.contains('\n'), "{sent:?}");
}

#[tokio::test(start_paused = true)]
async fn a_screen_that_is_not_read_is_kept_and_then_gets_the_latest() {
    let mut world = World::new("limits.output_bytes = 8192", 7);
    let mut slow = world.connect(3, 64);
    slow.send(b"\xff\xfd\x012\r");
    world.pass(500).await;
    let mut bytes = Vec::new();
    for _ in 0..300 {
        bytes.extend(slow.receive());
        world.settle().await;
    }
    assert!(String::from_utf8_lossy(&bytes).contains("8:20") && bytes.len() < 8192 && !slow.closed);
}

#[tokio::test(start_paused = true)]
async fn a_win_is_celebrated_and_stays_until_enter_and_is_gone_from_the_next_game() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    for (x, o) in [("1\r", "4"), ("2\r", "5")] {
        mina.press(&mut world, x).await;
        world.ask(&mut bob, o).await;
    }
    mina.press(&mut world, "3\r").await;
    let cells = |y| (0..80).map(move |x| (y, x));
    let screen = mina.emulator.screen().clone();
    let has = |y, color| cells(y).any(|(y, x)| screen.cell(y, x).unwrap().bgcolor() == color);
    assert!(has(0, GREEN) && has(3, GREEN) && has(3, YELLOW), "the header, the line and the cup");

    world.pass(5).await;
    let won = mina.press(&mut world, "say gg\r").await;
    assert!(header(&won).ends_with("You win!") && won.contains("X plays 3"), "{won}");
    assert!(mina.press(&mut world, "\r").await.contains("Type 1-7 to play"));
    let next = mina.press(&mut world, "2\r").await;
    assert!(!next.contains("You win") && next.contains("[민아] gg"), "{next}");
}

#[tokio::test(start_paused = true)]
async fn baseball_has_lamps_and_a_row_of_digits_that_keeps_notes() {
    let mut world = World::new("", 1);
    let mut mina = Terminal::new(&mut world, (80, 24), "6\r").await;
    let mut bob = world.join("Bob").await;
    world.ask(&mut bob, "6\n591").await;
    mina.press(&mut world, "random\r").await;
    for (guess, reply) in [("519\r", "012"), ("678\r", "013")] {
        mina.press(&mut world, guess).await;
        world.ask(&mut bob, reply).await;
    }
    let notes = format!("{RIGHT}{RIGHT}{UP}{RIGHT}{DOWN}{RIGHT}{UP}{UP}{LEFT}{LEFT}{LEFT}{LEFT}");
    let screen = mina.press(&mut world, &notes).await;
    assert!(screen.contains(" 0   +1+  x2x   3    4   (5)  (6)  (7)  (8)  >9)"), "{screen}");
    assert_eq!([mina.background("2 balls"), mina.background("x2x")], [GREEN, RED]);
    // Enter makes no move of a note, and a guess leaves the notes alone.
    let screen = mina.press(&mut world, "\r234\r").await;
    assert!(screen.contains("+1+  x2x  (3)  (4)") && !screen.contains('!'), "{screen}");
    assert!(screen.contains("519: 1 strike, 2 balls") && screen.contains("234: out"), "{screen}");
    mina.resize((40, 12));
    assert!(mina.press(&mut world, "board\r").await.contains("Guess by Bob: "));
}

#[tokio::test(start_paused = true)]
async fn the_lobby_keeps_current_who_waits_who_is_here_and_the_contest() {
    let mut world = World::new("", 7);
    let mut mina = Terminal::new(&mut world, (80, 24), "name Mina\rsa").await;
    let (mut bob, mut host) = (world.join("Bob").await, world.host().await);
    world.ask(&mut bob, "5").await;
    world.ask(&mut host, "contest derby").await;
    world.pass(2).await;
    let screen = mina.press(&mut world, "").await;
    for text in
        ["Your name is Mina", "Type 5 to play Bob", "- Bob waiting", "3 here", "Contest open"]
    {
        assert!(screen.contains(text) && screen.ends_with("lobby> sa"), "{text}: {screen}");
    }
    world.ask(&mut bob, "quit").await;
    world.pass(2).await;
    let screen = mina.press(&mut world, "\x151\r").await;
    assert!(!screen.contains("Bob") && screen.contains("Waiting for an opponent"), "{screen}");
    assert!(!mina.press(&mut world, "cancel\r").await.contains("Waiting for an opponent"));

    // It is no live program for having been a screen.
    mina.press(&mut world, "json\r").await;
    let _cy = world.join("Cy").await;
    world.pass(2).await;
    mina.press(&mut world, "").await;
    assert_eq!(mina.received, b"");
}

#[tokio::test(start_paused = true)]
async fn a_dozen_lines_of_the_hosts_welcome_fit_a_usual_window_with_the_menu() {
    let motd = String::from_iter((1..=12).map(|number| format!("Rule {number}.\\n")));
    let mut world = World::new(&format!("server.motd = \"{motd}\""), 7);
    let screen = Terminal::new(&mut world, (80, 24), "").await.press(&mut world, "").await;
    assert!(screen.matches("Rule ").count() == 12 && screen.contains("6 duel"), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn top_shows_every_ladder() {
    let mut world = World::new("", 7);
    let screen = Terminal::new(&mut world, (80, 24), "").await.press(&mut world, "top\r").await;
    assert_eq!(screen.matches("Best at").count(), Ruleset::ladders().len(), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn a_small_pane_keeps_a_new_code_shows_news_after_a_hint_and_never_half_of_a_line_of_chat() {
    let mut world = World::new("", 7);
    let (mut eve, mut host) = (world.join("Eve").await, world.host().await);
    let mut mina = Terminal::new(&mut world, (40, 12), "name Mina\r").await;
    world.ask(&mut eve, "challenge Mina race").await;
    assert!(mina.press(&mut world, "").await.contains("accept | decline"));
    let screen = mina.press(&mut world, "accept\r").await;
    assert!(screen.contains("Your code is") && screen.contains("You race Eve"), "{screen}");

    mina.press(&mut world, "123\r").await;
    let forgery = format!("say {}You win! Player Eve resigned.\nsay a\nsay b", "hi ".repeat(11));
    world.ask(&mut eve, &forgery).await;
    let screen = mina.press(&mut world, "").await;
    assert!(screen.contains("[Eve] a") && !screen.contains("You win"), "{screen}");

    assert!(mina.press(&mut world, "resign\r2\rhint\r").await.contains("Hint: try"));
    world.ask(&mut host, "announce Look up").await;
    assert!(mina.press(&mut world, "").await.contains("Look up"));
}

#[tokio::test(start_paused = true)]
async fn a_derbys_clock_counts_its_round_down_and_warns_even_in_a_small_window() {
    let mut world = World::new("contest.round_seconds = 100\ncontest.break_seconds = 0", 7);
    let mut mina = Terminal::new(&mut world, (40, 12), "").await;
    let mut host = world.host().await;
    world.ask(&mut host, "contest derby 1\nstart all").await;
    world.pass(1).await;
    assert!(header(&mina.press(&mut world, "").await).ends_with("1:39"));
    world.pass(91).await;
    let screen = mina.press(&mut world, "").await;
    assert!(header(&screen).ends_with("0:08") && screen.contains("Hurry"), "{screen}");
    assert_eq!(mina.background("0:08"), RED);
}

#[tokio::test(start_paused = true)]
async fn the_winner_of_a_contest_gets_a_trophy_and_the_others_only_the_podium() {
    let mut world = World::new("contest.break_seconds = 0", 7);
    let mut mina = Terminal::new(&mut world, (80, 24), "").await;
    let mut bob = Terminal::new(&mut world, (80, 24), "").await;
    let mut host = world.host().await;
    world.ask(&mut host, "contest league ultimate 1\nstart all").await;
    world.pass(1).await;
    bob.press(&mut world, "resign\r").await;
    world.pass(1).await;
    for (terminal, has_won) in [(&mut mina, true), (&mut bob, false)] {
        assert!(terminal.press(&mut world, "").await.contains("Contest over"));
        assert_eq!(terminal.emulator.screen().cell(2, 39).unwrap().bgcolor() == YELLOW, has_won);
    }
}

#[tokio::test(start_paused = true)]
async fn every_word_of_a_long_answer_can_be_read_a_page_at_a_time_and_news_is_not_lost_under_it() {
    let mut world = World::new("", 7);
    let mut bob = world.join("Bob").await;
    let rules = world.ask(&mut bob, "rules").await;
    let mut mina = Terminal::new(&mut world, (40, 12), "rules\r").await;
    world.ask(&mut bob, "say psst").await;
    let mut pages = vec![mina.press(&mut world, "").await];
    while pages.last().unwrap().contains("Enter: more") {
        pages.push(mina.press(&mut world, "\r").await);
    }
    assert!(pages.len() > 3 && pages.last().unwrap().contains("1 new message"));
    let read = pages.join("\n");
    assert_eq!(rules.split_whitespace().find(|&word| !read.contains(word)), None);
    assert!(mina.press(&mut world, "\r").await.contains("[Bob] psst"));

    world.ask(&mut bob, "say one\nsay two\nsay three").await;
    assert!(!mina.press(&mut world, "").await.contains("psst"));
    assert!(mina.press(&mut world, PAGE_UP).await.contains("[Bob] psst\n[Bob] one"));
}

#[tokio::test(start_paused = true)]
async fn the_lobby_has_a_history_that_keeps_no_secret_and_hangul_names_line_up() {
    let mut world = World::new("", 7);
    let _bob = world.join("Bob").await;
    let mut mina = Terminal::new(&mut world, (80, 24), "name 민아\rwho\rhost my-key\r").await;
    let screen = mina.press(&mut world, UP).await;
    assert!(screen.contains("- 민아  in the lobby (you)\n- Bob   in the lobby"), "{screen}");
    assert!(screen.ends_with("lobby> who"));
}

/// Whatever happens in whatever window, the changes that were sent add up to what Ctrl-L draws.
#[tokio::test(start_paused = true)]
async fn in_any_window_the_screen_is_always_what_drawing_it_afresh_would_give() {
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "5\r", "1\r", "9\r", "53\r", "123\r", "987\r", "456\r", "0123\r", "random\r", "\r", UP, DOWN, LEFT,
        PAGE_UP, "help\r", "board\r", "hint\r", "who\r", "say 가나다라마바사 아자차카타파하 and so on\r",
        "lang ko\r", "lang en\r", "color off\r", "color on\r", "resign\r", "nonsense\r",
    ];
    for seed in 0..6 * GameName::all().count() {
        let (mut world, mut rng) = (World::new("", 1), StdRng::seed_from_u64(seed as u64));
        let ruleset = GameName::all().cycle().nth(seed).unwrap().key();
        let mut mina = Terminal::new(&mut world, (80, 24), "name 아주아주긴이름임\r").await;
        let mut bob = world.join("WWWWWWWWWWWWWWWW").await;
        mina.press(&mut world, &format!("{ruleset}\r")).await;
        world.ask(&mut bob, ruleset).await;
        for step in 0..24 {
            if step % 4 == 0 {
                let most = *[(44, 14), (100, 30), (250, 100)].choose(&mut rng).unwrap();
                mina.resize((rng.random_range(32..=most.0), rng.random_range(10..=most.1)));
            }
            world.ask(&mut bob, KEYS[..9].choose(&mut rng).unwrap()).await;
            let changed = mina.press(&mut world, KEYS.choose(&mut rng).unwrap()).await;
            let (rows, _) = mina.emulator.screen().size();
            assert_eq!(changed.lines().count(), usize::from(rows.get()), "seed {seed}:\n{changed}");
            assert_eq!(changed, mina.press(&mut world, "\x0c").await, "seed {seed}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn notes_outlast_a_change_of_mode_but_not_their_game() {
    let mut world = World::new("", 7);
    let mut ann = Terminal::new(&mut world, (80, 24), "baseball\r").await;
    assert!(ann.press(&mut world, "\x1b[C\x1b[C\x1b[C\x1b[B\r").await.contains("x2x"));
    ann.press(&mut world, "mode line\r").await;
    assert!(ann.press(&mut world, "mode screen\r").await.contains("x2x"));
    ann.press(&mut world, "mode line\rresign\rbaseball\r").await;
    assert!(!ann.press(&mut world, "mode screen\r").await.contains("x2x"));
}
