// Only the marbles move, so a state is the pair of their cells. Search the states breadth first,
// one round for each tilt, for at most ten rounds.
// There are fewer than 64 * 64 states, each with four tilts.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final char WALL = '#', HOLE = 'O';
    static final int MAX_TILTS = 10;

    // The rows end to end, so that a cell is one index and a direction is a step between indices.
    // The walls along the border keep a marble from leaving its row by mistake.
    static String board;

    static class State {
        final int red, blue;

        State(int red, int blue) {
            this.red = red;
            this.blue = blue;
        }
    }

    static boolean hasDropped(int marble) {
        return board.charAt(marble) == HOLE;
    }

    /** Where a marble stops while the other keeps still. One that has dropped blocks nothing. */
    static int roll(int marble, int other, int step) {
        while (!hasDropped(marble)) {
            int ahead = marble + step;
            if (board.charAt(ahead) == WALL || (ahead == other && !hasDropped(other))) break;
            marble = ahead;
        }
        return marble;
    }

    static State tilt(State state, int step) {
        int red = roll(state.red, state.blue, step);
        int blue = roll(state.blue, red, step);
        red = roll(red, blue, step); // Again, in case it was waiting behind blue.
        return new State(red, blue);
    }

    static int fewestTilts(int columns) {
        int[] steps = {-columns, columns, -1, 1};
        State start = new State(board.indexOf('R'), board.indexOf('B'));
        boolean[][] seen = new boolean[board.length()][board.length()];
        Queue<State> queue = new ArrayDeque<>();
        seen[start.red][start.blue] = true;
        queue.add(start);
        for (int tilts = 1; tilts <= MAX_TILTS; tilts++) {
            for (int waiting = queue.size(); waiting > 0; waiting--) {
                State state = queue.remove();
                for (int step : steps) {
                    State after = tilt(state, step);
                    // Blue is asked about first: if both drop, this tilt loses.
                    if (hasDropped(after.blue)) continue;
                    if (hasDropped(after.red)) return tilts;
                    if (seen[after.red][after.blue]) continue;
                    seen[after.red][after.blue] = true;
                    queue.add(after);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int columns = Integer.parseInt(header.nextToken());
        StringBuilder cells = new StringBuilder();
        for (int r = 0; r < rows; r++) cells.append(in.readLine().trim());
        board = cells.toString();
        System.out.println(fewestTilts(columns));
    }
}
