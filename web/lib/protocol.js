// The events of docs/json.md that the pages use, as types. No page loads this file.

/**
 * @typedef {string | null} Player `null` if forgotten
 * @typedef {{game: string, players: Player[], seat: number | null, state: any}} Game
 * @typedef {{contest?: number, round?: number}} InContest
 * @typedef {Game & InContest & {to_move: number[], your_turn: boolean, room?: number}} Position
 * @typedef {Game & {result: string | null, winner: number | null, draw: boolean, cause: string}} Finished
 * @typedef {{before: number, after: number, provisional: boolean}} Rating
 * @typedef {Finished & InContest & {saved: string, rating: Rating | null, unrated: string | null, points?: number, streak?: {days: number, counted: boolean}, earlier?: boolean}} End
 * @typedef {Finished & {id: number, ended: number}} Replay
 * @typedef {{move: string, counts_as: string | null, why?: string, chance?: number, says?: string[], clues?: number[], grid?: string[]}} Hint
 *
 * @typedef {{name: string, doing: string, game: string | null, address?: string, muted?: boolean, registered?: boolean, same_browser?: string | null}} Presence
 * @typedef {{game: string, players: Player[], watchers: number}} InPlay
 * @typedef {{total: number, players: Presence[], in_play: number, games: InPlay[], waiting: Record<string, string>}} Lobby
 * @typedef {{registered: boolean, muted: boolean, name_locked: boolean, ignoring: string[], chat: boolean, names: boolean, store: boolean, motd: string[], player: number, named: boolean, pupil: boolean}} Profile
 * @typedef {{kind: string, name: string, text: string, room?: number | null}} ChatLine
 *
 * @typedef {{won: number, lost: number, drawn: number, rating?: number, provisional?: boolean, average?: number, streak?: number}} Totals
 * @typedef {{name: string, record: Totals, rank: number | null, placed: boolean}} LadderRow
 *
 * @typedef {{id: number, state: string, format: string, game: string, length: number, same: boolean, seconds: number | null, manual: boolean, team_count: number}} Contest
 * @typedef {Contest & {started: number, total: number, leader: Player}} StoredContest
 * @typedef {{round?: number, open?: boolean, played?: number, of?: number | null, still_in?: number}} Stage
 * @typedef {{points: number, seconds: number}} Finish
 * @typedef {{rank: number, name: Player, points: number, status: string | null, rounds?: number[], seconds?: number, won?: number, drawn?: number, lost?: number, tiebreak?: number | null, team: number | null, decided_by: string | null, finish?: Finish, opponent?: Player, waited?: number, base?: number, loss?: number, slips?: number}} Row
 * @typedef {{name: Player, loss: number}} Sharpest
 * @typedef {{team: number, rank: number, points: number, members: number}} Team
 * @typedef {{players: Player[], winner: number | null, draw: boolean, forfeit: boolean}} RecentGame
 * @typedef {{players: Player[], filled: boolean[], points: number[], winner: number | null, decided_by: string | null}} Match
 * @typedef {Contest & {final: boolean, unsaved: boolean, stage: Stage | null, seconds_left: number | null, total: number, players: Row[], you: Row | null, bracket?: Match[][], teams: Team[], recent: RecentGame[], awaits_host: boolean, interrupted: boolean, sharpest: Sharpest | null}} Standings
 * @typedef {{opponent: Player, points: number[], lost: boolean, decided_by: string | null}} OwnMatch
 * @typedef {{stage: Stage | null, seconds_left: number | null, rank: number, total: number, points: number, match: OwnMatch | null, team: number | null, next: string, seconds?: number, scored?: number, hunting?: number, name?: Player}} Progress
 * @typedef {{players: number, link: string | null, unsaved: boolean, contest: Standings | null, ladders: Record<string, LadderRow[]>, class: string | null, season: Season | null, announcement: string | null, shown_rows: number | null, game: ShownGame | null}} Scoreboard
 * @typedef {{players: number, registered: number, games: number, finished: number, uptime: number, chat: boolean, names: boolean, bans: string[], projectors: string[], turned_away: {address: string, advice: string, network: string} | null, link: string | null, addresses: {address: string, interface: string}[], chosen_address: string | null, other_device: boolean, words: string[], allow: string[], refusals: Record<string, number>, claims: Claim[], interrupted: Contest | null, showing: number | null, top_half: boolean}} Status
 * @typedef {{game: string, players: Player[], to_move: Player[], waited: number, away: Player[], contest: number | null, inning?: number, remaining?: number, slips?: number}} GameInPlay
 * @typedef {{id: number, round: number | null, players: Player[], winner: number | null, draw: boolean}} PlayedGame
 * @typedef {{seat: number, remaining: number, grid: string[], earlier: string[], says: string[], clues: number[]}} StillOpen
 * @typedef {{id: number | null, game: string, players: Player[] | null, step: number, steps: number, state: any, open: StillOpen[]}} ShownGame
 */

