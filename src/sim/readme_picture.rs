//! The README's picture, drawn from what the server sends to two terminals.

use std::fmt::Write;

use vt100::{Color, Screen};

use super::World;
use super::screens::Terminal;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screen.svg");
const SIZE: (u8, u8) = (44, 12);
/// A cell's width and height, and the margin around a window, in pixels.
const CELL: (u16, u16) = (9, 19);
const MARGIN: u16 = 14;
const PALETTE: [&str; 8] =
    ["#16181d", "#f7768e", "#9ece6a", "#e0c068", "#7aa2f7", "#e59bf7", "#7dcfff", "#dde1ea"];

fn window(screen: &Screen, top: u16, svg: &mut String) -> std::fmt::Result {
    let pick = |color, usual| match color {
        Color::Idx(index) => PALETTE[usize::from(index)],
        _ => PALETTE[usual],
    };
    for (row, column) in (0..SIZE.1.into()).flat_map(|y| (0..SIZE.0.into()).map(move |x| (y, x))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = (MARGIN + column * CELL.0, top + row * CELL.1);
        let (mut ink, mut paper) = (pick(cell.fgcolor(), 7), pick(cell.bgcolor(), 0));
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut paper);
        }
        if paper != PALETTE[0] {
            write!(svg, r#"<path d="M{x} {y}h{}v17h-{0}z" fill="{paper}"/>"#, CELL.0)?;
        }
        if !cell.contents().trim().is_empty() {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let opacity = if cell.dim() { r#" opacity=".5""# } else { "" };
            let (y, text) = (y + 14, cell.contents());
            writeln!(svg, r#"<text x="{x}" y="{y}" fill="{ink}"{weight}{opacity}>{text}</text>"#)?;
        }
    }
    Ok(())
}

#[tokio::test(start_paused = true)]
async fn the_readme_shows_real_output() {
    let world = &mut World::new("", 7);
    let mut lower = Terminal::new(world, SIZE, "lang ko\rname 민아\r2\r").await;
    lower.press(world, "123\r456\r789\r497\r").await;
    let mut upper = Terminal::new(world, SIZE, "1\r").await;
    let mut bob = world.join("Bob").await;
    world.ask(&mut bob, "1").await;
    for (x, o) in [("5\r", "2"), ("1\r", "9")] {
        upper.press(world, x).await;
        world.ask(&mut bob, o).await;
    }
    upper.press(world, "\x1b[A\x1b[B\x1b[D\x1b[D").await;

    let pane = u16::from(SIZE.1) * CELL.1 + 2 * MARGIN;
    let (width, height) = (u16::from(SIZE.0) * CELL.0 + 2 * MARGIN, 2 * pane + MARGIN);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="monospace" font-size="15">"#
    );
    for (terminal, y) in [(upper, 0), (lower, pane + MARGIN)] {
        let paper = PALETTE[0];
        writeln!(svg, r#"<rect y="{y}" width="{width}" height="{pane}" rx="8" fill="{paper}"/>"#)
            .unwrap();
        window(terminal.emulator.screen(), y + MARGIN, &mut svg).unwrap();
    }
    svg += "</svg>\n";
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        std::fs::write(FILE, &svg).unwrap();
    }
    let current = std::fs::read_to_string(FILE).unwrap().lines().eq(svg.lines());
    assert!(current, "the picture is out of date; run this test with INSTA_UPDATE=always");
}
