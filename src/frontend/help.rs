//! The menu, the help and the rules, all made from the tables of commands and games.

use crate::config::GameSettings;
use crate::formats::Format;
use crate::games::{GameName, Ruleset};
use crate::message::PlayerStatus;
use crate::session::{COMMANDS, Command, Group, HelpTopic, Verb, game_arguments};
use crate::text::{ContestMsg, Lang, Msg, Phrase, Style, StyledText, Word, padded, width};

/// The columns of a group's heading in the index, and what that leaves of 80.
const HEADING: usize = 10;
const INDEX: usize = 80 - HEADING;

pub fn menu(out: &mut StyledText) {
    out.end_line();
    games(out);
    out.end_line();
    out.line(Msg::PickAGame);
    out.styled_line(Style::Dim, Msg::AlsoTry);
    out.styled_line(Style::Dim, Msg::OtherLanguage);
}

fn games(out: &mut StyledText) {
    for (digit, name) in GameName::menu() {
        out.push_str("  ").push_styled(Style::Cyan, digit).push_str("  ");
        if out.format.columns >= 70 {
            out.push(padded(name.word().text(out.format.lang), 13));
        }
        out.line(name.blurb());
    }
}

/// What to type to play the computer at a game for two.
pub fn computer_command(ruleset: Ruleset, lang: Lang) -> String {
    let is_implied = ruleset == GameName::Computer.spec().ruleset;
    usage(GameName::Computer.word(), if is_implied { Word::NONE } else { ruleset.word() }, lang)
}

pub fn show(topic: HelpTopic, status: &PlayerStatus, out: &mut StyledText) {
    use Verb::*;
    let is_host = status.is_host;
    let verbs: &[Verb] = match topic {
        HelpTopic::Command(command) => {
            explain(command.word, command.args, command.help, out);
            if command.verb == Contest {
                formats(command.word, out);
            }
            return;
        }
        HelpTopic::Game(name) => {
            return explain(name.word(), game_arguments(name), name.blurb(), out);
        }
        HelpTopic::All => return everything(is_host, out),
        HelpTopic::Lobby if status.waiting.is_some() => {
            &[Cancel, Name, Who, Challenge, Say, Rules, Quit]
        }
        HelpTopic::Lobby if status.lesson.is_some() && is_host => &[Roll, Enrol, Season, Contest],
        HelpTopic::Lobby if status.lesson.is_some() => {
            &[Roll, Iam, Season, Challenge, Say, Rules, Quit]
        }
        HelpTopic::Lobby if is_host => &[Contest, Start, Pause, Quit],
        HelpTopic::Lobby => &[Name, Who, Challenge, Watch, Say, Rules, Quit],
        HelpTopic::Entrant => &[Standings, Watch, Say, Rules, Withdraw, Quit],
        HelpTopic::Projector => return out.line(ContestMsg::ProjectorHelp),
        HelpTopic::Watching => &[Leave, Board, Say, Rules, Quit],
        HelpTopic::Playing { in_contest: true, .. } => &[Board, Standings, Rules, Resign, Withdraw],
        HelpTopic::Playing { .. } if Hint.is_offered(status) => &[Board, Hint, Rules, Resign, Quit],
        HelpTopic::Playing { .. } => &[Board, Say, Rules, Resign, Quit],
    };
    out.line(Msg::HelpLobby);
    match topic {
        HelpTopic::Lobby => games(out),
        HelpTopic::Playing { spec, .. } => {
            let moves = (spec.ruleset.game().moves)(spec.ruleset.options);
            row(moves.text(out.format.lang), Msg::MakeAMove, out)
        }
        _ => {}
    }
    for command in offered(verbs, status) {
        let usage = match command.verb {
            // A new host is better served by a line that works as it stands.
            Enrol => usage(command.word, command.args, out.format.lang),
            Contest => usage(command.word, Format::FIRST.rules().word, out.format.lang),
            _ => short_usage(command, out.format.lang),
        };
        row(&usage, command.help, out);
    }
    // Whoever asks in the middle of a game has a clock running, and no use for the rest.
    if !matches!(topic, HelpTopic::Playing { .. }) {
        index_of_others(verbs, is_host, out);
    }
    out.styled_line(Style::Dim, Msg::HelpMore);
}

