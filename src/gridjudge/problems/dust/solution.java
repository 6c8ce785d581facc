// Do what the statement says, second by second. Dust spreads from the old room into a new one, and
// each loop of air is listed once in the order of the wind, so that its corners need no care.
// O(RCT): at most 2,500 cells for 1,000 seconds.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int PURIFIER = -1;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int rows, columns;
    static int[][] room;

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static boolean takesDust(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < columns && room[r][c] != PURIFIER;
    }

    /** Shares are read from the old room, so dust that has just arrived does not spread again. */
    static void spread() {
        int[][] after = new int[rows][];
        for (int r = 0; r < rows; r++) after[r] = room[r].clone();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int share = room[r][c] / 5; // It rounds towards zero: 0 for the purifier.
                for (int d = 0; d < 4; d++) {
                    if (!takesDust(r + DR[d], c + DC[d])) continue;
                    after[r + DR[d]][c + DC[d]] += share;
                    after[r][c] -= share;
                }
            }
        }
        room = after;
    }

    /** Out along the purifier's row, over to the row by the wall, back along it, and home again. */
    static List<Cell> loopOfAir(int home, int wall) {
        int away = Integer.signum(wall - home);
        List<Cell> loop = new ArrayList<>();
        for (int c = 1; c < columns - 1; c++) loop.add(new Cell(home, c));
        for (int r = home; r != wall; r += away) loop.add(new Cell(r, columns - 1));
        for (int c = columns - 1; c > 0; c--) loop.add(new Cell(wall, c));
        for (int r = wall; r != home; r -= away) loop.add(new Cell(r, 0));
        return loop;
    }

    static void blow(List<Cell> loop) {
        int carried = 0; // The air comes out clean, and what it carries at the end is gone.
        for (Cell cell : loop) {
            int lifted = room[cell.row][cell.column];
            room[cell.row][cell.column] = carried;
            carried = lifted;
        }
    }

    static int totalDust() {
        int total = 0;
        for (int[] row : room) {
            for (int dust : row) {
                if (dust != PURIFIER) total += dust;
            }
        }
        return total;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = nextInt();
        columns = nextInt();
        int seconds = nextInt();
        room = new int[rows][columns];
        for (int[] row : room) {
            for (int c = 0; c < columns; c++) row[c] = nextInt();
        }
        int top = 0;
        while (room[top][0] != PURIFIER) top++;
        List<Cell> upper = loopOfAir(top, 0);
        List<Cell> lower = loopOfAir(top + 1, rows - 1);
        for (int second = 0; second < seconds; second++) {
            spread();
            blow(upper);
            blow(lower);
        }
        System.out.println(totalDust());
    }
}
