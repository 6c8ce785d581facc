// Round by round: a breadth-first search from each cell not yet seen finds its union, which then
// takes its mean. A round is one pass over the land, so the cost is O(N * N) for each round.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static class Cell {
        final int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int side, low, high;
    static int[][] land;

    static boolean isInside(int r, int c) {
        return r >= 0 && r < side && c >= 0 && c < side;
    }

    static List<Cell> unionAround(Cell start, boolean[][] seen) {
        List<Cell> union = new ArrayList<>(); // It is the queue of the search too.
        union.add(start);
        seen[start.r][start.c] = true;
        for (int head = 0; head < union.size(); head++) {
            Cell cell = union.get(head);
            for (int d = 0; d < 4; d++) {
                int r = cell.r + DR[d];
                int c = cell.c + DC[d];
                if (!isInside(r, c) || seen[r][c]) continue;
                // Mark a cell only as it joins: behind a closed border it may have an open one.
                int difference = Math.abs(land[r][c] - land[cell.r][cell.c]);
                if (difference < low || difference > high) continue;
                seen[r][c] = true;
                union.add(new Cell(r, c));
            }
        }
        return union;
    }

    static void evenOut(List<Cell> union) {
        int people = 0;
        for (Cell cell : union) people += land[cell.r][cell.c];
        for (Cell cell : union) land[cell.r][cell.c] = people / union.size();
    }

    /** Returns whether anybody moved. */
    static boolean playRound() {
        boolean[][] seen = new boolean[side][side];
        boolean moved = false;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                if (seen[r][c]) continue;
                List<Cell> union = unionAround(new Cell(r, c), seen);
                if (union.size() == 1) continue;
                // It is safe to write at once: no later search of this round compares a seen cell.
                evenOut(union);
                moved = true;
            }
        }
        return moved;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        side = Integer.parseInt(line.nextToken());
        low = Integer.parseInt(line.nextToken());
        high = Integer.parseInt(line.nextToken());
        land = new int[side][side];
        for (int r = 0; r < side; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < side; c++) land[r][c] = Integer.parseInt(line.nextToken());
        }
        int rounds = 0;
        while (playRound()) rounds++;
        System.out.println(rounds);
    }
}
