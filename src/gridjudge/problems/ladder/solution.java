// Try 0, 1, 2 and then 3 new rungs, each set once, so the first count that works is the least.
// A rung brings at most two walkers home, so a set is given up when too many are astray.
// Cost: at most 270^3 / 6 sets, of which pruning leaves a small part, and N * H steps for each.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    private static final int MAX_NEW_RUNGS = 3;
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int lines;
    private static int rows;
    // rung[a][b] joins lines b and b + 1. Columns 0 and N stay empty, which saves bounds checks.
    private static boolean[][] rung;

    private static int endOfWalk(int start) {
        int line = start;
        for (int row = 1; row <= rows; row++) {
            // At most one crossing a row: without the else, a walker would cross straight back.
            if (rung[row][line]) {
                line++;
            } else if (rung[row][line - 1]) {
                line--;
            }
        }
        return line;
    }

    private static boolean tooManyAstray(int most) {
        int astray = 0;
        for (int line = 1; line <= lines && astray <= most; line++) {
            if (endOfWalk(line) != line) {
                astray++;
            }
        }
        return astray > most;
    }

    private static boolean isFree(int row, int line) {
        return !rung[row][line - 1] && !rung[row][line] && !rung[row][line + 1];
    }

    // Places are numbered in reading order, so one number says where the search goes on.
    private static boolean canFinish(int first, int left) {
        if (tooManyAstray(2 * left)) {
            return false;
        }
        if (left == 0) {
            return true;
        }
        int gaps = lines - 1;
        for (int place = first; place < rows * gaps; place++) {
            int row = place / gaps + 1;
            int line = place % gaps + 1;
            if (isFree(row, line)) {
                rung[row][line] = true;
                boolean found = canFinish(place + 1, left - 1);
                rung[row][line] = false;
                if (found) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int fewestRungs() {
        for (int count = 0; count <= MAX_NEW_RUNGS; count++) {
            if (canFinish(0, count)) {
                return count;
            }
        }
        return -1;
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        lines = nextInt();
        int given = nextInt();
        rows = nextInt();
        rung = new boolean[rows + 1][lines + 1];
        for (int i = 0; i < given; i++) {
            int row = nextInt();
            int line = nextInt();
            rung[row][line] = true;
        }
        System.out.println(fewestRungs());
    }
}
