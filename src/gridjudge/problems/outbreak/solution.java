// Try every set of M viruses, each with one breadth-first search that starts from all M at once.
// The search crosses dormant viruses like any cell, but only the empty cells count for the finish.
// There are at most 252 sets, and a search costs O(N^2).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final int WALL = 1;
    static final int VIRUS = 2;
    static final int NEVER = Integer.MAX_VALUE;
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int size;
    static int emptyCells;
    static int[][] lab;
    static final List<Visit> viruses = new ArrayList<>();

    /** A cell, and the second in which it gains an active virus. */
    static class Visit {
        final int row;
        final int column;
        final int second;

        Visit(int row, int column, int second) {
            this.row = row;
            this.column = column;
            this.second = second;
        }
    }

    static boolean isOpen(int row, int column) {
        return row >= 0 && row < size && column >= 0 && column < size && lab[row][column] != WALL;
    }

    /** When the last empty cell is reached. Every choice gets its own marks and queue. */
    static int finish(Visit[] active) {
        boolean[][] seen = new boolean[size][size];
        Queue<Visit> queue = new ArrayDeque<>();
        for (Visit virus : active) {
            seen[virus.row][virus.column] = true;
            queue.add(virus);
        }
        int reached = 0;
        int last = 0;
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            if (lab[visit.row][visit.column] == EMPTY) {
                reached++;
                last = visit.second;
            }
            for (int[] side : SIDES) {
                int row = visit.row + side[0];
                int column = visit.column + side[1];
                if (isOpen(row, column) && !seen[row][column]) {
                    seen[row][column] = true;
                    queue.add(new Visit(row, column, visit.second + 1));
                }
            }
        }
        // Not -1, which would win the minimum.
        return reached == emptyCells ? last : NEVER;
    }

    /** Fills `active` with viruses from `first` on. Never looking back gives each set once. */
    static int bestFinish(Visit[] active, int chosen, int first) {
        if (chosen == active.length) {
            return finish(active);
        }
        int best = NEVER;
        for (int i = first; i < viruses.size(); i++) {
            active[chosen] = viruses.get(i);
            best = Math.min(best, bestFinish(active, chosen + 1, i + 1));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        size = Integer.parseInt(header.nextToken());
        int toChoose = Integer.parseInt(header.nextToken());
        lab = new int[size][size];
        for (int row = 0; row < size; row++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int column = 0; column < size; column++) {
                lab[row][column] = Integer.parseInt(cells.nextToken());
                if (lab[row][column] == EMPTY) {
                    emptyCells++;
                } else if (lab[row][column] == VIRUS) {
                    viruses.add(new Visit(row, column, 0));
                }
            }
        }
        int best = bestFinish(new Visit[toChoose], 0, 0);
        System.out.println(best == NEVER ? -1 : best);
    }
}
