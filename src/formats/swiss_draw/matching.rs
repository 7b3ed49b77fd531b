//! Minimum-cost perfect matching, by Edmonds' blossom algorithm. It knows nothing of contests.
//!
//! Every vertex has a *price*. A pair's *slack* is its cost less its two prices, and is never
//! negative. Only pairs without slack are used, and that is what makes the total the least.
//!
//! To make one more pair, a tree is grown from each unpaired vertex. Its paths take turns between an
//! unused pair, which leads to an *inner* vertex, and a used pair, which leads on to an *outer* one.
//! Outer prices rise and inner prices fall until some new pair has no slack. When that joins two
//! trees, the used and unused pairs between their roots change places, which makes one pair more.
//!
//! Two outer vertices of one tree close a ring of odd length, a *blossom*. Whichever member of it is
//! paired outside, the rest can pair up around the ring, so it is then treated as one vertex.

use std::collections::VecDeque;
use std::mem::take;

use super::Cost;

type Pair = [usize; 2];

/// Pairs everyone at the least total cost, with the lower index first in each pair. `costs` is a
/// symmetric table of even size.
pub fn cheapest_pairs(costs: &[Vec<Cost>]) -> Vec<Pair> {
    let mut matching = Matching::new(costs);
    matching.pair_greedily();
    while matching.partners.contains(&None) {
        matching.add_pair();
    }
    let pairs =
        matching.partners.iter().enumerate().filter_map(|(one, &other)| Some([one, other?]));
    pairs.filter(|[one, other]| one < other).collect()
}

/// A single vertex, or an odd ring of smaller blossoms.
#[derive(Default)]
struct Blossom {
    /// Every vertex inside. The first is the *base*, the only one that is not paired inside.
    members: Vec<usize>,
    /// It starts with the part that holds the base, and is empty for a single vertex.
    ring: Vec<Blossom>,
    /// `links[i]` joins `ring[i]` to the next part. The odd ones are in use.
    links: Vec<Pair>,
    /// How much of each member's price it has gained as a part of this ring. Never negative.
    price: Cost,
}

impl Blossom {
    fn part_with(&self, vertex: usize) -> Option<usize> {
        self.ring.iter().position(|part| part.members.contains(&vertex))
    }

    /// Pairs the members up again so that `base` is the one left over.
    fn move_base(&mut self, base: usize, partners: &mut [Option<usize>]) {
        let Some(start) = self.part_with(base) else {
            return;
        };
        self.ring.rotate_left(start);
        self.links.rotate_left(start);
        self.ring[0].move_base(base, partners);
        for index in (1..self.ring.len()).step_by(2) {
            let [one, other] = self.links[index];
            self.ring[index].move_base(one, partners);
            self.ring[index + 1].move_base(other, partners);
            partners[one] = Some(other);
            partners[other] = Some(one);
        }
        self.members = members_of(&self.ring);
    }
}

fn members_of(ring: &[Blossom]) -> Vec<usize> {
    ring.iter().flat_map(|part| &part.members).copied().collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unreached,
    Inner,
    Outer,
}

#[derive(PartialEq)]
enum Search {
    GoesOn,
    Done,
}

struct Matching<'a> {
    costs: &'a [Vec<Cost>],
    partners: Vec<Option<usize>>,
    /// Four times the true prices. So they start even, and those in trees stay all even or all odd,
    /// and halving the slack between two of them leaves no fraction.
    prices: Vec<Cost>,
    /// Each outermost blossom, at the index of its base. The other places are empty.
    blossoms: Vec<Blossom>,
    /// For each vertex, the base of its outermost blossom.
    bases: Vec<usize>,
    labels: Vec<Label>,
    /// For each base in a tree but its root, the pair that leads from its parent to its blossom.
    reached_by: Vec<Option<Pair>>,
    /// Outer vertices whose pairs have not been looked at yet.
    unscanned: VecDeque<usize>,
    /// For each vertex, the least slack noted between it and an outer vertex, and that vertex.
    nearest: Vec<(Cost, usize)>,
}

/// More than any slack, and far from overflowing.
const FAR: Cost = Cost::MAX / 2;

impl<'a> Matching<'a> {
    fn new(costs: &'a [Vec<Cost>]) -> Self {
        let size = costs.len();
        let single = |vertex| Blossom { members: vec![vertex], ..Blossom::default() };
        Self {
            costs,
            partners: vec![None; size],
            // Half of its cheapest pair is a safe price for each vertex to start at.
            prices: costs.iter().map(|row| 2 * row.iter().min().unwrap_or(&0)).collect(),
            blossoms: (0..size).map(single).collect(),
            bases: (0..size).collect(),
            labels: vec![Label::Unreached; size],
            reached_by: vec![None; size],
            unscanned: VecDeque::new(),
            nearest: vec![(FAR, 0); size],
        }
    }

