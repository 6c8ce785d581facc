// Try every choice of three free cells. For each, flood the lab from all the viruses at once and
// count the free cells that the flood misses: at most 37,820 floods of 64 cells.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int FREE = 0, WALL = 1, VIRUS = 2;
    static final int NEW_WALLS = 3;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static class Cell {
        final int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int rows, columns;
    static int[][] lab;
    static final List<Cell> freeCells = new ArrayList<>();
    static final List<Cell> viruses = new ArrayList<>();

    static boolean isFree(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < columns && lab[r][c] == FREE;
    }

    static int countSafeCells() {
        // The flood has marks of its own, so it leaves no trace on the next trial.
        boolean[][] infected = new boolean[rows][columns];
        Queue<Cell> queue = new ArrayDeque<>(viruses);
        int safe = freeCells.size() - NEW_WALLS; // A new wall is not a safe cell.
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int d = 0; d < 4; d++) {
                int r = cell.r + DR[d];
                int c = cell.c + DC[d];
                if (!isFree(r, c) || infected[r][c]) continue;
                infected[r][c] = true;
                safe--;
                queue.add(new Cell(r, c));
            }
        }
        return safe;
    }

    /** The other walls go on the free cells from `first` on, so each choice comes up only once. */
    static int mostSafeCells(int first, int built) {
        if (built == NEW_WALLS) return countSafeCells();
        int best = 0;
        for (int i = first; i < freeCells.size(); i++) {
            Cell cell = freeCells.get(i);
            lab[cell.r][cell.c] = WALL;
            best = Math.max(best, mostSafeCells(i + 1, built + 1));
            lab[cell.r][cell.c] = FREE;
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        columns = Integer.parseInt(line.nextToken());
        lab = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < columns; c++) {
                lab[r][c] = Integer.parseInt(line.nextToken());
                if (lab[r][c] == FREE) freeCells.add(new Cell(r, c));
                if (lab[r][c] == VIRUS) viruses.add(new Cell(r, c));
            }
        }
        System.out.println(mostSafeCells(0, 0));
    }
}
