//! The README's picture, drawn from what the server sends to two terminals.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use super::World;
use super::terminal::{DOWN, LEFT, RIGHT, Terminal, UP};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screen.svg");
const SIZE: (u8, u8) = (80, 24);
/// A cell's width and height, and the margin around a window, in pixels.
const CELL: (u16, u16) = (9, 19);
const MARGIN: u16 = 14;
const PAPER: &str = "#16181d";
const INK: &str = "#dde1ea";

/// The server uses only the cube of 216 colours, and the greys after it.
fn rgb(color: Color, usual: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => return usual.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn window(screen: &Screen, top: u16, svg: &mut String) -> std::fmt::Result {
    for row in 0..SIZE.1.into() {
        let cells = Vec::from_iter((0..SIZE.0.into()).map(|x| (x, screen.cell(row, x).unwrap())));
        let look =
            |cell: &Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.dim(), cell.inverse());
        for run in cells.chunk_by(|(_, a), (_, b)| {
            b.is_wide_continuation() || look(a) == look(b) && !a.is_wide_continuation()
        }) {
            stretch(run, top + row * CELL.1, svg)?;
        }
    }
    Ok(())
}

/// Cells side by side in one style. Each character is placed, so that any font keeps the grid.
fn stretch(run: &[(u16, &Cell)], y: u16, svg: &mut String) -> std::fmt::Result {
    let (left, first) = (|column: u16| MARGIN + column * CELL.0, run[0].1);
    let (mut ink, mut paper) = (rgb(first.fgcolor(), INK), rgb(first.bgcolor(), PAPER));
    if first.inverse() {
        std::mem::swap(&mut ink, &mut paper);
    }
    if paper != PAPER {
        let (x, wide) = (left(run[0].0), run.len() as u16 * CELL.0);
        write!(svg, r#"<path d="M{x} {y}h{wide}v{}h-{wide}z" fill="{paper}"/>"#, CELL.1)?;
    }
    let marked = run.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
    let (places, text): (Vec<_>, String) =
        marked.map(|(x, cell)| (left(*x).to_string(), cell.contents())).unzip();
    if !text.is_empty() {
        let weight = if first.bold() { r#" font-weight="bold""# } else { "" };
        let opacity = if first.dim() { r#" opacity=".55""# } else { "" };
        let (x, y, text) = (places.join(" "), y + 14, text.replace('<', "&lt;"));
        writeln!(svg, r#"<text x="{x}" y="{y}" fill="{ink}"{weight}{opacity}>{text}</text>"#)?;
    }
    Ok(())
}

#[tokio::test(start_paused = true)]
async fn the_readme_shows_real_output() {
    let world = &mut World::new("", 7);
    let mut lower = Terminal::new(world, SIZE, "lang ko\rname 민아\r2\r").await;
    lower.press(world, &format!("123\r456\r789\r497\r{RIGHT}{LEFT}{UP}{LEFT}{DOWN}")).await;
    let mut upper = Terminal::new(world, SIZE, "name Ann\r5\r").await;
    let mut bob = world.join("Bob").await;
    world.ask(&mut bob, "5").await;
    let moves = [(15, 52), (25, 53), (35, 51), (19, 91), (11, 38), (86, 64), (42, 29)];
    for (x, o) in moves {
        upper.press(world, &format!("{x}\r")).await;
        world.ask(&mut bob, &o.to_string()).await;
    }
    world.ask(&mut bob, "say nice corner!").await;
    world.pass(18).await;
    upper.press(world, UP).await;
    lower.press(world, "").await;

    let pane = u16::from(SIZE.1) * CELL.1 + 2 * MARGIN;
    let (width, height) = (u16::from(SIZE.0) * CELL.0 + 2 * MARGIN, 2 * pane + MARGIN);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="monospace" font-size="15" shape-rendering="crispEdges">"#
    );
    for (terminal, y) in [(upper, 0), (lower, pane + MARGIN)] {
        writeln!(svg, r#"<rect y="{y}" width="{width}" height="{pane}" rx="8" fill="{PAPER}"/>"#)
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