/// The bare names of what can be typed outside a game or a contest, other than `explained`.
fn index_of_others(explained: &[Verb], is_host: bool, out: &mut StyledText) {
    use Verb::{Board, Daily, Enter, Friend, Hint, Leave, Pass, Played, Resign, Team};
    // The menu has `daily` already, an invitation explains `friend`, and `pass` is for the panel.
    let out_of_place = [Board, Resign, Leave, Hint, Enter, Team, Played, Daily, Friend, Pass];
    let groups = [Group::Together, Group::Records, Group::Contests, Group::Display, Group::Basics];
    for group in groups.into_iter().chain(is_host.then_some(Group::Hosting)) {
        let is_new = |verb| !explained.contains(verb) && !out_of_place.contains(verb);
        let rest = COMMANDS.iter().filter(|c| c.group == group && is_new(&c.verb));
        let mut rows = Vec::<String>::new();
        for word in rest.map(|command| command.word.text(out.format.lang)) {
            match rows.last_mut() {
                Some(row) if width(row) + ", ".len() + width(word) <= INDEX => {
                    *row += &format!(", {word}")
                }
                _ => rows.push(word.into()),
            }
        }
        for (index, row) in rows.iter().enumerate() {
            let heading = if index == 0 { heading(group) } else { Word::NONE };
            out.push(padded(heading.text(out.format.lang), HEADING)).push_str(row).end_line();
        }
    }
}

fn everything(is_host: bool, out: &mut StyledText) {
    let groups = [
        Group::Basics,
        Group::Together,
        Group::Records,
        Group::Contests,
        Group::Classroom,
        Group::Display,
    ];
    for group in groups.into_iter().chain(is_host.then_some(Group::Hosting)) {
        if group == Group::Basics {
            out.line(Word::new("Playing:", "기본:"));
            games(out);
        } else {
            out.line(heading(group));
        }
        for command in COMMANDS.iter().filter(|command| command.group == group) {
            row(command.word.text(out.format.lang), command.help, out);
        }
    }
}

/// The commands of those `verbs` that the player could use now.
pub fn offered(verbs: &[Verb], status: &PlayerStatus) -> impl Iterator<Item = &'static Command> {
    let verbs = verbs.iter().filter(|verb| verb.is_offered(status));
    verbs.filter_map(|&verb| COMMANDS.iter().find(|command| command.verb == verb))
}

/// Optional arguments are left to `help COMMAND`.
pub fn short_usage(command: &Command, lang: Lang) -> String {
    usage(command.word, command.args, lang).split(" [").next().unwrap_or_default().into()
}

fn formats(verb: Word, out: &mut StyledText) {
    let lang = out.format.lang;
    for rules in Format::all().map(|format| format.rules()) {
        let usage = usage(rules.word, rules.arguments, lang);
        out.push(format_args!("  {} {usage}", verb.text(lang))).end_line();
    }
    out.line(ContestMsg::Options);
    out.line(ContestMsg::HowToContinue);
}

fn heading(group: Group) -> Word {
    match group {
        Group::Basics | Group::Programs => Word::new("Also:", "기타:"),
        Group::Together => Word::new("Together:", "함께:"),
        Group::Records => Word::new("Records:", "기록:"),
        Group::Contests => Word::new("Contests:", "대회:"),
        Group::Classroom => Word::new("Class:", "학급:"),
        Group::Display => Word::new("Display:", "화면:"),
        Group::Hosting => Word::new("Hosting:", "방장:"),
    }
}

fn usage(word: Word, args: Word, lang: Lang) -> String {
    format!("{} {}", word.text(lang), args.text(lang)).trim_end().into()
}

fn row(usage: &str, meaning: impl Phrase, out: &mut StyledText) {
    let column = if out.format.columns >= 70 { 15 } else { 0 };
    let usage = padded(format!("{usage}  "), column + 1);
    out.push_str("  ").push_styled(Style::Bold, usage).line(meaning);
}

fn explain(word: Word, args: Word, meaning: impl Phrase, out: &mut StyledText) {
    let lang = out.format.lang;
    out.push_styled(Style::Bold, usage(word, args, lang)).end_line();
    out.push_str("  ").line(meaning);
    // English stays ASCII, for terminals that have nothing else.
    let spellings = [word.en, word.ko].into_iter().chain(word.also.iter().copied());
    let is_other = |s: &&str| *s != word.text(lang) && (lang == Lang::Ko || s.is_ascii());
    let others = Vec::from_iter(spellings.filter(is_other));
    if !others.is_empty() {
        out.line(Msg::OtherSpellings { words: &others.join(", ") });
    }
}

