use crate::kinds::maze::states::strategy::Strategy;
use crate::words::{Phrase, phrases};

pub fn pseudocode(strategy: Strategy) -> &'static [Phrase] {
    match strategy {
        Strategy::BreadthFirst => phrases![
            "put the start's state in the queue",
            "while the queue is not empty:",
            "  take the oldest state",
            "  if it wins: trace the route",
            "  for each state one move on:",
            "    if it is new: queue it",
            "there is no way to win",
        ],
        Strategy::Dijkstra => phrases![
            "queue the start's state, with g = 0",
            "while the queue is not empty:",
            "  take the state with the lowest g",
            "  if it wins: trace the route",
            "  for each state one move on:",
            "    if it is new: queue it with its g",
            "    if this way is cheaper: lower g",
            "there is no way to win",
        ],
        Strategy::AStar => phrases![
            "queue the start's state, with g = 0",
            "while the queue is not empty:",
            "  take the state with lowest f = g + h",
            "  if it wins: trace the route",
            "  for each state one move on:",
            "    if it is new: queue it with its f",
            "    if this way is cheaper: lower g",
            "there is no way to win",
        ],
        Strategy::Greedy => phrases![
            "put the start's state in the queue",
            "while the queue is not empty:",
            "  take the state with the lowest h",
            "  if it wins: trace the route",
            "  for each state one move on:",
            "    if it is new: queue it with its h",
            "there is no way to win",
        ],
        Strategy::DepthFirst => phrases![
            "stand on the start",
            "until your state wins:",
            "  if a move leads to a new state:",
            "    make the first such move",
            "  else if you are in the first state:",
            "    answer NO",
            "  else take back the last move",
            "answer YES",
        ],
    }
}
