// Walk the spiral, and scatter the sand of each cell by one pattern that turns with the tornado.
// Each of the N * N - 1 moves drops sand on ten cells.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}; // Left, down, right, up.
    static final int[] DC = {-1, 0, 1, 0};
    // {steps ahead, steps aside, percent}
    static final int[][] SHARES = {
        {2, 0, 5},
        {1, -1, 10}, {1, 1, 10},
        {0, -2, 2}, {0, -1, 7}, {0, 1, 7}, {0, 2, 2},
        {-1, -1, 1}, {-1, 1, 1},
    };

    static final StreamTokenizer in =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int side;
    static int[][] sand;
    static int lost;

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void drop(int r, int c, int amount) {
        if (r >= 0 && r < side && c >= 0 && c < side) {
            sand[r][c] += amount;
        } else {
            lost += amount;
        }
    }

    static void scatter(int row, int column, int dr, int dc) {
        int lifted = sand[row][column];
        sand[row][column] = 0;
        int rest = lifted;
        for (int[] share : SHARES) {
            int ahead = share[0], aside = share[1], percent = share[2];
            int amount = lifted * percent / 100;
            // A step aside is (dc, dr). The pattern is symmetric, so either side will do.
            drop(row + ahead * dr + aside * dc, column + ahead * dc + aside * dr, amount);
            rest -= amount;
        }
        // The shares are rounded down, so the rest is often more than 55%.
        drop(row + dr, column + dc, rest);
    }

    /** The runs are 1, 1, 2, 2... cells long, and the corner cuts the last one short. */
    static void walkSpiral() {
        int row = side / 2, column = side / 2;
        for (int run = 0; ; run++) {
            int heading = run % 4;
            for (int moves = run / 2 + 1; moves > 0; moves--) {
                row += DR[heading];
                column += DC[heading];
                scatter(row, column, DR[heading], DC[heading]);
                if (row == 0 && column == 0) return; // Only now: the last move scatters too.
            }
        }
    }

    public static void main(String[] args) throws IOException {
        side = readInt();
        sand = new int[side][side];
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) sand[r][c] = readInt();
        }
        walkSpiral();
        System.out.println(lost);
    }
}
