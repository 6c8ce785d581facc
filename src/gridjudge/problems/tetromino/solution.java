// Turn and mirror the five pieces to get every form, so that none can be mistyped or forgotten.
// Then try each form at each cell. Of the 40 forms only 19 differ, but the repeats do no harm.
// Cost: 40 * N * M sums of four cells.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // Each square is {row, column}.
    private static final int[][][] PIECES = {
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, // I
        {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, // O
        {{0, 0}, {1, 0}, {2, 0}, {2, 1}}, // L
        {{0, 0}, {0, 1}, {1, 1}, {1, 2}}, // S
        {{0, 0}, {0, 1}, {0, 2}, {1, 1}}, // T
    };
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int rows;
    private static int columns;
    private static int[][] grid;

    private static int[][] turned(int[][] form) {
        int[][] result = new int[form.length][];
        for (int i = 0; i < form.length; i++) {
            result[i] = new int[] {form[i][1], -form[i][0]};
        }
        return result;
    }

    private static int[][] mirrored(int[][] form) {
        int[][] result = new int[form.length][];
        for (int i = 0; i < form.length; i++) {
            result[i] = new int[] {form[i][0], -form[i][1]};
        }
        return result;
    }

    // The score with the form's square (0, 0) on this cell, or 0 if it hangs over an edge.
    private static int scoreAt(int[][] form, int row, int column) {
        int score = 0;
        for (int[] square : form) {
            int r = row + square[0];
            int c = column + square[1];
            if (r < 0 || r >= rows || c < 0 || c >= columns) {
                return 0;
            }
            score += grid[r][c];
        }
        return score;
    }

    private static int bestScore(int[][] form) {
        int best = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                best = Math.max(best, scoreAt(form, row, column));
            }
        }
        return best;
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = nextInt();
        columns = nextInt();
        grid = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                grid[row][column] = nextInt();
            }
        }
        int best = 0;
        for (int[][] piece : PIECES) {
            int[][] form = piece;
            for (int turn = 0; turn < 4; turn++) {
                best = Math.max(best, bestScore(form));
                best = Math.max(best, bestScore(mirrored(form)));
                form = turned(form);
            }
        }
        System.out.println(best);
    }
}
