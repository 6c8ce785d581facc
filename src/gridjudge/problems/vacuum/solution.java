// Follow the robot move by move in one loop: it has a single route, so there is nothing to search.
// Each move takes constant time, and the robot drives forwards onto a cell at most once.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // A clean cell is not a wall: the robot can back onto it.
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    static final int[] DR = {-1, 0, 1, 0}; // Up, right, down, left, as the input numbers them.
    static final int[] DC = {0, 1, 0, -1};

    static final StreamTokenizer in =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] room;
    static int row, column, heading;

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    /** If no dirt is near, its four turns leave the robot facing as before. */
    static boolean turnToDirt() {
        for (int turns = 0; turns < 4; turns++) {
            heading = (heading + 3) % 4; // It turns before it looks.
            if (room[row + DR[heading]][column + DC[heading]] == DIRTY) return true;
        }
        return false;
    }

    static int cellsCleaned() {
        int cleaned = 0;
        // The border is all wall, so no move leaves the room. Backing into a wall ends the loop.
        while (room[row][column] != WALL) {
            if (room[row][column] == DIRTY) cleaned++;
            room[row][column] = CLEAN;
            int forwards = turnToDirt() ? 1 : -1;
            row += forwards * DR[heading];
            column += forwards * DC[heading];
        }
        return cleaned;
    }

    public static void main(String[] args) throws IOException {
        int rows = readInt(), columns = readInt();
        row = readInt();
        column = readInt();
        heading = readInt();
        room = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) room[r][c] = readInt();
        }
        System.out.println(cellsCleaned());
    }
}
