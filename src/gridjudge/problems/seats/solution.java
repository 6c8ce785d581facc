// Seat the pupils one by one. Each looks at the free seats in reading order and keeps the one with
// the most liked neighbours, then the most free ones. Score only when everyone is seated.
// N^2 pupils look at N^2 seats each, so the cost is O(N^4).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int FREE = 0;
    static final int[] POINTS = {0, 1, 10, 100, 1000};
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int size;
    static int[][] room;
    // By the pupils' numbers, which are not the numbers of the lines.
    static boolean[][] likes;

    /** A seat, as one pupil sees it. */
    static class Seat {
        final int row;
        final int column;
        int liked;
        int free;

        Seat(int pupil, int row, int column) {
            this.row = row;
            this.column = column;
            for (int[] side : SIDES) {
                int r = row + side[0];
                int c = column + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) {
                    continue; // The outside is not a free seat.
                }
                if (room[r][c] == FREE) {
                    free++;
                } else if (likes[pupil][room[r][c]]) {
                    liked++;
                }
            }
        }

        /** A tie is no win, so it goes to the first seat in reading order. */
        boolean beats(Seat other) {
            return liked != other.liked ? liked > other.liked : free > other.free;
        }
    }

    static void sitDown(int pupil) {
        // Any seat beats none: one with no liked and no free neighbour may be all that is left.
        Seat best = null;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (room[row][column] != FREE) {
                    continue;
                }
                Seat seat = new Seat(pupil, row, column);
                if (best == null || seat.beats(best)) {
                    best = seat;
                }
            }
        }
        room[best.row][best.column] = pupil;
    }

    static int totalScore() {
        int total = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                total += POINTS[new Seat(room[row][column], row, column).liked];
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        size = Integer.parseInt(in.readLine().trim());
        int pupils = size * size;
        room = new int[size][size];
        likes = new boolean[pupils + 1][pupils + 1];
        for (int line = 0; line < pupils; line++) {
            StringTokenizer numbers = new StringTokenizer(in.readLine());
            int pupil = Integer.parseInt(numbers.nextToken());
            while (numbers.hasMoreTokens()) {
                likes[pupil][Integer.parseInt(numbers.nextToken())] = true;
            }
            sitDown(pupil);
        }
        System.out.println(totalScore());
    }
}