/// The rules of one game, or the whole rulebook.
pub fn rules(ruleset: Option<Ruleset>, settings: &GameSettings, out: &mut StyledText) {
    if let Some(ruleset) = ruleset {
        return (ruleset.game().rules)(ruleset.options, settings, out);
    }
    // Related games start with the same paragraph. Of those, the rulebook has only the longest.
    let mut chapters = Vec::<StyledText>::new();
    // It fills a window without puzzles, each of which opens with its rules anyway.
    for ruleset in Ruleset::usual().filter(|ruleset| !ruleset.game().is_puzzle) {
        let mut chapter = StyledText::new(out.format);
        (ruleset.game().rules)(ruleset.options, settings, &mut chapter);
        if !chapters.iter().any(|earlier| earlier.as_str().starts_with(chapter.as_str())) {
            chapters.retain(|earlier| !chapter.as_str().starts_with(earlier.as_str()));
            chapters.push(chapter);
        }
    }
    for (index, chapter) in chapters.iter().enumerate() {
        if index > 0 {
            out.end_line();
        }
        out.append(chapter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::games::MatchSpec;
    use crate::message::Actions;
    use crate::text::TextFormat;

    fn status(is_host: bool) -> PlayerStatus {
        PlayerStatus { is_host, can: Actions::those_where(|_| true), ..Default::default() }
    }

    /// All the help and rules, in a window so wide that nothing is wrapped to fit.
    fn unwrapped(lang: Lang) -> String {
        let mut out = StyledText::new(TextFormat::plain(lang, 1000));
        let places = [HelpTopic::Lobby].into_iter();
        let games = Ruleset::all().flat_map(|ruleset| {
            let [alone, in_contest] = [false, true].map(|in_contest| HelpTopic::Playing {
                spec: MatchSpec::of_people(ruleset),
                in_contest,
            });
            [alone, in_contest, HelpTopic::Game(GameName::Of(ruleset))]
        });
        let topics = places
            .chain([HelpTopic::Watching, HelpTopic::Entrant, HelpTopic::Projector, HelpTopic::All])
            .chain(games)
            .chain(COMMANDS.iter().map(HelpTopic::Command));
        topics.for_each(|topic| {
            [false, true].into_iter().for_each(|is_host| show(topic, &status(is_host), &mut out))
        });
        for ruleset in Ruleset::all().map(Some).chain([None]) {
            rules(ruleset, &Config::default().games, &mut out);
        }
        menu(&mut out);
        out.as_str().into()
    }

    #[test]
    fn help_fits_one_window_and_help_all_explains_every_command_that_the_asker_may_type() {
        let text = |topic, is_host| {
            let mut out = StyledText::new(TextFormat::plain(Lang::En, 80));
            show(topic, &status(is_host), &mut out);
            out.as_str().to_owned()
        };
        for is_host in [false, true] {
            assert!(text(HelpTopic::Lobby, is_host).lines().count() <= 21);
            let playing = HelpTopic::Playing {
                spec: MatchSpec::of_people(Ruleset::first_with_seats(1)),
                in_contest: false,
            };
            assert!(text(playing, is_host).lines().count() <= 8);
            let all = text(HelpTopic::All, is_host);
            for command in COMMANDS.iter().filter(|command| command.group != Group::Programs) {
                let is_listed = all.contains(&format!("\n  {} ", command.word.en));
                assert_eq!(
                    is_listed,
                    is_host || command.group != Group::Hosting,
                    "{}",
                    command.word.en
                );
            }
        }
    }

    #[test]
    fn every_help_and_rule_fits_80_columns_without_wrapping_and_is_ascii_in_english() {
        for lang in [Lang::En, Lang::Ko] {
            let text = unwrapped(lang);
            assert_eq!(text.is_ascii(), lang == Lang::En);
            assert!(text.lines().count() > 200 && !text.contains('\x1b'));
            assert_eq!(Vec::from_iter(text.lines().filter(|line| width(line) > 80)), [""; 0]);
        }
    }
}