    /// Makes the pairs that need no tree, which are most of them.
    fn pair_greedily(&mut self) {
        for one in 0..self.costs.len() {
            if self.partners[one].is_some() {
                continue;
            }
            let others = (0..self.costs.len()).filter(|&other| other != one);
            let offers =
                others.map(|other| (self.slack(one, other), self.partners[other].is_some(), other));
            let Some((slack, is_taken, other)) = offers.min() else { continue };
            self.prices[one] += slack;
            if !is_taken {
                self.partners[one] = Some(other);
                self.partners[other] = Some(one);
            }
        }
    }

    /// Grows the trees until two of them meet.
    fn add_pair(&mut self) {
        self.labels.fill(Label::Unreached);
        self.reached_by.fill(None);
        self.nearest.fill((FAR, 0));
        self.unscanned.clear();
        for root in 0..self.costs.len() {
            if self.partners[root].is_none() {
                self.label(root, Label::Outer);
            }
        }
        let mut search = Search::GoesOn;
        while search == Search::GoesOn {
            search = match self.unscanned.pop_front() {
                Some(outer) => self.scan(outer),
                None => self.get_unstuck(),
            };
        }
    }

    /// Changes the prices just enough to allow one more step, and takes it.
    fn get_unstuck(&mut self) -> Search {
        let (change, vertex) = self.greatest_safe_change();
        self.change_prices(change);
        if self.labels[vertex] == Label::Inner {
            self.open(vertex);
            return Search::GoesOn;
        }
        self.follow(self.nearest[vertex].1, vertex)
    }

    /// Follows each pair of `outer` that has no slack, and notes the others for later.
    fn scan(&mut self, outer: usize) -> Search {
        for vertex in 0..self.costs.len() {
            if self.bases[vertex] == self.bases[outer] {
                continue;
            }
            let slack = self.slack(outer, vertex);
            if slack < self.nearest[vertex].0 {
                self.nearest[vertex] = (slack, outer);
            }
            if slack == 0 && self.follow(outer, vertex) == Search::Done {
                return Search::Done;
            }
        }
        Search::GoesOn
    }

    /// Takes a pair that has no slack into the tree, if it leads anywhere new.
    fn follow(&mut self, outer: usize, vertex: usize) -> Search {
        match (self.labels[vertex], self.partners[self.bases[vertex]]) {
            (Label::Outer, _) if self.root_of(outer) != self.root_of(vertex) => {
                self.augment(outer, vertex);
                self.augment(vertex, outer);
                return Search::Done;
            }
            (Label::Outer, _) => self.shrink(outer, vertex),
            (Label::Unreached, Some(partner)) => {
                self.reach([outer, vertex], Label::Inner);
                self.reach([self.bases[vertex], partner], Label::Outer);
            }
            _ => {}
        }
        Search::GoesOn
    }

    fn reach(&mut self, [parent, child]: Pair, label: Label) {
        self.reached_by[self.bases[child]] = Some([parent, child]);
        self.label(self.bases[child], label);
    }

    /// How far the prices can change, and the vertex that stops them there.
    fn greatest_safe_change(&mut self) -> (Cost, usize) {
        let everyone = 0..self.costs.len();
        let outers: Vec<usize> =
            everyone.clone().filter(|&one| self.labels[one] == Label::Outer).collect();
        // A note is stale once its two vertices are in one blossom. The true slack can only be more,
        // so it is looked for only if it could matter.
        let is_stale = |&vertex: &usize| {
            self.labels[vertex] == Label::Outer
                && self.bases[self.nearest[vertex].1] == self.bases[vertex]
        };
        let (stale, fresh): (Vec<usize>, Vec<usize>) = everyone.partition(is_stale);
        let limits = fresh.into_iter().map(|vertex| (self.room_for_change(vertex), vertex));
        let mut least = limits.min().unwrap_or((FAR, 0));
        for vertex in stale {
            if self.room_for_change(vertex) < least.0 {
                let outside =
                    outers.iter().filter(|&&other| self.bases[other] != self.bases[vertex]);
                let nearest = outside.map(|&other| (self.slack(vertex, other), other)).min();
                self.nearest[vertex] = nearest.unwrap_or((FAR, vertex));
                least = least.min((self.room_for_change(vertex), vertex));
            }
        }
        least
    }

