//! The draw for one round of a Swiss contest: who plays whom, who moves first, and who sits out.
//!
//! Every possible game gets a cost, and the draw is the cheapest way to give everyone a game. An odd
//! field gets one more entrant, who does not exist: to be paired with them is to have the bye.

mod look_ahead;
mod matching;
#[cfg(test)]
mod tests;

#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub points: u32,
    /// Earlier opponents, by their index in the same field.
    pub met: Vec<usize>,
    /// Games begun, less games that the opponent began.
    pub extra_first_moves: i32,
    pub moved_first_last: Option<bool>,
    pub has_had_bye: bool,
    pub team: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// The first of each pair moves first.
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

type Cost = i128;

// What a draw should avoid, worst first. Each costs more than all that is below it can add up to in
// a field of a thousand, so no number of small faults is traded for a greater one.
const FORBIDDEN: Cost = 1 << 108;
const TEAMMATES: Cost = 1 << 98;
const MOVE_PAST_BALANCE: Cost = 1 << 72;
const POINT_WITH_BYE: Cost = 1 << 54;
const SQUARED_POINT_APART: Cost = 1 << 10;
const SAME_SIDE_AGAIN: Cost = 1;

/// Sides count as balanced up to this many extra first moves, or extra second moves.
const MOST_EXTRA_MOVES: u32 = 2;

/// Nobody meets an opponent twice or has a second bye. Gives `None` if that cannot be done, or if
/// there are fewer than two. `rounds_left` includes this one.
pub fn draw(field: &[Contender], rounds_left: u16) -> Option<Draw> {
    if field.len() < 2 {
        return None;
    }
    let costs = cost_table(field);
    let pairs = look_ahead::cheapest_that_lasts(&costs, rounds_left)
        .unwrap_or_else(|| matching::cheapest_pairs(&costs));
    let mut draw = Draw::default();
    for [one, other] in pairs {
        if costs[one][other] == FORBIDDEN {
            return None;
        }
        if other == field.len() {
            draw.bye = Some(one);
        } else {
            draw.pairs.push(choose_sides(field, one, other));
        }
    }
    Some(draw)
}

/// The cost of each pair, either way round. In an odd field the last row and column are the bye's.
fn cost_table(field: &[Contender]) -> Vec<Vec<Cost>> {
    let size = field.len().next_multiple_of(2);
    let mut costs = vec![vec![FORBIDDEN; size]; size];
    let mut set = |one: usize, other: usize, cost| {
        costs[one][other] = cost;
        costs[other][one] = cost;
    };
    for (one, contender) in field.iter().enumerate() {
        for (other, opponent) in field[..one].iter().enumerate() {
            set(one, other, game_cost(contender, opponent));
        }
        if size > field.len() && !contender.has_had_bye {
            set(one, field.len(), bye_cost(contender));
        }
    }
    for (one, contender) in field.iter().enumerate() {
        for &other in &contender.met {
            set(one, other, FORBIDDEN);
        }
    }
    costs
}

fn game_cost(one: &Contender, other: &Contender) -> Cost {
    let are_teammates = one.team.is_some() && one.team == other.team;
    let apart = capped(one.points.abs_diff(other.points));
    let sides = sides_cost(one, other).min(sides_cost(other, one));
    Cost::from(are_teammates) * TEAMMATES + apart * apart * SQUARED_POINT_APART + sides
}

fn bye_cost(contender: &Contender) -> Cost {
    balance_cost(contender.extra_first_moves) + capped(contender.points) * POINT_WITH_BYE
}

fn sides_cost(first: &Contender, second: &Contender) -> Cost {
    let repeats = Cost::from(first.moved_first_last == Some(true))
        + Cost::from(second.moved_first_last == Some(false));
    balance_cost(first.extra_first_moves + 1)
        + balance_cost(second.extra_first_moves - 1)
        + repeats * SAME_SIDE_AGAIN
}

fn balance_cost(extra_first_moves: i32) -> Cost {
    capped(extra_first_moves.unsigned_abs().saturating_sub(MOST_EXTRA_MOVES)) * MOVE_PAST_BALANCE
}

/// No contest comes near this cap. It keeps each kind of cost below the next, whatever is passed in.
fn capped(count: u32) -> Cost {
    Cost::from(count.min(u32::from(u16::MAX)))
}

/// If both ways cost the same, whoever has had fewer first moves gets this one.
fn choose_sides(field: &[Contender], one: usize, other: usize) -> [usize; 2] {
    std::cmp::min_by_key([one, other], [other, one], |&[first, second]| {
        (sides_cost(&field[first], &field[second]), field[first].extra_first_moves)
    })
}
