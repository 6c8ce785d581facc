// Keep the six numbers by where they point. A roll moves four of them round a ring: the side that
// leads goes under, and the side that trails comes up. Each command takes constant time.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // The sides come in the order of the commands: command 1 rolls towards EAST.
    static final int EAST = 0, WEST = 1, NORTH = 2, SOUTH = 3, TOP = 4, BOTTOM = 5;
    static final int[] DR = {0, 0, -1, 1};
    static final int[] DC = {1, -1, 0, 0};
    static final int[] OPPOSITE = {WEST, EAST, SOUTH, NORTH};

    static final StreamTokenizer in =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] board;
    static final int[] die = new int[6];

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean isOnBoard(int r, int c) {
        return r >= 0 && r < board.length && c >= 0 && c < board[0].length;
    }

    static void tip(int leading) {
        int trailing = OPPOSITE[leading];
        int[] old = die.clone(); // So that no face is overwritten before it has been read.
        die[BOTTOM] = old[leading];
        die[trailing] = old[BOTTOM];
        die[TOP] = old[trailing];
        die[leading] = old[TOP];
    }

    static void trade(int r, int c) {
        if (board[r][c] == 0) {
            board[r][c] = die[BOTTOM]; // A copy: the die keeps its number.
        } else {
            die[BOTTOM] = board[r][c];
            board[r][c] = 0;
        }
    }

    public static void main(String[] args) throws IOException {
        int rows = readInt(), columns = readInt();
        int row = readInt(), column = readInt(); // The statement's x is the row.
        int commands = readInt();
        board = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) board[r][c] = readInt();
        }
        StringBuilder output = new StringBuilder();
        for (int i = 0; i < commands; i++) {
            int direction = readInt() - 1;
            // Test before anything changes: an ignored command must leave no trace.
            if (!isOnBoard(row + DR[direction], column + DC[direction])) continue;
            row += DR[direction];
            column += DC[direction];
            tip(direction);
            trade(row, column);
            output.append(die[TOP]).append('\n');
        }
        System.out.print(output);
    }
}