    /// How far prices can change before a slack at `vertex`, or its blossom's price, runs out.
    fn room_for_change(&self, vertex: usize) -> Cost {
        let (slack, _) = self.nearest[vertex];
        match self.labels[vertex] {
            Label::Unreached => slack,
            // Both prices rise, so this slack goes twice as fast.
            Label::Outer => slack / 2,
            Label::Inner if self.blossoms[vertex].ring.is_empty() => FAR,
            Label::Inner => self.blossoms[vertex].price,
        }
    }

    fn change_prices(&mut self, change: Cost) {
        for vertex in 0..self.costs.len() {
            let rise = match self.labels[vertex] {
                Label::Unreached => 0,
                Label::Inner => -change,
                Label::Outer => change,
            };
            self.prices[vertex] += rise;
            self.nearest[vertex].0 -= change + rise;
            if !self.blossoms[vertex].ring.is_empty() {
                self.blossoms[vertex].price += rise;
            }
        }
    }

    fn slack(&self, one: usize, other: usize) -> Cost {
        4 * self.costs[one][other] - self.prices[one] - self.prices[other]
    }

    /// Labels every member of a blossom.
    fn label(&mut self, base: usize, label: Label) {
        for &member in &self.blossoms[base].members {
            if label == Label::Outer && self.labels[member] != Label::Outer {
                self.unscanned.push_back(member);
            }
            self.labels[member] = label;
        }
    }

    /// The pairs that lead up the tree from the blossom of `vertex` to the root, each parent first.
    fn path_to_root(&self, vertex: usize) -> Vec<Pair> {
        let leading_to = |vertex: usize| self.reached_by[self.bases[vertex]];
        std::iter::successors(leading_to(vertex), |&[parent, _]| leading_to(parent)).collect()
    }

    fn root_of(&self, vertex: usize) -> usize {
        self.bases[self.path_to_root(vertex).last().map_or(vertex, |&[parent, _]| parent)]
    }

    /// Makes a blossom of the ring that these two outer vertices close.
    fn shrink(&mut self, vertex: usize, other: usize) {
        let mut down = self.path_to_root(vertex);
        let mut up = self.path_to_root(other);
        while !down.is_empty() && down.last() == up.last() {
            down.pop();
            up.pop();
        }
        // The ring runs down from where the two paths part, across the new pair, and up again.
        let mut links: Vec<Pair> = down.into_iter().rev().collect();
        links.push([vertex, other]);
        links.extend(up.into_iter().map(|[parent, child]| [child, parent]));
        let take_part = |&[from, _]: &Pair| take(&mut self.blossoms[self.bases[from]]);
        let ring: Vec<Blossom> = links.iter().map(take_part).collect();
        let base = self.put(Blossom { members: members_of(&ring), ring, links, price: 0 });
        self.label(base, Label::Outer);
    }

    /// Pairs `vertex` with `partner` in another tree, and mends its own from there up to the root.
    fn augment(&mut self, vertex: usize, partner: usize) {
        let unused_pairs = self.path_to_root(vertex).into_iter().skip(1).step_by(2);
        self.set_partner(vertex, partner);
        for [one, other] in unused_pairs {
            self.set_partner(one, other);
            self.set_partner(other, one);
        }
    }

    fn set_partner(&mut self, vertex: usize, partner: usize) {
        let mut blossom = take(&mut self.blossoms[self.bases[vertex]]);
        blossom.move_base(vertex, &mut self.partners);
        self.put(blossom);
        self.partners[vertex] = Some(partner);
    }

    /// Takes apart an inner blossom whose price has run out. The tree keeps the way round the ring,
    /// from where it comes in to the base, that has an even number of links.
    fn open(&mut self, base: usize) {
        let Some(entry) = self.reached_by[base] else { return };
        let Some(start) = self.blossoms[base].part_with(entry[1]) else { return };
        self.label(base, Label::Unreached);
        let Blossom { ring, links, .. } = take(&mut self.blossoms[base]);
        for part in ring {
            self.put(part);
        }
        let mut path = vec![entry];
        if start % 2 == 1 {
            path.extend(&links[start..]);
        } else {
            path.extend(links[..start].iter().rev().map(|&[one, other]| [other, one]));
        }
        let labels = [Label::Inner, Label::Outer].into_iter().cycle();
        for (pair, label) in path.into_iter().zip(labels) {
            self.reach(pair, label);
        }
    }

    /// Makes `blossom` an outermost one, and gives its base.
    fn put(&mut self, blossom: Blossom) -> usize {
        let base = blossom.members[0];
        for &member in &blossom.members {
            self.bases[member] = base;
        }
        self.blossoms[base] = blossom;
        base
    }
}
