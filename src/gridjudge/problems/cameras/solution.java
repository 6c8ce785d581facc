// Work out once what each camera sees after each quarter turn, then try every combination: at most
// 4^8 = 65,536. There are at most 64 cells, so a set of cells is a long with one bit for each.
// Each level of the search gets the blind cells by value, so nothing has to be undone.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int FLOOR = 0, WALL = 6;
    static final int[] DR = {-1, 0, 1, 0}; // Clockwise, so a quarter turn adds 1.
    static final int[] DC = {0, 1, 0, -1};
    // The rays of each type of camera, in quarter turns from the way that it faces.
    static final int[][] RAYS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};

    static int rows, columns;
    static int[][] office;
    static final List<long[]> cameras = new ArrayList<>(); // The four views of each.

    static long bit(int r, int c) {
        return 1L << (r * columns + c); // With 1 for 1L, the shift would wrap round at 32.
    }

    /** Only a wall or the edge ends a ray. It goes on through other cameras. */
    static boolean isOpen(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < columns && office[r][c] != WALL;
    }

    static long[] viewsFrom(int row, int column) {
        long[] views = new long[4];
        for (int facing = 0; facing < 4; facing++) {
            for (int ray : RAYS[office[row][column]]) {
                int d = (facing + ray) % 4;
                for (int r = row, c = column; isOpen(r, c); r += DR[d], c += DC[d]) {
                    views[facing] |= bit(r, c);
                }
            }
        }
        return views;
    }

    /** `blind` is the floor that the cameras before `next` have left unwatched. */
    static int fewestBlindSpots(int next, long blind) {
        if (next == cameras.size()) return Long.bitCount(blind);
        int best = Integer.MAX_VALUE;
        for (long view : cameras.get(next)) {
            best = Math.min(best, fewestBlindSpots(next + 1, blind & ~view));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        columns = Integer.parseInt(line.nextToken());
        office = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < columns; c++) office[r][c] = Integer.parseInt(line.nextToken());
        }
        // Views come after the reading: a ray needs the walls that lie further on.
        long floor = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (office[r][c] == FLOOR) floor |= bit(r, c);
                else if (office[r][c] != WALL) cameras.add(viewsFrom(r, c));
            }
        }
        System.out.println(fewestBlindSpots(0, floor));
    }
}
