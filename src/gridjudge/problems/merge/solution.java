// Try all 4^5 sequences of moves by recursion. Only the push to the left is written out: turning
// the board first gives the other three, and the largest tile does not care which way up it is.
// 1,364 moves of N^2 cells each.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final int MAX_MOVES = 5;

    static int size;

    static int[] pushedLeft(int[] row) {
        int[] packed = new int[size];
        int count = 0;
        boolean canMerge = false; // whether the last packed tile may still take another
        for (int tile : row) {
            if (tile == EMPTY) {
                continue;
            }
            if (canMerge && packed[count - 1] == tile) {
                packed[count - 1] *= 2;
                canMerge = false; // A tile merges only once in a move.
            } else {
                packed[count++] = tile;
                canMerge = true;
            }
        }
        return packed;
    }

    // A quarter turn clockwise.
    static int[][] turned(int[][] board) {
        int[][] result = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                result[column][size - 1 - row] = board[row][column];
            }
        }
        return result;
    }

    static int largestTile(int[][] board) {
        int largest = EMPTY;
        for (int[] row : board) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }

    static int bestTile(int[][] board, int movesLeft) {
        // The largest tile never shrinks, so it is enough to look after the last move.
        if (movesLeft == 0) {
            return largestTile(board);
        }
        int best = EMPTY;
        for (int direction = 0; direction < 4; direction++) {
            // A move makes new rows: clone() on a 2-D array would share them between branches.
            int[][] after = new int[size][];
            for (int row = 0; row < size; row++) {
                after[row] = pushedLeft(board[row]);
            }
            best = Math.max(best, bestTile(after, movesLeft - 1));
            board = turned(board);
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        size = Integer.parseInt(input.readLine().trim());
        int[][] board = new int[size][size];
        for (int[] row : board) {
            StringTokenizer tiles = new StringTokenizer(input.readLine());
            for (int column = 0; column < size; column++) {
                row[column] = Integer.parseInt(tiles.nextToken());
            }
        }
        System.out.println(bestTile(board, MAX_MOVES));
    }
}