/**
 * @typedef {{name: string, by: string, in_use: boolean, claimed: boolean}} Claim
 * @typedef {{id: number, name: string, pupils: number, open: boolean}} ClassRow
 * @typedef {{number: number, name: string, here: boolean, claimed: boolean}} RollRow
 * @typedef {{rank: number, number: number, name: string, points: (number | null)[], total: number, losses: (number | null)[], loss: number | null, slips: number | null}} SeasonRow
 * @typedef {{class: string, contests: number[], days: string[], players: SeasonRow[]}} Season
 */

/**
 * @typedef {{name: string, game: string, rematch: boolean}} Offer
 * @typedef {{entrant: boolean, in_the_running: boolean, waiting: string | null, asked_again: string | null, challenged: string[], offers: Offer[], following: boolean, can: string[], lesson: {class: string, number: number, on_roll: boolean} | null, claim: string | null, friend: string | null}} PlayerStatus
 *
 * @typedef {object} Events
 * @property {{name: string}} hello
 * @property {{reason: string}} refused
 * @property {{reason: string}} goodbye
 * @property {{}} handled
 * @property {Profile} live
 * @property {PlayerStatus} player_status
 * @property {Lobby} lobby
 * @property {{name: string}} name
 * @property {{code: string}} code
 * @property {{code: string}} registered
 * @property {{}} forgotten
 * @property {{cause: string, name: string}} signed_out
 * @property {{state: string, name: string, game: string}} challenge
 * @property {{key: string, game: string, link: string | null}} friend_link
 * @property {{state: string, name: string}} rematch
 * @property {Position} start
 * @property {Position} move
 * @property {{seconds: (number | null)[]}} clocks
 * @property {{seconds: number}} clock
 * @property {{seat: number, seconds: number, running: boolean}} away
 * @property {{seat: number}} back
 * @property {{seat: number, name: string}} renamed
 * @property {End} end
 * @property {{}} left
 * @property {Hint} hint
 * @property {{game: string, summary: string[]}} review
 * @property {ChatLine} chat
 * @property {{count: number}} chat_skipped
 * @property {{name: string, on: boolean}} ignore
 * @property {{on: boolean}} muted
 * @property {{on: boolean}} chat_switched
 * @property {{on: boolean}} names_switched
 * @property {{on: boolean, text: string | null, cause: string | null, seconds: number | null}} paused
 * @property {{total: number, players: Presence[]}} who
 * @property {{name: string, records: Record<string, Totals>}} stats
 * @property {{game: string, players: LadderRow[], you: LadderRow}} top
 * @property {{games: Replay[]}} history
 * @property {Replay} replay
 * @property {Contest} contest
 * @property {Contest} interrupted
 * @property {{total: number, games: GameInPlay[]}} matches
 * @property {{total: number, games: PlayedGame[]}} played
 * @property {{cause: string}} withdrawn
 * @property {{games: number}} walkover
 * @property {{}} finished
 * @property {InContest & {points: number}} scored
 * @property {Progress} progress
 * @property {Standings} standings
 * @property {{contests: StoredContest[]}} contests
 * @property {Scoreboard} scoreboard
 * @property {Status} status
 * @property {Claim & {state: string}} claim
 * @property {{class: string, players: RollRow[]}} roll
 * @property {{classes: ClassRow[]}} classes
 * @property {Season} season
 * @property {{key: string}} pass
 * @property {{key: string, seconds: number, link: string | null, qr: string[] | null}} invitation
 * @property {{target: string | null, saved: boolean | null, code?: string, in_use?: boolean}} done
 *
 * @typedef {{[Kind in keyof Events]?: (event: Events[Kind]) => void}} Handlers
 */

export {};
