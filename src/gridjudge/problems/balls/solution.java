// Each cell points at the lowest cell of its 3x3 block, and the pointers form trees whose roots
// are the resting places. Finding a root compresses the path, as a union-find does, so a long
// slope is not walked again for every ball on it: O(RC log RC) at worst.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int rows, columns;
    static int[][] board;
    static int[] parent; // Indexed by a cell's number in reading order.

    static int numberOf(int row, int column) {
        return row * columns + column;
    }

    /** The lowest cell of the block. That is the cell itself if a ball rests there. */
    static int nextCell(int row, int column) {
        int lowest = board[row][column];
        int target = numberOf(row, column);
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, rows); r++) {
            for (int c = Math.max(column - 1, 0); c < Math.min(column + 2, columns); c++) {
                if (board[r][c] < lowest) {
                    lowest = board[r][c];
                    target = numberOf(r, c);
                }
            }
        }
        return target;
    }

    /** Two loops and no recursion: a slope of over 100,000 cells would overflow the stack. */
    static int restingPlace(int cell) {
        int root = cell;
        while (parent[root] != root) root = parent[root];
        while (cell != root) {
            int next = parent[cell];
            parent[cell] = root;
            cell = next;
        }
        return root;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = nextInt();
        columns = nextInt();
        board = new int[rows][columns];
        for (int[] row : board) {
            for (int c = 0; c < columns; c++) row[c] = nextInt();
        }
        parent = new int[rows * columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) parent[numberOf(r, c)] = nextCell(r, c);
        }
        int[] balls = new int[rows * columns];
        for (int cell = 0; cell < balls.length; cell++) balls[restingPlace(cell)]++;

        StringBuilder output = new StringBuilder(); // One print for each number would be too slow.
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                output.append(balls[numberOf(r, c)]).append(c == columns - 1 ? '\n' : ' ');
            }
        }
        System.out.print(output);
    }
}
