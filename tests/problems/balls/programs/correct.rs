use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let (r, c, board) = (numbers[0], numbers[1], &numbers[2..]);
    let mut order: Vec<usize> = (0..r * c).collect();
    order.sort_by_key(|&cell| board[cell]);
    let mut balls = vec![1; r * c];
    for &cell in order.iter().rev() {
        let mut best = cell;
        for x in (cell / c).saturating_sub(1)..r.min(cell / c + 2) {
            for y in (cell % c).saturating_sub(1)..c.min(cell % c + 2) {
                if board[x * c + y] < board[best] {
                    best = x * c + y;
                }
            }
        }
        let rolling = std::mem::take(&mut balls[cell]);
        balls[best] += rolling;
    }
    for row in balls.chunks(c) {
        println!("{}", row.iter().map(|n: &i32| n.to_string()).collect::<Vec<_>>().join(" "));
    }
}
