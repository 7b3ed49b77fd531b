//! What people do at a keyboard, as a terminal emulator shows it.

use super::terminal::{Terminal, UP, at_the_board};
use super::{World, heard};

#[tokio::test(start_paused = true)]
async fn esc_and_a_pause_leave_the_next_keys_alone_and_put_the_cursor_away() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    for (keys, shown) in [("board\r", "X>"), ("\r", "X>"), ("9\r", "X plays 9")] {
        assert!(mina.press(&mut world, &format!("{UP}\x1b")).await.contains("[5]"));
        world.pass(1).await;
        let screen = mina.press(&mut world, keys).await;
        assert!(screen.contains(shown) && !screen.contains(['[', '!']), "{screen}");
    }
    assert_eq!(heard(&bob.text(), "X plays "), "9 (x 3, y 3).");
}

#[tokio::test(start_paused = true)]
async fn ctrl_l_draws_the_window_afresh_with_the_half_typed_line() {
    let (mut world, mut mina, _bob) = at_the_board().await;
    mina.press(&mut world, "sa").await;
    mina.emulator.process(b"\x1b[5;1Hline noise");
    let screen = mina.press(&mut world, "\x0c").await;
    assert!(
        screen.matches("-+-").count() == 4
            && screen.ends_with("X> sa")
            && !screen.contains("noise"),
        "{screen}"
    );
    let lobby = mina.press(&mut world, "\x15resign\r\rwh\x0c").await;
    assert!(lobby.contains("1  tictactoe") && lobby.ends_with("lobby> wh"), "{lobby}");
}

#[tokio::test(start_paused = true)]
async fn a_key_or_a_code_is_masked_as_it_is_typed_and_cannot_be_recalled() {
    let mut world = World::new("", 1);
    for mode in ["screen", "line"] {
        let mut boss = Terminal::new(&mut world, (80, 24), &format!("mode {mode}\r")).await;
        assert!(boss.press(&mut world, "host open-").await.ends_with("lobby> host *****"));
        let screen = boss
            .press(&mut world, &format!("sesame\rhsot sesame\rresume sesame\x17\r\x19{UP}"))
            .await;
        assert!(screen.contains("You are the host") && !screen.contains("sesame"), "{screen}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_duels_secret_is_masked_as_it_is_typed_and_never_shown_but_a_guess_is() {
    for mode in ["screen", "line"] {
        let mut world = World::new("", 1);
        let mut mina = Terminal::new(&mut world, (80, 24), &format!("mode {mode}\r6\r")).await;
        let mut bob = world.join("Bob").await;
        world.ask(&mut bob, "duel").await;
        assert!(mina.press(&mut world, "4 7４").await.ends_with("secret> * **"));
        let refused = mina.press(&mut world, "\rmove 472").await;
        assert!(refused.contains("! A secret is") && refused.ends_with("> move ***"), "{refused}");
        mina.press(&mut world, "\r").await;
        world.ask(&mut bob, "random").await;
        let screen = mina.press(&mut world, &format!("\x0c{UP}\x19123")).await;
        assert!(screen.ends_with("guess> 123") && !screen.contains("472"), "{screen}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_paste_is_thrown_away_with_one_message_and_the_move_after_it_is_played() {
    let prose = "It was the best of times, it was the worst of times,\r\r".repeat(1500);
    let paste = format!("{prose}resign\r7\r{prose}");
    for (ending, then) in [("and the last line has no Enter", "5\r"), ("5\r", "")] {
        let (mut world, mut mina, mut bob) = at_the_board().await;
        mina.press(&mut world, &format!("mode line\r{paste}{ending}")).await;
        world.pass(1).await;
        let screen = mina.press(&mut world, "").await;
        assert!(
            screen.matches("thrown away").count() == 1 && screen.matches("! ").count() <= 4,
            "{screen}"
        );
        mina.press(&mut world, then).await;
        assert_eq!(heard(&bob.text(), "X plays "), "5 (x 2, y 2).");
    }
}

#[tokio::test(start_paused = true)]
async fn a_scripts_many_refused_lines_are_all_answered() {
    let mut world = World::new("", 1);
    let mut script = world.join("Script").await;
    let answers = world.ask(&mut script, &["that is no command at all"; 100].join("\n")).await;
    assert_eq!(answers.matches("! That is not a command").count(), 100);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_on_its_way_when_the_game_ended_starts_nothing() {
    for (before, seconds, after, is_late) in
        [("", 0, "3\r", true), ("3", 5, "\r", true), ("", 2, "3\r", false)]
    {
        let (mut world, mut mina, mut bob) = at_the_board().await;
        mina.press(&mut world, before).await;
        world.ask(&mut bob, "resign").await;
        world.pass(seconds).await;
        let screen = mina.press(&mut world, after).await;
        assert_eq!(
            [screen.contains("! The game had just ended"), !screen.ends_with("O>")],
            [is_late; 2],
            "{screen}"
        );
        assert!(!is_late || mina.press(&mut world, "3\r").await.ends_with("O>"));
    }
    // Whoever ends the game themselves knows that it is over.
    let (mut world, mut mina, _bob) = at_the_board().await;
    assert!(mina.press(&mut world, "resign\r2\r").await.contains("Inning 1"));
}
