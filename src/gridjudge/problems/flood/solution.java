// Try every water level. At each, start a breadth-first search from every dry cell that no search
// has reached yet: the number of searches is the number of safe areas.
// At most 100 levels of N^2 cells each, which is a million in all.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int MAX_HEIGHT = 100;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int side;
    static int[][] land;
    static boolean[][] visited;

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static boolean isNewAndDry(int r, int c, int level) {
        return r >= 0 && r < side && c >= 0 && c < side && !visited[r][c] && land[r][c] > level;
    }

    static void visitArea(Cell start, int level) {
        Queue<Cell> queue = new ArrayDeque<>();
        visited[start.row][start.column] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int d = 0; d < 4; d++) {
                int r = cell.row + DR[d], c = cell.column + DC[d];
                if (!isNewAndDry(r, c, level)) continue;
                visited[r][c] = true;
                queue.add(new Cell(r, c));
            }
        }
    }

    static int countAreas(int level) {
        visited = new boolean[side][side]; // Each level starts afresh.
        int areas = 0;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                if (!isNewAndDry(r, c, level)) continue;
                areas++;
                visitArea(new Cell(r, c), level);
            }
        }
        return areas;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        side = nextInt();
        land = new int[side][side];
        for (int[] row : land) {
            for (int c = 0; c < side; c++) row[c] = nextInt();
        }
        // Level 0 covers nothing, and is the best for a flat map. The count may fall and then rise
        // again, so there is no stopping early.
        int most = 0;
        for (int level = 0; level < MAX_HEIGHT; level++) {
            most = Math.max(most, countAreas(level));
        }
        System.out.println(most);
    }
}
