// Try all 4^5 sequences of moves by recursion. Only the push to the left is written out: turning
// the board first gives the other three, and the largest tile does not care which way up it is.
// 1,364 moves of N^2 cells each.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int EMPTY = 0;
constexpr int MAX_MOVES = 5;

using Row = std::vector<int>;
using Board = std::vector<Row>;

Row pushed_left(const Row& row) {
    Row packed;
    bool can_merge = false;  // whether the last packed tile may still take another
    for (int tile : row) {
        if (tile == EMPTY) {
            continue;
        }
        if (can_merge && packed.back() == tile) {
            packed.back() *= 2;
            can_merge = false;  // A tile merges only once in a move.
        } else {
            packed.push_back(tile);
            can_merge = true;
        }
    }
    packed.resize(row.size(), EMPTY);
    return packed;
}

// A quarter turn clockwise.
Board turned(const Board& board) {
    int size = static_cast<int>(board.size());
    Board result(size, Row(size));
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            result[column][size - 1 - row] = board[row][column];
        }
    }
    return result;
}

int largest_tile(const Board& board) {
    int largest = EMPTY;
    for (const Row& row : board) {
        largest = std::max(largest, *std::max_element(row.begin(), row.end()));
    }
    return largest;
}

int best_tile(Board board, int moves_left) {
    // The largest tile never shrinks, so it is enough to look after the last move.
    if (moves_left == 0) {
        return largest_tile(board);
    }
    int best = EMPTY;
    for (int direction = 0; direction < 4; direction++) {
        // A move makes a new board, so the next direction starts from the same tiles.
        Board after;
        for (const Row& row : board) {
            after.push_back(pushed_left(row));
        }
        best = std::max(best, best_tile(after, moves_left - 1));
        board = turned(board);
    }
    return best;
}

int read_number() {
    int number;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    int size = read_number();
    Board board(size, Row(size));
    for (Row& row : board) {
        for (int& tile : row) {
            tile = read_number();
        }
    }
    std::printf("%d\n", best_tile(board, MAX_MOVES));
}
