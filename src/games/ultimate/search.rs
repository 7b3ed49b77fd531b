//! Monte Carlo tree search, for the computer and the coach alike.
//!
//! It plays the game out at random many times, and spends more and more of those playouts on the
//! moves that have done well. Near the end it proves wins and losses, and stops sampling those.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::position::{Move, Position};
use crate::model::Verdict;

/// How much a move that has been tried little is favoured over one that has done well.
const CURIOSITY: f32 = 0.7;
/// A node gets children only after this many visits, which keeps a full search's tree to a few MB.
const VISITS_TO_EXPAND: u32 = 6;

/// What a search has found.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub best: Move,
    /// What the mover can expect from it: 0 for a loss, a half for a draw and 1 for a win.
    pub score: f32,
}

/// A move in the tree. Its figures are for whoever makes that move.
#[derive(Clone, Copy, Default)]
struct Node {
    chosen: Move,
    proof: Option<Proof>,
    /// How many children it has. They are stored together, from `first_child` on.
    children: u8,
    first_child: u32,
    visits: u32,
    total: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Proof {
    Wins,
    Loses,
}

impl Node {
    fn score(&self) -> f32 {
        match self.proof {
            Some(Proof::Wins) => 1.0,
            Some(Proof::Loses) => 0.0,
            None if self.visits == 0 => 0.5,
            None => self.total / self.visits as f32,
        }
    }
}

/// `None` if the game is over.
pub fn search(position: &Position, playouts: u32, rng: &mut impl Rng) -> Option<Estimate> {
    // A playout is mostly random numbers, so they come from a quicker generator.
    let mut tree = Tree { nodes: vec![Node::default()], rng: Xoshiro256PlusPlus::from_rng(rng) };
    tree.expand(0, position);
    for _ in 0..playouts {
        if tree.nodes[0].proof.is_some() {
            break;
        }
        tree.visit(0, &mut position.clone());
    }
    let merit = |node: &&Node| {
        (node.proof == Some(Proof::Wins), node.proof != Some(Proof::Loses), node.visits)
    };
    let best = tree.children(0).iter().max_by_key(merit)?;
    Some(Estimate { best: best.chosen, score: best.score() })
}

struct Tree {
    /// The first stands for the move that led to the position searched.
    nodes: Vec<Node>,
    rng: Xoshiro256PlusPlus,
}

impl Tree {
    fn children(&self, parent: usize) -> &[Node] {
        let Node { first_child, children, .. } = self.nodes[parent];
        &self.nodes[first_child as usize..][..children.into()]
    }

    fn expand(&mut self, parent: usize, position: &Position) {
        let first = self.nodes.len();
        self.nodes.extend(position.legal().map(|chosen| Node { chosen, ..Node::default() }));
        // Untried moves are taken in order, so shuffle them to favour none.
        self.nodes[first..].shuffle(&mut self.rng);
        let children = (self.nodes.len() - first) as u8;
        self.nodes[parent] = Node { first_child: first as u32, children, ..self.nodes[parent] };
    }

    /// Runs one playout through the node whose move has just been made, and returns its score.
    fn visit(&mut self, index: usize, position: &mut Position) -> f32 {
        let node = self.nodes[index];
        let score = match position.verdict() {
            Some(Verdict::Drawn) => 0.5,
            Some(_) => self.prove(index, Proof::Wins),
            None if node.children > 0 => self.descend(index, position),
            None if position.has_winning_move() => self.prove(index, Proof::Loses),
            None if node.visits < VISITS_TO_EXPAND => 1.0 - playout(position, &mut self.rng),
            None => {
                self.expand(index, position);
                self.descend(index, position)
            }
        };
        self.nodes[index].visits += 1;
        self.nodes[index].total += score;
        score
    }

    fn descend(&mut self, index: usize, position: &mut Position) -> f32 {
        let Some(child) = self.most_promising(index) else {
            return self.prove(index, Proof::Wins);
        };
        position.play(self.nodes[child].chosen);
        let reply = self.visit(child, position);
        match self.nodes[child].proof {
            Some(Proof::Wins) => self.prove(index, Proof::Loses),
            _ => 1.0 - reply,
        }
    }

    /// The reply to try next, by its upper confidence bound. `None` if every reply loses.
    fn most_promising(&self, parent: usize) -> Option<usize> {
        let Node { visits, first_child, .. } = self.nodes[parent];
        let reach = CURIOSITY * ((visits + 1) as f32).ln().sqrt();
        let mut best = None;
        let mut highest = f32::MIN;
        for (index, child) in (first_child as usize..).zip(self.children(parent)) {
            let bound = match child.visits as f32 {
                _ if child.proof.is_some() => continue,
                0.0 => return Some(index),
                visits => child.total / visits + reach / visits.sqrt(),
            };
            if bound > highest {
                best = Some(index);
                highest = bound;
            }
        }
        best
    }

    fn prove(&mut self, index: usize, proof: Proof) -> f32 {
        self.nodes[index].proof = Some(proof);
        self.nodes[index].score()
    }
}

/// The mover's score in a game of random moves, in which neither misses a move that wins it.
fn playout(position: &mut Position, rng: &mut impl Rng) -> f32 {
    let me = position.mover();
    while !position.has_winning_move() {
        match position.random_move(rng) {
            Some(chosen) => position.play(chosen),
            None => return 0.5,
        }
    }
    if position.mover() == me { 1.0 } else { 0.0 }
}
