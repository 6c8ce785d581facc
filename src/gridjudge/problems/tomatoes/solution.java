// A tomato ripens on the day that equals its distance from the nearest ripe one. One breadth-first
// search finds all these distances, if its queue starts with every ripe tomato.
// Each cell joins the queue at most once: O(NM).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int UNRIPE = 0, RIPE = 1;
    static final int NEVER = -1;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // A Scanner is too slow for a million numbers.
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static int daysToRipen(int[][] box) {
        int rows = box.length, columns = box[0].length;
        Queue<Cell> queue = new ArrayDeque<>();
        int unripe = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (box[r][c] == RIPE) queue.add(new Cell(r, c));
                if (box[r][c] == UNRIPE) unripe++;
            }
        }
        int days = 0;
        while (!queue.isEmpty() && unripe > 0) {
            days++;
            // The size is taken once, so that only those that were ripe before tonight spread.
            for (int waiting = queue.size(); waiting > 0; waiting--) {
                Cell cell = queue.remove();
                for (int d = 0; d < 4; d++) {
                    int r = cell.row + DR[d], c = cell.column + DC[d];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (box[r][c] != UNRIPE) continue;
                    box[r][c] = RIPE; // Marked as it joins the queue, so that it joins only once.
                    unripe--;
                    queue.add(new Cell(r, c));
                }
            }
        }
        return unripe > 0 ? NEVER : days;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int columns = nextInt(); // The columns come first.
        int rows = nextInt();
        int[][] box = new int[rows][columns];
        for (int[] row : box) {
            for (int c = 0; c < columns; c++) row[c] = nextInt();
        }
        System.out.println(daysToRipen(box));
    }
}
